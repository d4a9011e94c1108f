//! Chooses the sound for each of Neon's events. The sounds themselves are described in
//! `assets/neon/sounds.json`.

use super::towers;
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Event, Kind};
use crate::kit::audio::Sound;
use crate::kit::ui::theme;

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
const ALARM: Sound = Sound::named("neon/alarm");
const HORN: Sound = Sound::named("neon/horn");
const CLEAR: Sound = Sound::named("neon/clear");
const GLEAM: Sound = Sound::named("neon/gleam");
const DIM: Sound = Sound::named("neon/dim");
const SHATTER: Sound = Sound::named("neon/shatter");
pub const BLACKOUT: Sound = Sound::named("neon/blackout");

pub fn of(event: &Event) -> Option<&'static Sound> {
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
