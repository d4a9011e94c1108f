//! The frame loop: it paces itself, sets the resolution, and rests while nothing moves.

use super::screen::{App, Go, LIVELY, STILL, Stack};
use super::{live::Live, own, transfer};
use crate::kit::audio::Audio;
use crate::kit::game::Source;
use crate::kit::gfx::{Counts, Governor, Quality, Target};
use crate::kit::input::{Device, Devices, Event, FULLSCREEN, METER};
use crate::kit::sim::{Clock, Fault};
use crate::kit::ui::theme::{MARGIN, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use crate::kit::{crash, platform, trace::trace, window::Pacer};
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
    bad_news(&mut app);
    while !stack.is_empty() && !input::is_quit_requested() {
        let (events, took) = (devices.poll(), time::get_frame_time());
        rest.observe(&events, Clock::limit(took), &app);
        // The constant keeps all of it out of the other platforms' builds.
        if platform::LIVE && live.look(&mut stack, &mut app) {
            audio.forget();
            rest.wake();
        }
        if let Some(file) = platform::dropped() {
            receive(file, &mut stack, &mut app);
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

/// A file that has been dropped on the window is progress, a level or a replay.
fn receive(file: Result<(String, Vec<u8>), Fault>, stack: &mut Stack, app: &mut App) {
    match file {
        Ok((name, bytes)) if transfer::is_progress(&bytes) => {
            let done = transfer::import(&bytes, app);
            app.ui.report(done.map_err(|fault| fault.within(name)));
        }
        file => {
            let source = file.and_then(|(name, bytes)| Source::new(&name, None, bytes));
            own::opened(source, &mut app.ui)
                .into_iter()
                .for_each(|it| stack.interrupt(Go::Push(it)));
        }
    }
}

/// What went wrong with the last time that the app ran, or with its files since.
fn bad_news(app: &mut App) {
    let damaged = [&app.progress.damaged, &app.settings.damaged, &app.own.file().damaged];
    if let Some(kept) = damaged.into_iter().flatten().next() {
        let kept = kept.display();
        app.ui.notify(format!(
            "A save was damaged, so any backup of it is in use. It is kept as {kept}"
        ));
    }
    // A page has said so already, and offered the file.
    if let Some(report) = crash::unseen().filter(|report| report.is_absolute()) {
        app.ui.notify(format!(
            "The game crashed last time. There is a report in {}",
            report.display()
        ));
    }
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

/// What frames cost. The reading changes twice a second, so that it can be read.
#[derive(Default)]
struct Meter {
    frames: Vec<f32>,
    reading: String,
}

impl Meter {
    fn observe(&mut self, seconds: f32, Counts { draw_calls, triangles, .. }: Counts) {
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

    fn paint(&self, ui: &mut Ui, resolution: f32) {
        let text = format!("{}  ·  {:.0}%", self.reading, resolution * 100.0);
        let width = ui.text_width(&text, Size::Small) + 16.0;
        let plate = Rect::new((ui.size.x - width) / 2.0, 0.0, width, MARGIN);
        ui.plate(plate);
        ui.text(&text, plate.center(), Size::Small, Align::Centre, TEXT);
    }
}
