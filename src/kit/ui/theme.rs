//! The look and sound that every screen shares.

use crate::kit::audio::{Sound, Voice};
use crate::kit::gfx::{Color, hex};

pub const NIGHT: Color = hex(0x0b0d14);
pub const PANEL: Color = hex(0x151926);
pub const RAISED: Color = hex(0x242a3d);
pub const TEXT: Color = hex(0xe8ecf4);
pub const MUTED: Color = hex(0x97a1b8);
pub const GOLD: Color = hex(0xffd166);
pub const DANGER: Color = hex(0xff5d6c);

/// The least size of anything that a finger presses.
pub const BUTTON: f32 = 44.0;
pub const MARGIN: f32 = 16.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 10.0;
/// Seconds that a screen takes to ease in or out.
pub const EASE: f32 = 0.2;

pub const TICK: Sound = Sound::new("tick", &[Voice::bell(1320.0, 0.05).gain(0.07)]);
pub const PRESS: Sound = Sound::new(
    "press",
    &[Voice::bell(660.0, 0.09).gain(0.16), Voice::bell(990.0, 0.16).gain(0.13).after(0.05)],
);
pub const LEAVE: Sound = Sound::new(
    "leave",
    &[Voice::bell(740.0, 0.08).gain(0.12), Voice::bell(494.0, 0.14).gain(0.11).after(0.05)],
);
pub const REFUSE: Sound = Sound::new(
    "refuse",
    &[
        Voice::buzz(160.0, 140.0, 0.09).gain(0.2),
        Voice::buzz(130.0, 110.0, 0.14).gain(0.2).after(0.09),
    ],
);
pub const WIN: Sound = Sound::new(
    "win",
    &[
        Voice::bell(523.3, 0.6).gain(0.2),
        Voice::bell(659.3, 0.6).gain(0.2).after(0.11),
        Voice::bell(784.0, 0.7).gain(0.2).after(0.22),
        Voice::bell(1046.5, 1.3).gain(0.22).after(0.36),
    ],
);
pub const LOSE: Sound = Sound::new(
    "lose",
    &[
        Voice::bell(311.1, 0.6).gain(0.22),
        Voice::bell(261.6, 0.6).gain(0.22).after(0.2),
        Voice::bell(196.0, 1.3).gain(0.26).after(0.4),
    ],
);
