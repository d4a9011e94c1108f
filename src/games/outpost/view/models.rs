//! The figures' models: those that are shipped, and any that a mission names in their place.

use crate::games::outpost::level::{Kind, Level, Weapon};
use crate::kit::assets;
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::model::{self, SkinVertex};
use crate::kit::gfx::{Geometry, skeleton::Skeleton};
use crate::kit::sim::{Fault, in_range};
use crate::techniques::animation::{Machine, Set};
use glam::Affine3A;

/// A mission's own model is scaled to this height, unless that would make it longer than this.
const HEIGHT: f32 = 1.85;
const LENGTH: f32 = 2.6;

/// An enemy of some kind, or else the soldier.
pub type Role = Option<Kind>;

pub struct Model {
    pub skeleton: Skeleton,
    pub geometry: Geometry<SkinVertex>,
    /// For each weapon that it carries.
    sets: Vec<(Weapon, Set)>,
    /// What makes it the usual size.
    pub scale: f32,
    /// It has no clip to die by.
    pub topples: bool,
}

pub fn machine() -> Result<Machine, Fault> {
    assets::json("assets/outpost/machine.json")
}

pub fn weapon_of(kind: Kind) -> Weapon {
    match kind {
        Kind::Rifleman | Kind::Heavy => Weapon::MachineGun,
        Kind::Rusher => Weapon::Shotgun,
        Kind::Sniper | Kind::Overseer => Weapon::SniperRifle,
        _ => Weapon::Pistol,
    }
}

/// Reads those that the mission names, with no need of a window.
pub fn check(level: &Level) -> Result<(), Fault> {
    let soldier = level.soldier_model.iter().map(|_| None);
    let mut roles = level.models.keys().copied().map(Some).chain(soldier);
    roles.try_for_each(|role| Model::load(level, role, &machine()?).map(drop))
}

impl Model {
    pub fn load(level: &Level, role: Role, machine: &Machine) -> Result<Self, Fault> {
        let name = role.map_or("soldier".into(), Kind::name);
        let (key, named, mut weapons) = match role {
            Some(kind) => {
                (format!("models.{name}"), level.models.get(&kind), vec![weapon_of(kind)])
            }
            None => ("soldier_model".into(), level.soldier_model.as_ref(), vec![Weapon::Pistol]),
        };
        weapons.extend((role.is_none() && level.magazines > 0).then_some(level.weapon));
        let path = named.cloned().unwrap_or_else(|| format!("assets/outpost/figures/{name}.glb"));
        let read = || {
            let bytes = assets::bytes(&path).map(Vec::from).or_else(|_| assets::outside(&path));
            let mut model = Self::read(&bytes.map_err(Fault::new)?, &weapons, machine)?;
            if named.is_some() {
                model.fit()?;
            }
            Ok(model)
        };
        read().map_err(|fault: Fault| fault.within(&path).within(key))
    }

    /// A model with clips of its own plays those. A state that it has none for plays a spare one.
    fn read(bytes: &[u8], weapons: &[Weapon], machine: &Machine) -> Result<Self, Fault> {
        let (skeleton, geometry) = model::read_figure(bytes)?;
        let own = model::read_clips(bytes, &skeleton)?;
        let own_for = |state: &str| own.iter().find(|(name, _)| name.eq_ignore_ascii_case(state));
        let spare =
            own.iter().find(|it| !machine.states().any(|state| state.eq_ignore_ascii_case(it.0)));
        let set = |&weapon: &Weapon| {
            let set: Set = match spare.or(own.first_key_value()) {
                Some(first) => {
                    let clip = |state: &str| own_for(state).or(own_for("idle")).unwrap_or(first).1;
                    machine.states().map(|state| (state.clone(), clip(state).clone())).collect()
                }
                None => {
                    let path = format!("assets/outpost/sets/{}.glb", weapon.name());
                    model::read_clips(assets::bytes(&path)?, &skeleton)?
                }
            };
            machine.check(&set).map(|()| (weapon, set))
        };
        let sets = weapons.iter().map(set).collect::<Result<_, _>>()?;

        let left_behind = |vertex: usize| {
            let node = skeleton.joints[geometry.vertices[vertex].main_joint()].node;
            let is_it = |weapon: &Weapon| skeleton.nodes[node].name == weapon.name();
            Weapon::HEAVY.iter().any(is_it) && !weapons.iter().any(is_it)
        };
        let geometry = geometry.filter(|[first, ..]| !left_behind(first));
        let topples = !own.is_empty() && own_for("die").is_none();
        Ok(Self { skeleton, geometry, sets, scale: 1.0, topples })
    }

    /// One that is in metres already, and about the right size, is left as it is.
    fn fit(&mut self) -> Result<(), Fault> {
        let places = self.skeleton.places(&self.skeleton.rest, Affine3A::IDENTITY);
        let Bounds { min, max } = Bounds::around(self.geometry.vertices.iter().map(|vertex| {
            let joint = self.skeleton.joints[vertex.main_joint()];
            (places[joint.node] * joint.inverse_bind).transform_point3(vertex.position)
        }));
        let size = ((max - min) / glam::vec3(LENGTH, HEIGHT, LENGTH)).max_element();
        in_range("meshes", "their size", size * HEIGHT, 0.001..=100_000.0)?;
        self.scale = if (0.8..1.25).contains(&size) { 1.0 } else { 1.0 / size };
        Ok(())
    }

    pub fn set(&self, weapon: Weapon) -> &Set {
        &self.sets.iter().find(|(known, _)| *known == weapon).unwrap_or(&self.sets[0]).1
    }
}
