//! Three worlds, each painted whole and cut by the lantern's shadows, and a fourth camera on top.

mod contour;
mod creatures;
mod hour;
mod hud;
mod icons;
mod land;
mod landmarks;
mod machines;
mod music;
mod palette;
mod post;
mod scenery;
mod sheets;
mod sounds;
mod weather;

use super::controls::Controls;
use super::sim::{Doing, Event, Input, Puzzle, World};
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::geometry::easing;
use crate::kit::gfx::{
    Burst, Geometry, Gfx, Painter, Particles, Switch, Tint, WHITE, flat_camera, hex,
};
use crate::kit::sim::{DT, Fault, Run};
use crate::kit::ui::{Rect, Ui};
use crate::techniques::extrusion;
use crate::techniques::layers::{self, Layer, Still};
use glam::{UVec2, Vec2, Vec3};
use sheets::{Sheet, Sheets};

const PUFF: Burst = Burst {
    count: 7,
    speed: 2.2,
    drag: 5.0,
    gravity: Vec3::ZERO,
    life: 0.45,
    sizes: [0.1, 0.02],
    colors: [WHITE, WHITE],
};
const SPARKLE: Burst = Burst {
    count: 26,
    speed: 6.0,
    drag: 3.5,
    life: 1.0,
    colors: [WHITE, palette::GOLD],
    sizes: [0.14, 0.0],
    ..PUFF
};
const SHATTER: Burst =
    Burst { gravity: Vec3::new(0.0, 7.0, 0.0), colors: [WHITE, hex(0xff8fa3)], ..SPARKLE };

/// What does not move, for one size of picture.
struct Stills {
    made_for: (UVec2, bool),
    worlds: [Still; 3],
}

#[derive(Default)]
pub struct BeamsView {
    controls: Controls,
    hud: hud::Hud,
    stills: Option<Stills>,
    rims: post::Rims,
    particles: Particles,
    /// Real seconds, for the weather.
    time: f32,
    /// Seconds that each walker has been doing what it is.
    ages: Vec<f32>,
    /// From 0 to 1 while time stands still or runs back.
    stillness: f32,
    /// Seconds for which time has run with no walker able to move.
    stuck: f32,
    /// How far each crystal has lit up, from 0 to 1.
    gleams: Vec<f32>,
    /// The pace and the lantern's place in the last frame.
    last: Option<(Pace, Vec2)>,
    /// Where the winning replay has the lantern at each tick.
    ghost: Vec<Vec2>,
}

impl View<Puzzle> for BeamsView {
    const USES_MACROQUAD: bool = false;

    fn new(_: &Puzzle) -> Result<Self, Fault> {
        Ok(Self::default())
    }

    fn hud(&mut self, moment: &Moment<Puzzle>, ui: &mut Ui) {
        self.hud.draw(moment, ui, self.stuck, !self.ghost.is_empty());
    }

    fn learn(&mut self, solution: &[(u32, Input)]) {
        for &(tick, input) in solution {
            if let Input::Aim(spot) | Input::Place(spot) = input {
                let resting = self.ghost.last().copied().unwrap_or(spot.point());
                self.ghost.resize(self.ghost.len().max(tick as usize), resting);
                self.ghost.push(spot.point());
            }
        }
    }

    fn control(&mut self, run: &mut Run<Puzzle>, ui: &mut Ui) -> Pace {
        self.controls.control(run, ui, visible_area(run.rules(), ui.size))
    }

    fn update(
        &mut self,
        moment: &Moment<Puzzle>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        if moment.pace == Pace::Rewind {
            self.controls = Controls::default();
        }
        let still =
            moment.now.started && !matches!(moment.pace, Pace::Forward(speed) if speed > 0.0);
        self.stillness += (f32::from(still) - self.stillness) * easing(10.0, seconds);
        let light = moment.rules.light(moment.now);
        let walker = moment.now.walkers.iter().find(|walker| walker.doing != Doing::Home);
        let voice = walker
            .filter(|_| moment.now.started && !still)
            .map(|walker| light.world_at(walker.middle()));
        // One may be held on purpose while another walks.
        let held = moment
            .now
            .walkers
            .iter()
            .all(|walker| matches!(walker.doing, Doing::Held | Doing::Home));
        self.stuck = if held && !still { self.stuck + seconds } else { 0.0 };
        music::play([self.time, self.time + seconds], voice, sounds);
        self.time += seconds;
        for (index, crystal) in moment.rules.crystals.iter().enumerate() {
            let lit = f32::from(light.lights(crystal));
            self.gleams.resize(self.gleams.len().max(index + 1), lit);
            let before = self.gleams[index];
            self.gleams[index] += (lit - before) * easing(30.0, seconds);
            sounds.extend(
                (before.round() != self.gleams[index].round())
                    .then_some(&sounds::CRYSTAL[lit as usize]),
            );
        }
        self.ages.resize(moment.now.walkers.len(), 0.0);
        self.ages.iter_mut().for_each(|age| *age += seconds);
        self.particles.update(seconds);
        sounds::choose(moment, events, sounds);
        if let Some((pace, lantern)) = self.last.replace((moment.pace, moment.now.lantern)) {
            sounds.extend(sounds::of_pace(pace, moment).or(sounds::of_lantern(lantern, moment)));
        }
        for event in events {
            match *event {
                Event::Began(index, doing) => {
                    let (walker, age) =
                        (&moment.now.walkers[index], std::mem::take(&mut self.ages[index]));
                    match doing {
                        Doing::Home => self.particles.burst(&SPARKLE, walker.middle().extend(0.0)),
                        Doing::Dead => self.particles.burst(&SHATTER, walker.middle().extend(0.0)),
                        Doing::Walking | Doing::Sinking if age > 0.12 => {
                            self.particles.burst(&PUFF, walker.feet.extend(0.0))
                        }
                        _ => {}
                    }
                }
                Event::Spark(cell) => {
                    self.particles.burst(&SPARKLE, (cell.as_vec2() + 0.5).extend(0.0))
                }
                Event::Started | Event::Turned(_) => {}
            }
        }
    }

