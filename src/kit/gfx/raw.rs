//! The GL calls that miniquad has no word for.

#![allow(unsafe_code)]

use crate::kit::sim::Fault;
use glam::UVec2;
use macroquad::miniquad::{PassAction, RenderPass, RenderingBackend, gl};
use std::sync::LazyLock;

// miniquad's bindings lack some of these on one platform or another.
const DEPTH_STENCIL: u32 = 0x84F9;
const UNSIGNED_INT_24_8: u32 = 0x84FA;
const DEPTH24_STENCIL8: u32 = 0x88F0;
const DEPTH_STENCIL_ATTACHMENT: u32 = 0x821A;
const STENCIL_ATTACHMENT: u32 = 0x8D20;
const FRAMEBUFFER_COMPLETE: u32 = 0x8CD5;
const DEPTH_BITS: u32 = 0x0D56;
const STENCIL_BITS: u32 = 0x0D57;
const RENDERER: u32 = 0x1F01;
const CURRENT_PROGRAM: u32 = 0x8B8D;

pub fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad checks the thread, and no caller keeps the reference past one statement
    // or one function that calls nothing else of the kit's.
    unsafe { macroquad::window::get_internal_gl().quad_context }
}

pub fn version() -> String {
    context().info().gl_version_string
}

/// Returns the GPU's name, with the version.
pub fn renderer() -> String {
    // SAFETY: GL returns a string that ends in a zero and lasts as long as the context.
    let name = unsafe { std::ffi::CStr::from_ptr(gl::glGetString(RENDERER).cast()) };
    format!("{}, GL {}", name.to_string_lossy(), version())
}

/// Waits until the GPU has done all that it was asked to.
pub fn finish() {
    // SAFETY: takes no pointer, and a context is current while the window is open.
    unsafe { gl::glFinish() }
}

/// Draws what has been queued with macroquad's own functions.
pub fn flush_macroquad() {
    // SAFETY: as in `context`.
    unsafe { macroquad::window::get_internal_gl().flush() }
}

/// Makes macroquad's own functions draw to a render target, or with `None` to the window.
pub fn point_macroquad_at(pass: Option<RenderPass>) {
    // SAFETY: as in `context`.
    unsafe { macroquad::window::get_internal_gl().quad_gl.render_pass(pass) }
}

/// Returns whether the window has a stencil and 24 bits of depth. EGL's has neither. A core profile will
/// not say, which counts as no.
pub fn window_has_stencil() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        context().begin_pass(None, PassAction::Nothing);
        bits(STENCIL_BITS) >= 1 && bits(DEPTH_BITS) >= 24
    });
    *ANSWER
}

/// Returns how many bits a pixel has in one of the buffers that are being drawn to.
fn bits(buffer: u32) -> i32 {
    let mut bits = 0;
    // SAFETY: the pointer is to the one integer that GL writes for a count of bits.
    unsafe { gl::glGetIntegerv(buffer, &mut bits) };
    bits
}

/// Turns the writing of colour on or off. miniquad's own `color_write`, once off, blocks the next
/// clear.
pub fn write_color(is_on: bool) {
    // SAFETY: takes no pointer, and a context is current while the window is open.
    unsafe { gl::glColorMask(is_on.into(), is_on.into(), is_on.into(), is_on.into()) }
}

/// Turns the writing of depth on or off. miniquad's own `depth_write: false` turns the depth test off
/// as well.
pub fn write_depth(is_on: bool) {
    // SAFETY: takes no pointer, and a context is current while the window is open.
    unsafe { gl::glDepthMask(is_on.into()) }
}

/// Gives the shader in use a `mat2` or a `mat3`, or an array of them, column by column.
pub fn set_small_matrices(name: &str, rows: usize, numbers: &[f32]) {
    let name = format!("{name}\0");
    let count = (numbers.len() / (rows * rows)) as i32;
    let mut program = 0;
    // SAFETY: the name ends in a zero, and `numbers` holds `count` whole matrices.
    unsafe {
        gl::glGetIntegerv(CURRENT_PROGRAM, &mut program);
        let location = gl::glGetUniformLocation(program as u32, name.as_ptr().cast());
        match rows {
            _ if location < 0 => {}
            2 => gl::glUniformMatrix2fv(location, count, 0, numbers.as_ptr()),
            _ => gl::glUniformMatrix3fv(location, count, 0, numbers.as_ptr()),
        }
    }
}

/// A packed depth and stencil texture. miniquad gives a target neither a stencil nor more than
/// 16 bits of depth, and the screen has no stencil on WebGL or EGL.
pub struct DepthStencil {
    texture: u32,
}

impl DepthStencil {
    pub fn attach(pass: RenderPass, size: UVec2) -> Result<Self, Fault> {
        let web = cfg!(target_arch = "wasm32");
        let context = context();
        let unsized_only = web || version().starts_with("OpenGL ES 2");
        let internal = if unsized_only { DEPTH_STENCIL } else { DEPTH24_STENCIL8 };
        let attachments: &[u32] = if web {
            &[DEPTH_STENCIL_ATTACHMENT]
        } else {
            &[gl::GL_DEPTH_ATTACHMENT, STENCIL_ATTACHMENT]
        };

        // This makes miniquad forget which textures are bound, since that is about to change.
        context.commit_frame();
        context.begin_pass(Some(pass), PassAction::Nothing);
        let mut attached = Self { texture: 0 };
        // SAFETY: the pointers are to a live integer, and null for "no pixels".
        let status = unsafe {
            const FLAT: u32 = gl::GL_TEXTURE_2D;
            let [width, height] = size.as_ivec2().to_array();
            let format = DEPTH_STENCIL;
            let kind = UNSIGNED_INT_24_8;
            let pixels = std::ptr::null();
            gl::glGenTextures(1, &mut attached.texture);
            gl::glBindTexture(FLAT, attached.texture);
            gl::glTexParameteri(FLAT, gl::GL_TEXTURE_MIN_FILTER, gl::GL_NEAREST as i32);
            gl::glTexImage2D(FLAT, 0, internal as i32, width, height, 0, format, kind, pixels);
            gl::glBindTexture(FLAT, 0);
            for &attachment in attachments {
                gl::glFramebufferTexture2D(
                    gl::GL_FRAMEBUFFER,
                    attachment,
                    FLAT,
                    attached.texture,
                    0,
                );
            }
            gl::glCheckFramebufferStatus(gl::GL_FRAMEBUFFER)
        };
        context.end_render_pass();
        if status != FRAMEBUFFER_COMPLETE {
            let cause =
                format!("this GPU has no {size} target with depth and stencil ({status:#x})");
            return Err(Fault::new(cause));
        }
        Ok(attached)
    }
}

impl Drop for DepthStencil {
    fn drop(&mut self) {
        // SAFETY: the pointer is to one live name, which nothing else holds.
        unsafe { gl::glDeleteTextures(1, &self.texture) }
    }
}
