//! This screen shows a page of the Lab: its scene, and beside that the words of one step.

use super::reader::Reader;
use super::{links, step_words};
use crate::app::screen::Liveliness;
use crate::app::table::GameRef;
use crate::app::{Address, App, Go, Screen};
use crate::kit::gfx::Clear;
use crate::kit::sim::{DT, Fault};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, NIGHT};
use crate::kit::ui::{Icon, ROW, Rect, Ui, buttons, grow, icons, page, widgets};
use crate::lab::formula::Readings;
use crate::lab::{ACCENT, AnyScene, Bookmark, Desk, DeskFrame, DeskState, PAGES, Words};

/// A screenshot's scene is let run for at most this many seconds.
const LONGEST_SKIP: f32 = 60.0;
/// In an upright window, the panel of words is this high.
const PANEL_HEIGHT: f32 = 400.0;
/// A panel with this much height gives the way to the game a row of its own.
const TALL_PANEL: f32 = 420.0;

pub struct LessonScreen {
    mark: Bookmark,
    words: Words,
    scene: Box<dyn AnyScene>,
    desk: DeskState,
    reader: Reader,
    /// This game uses what the page explains.
    game: Option<GameRef>,
    /// The next frame lets this many extra seconds pass, for a screenshot.
    seconds_to_skip: f32,
}

impl LessonScreen {
    pub fn new(mark: Bookmark) -> Result<Self, Fault> {
        let page = PAGES[mark.page];
        let words = page.words()?;
        let mut reader = Reader::new(page.sources)?;
        reader.mark(&words.steps[mark.step].code);
        Ok(Self {
            mark,
            scene: page.open(&words)?,
            words,
            desk: DeskState::default(),
            reader,
            game: links::game_that_uses(mark.page),
            seconds_to_skip: 0.0,
        })
    }

    /// Shows the buttons in `room`, and takes their rows from its foot.
    fn buttons(&mut self, room: &mut Rect, app: &mut App) -> Result<Option<Go>, Fault> {
        let ui = &mut app.ui;
        let places = ButtonPlaces::new(*room, self.game.is_some());
        room.h = places.game.y - room.y;
        let next = self.mark.next();
        let previous = self.mark.previous();

        // Next is added first, so that it starts with the focus.
        let next_label = if next.is_some() { "Next" } else { "Done" };
        let chose_next = buttons::button(ui, places.next, icons::PLAY, next_label);
        let chose_code = fitted_button(ui, places.code, icons::CODE, "Code");
        let chose_previous =
            previous.is_some() && fitted_button(ui, places.previous, icons::REWIND, "Previous");
        let chosen_game = self.game.filter(|game| {
            fitted_button(ui, places.game, icons::PAD, &format!("See it in {}", game.card().title))
        });

        if page::back(ui, room.point()) {
            return Ok(Some(Go::Back));
        }
        if chose_next {
            return Ok(self.turn_to(next));
        }
        if chose_previous {
            return Ok(self.turn_to(previous));
        }
        if chose_code {
            self.mark.shows_source = true;
            ui.focus.place(self.reader.mark(&self.words.steps[self.mark.step].code));
        }
        match chosen_game {
            Some(game) => Ok(Some(Go::Push(links::way_into(game, app)?))),
            None => Ok(None),
        }
    }

    /// Runs a step's scene in `area`, and returns what it has measured.
    fn show_scene(&mut self, step: usize, area: Rect, app: &mut App) -> Result<Readings, Fault> {
        let seconds = app.ui.seconds + std::mem::take(&mut self.seconds_to_skip);
        let frame = DeskFrame { area, step, seconds, resolution: app.resolution };
        let mut desk = Desk::new(&mut app.gfx, &mut app.ui, &mut self.desk, frame);
        self.scene.frame(step, &mut desk)?;
        Ok(desk.finish())
    }

