//! What a frame has drawn through the kit. What macroquad's own functions draw is not counted.

use serde::Serialize;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Counts {
    pub draw_calls: u32,
    pub triangles: u32,
    /// The materials that were drawn with for the first time. Each makes the frame late.
    #[serde(skip)]
    pub compiled: u32,
}

impl Counts {
    /// Returns the greater of each count.
    pub fn max(self, other: Self) -> Self {
        Self {
            draw_calls: self.draw_calls.max(other.draw_calls),
            triangles: self.triangles.max(other.triangles),
            compiled: self.compiled.max(other.compiled),
        }
    }
}

/// One draw call, as a profile notes it.
pub struct DrawCall {
    pub shader: &'static str,
    pub triangles: usize,
    /// The time at which the GPU had finished it, in seconds.
    pub done: f64,
}