    fn draw(&mut self, moment: &Moment<Puzzle>, gfx: &mut Gfx) -> Result<(), Fault> {
        let (puzzle, size, art) = (moment.rules, gfx.size(), gfx.switches.on(super::ART));
        // Without its art the map is stretched to fill the picture.
        let area =
            visible_area(puzzle, if art { size.as_vec2() } else { puzzle.tiles.size().as_vec2() });
        let pixel = area.w / size.x as f32;
        let lantern = moment.before.lantern.lerp(moment.now.lantern, moment.blend);
        let clock = [moment.before, moment.now].map(|state| state.clock as f32 * DT);
        let seconds = clock[0] + (clock[1] - clock[0]) * moment.blend;
        let light = puzzle.light_at(lantern, seconds);
        let reach = Painter::corners(area)
            .iter()
            .map(|corner| corner.distance(lantern))
            .fold(0.0, f32::max);

        let masks =
            World::ALL.map(|world| extrusion::extrude(lantern, light.edges_hiding(world), reach));
        let moving = World::ALL.map(|world| {
            let mut sheets = Sheets::new(area, pixel);
            if art {
                let weather = gfx.switches.on(Switch::PARTICLES);
                weather::paint(&mut sheets, puzzle, world, self.time, weather);
                creatures::paint(sheets.on(Sheet::Creatures), moment, world, self.time, &self.ages);
            }
            sheets.finish(puzzle.hour, world)
        });
        let mut top = Painter::new(0.0, pixel);
        if art {
            if gfx.switches.on(Switch::POST) {
                self.rims.paint(&mut top, &light, reach);
                post::grade(&mut top, puzzle, area, self.stillness);
            }
            machines::field(&mut top, puzzle);
            for (index, (crystal, &lit)) in puzzle.crystals.iter().zip(&self.gleams).enumerate() {
                let pips = (puzzle.crystals.len() > 1).then_some(index + 1);
                machines::crystal(&mut top, crystal, pips, lit, self.time);
            }
            machines::blockers(&mut top, puzzle, lantern, seconds);
            machines::lantern(&mut top, lantern, self.time);
            if self.hud.hint == hud::Hint::Ghost {
                machines::ghost(&mut top, &self.ghost, moment.now.clock as usize);
            }
            for speck in self.particles.iter().filter(|_| gfx.switches.on(Switch::PARTICLES)) {
                top.disc(
                    speck.position.truncate(),
                    speck.size(),
                    speck.color().fade(1.0 - speck.age.powi(3)),
                );
            }
        }

        let camera = flat_camera(area);
        let kept = self.stills.take().filter(|stills| stills.made_for == (size, art));
        let stills = self.stills.insert(kept.unwrap_or_else(|| Stills {
            made_for: (size, art),
            worlds: World::ALL.map(|world| {
                let [scenery, land] = still_life(puzzle, world, area, pixel, art);
                Still::paint(gfx, camera, &scenery, &land)
            }),
        }));
        let layers = [0, 1, 2].map(|i| Layer {
            mask: &masks[i],
            still: &stills.worlds[i],
            behind: &moving[i][0],
            front: &moving[i][1],
        });
        match gfx.switches.buffer {
            Some("mesh") => top.wireframe(&masks[2], |vertex| vertex.position.truncate(), WHITE),
            Some(world @ ("lava" | "winter")) => {
                layers::show_mask(gfx, camera, &masks[if world == "lava" { 1 } else { 2 }]);
                return Ok(());
            }
            _ => {}
        }
        layers::draw(gfx, camera, &layers, &top.geometry);
        Ok(())
    }
}

fn still_life(puzzle: &Puzzle, world: World, area: Rect, pixel: f32, art: bool) -> [Geometry; 2] {
    let mut sheets = Sheets::new(area, pixel);
    if art {
        scenery::paint(&mut sheets, puzzle, world);
        land::paint(&mut sheets, &puzzle.tiles, world);
    } else {
        let plain = palette::of(world).plain;
        sheets.on(Sheet::Rock).gradient(area, plain, plain);
    }
    sheets.finish(puzzle.hour, world)
}

/// The cells that a picture of this shape shows: the whole map, in the middle.
fn visible_area(puzzle: &Puzzle, picture: Vec2) -> Rect {
    let map = puzzle.tiles.size().as_vec2();
    let size = picture * (map / picture).max_element();
    Rect::new((map.x - size.x) / 2.0, (map.y - size.y) / 2.0, size.x, size.y)
}
