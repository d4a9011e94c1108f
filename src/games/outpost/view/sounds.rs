//! Chooses the sound for each of Outpost's events. The sounds themselves are described in
//! `assets/outpost/sounds.json`.

use super::figures::Figures;
use super::models::FigureRole;
use crate::games::outpost::level::{Attack, Guard, Weapon};
use crate::games::outpost::sim::{Event, Who, Wound};
use crate::kit::audio::{Sound, Sounds};
use crate::kit::geometry::lift;
use crate::kit::gfx::Camera;
use crate::kit::ui::theme;
use glam::Vec3;

const PISTOL: Sound = Sound::named("outpost/pistol");
const MACHINE_GUN: Sound = Sound::named("outpost/machine_gun");
const SHOTGUN: Sound = Sound::named("outpost/shotgun");
const RIFLE: Sound = Sound::named("outpost/rifle");
const WEAK_SPOT: Sound = Sound::named("outpost/weak_spot");
const CLANG: Sound = Sound::named("outpost/clang");
const LASER: Sound = Sound::named("outpost/laser").warning();
const SCREECH: Sound = Sound::named("outpost/screech").warning();
const ENEMY_GUN: Sound = Sound::named("outpost/enemy_gun");
const HIT: Sound = Sound::named("outpost/hit");
const RICOCHET: Sound = Sound::named("outpost/ricochet");
const PAIN: Sound = Sound::named("outpost/pain");
const CRUMBLE: Sound = Sound::named("outpost/crumble");
const BLAST: Sound = Sound::named("outpost/blast");
const WARNING: Sound = Sound::named("outpost/warning").warning();
const HEAL: Sound = Sound::named("outpost/heal");
const CLICK: Sound = Sound::named("outpost/click");
const CLACK: Sound = Sound::named("outpost/clack");
const WHOOSH: Sound = Sound::named("outpost/whoosh");
const STEP: Sound = Sound::named("outpost/step");
const THUD: Sound = Sound::named("outpost/thud");
const RELIGHT: Sound = Sound::named("outpost/relight");
const SCORCH: Sound = Sound::named("outpost/scorch");
const EVADE: Sound = Sound::named("outpost/evade");

/// Plays the sound of each event, on the side of the picture where it happened.
pub fn play(events: &[Event], figures: &Figures, camera: &Camera, sounds: &mut Sounds) {
    for event in events {
        let pan = place_of(event, figures).map_or(0.0, |place| camera.side_of(place));
        sounds.push_at(sound_of(event), pan);
    }
}

fn place_of(event: &Event, figures: &Figures) -> Option<Vec3> {
    match *event {
        Event::Fired { .. } | Event::FiredAtLamp { .. } => figures.muzzle(Who::Soldier),
        Event::Attacked { by: who, .. }
        | Event::Hurt { who, .. }
        | Event::Staggered(who)
        | Event::PhaseEnded(who) => figures.muzzle(who),
        Event::Broke(_, at) | Event::Exploded(at) | Event::Landed(at) => Some(lift(at, 0.0)),
        _ => None,
    }
}

fn sound_of(event: &Event) -> &'static Sound {
    match event {
        Event::Fired { weapon, .. } | Event::FiredAtLamp { weapon, .. } => match weapon {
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
        Event::LampHit { .. } => &RICOCHET,
        Event::LampTipped(_) => &CLANG,
        Event::LampRelit(_) => &RELIGHT,
        Event::Burnt(_) => &SCORCH,
        Event::Evaded => &EVADE,
        Event::Refused => &theme::REFUSE,
    }
}

/// Returns the sound for an event of a figure's animation, as `assets/outpost/machine.json` names
/// it.
pub fn of_animation(event: &str, role: FigureRole) -> Option<&'static Sound> {
    if event == "thud" {
        return Some(&THUD);
    }
    // Enemies are far off, so only their falls are heard.
    if role != FigureRole::Soldier {
        return None;
    }
    match event {
        "eject" => Some(&CLICK),
        "load" | "change" => Some(&CLACK),
        "release" | "tumble" => Some(&WHOOSH),
        "step" | "other_step" => Some(&STEP),
        _ => None,
    }
}
