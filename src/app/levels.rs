//! The map of a game's levels: a road for each chapter, with the level in focus shown beside it.
//! None is locked, so no level can bar the way to the next.

use super::screen::{App, Go, LIVELY, Screen};
use super::{Target, play::shelf, preview::Preview, table::GameRef};
use crate::kit::game::{Listing, Mode, Source, today};
use crate::kit::gfx::{Clear, Tint, WHITE};
use crate::kit::sim::{Fault, TICKS_PER_SECOND};
use crate::kit::ui::theme::{BUTTON, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, clock, column, icons};
use glam::{Vec2, vec2};
use std::ops::Range;

/// The most levels on a road, and roads on a page.
const STOPS: usize = 6;
const ROADS: usize = 5;
const LABEL_WIDTH: f32 = 98.0;

pub struct Levels {
    game: GameRef,
    levels: Vec<Listing>,
    roads: Vec<Range<usize>>,
    /// The level in focus. It is chosen anew each time that the screen is come to.
    shown: Option<usize>,
    preview: Option<Preview>,
    endless: bool,
    /// Whether the level in focus has a saved run, once that has been looked up.
    waiting: Option<bool>,
    /// Ticks that the preview is yet to skip.
    skipped: u32,
}

/// The level to go on with: the first not yet won beyond the furthest win, or else before it.
pub fn next(app: &App, levels: &[Listing]) -> usize {
    let won = |index: &usize| app.progress.get().has_won(&levels[*index].id);
    let furthest = (0..levels.len()).rfind(won).unwrap_or(0);
    (furthest..levels.len()).chain(0..furthest).find(|index| !won(index)).unwrap_or(0)
}

/// On the difficulty that is chosen.
pub fn tally(app: &App, game: GameRef, levels: &[Listing]) -> String {
    let win = |level: &Listing| app.progress.get().best(&app.mode(game).of(&level.id));
    let stars: Vec<usize> = levels.iter().filter_map(win).map(|win| win.stars.into()).collect();
    let won = format!("{} of {} won", stars.len(), levels.len());
    let (each, called) = game.card().stars;
    match (stars.iter().sum::<usize>(), levels.len() * usize::from(each)) {
        (0, _) => won,
        (stars, most) => format!("{won}  ·  {stars} of {most} {called}"),
    }
}

impl Levels {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let (levels, mut roads) = (Source::list(game.name())?, Vec::<Range<usize>>::new());
        if levels.is_empty() {
            return Err(Fault::at(format!("levels/{}", game.name()), "there are no levels"));
        }
        for road in levels.chunk_by(|a, b| a.chapter == b.chapter).flat_map(|all| all.chunks(STOPS))
        {
            let first = roads.last().map_or(0, |road| road.end);
            roads.push(first..first + road.len());
        }
        Ok(Self {
            game,
            levels,
            roads,
            shown: None,
            preview: None,
            endless: false,
            waiting: None,
            skipped: 0,
        })
    }

    fn show(&mut self, app: &mut App, level: usize) {
        app.ui.focus_on(level - self.page(level)[0].start);
        (self.shown, self.preview, self.waiting) = (Some(level), None, None);
    }

    fn mode(&self, app: &App) -> Mode {
        if self.endless { Mode::Endless } else { app.mode(self.game) }
    }

    /// The roads on a page. The modes take the place of one.
    fn rows(&self) -> usize {
        ROADS - usize::from(!self.game.card().modes.is_empty())
    }

    fn modes(&mut self, app: &mut App, row: Rect) {
        let modes = self.game.card().modes;
        for (place, &mode) in modes.iter().enumerate() {
            let current = mode == self.mode(app);
            if app.ui.option(column(row, place, modes.len()), mode.title(), current) {
                (self.endless, self.waiting) = (mode == Mode::Endless, None);
                if let Mode::Campaign(difficulty) = mode {
                    app.settings.update(move |settings| settings.difficulty = difficulty);
                }
            }
        }
    }

    fn page(&self, level: usize) -> &[Range<usize>] {
        let mut pages = self.roads.chunks(self.rows());
        pages.find(|page| page.iter().any(|road| road.contains(&level))).unwrap_or(&self.roads)
    }

    /// Returns the level that is in focus, and whether it has been chosen.
    fn road(
        &self,
        app: &mut App,
        road: Range<usize>,
        left: Vec2,
        step: f32,
    ) -> Option<(usize, bool)> {
        let (mode, progress, ui) = (self.mode(app), app.progress.get(), &mut app.ui);
        let win = |level: usize| progress.best(&mode.of(&self.levels[level].id));
        let at = |along: f32| {
            left + vec2(
                LABEL_WIDTH + BUTTON / 2.0 + along * step,
                4.0 * (along * 2.1 + road.start as f32).sin(),
            )
        };
        let name = self.levels[road.start].chapter.as_deref().unwrap_or("Levels");
        let color = if road.clone().all(|level| win(level).is_some()) { ui.accent } else { MUTED };
        ui.label(name, left, (Size::Body, Align::Left, color), LABEL_WIDTH - 4.0);

        let mut focus = None;
        for (level, stop) in road.clone().zip(0_u8..) {
            let (stop, won) = (f32::from(stop), win(level));
            if level + 1 < road.end {
                let way = [0.0, 0.25, 0.5, 0.75].map(|part| at(stop + part));
                ui.paint.line(&way, 3.0, if won.is_some() { ui.accent } else { RAISED });
            }
            let corner = at(stop).with_y(left.y) - BUTTON / 2.0;
            let response = ui.choice(Rect::new(corner.x, corner.y, BUTTON, BUTTON));
            let radius = 18.0 + 2.0 * response.glow - 1.5 * f32::from(response.held);
            let (fill, ink) = if won.is_some() { (ui.accent, NIGHT) } else { (RAISED, TEXT) };
            ui.paint.disc(at(stop), radius, fill);
            if response.glow > 0.01 {
                ui.paint.ring(at(stop), radius + 3.0, 2.0, TEXT.fade(response.glow));
            }
            ui.text(&(level + 1).to_string(), at(stop), Size::Body, Align::Centre, ink);
            let badge = at(stop) + vec2(0.0, 20.0);
            if let Some(score) = progress.score(&self.levels[level].id).filter(|_| self.endless) {
                ui.plate(Rect::new(badge.x - 14.0, badge.y - 8.0, 28.0, 16.0));
                ui.text(&score.best.to_string(), badge, Size::Small, Align::Centre, ui.accent);
            } else if let Some(win) = won {
                ui.stars(badge, [win.stars, self.game.card().stars.0], 0.7);
            }
            if response.chosen || (response.focused && focus.is_none()) {
                focus = Some((level, response.chosen));
            }
        }
        focus
    }

    /// Only a level that has been won plays its replay, which would give the others away.
    fn beside(&mut self, app: &mut App, level: usize, picture: Rect) -> Result<(), Fault> {
        let level = &self.levels[level];
        let (name, progress) = (self.mode(app).of(&level.id), app.progress.get());
        let saves = self.game.card().saves;
        let waiting = || saves && shelf::open(app, &name).get().run.is_some();
        let status = match (progress.best(&name), progress.score(&level.id)) {
            _ if *self.waiting.get_or_insert_with(waiting) => "Your run is waiting".into(),
            (_, Some(score)) if self.endless => {
                let today = if score.seed == today() { score.best_of_seed } else { 0 };
                format!("Most waves: {}  ·  today {today}", score.best)
            }
            _ if self.endless => "New waves every day".into(),
            (Some(win), _) => format!("Won in {}", clock((win.ticks / TICKS_PER_SECOND) as f32)),
            (None, _) => "Not won yet".into(),
        };
        let won = progress.has_won(&level.id);
        let preview = self.preview.take().map_or_else(|| Preview::new(&level.id, won), Ok)?;
        let preview = self.preview.insert(preview);
        preview.skip(std::mem::take(&mut self.skipped));
        preview.show(app, picture, true, WHITE)?;
        let below = |depth: f32| vec2(picture.x, picture.bottom() + depth);
        app.ui.label(&level.name, below(22.0), (Size::Body, Align::Left, TEXT), picture.w);
        app.ui.label(&status, below(44.0), (Size::Small, Align::Left, MUTED), picture.w);
        Ok(())
    }
}

