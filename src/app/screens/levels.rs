//! The map of a game's levels: a road for each chapter, with the level in focus shown beside it.
//! No level is locked, so none can bar the way to the next.

use super::standing::{best_win, next_level, status, tally, way_in};
use crate::app::screen::Liveliness;
use crate::app::{App, Go, Screen, preview::Preview, table::GameRef};
use crate::kit::game::{Listing, Mode, ModeKind, Source};
use crate::kit::gfx::{Clear, Tint, WHITE};
use crate::kit::sim::Fault;
use crate::kit::ui::buttons::{self, Response};
use crate::kit::ui::theme::{BUTTON, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, column, icons, page, text, widgets};
use glam::{Vec2, vec2};
use std::ops::Range;

const LEVELS_ON_A_ROAD: usize = 6;
const ROWS_ON_A_PAGE: usize = 5;
/// The room for a chapter's name, before its road.
const LABEL_WIDTH: f32 = 106.0;

/// The indices of the levels on one road.
type Road = Range<usize>;

pub struct LevelMap {
    game: GameRef,
    levels: Vec<Listing>,
    roads: Vec<Road>,
    /// The level in focus. It is chosen anew each time that the player comes to the screen.
    shown: Option<usize>,
    preview: Option<Preview>,
    /// The mode for a score, while the player has chosen one. A difficulty is kept in the settings.
    daily_mode: Option<Mode>,
    ticks_to_skip: u32,
}

/// Where the parts of the screen go.
struct MapLayout {
    /// The room under the heading. Its height is not used.
    room: Rect,
    row_height: f32,
    /// The distance from one level to the next along a road.
    step: f32,
}

impl MapLayout {
    fn new(size: Vec2) -> Self {
        let width = (size.x - 48.0).min(900.0);
        let top = (size.y * 0.2).clamp(76.0, 108.0);
        Self {
            room: Rect::new((size.x - width) / 2.0, top, width, size.y - top),
            row_height: ((size.y - top - 12.0) / ROWS_ON_A_PAGE as f32).min(78.0),
            step: (width / 15.0).max(50.0),
        }
    }

    fn road_start(&self, row: usize) -> Vec2 {
        vec2(self.room.x, self.room.y + BUTTON / 2.0 + self.row_height * row as f32)
    }

    /// Returns the row of modes, which is under so many roads.
    fn modes(&self, roads: usize) -> Rect {
        let row = (roads as f32 + 0.2).min(ROWS_ON_A_PAGE as f32 - 1.0);
        let width = LABEL_WIDTH + self.step * LEVELS_ON_A_ROAD as f32 - 12.0;
        Rect::new(self.room.x, self.room.y + self.row_height * row, width, BUTTON)
    }

    fn preview(&self) -> Rect {
        let width = self.room.w - LABEL_WIDTH - self.step * LEVELS_ON_A_ROAD as f32 - 12.0;
        Rect::new(self.room.right() - width, self.room.y, width, width * 9.0 / 16.0)
    }
}

/// Gives each chapter a road, or several if it is long.
fn lay_roads(levels: &[Listing]) -> Vec<Road> {
    let mut roads = Vec::new();
    let mut first = 0;
    for chapter in levels.chunk_by(|a, b| a.chapter == b.chapter) {
        for road in chapter.chunks(LEVELS_ON_A_ROAD) {
            roads.push(first..first + road.len());
            first += road.len();
        }
    }
    roads
}

