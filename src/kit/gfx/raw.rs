//! The GL calls that miniquad has no word for.

#![allow(unsafe_code)]

use crate::kit::sim::Fault;
use glam::UVec2;
use macroquad::miniquad::{PassAction, RenderPass, RenderingBackend, gl};
use std::sync::LazyLock;

// miniquad's bindings lack some of these on one platform or another.
const DEPTH_STENCIL: u32 = 0x84F9;
const RENDERBUFFER: u32 = 0x8D41;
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

/// A packed depth and stencil buffer. miniquad gives a target neither a stencil nor more than
/// 16 bits of depth, and the screen has no stencil on WebGL or EGL.
pub struct DepthStencil {
    buffer: u32,
}

impl DepthStencil {
    pub fn attach(pass: RenderPass, size: UVec2) -> Result<Self, Fault> {
        // WebGL 1 has its own names for the format, and for attaching the two halves at once.
        let (format, attachments): (u32, &[u32]) = if cfg!(target_arch = "wasm32") {
            (DEPTH_STENCIL, &[DEPTH_STENCIL_ATTACHMENT])
        } else {
            (DEPTH24_STENCIL8, &[gl::GL_DEPTH_ATTACHMENT, STENCIL_ATTACHMENT])
        };

        let context = context();
        context.begin_pass(Some(pass), PassAction::Nothing);
        let mut attached = Self { buffer: 0 };
        // SAFETY: the one pointer is to a live integer.
        let status = unsafe {
            gl::glGenRenderbuffers(1, &mut attached.buffer);
            gl::glBindRenderbuffer(RENDERBUFFER, attached.buffer);
            gl::glRenderbufferStorage(RENDERBUFFER, format, size.x as i32, size.y as i32);
            for &attachment in attachments {
                gl::glFramebufferRenderbuffer(
                    gl::GL_FRAMEBUFFER,
                    attachment,
                    RENDERBUFFER,
                    attached.buffer,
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
        unsafe { gl::glDeleteRenderbuffers(1, &self.buffer) }
    }
}
