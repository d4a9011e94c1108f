//! The bar along the top of an editor: back, the level's name, undo, redo, test, the bot and share.

use super::bot::WorkingBot;
use super::{BUTTON_GAP, EditorUi, PromptPurpose, Request, blank_button, in_words};
use crate::kit::gfx::Tint;
use crate::kit::input::{Action, BACK, Key, Pad, Shortcut};
use crate::kit::ui::icons::{self, Icon};
use crate::kit::ui::theme::{BUTTON, TEXT};
use crate::kit::ui::{Rect, Ui, buttons, notice, widgets};

const UNDO: Action =
    Action::new("undo", &[Key::Z], &[Pad::LeftBumper]).or_shortcuts(&[Shortcut::UNDO]);
const REDO: Action =
    Action::new("redo", &[Key::Y], &[Pad::RightBumper]).or_shortcuts(&Shortcut::REDO);

/// In a window that is narrower than this many interface units, Share is only an icon.
const NARROW_WINDOW: f32 = 760.0;
const WIDEST_NAME: f32 = 320.0;

struct BarLayout {
    back: Rect,
    name: Rect,
    undo: Rect,
    redo: Rect,
    test: Rect,
    bot: Rect,
    share: Rect,
}

impl BarLayout {
    /// The buttons are placed from the right, and the name gets the room that is left.
    fn new(window_width: f32, share_width: f32) -> Self {
        let share = button_left_of(window_width, share_width);
        let bot = button_left_of(share.x, 174.0);
        let test = button_left_of(bot.x, 88.0);
        let redo = button_left_of(test.x, BUTTON);
        let undo = button_left_of(redo.x, BUTTON);

        let back = Rect::new(BUTTON_GAP, BUTTON_GAP, BUTTON, BUTTON);
        let name_width = (undo.x - back.right() - 2.0 * BUTTON_GAP).min(WIDEST_NAME);
        let name = Rect { x: back.right() + BUTTON_GAP, w: name_width, ..back };
        Self { back, name, undo, redo, test, bot, share }
    }
}

fn button_left_of(x: f32, width: f32) -> Rect {
    Rect::new(x - (width + BUTTON_GAP), BUTTON_GAP, width, BUTTON)
}

impl EditorUi {
    /// Test is shown before the other buttons, so that it starts with the focus.
    pub(super) fn bar(&mut self, ui: &mut Ui) -> Option<Request> {
        let is_narrow = ui.size.x < NARROW_WINDOW;
        let layout = BarLayout::new(ui.size.x, if is_narrow { BUTTON } else { 100.0 });
        let bot_label = if self.is_thinking() { "Stop" } else { self.draft.question() };

        let test_pressed = buttons::button(ui, layout.test, icons::PLAY, "Test");
        let bot_pressed = buttons::button(ui, layout.bot, icons::FLASK, bot_label);
        let share_pressed = if is_narrow {
            buttons::icon_button(ui, layout.share, icons::SHARE, "Share")
        } else {
            buttons::button(ui, layout.share, icons::SHARE, "Share")
        };
        let is_testing = test_pressed && self.check_playable(ui);
        if bot_pressed && self.check_playable(ui) {
            self.start_or_stop_bot();
        }

        let has_changed = self.undo_and_redo(&layout, ui);
        self.name_button(layout.name, ui);

        // While there are knobs, the back key only puts them away.
        let has_knobs = !self.draft.knobs(self.brush).is_empty();
        let back_pressed = buttons::icon_button(ui, layout.back, icons::BACK, "Back");
        let is_leaving = back_pressed || (ui.input.pressed(&BACK) && !has_knobs);

        if has_changed {
            Some(Request::Save)
        } else if is_testing {
            Some(Request::Test)
        } else if share_pressed {
            Some(Request::Share)
        } else if is_leaving {
            Some(Request::Leave)
        } else {
            None
        }
    }

    /// Returns whether the level can be played. If it cannot, the player is told why.
    fn check_playable(&self, ui: &mut Ui) -> bool {
        let Some(fault) = self.draft.fault() else { return true };
        notice::show(ui, format!("Mend this first: {}", in_words(fault)));
        false
    }

    fn start_or_stop_bot(&mut self) {
        self.bot = if self.is_thinking() { None } else { WorkingBot::start(self.draft.as_ref()) };
    }

    /// Shows the two buttons, and returns whether either has changed the level.
    fn undo_and_redo(&mut self, layout: &BarLayout, ui: &mut Ui) -> bool {
        let undo = history_button(ui, layout.undo, icons::UNDO, &UNDO, self.draft.can_undo());
        let redo = history_button(ui, layout.redo, icons::REDO, &REDO, self.draft.can_redo());
        if self.is_dragging {
            return false;
        }

        if undo {
            self.draft.undo();
        }
        if redo {
            self.draft.redo();
        }
        undo || redo
    }

    fn name_button(&mut self, area: Rect, ui: &mut Ui) {
        let name = self.draft.name().clone().unwrap_or_default();
        let label = if name.is_empty() { "Name it" } else { &name };
        if buttons::button(ui, area, icons::PEN, label) {
            self.ask(PromptPurpose::LevelName, "The level's name", &name);
        }
    }
}

/// Returns whether the button or its key was pressed. A button that is not enabled never is.
fn history_button(ui: &mut Ui, area: Rect, icon: Icon, action: &Action, is_enabled: bool) -> bool {
    let is_pressed = blank_button(ui, area, action.name, false) || ui.input.pressed(action);
    let opacity = if is_enabled { 1.0 } else { 0.25 };
    widgets::icon(ui, icon, area.center(), TEXT.fade(opacity));
    is_pressed && is_enabled
}
