//! Keeps a monkey on some screens for a long time. Each visit has one device and one size of window.

use super::monkey::Monkey;
use crate::app::screen::{App, Go, Screen, Stack};
use crate::kit::gfx::{Gfx, Target};
use crate::kit::{input::Device, sim::Fault};
use glam::{UVec2, uvec2};
use serde::Serialize;
use std::{cell::Cell, path::Path, rc::Rc};

/// A screen that a device has found no way off in so many seconds is stuck.
const STUCK: f32 = 900.0;
/// Seconds of a visit that may be spent on the screens that it leads to.
const STRAY: f32 = 4.0;
const SIZES: [UVec2; 6] = [
    uvec2(1, 1),
    uvec2(390, 844),
    uvec2(640, 360),
    uvec2(844, 390),
    uvec2(960, 540),
    uvec2(1260, 540),
];
/// One frame in so many is really drawn. The rest do all but the draw calls.
const DRAWN: u32 = 200;

#[derive(Default, Serialize)]
pub struct Tally {
    /// On the screens that were asked for.
    seconds: f64,
    frames: u32,
    visits: u32,
    resizes: u32,
    /// What the process had after each tenth of the time, where the system says.
    megabytes: Vec<u64>,
}

/// Holds a screen in place until it is let go, and notes whether it has tried to leave.
struct Leashed(Box<dyn Screen>, Rc<Leash>);

#[derive(Default)]
struct Leash {
    loose: Cell<bool>,
    pulled: Cell<bool>,
}

impl Screen for Leashed {
    fn name(&self) -> String {
        self.0.name()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let go = self.0.frame(app)?.inspect(|_| self.1.pulled.set(true));
        Ok(go.filter(|_| self.1.loose.get()))
    }

    fn leave(&mut self, app: &mut App) -> Result<(), Fault> {
        self.0.leave(app)
    }
}

/// The targets take turns, until `seconds` have been spent on them in all.
pub fn stress(targets: &[String], seconds: f64, seed: u64, home: &Path) -> Result<Tally, Fault> {
    let mut app = App::new(Gfx::default(), Some(home), None);
    let (mut monkey, mut tally) = (Monkey::new(seed), Tally::default());
    for target in targets.iter().cycle() {
        monkey.device =
            Device::ALL[(tally.visits as usize + tally.visits as usize / targets.len()) % 4];
        let place = format!("{target}, by {:?}, in visit {}", monkey.device, tally.visits);
        visit(target, seconds, &mut monkey, &mut app, &mut tally).map_err(|it| it.within(place))?;
        tally.visits += 1;
        let tenths = (10.0 * tally.seconds / seconds).min(10.0) as usize;
        megabytes().into_iter().for_each(|now| tally.megabytes.resize(tenths, now));
        if tally.seconds >= seconds {
            break;
        }
    }
    Ok(tally)
}

fn visit(
    target: &str,
    all: f64,
    monkey: &mut Monkey,
    app: &mut App,
    tally: &mut Tally,
) -> Result<(), Fault> {
    let (screen, leash) = (super::open(target)?, Rc::new(Leash::default()));
    let home = kind(&screen.name());
    let mut stack = Stack::new(vec![Box::new(Leashed(screen, leash.clone()))]);
    let mut picture = None;
    let stay = monkey.rng.range(0.0, (all as f32 / 12.0).min(120.0));
    let [mut age, mut strayed, mut trapped] = [0.0; 3];
    while !stack.is_empty() && (strayed < STRAY || (age < stay && strayed < 5.0 * STRAY)) {
        if picture.is_none() || monkey.rng.chance(0.005) {
            app.gfx.output = Some(Target::fit(&mut picture, monkey.pick(&SIZES))?.surface());
            tally.resizes += 1;
        }
        monkey.calm = age < stay;
        leash.loose.set(age > stay);
        let (seconds, events) =
            (monkey.pick(&[0.0, 1.0 / 60.0, 0.1, 0.1, 0.1, 0.1]), monkey.events(&app.ui));
        app.gfx.dry = !tally.frames.is_multiple_of(DRAWN);
        app.ui.sounds.clear();
        app.begin(1.0 + (tally.resizes % 3) as f32, seconds, events);
        stack.frame(app)?;
        if !app.ui.paint.geometry.vertices.iter().all(|vertex| vertex.position.is_finite()) {
            return Err(Fault::at(stack.name(), "the interface has a point that is not a number"));
        }
        app.ui.draw(&mut app.gfx);
        app.gfx.end_frame()?;

        let is_home = kind(stack.name()) == home;
        (age, tally.frames) = (age + seconds, tally.frames + 1);
        tally.seconds += f64::from(seconds * f32::from(is_home));
        strayed += seconds * f32::from(!is_home);
        trapped = if leash.pulled.take() || !is_home { 0.0 } else { trapped + seconds };
        if trapped > STUCK {
            return Err(Fault::at(stack.name(), "it is stuck"));
        }
    }
    stack.close(app)
}

/// What a screen's name keeps through its levels, steps and tabs.
fn kind(name: &str) -> String {
    let first = name.split_inclusive('/').next().unwrap_or_default();
    first.replace("settings/", "settings")
}

/// All that is mapped for data, which takes in a software renderer's textures, drawn to or not.
fn megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 = status.split_once("VmData:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024)
}
