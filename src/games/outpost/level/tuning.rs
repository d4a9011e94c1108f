//! The tuning file, `assets/outpost/tuning.json`: every number that the balance depends on.
//! Lengths are in metres and times in seconds.

use super::{Attack, Building, Guard, Kind, Level, Weapon};
use crate::kit::sim::json::is_default;
use crate::kit::sim::{ByDifficulty, Fault, in_range};
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// If a throw or a flight took longer than this, grenades would pile up without end.
const MAX_GRENADE_SECONDS: f32 = 10.0;
const MAX_STUMBLE: f32 = 5.0;

// `remote = "Self"` leaves the last step of reading and writing to `tuning_reader.rs`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(rename = "Tuning")]
pub struct Tuning {
    /// Where a text editor finds this help.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    _schema: Option<String>,

    /// The damage that the soldier takes is multiplied by this.
    pub danger: ByDifficulty,
    /// The least time from one enemy's warning to the next one's, in seconds.
    pub lull: ByDifficulty,
    /// A fight's time limit is multiplied by this.
    pub leeway: ByDifficulty,
    /// The soldier's full health.
    pub health: f32,
    /// Between fights he patches himself up to this share of his full health.
    pub second_wind: f32,
    /// The health that a medkit gives back.
    pub medkit: f32,
    /// How fast he and the enemies run, in metres a second.
    pub run_speed: f32,
    /// The seconds that he takes to roll to the next cover.
    pub roll: f32,
    /// The seconds after a roll before he can roll again.
    pub roll_rest: f32,
    /// With this, a roll evades and reloads only if it leaves a cover that is marked by a laser, a
    /// ring or a searchlight, and any other is made in the open. Without it, every roll evades.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earned_roll: bool,
    /// A roll that is made in the open takes this many seconds longer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stumble: f32,
    /// The seconds that he takes to swap weapons.
    pub swap: f32,
    /// The seconds that he or an enemy takes to throw a grenade.
    pub throw: f32,
    /// The damage that one of his covers takes before it breaks.
    pub cover: f32,
    /// The seconds for which an enemy reels when its attack is broken.
    pub stagger: f32,
    /// The radius of an enemy's weak spot, in metres.
    pub weak_radius: f32,
    /// The damage of a shot in a weak spot is multiplied by this.
    pub weak_damage: f32,
    pub base: BaseTuning,
    /// Only a mission that has a searchlight needs this.
    #[serde(skip_serializing_if = "Option::is_none")]
    searchlight: Option<SearchlightTuning>,

    pub pistol: WeaponTuning,
    pub machine_gun: WeaponTuning,
    pub shotgun: WeaponTuning,
    pub sniper_rifle: WeaponTuning,
    pub grenade: GrenadeTuning,
    pub enemy_grenade: GrenadeTuning,

    burst: AttackTuning,
    sweep: AttackTuning,
    snipe: AttackTuning,
    charge: AttackTuning,
    lob: AttackTuning,

    // In the file each enemy is a key of its own, beside those above. One that a mission does not
    // use may be missing, as it is from the tuning in a replay that is older than that enemy.
    #[serde(flatten, skip_deserializing)]
    #[schemars(!skip_deserializing)]
    pub(super) enemies: BTreeMap<Kind, EnemyTuning>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BaseTuning {
    /// The salvage for a mission's first medal, and for each of its other medals.
    salvage: [u32; 2],
    /// The salvage that the first, second and third rank of any building cost.
    pub costs: [u32; 3],
    /// The share that each rank adds: the armoury's to weapons, the workshop's to grenades, the
    /// infirmary's to medkits, and the foundry's to health and cover.
    gains: [f32; 4],
}

impl BaseTuning {
    /// Returns what a win with so many medals is worth.
    pub fn salvage(&self, medals: u32) -> u32 {
        let [for_the_first, for_each_other] = self.salvage;
        for_the_first + for_each_other * medals.saturating_sub(1)
    }

