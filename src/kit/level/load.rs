//! Turns the text of a level or a replay into a [`Stage`], which runs can be played on.

use super::{Source, named_files, nearby};
use crate::kit::assets;
use crate::kit::sim::json::{self, NameOr};
use crate::kit::sim::{Fault, Replay, Rules, Stage};
use serde_json::Value;
use std::rc::Rc;

/// Loads a level's text with today's tuning.
pub fn stage<R: Rules>(level: &[u8], setup: R::Setup) -> Result<Rc<Stage<R>>, Fault> {
    let mut level = json::parse(level)?;
    nearby::take_in::<R>(&mut level, None)?;
    let stage = Stage::new(level, tuning::<R>()?, setup)?;
    Ok(Rc::new(stage))
}

/// Loads a level's file with today's tuning. A fault names the file that holds it.
pub fn load<R: Rules>(source: &Source, setup: R::Setup) -> Result<Rc<Stage<R>>, Fault> {
    if source.header.is_replay() {
        let cause = "this is a replay, not a level; try `trilumen replay`";
        return Err(source.blame(Fault::new(cause)));
    }
    let tuning = tuning::<R>()?;
    let mut level = json::parse(&source.bytes).map_err(|fault| source.blame(fault))?;
    nearby::take_in::<R>(&mut level, Some(source)).map_err(|fault| source.blame(fault))?;
    let written =
        named_files::resolve::<R>(&mut level, source).map_err(|fault| source.blame(fault))?;
    let stage = Stage::new(level, tuning, setup).map(|stage| stage.written_as(written));
    Ok(Rc::new(stage.map_err(|fault| blame_tuning_or(source, R::GAME, fault))?))
}

/// Names the file of a fault that the rules have found, with today's tuning. That is the tuning's
/// own file if the fault's place starts with `tuning`, or with a key that the tuning alone has.
fn blame_tuning_or(source: &Source, game: &str, fault: Fault) -> Fault {
    let path = tuning_path(game);
    let place = fault.outermost_place().unwrap_or_default().to_string();
    let key = place.split(['.', '[']).next().unwrap_or_default();
    let has_key = |file| json::parse::<Value>(file).is_ok_and(|keys| keys.get(key).is_some());

    if let Some(inner_place) = place.strip_prefix("tuning.") {
        fault.without_place(&place).within(inner_place).within(path)
    } else if key == "tuning" {
        fault.without_place(key).within(path)
    } else if assets::bytes(&path).is_ok_and(has_key) && !has_key(&source.bytes) {
        fault.within(path)
    } else {
        source.blame(fault)
    }
}

/// Loads a replay's file, and the stage that it is played on. A fault names the file.
pub fn load_replay<R: Rules>(source: &Source) -> Result<(Rc<Stage<R>>, Replay<R>), Fault> {
    if !source.header.is_replay() {
        return Err(source.blame(Fault::new("this is not a replay, since it has no `inputs`")));
    }
    let replay = Replay::parse(&source.bytes).map_err(|fault| source.blame(fault))?;
    let stage = stage_of(&replay, source)?;
    Ok((Rc::new(stage), replay))
}

/// A player's replay carries its level and its tuning. A shipped one names its level, and is played
/// with today's tuning.
fn stage_of<R: Rules>(replay: &Replay<R>, source: &Source) -> Result<Stage<R>, Fault> {
    let mut level = level_of(replay).map_err(|fault| source.blame(fault))?;
    let mut written = None;
    if let NameOr::Inline(_) = replay.level {
        written =
            named_files::resolve::<R>(&mut level, source).map_err(|fault| source.blame(fault))?;
    }

    let setup = replay.setup.clone();
    let stage = match &replay.tuning {
        Some(tuning) => {
            Stage::new(level, tuning.clone(), setup).map_err(|fault| source.blame(fault))
        }
        None => Stage::new(level, tuning::<R>()?, setup)
            .map_err(|fault| blame_tuning_or(source, R::GAME, fault)),
    };
    Ok(stage?.written_as(written))
}

fn level_of<R: Rules>(replay: &Replay<R>) -> Result<R::Level, Fault> {
    match &replay.level {
        NameOr::Name(id) => shipped_level::<R>(id),
        NameOr::Inline(level) => {
            let mut level = level.clone();
            nearby::take_in::<R>(&mut level, None)?;
            Ok(level)
        }
    }
}

fn shipped_level<R: Rules>(id: &str) -> Result<R::Level, Fault> {
    match Source::shipped(id).transpose()? {
        Some(source) if source.header.game == R::GAME => {
            let mut level = json::parse(&source.bytes)?;
            nearby::take_in::<R>(&mut level, Some(&source))?;
            Ok(level)
        }
        _ => Err(Fault::at("level", format!("{} has no level {id:?}", R::GAME))),
    }
}

/// Reads a game's tuning as it is today.
pub fn tuning<R: Rules>() -> Result<R::Tuning, Fault> {
    assets::json(&tuning_path(R::GAME))
}

fn tuning_path(game: &str) -> String {
    format!("assets/{game}/tuning.json")
}
