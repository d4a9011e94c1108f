//! A [`Game`] with its types erased, so that one table can list them all.

use super::session::Attempt;
use super::{Card, Chosen, Game, Lobby, Mode, Progress, Session, Source, Tables};
use crate::kit::sim::json::{self, NameOr};
use crate::kit::sim::{Fault, Outcome, Replay, Rules, Run, SavedRun, Stage, parse_setup};
use crate::kit::{assets, platform::tell};
use serde::Serialize;
use serde_json::{Map, Value};
use std::{path::PathBuf, rc::Rc};

/// How a run ended.
#[derive(Serialize)]
pub struct Report {
    pub outcome: Outcome,
    pub ticks: u32,
    pub hash: String,
    /// How well it was won, if it was.
    pub stars: u8,
    /// Of an endless run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    #[serde(skip)]
    pub seed: u64,
    /// False when a replay ends otherwise than it did when it was recorded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub as_recorded: Option<bool>,
}

impl Report {
    pub(super) fn of<G: Game>(run: &Run<G::Rules>, recorded: Option<&String>) -> Self {
        let won = run.outcome() == Outcome::Won;
        let stars = if won { G::stars(run.rules(), run.state()) } else { 0 };
        let hash = run.hash();
        let as_recorded = recorded.map(|recorded| recorded.eq_ignore_ascii_case(&hash));
        let (score, seed) = G::score(run.rules(), run.state()).unzip();
        let (outcome, ticks, seed) = (run.outcome(), run.tick(), seed.unwrap_or(0));
        Self { outcome, ticks, hash, stars, score, seed, as_recorded }
    }
}

/// Who plays a level that is opened.
#[derive(Clone)]
pub enum Start {
    Player(Mode, Chosen),
    /// Its winning replay, if it is a shipped level that has one.
    Solution,
}

/// Every fault that these return names its file.
pub trait Entry {
    fn name(&self) -> &'static str;
    fn card(&self) -> Card;
    fn bots(&self) -> Vec<&'static str>;
    fn check(&self, level: &Source) -> Result<Map<String, Value>, Fault>;
    /// Finds any fault that [`Self::open`] would, with no need of a window.
    fn validate(&self, source: &Source) -> Result<(), Fault>;
    /// Returns the replay too. `bot` is an index into [`Self::bots`].
    fn solve(
        &self,
        level: &Source,
        bot: usize,
        setup: &[(String, String)],
        progress: Progress,
    ) -> Result<(Report, String), Fault>;
    fn replay(&self, replay: &Source) -> Result<Report, Fault>;
    fn bake(&self, level: &Source, progress: Progress) -> Result<PathBuf, Fault>;
    /// Kept out of the downloads, which have no command line.
    #[cfg(desktop)]
    fn balance(&self, only: &[String]) -> Result<Tables, Fault>;
    #[cfg(desktop)]
    fn schemas(&self) -> &'static [super::Schema];
    /// Opens a level, or a replay to watch.
    fn open(&self, source: &Source, start: Start) -> Result<Box<dyn Session>, Fault>;
    fn resume(&self, run: &SavedRun) -> Result<Box<dyn Session>, Fault>;
    fn lobby(&self, level: &Source) -> Result<Box<dyn Lobby>, Fault>;
}

