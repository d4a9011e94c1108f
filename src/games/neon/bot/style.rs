//! What the builder allows itself. Each of the bots that it is compared with is the builder with
//! one thing taken away, and thinks just as hard.

use crate::games::neon::sim::Kind;

#[derive(Clone, Copy)]
pub struct Style {
    /// If this is false, it never puts one box on another.
    pub stacks: bool,
    /// If this is false, it builds no mirror.
    pub mirrors: bool,
    /// If there is a kind here, it buys no other kind of tower.
    pub only: Option<Kind>,
    /// A clumsy builder stands for a newcomer. It looks at only a few places for each box, builds
    /// low, and keeps its first plan unless the wave goes badly.
    pub is_clumsy: bool,
    pub seed: u64,
}

impl Style {
    pub const FREE: Self =
        Self { stacks: true, mirrors: true, only: None, is_clumsy: false, seed: 0 };
    pub const FLAT: Self = Self { stacks: false, ..Self::FREE };
    pub const DARK: Self = Self { mirrors: false, ..Self::FREE };
    pub const GUNS: Self = Self { only: Some(Kind::Gun), ..Self::FREE };
    pub const CLUMSY: Self = Self { is_clumsy: true, ..Self::FREE };

    pub fn allows(&self, tower: Kind) -> bool {
        self.only.is_none_or(|only| only == tower)
    }
}
