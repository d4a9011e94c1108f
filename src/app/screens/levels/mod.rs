//! The map of a game's levels: a tab for each chapter, over a page of the levels' pictures.
//! No level is locked, so none can bar the way to the next.

mod chapters;
mod tabs;
mod tile;

use super::own::address_of;
use super::standing::{next_level, tally, way_in};
use crate::app::screen::Liveliness;
use crate::app::{Address, App, Go, Screen, table::GameRef};
use crate::kit::game::{Listing, Mode, ModeKind, Source};
use crate::kit::gfx::Clear;
use crate::kit::input::{Action, Device, Key, Pad};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT};
use crate::kit::ui::{Align, Rect, Size, buttons, column, notice, page, text};
use chapters::{Chapter, MOST_COLUMNS, ROWS};
use glam::{Vec2, vec2};
use tile::Tile;

const NEXT_PAGE: Action = Action::new("next page", &[Key::PageDown], &[Pad::RightBumper]);
const PREVIOUS_PAGE: Action = Action::new("previous page", &[Key::PageUp], &[Pad::LeftBumper]);

const WIDEST: f32 = 1000.0;
const MODE_WIDTH: f32 = 84.0;
const PICTURE_SHAPE: f32 = 16.0 / 9.0;

pub struct LevelMap {
    game: GameRef,
    levels: Vec<Listing>,
    /// These take in the player's own levels too. They are laid out each time the screen is shown.
    chapters: Vec<Chapter>,
    page: usize,
    tiles: Vec<Tile>,
    /// The tile at this index is to have the focus.
    tile_to_focus: Option<usize>,
    /// A finger has chosen the tile at this index.
    tapped: Option<usize>,
    /// The mode for a score, while the player has chosen one. A difficulty is kept in the settings.
    daily_mode: Option<Mode>,
}

/// Where the parts of the screen go.
struct MapLayout {
    heading: Rect,
    tabs: Rect,
    first_tile: Rect,
}

impl MapLayout {
    fn new(size: Vec2, columns: usize) -> Self {
        let width = (size.x - 2.0 * MARGIN).min(WIDEST);
        let spacing = ((size.y - 340.0) / 9.0).clamp(4.0, 24.0);
        let heading = Rect::new((size.x - width) / 2.0, spacing + 2.0, width, BUTTON);
        let tabs = Rect { y: heading.bottom() + spacing - 4.0, ..heading };

        // A tile is as large as the width or the height allows.
        let top = tabs.bottom() + spacing;
        let counts = vec2(columns as f32, ROWS as f32);
        let largest = (vec2(width, size.y - top - spacing) + GAP) / counts - GAP;
        let trim = vec2(2.0 * tile::PADDING, 2.0 * tile::PADDING + tile::CAPTION_HEIGHT);
        let picture_height = ((largest.x - trim.x) / PICTURE_SHAPE).min(largest.y - trim.y);
        let first_tile = Rect::new(tabs.x, top, largest.x, picture_height + trim.y);
        Self { heading, tabs, first_tile }
    }

    fn tile(&self, slot: usize) -> Rect {
        let place = vec2((slot % MOST_COLUMNS) as f32, (slot / MOST_COLUMNS) as f32);
        self.first_tile.offset(place * (self.first_tile.size() + GAP))
    }
}

