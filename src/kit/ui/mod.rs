//! An immediate-mode interface that lays itself out for any resolution.
//!
//! Everything is measured in units. A window is at least 640×360 units, and 960×540 wherever that
//! leaves a unit no smaller than a logical pixel. So a 44-unit button suits a finger on a phone
//! held sideways, and is smaller on one held upright. Shapes and text share one texture, and a HUD
//! is one draw call.
//!
//! A larger text size makes the unit larger, as far as the window allows. Beyond that only the
//! letters grow, and only a little.

mod floaters;
mod focus;
mod font;
mod hud;
pub mod icons;
mod layout;
mod notice;
mod prompt;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod stick;
mod text;
pub mod theme;
mod widgets;

pub use floaters::Floaters;
pub use hud::Tool;
pub use icons::Icon;
pub use layout::{ROW, column};
pub use macroquad::math::Rect;
pub use prompt::Prompt;
pub use text::{Align, Size, clock};
pub use widgets::grow;

use super::audio::{Sound, Sounds};
use super::gfx::{Blend, Clear, Color, Geometry, Gfx, Material, Painter, Target, flat_camera};
use super::gfx::{Vertex, WHITE};
use super::input::{ARROWS, Action, Device, Event, Input, Pointer};
use super::sim::Fault;
use super::storage::Settings;
use focus::Focus;
use font::Font;
use glam::Vec2;
use macroquad::miniquad::TextureId;

const USUAL_SIZE: Vec2 = Vec2::new(960.0, 540.0);
const LEAST_SIZE: Vec2 = Vec2::new(640.0, 360.0);
/// How much the letters can grow within their lines.
const MOST_BOOST: f32 = 1.16;

pub struct Ui {
    pub input: Input,
    pub paint: Painter,
    /// The sounds asked for in this frame.
    pub sounds: Sounds,
    pub size: Vec2,
    /// The colour of whatever is in focus.
    pub accent: Color,
    /// The length of this frame.
    pub seconds: f32,
    pub settings: Settings,
    /// What the HUD has last advised, for the pause menu to show again.
    pub advised: (String, Option<&'static Action>),
    /// While this is set, each line of text is noted here with its place, and with no text each box.
    pub written: Option<Vec<(String, Rect)>>,
    /// How much larger than usual the small letters are.
    boost: f32,
    /// With the seconds until it can be dismissed.
    notice: (String, f32),
    font: Font,
    /// Why an icon could not be painted in this frame. [`Ui::draw`] passes it on.
    icon_fault: Option<Fault>,
    focus: Focus,
    covered: Vec<Rect>,
    /// What has been painted so far, split wherever the texture changes.
    batches: Vec<(Geometry, TextureId, Blend)>,
}

impl Ui {
    pub fn new() -> Self {
        Self {
            input: Input::default(),
            paint: Painter::new(0.0, 1.0),
            sounds: Sounds::new(),
            size: USUAL_SIZE,
            accent: theme::TEXT,
            seconds: 0.0,
            settings: Settings::default(),
            advised: Default::default(),
            written: None,
            boost: 1.0,
            notice: Default::default(),
            font: Font::new(),
            icon_fault: None,
            focus: Focus::default(),
            covered: Vec::new(),
            batches: Vec::new(),
        }
    }

    /// Starts a frame of `pixels`, where a logical pixel is `density` of them across.
    pub fn begin(&mut self, pixels: Vec2, density: f32, seconds: f32, events: Vec<Event>) {
        // The input and the buttons are still those of the frame before.
        let nudge = self.input.nudge(ARROWS) * f32::from(!self.input.has_virtual_mouse());
        if self.focus.end_frame(nudge) {
            self.sounds.push(&theme::TICK);
        }
        let (usual, most) = (scale(pixels, density), (pixels / LEAST_SIZE).min_element());
        let wanted = usual * self.settings.text.share();
        let scale = wanted.min(most);
        self.boost = (wanted / scale).min(MOST_BOOST);
        self.font.start_frame(scale);
        (self.size, self.paint.pixel, self.seconds) = (pixels / scale, 1.0 / scale, seconds);
        self.input.bindings.clone_from(&self.settings.bindings);
        self.input.update(events, scale, seconds);
        self.covered.clear();
    }

    /// Answers something that the player has done with `sound`, unless it has been answered already.
    pub fn acknowledge(&mut self, sound: &'static Sound) {
        if self.sounds.iter().all(|sound| sound.music) {
            self.sounds.push(sound);
        }
    }

