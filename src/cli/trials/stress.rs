//! Keeps a monkey on some screens for a long time. Each visit to a screen has one device.
//! Now and then an upset interrupts it.

use super::monkey::Monkey;
use super::upsets::Upset;
use crate::app::{App, Go, Screen, Stack};
use crate::kit::gfx::Target;
use crate::kit::input::{Device, Event};
use crate::kit::sim::Fault;
use glam::{UVec2, uvec2};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{cell::Cell, rc::Rc};

/// A screen that a device has found no way off in so many seconds is stuck.
const STUCK_SECONDS: f32 = 900.0;
/// The seconds of a visit that may be spent on the screens that it leads to.
const STRAY_SECONDS: f32 = 4.0;
const WINDOW_SIZES: [UVec2; 6] = [
    uvec2(1, 1),
    uvec2(390, 844),
    uvec2(640, 360),
    uvec2(844, 390),
    uvec2(960, 540),
    uvec2(1260, 540),
];
const FRAME_LENGTHS: [f32; 6] = [0.0, 1.0 / 60.0, 0.1, 0.1, 0.1, 0.1];
/// One frame in so many is really drawn. The rest do all but the draw calls.
const FRAMES_BETWEEN_DRAWS: u32 = 200;
const UPSETS_PER_FRAME: f32 = 0.01;

#[derive(Default, Serialize)]
pub struct Totals {
    /// The time spent on the screens that were asked for.
    seconds: f64,
    frames: u32,
    visits: u32,
    resizes: u32,
    pub(super) upsets: BTreeMap<Upset, u32>,
    /// This many reloads and Backs came in the middle of a run.
    pub(super) runs_interrupted: u32,
    /// At most this many wins, scores, levels and runs were at stake in an upset.
    pub(super) most_saved: usize,
    /// The memory that the process had after each tenth of the time, where the system says.
    megabytes: Vec<u64>,
}

/// Holds a screen in place until it is let go, and notes whether it has tried to leave.
struct Leashed {
    screen: Box<dyn Screen>,
    leash: Rc<Leash>,
}

#[derive(Default)]
struct Leash {
    is_loose: Cell<bool>,
    was_pulled: Cell<bool>,
}

impl Screen for Leashed {
    fn name(&self) -> String {
        self.screen.name()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let go = self.screen.frame(app)?;
        if go.is_some() {
            self.leash.was_pulled.set(true);
        }
        Ok(if self.leash.is_loose.get() { go } else { None })
    }

    fn leave(&mut self, app: &mut App) -> Result<(), Fault> {
        self.screen.leave(app)
    }

    fn run_under_way(&self) -> Option<String> {
        self.screen.run_under_way()
    }
}

/// Opens a target as the only screen of a stack, and holds it there by `leash`.
fn leashed_stack(target: &str, leash: &Rc<Leash>) -> Result<Stack, Fault> {
    let screen = super::open(target)?;
    Ok(Stack::new(vec![Box::new(Leashed { screen, leash: leash.clone() })]))
}

pub struct Stress {
    pub(super) app: App,
    pub(super) home: PathBuf,
    pub(super) monkey: Monkey,
    pub(super) totals: Totals,
    /// This stands in for the window, so that its size can change.
    picture: Option<Target>,
}

/// Visits the targets in turn, until `seconds` have been spent on them in all.
pub fn stress(targets: &[String], seconds: f64, seed: u64, home: &Path) -> Result<Totals, Fault> {
    let mut stress = Stress {
        app: App::new(Some(home)),
        home: home.into(),
        monkey: Monkey::new(seed),
        totals: Totals::default(),
        picture: None,
    };
    let longest_stay = (seconds as f32 / 12.0).min(120.0);
    while stress.totals.seconds < seconds {
        let visit = stress.totals.visits as usize;
        let target = &targets[visit % targets.len()];
        // Each round of the targets starts with another device, so that each target meets them all.
        let device = Device::ALL[(visit + visit / targets.len()) % Device::ALL.len()];
        stress.monkey.device = device;
        let place = format!("{target}, by {device:?}, in visit {visit}");
        stress.visit(target, longest_stay).map_err(|fault| fault.within(place))?;

        stress.totals.visits += 1;
        if let Some(megabytes) = megabytes() {
            let tenths = (10.0 * stress.totals.seconds / seconds).min(10.0) as usize;
            stress.totals.megabytes.resize(tenths, megabytes);
        }
    }
    Ok(stress.totals)
}

