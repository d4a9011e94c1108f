//! Progress on its way to another device, and on its way in.
//!
//! An export has the keys of `progress.json` and of `levels.json`, and the saved runs by name. So
//! those two files can be imported as they are, too.

use super::own_levels::LevelsFile;
use super::screens::own;
use super::{App, autosave, table::GAMES};
use crate::kit::game::{Mode, Source};
use crate::kit::sim::{Fault, SavedRun, json};
use crate::kit::storage::{SaveGame, SavePart};
use crate::kit::{identity::Identity, platform, share};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// Whether this platform can save and open an export as a file, and not only as a code.
pub const HAS_FILES: bool = platform::FETCH.is_some();

#[derive(Default, Serialize, Deserialize)]
struct Runs {
    /// The key is a level's id, after its mode.
    #[serde(default)]
    runs: BTreeMap<String, SavedRun>,
}

/// Saves an export as a file, and returns what to tell the player.
pub fn export_file(app: &mut App) -> Result<String, Fault> {
    platform::offer(&file_name()?, &export(app)?)
}

/// Copies an export as a code, and returns what to tell the player.
pub fn export_code(app: &mut App) -> Result<String, Fault> {
    let code = share::encode(export(app)?.as_bytes())?;
    own::copy(&code);
    Ok("The code has been copied. Paste it here on the other device".into())
}

/// Imports a file, and returns what to tell the player. In a browser it returns nothing, since the
/// player has still to choose the file, which then comes as a dropped one does.
pub fn import_file(app: &mut App) -> Option<Result<String, Fault>> {
    let fetch = platform::FETCH?;
    let file = fetch(&file_name().ok()?)?;
    Some(file.and_then(|file| import(&file.name, &file.bytes, app)))
}

/// Imports the code on the clipboard, and returns what to tell the player.
pub fn import_code(app: &mut App) -> Result<String, Fault> {
    let file = own::paste(&app.ui)?;
    import("the code", &file, app)
}

/// Returns whether a file holds progress, and not a level or a replay.
pub fn is_progress(file: &[u8]) -> bool {
    let Ok(keys) = json::parse::<Map<String, Value>>(file) else { return false };
    !keys.contains_key("game") && (keys.contains_key("won") || keys.contains_key("levels"))
}

/// Adds a file's progress to the player's, and returns what to tell the player.
pub fn import(name: &str, file: &[u8], app: &mut App) -> Result<String, Fault> {
    let added = add(file, app).map_err(|fault| fault.within(name))?;
    Ok(format!("Imported {name}.{added}"))
}

fn file_name() -> Result<String, Fault> {
    Ok(format!("{}-progress.json", Identity::read()?.storage.replace('.', "-")))
}

/// Lists every run that could be waiting. Only these names are made into paths, and never a name
/// that has come in a file.
fn run_names() -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    for game in GAMES.iter().filter(|game| game.card().saves) {
        let other_modes = game.card().modes.iter().filter(|mode| **mode != Mode::NORMAL);
        for level in Source::list(game.name())? {
            names.push(Mode::NORMAL.of(&level.id));
            names.extend(other_modes.clone().map(|mode| mode.of(&level.id)));
        }
    }
    Ok(names)
}

fn export(app: &mut App) -> Result<String, Fault> {
    let mut waiting = Runs::default();
    for name in run_names()? {
        if let Some(run) = &autosave::open_file(app, &name).get().run {
            waiting.runs.insert(name, run.clone());
        }
    }
    app.refresh();

    let mut whole = keys_of(app.progress.get())?;
    whole.extend(keys_of(app.own.file.get())?);
    whole.extend(keys_of(&waiting)?);
    Ok(Value::Object(whole).to_string())
}

fn keys_of(file: &impl Serialize) -> Result<Map<String, Value>, Fault> {
    json::parse(&serde_json::to_vec(file).map_err(Fault::new)?)
}

/// All of the file is read before anything is changed, and nothing is taken away. Returns sentences
/// that count what was found.
fn add(file: &[u8], app: &mut App) -> Result<String, Fault> {
    let progress: SaveGame = json::parse(file)?;
    let levels: LevelsFile = json::parse(file)?;
    let Runs { runs } = json::parse(file)?;
    if !is_progress(file) {
        return Err(Fault::new("this is not exported progress"));
    }
    let parts: Vec<&SavePart> = GAMES.iter().flat_map(|game| game.extras().save_parts).collect();
    for part in &parts {
        progress.check_part(part)?;
    }

    let mut news = count("Wins", progress.wins()) + &count("Your levels", levels.count());
    app.progress.update(move |known| known.merge(&progress, &parts));
    app.own.file.update(move |known| known.merge(&levels));
    let mut trouble = app.progress.trouble.clone().or(app.own.file.trouble.clone());

    let mut left_out = 0;
    for name in run_names()? {
        let Some(run) = runs.get(&name).cloned() else { continue };
        let mut file = autosave::open_file(app, &name);
        if file.get().run.as_ref().is_some_and(|here| *here != run) {
            left_out += 1;
        }
        file.update(move |file| {
            file.run.get_or_insert_with(|| run.clone());
        });
        trouble = trouble.or(file.trouble);
    }
    if let Some(trouble) = trouble {
        return Err(trouble.within("It has been read, but cannot be saved"));
    }

    news += &count("Saved runs", runs.len() - left_out);
    if left_out > 0 {
        news += " Where a map had a run here already, that one stays.";
    }
    Ok(news)
}

/// Returns a sentence such as ` Wins: 3.`, or nothing if there are none.
fn count(what: &str, number: usize) -> String {
    if number == 0 { String::new() } else { format!(" {what}: {number}.") }
}
