//! Chooses the sound for each of Neon's events. The sounds themselves are described in
//! `assets/neon/sounds.json`.

use super::towers;
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Event, Kind};
use crate::kit::audio::{Sound, Sounds};
use crate::kit::gfx::Camera;
use crate::kit::ui::theme;
use glam::Vec3;

const PLACE: Sound = Sound::named("neon/place");
const THUD: Sound = Sound::named("neon/thud");
const COINS: Sound = Sound::named("neon/coins");
const BITE: Sound = Sound::named("neon/bite");
const CRASH: Sound = Sound::named("neon/crash");
const SHELL: Sound = Sound::named("neon/shell");
const BOMB: Sound = Sound::named("neon/bomb");
const POP: Sound = Sound::named("neon/pop");
const UPGRADE: Sound = Sound::named("neon/upgrade");
const BURST: Sound = Sound::named("neon/burst");
const ALARM: Sound = Sound::named("neon/alarm").warning();
const HORN: Sound = Sound::named("neon/horn").warning();
const CLEAR: Sound = Sound::named("neon/clear");
const GLEAM: Sound = Sound::named("neon/gleam");
const DIM: Sound = Sound::named("neon/dim");
const SHATTER: Sound = Sound::named("neon/shatter");
pub const BLACKOUT: Sound = Sound::named("neon/blackout").warning();

/// Plays the sound of each event, on the side of the picture where it happened.
pub fn play(events: &[Event], camera: &Camera, sounds: &mut Sounds) {
    for event in events {
        if let Some(sound) = sound_of(event) {
            let pan = place_of(event).map_or(0.0, |place| camera.side_of(place));
            sounds.push_at(sound, pan);
        }
    }
}

fn place_of(event: &Event) -> Option<Vec3> {
    match *event {
        Event::Landed { at, .. }
        | Event::Upgraded { at, .. }
        | Event::Sold { at, .. }
        | Event::Broke { at, .. }
        | Event::MirrorLit { at, .. }
        | Event::MirrorDarkened { at, .. }
        | Event::Fired { to: at, .. }
        | Event::Blast { at, .. }
        | Event::Killed { at, .. } => Some(at),
        _ => None,
    }
}

fn sound_of(event: &Event) -> Option<&'static Sound> {
    let sound = match event {
        Event::Landed { hard: false, .. } => &PLACE,
        Event::Landed { hard: true, .. } => &THUD,
        Event::Refused(_) => &theme::REFUSE,
        Event::Turned => &theme::TICK,
        Event::Sold { .. } => &COINS,
        Event::Bitten { .. } => &BITE,
        Event::Broke { kind: Kind::Mirror, .. } => &SHATTER,
        Event::Broke { .. } => &CRASH,
        Event::Upgraded { .. } => &UPGRADE,
        Event::Fired { reach, .. } => towers::look(reach.kind)?.sound.as_ref()?,
        Event::Blast { hostile: false, .. } => &SHELL,
        Event::Blast { hostile: true, .. } | Event::Killed { breed: Breed::Boss, .. } => &BOMB,
        Event::Killed { breed: Breed::Swarm, .. } => &POP,
        Event::Killed { .. } => &BURST,
        Event::BallHit => &ALARM,
        Event::WaveBegan => &HORN,
        Event::WaveEnded => &CLEAR,
        Event::MirrorLit { .. } => &GLEAM,
        Event::MirrorDarkened { .. } => &DIM,
        Event::Hurt { .. } | Event::Toppled { .. } => return None,
    };
    Some(sound)
}
