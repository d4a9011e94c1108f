//! Opens the one window that a process can have.

use super::{gfx, sim::Fault, trace::trace};
use glam::UVec2;
use macroquad::miniquad::conf::{Conf, LinuxX11Gl};
use std::{env, panic, process, time::Duration};

pub const APP_NAME: &str = "Trilumen";

/// A page or a phone's app is left, never quit.
pub const CAN_QUIT: bool = cfg!(not(any(target_arch = "wasm32", target_os = "android")));

/// Holds the frame rate down where vsync does not.
#[derive(Default)]
pub struct Pacer {
    /// When the last frame began, in seconds.
    began: f64,
}

impl Pacer {
    const SHORTEST_FRAME: f64 = 1.0 / 250.0;

    pub async fn next_frame(&mut self) {
        macroquad::window::next_frame().await;
        let early = self.began + Self::SHORTEST_FRAME - macroquad::time::get_time();
        // A browser paces its own frames, and cannot sleep.
        if early > 0.0 && !cfg!(target_arch = "wasm32") {
            std::thread::sleep(Duration::from_secs_f64(early.min(Self::SHORTEST_FRAME)));
        }
        self.began = macroquad::time::get_time();
    }
}

/// Runs `main` in a window. A fault, or a window that cannot open, is given to `report` and ends
/// the process with status 1: on some platforms this function never returns.
pub fn open(
    size: UVec2,
    main: impl Future<Output = Result<(), Fault>> + 'static,
    report: impl Fn(&Fault) + Copy + Send + Sync + 'static,
) {
    let mut conf = Conf {
        window_title: APP_NAME.into(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        // The default of 1 picks 4× MSAA on EGL and on the web.
        sample_count: 0,
        icon: None,
        ..Conf::default()
    };
    conf.platform.linux_wm_class = env!("CARGO_PKG_NAME");
    if env::var_os("TRILUMEN_EGL").is_some() {
        conf.platform.linux_x11_gl = LinuxX11Gl::EGLOnly;
    }

    // miniquad's only way to report a missing display or driver is to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        report(&Fault::new(format!(
            "no display to open a window on ({}).\n\
             These commands work without one: list, check, solve, replay, bake.",
            info.payload_as_str().unwrap_or("cause unknown")
        )));
        process::exit(1);
    }));
    macroquad::Window::from_config(conf, async move {
        panic::set_hook(usual_hook);
        trace(format_args!("gl {}", gfx::version()));
        if let Err(fault) = main.await {
            report(&fault);
            process::exit(1);
        }
    });
}
