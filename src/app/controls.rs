//! A game's page of controls, for each device. Keys and a gamepad's buttons can be changed on it.

use super::screen::{App, Go, Screen};
use super::table::GameRef;
use crate::kit::game::Help;
use crate::kit::gfx::{Clear, Color, Tint};
use crate::kit::input::{Action, Control, Device, FULLSCREEN, Key, METER, Pad, cap};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::theme::{
    BUTTON, DANGER, GAP, MUTED, NIGHT, PANEL, PRESS, RADIUS, RAISED, TEXT,
};
use crate::kit::ui::{Align, ROW, Rect, Size, Ui, column, icons};
use glam::vec2;

pub const DEVICES: [(&str, Device); 4] = [
    ("Mouse", Device::Mouse),
    ("Touch", Device::Touch),
    ("Keys", Device::Keys),
    ("Gamepad", Device::Pad),
];

pub struct Controls {
    game: GameRef,
    /// An index into [`DEVICES`]. It starts as the one in use.
    device: Option<usize>,
    page: usize,
    /// The action that the next press is for.
    listening: Option<&'static Action>,
}

impl Controls {
    pub fn new(game: GameRef, device: Option<usize>) -> Self {
        Self { game, device, page: 0, listening: None }
    }

    /// Any press ends the wait. One that is not on the device in question changes nothing.
    fn listen(&mut self, action: &'static Action, on_pad: bool, app: &mut App) {
        let ui = &mut app.ui;
        let middle = ui.size / 2.0;
        let (thing, other) = if on_pad { ("button", "Start") } else { ("key", "Esc") };
        let lines = [
            (format!("Press a {thing} for"), Size::Body, -48.0, TEXT),
            (action.title(), Size::Title, 0.0, ui.accent),
            (
                format!("To leave it as it is, press {other}, or tap or click"),
                Size::Small,
                48.0,
                MUTED,
            ),
        ];
        for (words, size, down, color) in lines {
            ui.label(&words, middle + vec2(0.0, down), (size, Align::Centre, color), ui.size.x);
        }
        let (control, is_taken) =
            (ui.input.control(), [&FULLSCREEN, &METER].iter().any(|it| ui.input.pressed(it)));
        if (control.is_none() || is_taken) && !ui.input.pointer().released {
            return;
        }
        ui.input.swallow();
        ui.acknowledge(&PRESS);
        self.listening = None;
        let fits = |control: &Control| match control {
            Control::Key(key) => !on_pad && !matches!(key, Key::Escape | Key::Back | Key::Unknown),
            _ => on_pad && *control != Control::Pad(Pad::Start),
        };
        if let Some(control) = control.filter(fits) {
            app.settings.update(move |settings| settings.bindings.bind(action, control));
            trace(format_args!("bound {} {}", action.name, control.name()));
        }
    }

    fn bindings(&mut self, on_pad: bool, columns: usize, room: Rect, ui: &mut Ui) {
        let (all, bindings) = (self.game.card().actions(), ui.input.bindings.clone());
        for (index, area) in ui.page(&mut self.page, all.len(), columns, room) {
            let (action, response) = (all[index], ui.choice(area));
            let rival = bindings.rival(action, &all, on_pad);
            ui.card(area, if rival.is_some() { DANGER } else { RAISED }, &response);
            let caps: Vec<String> =
                bindings.names(action, on_pad).iter().take(2).map(|it| cap(it)).collect();
            let none = caps.is_empty().then(|| "none".into());
            let left = ui
                .key_caps(caps.into_iter().chain(none), vec2(area.right() - GAP, area.center().y));
            let conflict = rival.map(|rival| format!("! Also: {}", rival.title()));
            two_lines(
                &action.title(),
                conflict.as_deref(),
                DANGER,
                Rect { w: left - area.x + GAP, ..area },
                ui,
            );
            self.listening = self.listening.or(response.chosen.then_some(action));
        }
    }

    fn gestures(&mut self, by_touch: bool, room: Rect, ui: &mut Ui) {
        let gesture = |Help(what, how, _): &'static Help| (*what, how[usize::from(by_touch)]);
        let lines: Vec<_> =
            self.game.card().help.iter().map(gesture).filter(|it| !it.1.is_empty()).collect();
        for (index, area) in ui.page(&mut self.page, lines.len(), 2, room) {
            ui.paint.rounded(area, RADIUS, PANEL.fade(0.6));
            two_lines(lines[index].0, Some(lines[index].1), ui.accent, area, ui);
        }
    }
}

fn two_lines(first: &str, second: Option<&str>, ink: Color, area: Rect, ui: &mut Ui) {
    let (left, width) = (vec2(area.x + 12.0, area.center().y), area.w - 20.0);
    let rise = vec2(0.0, second.map_or(0.0, |_| 9.0));
    ui.label(first, left - rise, (Size::Small, Align::Left, TEXT), width);
    ui.label(second.unwrap_or_default(), left + rise, (Size::Small, Align::Left, ink), width);
}

impl Screen for Controls {
    fn name(&self) -> String {
        let device = self.device.map(|device| format!("/{}", DEVICES[device].0.to_lowercase()));
        format!("controls/{}{}", self.game.name(), device.unwrap_or_default())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (card, ui) = (self.game.card(), &mut app.ui);
        let in_use = DEVICES.iter().position(|it| it.1 == ui.input.device).unwrap_or(0);
        let tab = *self.device.get_or_insert(in_use);
        let (device, on_pad) = (DEVICES[tab].1, DEVICES[tab].1 == Device::Pad);
        ui.accent = card.accent;
        app.gfx.begin(None, Clear::All(NIGHT));
        if let Some(action) = self.listening {
            self.listen(action, on_pad, app);
            return Ok(None);
        }

        let (room, leaving) = ui.heading(&format!("{}: controls", card.title));
        let reset = column(Rect { h: BUTTON, ..room }, DEVICES.len(), DEVICES.len() + 1);
        let tabs = Rect { x: room.x, w: reset.x - room.x - GAP, ..reset };
        if let Some(tab) = ui.tabs(tabs, &DEVICES.map(|it| it.0), tab) {
            (self.device, self.page) = (Some(tab), 0);
        }
        let list = Rect { y: room.y + ROW + GAP, h: room.h - ROW - 2.0 * GAP, ..room };
        if on_pad || device == Device::Keys {
            if ui.button(reset, icons::RESTART, "Reset") {
                let all = card.actions();
                app.settings.update(move |it| {
                    all.iter().for_each(|action| it.bindings.reset(action, on_pad))
                });
            }
            self.bindings(on_pad, if room.w > 760.0 { 3 } else { 2 }, list, ui);
            let all = card.actions();
            let clashes =
                all.iter().filter(|it| ui.input.bindings.rival(it, &all, on_pad).is_some());
            let clashes: Vec<String> = clashes.map(|action| action.title()).collect();
            if !clashes.is_empty() {
                ui.warn(&format!("In conflict: {}", clashes.join(" · ")));
            }
        } else {
            self.gestures(device == Device::Touch, list, ui);
        }
        Ok(leaving.then_some(Go::Back))
    }
}
