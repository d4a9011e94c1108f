//! A game's page of controls, for each device. Keys and a gamepad's buttons can be changed on it.

use crate::app::{App, Go, Screen, table::GameRef};
use crate::kit::game::Help;
use crate::kit::gfx::{Clear, Color, Tint};
use crate::kit::input::{
    Action, Control, Device, FULLSCREEN, Key, METER, Mouse, Pad, control_label,
};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::theme::{
    BUTTON, DANGER, GAP, MUTED, NIGHT, PANEL, PRESS, RADIUS, RAISED, TEXT,
};
use crate::kit::ui::{
    Align, ROW, Rect, Size, Ui, buttons, column, icons, keys, notice, page, text,
};
use glam::vec2;

/// An action may have more keys than this, but there is no room to show them.
const MOST_CAPS: usize = 2;

pub struct DeviceTab {
    pub device: Device,
    /// The end of its address.
    pub id: &'static str,
    title: &'static str,
}

pub const DEVICE_TABS: [DeviceTab; 4] = [
    DeviceTab { device: Device::Mouse, id: "mouse", title: "Mouse" },
    DeviceTab { device: Device::Touch, id: "touch", title: "Touch" },
    DeviceTab { device: Device::Keys, id: "keys", title: "Keys" },
    DeviceTab { device: Device::Pad, id: "gamepad", title: "Gamepad" },
];

pub struct ControlsScreen {
    game: GameRef,
    /// The device whose tab is open. The first frame fills this in with the one in use.
    device: Option<Device>,
    page: usize,
    /// The action that the next press is to be bound to.
    listening: Option<&'static Action>,
}

impl ControlsScreen {
    pub fn new(game: GameRef, device: Option<Device>) -> Self {
        Self { game, device, page: 0, listening: None }
    }

    /// Waits for a press to bind to `action`. Any press ends the wait, but one that cannot be bound
    /// changes nothing.
    fn listen(&mut self, action: &'static Action, on_pad: bool, app: &mut App) {
        let ui = &mut app.ui;
        ask_for_press(ui, action, on_pad);

        // A left click ends the wait when it is let go, as a tap does.
        let control =
            ui.input.pressed_control().filter(|&control| control != Control::Mouse(Mouse::Left));
        let is_shortcut = ui.input.pressed(&FULLSCREEN) || ui.input.pressed(&METER);
        let pressed = control.is_some() && !is_shortcut;
        if !pressed && !ui.input.pointer().released {
            return;
        }
        ui.input.swallow();
        ui.acknowledge(&PRESS);
        self.listening = None;

        if let Some(control) = control.filter(|&control| can_bind(control, on_pad)) {
            app.settings.update(move |settings| settings.bindings.bind(action, control));
            trace(format_args!("bound {} {}", action.name, control.name()));
        }
    }

    /// Shows each action with its keys or its buttons. Choosing one starts to listen for another.
    fn list_bindings(&mut self, ui: &mut Ui, room: Rect, on_pad: bool) {
        let actions = self.game.card().actions();
        let columns = if room.w > 760.0 { 3 } else { 2 };
        for (index, area) in page::items(ui, &mut self.page, actions.len(), columns, room) {
            let action = actions[index];
            let rival = ui.input.bindings.rival(action, &actions, on_pad);
            if binding_card(ui, area, action, rival, on_pad) {
                self.listening.get_or_insert(action);
                trace(format_args!("listening"));
            }
        }

        let mut clashing = Vec::new();
        for action in &actions {
            if ui.input.bindings.rival(action, &actions, on_pad).is_some() {
                clashing.push(action.title());
            }
        }
        if !clashing.is_empty() {
            notice::warn(ui, &format!("In conflict: {}", clashing.join(" · ")));
        }
    }

    /// Shows each line of help that has a way by mouse, or by touch.
    fn list_gestures(&mut self, ui: &mut Ui, room: Rect, device: Device) {
        let mut lines = Vec::new();
        for &Help(what, [by_mouse, by_touch], _) in self.game.card().help {
            let how = if device == Device::Touch { by_touch } else { by_mouse };
            if !how.is_empty() {
                lines.push((what, how));
            }
        }
        for (index, area) in page::items(ui, &mut self.page, lines.len(), 2, room) {
            let (what, how) = lines[index];
            ui.paint.rounded(area, RADIUS, PANEL.fade(0.6));
            two_lines(ui, area, what, Some(how), ui.accent);
        }
    }
}