    /// Shows the scene beside the panel.
    fn show_step(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        // The buttons may change the step, but this frame's scene must match this frame's words.
        let step = self.mark.step;
        let [area, panel] = divide(grow(app.ui.screen(), -GAP));
        let mut room = grow(panel, -MARGIN + 4.0);
        widgets::panel(&mut app.ui, panel);
        let go = self.buttons(&mut room, app)?;

        let readings = self.show_scene(step, area, app)?;
        step_words::write(&mut app.ui, room, &self.words, step, &readings)
            .map_err(|fault| fault.within(PAGES[self.mark.page].words_path()))?;
        page::surface(&mut app.ui, area);
        Ok(go)
    }

    /// Goes to another step, which may be on another page. With none to go to, the lesson is over.
    fn turn_to(&mut self, mark: Option<Bookmark>) -> Option<Go> {
        let Some(mark) = mark else { return Some(Go::Back) };
        if mark.page != self.mark.page {
            return Some(Go::Replace(Address::Lab(Some(mark))));
        }
        self.mark = mark;
        None
    }
}

impl Screen for LessonScreen {
    fn name(&self) -> String {
        self.mark.address()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = ACCENT;
        app.gfx.begin(None, Clear::All(NIGHT));
        let shows_hud = app.gfx.switches.shows_hud();

        let mut go = None;
        if self.mark.shows_source {
            let stays_open = self.reader.frame(&mut app.ui);
            if !stays_open {
                self.mark.shows_source = false;
                app.ui.focus.place(0);
            }
        } else if shows_hud {
            go = self.show_step(app)?;
        } else {
            self.show_scene(self.mark.step, app.ui.screen(), app)?;
        }

        // The panes are painted with the interface, which a screenshot with no HUD does not draw.
        if !shows_hud {
            app.ui.draw(&mut app.gfx);
        }
        Ok(go)
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.seconds_to_skip = (ticks as f32 * DT).min(LONGEST_SKIP);
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        *self = Self::new(self.mark)?;
        Ok(())
    }

    fn liveliness(&self) -> Liveliness {
        if self.mark.shows_source {
            Liveliness::Still
        } else if PAGES[self.mark.page].moves {
            Liveliness::Studied
        } else {
            Liveliness::Lively
        }
    }
}

/// Returns the areas of the scene and of the panel. They are side by side, or in an upright window
/// one above the other.
fn divide(whole: Rect) -> [Rect; 2] {
    if whole.w > whole.h {
        let width = (0.34 * whole.w).clamp(280.0, 340.0);
        let scene = Rect { w: whole.w - width - GAP, ..whole };
        let panel = Rect { x: whole.right() - width, w: width, ..whole };
        [scene, panel]
    } else {
        let scene = Rect { h: whole.h - PANEL_HEIGHT - GAP, ..whole };
        let panel = Rect { y: whole.bottom() - PANEL_HEIGHT, h: PANEL_HEIGHT, ..whole };
        [scene, panel]
    }
}

struct ButtonPlaces {
    previous: Rect,
    code: Rect,
    game: Rect,
    next: Rect,
}

impl ButtonPlaces {
    /// The buttons are a row along the foot of `room`. In a tall one, the game's stands over that.
    fn new(room: Rect, has_game: bool) -> Self {
        let row = Rect { y: room.bottom() - BUTTON, h: BUTTON, ..room };
        let previous = Rect { w: BUTTON, ..row };
        let after = |left: Rect, w: f32| Rect { x: left.right() + GAP, w, ..row };

        if has_game && room.h < TALL_PANEL {
            let code = after(previous, BUTTON);
            let game = after(code, BUTTON);
            return Self { previous, code, game, next: after(game, room.w - 3.0 * ROW) };
        }
        let code = after(previous, (room.w - ROW - GAP) / 2.0);
        let game = if has_game { Rect { y: row.y - ROW, ..row } } else { row };
        Self { previous, code, game, next: after(code, code.w) }
    }
}

/// Shows a button, with its label unless it is square. Returns whether it was chosen.
fn fitted_button(ui: &mut Ui, area: Rect, icon: Icon, label: &str) -> bool {
    if area.w > BUTTON {
        buttons::button(ui, area, icon, label)
    } else {
        buttons::icon_button(ui, area, icon, label)
    }
}
