//! The look and sound that every screen shares.

use crate::kit::audio::Sound;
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

// These sounds are described in `assets/sounds.json`.
pub const TICK: Sound = Sound::named("tick");
pub const PRESS: Sound = Sound::named("press");
pub const LEAVE: Sound = Sound::named("leave");
pub const REFUSE: Sound = Sound::named("refuse");
pub const WIN: Sound = Sound::named("win");
pub const LOSE: Sound = Sound::named("lose");
