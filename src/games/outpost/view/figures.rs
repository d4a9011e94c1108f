//! The soldier and the enemies as animated figures. The sim says what each is doing, and for how
//! long; the state machine and the weapon's set of clips say how that looks.

use super::sounds;
use crate::games::outpost::level::Kind;
use crate::games::outpost::sim::{Act, Enemy, Event, Mission, Tactic, Weapon, Who};
use crate::kit::assets;
use crate::kit::audio::Sounds;
use crate::kit::game::Moment;
use crate::kit::geometry::{easing, lift, ray::Bounds};
use crate::kit::gfx::skeleton::Skeleton;
use crate::kit::gfx::{Camera, Color, Mesh, Tint, WHITE, model};
use crate::kit::sim::Fault;
use crate::techniques::animation::{Animator, Machine, Set};
use crate::techniques::{planar_shadows, probes::Skinned};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles};

/// The soldier's, and then one for each [`Kind`].
const MODELS: [&str; 4] = ["soldier", "rifleman", "grenadier", "heavy"];
/// One for each [`Weapon`].
const SETS: [&str; 2] = ["pistol", "machine_gun"];
/// Enemies are drawn a little large, to be read from afar.
const ENEMY_SCALES: [f32; 3] = [1.2, 1.17, 1.4];
/// The distance that one cycle of the run covers at the usual size.
const RUN_CYCLE: f32 = 2.8;
/// The fallen sink away after this many seconds.
const LINGER: f32 = 6.0;
/// The furthest that any part of a figure is from all of its joints.
const FLESH: f32 = 0.4;

struct Model {
    mesh: Mesh,
    caster: Mesh,
    skeleton: Skeleton,
    muzzle: usize,
    sets: Vec<Set>,
}

impl Model {
    fn load(name: &str, machine: &Machine) -> Result<Self, Fault> {
        let path = format!("assets/outpost/figures/{name}.glb");
        let (skeleton, geometry) =
            model::read_figure(assets::bytes(&path)?).map_err(|fault| fault.within(&path))?;
        let muzzle = skeleton
            .find("muzzle")
            .ok_or_else(|| Fault::at(&path, "it has no node named \"muzzle\""))?;
        let set = |name: &str| {
            let path = format!("assets/outpost/sets/{name}.glb");
            let clips = model::read_clips(assets::bytes(&path)?, &skeleton);
            clips
                .and_then(|set| machine.check(&set).map(|()| set))
                .map_err(|fault| fault.within(&path))
        };
        let sets = SETS.into_iter().map(set).collect::<Result<_, _>>()?;
        let caster = Mesh::new(&planar_shadows::caster(&geometry));
        Ok(Self { mesh: Mesh::new(&geometry), caster, skeleton, muzzle, sets })
    }
}

/// What the sim wants of a figure just now.
struct Cue {
    who: Who,
    model: usize,
    scale: f32,
    weapon: Weapon,
    at: Vec2,
    /// Where to look, unless it is on the move.
    toward: Vec2,
    state: &'static str,
    seconds: Option<f32>,
}

struct Figure {
    cue: Cue,
    animator: Animator,
    /// The set in use, which lags the cue's weapon until the middle of a swap.
    set: Weapon,
    facing: Vec2,
    /// Where each of its nodes is in the world.
    places: Vec<Affine3A>,
    /// From 1 when it is hit, down to 0.
    flash: f32,
    /// Seconds since its cue changed.
    age: f32,
}

pub struct Figures {
    machine: Machine,
    models: Vec<Model>,
    figures: Vec<Figure>,
}

impl Figures {
    pub fn load() -> Result<Self, Fault> {
        let machine = assets::json("assets/outpost/machine.json")?;
        let models =
            MODELS.iter().map(|name| Model::load(name, &machine)).collect::<Result<_, _>>()?;
        Ok(Self { machine, models, figures: Vec::new() })
    }

    pub fn update(
        &mut self,
        moment: &Moment<Mission>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        let mut known = std::mem::take(&mut self.figures);
        for cue in cues(moment) {
            let old = known
                .iter()
                .position(|figure| figure.cue.who == cue.who)
                .map(|index| known.swap_remove(index));
            let model = &self.models[cue.model];
            let mut figure = old.unwrap_or_else(|| Figure {
                cue: Cue { state: "idle", ..cue },
                animator: Animator::new(&self.machine, &model.skeleton.rest),
                set: cue.weapon,
                facing: (cue.toward - cue.at).normalize_or(Vec2::Y),
                places: Vec::new(),
                flash: 0.0,
                age: 0.0,
            });
            figure.follow(cue, events, &self.machine, seconds);
            figure.animate(model, &self.machine, seconds, sounds);
            self.figures.push(figure);
        }
    }

    pub fn muzzle(&self, who: Who) -> Option<Vec3> {
        self.find(who)
            .map(|figure| figure.places[self.models[figure.cue.model].muzzle].translation.into())
    }

    pub fn chest(&self, who: Who) -> Option<Vec3> {
        self.find(who).map(Figure::chest)
    }

    pub fn skinned(&self, camera: &Camera, fog_at: impl Fn(Vec3) -> Color) -> Vec<Skinned<'_>> {
        let visible = |figure: &&Figure| figure.cue.at.y < camera.eye.z && figure.sunk() < 1.0;
        let skinned = self.figures.iter().filter(visible).map(|figure| {
            let model = &self.models[figure.cue.model];
            let wash = fog_at(figure.chest()).lerp(WHITE.fade(0.7), figure.flash);
            Skinned {
                mesh: &model.mesh,
                caster: &model.caster,
                bones: model.skeleton.bones(&figure.places),
                chest: figure.chest(),
                bounds: figure.bounds(),
                wash,
            }
        });
        skinned.collect()
    }

    fn find(&self, who: Who) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.cue.who == who)
    }
}

