//! The music of Neon is eight bars of disco. The bass plays on while the player builds, the drums
//! come in with a wave, and the tune with a big one. When the ball is badly hurt, a toy's music box
//! takes the band's place.

use crate::games::neon::level::Breed;
use crate::games::neon::sim::Defence;
use crate::kit::audio::{Song, Sound, Sounds, Voice};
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
    Sound::new("neon/kick", &Voice::bass(140.0, 42.0, 0.2).gain(0.17).bar(b"aaaa", BEAT)).music();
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
    &Voice::bass(55.0, 55.0, 0.26).gain(0.09).bar(b"a.m.a.mma.m.a.hk", SIXTEENTH),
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

static GROOVE_LOOP: Sound = Sound::composed("neon/groove loop", groove);
static STABS_LOOP: Sound = Sound::composed("neon/stabs loop", || part(&STABS)).placed(-0.5);
static DRUMS_LOOP: Sound = Sound::composed("neon/drums loop", drums);
static LEAD_LOOP: Sound = Sound::composed("neon/lead loop", || part(&LEAD)).placed(0.4);
static MUSIC_BOX_LOOP: Sound = Sound::composed("neon/music box loop", || part(&MUSIC_BOX));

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

/// Keeps the song playing, with as much of the band as suits the mood.
pub fn play(mood: Mood, sounds: &mut Sounds) {
    let volume_if = |is_heard: bool| if is_heard { 1.0 } else { 0.0 };
    sounds.play_loop(&GROOVE_LOOP, volume_if(mood >= Mood::Building));
    sounds.play_loop(&STABS_LOOP, volume_if(mood >= Mood::Building));
    sounds.play_loop(&DRUMS_LOOP, volume_if(mood >= Mood::Wave));
    sounds.play_loop(&LEAD_LOOP, volume_if(mood == Mood::Peak));
    sounds.play_loop(&MUSIC_BOX_LOOP, volume_if(mood == Mood::Failing));
}

/// Makes the whole song as one player plays it, who has a sound for each of its four bars.
fn part(bars: &'static [Sound; 4]) -> Song {
    let mut song = Song::new(SONG.len() as f32 * BAR);
    for (index, bar) in SONG.into_iter().enumerate() {
        song.add(index as f32 * BAR, &bars[bar]);
    }
    song
}

fn groove() -> Song {
    let mut song = part(&BASS);
    for index in 0..SONG.len() {
        song.add(index as f32 * BAR, &HAT);
    }
    song
}

fn drums() -> Song {
    let mut song = Song::new(BAR);
    song.add(0.0, &KICK);
    song.add(0.0, &CLAP);
    song
}

/// Returns 1 on each beat, and dies away to 0 before the next.
pub fn throb(time: f32) -> f32 {
    (1.0 - (time / BEAT).fract()).powi(2)
}
