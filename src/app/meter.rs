//! Shows what frames cost.

use crate::kit::gfx::Counts;
use crate::kit::ui::theme::{MARGIN, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};

/// The reading stands for this long, so that it can be read.
const READING_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Meter {
    /// The seconds that each frame has taken since the last reading.
    frame_times: Vec<f32>,
    reading: String,
}

impl Meter {
    pub fn observe(&mut self, seconds: f32, counts: Counts) {
        self.frame_times.push(seconds);
        let total: f32 = self.frame_times.iter().sum();
        if total < READING_SECONDS {
            return;
        }
        let mean = 1000.0 * total / self.frame_times.len() as f32;
        let worst = 1000.0 * self.frame_times.drain(..).fold(0.0, f32::max);
        let Counts { draw_calls, triangles, .. } = counts;
        self.reading = format!(
            "{mean:.1} ms, worst {worst:.0}  ·  {draw_calls} calls  ·  {triangles} triangles"
        );
    }

    pub fn paint(&self, ui: &mut Ui, resolution: f32) {
        let text = format!("{}  ·  {:.0}%", self.reading, resolution * 100.0);
        let width = ui.font.width(&text, Size::Small) + 16.0;
        let plate = Rect::new((ui.size.x - width) / 2.0, 0.0, width, MARGIN);
        ui.plate(plate);
        ui.text(&text, plate.center(), Size::Small, Align::Centre, TEXT);
    }
}
