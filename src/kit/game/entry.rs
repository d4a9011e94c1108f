//! A [`Game`] with its types hidden, so that one table can list every game.

use super::attempt::Attempt;
use super::{
    Achievement, Card, Chosen, Extras, Game, Mode, Session, Source, Terms, View, challenge,
};
use crate::kit::background::Background;
use crate::kit::level::{check_named_files, load, load_replay};
use crate::kit::platform::tell;
use crate::kit::sim::{Fault, Replay, Rules, Run, SavedRun};
use serde_json::Value;

const SAVES_NO_RUNS: &str = "this game saves no runs";

/// Who plays a level that is opened.
#[derive(Clone)]
pub enum Start {
    Player(Mode, Chosen),
    /// Its winning replay does, if it is a shipped level that has one.
    Solution,
    /// The player does, on the level and with the setup of a challenge.
    Race,
}

/// Every game has this, with no work. Each fault that it returns names its file.
pub trait Entry {
    /// Returns the name that its folders, its levels' ids and its files' `game` key have.
    fn name(&self) -> &'static str;
    fn card(&self) -> Card;
    fn extras(&self) -> Extras;
    /// Returns its view's [`View::USES_MACROQUAD`].
    fn uses_macroquad(&self) -> bool;
    /// Finds any fault that [`Self::open`] would, with no need of a window.
    fn validate(&self, source: &Source) -> Result<(), Fault>;
    /// Opens a level, or a replay to watch.
    fn open(&self, source: &Source, start: Start) -> Result<Box<dyn Session>, Fault>;
    /// Reads a challenge's terms, and begins to play its run through the rules.
    fn read_challenge(&self, source: &Source) -> Result<(Terms, Background<Achievement>), Fault>;
    /// Takes up a run of the level in `source`. The run may name only such files as that level may.
    fn resume(&self, run: &SavedRun, source: &Source) -> Result<Box<dyn Session>, Fault>;
    /// Reads a saved run that has come from outside, as [`SavedRun::recover`] does.
    fn recover(&self, run: &Value, has_time: &dyn Fn() -> bool) -> Result<SavedRun, Fault>;
    /// Returns what only the command line needs. The web's and Android's builds have none of it.
    #[cfg(desktop)]
    fn tools(&self) -> &dyn super::tools::Tools;
}

impl<G: Game> Entry for G {
    fn name(&self) -> &'static str {
        G::Rules::GAME
    }

    fn card(&self) -> Card {
        G::CARD
    }

    fn extras(&self) -> Extras {
        G::EXTRAS
    }

    fn uses_macroquad(&self) -> bool {
        G::View::USES_MACROQUAD
    }

    fn validate(&self, source: &Source) -> Result<(), Fault> {
        let stage = if source.header.is_replay() {
            let (stage, _) = load_replay::<G::Rules>(source)?;
            stage
        } else {
            load(source, Default::default())?
        };
        G::inspect(&stage.rules).map_err(|fault| source.blame(fault))?;
        Ok(())
    }

    fn open(&self, source: &Source, start: Start) -> Result<Box<dyn Session>, Fault> {
        if matches!(start, Start::Race) {
            let (stage, replay) = load_replay(source)?;
            let stage = challenge::stage_to_race(&stage, &replay)?;
            let mut attempt = Attempt::<G>::new(Run::new(stage), None)?;
            attempt.meet_rival(replay.inputs);
            return Ok(Box::new(attempt));
        }

        let solution = read_solution::<G::Rules>(source);
        let played = match (&solution, &start) {
            (Some(solution), Start::Solution) => &solution.source,
            _ => source,
        };

        let attempt = if played.header.is_replay() {
            let (stage, replay) = load_replay(played)?;
            Attempt::<G>::new(Run::new(stage), Some(replay))
        } else {
            let setup = match &start {
                Start::Player(mode, chosen) => mode.setup(chosen)?,
                Start::Solution | Start::Race => Default::default(),
            };
            Attempt::new(Run::new(load(played, setup)?), None)
        };
        let mut attempt = attempt.map_err(|fault| source.blame(fault))?;

        if let Some(solution) = &solution {
            attempt.learn(&solution.replay);
        }
        Ok(Box::new(attempt))
    }

    fn read_challenge(&self, source: &Source) -> Result<(Terms, Background<Achievement>), Fault> {
        challenge::read::<G>(source)
    }

    fn resume(&self, run: &SavedRun, source: &Source) -> Result<Box<dyn Session>, Fault> {
        // This tests a constant, so a game that saves no runs gets no code to read them.
        if !G::CARD.saves {
            return Err(Fault::new(SAVES_NO_RUNS));
        }
        let run = run.resume::<G::Rules>()?;
        check_named_files::<G::Rules>(&run.stage.level, source)?;
        Ok(Box::new(Attempt::<G>::new(run, None)?))
    }

    fn recover(&self, run: &Value, has_time: &dyn Fn() -> bool) -> Result<SavedRun, Fault> {
        if !G::CARD.saves {
            return Err(Fault::new(SAVES_NO_RUNS));
        }
        SavedRun::recover::<G::Rules>(run, has_time)
    }

    #[cfg(desktop)]
    fn tools(&self) -> &dyn super::tools::Tools {
        self
    }
}

/// A shipped level's winning replay.
struct Solution<R: Rules> {
    source: Source,
    replay: Replay<R>,
}

/// A level can be played without its solution, so one that a change of rules has spoilt is only
/// reported.
fn read_solution<R: Rules>(level: &Source) -> Option<Solution<R>> {
    let solution = level.solution()?.and_then(|source| {
        let replay = Replay::parse(&source.bytes).map_err(|fault| source.blame(fault))?;
        Ok(Solution { source, replay })
    });
    if let Err(fault) = &solution {
        tell(format_args!("note: {fault}. Remake this replay, or delete it"));
    }
    solution.ok()
}
