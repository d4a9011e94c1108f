//! The frame loop. Each frame reads the devices, runs the top screen, draws the interface over it,
//! plays its sounds, and waits for the next.

use super::address_bar::AddressBar;
use super::fullscreen::FullscreenSwitch;
use super::screen::Liveliness;
use super::{App, Stack, dropped, live::Live, meter::Meter, rest::Rest};
use crate::kit::audio::{Audio, Sounds};
use crate::kit::gfx::{Governor, Quality, Target};
use crate::kit::input::{Device, Devices, Event, METER};
use crate::kit::sim::{Clock, Fault};
use crate::kit::ui::notice;
use crate::kit::{crash, platform, trace::trace, window::Pacer};
use macroquad::{input, time};

/// Auto quality tries to hold this many frames a second.
const USUAL_RATE: f32 = 60.0;
/// The most frames a second, where vsync is off.
const HIGHEST_RATE: f32 = 250.0;
const RESTING_RATE: f32 = 10.0;

/// All that lasts from one frame to the next.
struct FrameLoop {
    app: App,
    stack: Stack,
    devices: Devices,
    audio: Audio,
    governor: Governor,
    rest: Rest,
    meter: Meter,
    live: Live,
    /// A screen that was opened at a tick has no address that would lead back to it.
    address_bar: Option<AddressBar>,
    fullscreen: FullscreenSwitch,
    /// While this is set, no time passes.
    is_still: bool,
    /// With the option `drill`, the meter's key panics, so that a crash report can be tried.
    is_drill: bool,
}

/// Runs until the last screen is left or the window closes.
pub async fn run(mut app: App, stack: Stack, is_at_tick: bool) -> Result<(), Fault> {
    // Closing the window must not end the process before the screen has saved.
    input::prevent_quit();
    if platform::option("touch").is_some() {
        app.ui.input.device = Device::Touch;
    }
    tell_of_earlier_trouble(&mut app);

    let mut frames = FrameLoop {
        app,
        stack,
        devices: Devices::open(),
        audio: Audio::open(),
        governor: Governor::default(),
        rest: Rest::default(),
        meter: Meter::default(),
        live: Live::new(),
        address_bar: if is_at_tick { None } else { Some(AddressBar::default()) },
        fullscreen: FullscreenSwitch::default(),
        is_still: is_at_tick && platform::option("play").is_none(),
        is_drill: platform::option("drill").is_some(),
    };
    let mut pacer = Pacer::default();
    while !frames.stack.is_empty() && !input::is_quit_requested() {
        let rate = frames.frame()?;
        pacer.next_frame(rate).await;
    }
    frames.stack.leave(&mut frames.app)
}

impl FrameLoop {
    /// Runs one frame, and returns how many frames a second there should be.
    fn frame(&mut self) -> Result<f32, Fault> {
        let mut events = self.devices.poll();
        self.fullscreen.filter(&mut events);
        let frame_time = time::get_frame_time();
        self.rest.observe(&events, Clock::limit(frame_time), &self.app);
        self.take_in_files();
        self.follow_the_window(Clock::limit(frame_time))?;
        platform::keep_awake(self.stack.liveliness() == Liveliness::Playing);

        if let Some(picture) = &self.rest.picture {
            self.app.gfx.present(picture);
            self.app.gfx.end_frame()?;
            self.audio.play(Sounds::new(), frame_time, self.app.settings.get())?;
            return Ok(RESTING_RATE);
        }

        match self.play(events, frame_time) {
            // A fault may come from a file that has just been edited, and that can be taken back.
            Err(fault) if platform::LIVE => {
                self.live.recover(fault, &mut self.stack, &mut self.app)?;
                self.rest.wake();
            }
            result => result?,
        }
        if let Some(address_bar) = &mut self.address_bar {
            address_bar.show(&self.stack);
        }
        Ok(self.rate_cap())
    }

    /// Takes in any change of fullscreen, and a browser's Back, Forward or typed address.
    fn follow_the_window(&mut self, seconds: f32) -> Result<(), Fault> {
        if self.fullscreen.follow(&mut self.app, seconds) {
            self.rest.wake();
        }
        if let Some(address_bar) = &mut self.address_bar
            && address_bar.follow(&mut self.stack, &mut self.app)?
        {
            self.rest.wake();
        }
        Ok(())
    }

