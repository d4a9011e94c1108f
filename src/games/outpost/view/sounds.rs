//! What Outpost sounds like.

use crate::games::outpost::sim::{Event, State, Weapon, Who};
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

pub fn of(event: &Event, state: &State) -> Option<&'static Sound> {
    Some(match event {
        Event::Fired { by: Who::Soldier, .. } if state.soldier.weapon == Weapon::Pistol => &PISTOL,
        Event::Fired { by: Who::Soldier, .. } => &MACHINE_GUN,
        Event::Fired { .. } => &ENEMY_GUN,
        Event::Hurt { who: Who::Soldier, .. } => &PAIN,
        Event::Hurt { blunted: true, .. } => &RICOCHET,
        Event::Hurt { .. } => &HIT,
        Event::CoverBroke(_) => &CRUMBLE,
        Event::Exploded(_) => &BLAST,
        Event::Warned => &WARNING,
        Event::Selected => &theme::TICK,
        Event::Healed => &HEAL,
        Event::Refused => &theme::REFUSE,
        Event::FightBegan => return None,
    })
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
