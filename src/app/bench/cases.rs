//! What is measured: each game at its heaviest, and one scene lit in several ways.

use super::{percentile, survey, timed};
use crate::app::screen::{App, Screen};
use crate::app::{Target, table::GAMES};
use crate::kit::assets;
use crate::kit::game::{Mode, Source};
use crate::kit::gfx::{self, Blit, Counts, Governor, Quality, Switch, Switches};
use crate::kit::sim::Fault;

/// A game that has this replay among its assets is played in it under each kind of lighting.
const LIGHTING_SCENE: &str = "lighting-bench.json";
/// The name of the cases that play it, before the slash.
pub const FIGURES: &str = "figures";
/// The frames of a game that the search for its heaviest stretch times, and the stretches.
const SAMPLES: u32 = 100;
const FINALISTS: usize = 4;

pub struct Case {
    pub name: String,
    pub target: String,
    pub tick: u32,
    screen: Box<dyn Screen>,
    switches: Switches,
    quality: Quality,
}

impl Case {
    /// It draws the level's first frame, as a player's would, and none after that until `tick`.
    /// So whatever is put off until the first explosion is paid for in a frame that is timed.
    fn new(
        app: &mut App,
        name: String,
        (target, tick): (&str, u32),
        switches: Switches,
        quality: Quality,
    ) -> Result<Self, Fault> {
        let screen = Target::embedded(target, Mode::USUAL)?.still(0)?;
        let mut case = Self { name, target: target.into(), tick, screen, switches, quality };
        case.frame(app, 0.0)?;
        case.screen.skip(tick)?;
        Ok(case)
    }

    pub fn frame(&mut self, app: &mut App, seconds: f32) -> Result<Counts, Fault> {
        app.gfx.switches = self.switches;
        app.resolution = self.quality.resolution(&Governor::default());
        app.whole_frame(self.screen.as_mut(), seconds)
    }
}

pub fn all(app: &mut App, frames: u32, blit: &Blit) -> Result<Vec<Case>, Fault> {
    let (mut cases, usual) = (Vec::new(), Switches::default());
    for game in GAMES.iter().map(|game| game.name()) {
        if let Some((level, tick)) = heaviest(game, frames, blit)? {
            for (suffix, quality) in [("", Quality::High), ("/low", Quality::Low)] {
                let name = format!("{game}{suffix}");
                cases.push(Case::new(app, name, (&level, tick), usual, quality)?);
            }
        }
    }
    let scenes = GAMES.iter().map(|game| format!("assets/{}/{LIGHTING_SCENE}", game.name()));
    if let Some(scene) = scenes.into_iter().find(|path| assets::bytes(path).is_ok()) {
        // A light's glow on the ground is one of the particles.
        let lights =
            |count| Switches { lights: Some(count), ..Switches::without(&[Switch::Particles]) };
        for (name, switches) in [
            ("unlit", Switches::without(&[Switch::Probes, Switch::Shadows])),
            ("probes", Switches::without(&[Switch::Shadows])),
            ("lit", usual),
            ("baseline", Switches { baseline: true, ..usual }),
            ("1-light", lights(1)),
            ("32-lights", lights(32)),
        ] {
            let name = format!("{FIGURES}/{name}");
            cases.push(Case::new(app, name, (&scene, 0), switches, Quality::High)?);
        }
    }
    Ok(cases)
}

/// The slowest stretch that a search finds. It times single frames all through the replays, and
/// then the stretches round the slowest few.
fn heaviest(game: &str, frames: u32, blit: &Blit) -> Result<Option<(String, u32)>, Fault> {
    // Of its own, so that the search leaves nothing ready for the cases.
    let mut app = App::new(Default::default(), None, None);
    let mut sample = |level: &str, first: u32, stride: u32, count: u32| {
        let usual = Switches::default();
        let mut case = Case::new(&mut app, String::new(), (level, first), usual, Quality::High)?;
        let frame = |_| {
            gfx::finish();
            let (ms, _) = timed(|| case.frame(&mut app, 0.0))?;
            // In blits, since the machine's speed drifts.
            let (unit, _) = timed(|| Ok(blit.draw()))?;
            case.screen.skip(stride).map(|()| ms / unit)
        };
        (0..count).map(frame).collect::<Result<Vec<f64>, Fault>>()
    };

    let (levels, mut found) = (Source::list(game)?, Vec::new());
    for level in &levels {
        let Some(ticks) = survey::length(&level.id)? else { continue };
        let count = (SAMPLES / levels.len() as u32).clamp(2, ticks.div_ceil(frames).max(2));
        let stride = ticks.saturating_sub(frames) / (count - 1);
        let times = sample(&level.id, frames / 2, stride, count)?;
        found.extend(times.into_iter().zip(0..).map(|(ms, i)| (ms, &level.id, i * stride)));
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.truncate(FINALISTS);
    // So few samples could miss the biggest wave of a long level.
    let mut busiest = (0, None);
    for level in &levels {
        for (tick, counts) in survey::frames(&level.id, frames)?.into_iter().skip(1) {
            busiest = busiest.max((counts.triangles, Some((&level.id, tick))));
        }
    }
    found.extend(busiest.1.map(|(level, tick)| (0.0, level, tick.saturating_sub(frames / 2))));
    for (ms, level, tick) in &mut found {
        *ms = percentile(&sample(level, *tick, frames / 7, 7)?, 50);
    }
    let slowest = found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    Ok(slowest.map(|(_, level, tick)| (level.clone(), tick)))
}
