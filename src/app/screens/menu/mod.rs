//! The first screen: a card for each game, under the app's name and a few buttons.

mod featured;
mod game_card;
mod header;

use super::question::{Answer, Question, Wording};
use crate::app::screen::Liveliness;
use crate::app::{App, Go, Screen, table::GAMES};
use crate::kit::game::Source;
use crate::kit::gfx::Clear;
use crate::kit::identity::Identity;
use crate::kit::input::BACK;
use crate::kit::platform;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, NIGHT};
use crate::kit::ui::{Rect, icons};
use featured::FeaturedStrip;
use game_card::GameCard;
use glam::{Vec2, vec2};

const CARD_GAP: f32 = 14.0;
const STRIP_GAP: f32 = 10.0;
/// However few the cards, the header needs this much room.
const HEADER_WIDTH: f32 = 720.0;

const QUIT_UNSAVED: Wording = Wording {
    heading: "Quit without saving?",
    paragraphs: &[
        "The game cannot save, so your latest progress will be lost.",
        "To keep it, stay, and export it in Settings > Progress.",
    ],
    keep: "Stay",
    erase: "Quit anyway",
    erase_icon: icons::CROSS,
};

pub struct Menu {
    cards: Vec<GameCard>,
    featured: Option<FeaturedStrip>,
    identity: Identity,
    /// While the player is asked whether to quit, this takes the place of the cards.
    question: Option<Question>,
}

impl Menu {
    pub fn new() -> Result<Self, Fault> {
        let mut cards = Vec::new();
        for &game in GAMES {
            let levels = Source::list(game.name())?;
            if !levels.is_empty() {
                cards.push(GameCard::new(game, levels));
            }
        }
        let featured = FeaturedStrip::find()?;
        Ok(Self { cards, featured, identity: Identity::read()?, question: None })
    }

    /// Shows the cards and the header, and returns where any of their buttons leads.
    fn show_choices(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let foot = if self.featured.is_some() { STRIP_GAP + BUTTON } else { 0.0 };
        let (places, header_room) = lay_out(self.cards.len(), app.ui.size, foot);
        let all_cards = places.iter().copied().reduce(Rect::combine_with).unwrap_or_default();
        // The card in focus holds still until the others have had a turn to be drawn.
        let may_play = self.cards.iter().all(GameCard::is_drawn);
        let mut go = None;
        for (card, area) in self.cards.iter_mut().zip(places) {
            go = go.or(card.frame(app, area, may_play)?);
        }
        if let Some(featured) = &self.featured {
            let strip = Rect { y: all_cards.bottom() + STRIP_GAP, h: BUTTON, ..all_cards };
            go = go.or(featured.frame(app, strip)?);
        }
        go = header::frame(app, &self.identity, header_room).or(go);
        if matches!(go, Some(Go::Back)) {
            go = self.quit(app);
        }

        // On a phone, Back leaves the app.
        if let Some(leave_app) = platform::LEAVE
            && app.ui.input.pressed(&BACK)
        {
            leave_app();
        }
        Ok(go)
    }

    /// Quits at once if all is saved, and otherwise asks first.
    fn quit(&mut self, app: &mut App) -> Option<Go> {
        // This tries once more to save.
        app.refresh();
        if app.trouble().is_none() {
            return Some(Go::Back);
        }
        self.question = Some(Question::open(&mut app.ui, &QUIT_UNSAVED));
        None
    }

    /// Shows the question about quitting, and does as the player answers.
    fn ask(&mut self, app: &mut App) -> Option<Go> {
        let answer = self.question.as_mut()?.show(&mut app.ui)?;
        if answer == Answer::Keep {
            self.question = None;
            app.ui.focus.place(0);
        }
        Go::back_if(answer == Answer::Erase)
    }
}

/// Lays `count` cards out side by side, or one above another in an upright window. Returns their
/// places, and the room above them for the header. `foot` is the height that is kept free under them.
fn lay_out(count: usize, window: Vec2, foot: f32) -> (Vec<Rect>, Rect) {
    let margin = ((window.min_element() - 260.0) / 9.0).clamp(12.0, 40.0);
    let header_height = (window.y * 0.17).clamp(60.0, 108.0);
    let room = window - vec2(2.0 * margin, header_height + margin + foot);

    let cards = count.max(1) as f32;
    let gaps = CARD_GAP * (cards - 1.0);
    let is_upright = window.y > window.x;
    let size = if is_upright {
        vec2(room.x, (room.y - gaps) / cards).min(vec2(620.0, 480.0))
    } else {
        let widest = (HEADER_WIDTH / cards).max(340.0);
        vec2((room.x - gaps) / cards, room.y).min(vec2(widest, 440.0))
    };
    let direction = if is_upright { Vec2::Y } else { Vec2::X };
    let step = direction * (size + CARD_GAP);
    let all_cards = size + step * (cards - 1.0);
    let first_corner = vec2(margin, header_height) + (room - all_cards) / 2.0;

    let mut places = Vec::new();
    for index in 0..count {
        let corner = first_corner + step * index as f32;
        places.push(Rect::new(corner.x, corner.y, size.x, size.y));
    }
    let header_width = all_cards.x.max(room.x.min(HEADER_WIDTH));
    (places, Rect::new((window.x - header_width) / 2.0, 0.0, header_width, first_corner.y))
}

impl Screen for Menu {
    fn name(&self) -> String {
        "menu".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let go = if self.question.is_some() { self.ask(app) } else { self.show_choices(app)? };
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go)
    }

    fn liveliness(&self) -> Liveliness {
        Liveliness::Lively
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        if let Some(card) = self.cards.first_mut() {
            card.preview()?.skip(ticks);
        }
        Ok(())
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        for card in &mut self.cards {
            card.leave();
        }
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        *self = Self::new()?;
        Ok(())
    }
}