impl Figure {
    fn follow(&mut self, cue: Cue, events: &[Event], machine: &Machine, seconds: f32) {
        if cue.state != self.cue.state {
            self.animator.enter(machine, cue.state, cue.seconds);
            self.age = 0.0;
        }
        for event in events {
            match *event {
                Event::Fired { by, .. } if by == cue.who => {
                    self.animator.enter(machine, "fire", None)
                }
                Event::Hurt { who, .. } if who == cue.who => {
                    self.animator.enter(machine, "hit", None);
                    self.flash = 1.0;
                }
                _ => {}
            }
        }
        let travel = (cue.at - self.cue.at).try_normalize().unwrap_or(self.facing);
        let (way, briskness) = match cue.state {
            "roll" => (travel, 35.0),
            "run" => (travel, 12.0),
            "die" => (self.facing, 0.0),
            _ => ((cue.toward - cue.at).normalize_or(self.facing), 16.0),
        };
        self.facing = Vec2::from_angle(self.facing.angle_between(way) * easing(briskness, seconds))
            .rotate(self.facing);
        (self.cue, self.age, self.flash) =
            (cue, self.age + seconds, (self.flash - seconds * 9.0).max(0.0));
    }

    fn animate(&mut self, model: &Model, machine: &Machine, seconds: f32, sounds: &mut Sounds) {
        let passed = self.animator.update(
            machine,
            &model.sets[self.set as usize],
            &model.skeleton.rest,
            seconds,
        );
        // A roll can cut a swap short, before its event.
        if self.set != self.cue.weapon
            && (passed.contains(&"change") || self.animator.state() != "swap")
        {
            self.set = self.cue.weapon;
            self.animator.fade();
        }
        let audible =
            passed.into_iter().filter(|&event| self.cue.who == Who::Soldier || event == "thud");
        sounds.extend(audible.filter_map(sounds::of_motion));

        let turn = Quat::from_rotation_y(self.facing.x.atan2(self.facing.y));
        let root = Affine3A::from_scale_rotation_translation(
            Vec3::splat(self.cue.scale * (1.0 - self.sunk())),
            turn,
            lift(self.cue.at, 0.0),
        );
        self.places = model.skeleton.places(&self.animator.pose, root);
    }

    /// From 0 to 1 as a fallen enemy shrinks away.
    fn sunk(&self) -> f32 {
        if self.cue.state == "die" && self.cue.who != Who::Soldier {
            ((self.age - LINGER) * 2.0).clamp(0.0, 1.0)
        } else {
            0.0
        }
    }

    fn bounds(&self) -> Bounds {
        let joints = Bounds::around(self.places.iter().map(|place| place.translation.into()));
        Bounds {
            min: joints.min - FLESH * self.cue.scale,
            max: joints.max + FLESH * self.cue.scale,
        }
    }

    /// The middle of its joints, which is where the probes are asked for its light.
    fn chest(&self) -> Vec3 {
        let middle = self.places.iter().map(|place| Vec3::from(place.translation)).sum::<Vec3>()
            / self.places.len() as f32;
        lift(middle.xz().lerp(self.cue.at, 0.5), middle.y * 1.25)
    }
}

fn cues(moment: &Moment<Mission>) -> Vec<Cue> {
    let (mission, now, soldier) = (moment.rules, moment.now, &moment.now.soldier);
    let stride = |scale: f32| Some(RUN_CYCLE * scale / mission.tuning.run_speed);
    let (state, seconds) = match soldier.act {
        Act::Duck => ("idle", None),
        Act::Aim => ("aim", None),
        Act::Reload => ("reload", Some(soldier.timer)),
        Act::Swap => ("swap", Some(soldier.timer)),
        Act::Throw => ("throw", Some(soldier.timer)),
        Act::Roll => ("roll", Some(soldier.timer)),
        Act::Run => ("run", stride(1.0)),
        Act::Dead => ("die", None),
    };
    let at = moment.before.soldier.at.lerp(soldier.at, moment.blend);
    let thrown = now
        .grenades
        .iter()
        .rfind(|grenade| grenade.friendly && soldier.act == Act::Throw)
        .map(|grenade| grenade.to);
    let toward =
        thrown.or(soldier.target.map(|index| now.foes()[index].at)).unwrap_or(at - Vec2::Y);
    let mut cues = vec![Cue {
        who: Who::Soldier,
        model: 0,
        scale: 1.0,
        weapon: soldier.weapon,
        at,
        toward,
        state,
        seconds,
    }];

    for fight in now.fight.saturating_sub(1)..=now.fight {
        let cue = |(index, enemy): (usize, &Enemy)| {
            let (scale, thrower) =
                (ENEMY_SCALES[enemy.kind as usize], enemy.kind == Kind::Grenadier);
            let (state, seconds) = match enemy.tactic {
                Tactic::Wait => return None,
                Tactic::Run => ("run", stride(scale)),
                Tactic::Attack(_) if thrower => ("throw", Some(mission.tuning.grenadier.interval)),
                Tactic::Dead => ("die", None),
                _ if enemy.is_crouching() => ("idle", None),
                _ => ("aim", None),
            };
            Some(Cue {
                who: Who::Enemy(fight, index),
                model: 1 + enemy.kind as usize,
                scale,
                weapon: if thrower { Weapon::Pistol } else { Weapon::MachineGun },
                at: moment.before.enemies[fight][index].at.lerp(enemy.at, moment.blend),
                toward: mission.fights[fight].covers[enemy.mark],
                state,
                seconds,
            })
        };
        cues.extend(now.enemies[fight].iter().enumerate().filter_map(cue));
    }
    cues
}
