//! Turns the text of a level or a replay into a [`Stage`], which runs can be played on.

use super::{Source, named_files};
use crate::kit::assets;
use crate::kit::sim::json::{self, NameOr};
use crate::kit::sim::{Fault, Replay, Rules, Stage};
use std::rc::Rc;

/// Loads a level's text with today's tuning.
pub fn stage<R: Rules>(level: &[u8], setup: R::Setup) -> Result<Rc<Stage<R>>, Fault> {
    let stage = Stage::new(json::parse(level)?, tuning::<R>()?, setup)?;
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
    named_files::resolve::<R>(&mut level, source).map_err(|fault| source.blame(fault))?;
    let stage = Stage::new(level, tuning, setup).map_err(|fault| source.blame(fault))?;
    Ok(Rc::new(stage))
}

/// Loads a replay's file, and the stage that it is played on. A fault names the file.
pub fn load_replay<R: Rules>(source: &Source) -> Result<(Rc<Stage<R>>, Replay<R>), Fault> {
    if !source.header.is_replay() {
        return Err(source.blame(Fault::new("this is not a replay, since it has no `inputs`")));
    }
    let replay = Replay::parse(&source.bytes).map_err(|fault| source.blame(fault))?;
    let stage = stage_of(&replay, source).map_err(|fault| source.blame(fault))?;
    Ok((Rc::new(stage), replay))
}

/// A player's replay carries its level and its tuning. A shipped one names its level, and is played
/// with today's tuning.
fn stage_of<R: Rules>(replay: &Replay<R>, source: &Source) -> Result<Stage<R>, Fault> {
    let level = match &replay.level {
        NameOr::Name(id) => shipped_level::<R>(id)?,
        NameOr::Inline(level) => {
            let mut level = level.clone();
            named_files::resolve::<R>(&mut level, source)?;
            level
        }
    };
    let tuning = match &replay.tuning {
        Some(tuning) => tuning.clone(),
        None => tuning::<R>()?,
    };
    Stage::new(level, tuning, replay.setup.clone())
}

fn shipped_level<R: Rules>(id: &str) -> Result<R::Level, Fault> {
    match Source::shipped(id).transpose()? {
        Some(source) if source.header.game == R::GAME => json::parse(&source.bytes),
        _ => Err(Fault::at("level", format!("{} has no level {id:?}", R::GAME))),
    }
}

/// Reads a game's tuning as it is today.
pub fn tuning<R: Rules>() -> Result<R::Tuning, Fault> {
    assets::json(&format!("assets/{}/tuning.json", R::GAME))
}
