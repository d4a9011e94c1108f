//! Reads the figures' models: those that are shipped, and any that a mission names in their place.

use super::looks::look;
use crate::games::outpost::level::{Kind, Level, Weapon};
use crate::kit::assets;
use crate::kit::gfx::model::{Location, Model, PERSON_BOX};
use crate::kit::gfx::skeleton::Skeleton;
use crate::kit::sim::Fault;
use crate::techniques::animation::{Machine, Set};
use glam::Affine3A;

pub const FIGURES_FOLDER: &str = "assets/outpost/figures/";
const SOLDIERS_MODEL: &str = "soldier.glb";
/// A figure of any shape is taken to have its chest this share of the way up.
const CHEST_SHARE: f32 = 0.6;

/// All the figures of one role share a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FigureRole {
    Soldier,
    Enemy(Kind),
}

impl FigureRole {
    pub fn enemies_and_soldier(kinds: &[Kind]) -> Vec<Self> {
        let mut roles: Vec<Self> = kinds.iter().map(|&kind| Self::Enemy(kind)).collect();
        roles.push(Self::Soldier);
        roles
    }

    pub fn is_boss(self) -> bool {
        match self {
            Self::Soldier => false,
            Self::Enemy(kind) => kind.is_boss(),
        }
    }

    /// Returns the name of the file in [`FIGURES_FOLDER`] that it usually has as its model.
    pub fn shipped_model(self) -> &'static str {
        match self {
            Self::Soldier => SOLDIERS_MODEL,
            Self::Enemy(kind) => look(kind).model,
        }
    }

    /// Returns the path of the mission's own model for it, if the mission names one.
    fn missions_model(self, level: &Level) -> Option<&String> {
        match self {
            Self::Soldier => level.soldier_model.as_ref(),
            Self::Enemy(kind) => level.models.get(&kind),
        }
    }

    /// Returns the key under which a mission's file can name its model.
    fn model_key(self) -> String {
        match self {
            Self::Soldier => "soldier_model".into(),
            Self::Enemy(kind) => format!("models.{}", kind.name()),
        }
    }

    fn weapons(self, level: &Level) -> Vec<Weapon> {
        match self {
            Self::Soldier if level.magazines > 0 => vec![Weapon::Pistol, level.weapon],
            Self::Soldier => vec![Weapon::Pistol],
            Self::Enemy(kind) => vec![look(kind).weapon],
        }
    }
}

pub struct FigureModel {
    pub shape: Model,
    /// It has a set of clips for each weapon that it carries, and always at least one.
    sets: Vec<WeaponClips>,
    /// This makes it the soldier's size.
    pub fitting: Affine3A,
    /// This is in metres, for a figure of the soldier's size. One that has the soldier's skeleton
    /// has none, since its nodes say where its chest is in any pose.
    pub chest_height: Option<f32>,
}

struct WeaponClips {
    weapon: Weapon,
    clips: Set,
}

/// Reads the state machine that every figure's animation follows.
pub fn machine() -> Result<Machine, Fault> {
    assets::json("assets/outpost/machine.json")
}

/// Checks that each model that the mission names can be drawn, and says what is left out of it.
/// This needs no window.
pub fn check(level: &Level) -> Result<(), Fault> {
    let kinds: Vec<Kind> = level.models.keys().copied().collect();
    for role in FigureRole::enemies_and_soldier(&kinds) {
        let Some(path) = role.missions_model(level) else { continue };
        let machine = machine()?;
        let model = FigureModel::load(level, role, &machine)?;
        model.shape.tell_notes(path);
        if !model.shape.clips.is_empty() {
            model.shape.tell_of_stand_ins(path, machine.states());
        }
    }
    Ok(())
}

impl FigureModel {
    /// Reads a role's model. A fault names the file, and the mission's key for it.
    pub fn load(level: &Level, role: FigureRole, machine: &Machine) -> Result<Self, Fault> {
        let location = match role.missions_model(level) {
            Some(path) if assets::bytes(path).is_ok() => Location::built_in(path),
            Some(path) => Location::on_disk(path),
            None => Location::built_in(&format!("{FIGURES_FOLDER}{}", role.shipped_model())),
        };
        let is_missions = role.missions_model(level).is_some();
        Self::read(&location, &role.weapons(level), machine, is_missions)
            .map_err(|fault| fault.within(role.model_key()))
    }

    /// A model that has the soldier's skeleton and no clips plays the shipped sets. Any other plays
    /// its own clips, with stand-ins for those that it lacks.
    fn read(
        location: &Location,
        weapons: &[Weapon],
        machine: &Machine,
        is_missions: bool,
    ) -> Result<Self, Fault> {
        let mut shape = Model::load(location)?;
        let mut sets = Vec::new();
        let mut plays_shipped_sets = false;
        for &weapon in weapons {
            let shipped = with_shipped_set(&shape, weapon)?;
            plays_shipped_sets = shipped.is_some();
            let clips = shipped.as_ref().unwrap_or(&shape).set(machine.states());
            machine.check(&clips)?;
            sets.push(WeaponClips { weapon, clips });
        }

        // The soldier's model holds every heavy weapon, each on a node of that weapon's name.
        let left_behind = Weapon::HEAVY.into_iter().filter(|weapon| !weapons.contains(weapon));
        shape.remove_parts(&left_behind.map(Weapon::name).collect::<Vec<_>>());

        // The shipped figures differ in size on purpose.
        let mut fitting = Affine3A::IDENTITY;
        if is_missions || !plays_shipped_sets {
            fitting = shape.fitting(PERSON_BOX).map_err(|fault| fault.within(location.path()))?;
        }

        let mut chest_height = None;
        if !plays_shipped_sets {
            let bounds = shape.bounds(&shape.standing_pose());
            chest_height =
                Some(fitting.transform_point3(bounds.min.lerp(bounds.max, CHEST_SHARE)).y);
        }
        Ok(Self { shape, sets, fitting, chest_height })
    }

    pub fn skeleton(&self) -> &Skeleton {
        &self.shape.skeleton
    }

    /// Returns the set of clips for a weapon. For one that it does not carry, that is its first
    /// set.
    pub fn clips(&self, weapon: Weapon) -> &Set {
        match self.sets.iter().find(|set| set.weapon == weapon) {
            Some(set) => &set.clips,
            None => &self.sets[0].clips,
        }
    }
}

/// Returns the model with a weapon's shipped clips, unless it has clips or a skeleton of its own.
fn with_shipped_set(shape: &Model, weapon: Weapon) -> Result<Option<Model>, Fault> {
    if !shape.clips.is_empty() {
        return Ok(None);
    }
    let path = format!("assets/outpost/sets/{}.glb", weapon.name());
    shape.with_clips_from(&Location::built_in(&path))
}
