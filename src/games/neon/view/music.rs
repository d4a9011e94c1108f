//! The music of Neon is eight bars of disco. The bass plays on while the player builds, the drums
//! come in with a wave, and the tune with a big one. When the ball is badly hurt, a toy's music box
//! takes the band's place.

use crate::games::neon::level::Breed;
use crate::games::neon::sim::Defence;
use crate::kit::audio::{Sound, Sounds, Voice, bar_begun};
use crate::kit::game::Moment;
use crate::kit::sim::{Outcome, Rules};

/// The length of a beat, in seconds. The lights pulse in time with it.
pub const BEAT: f32 = 0.5;
const BAR: f32 = 4.0 * BEAT;
const SIXTEENTH: f32 = BEAT / 4.0;

/// With this many enemies about, a wave is a big one.
const CROWD: usize = 10;
/// The music box plays while the ball has less than this share of its health left.
const FAILING_HEALTH: f32 = 0.3;

/// The song is made of four different bars, which it plays in this order.
const SONG: [usize; 8] = [0, 1, 2, 3, 0, 2, 1, 3];
/// Each of the four bars has its chord on this root, in semitones from A.
const ROOTS: [i8; 4] = [0, -4, 3, -2];
/// Each of the four bars has this tune, written as [`Voice::bar`] reads it.
const TUNE: [&[u8; 16]; 4] =
    [b"m..h..m.p.o.m.h.", b"i..m..p.u..t.p.m", b"t..p..k.p..r.t..", b"r..o..k.o.r.o.k."];

const KICK: Sound =
    Sound::new("neon/kick", &Voice::tone(140.0, 42.0, 0.2).gain(0.2).bar(b"aaaa", BEAT)).music();
const CLAP: Sound =
    Sound::new("neon/clap", &Voice::noise(3000.0, 1200.0, 0.14).gain(0.06).bar(b".a.a", BEAT))
        .music();
const HAT: Sound = Sound::new(
    "neon/hat",
    &Voice::noise(11_000.0, 9000.0, 0.06).gain(0.035).bar(b"..a...a...a...aa", SIXTEENTH),
)
.music();
static BASS: [Sound; 4] = Sound::scale(
    "neon/bass",
    &Voice::buzz(55.0, 55.0, 0.26).gain(0.09).bar(b"a.m.a.mma.m.a.hk", SIXTEENTH),
    ROOTS,
);
static STABS: [Sound; 4] = Sound::scale(
    "neon/stabs",
    &Voice::bell(220.0, 0.5).gain(0.06).bar(b"a..h..m..h..t.m.", SIXTEENTH),
    ROOTS,
);

const LEAD_VOICE: Voice = Voice::buzz(220.0, 220.0, 0.34).gain(0.065);
static LEAD: [Sound; 4] = [
    Sound::note("neon/lead1", &LEAD_VOICE.bar(TUNE[0], SIXTEENTH), 0),
    Sound::note("neon/lead2", &LEAD_VOICE.bar(TUNE[1], SIXTEENTH), 0),
    Sound::note("neon/lead3", &LEAD_VOICE.bar(TUNE[2], SIXTEENTH), 0),
    Sound::note("neon/lead4", &LEAD_VOICE.bar(TUNE[3], SIXTEENTH), 0),
];

const MUSIC_BOX_VOICE: Voice = Voice::bell(440.0, 0.8).gain(0.08);
static MUSIC_BOX: [Sound; 4] = [
    Sound::note("neon/box1", &MUSIC_BOX_VOICE.bar(TUNE[0], SIXTEENTH), 0),
    Sound::note("neon/box2", &MUSIC_BOX_VOICE.bar(TUNE[1], SIXTEENTH), 0),
    Sound::note("neon/box3", &MUSIC_BOX_VOICE.bar(TUNE[2], SIXTEENTH), 0),
    Sound::note("neon/box4", &MUSIC_BOX_VOICE.bar(TUNE[3], SIXTEENTH), 0),
];

/// Says how much of the band plays. The moods run from the quietest to the loudest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Mood {
    /// The ball is nearly or wholly dead.
    Failing,
    Building,
    Wave,
    /// The wave is a big one, or the level has been won.
    Peak,
}

impl Mood {
    pub fn of(moment: &Moment<Defence>) -> Self {
        let enemies = &moment.now.enemies;
        let has_boss = enemies.iter().any(|enemy| enemy.breed == Breed::Boss);

        if moment.rules.outcome(moment.now) == Outcome::Won {
            Self::Peak
        } else if moment.rules.ball_health_share(moment.now) < FAILING_HEALTH {
            Self::Failing
        } else if has_boss || enemies.len() >= CROWD {
            Self::Peak
        } else if moment.now.in_wave() {
            Self::Wave
        } else {
            Self::Building
        }
    }
}

/// Adds the bar, if there is one, that begins between two `times`, which are in seconds.
pub fn play(times: [f32; 2], mood: Mood, sounds: &mut Sounds) {
    let Some(bars_played) = bar_begun(times, BAR) else { return };
    let bar = SONG[bars_played % SONG.len()];

    if mood == Mood::Failing {
        sounds.push(&MUSIC_BOX[bar]);
    }
    if mood >= Mood::Building {
        sounds.extend([&BASS[bar], &STABS[bar], &HAT]);
    }
    if mood >= Mood::Wave {
        sounds.extend([&KICK, &CLAP]);
    }
    if mood == Mood::Peak {
        sounds.push(&LEAD[bar]);
    }
}

/// Returns 1 on each beat, and dies away to 0 before the next.
pub fn throb(time: f32) -> f32 {
    (1.0 - (time / BEAT).fract()).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The song's last bar begins at 14 seconds.
    fn sounds_in_15_seconds(frame_rate: u32, mood: Mood) -> usize {
        let mut sounds = Sounds::new();
        for frame in 0..15 * frame_rate {
            let from = frame as f32 / frame_rate as f32;
            let to = (frame + 1) as f32 / frame_rate as f32;
            play([from, to], mood, &mut sounds);
        }
        sounds.len()
    }

    #[test]
    fn each_bar_plays_once_at_any_frame_rate_and_the_band_grows_with_the_action() {
        for frame_rate in [10, 144] {
            assert_eq!(sounds_in_15_seconds(frame_rate, Mood::Failing), SONG.len());
            assert_eq!(sounds_in_15_seconds(frame_rate, Mood::Building), 3 * SONG.len());
            assert_eq!(sounds_in_15_seconds(frame_rate, Mood::Wave), 5 * SONG.len());
            assert_eq!(sounds_in_15_seconds(frame_rate, Mood::Peak), 6 * SONG.len());
        }
    }
}