impl LevelMap {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let levels = Source::list(game.name())?;
        if levels.is_empty() {
            return Err(Fault::at(format!("levels/{}", game.name()), "there are no levels"));
        }
        Ok(Self {
            game,
            levels,
            chapters: Vec::new(),
            page: 0,
            tiles: Vec::new(),
            tile_to_focus: None,
            tapped: None,
            daily_mode: None,
        })
    }

    fn mode(&self, app: &App) -> Mode {
        self.daily_mode.unwrap_or_else(|| app.mode(self.game))
    }

    /// Lays out the chapters, and turns to the level that the player should go on with.
    fn arrive(&mut self, app: &mut App) {
        let mut levels = self.levels.clone();
        levels.extend(own_levels(app, self.game));
        self.chapters = chapters::lay_out(&levels, self.game.card().accent);

        let next = levels[next_level(app, &self.levels)].id.clone();
        let has_next =
            |chapter: &&Chapter| chapter.levels.iter().any(|(_, level)| level.id == next);
        let page = self.chapters.iter().find(has_next).map_or(0, |chapter| chapter.page);
        self.turn_to(page, app);
        self.tile_to_focus = self.tiles.iter().position(|tile| tile.level.id == next);
        // The tiles are drawn last, and no button before them may light up meanwhile.
        app.ui.focus.current = usize::MAX;
    }

    fn turn_to(&mut self, page: usize, app: &mut App) {
        self.page = page;
        self.tapped = None;
        self.tiles.clear();
        for chapter in self.chapters.iter().filter(|chapter| chapter.page == page) {
            for (index, (number, level)) in chapter.levels.iter().enumerate() {
                let slot = chapter.row * MOST_COLUMNS + index;
                self.tiles.push(Tile::new(level.clone(), *number, slot, chapter.color));
            }
        }
        self.read_standings(app);
    }

    fn read_standings(&mut self, app: &mut App) {
        let mode = self.mode(app);
        for tile in &mut self.tiles {
            tile.read_standing(app, self.game, mode);
        }
    }

    /// Shows the title, the tally and the modes. Returns whether the player has asked to leave.
    fn heading(&mut self, app: &mut App, row: Rect) -> bool {
        let card = self.game.card();
        let leaving = page::back(&mut app.ui, row.point());
        let title_at = vec2(row.x + BUTTON + MARGIN, row.center().y);
        app.ui.text(card.title, title_at, Size::Title, Align::Left, card.accent);

        // The level of the day is offered on the menu, and not here.
        let featured = self.game.extras().featured.map(|featured| featured.mode);
        let modes: Vec<Mode> =
            card.modes.iter().copied().filter(|&mode| Some(mode) != featured).collect();
        let modes_width = MODE_WIDTH * modes.len() as f32;
        self.modes(app, &modes, Rect { x: row.right() - modes_width, w: modes_width, ..row });

        // Where there is no room for the tally, the tabs and the menu still show as much.
        let tally = tally(app, self.game, &self.levels);
        let ui = &mut app.ui;
        let left = title_at.x + ui.font.width(card.title, Size::Title) + MARGIN;
        let room = row.right() - modes_width - GAP - left;
        if ui.font.width(&tally, Size::Small) <= room {
            text::label(
                ui,
                &tally,
                vec2(left, title_at.y + 6.0),
                Size::Small,
                Align::Left,
                MUTED,
                room,
            );
        }
        leaving
    }

    fn modes(&mut self, app: &mut App, modes: &[Mode], row: Rect) {
        for (index, &mode) in modes.iter().enumerate() {
            let is_current = mode == self.mode(app);
            if !buttons::option(
                &mut app.ui,
                column(row, index, modes.len()),
                mode.title,
                is_current,
            ) {
                continue;
            }
            match mode.kind {
                ModeKind::Daily { .. } => self.daily_mode = Some(mode),
                ModeKind::Campaign(difficulty) => {
                    self.daily_mode = None;
                    let game = self.game.name();
                    app.settings.update(move |settings| settings.set_difficulty(game, difficulty));
                }
            }
            self.read_standings(app);
        }
    }

    fn tabs(&mut self, app: &mut App, row: Rect) {
        let pages = self.chapters.last().map_or(1, |chapter| chapter.page + 1);
        let mut page = tabs::show(app, row, &self.chapters, self.page).unwrap_or(self.page);
        if app.ui.input.pressed(&NEXT_PAGE) {
            page = (page + 1) % pages;
        }
        if app.ui.input.pressed(&PREVIOUS_PAGE) {
            page = (page + pages - 1) % pages;
        }
        if page != self.page {
            self.turn_to(page, app);
        }
    }

    /// Shows the page's levels, and returns the way into any that the player has chosen.
    fn tiles(&mut self, app: &mut App, layout: &MapLayout) -> Result<Option<Address>, Fault> {
        if let Some(index) = self.tile_to_focus.take() {
            app.ui.focus.skip_ahead(index);
        }

        let mut chosen = None;
        for (index, tile) in self.tiles.iter_mut().enumerate() {
            let is_tapped = self.tapped == Some(index) && app.ui.input.device == Device::Touch;
            if tile.show(app, self.game, layout.tile(tile.slot), is_tapped)?.chosen {
                chosen = Some(index);
            }
        }

        let Some(index) = chosen else { return Ok(None) };
        // A finger cannot hover, so its first tap only chooses.
        if app.ui.input.device == Device::Touch && self.tapped != Some(index) {
            self.tapped = Some(index);
            return Ok(None);
        }
        let source = self.tiles[index].source(app)?;
        match source.id() {
            Some(id) => way_in(id, self.mode(app), app).map(Some),
            None => Ok(notice::or_report(&mut app.ui, address_of(source))),
        }
    }
}

/// Lists the levels that the player has made for a game, as a chapter of their own.
fn own_levels(app: &App, game: GameRef) -> Vec<Listing> {
    let mut levels = Vec::new();
    for (number, _) in app.own.all() {
        if let Ok(source) = app.own.find(*number)
            && source.header.game == game.name()
        {
            levels.push(Listing {
                id: source.address(),
                name: source.name(),
                chapter: Some("Yours".into()),
            });
        }
    }
    levels
}

impl Screen for LevelMap {
    fn name(&self) -> String {
        format!("menu/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        if self.chapters.is_empty() {
            self.arrive(app);
        }
        let longest_chapter = self.chapters.iter().map(|chapter| chapter.levels.len()).max();
        let layout =
            MapLayout::new(app.ui.size, longest_chapter.unwrap_or(0).clamp(3, MOST_COLUMNS));

        let leaving = self.heading(app, layout.heading);
        self.tabs(app, layout.tabs);
        app.ui.start_batch();
        let way = self.tiles(app, &layout)?;
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(way.map(Go::Push).or(Go::back_if(leaving)))
    }

    fn liveliness(&self) -> Liveliness {
        Liveliness::Lively
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        self.chapters.clear();
        self.tiles.clear();
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        *self = Self::new(self.game)?;
        Ok(())
    }
}
