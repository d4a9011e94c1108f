//! The first screen: a card for each game. The one in focus plays.

use super::screen::{App, Go, LIVELY, Screen};
use super::table::{GAMES, GameRef};
use super::{Target, preview::Preview};
use crate::kit::game::{Listing, Source};
use crate::kit::gfx::{Clear, Tint, WHITE};
use crate::kit::identity::Identity;
use crate::kit::input::BACK;
use crate::kit::platform::{CAN_QUIT, FULLSCREEN, LEAVE};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, PANEL, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, grow, icons};
use glam::{Vec2, vec2};

/// The height of a card's title and buttons.
const CARD_TEXT: f32 = 110.0;
const CARD_GAP: f32 = 20.0;

pub struct Menu {
    cards: Vec<GameCard>,
    identity: Identity,
}

struct GameCard {
    game: GameRef,
    levels: Vec<Listing>,
    preview: Option<Preview>,
}

impl Menu {
    pub fn new() -> Result<Self, Fault> {
        let card = |&game: &GameRef| {
            Ok(GameCard { game, levels: Source::list(game.name())?, preview: None })
        };
        let mut cards = GAMES.iter().map(card).collect::<Result<Vec<_>, Fault>>()?;
        cards.retain(|card| !card.levels.is_empty());
        Ok(Self { cards, identity: Identity::read()? })
    }

    /// The cards side by side, or one above another in an upright window, and the box round them.
    fn layout(&self, size: Vec2) -> (Vec<Rect>, Rect) {
        let count = self.cards.len().max(1) as f32;
        let margin = (size.min_element() * 0.075).clamp(MARGIN, 40.0);
        let header = (size.y * 0.2).clamp(64.0, 108.0);
        let room = size - vec2(2.0 * margin, header + margin);
        let along = if size.y > size.x { Vec2::Y } else { Vec2::X };
        let each = (room - along * CARD_GAP * (count - 1.0)) / (Vec2::ONE + along * (count - 1.0));
        let each = each.min(if along == Vec2::X {
            vec2((720.0 / count).max(340.0), 440.0)
        } else {
            vec2(620.0, 480.0)
        });
        let step = along * (each + CARD_GAP);
        let whole = each + step * (count - 1.0);
        let corner = vec2(margin, header) + (room - whole) / 2.0;
        let cards = (0..self.cards.len()).map(|i| corner + step * i as f32);
        // However few the cards, the title and the buttons over them need this much.
        let width = whole.x.max(room.x.min(720.0));
        (
            cards.map(|at| Rect::new(at.x, at.y, each.x, each.y)).collect(),
            Rect::new((size.x - width) / 2.0, corner.y, width, whole.y),
        )
    }
}

impl Screen for Menu {
    fn name(&self) -> String {
        "menu".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (areas, whole) = self.layout(app.ui.size);
        let mut go = None;
        // The one in focus holds still until the others have had a turn to be drawn.
        let settled = self
            .cards
            .iter()
            .all(|card| card.preview.as_ref().is_some_and(|preview| !preview.is_stale()));
        for (card, area) in self.cards.iter_mut().zip(areas) {
            go = go.or(card.frame(app, area, settled)?);
        }

        let middle = whole.y - (whole.y / 2.0).min(50.0);
        app.ui.accent = TEXT;
        let corner = |slot: f32| {
            Rect::new(
                whole.right() - BUTTON - slot * (BUTTON + GAP),
                middle - BUTTON / 2.0,
                BUTTON,
                BUTTON,
            )
        };
        if app.ui.button(corner(f32::from(CAN_QUIT)), icons::SLIDERS, "") {
            go = Some(Go::Push(Target::Settings(0)));
        }
        if FULLSCREEN.is_some()
            && app.ui.button(corner(f32::from(CAN_QUIT) + 1.0), icons::EXPAND, "")
        {
            let on = !app.settings.get().fullscreen;
            app.settings.update(move |settings| settings.fullscreen = on);
        }
        if CAN_QUIT && app.ui.button(corner(0.0), icons::CROSS, "") {
            go = Some(Go::Back);
        }
        let last = corner(f32::from(CAN_QUIT) + f32::from(FULLSCREEN.is_some()));
        let lab = Rect { x: last.x - GAP - 88.0, w: 88.0, ..last };
        if self.identity.lab && app.ui.button(lab, icons::FLASK, "Lab") {
            go = Some(Go::Push(Target::Lab(None)));
        }
        let own = Rect {
            x: lab.x - f32::from(self.identity.lab) * (lab.w + GAP) - 12.0,
            w: 100.0,
            ..lab
        };
        let edits = GAMES.iter().any(|game| game.card().editor.is_some());
        let first = [(edits, own), (self.identity.lab, lab)]
            .into_iter()
            .find(|it| it.0)
            .map_or(last, |it| it.1);
        title(&mut app.ui, &self.identity, vec2(whole.x, middle), first.x - whole.x - GAP);
        if edits && app.ui.button(own, icons::PEN, "Make") {
            go = Some(Go::Push(Target::Own));
        }
        if let Some(leave) = LEAVE.filter(|_| app.ui.input.pressed(&BACK)) {
            leave();
        }
        if let Some(trouble) = app.progress.trouble.as_ref().or(app.settings.trouble.as_ref()) {
            app.ui.warn(&format!("Not saving: {trouble}"));
        }
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go)
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.cards
            .iter_mut()
            .take(1)
            .try_for_each(|card| card.preview().map(|preview| preview.skip(ticks)))
    }

    fn reload(&mut self) -> Result<(), Fault> {
        Self::new().map(|menu| *self = menu)
    }

    fn patience(&self) -> Option<f32> {
        Some(LIVELY)
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        self.cards.iter_mut().for_each(|card| card.preview = None);
        Ok(())
    }
}

