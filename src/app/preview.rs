//! A level's winning replay, playing in a small picture.

use super::{screen::App, table};
use crate::kit::game::{Session, Start};
use crate::kit::gfx::{Color, Target};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;

pub struct Preview {
    session: Box<dyn Session>,
    /// The tick that it starts from, each time round.
    start: u32,
    picture: Option<Target>,
}

impl Preview {
    pub fn new(level: &str) -> Result<Self, Fault> {
        let (game, source) = table::find(level)?;
        let (showcase, tick) = game.card().showcase;
        let (mut session, start) =
            (game.open(&source, Start::Solution)?, if showcase == level { tick } else { 0 });
        session.skip(start);
        Ok(Self { session, start, picture: None })
    }

    pub fn skip(&mut self, ticks: u32) {
        self.session.skip(ticks);
    }

    /// Shows it in `area`. One that is not `playing` is drawn once, and then costs nothing.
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
        let size = (whole / app.ui.paint.pixel).round().as_uvec2();
        let stale = self.picture.as_ref().is_none_or(|picture| picture.size() != size);
        let picture = Target::fit(&mut self.picture, size)?;
        if playing || stale {
            let window = app.gfx.output.replace(picture.surface());
            let drawn = self.session.draw(&mut app.gfx);
            app.gfx.output = window;
            drawn?;
        }
        app.ui.picture(area, picture, tint);
        Ok(())
    }
}
