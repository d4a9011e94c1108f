//! Progress as a whole: on its way to another device, on its way in, and being erased.
//!
//! An export has the keys of `progress.json` and of `levels.json`, and the saved runs by name. So
//! those two files can be imported as they are, too.

mod results;
mod runs;

use super::own_levels::LevelsFile;
use super::screens::own;
use super::{App, table::GAMES};
use crate::kit::sim::{Fault, SavedRun, json};
use crate::kit::storage::{SaveGame, SavePart};
use crate::kit::{identity::Identity, platform, share};
use runs::IncomingRuns;
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// Whether this platform can save and open an export as a file, and not only as a code.
pub const HAS_FILES: bool = platform::FETCH.is_some();

#[derive(Default, Serialize)]
struct OutgoingRuns {
    /// The key is the name that the run is saved under.
    runs: BTreeMap<String, SavedRun>,
}

/// Saves an export as a file, and returns what to tell the player.
pub fn export_file(app: &mut App) -> Result<String, Fault> {
    let offered = platform::offer(&file_name()?, &export(app)?);
    offered.map_err(|fault| {
        Fault::new(format!("The file was not saved, so try Copy a code. {}", fault.for_player()))
    })
}

/// Copies an export as a code, and returns what to tell the player.
pub fn export_code(app: &mut App) -> Result<String, Fault> {
    let code = share::encode(export(app)?.as_bytes())?;
    own::copy(&code)?;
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
/// In a browser it returns nothing, as [`import_file`] does.
pub fn import_code(app: &mut App) -> Option<Result<String, Fault>> {
    let file = own::paste(&app.ui).transpose()?;
    Some(file.and_then(|file| import("the code", &file, app)))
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

/// Erases all that has been won and every saved run, and returns what to tell the player.
pub fn reset(app: &mut App) -> Result<String, Fault> {
    app.refresh();
    app.progress.set(SaveGame::default());
    app.runs.clear()?;
    match app.progress.trouble.as_ref().or(app.runs.trouble()) {
        Some(trouble) => {
            Err(Fault::new(format!("The reset cannot be saved. {}", trouble.for_player())))
        }
        None => Ok("Your progress has been reset.".into()),
    }
}

fn file_name() -> Result<String, Fault> {
    Ok(format!("{}-progress.json", Identity::read()?.storage.replace('.', "-")))
}

fn export(app: &mut App) -> Result<String, Fault> {
    app.refresh();
    let mut waiting = OutgoingRuns::default();
    for name in app.runs.names()? {
        if let Some(run) = app.runs.file(&name).get().latest() {
            waiting.runs.insert(name, run.clone());
        }
    }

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
    let mut progress: SaveGame = json::parse(file)?;
    let levels: LevelsFile = json::parse(file)?;
    let incoming: IncomingRuns = json::parse(file)?;
    if !is_progress(file) {
        return Err(Fault::new(
            "this is not progress. To open a level or a challenge, choose Make on the menu",
        ));
    }
    let mut parts: Vec<&SavePart> =
        GAMES.iter().flat_map(|game| game.extras().save_parts).collect();
    let part_count = parts.len();
    parts.retain(|part| progress.check_part(part).is_ok());
    let mut impossible = part_count - parts.len();
    impossible += results::keep_possible(&mut progress)?;

    let mut news = count("Wins", progress.wins()) + &count("Your levels", levels.count());
    app.progress.update(move |known| known.merge(&progress, &parts));
    app.own.file.update(move |known| known.merge(&levels));
    let runs = incoming.add_to(app)?;
    if let Some(trouble) = trouble_with_progress(app) {
        return Err(Fault::new(format!(
            "it has been read, but cannot be saved. {}",
            trouble.for_player()
        )));
    }

    news += &count("Saved runs", runs.added);
    news += &count("Left out as damaged or impossible", impossible + runs.unreadable);
    if runs.displaced > 0 {
        news += " Where a level had a run here already, that one stays.";
    }
    news += &count("Runs of shared levels that there was no room for", runs.crowded_out);
    Ok(news)
}

/// Returns why something that an export holds is not being saved. It holds no settings.
fn trouble_with_progress(app: &App) -> Option<Fault> {
    let files = [app.progress.trouble.as_ref(), app.own.file.trouble.as_ref(), app.runs.trouble()];
    files.into_iter().flatten().next().cloned()
}

/// Returns a sentence such as ` Wins: 3.`, or nothing if there are none.
fn count(what: &str, number: usize) -> String {
    if number == 0 { String::new() } else { format!(" {what}: {number}.") }
}
