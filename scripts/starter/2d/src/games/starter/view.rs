//! What is seen, heard and handled.

use super::sim::{Event, Maze};
use crate::kit::audio::{Sound, Sounds};
use crate::kit::game::{Moment, Pace, View};
use crate::kit::gfx::{Canvas, Gfx, Tint, hex};
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use glam::{Vec2, vec2};

const CHIME: Sound = Sound::file("assets/starter/chime.wav");

pub struct MazeView {
    seconds: f32,
}

impl View<Maze> for MazeView {
    fn new(_: &Maze) -> Result<Self, Fault> {
        Ok(Self { seconds: 0.0 })
    }

    fn hud(&mut self, moment: &Moment<Maze>, ui: &mut Ui) {
        let words = format!("{} to gather", moment.now.sparks.len());
        ui.plate(Rect::new(16.0, 16.0, 130.0, 36.0));
        ui.text(&words, vec2(81.0, 34.0), Size::Body, Align::Centre, TEXT);
    }

    fn control(&mut self, run: &mut Run<Maze>, ui: &mut Ui) -> Pace {
        let way = (ui.stick() * 10.0).round().as_ivec2();
        if way != run.state().way {
            run.apply(way);
        }
        Pace::Forward(1.0)
    }

    fn update(&mut self, _: &Moment<Maze>, events: &[Event], seconds: f32, sounds: &mut Sounds) {
        self.seconds += seconds;
        sounds.extend(events.iter().map(|Event::Gathered| &CHIME));
    }

    fn draw(&mut self, moment: &Moment<Maze>, gfx: &mut Gfx) -> Result<(), Fault> {
        let Moment { rules, before, now, blend, .. } = moment;
        let mut canvas = Canvas::new(rules.tiles.size().as_vec2(), gfx);
        // Between two ticks, so that it is smooth at any frame rate.
        let hero = before.hero.lerp(now.hero, *blend);
        canvas.paint.glow(hero, 3.5, hex(0xb4e858).fade(0.25));
        for wall in rules.all('#') {
            canvas.picture("assets/starter/wall.png", wall, Vec2::ONE);
        }
        for &spark in &now.sparks {
            canvas.paint.glow(spark, 0.7 + 0.1 * (4.0 * self.seconds).sin(), GOLD.fade(0.5));
            canvas.paint.disc(spark, 0.13, GOLD);
        }
        for ([was, _], [is, _]) in before.prowlers.iter().zip(&now.prowlers) {
            canvas.picture("assets/starter/prowler.png", was.lerp(*is, *blend), Vec2::ONE);
        }
        canvas.picture("assets/starter/hero.png", hero, Vec2::ONE);
        canvas.draw(gfx, hex(0x141a2a))
    }
}
