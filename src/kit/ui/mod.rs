//! An immediate-mode interface that lays itself out for any resolution.
//!
//! [`Ui`] holds one frame of it: the input, what has been painted, and the sounds asked for. What
//! can be put in a frame is in the modules, by job:
//!
//! | Module | Has |
//! |---|---|
//! | [`text`] | lines of words; `ui.font` measures and wraps them |
//! | [`hud`] | what lies over a game: its buttons, plates, meters and advice |
//! | [`buttons`] | the buttons of menus; `ui.focus` knows which one the keys are on |
//! | [`widgets`] | panels, stars, icons and pictures |
//! | [`page`] | the parts of a whole screen: a heading, tabs, and pages of buttons |
//! | [`keys`] | the names of keys, drawn as caps |
//! | [`notice`] | messages over any screen |
//!
//! Everything is measured in units. A window is at least 640×360 units, and 960×540 wherever that
//! leaves a unit no smaller than a logical pixel. So a 44-unit button suits a finger on a phone
//! held sideways, and is smaller on one held upright. Shapes and text share one texture, so a HUD
//! can be one draw call, which is sent to the GPU again only when it changes.
//!
//! A larger text size makes the unit larger, as far as the window allows. Beyond that only the
//! letters grow, and only a little.

pub mod buttons;
mod field;
mod floaters;
mod focus;
mod font;
mod glyphs;
pub mod hud;
pub mod icons;
pub mod keys;
mod layout;
pub mod notice;
pub mod page;
mod pictures;
mod prompt;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod stick;
#[cfg(test)]
pub mod testing;
pub mod text;
pub mod theme;
mod typeface;
pub mod widgets;

pub use floaters::Floaters;
pub use font::Size;
pub use hud::Tool;
pub use icons::Icon;
pub use layout::{ROW, column, grow};
pub use macroquad::math::Rect;
pub use prompt::Prompt;
pub use text::{Align, clock};

use super::audio::{Sound, Sounds};
use super::gfx::{Blend, Clear, Color, Depth, Geometry, Gfx, Material, Painter, flat_camera};
use super::input::{ARROWS, Device, Event, Input, Pointer};
use super::sim::Fault;
use super::storage::Settings;
use focus::Focus;
use font::Font;
use glam::Vec2;
use hud::Advice;
use layout::Layout;
use macroquad::miniquad::TextureId;
use notice::Notice;

const USUAL_SIZE: Vec2 = Vec2::new(960.0, 540.0);
const LEAST_SIZE: Vec2 = Vec2::new(640.0, 360.0);

pub struct Ui {
    pub input: Input,
    pub paint: Painter,
    pub font: Font,
    pub focus: Focus,
    /// Where this frame's buttons, panels and words are.
    pub layout: Layout,
    /// The sounds asked for in this frame.
    pub sounds: Sounds,
    /// The size of the window, in units.
    pub size: Vec2,
    /// The colour of whatever is in focus.
    pub accent: Color,
    /// The length of this frame.
    pub seconds: f32,
    /// Whether this is the first frame since a screen or a panel came or went.
    pub is_new_page: bool,
    pub settings: Settings,
    /// What the HUD has last advised, for the pause menu to show again.
    pub advice: Advice,
    notice: Notice,
    /// Why an icon, a picture or the font could not be used in this frame. [`Ui::draw`] passes it on.
    fault: Option<Fault>,
    /// What has been painted so far, split wherever the texture changes or a batch was started.
    batches: Vec<Batch>,
}

const INTERFACE: Material = Material::new("interface").depth(Depth::Ignore);

/// The shapes of one draw call.
struct Batch {
    geometry: Geometry,
    texture: TextureId,
    blend: Blend,
}

impl Ui {
    pub fn new() -> Self {
        Self {
            input: Input::default(),
            paint: Painter::new(0.0, 1.0),
            font: Font::new(),
            focus: Focus::default(),
            layout: Layout::default(),
            sounds: Sounds::new(),
            size: USUAL_SIZE,
            accent: theme::TEXT,
            seconds: 0.0,
            is_new_page: false,
            settings: Settings::default(),
            advice: Advice::default(),
            notice: Notice::default(),
            fault: None,
            batches: Vec::new(),
        }
    }

