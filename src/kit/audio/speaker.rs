//! What a speaker can be told. `mixer.rs` obeys these orders on the desktop and on Android, and
//! `platforms/web/sound.js` obeys them in a browser.

use super::clip::Clip;
use glam::Vec2;
use std::sync::Arc;

/// Something that clips can be played through.
pub trait Speaker {
    /// Takes the orders of one frame, of which there may be none.
    fn obey(&mut self, orders: Vec<Order>);
}

/// In each order, `gains` has the volume of the left channel as its x, and of the right as its y.
pub enum Order {
    /// Plays a clip once.
    Play { clip: Arc<Clip>, gains: Vec2 },
    /// Says that the music is now this many seconds old. A loop that is started from here on joins
    /// at the place that it would have reached by then, so that all loops are in step.
    Cue { seconds: f64 },
    /// Fades a loop toward these gains, and starts it if need be. It gets about two thirds of the
    /// way in `ease` seconds. With no gain left, it ends once it has faded.
    Loop { clip: Arc<Clip>, gains: Vec2, ease: f32 },
}

/// Returns the gains that place a sound from -1, at the left, to 1. It is as loud at any place.
pub fn gains_at(pan: f32, volume: f32) -> Vec2 {
    /// A sound that is only in one ear is unpleasant on headphones.
    const WIDEST_PAN: f32 = 0.8;

    let pan = pan.clamp(-1.0, 1.0) * WIDEST_PAN;
    Vec2::new((1.0 - pan).sqrt(), (1.0 + pan).sqrt()) * volume
}
