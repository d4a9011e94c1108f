//! Progress on its way to another device, and on its way in. The file has the keys of
//! `progress.json` and of `levels.json`, and the saved runs by name, so those two import as well.

use super::screen::App;
use super::{own, play::shelf, table::GAMES};
use crate::kit::game::{Mode, Source};
use crate::kit::sim::{Fault, SavedRun, json};
use crate::kit::storage::SaveGame;
use crate::kit::{identity::Identity, platform, share};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

pub const HAS_FILES: bool = platform::FETCH.is_some();

#[derive(Default, Serialize, Deserialize)]
struct Runs {
    #[serde(default)]
    runs: BTreeMap<String, SavedRun>,
}

fn file_name() -> Result<String, Fault> {
    Ok(format!("{}-progress.json", Identity::read()?.storage.replace('.', "-")))
}

/// Every run that could be waiting. No name from a file is ever made into a path.
fn run_names() -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    for game in GAMES.iter().filter(|game| game.card().saves) {
        let levels = Source::list(game.name())?;
        names.extend(levels.iter().flat_map(|level| Mode::ALL.map(|mode| mode.of(&level.id))));
    }
    Ok(names)
}

/// Each of these returns what to tell the player.
pub fn export(app: &mut App, as_code: bool) -> Result<String, Fault> {
    let waiting = |name: String| shelf::open(app, &name).get().run.clone().map(|run| (name, run));
    let runs = Runs { runs: run_names()?.into_iter().filter_map(waiting).collect() };
    app.refresh();
    let parts = [
        serde_json::to_vec(app.progress.get()),
        serde_json::to_vec(app.own.file().get()),
        serde_json::to_vec(&runs),
    ];
    let mut whole = Map::new();
    for part in parts {
        whole.extend(json::parse::<Map<String, Value>>(&part.map_err(Fault::new)?)?);
    }
    let text = Value::Object(whole).to_string();
    if !as_code {
        return platform::offer(&file_name()?, &text);
    }
    own::copy(&share::encode(text.as_bytes())?);
    Ok("The code has been copied. Paste it here on the other device".into())
}

/// Nothing, while the player is choosing the file.
pub fn fetch(app: &mut App) -> Option<Result<String, Fault>> {
    let file = platform::FETCH?(&file_name().ok()?)?;
    Some(file.and_then(|(name, bytes)| import(&name, &bytes, app)))
}

pub fn paste(app: &mut App) -> Result<String, Fault> {
    import("the code", &own::paste(&app.ui)?, app)
}

pub fn is_progress(file: &[u8]) -> bool {
    json::parse::<Map<String, Value>>(file).is_ok_and(|keys| {
        !keys.contains_key("game") && (keys.contains_key("won") || keys.contains_key("levels"))
    })
}

pub fn import(name: &str, file: &[u8], app: &mut App) -> Result<String, Fault> {
    add(file, app).map(|added| format!("Imported {name}.{added}")).map_err(|it| it.within(name))
}

/// All of the file is read before anything is changed, and nothing is taken away.
fn add(file: &[u8], app: &mut App) -> Result<String, Fault> {
    let (progress, levels): (SaveGame, own::Contents) = (json::parse(file)?, json::parse(file)?);
    let Runs { runs: mut saved } = json::parse(file)?;
    if !is_progress(file) {
        return Err(Fault::new("this is not exported progress"));
    }
    let (wins, made, runs) = (progress.wins(), levels.count(), saved.len());
    app.progress.update(move |known| known.merge(&progress));
    app.own.file().update(move |known| known.merge(&levels));
    let mut trouble = app.progress.trouble.clone().or(app.own.trouble().cloned());
    let mut left = 0;
    for (run, name) in
        run_names()?.into_iter().filter_map(|name| Some((saved.remove(&name)?, name)))
    {
        let mut shelf = shelf::open(app, &name);
        left += usize::from(shelf.get().run.as_ref().is_some_and(|here| *here != run));
        shelf.update(move |shelf| _ = shelf.run.get_or_insert_with(|| run.clone()));
        trouble = trouble.or(shelf.trouble);
    }
    if let Some(trouble) = trouble {
        return Err(trouble.within("It has been read, but cannot be saved"));
    }
    let counts = ["Wins", "Your levels", "Saved runs"].iter().zip([wins, made, runs - left]);
    let found: String =
        counts.filter(|it| it.1 > 0).map(|(what, count)| format!(" {what}: {count}.")).collect();
    let note = if left > 0 { " Where a map had a run here already, that one stays." } else { "" };
    Ok(found + note)
}
