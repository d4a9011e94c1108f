//! The view is all of the game that is seen, heard and handled.
//!
//! It draws on the kit's `Canvas`. macroquad's own functions work in `draw` too, such as
//! `draw_circle` and `set_camera`: see `docs/forking.md`.

use super::ACCENT;
use super::sim::{Event, FULL_SPEED, Maze, WALL};
use crate::kit::audio::{Sound, Sounds};
use crate::kit::game::{Moment, Pace, View};
use crate::kit::gfx::{Canvas, Color, Gfx, Tint, hex};
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use glam::Vec2;

const CHIME: Sound = Sound::file("assets/starter/chime.wav");
const BACKGROUND: Color = hex(0x141a2a);
const ONE_CELL: Vec2 = Vec2::ONE;

pub struct MazeView {
    /// The level has been on the screen for this long. It makes the sparks pulse.
    seconds: f32,
}

impl View<Maze> for MazeView {
    fn new(_: &Maze) -> Result<Self, Fault> {
        Ok(Self { seconds: 0.0 })
    }

    /// Paints what goes over the picture, in the interface's own units.
    fn hud(&mut self, moment: &Moment<Maze>, ui: &mut Ui) {
        let plate = Rect::new(16.0, 16.0, 130.0, 36.0);
        let words = format!("{} to gather", moment.now.sparks.len());
        ui.plate(plate);
        ui.text(&words, plate.center(), Size::Body, Align::Centre, TEXT);
    }

    /// Tells the rules what the player wants, and tells the app how fast time should pass.
    fn control(&mut self, run: &mut Run<Maze>, ui: &mut Ui) -> Pace {
        // The stick is worked by the arrows, WASD, a gamepad or a drag.
        let way = (ui.stick() * FULL_SPEED as f32).round().as_ivec2();
        // Only a change is sent, which keeps the replay short.
        if way != run.state().way {
            run.apply(way);
        }
        Pace::Forward(1.0)
    }

    /// Moves on whatever is only for show, and plays a sound for each event.
    fn update(&mut self, _: &Moment<Maze>, events: &[Event], seconds: f32, sounds: &mut Sounds) {
        self.seconds += seconds;
        for event in events {
            match event {
                Event::Gathered => sounds.push(&CHIME),
            }
        }
    }

    fn draw(&mut self, moment: &Moment<Maze>, gfx: &mut Gfx) -> Result<(), Fault> {
        // A frame falls between two ticks. Things are drawn `blend` of the way from where they were
        // `before` to where they are `now`, so that they move smoothly at any frame rate.
        let Moment { rules, before, now, blend, .. } = moment;
        let hero = before.hero.lerp(now.hero, *blend);

        // The canvas is measured in cells, and fits the whole map to the window.
        let mut canvas = Canvas::new(rules.tiles.size().as_vec2(), gfx);
        canvas.paint.glow(hero, 3.5, ACCENT.fade(0.25));
        for wall in rules.all(WALL) {
            canvas.picture("assets/starter/wall.png", wall, ONE_CELL);
        }

        let glow_radius = 0.7 + 0.1 * (4.0 * self.seconds).sin();
        for &spark in &now.sparks {
            canvas.paint.glow(spark, glow_radius, GOLD.fade(0.5));
            canvas.paint.disc(spark, 0.13, GOLD);
        }

        for (earlier, prowler) in before.prowlers.iter().zip(&now.prowlers) {
            let position = earlier.position.lerp(prowler.position, *blend);
            canvas.picture("assets/starter/prowler.png", position, ONE_CELL);
        }
        canvas.picture("assets/starter/hero.png", hero, ONE_CELL);

        canvas.draw(gfx, BACKGROUND)
    }
}
