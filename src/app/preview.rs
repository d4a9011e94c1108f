//! A level that plays by itself in a small picture, on the menu and on a map of levels.

use super::{App, table};
use crate::kit::audio::Sounds;
use crate::kit::game::{Session, Start};
use crate::kit::gfx::{Color, Target};
use crate::kit::sim::Fault;
use crate::kit::ui::{Rect, widgets};
use glam::{UVec2, vec2};

pub struct Preview {
    session: Box<dyn Session>,
    /// The tick that it starts from, each time round.
    first_tick: u32,
    picture: Option<Target>,
    /// The size in pixels that it was last asked to show itself at.
    size: UVec2,
}

impl Preview {
    /// Shows a level's winning replay.
    pub fn solved(level: &str) -> Result<Self, Fault> {
        let (game, source) = table::find(level)?;
        let showcase = game.card().showcase.filter(|showcase| showcase.level == level);
        let first_tick = showcase.map_or(0, |showcase| showcase.from_tick);
        Ok(Self::new(game.open(&source, Start::Solution)?, first_tick))
    }

    /// Shows a session as it stands.
    pub fn of(session: Box<dyn Session>) -> Self {
        Self::new(session, 0)
    }

    fn new(mut session: Box<dyn Session>, first_tick: u32) -> Self {
        session.skip(first_tick);
        Self { session, first_tick, picture: None, size: UVec2::ONE }
    }

    pub fn skip(&mut self, ticks: u32) {
        self.session.skip(ticks);
    }

    /// Returns whether it has yet to be drawn at the size that it was last asked for.
    pub fn is_stale(&self) -> bool {
        self.picture.as_ref().is_none_or(|picture| picture.size() != self.size)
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
                self.session.skip(self.first_tick);
            }
            self.session.advance(app.ui.seconds, &mut Sounds::new());
        }

        // A narrow area shows the middle of a wide picture, and not all of a tiny one.
        let width = area.w.max(area.h * 16.0 / 9.0).min(area.w * 1.5);
        self.size = (vec2(width, area.h) / app.ui.paint.pixel).round().as_uvec2().max(UVec2::ONE);

        // A preview costs a whole game's frame, so only one is drawn in each of the app's frames.
        let has_turn = app.gfx.counts.draw_calls == 0;
        if has_turn && (playing || self.is_stale()) {
            let picture = Target::fit(&mut self.picture, self.size)?;
            app.gfx.draw_into(picture, |gfx| self.session.draw(gfx))?;
        }
        if let Some(picture) = &self.picture {
            widgets::picture(&mut app.ui, area, picture, tint);
        }
        Ok(())
    }
}