impl<G: Game + 'static> Entry for G {
    fn name(&self) -> &'static str {
        G::Rules::GAME
    }

    fn card(&self) -> Card {
        G::CARD
    }

    fn bots(&self) -> Vec<&'static str> {
        G::BOTS.iter().map(|bot| bot.0).collect()
    }

    fn check(&self, level: &Source) -> Result<Map<String, Value>, Fault> {
        inspect::<G>(&*load(level, Default::default())?, level)
    }

    fn validate(&self, source: &Source) -> Result<(), Fault> {
        inspect::<G>(&load_either(source, &Start::Solution)?.0, source).map(drop)
    }

    fn solve(
        &self,
        level: &Source,
        bot: usize,
        setup: &[(String, String)],
        progress: Progress,
    ) -> Result<(Report, String), Fault> {
        let mut run = Run::new(load::<G::Rules>(level, parse_setup(setup)?)?);
        inspect::<G>(&run.stage, level)?;
        G::BOTS[bot].1(&mut run, progress);
        Ok((Report::of::<G>(&run, None), Replay::of(&run, level.id.as_deref()).to_json()))
    }

    fn replay(&self, source: &Source) -> Result<Report, Fault> {
        let (stage, replay) = load_replay::<G::Rules>(source)?;
        inspect::<G>(&stage, source)?;
        let mut run = Run::new(stage);
        replay.playback().finish(&mut run);
        Ok(Report::of::<G>(&run, replay.hash.as_ref()))
    }

    fn bake(&self, level: &Source, progress: Progress) -> Result<PathBuf, Fault> {
        let stage = load::<G::Rules>(level, Default::default())?;
        G::bake(&stage.rules, progress).map_err(|fault| fault.within(&level.origin))
    }

    #[cfg(desktop)]
    fn balance(&self, only: &[String]) -> Result<Tables, Fault> {
        G::balance(only)
    }

    #[cfg(desktop)]
    fn schemas(&self) -> &'static [super::Schema] {
        G::SCHEMAS
    }

    fn resume(&self, run: &SavedRun) -> Result<Box<dyn Session>, Fault> {
        // The test is of a constant, so a game that saves no runs gets no code to read them.
        match G::CARD.saves {
            true => Ok(Box::new(Attempt::<G>::new(run.resume()?, None)?)),
            false => Err(Fault::new("this game saves no runs")),
        }
    }

    fn lobby(&self, level: &Source) -> Result<Box<dyn Lobby>, Fault> {
        G::lobby(load(level, Default::default())?).map_err(|fault| fault.within(&level.origin))
    }

    fn open(&self, source: &Source, start: Start) -> Result<Box<dyn Session>, Fault> {
        // A level plays without one, so one that a change of rules has spoilt is only reported.
        let read = |solution: Source| {
            let replay =
                Replay::parse(&solution.bytes).map_err(|it| it.within(&solution.origin))?;
            Ok((solution, replay))
        };
        let skip =
            |fault: Fault| tell(format_args!("note: {fault}. Remake this replay, or delete it"));
        let solution = source.solution().and_then(|found| found.and_then(read).map_err(skip).ok());
        let watched =
            solution.as_ref().map(|it| &it.0).filter(|_| matches!(start, Start::Solution));
        let (stage, replay) = load_either(watched.unwrap_or(source), &start)?;
        let mut attempt = Attempt::<G>::new(Run::new(stage), replay)
            .map_err(|fault| fault.within(&source.origin))?;
        solution.iter().for_each(|(_, replay)| attempt.learn(replay));
        Ok(Box::new(attempt))
    }
}

/// A level's text, with today's tuning.
pub fn stage<R: Rules>(level: &[u8], setup: R::Setup) -> Result<Rc<Stage<R>>, Fault> {
    Stage::new(json::parse(level)?, tuning::<R>()?, setup).map(Rc::new)
}

fn inspect<G: Game>(stage: &Stage<G::Rules>, source: &Source) -> Result<Map<String, Value>, Fault> {
    G::inspect(&stage.rules).map_err(|fault| fault.within(&source.origin))
}

type Loaded<R> = (Rc<Stage<R>>, Option<Replay<R>>);

fn load_either<R: Rules>(source: &Source, start: &Start) -> Result<Loaded<R>, Fault> {
    if source.header.is_replay() {
        load_replay(source).map(|(stage, replay)| (stage, Some(replay)))
    } else if let Start::Player(mode, chosen) = start {
        Ok((load(source, mode.setup(chosen)?)?, None))
    } else {
        Ok((load(source, Default::default())?, None))
    }
}

fn tuning<R: Rules>() -> Result<R::Tuning, Fault> {
    assets::json(&format!("assets/{}/tuning.json", R::GAME))
}

fn load<R: Rules>(source: &Source, setup: R::Setup) -> Result<Rc<Stage<R>>, Fault> {
    if source.header.is_replay() {
        return Err(Fault::at(
            &source.origin,
            "this is a replay, not a level; try `trilumen replay`",
        ));
    }
    let tuning = tuning::<R>()?;
    let read = || {
        let level = placed::<R>(json::parse(&source.bytes)?, source);
        Stage::new(level, tuning, setup).map(Rc::new)
    };
    read().map_err(|fault| fault.within(&source.origin))
}

/// A level from a file, with the paths in it made good from any folder.
fn placed<R: Rules>(mut level: R::Level, source: &Source) -> R::Level {
    source.folder.iter().for_each(|folder| R::place(&mut level, folder));
    level
}

fn load_replay<R: Rules>(source: &Source) -> Result<(Rc<Stage<R>>, Replay<R>), Fault> {
    let read = || {
        if !source.header.is_replay() {
            return Err(Fault::new("this is not a replay, since it has no `inputs`"));
        }
        let replay = Replay::<R>::parse(&source.bytes)?;
        let level = match &replay.level {
            NameOr::Inline(level) => placed::<R>(level.clone(), source),
            NameOr::Name(id) => {
                let named =
                    Source::shipped(id).transpose()?.filter(|level| level.header.game == R::GAME);
                let unknown = || Fault::at("level", format!("{} has no level {id:?}", R::GAME));
                json::parse(&named.ok_or_else(unknown)?.bytes)?
            }
        };
        let tuning = replay.tuning.clone().map_or_else(tuning::<R>, Ok)?;
        Ok((Rc::new(Stage::new(level, tuning, replay.setup.clone())?), replay))
    };
    read().map_err(|fault| fault.within(&source.origin))
}
