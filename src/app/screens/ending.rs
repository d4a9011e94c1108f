//! What follows a game's last level: a scene that plays by itself, and a few last words.

use super::standing::tally;
use crate::app::screen::Liveliness;
use crate::app::table::{self, GameRef};
use crate::app::{App, Go, Screen};
use crate::kit::game::{Epilogue, Listing, Session, Source, Start};
use crate::kit::gfx::Target;
use crate::kit::input::BACK;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, icons, text, widgets};
use glam::vec2;

const PANEL_WIDTH: f32 = 380.0;
const PADDING: f32 = 20.0;

pub struct EndingScreen {
    game: GameRef,
    epilogue: Epilogue,
    levels: Vec<Listing>,
    session: Box<dyn Session>,
    scene: Option<Target>,
}

impl EndingScreen {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let epilogue = game.extras().epilogue.ok_or(Fault::at(game.name(), "it has no ending"))?;
        let (_, replay) = table::built_in(&format!("assets/{}/ending.json", game.name()))?;
        let session = game.open(&replay, Start::Solution)?;
        Ok(Self { game, epilogue, levels: Source::list(game.name())?, session, scene: None })
    }

    /// Shows the words, and returns whether the player has asked to leave.
    fn panel(&self, ui: &mut Ui, tally: &str) -> bool {
        let lines = ui.font.wrap(self.epilogue.words, Size::Small, PANEL_WIDTH - 2.0 * PADDING);
        let height = 92.0 + Size::Small.line_height() * lines.len() as f32 + BUTTON;
        let panel = Rect::new(MARGIN, MARGIN, PANEL_WIDTH, height);
        widgets::panel(ui, panel);

        let at = |down: f32| panel.point() + vec2(PADDING, down);
        ui.text(self.epilogue.heading, at(36.0), Size::Title, Align::Left, ui.accent);
        text::lines(ui, &lines, at(74.0), Size::Small, Align::Left, TEXT);

        let leave = Rect::new(panel.x + PADDING, panel.bottom() - 16.0 - BUTTON, 112.0, BUTTON);
        let tally_end = vec2(panel.right() - PADDING, leave.center().y);
        ui.text(tally, tally_end, Size::Small, Align::Right, MUTED);
        buttons::button(ui, leave, icons::BACK, "Leave") || ui.input.pressed(&BACK)
    }
}

impl Screen for EndingScreen {
    fn name(&self) -> String {
        format!("ending/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        let tally = tally(app, self.game, &self.levels);
        let leaving = self.panel(&mut app.ui, &tally);

        self.session.advance(app.ui.seconds, &mut app.ui.sounds);
        app.draw_scene(self.game, &mut self.scene, |gfx| self.session.draw(gfx))?;
        Ok(Go::back_if(leaving))
    }

    fn liveliness(&self) -> Liveliness {
        Liveliness::Lively
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.session.skip(ticks);
        Ok(())
    }
}