impl LevelMap {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let levels = Source::list(game.name())?;
        if levels.is_empty() {
            return Err(Fault::at(format!("levels/{}", game.name()), "there are no levels"));
        }
        Ok(Self {
            game,
            roads: lay_roads(&levels),
            levels,
            shown: None,
            preview: None,
            daily_mode: None,
            ticks_to_skip: 0,
        })
    }

    fn mode(&self, app: &App) -> Mode {
        self.daily_mode.unwrap_or_else(|| app.mode(self.game))
    }

    /// The row of modes, in a game that has any, takes the place of a road.
    fn roads_on_a_page(&self) -> usize {
        if self.game.card().modes.is_empty() { ROWS_ON_A_PAGE } else { ROWS_ON_A_PAGE - 1 }
    }

    /// Returns the roads on the page that has this level.
    fn page_of(&self, level: usize) -> &[Road] {
        let mut pages = self.roads.chunks(self.roads_on_a_page());
        pages.find(|page| page.iter().any(|road| road.contains(&level))).unwrap_or(&self.roads)
    }

    /// Makes this the level that is shown beside the roads.
    fn show(&mut self, level: usize) {
        if self.shown != Some(level) {
            self.shown = Some(level);
            self.preview = None;
        }
    }

    /// Turns to a level's page, and puts the focus on the level.
    fn turn_to(&mut self, ui: &mut Ui, level: usize) {
        let first_on_page = self.page_of(level)[0].start;
        ui.focus.place(level - first_on_page);
        self.show(level);
    }

    /// Shows a road with its levels, and returns any level that the player has chosen.
    fn road(&mut self, app: &mut App, road: Road, start: Vec2, step: f32) -> Option<usize> {
        let mode = self.mode(app);
        let is_won = |level: &Listing| best_win(app, self.game, mode, &level.id).is_some();
        let won: Vec<bool> = self.levels[road.clone()].iter().map(is_won).collect();

        let chapter = self.levels[road.start].chapter.as_deref().unwrap_or("Levels");
        let color = if won.contains(&false) { MUTED } else { app.ui.accent };
        text::label(&mut app.ui, chapter, start, Size::Body, Align::Left, color, LABEL_WIDTH - 4.0);

        // A road winds a little, and each in its own way.
        let point_at = |along: f32| {
            let wind = 4.0 * (along * 2.1 + road.start as f32).sin();
            start + vec2(LABEL_WIDTH + BUTTON / 2.0 + along * step, wind)
        };
        let mut chosen = None;
        for (stop, level) in road.clone().enumerate() {
            let ui = &mut app.ui;
            if level + 1 < road.end {
                let way_on = [0.0, 0.25, 0.5, 0.75].map(|part| point_at(stop as f32 + part));
                ui.paint.line(&way_on, 3.0, if won[stop] { ui.accent } else { RAISED });
            }

            let centre = point_at(stop as f32);
            let corner = centre.with_y(start.y) - BUTTON / 2.0;
            let area = Rect::new(corner.x, corner.y, BUTTON, BUTTON);
            let response = buttons::choice(ui, area, &self.levels[level].name);
            paint_stop(ui, centre, level + 1, won[stop], &response);
            self.badge(app, level, centre + vec2(0.0, 20.0));

            if response.chosen {
                chosen = Some(level);
            }
            if response.focused {
                self.show(level);
            }
        }
        chosen
    }

    /// Paints a level's best score, or its stars.
    fn badge(&self, app: &mut App, level: usize, centre: Vec2) {
        let id = &self.levels[level].id;
        let score = app.progress.get().score(id);
        let win = best_win(app, self.game, self.mode(app), id);
        let ui = &mut app.ui;
        if self.daily_mode.is_some()
            && let Some(score) = score
        {
            ui.plate(Rect::new(centre.x - 14.0, centre.y - 8.0, 28.0, 16.0));
            ui.text(&score.best.to_string(), centre, Size::Small, Align::Centre, ui.accent);
        } else if let Some((win, _)) = win {
            let icon = self.game.extras().star_icon;
            widgets::stars(ui, icon, centre, win.stars, self.game.card().stars.most, 0.7);
        }
    }

    fn modes(&mut self, app: &mut App, row: Rect) {
        let modes = self.game.card().modes;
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
        }
    }

    /// Shows the title, the tally, and a button that turns to the level `after_page` if there are
    /// several pages. Returns whether the player has asked to leave.
    fn heading(&mut self, app: &mut App, room: Rect, after_page: usize) -> bool {
        let tally = tally(app, self.game, &self.levels);
        let ui = &mut app.ui;
        let back = Rect::new(room.x, room.y / 2.0 - BUTTON / 2.0, BUTTON, BUTTON);
        let leaving = page::back(ui, back.point());
        let title_at = vec2(back.right() + 16.0, room.y / 2.0);
        ui.text(self.game.card().title, title_at, Size::Title, Align::Left, ui.accent);

        let has_pages = self.roads.len() > self.roads_on_a_page();
        let tally_end = if has_pages { room.right() - (BUTTON + 16.0) } else { room.right() };
        ui.text(&tally, title_at.with_x(tally_end), Size::Small, Align::Right, MUTED);
        let next_page = Rect { x: tally_end + 16.0, ..back };
        if has_pages && buttons::icon_button(ui, next_page, icons::FORWARD, "Next page") {
            self.turn_to(ui, after_page % self.levels.len());
        }
        leaving
    }

    /// Shows a level in `picture`, with its name and its status under that.
    fn describe(&mut self, app: &mut App, level: usize, picture: Rect) -> Result<(), Fault> {
        let Listing { id, name, .. } = &self.levels[level];
        let status = status(app, self.game, self.mode(app), id);
        let preview = match &mut self.preview {
            Some(preview) => preview,
            // Only a level that has been won plays its replay, which would give the others away.
            empty if app.progress.get().has_won(id) => empty.insert(Preview::solved(id)?),
            empty => empty.insert(Preview::unsolved(id)?),
        };
        preview.skip(self.ticks_to_skip);
        self.ticks_to_skip = 0;
        preview.show(app, picture, true, WHITE)?;

        let below = |depth: f32| vec2(picture.x, picture.bottom() + depth);
        text::label(&mut app.ui, name, below(22.0), Size::Body, Align::Left, TEXT, picture.w);
        text::label(&mut app.ui, &status, below(44.0), Size::Small, Align::Left, MUTED, picture.w);
        Ok(())
    }
}