    /// Takes in any file that has been edited, or dropped on the window.
    fn take_in_files(&mut self) {
        // `LIVE` is a constant, which keeps live editing out of the other platforms' builds.
        if platform::LIVE && self.live.look(&mut self.stack, &mut self.app) {
            self.audio.forget();
            self.rest.wake();
        }
        if let Some(file) = platform::dropped() {
            dropped::open(file, &mut self.stack, &mut self.app);
            self.rest.wake();
        }
    }

    /// Runs the top screen, and draws and sounds all that it asks for. A fault does not cut the
    /// frame short, so that the next one starts clean.
    fn play(&mut self, events: Vec<Event>, frame_time: f32) -> Result<(), Fault> {
        let seconds = if self.is_still { 0.0 } else { Clock::limit(frame_time) };
        self.app.begin_frame(platform::density(), seconds, events);
        self.fullscreen.begin_frame(&mut self.app);
        handle_meter_key(&mut self.app);
        self.choose_resolution(frame_time);

        // The last frame before a rest is drawn into a picture that is kept.
        if self.rest.is_due(self.stack.liveliness()) {
            self.rest.picture = Some(Target::new(self.app.gfx.size())?);
        }
        self.app.gfx.output = self.rest.picture.as_ref().map(Target::surface);
        let screen_result = self.stack.frame(&mut self.app);
        assert!(!(self.is_drill && self.app.ui.input.pressed(&METER)), "this is a drill");
        self.draw_interface();
        self.app.gfx.output = None;
        if let Some(picture) = &self.rest.picture {
            trace(format_args!("resting"));
            self.app.gfx.present(picture);
        }

        let gfx_result = self.app.gfx.end_frame();
        let sounds = std::mem::take(&mut self.app.ui.sounds);
        let audio_result = self.audio.play(sounds, seconds, self.app.settings.get());
        screen_result?;
        self.meter.observe(frame_time, gfx_result?);
        audio_result
    }

    fn draw_interface(&mut self) {
        let app = &mut self.app;
        self.live.paint(&mut app.ui);
        if app.settings.get().meter {
            self.meter.paint(&mut app.ui, app.resolution);
        }
        app.ui.draw(&mut app.gfx);
    }

    fn rate_cap(&self) -> f32 {
        self.app.settings.get().frame_cap.unwrap_or(HIGHEST_RATE).max(RESTING_RATE)
    }

    /// On Auto quality, the governor suits the resolution to how long a game's frames take.
    fn choose_resolution(&mut self, frame_time: f32) {
        let quality = self.app.settings.get().quality;
        let liveliness = self.stack.liveliness();
        if quality != Quality::Auto {
            self.governor = Governor::default();
        } else if liveliness == Liveliness::Playing && !self.is_still {
            let wanted_time = 1.0 / self.rate_cap().min(USUAL_RATE);
            self.governor.observe(frame_time, wanted_time, self.app.gfx.size());
        } else if matches!(liveliness, Liveliness::Lively | Liveliness::Studied) {
            // After a menu or a result comes another scene. After a pause comes the same one.
            self.governor.change_scene();
        }

        let resolution = quality.resolution(&self.governor);
        if resolution != self.app.resolution {
            self.app.resolution = resolution;
            trace(format_args!("resolution {resolution}"));
        }
    }
}

fn handle_meter_key(app: &mut App) {
    if app.ui.input.pressed(&METER) {
        let shown = !app.settings.get().meter;
        app.settings.update(move |settings| settings.meter = shown);
    }
}

/// Tells the player if a save was found damaged, or if the app crashed the last time that it ran.
fn tell_of_earlier_trouble(app: &mut App) {
    let mut news = Vec::new();
    news.extend(app.progress.damage());
    news.extend(app.own.file.damage());
    news.extend(app.settings.damage());
    if let Some(report) = crash::take_unseen_report() {
        news.push(format!("The game crashed last time. There is a report in {}", report.display()));
    }
    if !news.is_empty() {
        notice::show(&mut app.ui, news.join(" "));
    }
}
