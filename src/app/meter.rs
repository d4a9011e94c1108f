//! What frames cost. The reading changes twice a second, so that it can be read.

use crate::kit::gfx::Counts;
use crate::kit::ui::theme::{MARGIN, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};

#[derive(Default)]
pub struct Meter {
    frames: Vec<f32>,
    reading: String,
}

impl Meter {
    pub fn observe(&mut self, seconds: f32, Counts { draw_calls, triangles, .. }: Counts) {
        self.frames.push(seconds);
        let span: f32 = self.frames.iter().sum();
        if span >= 0.5 {
            let mean = 1000.0 * span / self.frames.len() as f32;
            let worst = 1000.0 * self.frames.drain(..).fold(0.0, f32::max);
            self.reading = format!(
                "{mean:.1} ms, worst {worst:.0}  ·  {draw_calls} calls  ·  {triangles} triangles"
            );
        }
    }

    pub fn paint(&self, ui: &mut Ui, resolution: f32) {
        let text = format!("{}  ·  {:.0}%", self.reading, resolution * 100.0);
        let width = ui.text_width(&text, Size::Small) + 16.0;
        let plate = Rect::new((ui.size.x - width) / 2.0, 0.0, width, MARGIN);
        ui.plate(plate);
        ui.text(&text, plate.center(), Size::Small, Align::Centre, TEXT);
    }
}
