//! Actions and their usual controls, with those that every screen shares.

use super::{Control, Key, Pad};

pub struct Action {
    /// What a player's own binding is stored under, so it must not change. A game's are `GAME/WORD`.
    pub name: &'static str,
    title: Option<&'static str>,
    /// The first is the one that prompts show.
    keys: &'static [Key],
    pad: &'static [Pad],
}

pub const CONFIRM: Action =
    Action::new("confirm", &[Key::Enter, Key::KpEnter, Key::Space], &[Pad::South]);
pub const BACK: Action = Action::new("back", &[Key::Escape, Key::Back], &[Pad::East]);
pub const PAUSE: Action = Action::new("pause", &[Key::Escape, Key::Back], &[Pad::Start]);
pub const FULLSCREEN: Action = Action::new("fullscreen", &[Key::F11], &[]);
pub const RESTART: Action = Action::new("restart", &[Key::N], &[Pad::West]);
pub const METER: Action = Action::new("meter", &[Key::F3], &[]);

/// The actions for left, up, down and right.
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
        Self { name, title: None, keys, pad }
    }

    /// Gives it other words on the page of controls than the last of its name.
    pub const fn called(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    pub fn title(&self) -> String {
        let mut letters = self.title.or(self.name.rsplit('/').next()).unwrap_or_default().chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    }

    /// Its controls, until a player gives it others.
    pub(super) fn usual(&self) -> impl Iterator<Item = Control> {
        let keys = self.keys.iter().copied().map(Control::Key);
        keys.chain(self.pad.iter().copied().map(Control::Pad))
    }
}
