//! The replay file, and playing one back.

use super::json::{self, Format, NameOr};
use super::run::{RunPoint, TimedInput};
use super::{Fault, Log, MAX_TICKS, Rules, Run, Stage, in_range};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// This is enough for an input in every tick of the longest run.
const MAX_INPUTS: usize = 1_000_000;

/// A level, a setup and the inputs that were played. The rules do the rest, the same way each time.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Replay<R: Rules> {
    /// A crash report is a replay with this one more key, which is skipped.
    #[serde(rename = "crash", skip_serializing)]
    _crash: Option<serde::de::IgnoredAny>,
    format: Format,
    game: String,
    /// A shipped level's id, or the whole level.
    pub level: NameOr<R::Level>,
    /// When this is left out, the game's present tuning is used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tuning: Option<R::Tuning>,
    /// A challenge has this key. It is the hash of the level and the tuning that it was played by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    #[serde(default)]
    pub setup: R::Setup,
    /// From this point on the run was played on Easy, whatever the setup says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub easy_from: Option<RunPoint>,
    pub ticks: u32,
    /// The hash of the last state. A replay written by a person has none.
    pub hash: Option<String>,
    /// In a file that has this, each input has the ticks since the one before it in place of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    gaps: bool,
    pub inputs: Vec<TimedInput<R>>,
}

impl<R: Rules> Replay<R> {
    /// Makes a replay of the run so far. With an `id`, it only names its level, and so proves that
    /// the level as it is shipped can be won. Without one, it carries its level and tuning, and no
    /// later change to those can spoil it.
    pub fn of(run: &Run<R>, id: Option<&str>) -> Self {
        Self { hash: Some(run.hash()), ..Self::of_log(&run.to_log(), id) }
    }

    /// Does the same as [`Replay::of`] from a log, which has no state and so gives no hash.
    pub fn of_log(log: &Log<R>, id: Option<&str>) -> Self {
        let stage = &log.stage;
        let level = match id {
            Some(id) => NameOr::Name(id.into()),
            None => NameOr::Inline(stage.portable_level()),
        };
        let tuning = if id.is_some() { None } else { Some(stage.tuning.clone()) };
        Self {
            _crash: None,
            format: Format,
            game: R::GAME.into(),
            level,
            tuning,
            rules: None,
            setup: stage.setup.clone(),
            easy_from: log.easy_from,
            ticks: log.ticks,
            hash: None,
            gaps: false,
            inputs: log.inputs.clone(),
        }
    }

    /// Reads a replay's file, and checks that its inputs are in order and within its length.
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let mut replay: Self = json::parse(bytes)?;
        // A challenge on a shipped level is played by today's rules, and cannot bring easier ones.
        if replay.rules.is_some() && matches!(replay.level, NameOr::Name(_)) {
            replay.tuning = None;
        }

        in_range("ticks", "the length", replay.ticks, 0..=MAX_TICKS)?;
        in_range("inputs", "their number", replay.inputs.len(), 0..=MAX_INPUTS)?;

        if replay.gaps {
            replay.count_ticks_from_the_start();
        }

        let mut earliest = 0;
        for (index, (tick, _)) in replay.inputs.iter().enumerate() {
            in_range(format_args!("inputs[{index}]"), "its tick", *tick, earliest..=replay.ticks)?;
            earliest = *tick;
        }
        Ok(replay)
    }

    /// Returns whether it is a challenge that was made with another level or tuning than a stage has.
    pub fn has_other_rules_than(&self, stage: &Stage<R>) -> bool {
        let is_shipped = matches!(self.level, NameOr::Name(_));
        is_shipped && self.rules.as_ref().is_some_and(|rules| *rules != stage.hash_of_rules())
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("plain data serialises") + "\n"
    }

    /// Returns the file with gaps in place of ticks. Gaps repeat, so it packs over a third smaller.
    pub fn json_with_gaps(&mut self) -> String {
        let mut last_tick = 0;
        for (tick, _) in &mut self.inputs {
            let gap = *tick - last_tick;
            last_tick = *tick;
            *tick = gap;
        }
        self.gaps = true;

        let file = self.to_json();
        self.count_ticks_from_the_start();
        file
    }

    fn count_ticks_from_the_start(&mut self) {
        let mut ticks_so_far: u32 = 0;
        for (gap, _) in &mut self.inputs {
            ticks_so_far = ticks_so_far.saturating_add(*gap);
            *gap = ticks_so_far;
        }
        self.gaps = false;
    }

    pub fn playback(&self) -> Playback<R> {
        Playback {
            inputs: self.inputs.iter().cloned().collect(),
            ticks: self.ticks,
            easy_from: self.easy_from,
            mark_at: None,
        }
    }
}

/// Stands where a player would, and feeds a run its recorded inputs.
pub struct Playback<R: Rules> {
    inputs: VecDeque<TimedInput<R>>,
    ticks: u32,
    easy_from: Option<RunPoint>,
    /// If this is set, the run is marked for a retry as it passes that point.
    pub(super) mark_at: Option<RunPoint>,
}

impl<R: Rules> Playback<R> {
    /// Plays one tick. Returns false, and does nothing, once the replay has ended.
    pub fn step(&mut self, run: &mut Run<R>) -> bool {
        if self.has_ended(run) {
            return false;
        }
        self.feed(run);
        if run.tick() < self.ticks {
            run.step();
        }
        // Inputs may follow the last tick, and there will be no further step to apply them.
        if run.tick() == self.ticks {
            self.feed(run);
        }
        true
    }

    /// Plays the rest, and drops its events.
    pub fn finish(mut self, run: &mut Run<R>) {
        while self.step(run) {
            run.events.clear();
        }
        self.pass_points(run);
    }

    pub fn has_ended(&self, run: &Run<R>) -> bool {
        run.is_over() || (run.tick() >= self.ticks && self.inputs.is_empty())
    }

    /// Applies every input that is due.
    fn feed(&mut self, run: &mut Run<R>) {
        self.pass_points(run);
        while let Some((_, input)) = self.inputs.pop_front_if(|(tick, _)| *tick <= run.tick()) {
            run.apply(input);
            self.pass_points(run);
        }
    }

    /// Does whatever besides an input is due at the point that the run has reached.
    fn pass_points(&mut self, run: &mut Run<R>) {
        let here = run.point();
        if self.easy_from.take_if(|point| *point <= here).is_some() {
            // Only a replay that a person has written can ask this of a game with no difficulty,
            // and that game plays on as it was.
            let _ = run.go_easy();
        }
        if self.mark_at.take_if(|point| *point <= here).is_some() {
            run.mark();
        }
    }
}
