//! Reads the figures' models: those that are shipped, and any that a mission names in their place.

use super::cues::Activity;
use super::looks::look;
use crate::games::outpost::level::{Kind, Level, Weapon};
use crate::kit::assets;
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::Geometry;
use crate::kit::gfx::model::{self, SkinVertex};
use crate::kit::gfx::skeleton::{Clip, Skeleton};
use crate::kit::sim::{Fault, in_range};
use crate::techniques::animation::{Machine, Set};
use glam::{Affine3A, Vec3, vec3};
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

pub const FIGURES_FOLDER: &str = "assets/outpost/figures/";
const SOLDIERS_MODEL: &str = "soldier.glb";

/// A mission's own model is scaled until it just fits in a box of this size, in metres.
const FITTING_BOX: Vec3 = vec3(2.6, 1.85, 2.6);
/// One that is already this many times the box's size was made in metres, and is left as it is.
const NEAR_ENOUGH: Range<f32> = 0.8..1.25;
/// One whose size in its own units is outside this range is refused.
const ALLOWED_SIZES: RangeInclusive<f32> = 0.001..=100_000.0;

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
    pub skeleton: Skeleton,
    pub geometry: Geometry<SkinVertex>,
    /// It has a set of clips for each weapon that it carries, and always at least one.
    sets: Vec<WeaponClips>,
    /// Scaling it by this makes it the soldier's size.
    pub scale: f32,
    /// Whether it has no clip to die by, and so must simply tip over.
    pub topples: bool,
}

struct WeaponClips {
    weapon: Weapon,
    clips: Set,
}

/// Reads the state machine that every figure's animation follows.
pub fn machine() -> Result<Machine, Fault> {
    assets::json("assets/outpost/machine.json")
}

/// Checks that each model that the mission names can be drawn. This needs no window.
pub fn check(level: &Level) -> Result<(), Fault> {
    for &kind in level.models.keys() {
        FigureModel::load(level, FigureRole::Enemy(kind), &machine()?)?;
    }
    if level.soldier_model.is_some() {
        FigureModel::load(level, FigureRole::Soldier, &machine()?)?;
    }
    Ok(())
}

impl FigureModel {
    /// Reads a role's model. A fault names the file, and the mission's key for it.
    pub fn load(level: &Level, role: FigureRole, machine: &Machine) -> Result<Self, Fault> {
        let missions_model = role.missions_model(level);
        let path = match missions_model {
            Some(path) => path.clone(),
            None => format!("{FIGURES_FOLDER}{}", role.shipped_model()),
        };
        let blame = |fault: Fault| fault.within(&path).within(role.model_key());

        let bytes = read_file(&path).map_err(blame)?;
        let mut model = Self::parse(&bytes, &role.weapons(level), machine).map_err(blame)?;
        if missions_model.is_some() {
            model.scale = model.fitting_scale().map_err(blame)?;
        }
        Ok(model)
    }

    /// A model that has clips of its own plays those. Any other plays the shipped sets.
    fn parse(bytes: &[u8], weapons: &[Weapon], machine: &Machine) -> Result<Self, Fault> {
        let (skeleton, geometry) = model::read_figure(bytes)?;
        let own_clips = model::read_clips(bytes, &skeleton)?;

        let mut sets = Vec::new();
        for &weapon in weapons {
            let clips = match set_from_own_clips(&own_clips, machine) {
                Some(clips) => clips,
                None => shipped_set(weapon, &skeleton)?,
            };
            machine.check(&clips)?;
            sets.push(WeaponClips { weapon, clips });
        }

        let can_die = find_clip(&own_clips, Activity::Die.state_name()).is_some();
        Ok(Self {
            geometry: without_other_weapons(geometry, &skeleton, weapons),
            skeleton,
            sets,
            scale: 1.0,
            topples: !own_clips.is_empty() && !can_die,
        })
    }

    /// Returns the scale that brings it to the soldier's size, whatever units it was made in.
    fn fitting_scale(&self) -> Result<f32, Fault> {
        let Bounds { min, max } = self.bounds_at_rest();
        let times_too_large = ((max - min) / FITTING_BOX).max_element();
        in_range("meshes", "their size", times_too_large * FITTING_BOX.y, ALLOWED_SIZES)?;

        if NEAR_ENOUGH.contains(&times_too_large) { Ok(1.0) } else { Ok(1.0 / times_too_large) }
    }

    fn bounds_at_rest(&self) -> Bounds {
        let places = self.skeleton.places(&self.skeleton.rest, Affine3A::IDENTITY);
        let positions = self.geometry.vertices.iter().map(|vertex| {
            let joint = self.skeleton.joints[vertex.main_joint()];
            (places[joint.node] * joint.inverse_bind).transform_point3(vertex.position)
        });
        Bounds::around(positions)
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

/// Reads one of the app's assets, or else a file on the disk.
fn read_file(path: &str) -> Result<Vec<u8>, Fault> {
    match assets::bytes(path) {
        Ok(bytes) => Ok(bytes.to_vec()),
        Err(_) => assets::outside(path).map_err(Fault::new),
    }
}

fn shipped_set(weapon: Weapon, skeleton: &Skeleton) -> Result<Set, Fault> {
    let path = format!("assets/outpost/sets/{}.glb", weapon.name());
    model::read_clips(assets::bytes(&path)?, skeleton)
}

/// Gives each of the machine's states the clip of its name, or else a stand-in. Returns `None` if
/// the model has no clips at all.
fn set_from_own_clips(own_clips: &BTreeMap<String, Clip>, machine: &Machine) -> Option<Set> {
    let stand_in = stand_in_clip(own_clips, machine)?;
    let mut set = Set::new();
    for state in machine.states() {
        let clip = find_clip(own_clips, state).unwrap_or(stand_in);
        set.insert(state.clone(), clip.clone());
    }
    Some(set)
}

/// The best stand-in is the idle clip, then one that belongs to no state, and then any.
fn stand_in_clip<'a>(clips: &'a BTreeMap<String, Clip>, machine: &Machine) -> Option<&'a Clip> {
    if let Some(idle) = find_clip(clips, Activity::Idle.state_name()) {
        return Some(idle);
    }
    for (name, clip) in clips {
        let belongs_to_a_state = machine.states().any(|state| state.eq_ignore_ascii_case(name));
        if !belongs_to_a_state {
            return Some(clip);
        }
    }
    clips.values().next()
}

fn find_clip<'a>(clips: &'a BTreeMap<String, Clip>, state: &str) -> Option<&'a Clip> {
    let (_, clip) = clips.iter().find(|(name, _)| name.eq_ignore_ascii_case(state))?;
    Some(clip)
}

/// The soldier's model holds every heavy weapon, each on a node of that weapon's name. This takes
/// out the triangles of those that are not carried.
fn without_other_weapons(
    geometry: Geometry<SkinVertex>,
    skeleton: &Skeleton,
    carried: &[Weapon],
) -> Geometry<SkinVertex> {
    let mut unwanted_nodes = Vec::new();
    for weapon in Weapon::HEAVY {
        if !carried.contains(&weapon) {
            unwanted_nodes.push(weapon.name());
        }
    }
    geometry.filter(|[first_corner, ..]| {
        let joint = skeleton.joints[geometry.vertices[first_corner].main_joint()];
        !unwanted_nodes.contains(&skeleton.nodes[joint.node].name.as_str())
    })
}
