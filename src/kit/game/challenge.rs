//! A challenge is a replay that one player sends another to beat. `docs/sharing.md` has its format.
//!
//! It states no result. Whoever opens it plays it through the rules, so a result cannot be forged.

use super::{Achievement, Game, Mode, Source, thinning};
use crate::kit::background::{Background, Gauge};
use crate::kit::level::{load, load_replay};
use crate::kit::share;
use crate::kit::sim::json::NameOr;
use crate::kit::sim::{Fault, Replay, Rules, Run, Stage, yield_now};
use serde_json::json;
use std::rc::Rc;

/// A chat message holds 2,000 letters, and a link has a site's address before its code.
pub const MOST_CODE_LETTERS: usize = 1880;
/// A replay that is being checked gives way to the frame this often.
const TICKS_BETWEEN_YIELDS: u32 = 30;

/// What a challenge says before it has been played through.
pub struct Terms {
    /// A shipped level has an id.
    pub level_id: Option<String>,
    pub level_name: String,
    pub mode: Mode,
    /// Whether the level or the tuning has changed since the challenge was made.
    pub has_other_rules: bool,
}

/// Reads a challenge, and begins to play it through.
pub(super) fn read<G: Game>(source: &Source) -> Result<(Terms, Background<Achievement>), Fault> {
    let (stage, replay) = load_replay::<G::Rules>(source)?;
    let level_id = match &replay.level {
        NameOr::Name(id) => Some(id.clone()),
        NameOr::Inline(_) => None,
    };
    let setup = json!(stage_to_race(&stage, &replay)?.setup);
    let terms = Terms {
        level_name: json!(stage.level)["name"].as_str().unwrap_or("Untitled").into(),
        level_id,
        mode: Mode::of_setup(G::CARD.modes, &setup),
        has_other_rules: replay.has_other_rules_than(&stage),
    };

    let gauge = Gauge::default();
    let progress = gauge.writer();
    let work = async move {
        let mut run = Run::new(stage);
        let mut playback = replay.playback();
        while playback.step(&mut run) {
            run.events.clear();
            if run.tick().is_multiple_of(TICKS_BETWEEN_YIELDS) {
                progress(run.tick() as f32 / replay.ticks as f32);
                yield_now().await;
            }
        }
        Achievement::of::<G>(&run)
    };
    Ok((terms, Background::new(Box::pin(work), gauge)))
}

/// Returns the stage that a challenge is taken up on. If its maker went over to Easy, that is Easy.
pub(super) fn stage_to_race<R: Rules>(
    stage: &Rc<Stage<R>>,
    replay: &Replay<R>,
) -> Result<Rc<Stage<R>>, Fault> {
    if replay.easy_from.is_some() { Ok(Rc::new(stage.on_easy()?)) } else { Ok(Rc::clone(stage)) }
}

/// Begins to make the code of a challenge, from a run that has ended.
pub(super) fn make<G: Game>(run: &Run<G::Rules>) -> Background<Result<String, Fault>> {
    let stage = Rc::clone(run.first_stage());
    let mut replay = Replay::of(run, shipped_id(&stage).as_deref());
    replay.rules = Some(stage.hash_of_rules());
    let wanted = Achievement::of::<G>(run);

    let work = async move {
        loop {
            let code = share::encode(replay.json_with_gaps().as_bytes());
            let fits = code.as_ref().is_ok_and(|code| code.len() <= MOST_CODE_LETTERS);
            if fits || !thinning::thin::<G>(&mut replay, &stage, wanted).await {
                return code;
            }
        }
    };
    Background::new(Box::pin(work), Gauge::default())
}

/// Returns the id of the shipped level that has just this stage's level and tuning today.
fn shipped_id<R: Rules>(stage: &Stage<R>) -> Option<String> {
    let name = &json!(stage.level)["name"];
    for level in Source::list(R::GAME).ok()? {
        // The name rules out the others, which spares loading them.
        if name.is_string() && *name != level.name {
            continue;
        }
        let shipped = load::<R>(&Source::find(&level.id).ok()?, stage.setup.clone());
        if shipped.is_ok_and(|shipped| shipped.hash_of_rules() == stage.hash_of_rules()) {
            return Some(level.id);
        }
    }
    None
}
