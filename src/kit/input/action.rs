//! Actions and their usual controls, with those that every screen shares.

use super::{Control, Key, Mouse, Pad, Shortcut};

/// Something that a player can do, such as jumping, with the controls that do it by default.
pub struct Action {
    /// A player's own binding is stored under this name, so it must not change. A game names its
    /// actions `GAME/WORD`.
    pub name: &'static str,
    title: Option<&'static str>,
    /// Prompts show the first key, or the first button of `pad`.
    keys: &'static [Key],
    pad: &'static [Pad],
    mouse: &'static [Mouse],
    shortcuts: &'static [Shortcut],
}

pub const CONFIRM: Action =
    Action::new("confirm", &[Key::Enter, Key::KpEnter, Key::Space], &[Pad::South]);
pub const BACK: Action = Action::new("back", &[Key::Escape, Key::Back], &[Pad::East]);
pub const PAUSE: Action = Action::new("pause", &[Key::Escape, Key::Back], &[Pad::Start]);
pub const FULLSCREEN: Action = Action::new("fullscreen", &[Key::F11], &[]);
pub const RESTART: Action = Action::new("restart", &[Key::N], &[Pad::West]);
pub const METER: Action = Action::new("meter", &[Key::F3], &[]);

/// Four actions that steer something. Their order is left, up, down, right.
pub type Ways = [&'static Action; 4];

pub const ARROWS: Ways = [
    &Action::new("left", &[Key::Left], &[Pad::Left]),
    &Action::new("up", &[Key::Up], &[Pad::Up]),
    &Action::new("down", &[Key::Down], &[Pad::Down]),
    &Action::new("right", &[Key::Right], &[Pad::Right]),
];
pub const LOOK: Ways = [
    &Action::new("look left", &[Key::A], &[Pad::LookLeft]),
    &Action::new("look up", &[Key::W], &[Pad::LookUp]),
    &Action::new("look down", &[Key::S], &[Pad::LookDown]),
    &Action::new("look right", &[Key::D], &[Pad::LookRight]),
];

impl Action {
    pub const fn new(name: &'static str, keys: &'static [Key], pad: &'static [Pad]) -> Self {
        Self { name, title: None, keys, pad, mouse: &[], shortcuts: &[] }
    }

    /// Lets buttons of the mouse work the action too. A left click on the HUD does not count.
    #[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
    pub const fn or_mouse(self, mouse: &'static [Mouse]) -> Self {
        Self { mouse, ..self }
    }

    /// Lets shortcuts work the action too. Its plain keys do nothing while Ctrl is held.
    pub const fn or_shortcuts(self, shortcuts: &'static [Shortcut]) -> Self {
        Self { shortcuts, ..self }
    }

    /// Gives the action a title. Without one, the page of controls shows its name, less any `GAME/`.
    pub const fn called(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Returns what the page of controls calls the action, with a capital letter.
    pub fn title(&self) -> String {
        let short_name = self.name.rsplit('/').next().unwrap_or(self.name);
        let mut title = self.title.unwrap_or(short_name).to_string();
        if let Some(first_letter) = title.get_mut(..1) {
            first_letter.make_ascii_uppercase();
        }
        title
    }

    pub(super) fn has_shortcut(&self, shortcut: Shortcut) -> bool {
        self.shortcuts.contains(&shortcut)
    }

    /// Returns the controls that the action has until a player gives it others.
    pub(super) fn usual_controls(&self) -> impl Iterator<Item = Control> {
        let keys = self.keys.iter().copied().map(Control::Key);
        let buttons = self.pad.iter().copied().map(Control::Pad);
        let mouse = self.mouse.iter().copied().map(Control::Mouse);
        keys.chain(mouse).chain(buttons)
    }
}
