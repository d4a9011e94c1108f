//! Remembers what the GL driver has been told, so that it is not told the same thing again.

use super::raw;
use macroquad::miniquad::Pipeline;

/// Each field is `None` while it is not known. macroquad's own drawing may change any of them, so
/// they are all forgotten whenever it may have drawn.
#[derive(Default)]
pub(super) struct DriverState {
    pipeline: Option<Pipeline>,
    writes_color: Option<bool>,
    writes_depth: Option<bool>,
}

impl DriverState {
    pub fn use_pipeline(&mut self, pipeline: Pipeline) {
        if self.pipeline != Some(pipeline) {
            self.pipeline = Some(pipeline);
            raw::context().apply_pipeline(&pipeline);
        }
    }

    /// Turns the writing of colour and of depth on or off.
    pub fn write_to(&mut self, color: bool, depth: bool) {
        if self.writes_color != Some(color) {
            self.writes_color = Some(color);
            raw::write_color(color);
        }
        if self.writes_depth != Some(depth) {
            self.writes_depth = Some(depth);
            raw::write_depth(depth);
        }
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }
}
