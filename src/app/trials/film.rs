//! Frames and sound, as a player would get them.

use crate::app::screen::App;
use crate::kit::audio::{Audio, Recorder};
use crate::kit::gfx::Target;
use crate::kit::{sim::Fault, storage::Settings};
use glam::UVec2;

pub struct Film<'a> {
    /// They take turns, each until it is won.
    pub targets: &'a [String],
    pub frames: u32,
    /// Frames in a second.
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
    let (mut app, mut audio) = (App::apart(film.settings), Audio::new(Recorder::default()));
    let (picture, seconds) =
        (Target::new(film.size.unwrap_or(UVec2::ONE))?, 1.0 / film.rate as f32);
    (app.gfx.output, app.gfx.dry) = (Some(picture.surface()), film.size.is_none());
    let (mut turn, mut screen) = (0, super::open(&film.targets[0])?);
    for _ in 0..film.frames {
        if screen.name().starts_with("won/") && turn + 1 < film.targets.len() {
            turn += 1;
            screen = super::open(&film.targets[turn])?;
        }
        app.whole_frame(screen.as_mut(), seconds)?;
        audio.play(std::mem::take(&mut app.ui.sounds), seconds, app.settings.get())?;
        audio.speaker.now += f64::from(seconds);
        film.size.map(|_| take(&picture.read().rgb())).transpose()?;
    }
    Ok(audio.speaker.file())
}
