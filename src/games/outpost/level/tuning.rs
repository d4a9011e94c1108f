//! The tuning file: every number that the balance depends on.

use super::{Kind, Weapon};
use crate::kit::sim::{ByDifficulty, Fault, in_range, json::data_file};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

data_file! {
    pub struct Tuning {
        /// Multiplies the damage that the soldier takes.
        pub danger: ByDifficulty,
        /// The least time from one enemy's warning to the next one's.
        pub lull: ByDifficulty,
        /// Multiplies a fight's time limit.
        pub leeway: ByDifficulty,
        pub health: f32,
        /// He patches himself up to this share of it between fights.
        pub second_wind: f32,
        pub medkit: f32,
        pub run_speed: f32,
        /// To roll to the next cover, and then before he can roll again.
        pub roll: f32,
        pub roll_rest: f32,
        pub swap: f32,
        pub throw: f32,
        /// The damage that one of his covers takes before it breaks.
        pub cover: f32,
        /// How long an enemy reels when its attack is broken.
        pub stagger: f32,
        /// A weak spot's radius, and what it multiplies a shot by.
        pub weak_radius: f32,
        pub weak_damage: f32,
        pub base: BaseTuning,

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

        rifleman: EnemyTuning,
        grenadier: EnemyTuning,
        heavy: EnemyTuning,
        rusher: EnemyTuning,
        shield: EnemyTuning,
        sniper: EnemyTuning,
        medic: EnemyTuning,
        warden: EnemyTuning,
        overseer: EnemyTuning,
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BaseTuning {
    /// The salvage for a mission's first medal, and for each of the others.
    pub salvage: [u32; 2],
    /// Of each rank of any building.
    pub costs: [u32; 3],
    /// What each rank adds, as a share: to weapons, to grenades, to medkits, and to health and cover.
    pub gains: [f32; 4],
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeaponTuning {
    pub damage: f32,
    /// From ducking to the first shot, and from one shot to the next.
    pub rise: f32,
    pub interval: f32,
    pub magazine: u32,
    pub reload: f32,
    pub accuracy: f32,
    /// Beyond this its damage falls with the square of the distance.
    pub reach: f32,
    /// The share of armour that it ignores.
    pub pierce: f32,
    /// Multiplies its damage to covers and shields.
    pub breach: f32,
    /// The share of its damage that those beside the target take too.
    pub spread: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GrenadeTuning {
    /// In the middle. It is half as much at the rim.
    pub damage: f32,
    pub radius: f32,
    pub flight: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    /// It follows the soldier. Duck.
    Burst,
    /// A long burst that goes where the laser pointed. Roll, or lose the cover.
    Sweep,
    /// One shot, through any cover.
    Snipe,
    /// The same at every cover but one.
    Crossfire,
    /// A run at the cover, and a blow over it.
    Charge,
    Lob,
    /// A grenade at every cover but one.
    Barrage,
}

impl Attack {
    pub fn is_wide(self) -> bool {
        matches!(self, Self::Crossfire | Self::Barrage)
    }

    pub fn is_thrown(self) -> bool {
        matches!(self, Self::Lob | Self::Barrage)
    }

    /// Whether its aim is fixed once its warning begins, which is what lets a roll beat it.
    pub fn is_fixed(self) -> bool {
        self != Self::Burst && !self.is_thrown()
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AttackTuning {
    pub warning: f32,
    pub shots: u32,
    /// After each shot. A thrower's takes in the grenade's flight, since its ring is a warning too.
    pub interval: f32,
    pub damage: f32,
    pub accuracy: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Guard {
    /// It crouches behind one between attacks, and can be flanked.
    Cover,
    /// It is lowered only to fire. Each phase brings a new one.
    Shield,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnemyTuning {
    pub health: f32,
    /// The share of a bullet's damage that it stops.
    #[serde(default)]
    pub armour: f32,
    /// What it hides behind, and the damage that breaks that.
    pub guard: Option<(Guard, f32)>,
    /// This much damage during a warning breaks the attack.
    pub poise: f32,
    /// The least and the most time between attacks.
    pub hide: [f32; 2],
    /// The health a second that it gives a wounded ally. It attacks only when it has no ally.
    #[serde(default)]
    pub mends: f32,
    /// The attacks that it takes in turn, for each equal share of its health.
    pub phases: Vec<Vec<Attack>>,
}

impl Tuning {
    pub fn check(&self, kinds: &[Kind]) -> Result<(), Fault> {
        // Grenades would pile up without end.
        let times = [self.throw, self.grenade.flight, self.enemy_grenade.flight];
        times
            .into_iter()
            .try_for_each(|it| in_range("tuning", "a throw or a flight", it, 0.0..=10.0))?;
        let idle = |phases: &[Vec<Attack>]| phases.is_empty() || phases.iter().any(Vec::is_empty);
        match kinds.iter().find(|&&kind| idle(&self.enemy(kind).phases)) {
            Some(kind) => {
                Err(Fault::at(format!("tuning.{}", kind.name()), "each phase needs an attack"))
            }
            None => Ok(()),
        }
    }

    pub fn weapon(&self, weapon: Weapon) -> &WeaponTuning {
        [&self.pistol, &self.machine_gun, &self.shotgun, &self.sniper_rifle][weapon as usize]
    }

    pub fn grenade(&self, friendly: bool) -> &GrenadeTuning {
        if friendly { &self.grenade } else { &self.enemy_grenade }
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

    pub fn enemy(&self, kind: Kind) -> &EnemyTuning {
        match kind {
            Kind::Rifleman => &self.rifleman,
            Kind::Grenadier => &self.grenadier,
            Kind::Heavy => &self.heavy,
            Kind::Rusher => &self.rusher,
            Kind::Shield => &self.shield,
            Kind::Sniper => &self.sniper,
            Kind::Medic => &self.medic,
            Kind::Warden => &self.warden,
            Kind::Overseer => &self.overseer,
        }
    }
}