impl Screen for Levels {
    fn name(&self) -> String {
        format!("menu/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (card, size) = (self.game.card(), app.ui.size);
        app.ui.accent = card.accent;
        if self.shown.is_none() {
            self.show(app, next(app, &self.levels));
        }
        let width = (size.x - 48.0).min(900.0);
        let (left, top) = ((size.x - width) / 2.0, (size.y * 0.2).clamp(76.0, 108.0));
        let spacing = ((size.y - top - 12.0) / ROADS as f32).min(78.0);
        let step = (width / 15.0).max(50.0);

        let (mut shown, mut go) = (self.shown.unwrap_or(0), None);
        let page = self.page(shown).to_vec();
        for (road, row) in page.iter().zip(0_u8..) {
            let start = vec2(left, top + BUTTON / 2.0 + spacing * f32::from(row));
            if let Some((level, chosen)) = self.road(app, road.clone(), start, step) {
                self.preview.take_if(|_| level != shown);
                self.waiting.take_if(|_| level != shown);
                (shown, self.shown) = (level, Some(level));
                go = go.or(chosen
                    .then(|| Target::way_to(&self.levels[level].id, self.mode(app), app))
                    .transpose()?
                    .map(Go::Push));
            }
        }

        let below = top + spacing * (page.len() as f32 + 0.2).min(ROADS as f32 - 1.0);
        self.modes(app, Rect::new(left, below, LABEL_WIDTH + step * STOPS as f32 - 12.0, BUTTON));

        let back = Rect::new(left, top / 2.0 - BUTTON / 2.0, BUTTON, BUTTON);
        if app.ui.back(back.point()) {
            go = Some(Go::Back);
        }
        let heading = vec2(back.right() + 16.0, top / 2.0);
        app.ui.text(card.title, heading, Size::Title, Align::Left, card.accent);
        let paged = self.roads.len() > self.rows();
        let right = left + width - f32::from(paged) * (BUTTON + 16.0);
        app.ui.text(
            &tally(app, self.game, &self.levels),
            heading.with_x(right),
            Size::Small,
            Align::Right,
            MUTED,
        );
        if paged && app.ui.button(Rect { x: right + 16.0, ..back }, icons::FORWARD, "") {
            shown = page[page.len() - 1].end % self.levels.len();
            self.show(app, shown);
        }

        let room = width - LABEL_WIDTH - step * STOPS as f32 - 12.0;
        self.beside(app, shown, Rect::new(left + width - room, top, room, room * 9.0 / 16.0))?;
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go)
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.skipped = ticks;
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        Self::new(self.game).map(|levels| *self = levels)
    }

    fn patience(&self) -> Option<f32> {
        Some(LIVELY)
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        (self.shown, self.preview) = (None, None);
        Ok(())
    }
}
