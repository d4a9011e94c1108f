//! A level's winning replay, playing in a small picture.

use super::{screen::App, table};
use crate::kit::game::{Mode, Session, Start};
use crate::kit::gfx::{Color, Target};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use glam::UVec2;

pub struct Preview {
    session: Box<dyn Session>,
    /// The tick that it starts from, each time round.
    start: u32,
    picture: Option<Target>,
    size: UVec2,
}

impl Preview {
    /// Unless it is `solved`, it shows the level with nobody playing.
    pub fn new(level: &str, solved: bool) -> Result<Self, Fault> {
        let (game, source) = table::find(level)?;
        let (showcase, tick) = game.card().showcase;
        let player = if solved { Start::Solution } else { Start::Player(Mode::USUAL, Vec::new()) };
        let mut session = game.open(&source, player)?;
        let start = if solved && showcase == level { tick } else { 0 };
        session.skip(start);
        Ok(Self { session, start, picture: None, size: UVec2::ONE })
    }

    pub fn skip(&mut self, ticks: u32) {
        self.session.skip(ticks);
    }

    /// Whether the picture is of another size than the one last asked for.
    pub fn is_stale(&self) -> bool {
        self.picture.as_ref().is_none_or(|picture| picture.size() != self.size)
    }

    /// Shows it in `area`. One that is not `playing` is drawn once, and then costs nothing. Each is
    /// a whole game's frame, so it waits its turn if another has been drawn in this one.
    pub fn show(
        &mut self,
        app: &mut App,
        area: Rect,
        playing: bool,
        tint: Color,
    ) -> Result<(), Fault> {
        if playing {
            if self.session.has_ended() {
                self.session.restart()?;
                self.session.skip(self.start);
            }
            self.session.advance(app.ui.seconds, &mut Vec::new());
        }
        // A narrow area shows the middle of a wide picture, not all of a tiny one.
        let whole = area.size().with_x(area.w.max(area.h * 16.0 / 9.0).min(area.w * 1.5));
        self.size = (whole / app.ui.paint.pixel).round().as_uvec2().max(UVec2::ONE);
        if (playing || self.is_stale()) && app.gfx.counts.draw_calls == 0 {
            let picture = Target::fit(&mut self.picture, self.size)?;
            app.gfx.draw_into(picture, |gfx| self.session.draw(gfx))?;
        }
        self.picture.iter().for_each(|picture| app.ui.picture(area, picture, tint));
        Ok(())
    }
}
