//! Eight bars of disco. The bass plays on while the player builds, the drums come in with a wave,
//! and the tune with a big one. As the ball is hurt, a toy's music box takes the band's place.

use crate::games::neon::level::Breed;
use crate::games::neon::sim::Defence;
use crate::kit::audio::{Sound, Sounds, Voice, bar_begun};
use crate::kit::game::Moment;
use crate::kit::sim::{Outcome, Rules};

pub const BEAT: f32 = 0.5;
const BAR: f32 = 4.0 * BEAT;
const SIXTEENTH: f32 = BEAT / 4.0;
/// With so many enemies about, a wave is a big one.
const CROWD: usize = 10;

/// Each bar's root, as semitones from A, and which of the four bars of the tune goes over it.
const ROOTS: [i8; 4] = [0, -4, 3, -2];
const SONG: [usize; 8] = [0, 1, 2, 3, 0, 2, 1, 3];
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
static LEAD: [[Voice; 16]; 4] = tune(Voice::buzz(220.0, 220.0, 0.34).gain(0.065));
static BOX: [[Voice; 16]; 4] = tune(Voice::bell(440.0, 0.8).gain(0.08));
static TUNES: [[Sound; 4]; 2] = [
    in_tune(["neon/lead1", "neon/lead2", "neon/lead3", "neon/lead4"], &LEAD),
    in_tune(["neon/box1", "neon/box2", "neon/box3", "neon/box4"], &BOX),
];

const fn tune(voice: Voice) -> [[Voice; 16]; 4] {
    let [a, b, c, d] = TUNE;
    [
        voice.bar(a, SIXTEENTH),
        voice.bar(b, SIXTEENTH),
        voice.bar(c, SIXTEENTH),
        voice.bar(d, SIXTEENTH),
    ]
}

const fn in_tune(names: [&'static str; 4], bars: &'static [[Voice; 16]; 4]) -> [Sound; 4] {
    let (mut sounds, mut i) = ([KICK; 4], 0);
    while i < 4 {
        [sounds[i]] = Sound::scale(names[i], &bars[i], [0]);
        i += 1;
    }
    sounds
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Mood {
    /// The ball is nearly or wholly dead.
    Reality,
    Building,
    Wave,
    Peak,
}

impl Mood {
    pub fn of(moment: &Moment<Defence>) -> Self {
        let enemies = &moment.now.enemies;
        let big = enemies.len() >= CROWD || enemies.iter().any(|enemy| enemy.breed == Breed::Boss);
        match moment.rules.outcome(moment.now) {
            Outcome::Won => Self::Peak,
            _ if moment.rules.vigour(moment.now) < 0.3 => Self::Reality,
            _ if big => Self::Peak,
            _ if moment.now.in_wave() => Self::Wave,
            _ => Self::Building,
        }
    }
}

/// Plays the bar, if any, that begins from one time up to another, in seconds.
pub fn play(times: [f32; 2], mood: Mood, sounds: &mut Sounds) {
    let Some(bar) = bar_begun(times, BAR) else { return };
    let part = SONG[bar % SONG.len()];
    let band = [
        (Mood::Building, &BASS[part]),
        (Mood::Building, &STABS[part]),
        (Mood::Building, &HAT),
        (Mood::Wave, &KICK),
        (Mood::Wave, &CLAP),
        (Mood::Peak, &TUNES[0][part]),
    ];
    sounds.extend(band.into_iter().filter(|(from, _)| mood >= *from).map(|(_, sound)| sound));
    sounds.extend((mood == Mood::Reality).then_some(&TUNES[1][part]));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bar_plays_once_at_any_frame_rate_and_the_band_grows_with_the_action() {
        let parts = |rate: u32, mood| {
            let (mut sounds, time) = (Sounds::new(), |frame: u32| frame as f32 / rate as f32);
            (0..15 * rate)
                .for_each(|frame| play([time(frame), time(frame + 1)], mood, &mut sounds));
            sounds.len()
        };
        for rate in [10, 144] {
            let moods = [Mood::Reality, Mood::Building, Mood::Wave, Mood::Peak];
            assert_eq!(moods.map(|mood| parts(rate, mood)), [1, 3, 5, 6].map(|parts| parts * 8));
        }
    }
}
