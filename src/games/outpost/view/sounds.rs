//! What Outpost sounds like.

use crate::games::outpost::level::{Attack, Guard, Weapon};
use crate::games::outpost::sim::{Event, Who, Wound};
use crate::kit::audio::{Sound, Voice};
use crate::kit::ui::theme;

const PISTOL: Sound = Sound::new(
    "outpost/pistol",
    &[Voice::noise(7000.0, 600.0, 0.16).gain(0.3), Voice::tone(380.0, 90.0, 0.12).gain(0.35)],
);
const MACHINE_GUN: Sound = Sound::new(
    "outpost/machine gun",
    &[Voice::noise(4200.0, 400.0, 0.1).gain(0.22), Voice::buzz(150.0, 60.0, 0.1).gain(0.25)],
);
const SHOTGUN: Sound = Sound::new(
    "outpost/shotgun",
    &[
        Voice::noise(5000.0, 200.0, 0.4).gain(0.36),
        Voice::tone(170.0, 45.0, 0.25).gain(0.42),
        Voice::noise(3000.0, 1400.0, 0.05).gain(0.16).after(0.4),
        Voice::noise(4400.0, 2000.0, 0.05).gain(0.16).after(0.52),
    ],
);
const RIFLE: Sound = Sound::new(
    "outpost/rifle",
    &[
        Voice::noise(10_000.0, 1500.0, 0.1).gain(0.36),
        Voice::tone(700.0, 60.0, 0.3).gain(0.34),
        Voice::noise(1200.0, 200.0, 0.9).gain(0.1).after(0.18),
    ],
);
const WEAK_SPOT: Sound = Sound::new(
    "outpost/weak spot",
    &[
        Voice::bell(1568.0, 0.3).gain(0.13).after(0.06),
        Voice::bell(2349.0, 0.4).gain(0.1).after(0.12),
    ],
);
const CLANG: Sound = Sound::new(
    "outpost/clang",
    &[
        Voice::bell(311.0, 0.6).gain(0.2),
        Voice::bell(452.0, 0.4).gain(0.14),
        Voice::noise(5000.0, 900.0, 0.2).gain(0.14),
    ],
);
const LASER: Sound = Sound::new(
    "outpost/laser",
    &[Voice::tone(500.0, 1900.0, 1.3).gain(0.07), Voice::buzz(250.0, 950.0, 1.3).gain(0.035)],
);
const SCREECH: Sound = Sound::new(
    "outpost/screech",
    &[
        Voice::buzz(300.0, 1100.0, 0.35).gain(0.09),
        Voice::buzz(1100.0, 500.0, 0.4).gain(0.07).after(0.25),
    ],
);
const ENEMY_GUN: Sound = Sound::new(
    "outpost/enemy gun",
    &[Voice::buzz(900.0, 180.0, 0.12).gain(0.09), Voice::noise(1600.0, 300.0, 0.14).gain(0.1)],
);
const HIT: Sound =
    Sound::new("outpost/hit", &[Voice::tone(900.0, 500.0, 0.04).gain(0.1).after(0.04)]);
const RICOCHET: Sound =
    Sound::new("outpost/ricochet", &[Voice::bell(2400.0, 0.12).gain(0.07).after(0.04)]);
const PAIN: Sound = Sound::new(
    "outpost/pain",
    &[Voice::tone(140.0, 60.0, 0.2).gain(0.4), Voice::noise(900.0, 200.0, 0.1).gain(0.15)],
);
const CRUMBLE: Sound = Sound::new(
    "outpost/crumble",
    &[
        Voice::noise(1800.0, 150.0, 0.6).gain(0.25),
        Voice::noise(2500.0, 500.0, 0.2).gain(0.12).after(0.2),
    ],
);
const BLAST: Sound = Sound::new(
    "outpost/blast",
    &[Voice::noise(3000.0, 80.0, 1.2).gain(0.4), Voice::tone(110.0, 30.0, 0.8).gain(0.55)],
);
const WARNING: Sound = Sound::new(
    "outpost/warning",
    &[
        Voice::buzz(520.0, 780.0, 0.16).gain(0.07),
        Voice::buzz(620.0, 930.0, 0.2).gain(0.07).after(0.14),
    ],
);
const HEAL: Sound = Sound::new(
    "outpost/heal",
    &[
        Voice::noise(8000.0, 3000.0, 0.3).gain(0.06),
        Voice::bell(784.0, 0.3).gain(0.14),
        Voice::bell(1174.7, 0.5).gain(0.14).after(0.1),
    ],
);
const CLICK: Sound = Sound::new(
    "outpost/click",
    &[Voice::noise(6000.0, 2500.0, 0.03).gain(0.18), Voice::bell(1100.0, 0.04).gain(0.06)],
);
const CLACK: Sound = Sound::new(
    "outpost/clack",
    &[
        Voice::noise(3500.0, 1200.0, 0.04).gain(0.22),
        Voice::noise(5000.0, 2000.0, 0.04).gain(0.2).after(0.08),
    ],
);
const WHOOSH: Sound = Sound::new("outpost/whoosh", &[Voice::noise(500.0, 2200.0, 0.3).gain(0.12)]);
const STEP: Sound = Sound::new("outpost/step", &[Voice::noise(1100.0, 250.0, 0.08).gain(0.1)]);
const THUD: Sound = Sound::new(
    "outpost/thud",
    &[Voice::tone(100.0, 45.0, 0.2).gain(0.3), Voice::noise(1500.0, 300.0, 0.15).gain(0.1)],
);

pub fn of(event: &Event) -> &'static Sound {
    match event {
        Event::Fired { weapon, .. } => match weapon {
            Weapon::Pistol => &PISTOL,
            Weapon::MachineGun => &MACHINE_GUN,
            Weapon::Shotgun => &SHOTGUN,
            Weapon::SniperRifle => &RIFLE,
        },
        Event::Attacked { attack: Attack::Snipe | Attack::Crossfire, .. } => &RIFLE,
        Event::Attacked { attack: Attack::Charge, .. } | Event::Broke(Guard::Shield, _) => &CLANG,
        Event::Attacked { .. } => &ENEMY_GUN,
        Event::Hurt { who: Who::Soldier, .. } => &PAIN,
        Event::Hurt { wound: Wound::Blunted, .. } => &RICOCHET,
        Event::Hurt { wound: Wound::WeakSpot, .. } | Event::Staggered(_) => &WEAK_SPOT,
        Event::Hurt { .. } => &HIT,
        Event::Broke(..) => &CRUMBLE,
        Event::Exploded(_) | Event::PhaseEnded(_) => &BLAST,
        Event::Landed(_) => &THUD,
        Event::Warned(Attack::Charge) => &SCREECH,
        Event::Warned(attack) if attack.is_fixed() => &LASER,
        Event::Warned(_) => &WARNING,
        Event::Selected => &theme::TICK,
        Event::Healed => &HEAL,
        Event::Refused => &theme::REFUSE,
    }
}

/// The sound for an event of the animation's state machine.
pub fn of_motion(event: &str) -> Option<&'static Sound> {
    Some(match event {
        "eject" => &CLICK,
        "load" | "change" => &CLACK,
        "release" | "tumble" => &WHOOSH,
        "step" | "other_step" => &STEP,
        "thud" => &THUD,
        _ => return None,
    })
}