impl GameCard {
    fn preview(&mut self) -> Result<&mut Preview, Fault> {
        let showcase = self.levels.iter().find(|level| level.id == self.game.card().showcase.0);
        let open = || Preview::new(&showcase.unwrap_or(&self.levels[0]).id, true);
        let preview = self.preview.take().map_or_else(open, Ok)?;
        Ok(self.preview.insert(preview))
    }

    fn frame(&mut self, app: &mut App, area: Rect, settled: bool) -> Result<Option<Go>, Fault> {
        let card = self.game.card();
        let won = |level: &&Listing| app.progress.get().has_won(&level.id);
        let wins = self.levels.iter().filter(won).count();
        let next = self.levels[super::levels::next(app, &self.levels)].id.clone();

        // All of the card above the row of buttons is part of its Play button.
        let inner = grow(area, -10.0);
        let row = Rect { y: inner.bottom() - BUTTON, h: BUTTON, ..inner };
        let list = Rect { x: row.right() - BUTTON, w: BUTTON, ..row };
        let play = Rect { w: row.w - BUTTON - GAP, ..row };
        let ui = &mut app.ui;
        ui.accent = card.accent;
        let (body, listing) =
            (ui.choice_of(play, Rect { h: row.y - area.y, ..area }), ui.choice(list));
        let glow = (body.glow + listing.glow).min(1.0);

        ui.paint.rounded(area, RADIUS * 1.8, PANEL.lerp(card.accent, 0.05 * glow));
        ui.paint.rounded_outline(area, RADIUS * 1.8, 1.0 + glow, RAISED.lerp(card.accent, glow));
        // A small card spends its room on the picture.
        let roomy = inner.w > 220.0 && inner.h > 280.0;
        let blurb =
            if roomy { ui.wrap(card.blurb, Size::Small, inner.w - 12.0) } else { Vec::new() };
        let lines = f32::from(roomy) * if inner.w < 260.0 { 3.0 } else { 2.0 };
        let text = CARD_TEXT + Size::Small.line_height() * lines;
        let picture = Rect { h: (inner.h - text).max(1.0), ..inner };
        let heading = vec2(inner.x + 6.0, picture.bottom() + 30.0);
        let room = inner.w - if wins > 0 { 50.0 } else { 8.0 };
        let size =
            if ui.text_width(card.title, Size::Title) > room { Size::Body } else { Size::Title };
        let title = ui.shorten(card.title, size, room);
        ui.text(&title, heading, size, Align::Left, TEXT.lerp(card.accent, glow));
        if wins > 0 {
            let tally = format!("{wins}/{}", self.levels.len());
            ui.text(
                &tally,
                vec2(inner.right() - 6.0, heading.y + 4.0),
                Size::Small,
                Align::Right,
                MUTED,
            );
        }
        ui.lines(&blurb, heading + vec2(0.0, 32.0), Size::Small, Align::Left, MUTED);
        let verb =
            if !roomy || wins == 0 || wins == self.levels.len() { "Play" } else { "Continue" };
        ui.button_face(play, icons::PLAY, verb, &body);
        ui.button_face(list, icons::LEVELS, "", &listing);
        self.preview()?.show(
            app,
            picture,
            settled && (body.focused || listing.focused),
            WHITE.shade(0.72 + 0.28 * glow),
        )?;

        Ok(match (body.chosen, listing.chosen) {
            (true, _) => Some(Go::Push(Target::way_to(&next, app.mode(self.game), app)?)),
            (_, true) => Some(Go::Push(Target::Levels(self.game))),
            _ => None,
        })
    }
}

/// The name, beside a lamp that throws a beam in each game's colour. One game alone has no lamp.
fn title(ui: &mut Ui, app: &Identity, left: Vec2, width: f32) {
    let (lamp, indent) = (left + vec2(20.0, -15.0), if GAMES.len() > 1 { 54.0 } else { 0.0 });
    for (i, game) in GAMES.iter().enumerate().filter(|_| indent > 0.0) {
        let edge = |part: f32| vec2((i as f32 + part) / GAMES.len() as f32 * 40.0 - 20.0, 32.0);
        let (a, b) = (edge(0.1), edge(0.9));
        ui.paint
            .polygon(&[lamp + a * 0.26, lamp + b * 0.26, lamp + b, lamp + a], game.card().accent);
    }
    if indent > 0.0 {
        ui.paint.glow(lamp, 14.0, WHITE.fade(0.3));
        ui.paint.disc(lamp, 4.5, WHITE);
    }
    let (at, name) = (left + vec2(indent, 0.0), ui.shorten(&app.name, Size::Title, width - indent));
    ui.text(&name, at, Size::Title, Align::Left, TEXT);
    let after = at + vec2(ui.text_width(&name, Size::Title) + 16.0, 7.0);
    if after.x + ui.text_width(&app.tagline, Size::Small) < left.x + width {
        ui.text(&app.tagline, after, Size::Small, Align::Left, MUTED);
    }
}
