//! What Neon sounds like.

use crate::games::neon::level::{Breed, Kind};
use crate::games::neon::sim::Event;
use crate::kit::audio::{Sound, Voice};
use crate::kit::ui::theme;

const PLACE: Sound = Sound::new(
    "neon/place",
    &[Voice::tone(330.0, 170.0, 0.1), Voice::bell(880.0, 0.08).gain(0.08)],
);
const THUD: Sound = Sound::new(
    "neon/thud",
    &[Voice::tone(130.0, 50.0, 0.25).gain(0.45), Voice::noise(900.0, 200.0, 0.12).gain(0.15)],
);
const COINS: Sound = Sound::new(
    "neon/coins",
    &[Voice::bell(1568.0, 0.1).gain(0.1), Voice::bell(2093.0, 0.25).gain(0.1).after(0.06)],
);
const BITE: Sound = Sound::new(
    "neon/bite",
    &[Voice::noise(3200.0, 700.0, 0.06).gain(0.12), Voice::buzz(110.0, 80.0, 0.07).gain(0.08)],
);
const CRASH: Sound = Sound::new(
    "neon/crash",
    &[Voice::noise(4000.0, 250.0, 0.45).gain(0.22), Voice::tone(160.0, 45.0, 0.3)],
);
const ZAP: Sound = Sound::new("neon/zap", &[Voice::buzz(1250.0, 320.0, 0.11).gain(0.06)]);
const LANCE: Sound = Sound::new(
    "neon/lance",
    &[Voice::buzz(520.0, 2100.0, 0.22).gain(0.07), Voice::noise(7000.0, 2500.0, 0.18).gain(0.04)],
);
const PULSE: Sound = Sound::new(
    "neon/pulse",
    &[Voice::tone(190.0, 70.0, 0.24).gain(0.2), Voice::buzz(95.0, 60.0, 0.16).gain(0.05)],
);
const LOB: Sound = Sound::new(
    "neon/lob",
    &[Voice::tone(150.0, 420.0, 0.13).gain(0.16), Voice::noise(900.0, 400.0, 0.08).gain(0.05)],
);
const FLAK: Sound = Sound::new(
    "neon/flak",
    &[Voice::noise(5200.0, 1400.0, 0.05).gain(0.06), Voice::buzz(760.0, 520.0, 0.05).gain(0.04)],
);
const SHELL: Sound = Sound::new(
    "neon/shell",
    &[Voice::noise(1800.0, 160.0, 0.35).gain(0.13), Voice::tone(120.0, 45.0, 0.3).gain(0.22)],
);
const BOMB: Sound = Sound::new(
    "neon/bomb",
    &[Voice::noise(3000.0, 90.0, 0.9).gain(0.25), Voice::tone(110.0, 32.0, 0.7).gain(0.4)],
);
const POP: Sound = Sound::new("neon/pop", &[Voice::tone(900.0, 260.0, 0.06).gain(0.1)]);
const UPGRADE: Sound =
    Sound::new("neon/upgrade", &Voice::bell(440.0, 0.3).gain(0.12).bar(b"ahmt", 0.06));
const BURST: Sound = Sound::new(
    "neon/burst",
    &[
        Voice::noise(2600.0, 300.0, 0.28).gain(0.16),
        Voice::tone(240.0, 60.0, 0.2).gain(0.25),
        Voice::bell(1760.0, 0.2).gain(0.06).after(0.12),
    ],
);
const ALARM: Sound = Sound::new(
    "neon/alarm",
    &[Voice::buzz(220.0, 55.0, 0.55).gain(0.28), Voice::bell(1244.5, 0.4).gain(0.1)],
);
const HORN: Sound = Sound::new(
    "neon/horn",
    &[
        Voice::buzz(110.0, 110.0, 0.5).gain(0.2),
        Voice::buzz(164.8, 164.8, 0.8).gain(0.2).after(0.18),
    ],
);
const CLEAR: Sound = Sound::new(
    "neon/clear",
    &[Voice::bell(659.3, 0.3).gain(0.15), Voice::bell(987.8, 0.6).gain(0.15).after(0.12)],
);

pub fn of(event: &Event) -> Option<&'static Sound> {
    Some(match event {
        Event::Landed { hard: false, .. } => &PLACE,
        Event::Landed { hard: true, .. } => &THUD,
        Event::Refused(_) => &theme::REFUSE,
        Event::Turned => &theme::TICK,
        Event::Sold { .. } => &COINS,
        Event::Bitten { .. } => &BITE,
        Event::Broke { .. } => &CRASH,
        Event::Upgraded { .. } => &UPGRADE,
        Event::Fired { reach, .. } => match reach.kind {
            Kind::Gun => &ZAP,
            Kind::Lance => &LANCE,
            Kind::Pulse => &PULSE,
            Kind::Mortar => &LOB,
            Kind::Flak => &FLAK,
            Kind::Cube | Kind::Chill => return None,
        },
        Event::Blast { hostile: false, .. } => &SHELL,
        Event::Blast { hostile: true, .. } | Event::Killed { breed: Breed::Boss, .. } => &BOMB,
        Event::Killed { breed: Breed::Swarm, .. } => &POP,
        Event::Killed { .. } => &BURST,
        Event::BallHit => &ALARM,
        Event::WaveBegan => &HORN,
        Event::WaveEnded => &CLEAR,
        Event::Hurt { .. } => return None,
    })
}
