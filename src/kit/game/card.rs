//! What the menu, the map of levels and the help say of a game.

use super::Mode;
use crate::kit::gfx::Color;
use crate::kit::input::{Action, PAUSE};

pub struct Card {
    pub title: &'static str,
    pub blurb: &'static str,
    pub accent: Color,
    /// The lines of its help. The player can give another key to any action that they name.
    pub help: &'static [Help],
    /// Whether a run is saved at each of its marks, and when the player pauses or leaves it.
    pub saves: bool,
    /// What its card on the menu plays. Without this, that is the first level.
    pub showcase: Option<Showcase>,
    /// The ways to play that its map offers. With none, every level is played on normal.
    pub modes: &'static [Mode],
    pub stars: Stars,
}

/// A line of help: what can be done, how by mouse and how by touch, and by which actions.
pub struct Help(pub &'static str, pub [&'static str; 2], pub &'static [&'static Action]);

/// A stretch of a level's winning replay.
pub struct Showcase {
    pub level: &'static str,
    pub from_tick: u32,
}

/// What a good win earns.
pub struct Stars {
    pub most: u8,
    /// The game's word for several of them.
    pub called: &'static str,
}

impl Card {
    /// Makes a card with nothing optional on it, for `..` to fill the rest of a card from.
    pub const fn new(title: &'static str, blurb: &'static str, accent: Color) -> Self {
        let stars = Stars { most: 0, called: "stars" };
        Self { title, blurb, accent, help: &[], saves: false, showcase: None, modes: &[], stars }
    }

    /// Returns every action that works during play.
    pub fn actions(&self) -> Vec<&'static Action> {
        let mut all = Vec::new();
        for &Help(_, _, actions) in self.help {
            all.extend(actions);
        }
        all.push(&PAUSE);
        all
    }
}
