//! Records frames and sound, as a player would get them.

use crate::app::App;
use crate::kit::audio::{Audio, Recorder};
use crate::kit::gfx::Target;
use crate::kit::{sim::Fault, storage::Settings};
use glam::UVec2;

pub struct Film<'a> {
    /// These take turns, each until it is won.
    pub targets: &'a [String],
    pub frames: u32,
    /// The frames in a second.
    pub rate: u32,
    /// With no size, nothing is drawn.
    pub size: Option<UVec2>,
    pub settings: Settings,
}

/// Gives each frame to `take`, as RGB rows from the top. Returns the sound, as a WAV file.
pub fn film(
    film: Film,
    mut take: impl FnMut(&[u8]) -> Result<(), Fault>,
) -> Result<Vec<u8>, Fault> {
    let mut app = App::with_settings(film.settings);
    let mut audio = Audio::new(Recorder::default());
    let picture = Target::new(film.size.unwrap_or(UVec2::ONE))?;
    app.gfx.output = Some(picture.surface());
    app.gfx.only_counts = film.size.is_none();

    let seconds = 1.0 / film.rate as f32;
    let mut screen = super::open(&film.targets[0])?;
    let mut later_targets = film.targets[1..].iter();
    for _ in 0..film.frames {
        if screen.shows_a_win()
            && let Some(next) = later_targets.next()
        {
            screen = super::open(next)?;
        }
        app.whole_frame(screen.as_mut(), seconds)?;
        audio.play(std::mem::take(&mut app.ui.sounds), seconds, app.settings.get())?;
        audio.speaker.listen(seconds);
        if film.size.is_some() {
            take(&picture.read().rgb())?;
        }
    }
    Ok(audio.speaker.file())
}
