//! What a frame has drawn through the kit. What macroquad's own functions draw is not counted.

use serde::Serialize;
use std::sync::atomic::{AtomicU64, Ordering};

/// The bytes that have been sent to the GPU since the last frame ended. This is not a part of `Gfx`,
/// because meshes and textures are made without one.
static UPLOADED_BYTES: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy, Default, Serialize)]
pub struct Counts {
    pub draw_calls: u32,
    pub triangles: u32,
    /// The bytes of vertices, indices and texture pixels that were sent to the GPU.
    pub uploaded_bytes: u64,
    /// The materials that were drawn with for the first time. Each makes the frame late.
    #[serde(skip)]
    pub compiled: u32,
    /// The meshes that were written to while the GPU may still have been drawing them.
    #[serde(skip)]
    pub overwritten: u32,
}

impl Counts {
    /// Returns the greater of each count.
    pub fn max(self, other: Self) -> Self {
        Self {
            draw_calls: self.draw_calls.max(other.draw_calls),
            triangles: self.triangles.max(other.triangles),
            uploaded_bytes: self.uploaded_bytes.max(other.uploaded_bytes),
            compiled: self.compiled.max(other.compiled),
            overwritten: self.overwritten.max(other.overwritten),
        }
    }
}

/// Counts `items` as having been sent to the GPU.
pub(super) fn note_upload<T>(items: &[T]) {
    UPLOADED_BYTES.fetch_add(size_of_val(items) as u64, Ordering::Relaxed);
}

/// Returns the bytes that have been sent since this was last called.
pub(super) fn take_uploaded_bytes() -> u64 {
    UPLOADED_BYTES.swap(0, Ordering::Relaxed)
}

/// One draw call, as a profile notes it.
pub struct DrawCall {
    pub shader: &'static str,
    pub triangles: usize,
    /// The time at which the GPU had finished it, in seconds.
    pub done: f64,
}
