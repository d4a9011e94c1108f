//! What a challenge's link opens: the level, the result to beat, and the offer to play or to watch.

use super::scorecard::{self, Scorecard};
use crate::app::screen::Liveliness;
use crate::app::{Address, App, Go, Screen, preview::Preview, rival::Rival, table::GameRef};
use crate::kit::game::{Mode, Source, Start};
use crate::kit::gfx::{Clear, WHITE};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, GAP, GOLD, MARGIN, MUTED, NIGHT};
use crate::kit::ui::{Align, ROW, Rect, Size, Ui, buttons, column, icons, page, text};
use glam::vec2;

const SIDE_WIDTH: f32 = 280.0;
const PICTURE_SHAPE: f32 = 16.0 / 9.0;

pub struct ChallengeScreen {
    game: GameRef,
    source: Source,
    rival: Rival,
    preview: Option<Preview>,
    has_focused: bool,
}

impl ChallengeScreen {
    pub fn new(game: GameRef, source: Source) -> Result<Self, Fault> {
        let rival = Rival::new(game, &source)?;
        Ok(Self { game, source, rival, preview: None, has_focused: false })
    }

    /// Returns what the player should know before trusting the result.
    fn caveat(&self) -> Option<&'static str> {
        let terms = &self.rival.terms;
        if terms.has_other_rules {
            Some(
                "The level or its rules have changed since this link was made. This is how their run goes today.",
            )
        } else if self.rival.achievement.is_some_and(|result| !result.is_worth_sharing()) {
            Some("Their run does not win, so any win beats it.")
        } else if terms.level_id.is_none() {
            Some("This level is their own. It comes with its rules, and you both play by them.")
        } else {
            None
        }
    }

    /// Shows the level's name, the result and the buttons, in a column.
    fn side(&self, ui: &mut Ui, side: Rect) -> Option<Go> {
        let terms = &self.rival.terms;
        let mut title = terms.level_name.clone();
        if terms.mode != Mode::NORMAL {
            title += &format!("  ·  {}", terms.mode.title);
        }
        let line = |down: f32| side.point() + vec2(0.0, down);
        ui.text(self.game.card().title, line(8.0), Size::Small, Align::Left, MUTED);
        text::label(ui, &title, line(30.0), Size::Body, Align::Left, ui.accent, side.w);

        let whose = "The run to beat";
        let card = match self.rival.achievement {
            Some(achievement) => Scorecard::of(whose, achievement),
            None => Scorecard::waiting(whose, self.rival.progress()),
        };
        let card_area = Rect { y: side.y + 52.0, h: scorecard::HEIGHT, ..side };
        card.paint(ui, card_area, self.game);

        let row = Rect { y: card_area.bottom() + MARGIN, h: BUTTON, ..side };
        if let Some(caveat) = self.caveat() {
            let lines = ui.font.wrap(caveat, Size::Small, side.w);
            text::lines(ui, &lines, vec2(row.x, row.y + ROW + GAP), Size::Small, Align::Left, GOLD);
        }
        let races = buttons::button(ui, column(row, 0, 2), icons::PLAY, "Beat it");
        let watches = buttons::button(ui, column(row, 1, 2), icons::FORWARD, "Watch");

        let source = self.source.clone();
        if races {
            Some(Go::Push(Address::Race { game: self.game, source, panel: None }))
        } else if watches {
            Some(Go::Push(Address::play(self.game, source, Mode::NORMAL)))
        } else {
            None
        }
    }
}

impl Screen for ChallengeScreen {
    fn name(&self) -> String {
        self.source.address()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        if self.rival.achievement.is_none() {
            self.rival.check();
            if let Some(achievement) = self.rival.achievement {
                trace(format_args!("to beat: {}", Scorecard::of("", achievement).words));
            }
        }
        if !self.has_focused {
            self.has_focused = true;
            // The first button is the one that leaves.
            app.ui.focus.place(1);
        }

        let (room, leaving) = page::heading(&mut app.ui, "A friend's challenge");
        let width = room.w - SIDE_WIDTH - 1.5 * MARGIN;
        let picture = Rect::new(room.x, room.y + GAP, width, width / PICTURE_SHAPE);
        let side = Rect { x: room.right() - SIDE_WIDTH, w: SIDE_WIDTH, ..picture };
        let go = self.side(&mut app.ui, side);

        let preview = match &mut self.preview {
            Some(preview) => preview,
            empty => empty.insert(Preview::of(self.game.open(&self.source, Start::Race)?)),
        };
        preview.show(app, picture, false, WHITE)?;
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go.or(Go::back_if(leaving)))
    }

    fn liveliness(&self) -> Liveliness {
        if self.rival.achievement.is_none() { Liveliness::Working } else { Liveliness::Still }
    }

    fn skip(&mut self, _: u32) -> Result<(), Fault> {
        self.rival.finish_checking();
        Ok(())
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        self.preview = None;
        Ok(())
    }
}
