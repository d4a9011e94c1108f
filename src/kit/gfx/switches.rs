//! Parts of the renderer that can be turned off, to see what each adds.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Hud,
    Post,
    Particles,
    Shadows,
    Probes,
    Lightmap,
    /// The dynamic lights that are added to the probes.
    Lights,
    /// Everything but a flat colour for each layer.
    Art,
}

impl Switch {
    pub const NAMED: [(&str, Self); 8] = [
        ("hud", Self::Hud),
        ("post", Self::Post),
        ("particles", Self::Particles),
        ("shadows", Self::Shadows),
        ("probes", Self::Probes),
        ("lightmap", Self::Lightmap),
        ("lights", Self::Lights),
        ("art", Self::Art),
    ];
}

/// All on by default.
#[derive(Clone, Copy, Default)]
pub struct Switches {
    pub off: u8,
    /// Lights and shadows are done the ordinary way, for comparison.
    pub baseline: bool,
    /// As the player's settings have them.
    pub no_flashes: bool,
    pub no_shake: bool,
    /// This many dynamic lights stand in for the scene's own.
    pub lights: Option<u8>,
    /// The hidden buffer that is shown, by the name that its game gives it.
    pub buffer: Option<&'static str>,
}

impl Switches {
    pub fn without(off: &[Switch]) -> Self {
        Self {
            off: off.iter().fold(0, |bits, &switch| bits | 1 << switch as u8),
            ..Self::default()
        }
    }

    pub fn flip(&mut self, switch: Switch) {
        self.off ^= 1 << switch as u8;
    }

    pub fn on(self, switch: Switch) -> bool {
        self.off & 1 << switch as u8 == 0
    }
}