impl Stress {
    /// Holds the monkey on a screen for a while, and then lets it find its way off.
    fn visit(&mut self, target: &str, longest_stay: f32) -> Result<(), Fault> {
        let own_kind = kind_of(&super::open(target)?.name());
        let leash = Rc::new(Leash::default());
        let mut stack = leashed_stack(target, &leash)?;
        self.picture = None;

        let stay = self.monkey.rng.range(0.0, longest_stay);
        let mut age = 0.0;
        let mut seconds_strayed = 0.0;
        let mut seconds_trapped = 0.0;
        loop {
            let may_stray = if age < stay { 5.0 * STRAY_SECONDS } else { STRAY_SECONDS };
            if stack.is_empty() || seconds_strayed >= may_stray {
                return stack.leave(&mut self.app);
            }
            self.monkey.calm = age < stay;
            leash.is_loose.set(age > stay);
            let seconds = self.frame(&mut stack)?;
            age += seconds;

            if kind_of(stack.name()) == own_kind {
                self.totals.seconds += f64::from(seconds);
                seconds_trapped += seconds;
            } else {
                seconds_strayed += seconds;
                seconds_trapped = 0.0;
            }
            if leash.was_pulled.take() {
                seconds_trapped = 0.0;
            }
            if seconds_trapped > STUCK_SECONDS {
                return Err(Fault::at(stack.name(), "it is stuck"));
            }

            if age < stay && self.monkey.rng.chance(UPSETS_PER_FRAME) {
                let upset = self.monkey.pick(&Upset::MIX);
                self.upset(upset, &mut stack)?;
                if stack.is_empty() {
                    stack = leashed_stack(target, &leash)?;
                }
            }
        }
    }

    /// Runs one frame of a random length with random input, and returns its length.
    fn frame(&mut self, stack: &mut Stack) -> Result<f32, Fault> {
        let Self { app, monkey, totals, picture, .. } = self;
        if picture.is_none() || monkey.rng.chance(0.007) {
            let size = monkey.pick(&WINDOW_SIZES);
            app.gfx.output = Some(Target::fit(picture, size)?.surface());
            totals.resizes += 1;
        }
        let seconds = monkey.pick(&FRAME_LENGTHS);
        let events = monkey.events(&app.ui);
        self.frame_with(stack, events, seconds)?;
        Ok(seconds)
    }

    pub(super) fn frame_with(
        &mut self,
        stack: &mut Stack,
        events: Vec<Event>,
        seconds: f32,
    ) -> Result<(), Fault> {
        let Self { app, totals, .. } = self;
        let density = 1.0 + (totals.resizes % 3) as f32;
        app.gfx.only_counts = !totals.frames.is_multiple_of(FRAMES_BETWEEN_DRAWS);
        totals.frames += 1;

        app.ui.sounds.clear();
        app.begin_frame(density, seconds, events);
        stack.frame(app)?;
        if !app.ui.vertices().all(|vertex| vertex.position.is_finite()) {
            return Err(Fault::at(stack.name(), "the interface has a point that is not a number"));
        }
        app.ui.draw(&mut app.gfx);
        app.gfx.end_frame()?;
        Ok(())
    }
}

/// Returns the part of an address that stays the same through a screen's levels, steps and tabs.
/// The slash is kept, since `menu` and `menu/beams` are different screens.
fn kind_of(address: &str) -> String {
    match address.split_once('/') {
        Some(("settings", _)) => "settings".into(),
        Some((first, _)) => format!("{first}/"),
        None => address.into(),
    }
}

/// Returns all the memory that is mapped for data, which takes in a software renderer's textures.
fn megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let (_, after_key) = status.split_once("VmData:")?;
    let kilobytes: u64 = after_key.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024)
}
