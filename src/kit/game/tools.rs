//! What the desktop's commands do with a game. None of it needs a window.

use super::{Bot, Command, Game, Progress, Report, Schema, Source, challenge};
use crate::kit::level::{load, load_replay};
use crate::kit::sim::{Fault, Replay, Run, parse_setup};
use serde_json::{Map, Value};

/// What a bot has made of a level.
pub struct Solved {
    pub report: Report,
    /// The text of its replay's file.
    pub replay: String,
}

/// Every game has this, with no work. Each fault that it returns names its file.
pub trait Tools {
    fn bots(&self) -> Vec<&'static str>;
    fn schemas(&self) -> &'static [Schema];
    fn command(&self, name: &str) -> Option<&'static Command>;
    /// Checks a level, and returns whatever the game has to say of it.
    fn check(&self, level: &Source) -> Result<Map<String, Value>, Fault>;
    /// Lets a bot play. `bot` is an index into [`Self::bots`], and `setup` holds keys with values.
    fn solve(
        &self,
        level: &Source,
        bot: usize,
        setup: &[(String, String)],
        progress: Progress,
    ) -> Result<Solved, Fault>;
    /// Runs a replay to its end.
    fn replay(&self, replay: &Source) -> Result<Report, Fault>;
    /// Returns the code of a challenge to beat a replay.
    fn challenge(&self, replay: &Source) -> Result<String, Fault>;
}

impl<G: Game> Tools for G {
    fn bots(&self) -> Vec<&'static str> {
        G::BOTS.iter().map(|&Bot(name, _)| name).collect()
    }

    fn schemas(&self) -> &'static [Schema] {
        G::SCHEMAS
    }

    fn command(&self, name: &str) -> Option<&'static Command> {
        G::COMMANDS.iter().find(|command| command.name == name)
    }

    fn check(&self, level: &Source) -> Result<Map<String, Value>, Fault> {
        let stage = load::<G::Rules>(level, Default::default())?;
        G::inspect(&stage.rules).map_err(|fault| level.blame(fault))
    }

    fn solve(
        &self,
        level: &Source,
        bot: usize,
        setup: &[(String, String)],
        progress: Progress,
    ) -> Result<Solved, Fault> {
        let stage = load::<G::Rules>(level, parse_setup(setup)?)?;
        G::inspect(&stage.rules).map_err(|fault| level.blame(fault))?;

        let mut run = Run::new(stage);
        let Bot(_, play) = G::BOTS[bot];
        play(&mut run, progress);
        let replay = Replay::of(&run, level.id()).to_json();
        Ok(Solved { report: Report::of::<G>(&run, None), replay })
    }

    fn replay(&self, source: &Source) -> Result<Report, Fault> {
        let (stage, replay) = load_replay::<G::Rules>(source)?;
        G::inspect(&stage.rules).map_err(|fault| source.blame(fault))?;

        let mut run = Run::new(stage);
        replay.playback().finish(&mut run);
        let has_other_rules = replay.has_other_rules_than(run.first_stage());
        let rules_changed = replay.rules.as_ref().map(|_| has_other_rules);
        Ok(Report { rules_changed, ..Report::of::<G>(&run, replay.hash.as_deref()) })
    }

    fn challenge(&self, source: &Source) -> Result<String, Fault> {
        let (stage, replay) = load_replay::<G::Rules>(source)?;
        let mut run = Run::new(stage);
        replay.playback().finish(&mut run);

        let mut work = challenge::make::<G>(&run);
        loop {
            if let Some(code) = work.step() {
                return code.map_err(|fault| source.blame(fault));
            }
        }
    }
}
