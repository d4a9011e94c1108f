//! Opens the one window that a process can have.

use super::gfx::{self, Picture};
use super::{identity::Identity, platform, sim::Fault, trace::trace};
use glam::UVec2;
use macroquad::miniquad::conf::{Conf, Icon};
use std::{panic, process};

/// Holds the frame rate down where vsync does not.
#[derive(Default)]
pub struct Pacer {
    /// When the frame in hand was due, in seconds.
    due: f64,
}

impl Pacer {
    /// Counting from when it was due, and not from when it came, keeps late wakings from adding up.
    fn plan(&mut self, now: f64, length: f64) -> f64 {
        self.due = (self.due + length).clamp(now, now + length);
        self.due
    }

    /// Shows the frame, and waits as long as keeps to `rate` frames a second.
    pub async fn next_frame(&mut self, rate: f32) {
        let (now, length) = (macroquad::time::get_time(), 1.0 / f64::from(rate));
        let due = self.plan(now, length);
        platform::show_frame(move || (due - macroquad::time::get_time()).clamp(0.0, length)).await;
    }
}

/// Runs `main` in a window. A fault, or a window that cannot open, is given to `report` and ends
/// the process with status 1: on some platforms this function never returns.
pub fn open(
    size: UVec2,
    main: impl Future<Output = Result<(), Fault>> + 'static,
    report: impl Fn(&Fault) + Copy + Send + Sync + 'static,
) {
    let (name, icon) =
        Identity::read().and_then(|app| Ok((app.name, icon()?))).unwrap_or_else(|fault| {
            report(&fault);
            process::exit(1)
        });
    let mut conf = Conf {
        window_title: name,
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        // The default of 1 picks 4× MSAA on EGL and on the web.
        sample_count: 0,
        icon,
        ..Conf::default()
    };
    platform::configure(&mut conf);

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

/// A page and a phone take theirs from the package.
fn icon() -> Result<Option<Icon>, Fault> {
    let icon = platform::CAN_QUIT.then(|| Picture::read("assets/icon.png")).transpose()?;
    Ok(icon.map(|icon| Icon { small: icon.square(), medium: icon.square(), big: icon.square() }))
}

#[cfg(test)]
mod tests {
    #[test]
    fn frames_that_cost_nothing_are_held_to_the_rate_even_after_a_stall() {
        let (mut pacer, mut now) = (super::Pacer::default(), 0.0);
        for stall in [0.0, 600.0] {
            let (start, mut frames) = (now + stall, 0);
            now = start;
            while now < start + 1.0 {
                // Each waking is a little late.
                (now, frames) = (pacer.plan(now, 0.004) + 0.0005, frames + 1);
            }
            assert!((249..=252).contains(&frames), "{frames}");
        }
    }
}
