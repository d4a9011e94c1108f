//! Opens the one window that a process can have, and paces its frames.

use super::gfx::{self, Picture};
use super::{identity::Identity, platform, sim::Fault, trace::trace};
use glam::UVec2;
use macroquad::miniquad::conf::{Conf, Icon};
use macroquad::time::get_time;
use std::{panic, process};

/// Windows and macOS always have a display, so there the driver is the likely cause.
const NO_WINDOW: &str = if cfg!(target_os = "linux") {
    "no display to open a window on"
} else {
    "the window could not open, and the graphics driver may need an update"
};

/// Holds the frame rate down where vsync does not.
#[derive(Default)]
pub struct Pacer {
    /// The time at which the present frame was due, in seconds.
    due: f64,
}

impl Pacer {
    /// Shows the frame, and waits for long enough to keep to `rate` frames a second.
    pub async fn next_frame(&mut self, rate: f32) {
        let frame_seconds = 1.0 / f64::from(rate);
        let due = self.schedule(get_time(), frame_seconds);
        let spare_seconds = move || (due - get_time()).clamp(0.0, frame_seconds);
        platform::show_frame(spare_seconds).await;
    }

    /// Returns the time at which the next frame is due. A sleep always ends a little late, so this
    /// counts from when the present frame was due and not from when it came.
    fn schedule(&mut self, now: f64, frame_seconds: f64) -> f64 {
        self.due = (self.due + frame_seconds).clamp(now, now + frame_seconds);
        self.due
    }
}

/// Runs `main` in a window. A fault, or a window that cannot open, is given to `report` and ends
/// the process with status 1: on some platforms this function never returns.
pub fn open(
    size: UVec2,
    main: impl Future<Output = Result<(), Fault>> + 'static,
    report: impl Fn(&Fault) + Copy + Send + Sync + 'static,
) {
    let conf = match settings(size) {
        Ok(conf) => conf,
        Err(fault) => {
            report(&fault);
            process::exit(1);
        }
    };

    // miniquad's only way to report a missing display or driver is to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        report(&Fault::new(format!(
            "{NO_WINDOW} ({}).\n\
             These commands work without one: list, check, solve, replay, bake.",
            info.payload_as_str().unwrap_or("cause unknown")
        )));
        process::exit(1);
    }));
    macroquad::Window::from_config(conf, async move {
        // The window has opened, so from here on a panic is a real one.
        panic::set_hook(usual_hook);
        platform::window_opened();
        trace(format_args!("gl {}", gfx::version()));
        if let Err(fault) = main.await {
            report(&fault);
            process::exit(1);
        }
    });
}

fn settings(size: UVec2) -> Result<Conf, Fault> {
    let mut conf = Conf {
        window_title: Identity::read()?.name,
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        // The default of 1 picks 4× MSAA on EGL and on the web.
        sample_count: 0,
        icon: icon()?,
        ..Conf::default()
    };
    platform::configure(&mut conf);
    Ok(conf)
}

/// Only a desktop's window needs an icon. A web page and a phone take theirs from the package.
fn icon() -> Result<Option<Icon>, Fault> {
    if !cfg!(desktop) {
        return Ok(None);
    }
    let picture = Picture::read("assets/icon.png")?;
    Ok(Some(Icon { small: picture.square(), medium: picture.square(), big: picture.square() }))
}

#[cfg(test)]
mod tests {
    use super::Pacer;

    #[test]
    fn frames_that_cost_nothing_are_held_to_the_rate_even_after_a_stall() {
        const FRAME_SECONDS: f64 = 1.0 / 250.0;
        const OVERSLEEP: f64 = 0.0005;
        let mut pacer = Pacer::default();
        let mut now = 0.0;

        for stall in [0.0, 600.0] {
            now += stall;
            let end = now + 1.0;
            let mut frames = 0;
            while now < end {
                now = pacer.schedule(now, FRAME_SECONDS) + OVERSLEEP;
                frames += 1;
            }
            assert!((249..=252).contains(&frames), "{frames}");
        }
    }
}
