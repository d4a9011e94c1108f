//! One level on the map: a picture of it, with its name, its stars and its best result.

use crate::app::screens::standing::{best_win, status};
use crate::app::table::{self, GameRef};
use crate::app::{App, preview::Preview};
use crate::kit::game::{Chosen, Listing, Mode, Source, Start};
use crate::kit::gfx::{Color, Target, Tint, WHITE};
use crate::kit::sim::Fault;
use crate::kit::ui::buttons::{self, Response};
use crate::kit::ui::theme::{MUTED, NIGHT, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, grow, icons, text, widgets};
use glam::{UVec2, Vec2, vec2};

pub const PADDING: f32 = 4.0;
/// The two lines under the picture take this much room.
pub const CAPTION_HEIGHT: f32 = 38.0;
/// A tile this wide has room for larger letters.
const ROOMY_WIDTH: f32 = 190.0;
/// A picture narrower than this many pixels is drawn twice as large and shrunk, to keep its detail.
const SMALL_PICTURE: u32 = 400;
/// A won level plays its replay once it has had the focus for this many seconds.
const PATIENCE: f32 = 0.6;
/// A level is drawn this many ticks after its start, by when its figures have taken their places.
const TICKS_TO_SETTLE: u32 = 30;

pub struct Tile {
    pub level: Listing,
    /// This counts the tile's places along the rows of its page.
    pub slot: usize,
    number: usize,
    color: Color,
    status: String,
    /// A level that has been won has this many stars.
    stars: Option<u8>,
    picture: Picture,
    replay: Option<Preview>,
    seconds_in_focus: f32,
}

enum Picture {
    NotDrawn,
    Drawn(Target),
    /// One of the player's own levels may not be playable yet.
    Broken,
}

impl Tile {
    pub fn new(level: Listing, number: usize, slot: usize, color: Color) -> Self {
        Self {
            level,
            slot,
            number,
            color,
            status: String::new(),
            stars: None,
            picture: Picture::NotDrawn,
            replay: None,
            seconds_in_focus: 0.0,
        }
    }

    /// Looks up how far the player has got with the level.
    pub fn read_standing(&mut self, app: &mut App, game: GameRef, mode: Mode) {
        self.status = status(app, game, mode, &self.level.id);
        self.stars = best_win(app, game, mode, &self.level.id).map(|(win, _)| win.stars);
    }

    /// Returns the level's file. One of the player's own goes by its number.
    pub fn source(&self, app: &App) -> Result<Source, Fault> {
        match self.level.id.strip_prefix("own/").and_then(|number| number.parse().ok()) {
            Some(number) => app.own.find(number),
            None => Ok(table::built_in(&self.level.id)?.1),
        }
    }

    /// Shows the tile as a button. `is_tapped` says that one more tap would play it.
    pub fn show(
        &mut self,
        app: &mut App,
        game: GameRef,
        area: Rect,
        is_tapped: bool,
    ) -> Result<Response, Fault> {
        app.ui.accent = self.color;
        let response = buttons::choice(&mut app.ui, area, &self.level.name);
        let rim = if self.stars.is_some() { RAISED.lerp(self.color, 0.45) } else { RAISED };
        buttons::card(&mut app.ui, grow(area, 2.0 * response.glow), rim, &response);

        let inner = grow(area, -PADDING);
        let picture = Rect { h: inner.h - CAPTION_HEIGHT, ..inner };
        self.seconds_in_focus =
            if response.focused { self.seconds_in_focus + app.ui.seconds } else { 0.0 };
        self.show_picture(app, game, picture, WHITE.shade(0.8 + 0.2 * response.glow));
        self.show_replay(app, picture)?;

        let ui = &mut app.ui;
        self.paint_badges(ui, game, picture);
        self.write_caption(ui, picture, is_tapped);
        ui.start_batch();
        Ok(response)
    }

    fn show_picture(&mut self, app: &mut App, game: GameRef, area: Rect, tint: Color) {
        let mut size = (area.size() / app.ui.paint.pixel).round().as_uvec2().max(UVec2::ONE);
        if size.x < SMALL_PICTURE {
            size *= 2;
        }
        let is_stale = match &self.picture {
            Picture::NotDrawn => true,
            Picture::Drawn(picture) => picture.size() != size,
            Picture::Broken => false,
        };
        // Each costs a whole game's frame, so they take turns, unless time is held for a screenshot.
        let has_turn = app.gfx.counts.draw_calls == 0 || app.ui.seconds == 0.0;
        if is_stale && has_turn {
            self.picture = self.draw(app, game, size).map_or(Picture::Broken, Picture::Drawn);
        }

        let ui = &mut app.ui;
        match &self.picture {
            Picture::Drawn(picture) => widgets::fitted_picture(ui, area, picture, tint),
            Picture::NotDrawn => ui.paint.rounded(area, RADIUS, NIGHT),
            Picture::Broken => widgets::icon(ui, icons::PEN, area.center(), MUTED),
        }
    }

    /// Has the game's own view draw the level, with nobody playing.
    fn draw(&self, app: &mut App, game: GameRef, size: UVec2) -> Result<Target, Fault> {
        let nobody = Start::Player(Mode::NORMAL, Chosen::new());
        let mut session = game.open(&self.source(app)?, nobody)?;
        session.skip(TICKS_TO_SETTLE);

        let picture = Target::new(size)?;
        app.gfx.draw_into(&picture, |gfx| session.draw(gfx))?;
        picture.set_smooth(true);
        Ok(picture)
    }

    /// Only a level that has been won plays its replay, which would give the others away.
    fn show_replay(&mut self, app: &mut App, area: Rect) -> Result<(), Fault> {
        if self.stars.is_none() || self.seconds_in_focus < PATIENCE {
            self.replay = None;
            return Ok(());
        }
        let replay = match &mut self.replay {
            Some(replay) => replay,
            empty => empty.insert(Preview::solved(&self.level.id)?),
        };
        replay.show(app, area, true, WHITE)
    }

    /// Paints the level's number, which is filled in once it is won, and its stars.
    fn paint_badges(&self, ui: &mut Ui, game: GameRef, picture: Rect) {
        let centre = picture.point() + Vec2::splat(15.0);
        let (fill, ink) =
            if self.stars.is_some() { (self.color, NIGHT) } else { (NIGHT, self.color) };
        ui.paint.disc(centre, 12.0, fill);
        ui.text(&self.number.to_string(), centre, Size::Small, Align::Centre, ink);

        if let Some(stars) = self.stars {
            let most = game.card().stars.most;
            let row = vec2(picture.right() - 6.0 - 8.5 * f32::from(most), centre.y);
            widgets::stars(ui, game.extras().star_icon, row, stars, most, 0.9);
        }
    }

    fn write_caption(&self, ui: &mut Ui, picture: Rect, is_tapped: bool) {
        let line = |down: f32| vec2(picture.x + 4.0, picture.bottom() + down);
        let width = picture.w - 6.0;
        let size = if picture.w >= ROOMY_WIDTH { Size::Body } else { Size::Small };
        text::label(ui, &self.level.name, line(12.0), size, Align::Left, TEXT, width);

        let (words, ink) = if is_tapped {
            ("Tap again to play", self.color)
        } else {
            (self.status.as_str(), MUTED)
        };
        text::label(ui, words, line(29.0), Size::Small, Align::Left, ink, width);
    }
}
