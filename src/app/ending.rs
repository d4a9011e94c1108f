//! What follows a game's last level: a scene that plays by itself, and a few last words.

use super::screen::{App, Go, LIVELY, Screen};
use super::table::{self, GameRef};
use crate::kit::game::{Listing, Session, Source, Start};
use crate::kit::gfx::Target;
use crate::kit::input::BACK;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, icons};
use glam::vec2;

pub struct Ending {
    game: GameRef,
    levels: Vec<Listing>,
    session: Box<dyn Session>,
    scene: Option<Target>,
}

impl Ending {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let (_, replay) = table::embedded(&format!("assets/{}/ending.json", game.name()))?;
        let session = game.open(&replay, Start::Solution)?;
        Ok(Self { game, levels: Source::list(game.name())?, session, scene: None })
    }
}

impl Screen for Ending {
    fn name(&self) -> String {
        format!("ending/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (card, tally) = (self.game.card(), super::levels::tally(app, self.game, &self.levels));
        let ([heading, words], ui) = (card.epilogue.unwrap_or_default(), &mut app.ui);
        ui.accent = card.accent;
        let lines = ui.wrap(words, Size::Small, 340.0);
        let height = 92.0 + Size::Small.line_height() * lines.len() as f32 + BUTTON;
        let panel = Rect::new(MARGIN, MARGIN, 380.0, height);
        ui.panel(panel);
        ui.text(heading, panel.point() + vec2(20.0, 36.0), Size::Title, Align::Left, card.accent);
        ui.lines(&lines, panel.point() + vec2(20.0, 74.0), Size::Small, Align::Left, TEXT);
        let button = Rect::new(panel.x + 20.0, panel.bottom() - 16.0 - BUTTON, 112.0, BUTTON);
        ui.text(
            &tally,
            vec2(panel.right() - 20.0, button.center().y),
            Size::Small,
            Align::Right,
            MUTED,
        );
        let leaving = ui.button(button, icons::BACK, "Leave") || ui.input.pressed(&BACK);

        self.session.advance(ui.seconds, &mut ui.sounds);
        app.draw_scene(&mut self.scene, |gfx| self.session.draw(gfx))?;
        Ok(leaving.then_some(Go::Back))
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.session.skip(ticks);
        Ok(())
    }

    fn patience(&self) -> Option<f32> {
        Some(LIVELY)
    }
}
