//! Lets a view draw with macroquad's own functions, alone or mixed with the kit's.
//!
//! Two things stand in the way. First, macroquad queues what it is asked to draw until the end of
//! the frame, while the kit draws at once. Left alone, macroquad's drawing would come out over the
//! HUD. So its queue is emptied before each of the kit's draw calls, and at the end of the view.
//!
//! Second, macroquad's default camera and `screen_width` always mean the real window. So such a view
//! is always drawn there. If the picture is wanted somewhere else, as for a screenshot or the menu's
//! preview, the window is then copied to that place.

use super::driver::DriverState;
use super::{BLACK, Clear, Depth, Gfx, Material, Texture, raw};
use crate::kit::sim::Fault;
use glam::{UVec2, Vec2};
use macroquad::camera::set_default_camera;
use macroquad::material::gl_use_default_material;
use macroquad::miniquad::{PassAction, RenderPass};

#[derive(Default)]
pub(super) struct Mixing {
    /// Whether a view that may use macroquad is being drawn.
    is_on: bool,
    /// Where the kit is drawing. `None` is the window.
    kits_pass: Option<RenderPass>,
    /// The latest copy of the window, which is kept for its memory.
    window_copy: Option<Texture>,
}

impl Gfx {
    /// Runs `draw`, which may call macroquad's drawing functions, and puts the result in the picture.
    pub fn with_macroquad(
        &mut self,
        draw: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let wanted_output = self.output.take();
        self.mixing.is_on = true;
        self.begin(None, Clear::All(BLACK));
        let result = draw(self);

        // This empties macroquad's queue too. Neither its camera nor its material outlasts the view.
        set_default_camera();
        gl_use_default_material();
        self.mixing.is_on = false;
        self.driver.forget();

        let window_size = self.size();
        self.output = wanted_output;
        if self.output.is_some() {
            self.copy_window_to_picture(window_size);
        }
        result
    }

    /// Fills the picture with as much of the middle of the window as has the picture's shape.
    fn copy_window_to_picture(&mut self, window_size: UVec2) {
        let kept = self.mixing.window_copy.take().filter(|copy| copy.size() == window_size);
        let copy = kept.unwrap_or_else(|| Texture::opaque(window_size));
        raw::context().begin_pass(None, PassAction::Nothing);
        copy.grab();
        copy.set_smooth(window_size != self.size());

        let window = window_size.as_vec2();
        let picture = self.size().as_vec2();
        let texels_per_pixel = (window / picture).min_element();
        let shown_share = picture * texels_per_pixel / window;
        // The shader averages four samples that spread over the pixel. At full size they coincide.
        let spread = Vec2::splat((texels_per_pixel - 1.0).max(0.0) / 4.0) / window;

        self.begin(None, Clear::Nothing);
        self.cover(
            Material::new("shrink").depth(Depth::Ignore),
            &[("shown_share", shown_share.as_ref()), ("spread", spread.as_ref())],
            &[copy.id()],
        );
        self.mixing.window_copy = Some(copy);
    }
}

impl Mixing {
    /// Called before the kit starts to draw to `pass`, which it may clear.
    pub(super) fn before_pass(&mut self, pass: Option<RenderPass>, driver: &mut DriverState) {
        self.kits_pass = pass;
        if self.is_on {
            raw::flush_macroquad();
            driver.forget();
        }
    }

    /// Called before each of the kit's draw calls.
    pub(super) fn before_draw(&self, driver: &mut DriverState) {
        if self.is_on {
            raw::flush_macroquad();
            driver.forget();
            // macroquad has begun and ended passes of its own since the kit began this one.
            raw::context().begin_pass(self.kits_pass, PassAction::Nothing);
        }
    }

    /// Called after each of the kit's draw calls. A material may have turned off the writing of
    /// colour or of depth, which macroquad knows nothing of.
    pub(super) fn after_draw(&self, driver: &mut DriverState) {
        if self.is_on {
            driver.write_to(true, true);
        }
    }

    /// Called when a target starts or stops standing for the picture, so that macroquad draws there too.
    pub(super) fn follow(&self, pass: Option<RenderPass>) {
        if self.is_on {
            raw::flush_macroquad();
            raw::point_macroquad_at(pass);
        }
    }
}

/// This lets `?` pass on the error of a call such as `load_material`.
impl From<macroquad::Error> for Fault {
    fn from(error: macroquad::Error) -> Self {
        match error {
            macroquad::Error::ShaderError(error) => Self::new(error),
            other => Self::new(other),
        }
    }
}
