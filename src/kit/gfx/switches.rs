//! Parts of a picture that can be turned off, to see what each adds.

/// A part of a picture. A game can declare its own, and lists those that it heeds in its `Extras`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Switch {
    /// What the X-ray panel and `shot --off` call it.
    pub name: &'static str,
    /// Whether a screenshot without this part has no interface either.
    pub hides_hud: bool,
}

impl Switch {
    pub const HUD: Self = Self { name: "hud", hides_hud: true };
    /// Whatever is done to the whole picture after the scene is drawn.
    pub const POST: Self = Self::new("post");
    pub const PARTICLES: Self = Self::new("particles");

    pub const fn new(name: &'static str) -> Self {
        Self { name, hides_hud: false }
    }
}

/// How the picture is to be drawn. By default every part is on.
#[derive(Clone, Default)]
pub struct Switches {
    pub off: Vec<Switch>,
    /// The hidden buffer that is shown, by the name that its game gives it.
    pub buffer: Option<&'static str>,
    /// Another way of drawing, for the benchmark to compare, by the name that its game gives it.
    pub variant: Option<&'static str>,
    /// These two follow the player's settings.
    pub no_flashes: bool,
    pub no_shake: bool,
}

impl Switches {
    pub fn on(&self, switch: Switch) -> bool {
        !self.off.contains(&switch)
    }

    pub fn flip(&mut self, switch: Switch) {
        if self.on(switch) {
            self.off.push(switch);
        } else {
            self.off.retain(|other| *other != switch);
        }
    }

    pub fn shows_hud(&self) -> bool {
        !self.off.iter().any(|switch| switch.hides_hud)
    }
}
