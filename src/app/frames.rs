//! The frame loop: it paces itself, sets the resolution, and rests while nothing moves.

use super::screen::{App, LIVELY, STILL, Stack};
use super::{arrivals, live::Live, meter::Meter};
use crate::kit::audio::Audio;
use crate::kit::gfx::{Governor, Quality, Target};
use crate::kit::input::{Device, Devices, Event, FULLSCREEN, METER};
use crate::kit::sim::{Clock, Fault};
use crate::kit::{platform, trace::trace, window::Pacer};
use macroquad::{input, time};

/// Frames a second: what Auto quality holds, the most where vsync is off, and those at rest.
const USUAL_RATE: f32 = 60.0;
const HIGHEST_RATE: f32 = 250.0;
const RESTING_RATE: f32 = 10.0;

/// Runs until the last screen is left or the window closes. If `still`, no time passes.
pub async fn run(mut app: App, mut stack: Stack, still: bool) -> Result<(), Fault> {
    input::prevent_quit();
    let (mut devices, mut audio) = (Devices::open(), Audio::open());
    if platform::option("touch").is_some() {
        app.ui.input.device = Device::Touch;
    }
    let (mut pacer, mut governor) = (Pacer::default(), Governor::default());
    let (mut rest, mut meter) = (Rest::default(), Meter::default());
    let mut live = Live::new();
    let drill = platform::option("drill").is_some();
    arrivals::bad_news(&mut app);
    while !stack.is_empty() && !input::is_quit_requested() {
        let (events, took) = (devices.poll(), time::get_frame_time());
        rest.observe(&events, Clock::limit(took), &app);
        // The constant keeps all of it out of the other platforms' builds.
        if platform::LIVE && live.look(&mut stack, &mut app) {
            audio.forget();
            rest.wake();
        }
        if let Some(file) = platform::dropped() {
            arrivals::file(file, &mut stack, &mut app);
            rest.wake();
        }
        if let Some(picture) = &rest.picture {
            app.gfx.present(picture);
            app.gfx.end_frame()?;
            pacer.next_frame(RESTING_RATE).await;
            continue;
        }

        let seconds = if still { 0.0 } else { Clock::limit(took) };
        app.begin(platform::density(), seconds, events);
        shortcuts(&mut app);
        let settings = app.settings.get().clone();
        let cap = settings.frame_cap.unwrap_or(HIGHEST_RATE).max(RESTING_RATE);
        let patience = stack.patience();
        if settings.quality != Quality::Auto {
            governor = Governor::default();
        } else if patience.is_none() && !still {
            governor.observe(took, 1.0 / cap.min(USUAL_RATE), app.gfx.size());
        } else if patience == Some(LIVELY) {
            // A menu or a result, and not just a pause.
            governor.change_scene();
        }
        let resolution = settings.quality.resolution(&governor);
        if std::mem::replace(&mut app.resolution, resolution) != resolution {
            trace(format_args!("resolution {resolution}"));
        }

        if patience.is_none_or(f32::is_infinite) {
            rest.quiet = 0.0;
        }
        let last = patience.is_some_and(|patience| rest.is_due(patience));
        rest.picture = last.then(|| Target::new(app.gfx.size())).transpose()?;
        app.gfx.output = rest.picture.as_ref().map(Target::surface);
        let drawn = stack.frame(&mut app);
        // So that the report of a crash can be tried.
        assert!(!(drill && app.ui.input.pressed(&METER)), "this is a drill");
        live.paint(&mut app.ui);
        if settings.meter {
            meter.paint(&mut app.ui, resolution);
        }
        app.ui.draw(&mut app.gfx);
        app.gfx.output = None;
        if let Some(picture) = &rest.picture {
            trace(format_args!("resting"));
            app.gfx.present(picture);
        }
        let ended = app.gfx.end_frame().map(|counts| meter.observe(took, counts));
        let heard = audio.play(std::mem::take(&mut app.ui.sounds), seconds, app.settings.get());
        match drawn.and(ended).and(heard) {
            Err(fault) if platform::LIVE => {
                live.recover(fault, &mut stack, &mut app)?;
                rest.wake();
            }
            result => result?,
        }
        pacer.next_frame(cap).await;
    }
    stack.close(&mut app)
}

fn shortcuts(app: &mut App) {
    if let Some(ask) = platform::FULLSCREEN {
        let kept = app.settings.get().fullscreen;
        // In a browser the user can also leave it by ways of the browser's own.
        let on = ask(kept != app.ui.input.pressed(&FULLSCREEN));
        if on != kept {
            app.settings.update(move |settings| settings.fullscreen = on);
        }
    }
    if app.ui.input.pressed(&METER) {
        let shown = !app.settings.get().meter;
        app.settings.update(move |settings| settings.meter = shown);
    }
}

/// A screen that is left alone is drawn one last time, and that picture is then shown again a few
/// times a second. It cannot stop altogether: macroquad clears the window for each frame, and its
/// blocking loop would miss a gamepad and an uncovered window.
#[derive(Default)]
struct Rest {
    /// Seconds since anything was touched.
    quiet: f32,
    /// Whether the last thing to happen was that the window lost the focus, or was hidden.
    away: bool,
    picture: Option<Target>,
}

impl Rest {
    fn observe(&mut self, events: &[Event], seconds: f32, app: &App) {
        self.quiet += seconds;
        let resized = self.picture.as_ref().is_some_and(|held| held.size() != app.gfx.size());
        if resized || !events.is_empty() || app.ui.input.is_busy() {
            self.wake();
        }
        if !events.is_empty() {
            self.away = events.iter().any(|event| matches!(event, Event::FocusLost));
        }
    }

    fn wake(&mut self) {
        (self.quiet, self.picture) = (0.0, None);
    }

    fn is_due(&self, patience: f32) -> bool {
        self.quiet > if self.away { patience.min(STILL) } else { patience }
    }
}
