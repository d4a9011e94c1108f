//! Long work, such as a bot's search or a bake, that is done in a little of each frame.

use super::sim::resume;
use macroquad::time::get_time;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Slow work writes to a gauge how far it has got, and the screen reads that.
#[derive(Default)]
pub struct Gauge {
    percent: Arc<AtomicU32>,
}

impl Gauge {
    /// Returns a function for the work to call with the share of it that is done, from 0 to 1.
    pub fn writer(&self) -> Box<dyn Fn(f32) + Sync> {
        let percent = Arc::clone(&self.percent);
        Box::new(move |share| percent.store((100.0 * share) as u32, Ordering::Relaxed))
    }
}

/// A coroutine that ends with a `T`. It must call `yield_now` every few milliseconds.
pub struct Background<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    gauge: Gauge,
}

impl<T> Background<T> {
    pub fn new(work: Pin<Box<dyn Future<Output = T>>>, gauge: Gauge) -> Self {
        Self { work, gauge }
    }

    /// Works as far as the next yield. Once this has returned the result, it must not be called again.
    pub fn step(&mut self) -> Option<T> {
        resume(self.work.as_mut())
    }

    /// Takes steps for about `seconds`, and returns the result if the work has ended.
    pub fn work_for(&mut self, seconds: f64) -> Option<T> {
        let start = get_time();
        loop {
            if let Some(result) = self.step() {
                return Some(result);
            }
            if get_time() - start > seconds {
                return None;
            }
        }
    }

    pub fn percent_done(&self) -> u32 {
        self.gauge.percent.load(Ordering::Relaxed)
    }
}
