//! How Beams looks and sounds.
//!
//! Each of the three worlds is painted whole, and cut to shape by the lantern's shadows. What belongs
//! to no world is drawn over them. `draw.rs` puts a frame together, so start there.

mod blockers;
mod bursts;
mod contour;
mod creatures;
mod crystals;
mod draw;
mod effects;
mod finish;
mod framing;
mod frost;
mod ghost;
mod havens;
mod hour;
mod hud;
mod icons;
mod land;
mod landmarks;
mod lantern;
mod music;
mod noise;
mod palette;
mod parasols;
mod plain_land;
mod pools;
mod post;
mod presence;
mod props;
mod ripples;
mod rival;
mod scenery;
mod shapes;
mod sheets;
mod sounds;
mod spark_count;
mod weather;

use super::controls::Controls;
use super::sim::{Doing, Event, Input, Puzzle, World};
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::gfx::Gfx;
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::{Rect, Ui};
use draw::{Renderer, Trimmings};
use effects::Effects;
use framing::Framing;
use ghost::Ghost;
use glam::Vec2;
use hud::Hud;
use rival::Rival;
use sounds::Stereo;
use spark_count::SparkCount;

#[derive(Default)]
pub struct BeamsView {
    controls: Controls,
    hud: Hud,
    spark_count: SparkCount,
    framing: Framing,
    ghost: Ghost,
    rival: Option<Rival>,
    effects: Effects,
    renderer: Renderer,
    last_frame: Option<LastFrame>,
}

/// A change in either of these from one frame to the next makes a sound.
struct LastFrame {
    pace: Pace,
    lantern: Vec2,
}

impl View<Puzzle> for BeamsView {
    const USES_MACROQUAD: bool = false;

    fn new(_: &Puzzle) -> Result<Self, Fault> {
        Ok(Self::default())
    }

    fn learn(&mut self, solution: &[(u32, Input)]) {
        self.ghost.learn(solution);
    }

    fn meet_rival(&mut self, puzzle: &Puzzle, inputs: &[(u32, Input)]) {
        self.rival = Some(Rival::new(puzzle, inputs));
    }

    fn hud(&mut self, moment: &Moment<Puzzle>, ui: &mut Ui) {
        self.framing = Framing::beside_hud(ui.size);
        let area = self.framing.visible_area(moment.rules, ui.size);
        let corner = framing::on_screen(Vec2::ZERO, area, ui.size);
        let size = moment.rules.tiles.size().as_vec2() / area.size() * ui.size;
        ui.layout.kept_clear = Some(Rect::new(corner.x, corner.y, size.x, size.y));

        let waiting_lantern = self.controls.waiting_lantern();
        self.hud.is_lantern_waiting = waiting_lantern.is_some();
        self.hud.draw(moment, ui, self.ghost.knows_the_way());
        if let Some(lantern) = waiting_lantern {
            hud::mark_waiting_lantern(lantern, area, ui);
        }
        self.spark_count.draw(moment, area, ui);
    }

    fn control(&mut self, run: &mut Run<Puzzle>, ui: &mut Ui) -> Pace {
        let area = self.framing.visible_area(run.rules(), ui.size);
        self.controls.control(run, ui, area)
    }

    fn update(
        &mut self,
        moment: &Moment<Puzzle>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        if moment.pace == Pace::Rewind {
            // After a rewind, time stands still, and the lantern stays where the rewind left it.
            self.controls = Controls::default();
        }
        self.hud.update(moment, seconds);
        self.spark_count.update(events, seconds);
        if let Some(rival) = &mut self.rival {
            rival.keep_up(moment.rules, moment.now.clock);
        }

        music::play(world_of_tune(moment), sounds);
        let mut stereo = Stereo { sounds, map_width: moment.rules.tiles.size().x as f32 };
        self.effects.update(moment, events, seconds, &mut stereo);
        sounds::choose(moment, events, &mut stereo);

        if let Some(last) = &self.last_frame {
            let of_pace = sounds::of_pace(last.pace, moment);
            let of_lantern = sounds::of_lantern(last.lantern, moment);
            if let Some(sound) = of_pace.or(of_lantern) {
                stereo.play(sound, moment.now.lantern);
            }
        }
        self.last_frame = Some(LastFrame { pace: moment.pace, lantern: moment.now.lantern });
    }

    fn draw(&mut self, moment: &Moment<Puzzle>, gfx: &mut Gfx) -> Result<(), Fault> {
        let ghost = if self.hud.shows_ghost() { Some(&self.ghost) } else { None };
        let rival = self.rival.as_ref();
        let trimmings = Trimmings { effects: &self.effects, framing: self.framing, ghost, rival };
        self.renderer.draw(gfx, moment, &trimmings);
        Ok(())
    }
}

/// Returns whether the walkers have set off, and time now stands still or runs back.
fn is_halted(moment: &Moment<Puzzle>) -> bool {
    let runs_forward = matches!(moment.pace, Pace::Forward(speed) if speed > 0.0);
    moment.now.started && !runs_forward
}

/// The tune is played by the world that the first walker still on its way is in. There is no tune
/// unless the walkers are moving.
fn world_of_tune(moment: &Moment<Puzzle>) -> Option<World> {
    if !moment.now.started || is_halted(moment) {
        return None;
    }
    let walker = moment.now.walkers.iter().find(|walker| walker.doing != Doing::Home)?;
    Some(moment.rules.light(moment.now).world_at(walker.middle()))
}