/// Paints a level as a disc with its number on it.
fn paint_stop(ui: &mut Ui, centre: Vec2, number: usize, is_won: bool, response: &Response) {
    let mut radius = 18.0 + 2.0 * response.glow;
    if response.held {
        radius -= 1.5;
    }
    ui.paint.disc(centre, radius, if is_won { ui.accent } else { RAISED });
    if response.glow > 0.01 {
        ui.paint.ring(centre, radius + 3.0, 2.0, TEXT.fade(response.glow));
    }
    let ink = if is_won { NIGHT } else { TEXT };
    ui.text(&number.to_string(), centre, Size::Body, Align::Centre, ink);
}

impl Screen for LevelMap {
    fn name(&self) -> String {
        format!("menu/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        if self.shown.is_none() {
            let level = next_level(app, &self.levels);
            self.turn_to(&mut app.ui, level);
        }
        let layout = MapLayout::new(app.ui.size);
        let page = self.page_of(self.shown.unwrap_or(0)).to_vec();

        let mut go = None;
        for (row, road) in page.iter().enumerate() {
            if let Some(level) = self.road(app, road.clone(), layout.road_start(row), layout.step) {
                self.show(level);
                go = Some(Go::Push(way_in(&self.levels[level].id, self.mode(app), app)?));
            }
        }
        self.modes(app, layout.modes(page.len()));
        let after_page = page.last().map_or(0, |road| road.end);
        if self.heading(app, layout.room, after_page) {
            go = Some(Go::Back);
        }

        self.describe(app, self.shown.unwrap_or(0), layout.preview())?;
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go)
    }

    fn liveliness(&self) -> Liveliness {
        Liveliness::Lively
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.ticks_to_skip = ticks;
        Ok(())
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        self.shown = None;
        self.preview = None;
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        *self = Self::new(self.game)?;
        Ok(())
    }
}