impl Screen for ControlsScreen {
    fn name(&self) -> String {
        match self.device {
            Some(device) => {
                format!("controls/{}/{}", self.game.name(), DEVICE_TABS[tab_of(device)].id)
            }
            None => format!("controls/{}", self.game.name()),
        }
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let card = self.game.card();
        let device = *self.device.get_or_insert(app.ui.input.device);
        let on_pad = device == Device::Pad;
        app.ui.accent = card.accent;
        app.gfx.begin(None, Clear::All(NIGHT));
        if let Some(action) = self.listening {
            self.listen(action, on_pad, app);
            return Ok(None);
        }

        let ui = &mut app.ui;
        let (room, leaving) = page::heading(ui, &format!("{}: controls", card.title));
        let reset = column(Rect { h: BUTTON, ..room }, DEVICE_TABS.len(), DEVICE_TABS.len() + 1);
        let tabs = Rect { x: room.x, w: reset.x - room.x - GAP, ..reset };
        if let Some(tab) = page::tabs(ui, tabs, &DEVICE_TABS.map(|tab| tab.title), tab_of(device)) {
            self.device = Some(DEVICE_TABS[tab].device);
            self.page = 0;
        }

        let list = Rect { y: room.y + ROW + GAP, h: room.h - ROW - 2.0 * GAP, ..room };
        if matches!(device, Device::Mouse | Device::Touch) {
            self.list_gestures(ui, list, device);
            return Ok(Go::back_if(leaving));
        }
        if buttons::button(ui, reset, icons::RESTART, "Reset") {
            app.settings.update(move |settings| {
                for action in card.actions() {
                    settings.bindings.reset(action, on_pad);
                }
            });
        }
        self.list_bindings(ui, list, on_pad);
        Ok(Go::back_if(leaving))
    }
}

/// Returns a device's index in [`DEVICE_TABS`].
fn tab_of(device: Device) -> usize {
    DEVICE_TABS.iter().position(|tab| tab.device == device).unwrap_or(0)
}

/// The controls that pause a game can be given to nothing else.
fn can_bind(control: Control, on_pad: bool) -> bool {
    match control {
        Control::Key(key) => !on_pad && !matches!(key, Key::Escape | Key::Back | Key::Unknown),
        // A plain click is the way to cancel.
        Control::Mouse(button) => !on_pad && button != Mouse::Left,
        Control::Pad(button) => on_pad && button != Pad::Start,
        Control::Shortcut(_) | Control::Screen(_) => false,
    }
}

fn ask_for_press(ui: &mut Ui, action: &Action, on_pad: bool) {
    let request = if on_pad {
        "Press a button for"
    } else {
        "Press a key, or the right or middle button, for"
    };
    let cancel = if on_pad { "Start" } else { "Esc" };
    let way_out = format!("To leave it as it is, press {cancel}, or tap or click");

    let middle = ui.size / 2.0;
    let width = ui.size.x;
    text::label(ui, request, middle - vec2(0.0, 48.0), Size::Body, Align::Centre, TEXT, width);
    text::label(ui, &action.title(), middle, Size::Title, Align::Centre, ui.accent, width);
    text::label(ui, &way_out, middle + vec2(0.0, 48.0), Size::Small, Align::Centre, MUTED, width);
}

/// Shows an action, its keys, and any `rival` that shares one. Returns whether it was chosen.
fn binding_card(
    ui: &mut Ui,
    area: Rect,
    action: &Action,
    rival: Option<&Action>,
    on_pad: bool,
) -> bool {
    let response = buttons::choice(ui, area, &action.title());
    buttons::card(ui, area, if rival.is_some() { DANGER } else { RAISED }, &response);

    let names = ui.input.bindings.names(action, on_pad);
    let mut caps: Vec<String> =
        names.iter().take(MOST_CAPS).map(|name| control_label(name)).collect();
    if caps.is_empty() {
        caps.push("none".into());
    }
    let caps_left = keys::caps(ui, &caps, vec2(area.right() - GAP, area.center().y));

    let conflict = rival.map(|rival| format!("! Also: {}", rival.title()));
    let room = Rect { w: caps_left - area.x + GAP, ..area };
    two_lines(ui, room, &action.title(), conflict.as_deref(), DANGER);
    response.chosen
}

/// Writes a line in the middle of `area`, or over a `second` in this `color`.
fn two_lines(ui: &mut Ui, area: Rect, first: &str, second: Option<&str>, color: Color) {
    let left = vec2(area.x + 12.0, area.center().y);
    let width = area.w - 20.0;
    let Some(second) = second else {
        text::label(ui, first, left, Size::Small, Align::Left, TEXT, width);
        return;
    };
    let rise = vec2(0.0, 9.0);
    text::label(ui, first, left - rise, Size::Small, Align::Left, TEXT, width);
    text::label(ui, second, left + rise, Size::Small, Align::Left, color, width);
}
