//! The look and sound that every screen shares.
//!
//! `build.rs` makes these constants from `assets/app.json`:
//!
//! | Type | Constants |
//! |---|---|
//! | `Color` | `NIGHT`, `PANEL`, `RAISED`, `TEXT`, `MUTED`, `GOLD`, `DANGER` |
//! | `Sound` | `TICK`, `PRESS`, `LEAVE`, `REFUSE`, `WIN`, `LOSE` |
//! | a path, or `None` | `FONT`, `TITLE_PICTURE` |

use crate::kit::audio::Sound;
use crate::kit::gfx::{Color, hex};

include!(concat!(env!("OUT_DIR"), "/theme.rs"));

/// The least size of anything that a finger presses.
pub const BUTTON: f32 = 44.0;
pub const MARGIN: f32 = 16.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 10.0;
/// Seconds that a screen takes to ease in or out.
pub const EASE: f32 = 0.2;