    /// Starts a frame of `pixels`, where a logical pixel is `density` of them across.
    pub fn begin(&mut self, pixels: Vec2, density: f32, seconds: f32, events: Vec<Event>) {
        // The input and the buttons are still those of the frame before.
        let has_arrows = !self.input.has_virtual_mouse();
        let nudge = if has_arrows { self.input.nudge(ARROWS) } else { Vec2::ZERO };
        let focus_moved = self.focus.end_frame(nudge);
        if focus_moved {
            self.sounds.push(&theme::TICK);
        }

        let wanted_scale = pixels_per_unit(pixels, density) * self.settings.text.share();
        let largest_scale = (pixels / LEAST_SIZE).min_element();
        let scale = wanted_scale.min(largest_scale);
        self.font.start_frame(scale, wanted_scale / scale);
        if let Err(fault) = self.font.refresh() {
            self.fault = Some(fault);
        }
        self.size = pixels / scale;
        self.paint.pixel = 1.0 / scale;
        self.seconds = seconds;

        self.input.bindings.clone_from(&self.settings.bindings);
        self.input.interface = self.layout.take();
        self.is_new_page = std::mem::take(&mut self.focus.page_has_changed);
        if self.is_new_page {
            self.input.start_page();
        }
        self.input.update(events, scale, seconds);
    }

    /// Draws the frame's interface over the picture.
    pub fn draw(&mut self, gfx: &mut Gfx) {
        notice::paint(self);
        if let Some(fault) = self.fault.take() {
            gfx.fail(fault);
        }
        self.end_batch(self.font.texture(), Blend::Alpha);
        self.layout.trace_buttons(self.paint.pixel);

        let camera = flat_camera(self.screen());
        gfx.begin(None, Clear::Nothing);
        for batch in self.batches.drain(..) {
            let material = INTERFACE.blend(batch.blend);
            gfx.stream(material, &batch.geometry, &[("camera", camera.as_ref())], &[batch.texture]);
        }
    }

    /// Makes all that is painted from here on a draw call of its own. Call this between what changes
    /// in every frame and what seldom does, so that the second is not sent again with the first.
    pub fn start_batch(&mut self) {
        self.end_batch(self.font.texture(), Blend::Alpha);
    }

    /// Returns every vertex that has been painted in this frame.
    #[cfg(desktop)]
    pub fn vertices(&self) -> impl Iterator<Item = &super::gfx::Vertex> {
        let set_aside = self.batches.iter().flat_map(|batch| &batch.geometry.vertices);
        set_aside.chain(&self.paint.geometry.vertices)
    }

    /// Forgets all that has been painted in this frame.
    pub fn discard(&mut self) {
        self.paint.geometry = Geometry::default();
        self.batches.clear();
    }

    /// Returns the whole window, in units.
    pub fn screen(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Returns the pointer for the game's world, unless it is over the interface or pressing it.
    pub fn world_pointer(&self) -> Option<Pointer> {
        let pointer = self.input.pointer();
        let is_in_world = if pointer.engaged() {
            // A press belongs to whatever it began on.
            !pointer.is_on_interface
        } else {
            // A finger that is not on the glass points at nothing.
            self.input.device == Device::Mouse && !self.layout.covers(pointer.at)
        };
        if is_in_world { Some(pointer) } else { None }
    }

    /// Answers something that the player has done with `sound`, unless another sound already does.
    pub fn acknowledge(&mut self, sound: &'static Sound) {
        if !self.sounds.has_effect() {
            self.sounds.push(sound);
        }
    }

    /// Sets aside what has been painted since the last batch, to be drawn with `texture`.
    fn end_batch(&mut self, texture: TextureId, blend: Blend) {
        let geometry = std::mem::take(&mut self.paint.geometry);
        self.batches.push(Batch { geometry, texture, blend });
    }
}

/// Returns how many pixels a unit is across, at the usual text size.
fn pixels_per_unit(pixels: Vec2, density: f32) -> f32 {
    let usual = (pixels / USUAL_SIZE).min_element();
    let largest = (pixels / LEAST_SIZE).min_element();
    usual.max(density.min(largest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn any_window_has_room_for_the_least_layout() {
        let windows =
            [vec2(1.0, 1.0), vec2(390.0, 844.0), vec2(2560.0, 1080.0), vec2(844.0, 390.0)];
        for window in windows {
            for density in [1.0, 2.0, 3.0] {
                let pixels = window * density;
                let units = pixels / pixels_per_unit(pixels, density);
                assert!(units.cmpge(LEAST_SIZE - 0.01).all(), "{units} for {window} at {density}");
            }
        }
    }

    #[test]
    fn on_a_phone_a_unit_is_a_logical_pixel() {
        assert_eq!(pixels_per_unit(vec2(844.0, 390.0) * 3.0, 3.0), 3.0);
    }
}