    /// Returns the share that each rank of a building adds to what it improves.
    pub fn gain(&self, building: Building) -> f32 {
        self.gains[building as usize]
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchlightTuning {
    /// The seconds from the start of one move to the start of the next.
    pub period: f32,
    /// The seconds that a move takes.
    pub travel: f32,
    /// It shows where it will go this many seconds before it moves.
    pub notice: f32,
    /// The radius of its pool of light, in metres.
    pub radius: f32,
    /// The seconds for which the soldier can stand in it unharmed.
    pub grace: f32,
    /// The health a second that he loses after that.
    pub burn: f32,
    /// The damage that tips its lamp for the first time in a fight.
    pub health: f32,
    /// The health that the lamp gains each time that it is tipped.
    pub toughening: f32,
    /// The seconds for which a tipped lamp lights the enemies.
    pub tipped: f32,
    /// The radius of a tipped lamp's pool, in metres.
    pub tipped_radius: f32,
    /// The damage to an enemy in that pool is multiplied by this.
    pub tipped_damage: f32,
    /// The seconds for which it is dark after that.
    pub shuttered: f32,
}

impl SearchlightTuning {
    fn check(&self) -> Result<(), Fault> {
        let key = "tuning.searchlight";
        for seconds in [self.period, self.grace, self.tipped, self.shuttered] {
            in_range(key, "a time", seconds, 0.1..=60.0)?;
        }
        in_range(key, "the travel", self.travel, 0.1..=self.period)?;
        in_range(key, "the notice", self.notice, 0.0..=self.period - self.travel)?;
        for radius in [self.radius, self.tipped_radius] {
            in_range(key, "a radius", radius, 0.1..=20.0)?;
        }
        in_range(key, "the health", self.health, 1.0..=10_000.0)?;
        for amount in [self.burn, self.toughening, self.tipped_damage] {
            in_range(key, "an amount of damage", amount, 0.0..=10_000.0)?;
        }
        Ok(())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeaponTuning {
    /// The damage of one shot, within its reach and before armour.
    pub damage: f32,
    /// The seconds that the soldier takes to stand up and fire his first shot.
    pub rise: f32,
    /// The seconds from one shot to the next.
    pub interval: f32,
    /// The rounds in a full magazine.
    pub magazine: u32,
    /// The seconds that a reload takes.
    pub reload: f32,
    /// The chance, from 0 to 1, that a shot hits when it is not aimed by hand.
    pub accuracy: f32,
    /// Beyond this many metres its damage falls with the square of the distance.
    pub reach: f32,
    /// The share of armour that it ignores.
    pub pierce: f32,
    /// Its damage to covers and shields is multiplied by this.
    pub breach: f32,
    /// The share of its damage that enemies beside the target take too.
    pub spread: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GrenadeTuning {
    /// The damage in the middle of the blast. It is half as much at the rim.
    pub damage: f32,
    /// The radius of the blast, in metres.
    pub radius: f32,
    /// The seconds that the grenade is in the air.
    pub flight: f32,
}

impl GrenadeTuning {
    /// Returns the damage that a blast at `centre` does at `place`, if it reaches so far.
    pub fn damage_at(&self, centre: Vec2, place: Vec2) -> Option<f32> {
        let distance = place.distance(centre);
        if distance < self.radius {
            Some(self.damage * (1.0 - 0.5 * distance / self.radius))
        } else {
            None
        }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AttackTuning {
    /// The seconds of warning before the first shot.
    pub warning: f32,
    /// The number of shots, blows or throws.
    pub shots: u32,
    /// The seconds after each shot. For a throw this should outlast the grenade's flight, since
    /// the ring on the ground is a warning too.
    pub interval: f32,
    /// The damage of one shot. A throw does the grenade's damage instead.
    pub damage: f32,
    /// The chance, from 0 to 1, that a shot hits the soldier when he is exposed to it.
    pub accuracy: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnemyTuning {
    pub health: f32,
    /// The share of a bullet's damage that its armour stops.
    #[serde(default)]
    pub armour: f32,
    /// What it hides behind, and the damage that breaks that.
    guard: Option<(Guard, f32)>,
    /// This much damage during its warning breaks its attack.
    pub poise: f32,
    /// The least and the most seconds between its attacks.
    pub hide: [f32; 2],
    /// The health a second that it gives a wounded ally. One that mends attacks only when it has
    /// no ally of another kind.
    #[serde(default)]
    pub mends: f32,
    /// For each equal share of its health, the attacks that it makes in turn.
    pub phases: Vec<Vec<Attack>>,
}

impl EnemyTuning {
    pub fn guard(&self) -> Option<Guard> {
        self.guard.map(|(guard, _)| guard)
    }

    /// Returns the damage that breaks its cover or shield, or 0 if it has neither.
    pub fn guard_strength(&self) -> f32 {
        self.guard.map_or(0.0, |(_, strength)| strength)
    }

    /// Returns the health with which it begins a phase. The first is phase 0.
    pub fn health_at_phase(&self, phase: usize) -> f32 {
        self.health * (1.0 - phase as f32 / self.phases.len() as f32)
    }
}

impl Tuning {
    /// Checks that a mission can be played with these numbers.
    pub fn check(&self, level: &Level) -> Result<(), Fault> {
        for seconds in [self.throw, self.grenade.flight, self.enemy_grenade.flight] {
            in_range("tuning", "a throw or a flight", seconds, 0.0..=MAX_GRENADE_SECONDS)?;
        }

        in_range("tuning", "the stumble", self.stumble, 0.0..=MAX_STUMBLE)?;

        for kind in &level.kinds() {
            let key = format!("tuning.{}", kind.name());
            let Some(enemy) = self.enemies.get(kind) else {
                return Err(Fault::at(key, "it is missing, and the mission has such an enemy"));
            };
            if enemy.phases.is_empty() || enemy.phases.iter().any(Vec::is_empty) {
                return Err(Fault::at(key, "each phase needs an attack"));
            }
        }
        self.check_ledges(level)?;

        match &self.searchlight {
            Some(searchlight) => searchlight.check(),
            None if level.has_searchlight() => {
                Err(Fault::at("tuning.searchlight", "it is missing, and the mission has one"))
            }
            None => Ok(()),
        }
    }

    /// Refuses a ledge to an enemy that charges, since it could never climb back.
    fn check_ledges(&self, level: &Level) -> Result<(), Fault> {
        for (fight_index, fight) in level.fights.iter().enumerate() {
            for (index, post) in fight.enemies.iter().enumerate() {
                let phases = &self.enemy(post.kind).phases;
                let charges = phases.iter().any(|attacks| attacks.contains(&Attack::Charge));
                if charges && post.ledge.is_some() {
                    let key = format!("fights[{fight_index}].enemies[{index}]");
                    return Err(Fault::at(key, "one that charges cannot stand on a ledge"));
                }
            }
        }
        Ok(())
    }

    /// The mission must have a searchlight, whose numbers [`Tuning::check`] has then found here.
    pub fn searchlight(&self) -> &SearchlightTuning {
        self.searchlight.as_ref().expect("the tuning was checked against the mission")
    }

    pub fn weapon(&self, weapon: Weapon) -> &WeaponTuning {
        match weapon {
            Weapon::Pistol => &self.pistol,
            Weapon::MachineGun => &self.machine_gun,
            Weapon::Shotgun => &self.shotgun,
            Weapon::SniperRifle => &self.sniper_rifle,
        }
    }

    pub fn attack(&self, attack: Attack) -> &AttackTuning {
        match attack {
            Attack::Burst => &self.burst,
            Attack::Sweep => &self.sweep,
            Attack::Snipe | Attack::Crossfire => &self.snipe,
            Attack::Charge => &self.charge,
            Attack::Lob | Attack::Barrage => &self.lob,
        }
    }

    /// The kind must be one of the mission's, which [`Tuning::check`] has found here.
    pub fn enemy(&self, kind: Kind) -> &EnemyTuning {
        &self.enemies[&kind]
    }
}