    fn note_box(&mut self, area: Rect) {
        self.written.iter_mut().for_each(|written| written.push((String::new(), area)));
    }

    /// The places in this frame where the pointer belongs to the interface.
    pub fn covered(&self) -> &[Rect] {
        &self.covered
    }

    /// This frame's buttons that no run of arrows leads to.
    pub fn out_of_reach(&self) -> Vec<Rect> {
        self.focus.out_of_reach()
    }

    /// Draws the frame's interface over the picture.
    pub fn draw(&mut self, gfx: &mut Gfx) {
        self.paint_notice();
        if let Some(fault) = self.icon_fault.take() {
            gfx.fail(fault);
        }
        self.end_batch(self.font.texture());
        let camera = flat_camera(self.screen());
        gfx.begin(None, Clear::Nothing);
        for (geometry, texture, blend) in self.batches.drain(..) {
            let material = Material::TEXTURED.blend(blend);
            gfx.stream(material, &geometry, &[("camera", camera.as_ref())], &[texture]);
        }
    }

    /// Forgets all that has been painted in this frame.
    pub fn discard(&mut self) {
        self.end_batch(self.font.texture());
        self.batches.clear();
    }

    pub fn screen(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// The pointer for the game's world: none while it is over the interface or pressing it.
    pub fn world_pointer(&self) -> Option<Pointer> {
        let pointer = self.input.pointer();
        let at = if pointer.engaged() { pointer.origin } else { pointer.at };
        let present = pointer.engaged() || self.input.device == Device::Mouse;
        (present && !self.covered.iter().any(|area| area.contains(at))).then_some(pointer)
    }

    /// Picks the words for the device in use.
    pub fn by_device<'a>(&self, mouse: &'a str, touch: &'a str, buttons: &'a str) -> &'a str {
        match self.input.device {
            Device::Mouse => mouse,
            Device::Touch => touch,
            Device::Keys | Device::Pad => buttons,
        }
    }

    /// Shows as much of the middle of a target as fits, pixel for pixel, with rounded corners.
    pub fn picture(&mut self, area: Rect, target: &Target, tint: Color) {
        self.end_batch(self.font.texture());
        self.paint.rounded(area, theme::RADIUS, tint);
        let size = target.size().as_vec2();
        let corner = (area.center() / self.paint.pixel - size / 2.0).round();
        for vertex in &mut self.paint.geometry.vertices {
            let at = (vertex.position.truncate() / self.paint.pixel - corner) / size;
            vertex.uv = Vec2::new(at.x, 1.0 - at.y);
        }
        self.end_batch(target.texture());
    }

    /// Stretches a texture over `area`, from one pair of coordinates at its top left to another.
    /// It is not blended.
    pub fn image(&mut self, area: Rect, texture: TextureId, [from, to]: [Vec2; 2]) {
        self.end_batch(self.font.texture());
        let corners = Painter::corners(area).map(|at| Vertex {
            uv: from + (to - from) * (at - area.point()) / area.size(),
            ..Vertex::new(((at / self.paint.pixel).round() * self.paint.pixel).extend(0.0), WHITE)
        });
        self.paint.geometry.fan(corners);
        self.batches.push((std::mem::take(&mut self.paint.geometry), texture, Blend::Opaque));
    }

    fn end_batch(&mut self, texture: TextureId) {
        self.batches.push((std::mem::take(&mut self.paint.geometry), texture, Blend::Alpha));
    }
}

/// Pixels in a unit.
fn scale(pixels: Vec2, density: f32) -> f32 {
    let fit = |size: Vec2| (pixels / size).min_element();
    fit(USUAL_SIZE).max(density.min(fit(LEAST_SIZE)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn any_window_has_room_for_the_least_layout() {
        for pixels in [vec2(1.0, 1.0), vec2(390.0, 844.0), vec2(2560.0, 1080.0), vec2(844.0, 390.0)]
        {
            for density in [1.0, 2.0, 3.0] {
                let units = pixels * density / scale(pixels * density, density);
                assert!(units.cmpge(LEAST_SIZE - 0.01).all(), "{units} for {pixels} at {density}");
            }
        }
        assert_eq!(scale(vec2(844.0, 390.0) * 3.0, 3.0), 3.0, "a phone's unit is a logical pixel");
    }
}
