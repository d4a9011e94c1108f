//! The page on animation sets shows the figure's skeleton, and its state machine at work.

use super::desk::Desk;
use super::dummy::Dummy;
use super::look::ACCENT;
use super::page::{Page, Scene};
use super::state_chart;
use crate::kit::geometry::{smooth, solid};
use crate::kit::gfx::skeleton::Pose;
use crate::kit::gfx::skeleton::SkeletonNode;
use crate::kit::gfx::{Camera, Color, Depth, Geometry, Gfx, Material, Tint, hex};
use crate::kit::sim::{DT, Fault};
use crate::kit::trace::trace;
use crate::kit::ui::theme::GOLD;
use crate::techniques::animation::{Animator, Set};
use crate::techniques::harmonics::Harmonic;
use crate::techniques::probes;
use glam::{Vec3, vec3};
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Drill>(
    "animation",
    &[
        "src/techniques/animation.rs",
        "assets/lab/machine.json",
        "src/techniques/figure.rs",
        "shaders/probes.vert",
    ],
);

/// The figure is given its next order this many seconds after the last.
const SECONDS_PER_ORDER: f32 = 1.3;
/// After the reader has asked for a state, the drill gives no order for this many seconds.
const SECONDS_AFTER_PRESS: f32 = 6.0;
/// The machine's file gives this name to the moment in a swap when the weapon changes.
const CHANGE_EVENT: &str = "change";
/// The first formula follows this joint, and the one that it hangs from.
const STUDIED_JOINTS: [&str; 2] = ["foot.R", "shin.R"];
/// The figure is turned this many radians from +z.
const TURN: f32 = 1.5;

const FLOOR_COLOR: Color = hex(0x66739c);
/// The body is washed with this while its skeleton is shown, so that the bones stand out.
const X_RAY: Color = hex(0x303850);

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Skeleton,
    Fade,
    Machine,
    Swap,
}

impl Step {
    /// Returns the states that the figure is asked for in turn, while the reader leaves it alone.
    fn orders(self) -> &'static [&'static str] {
        match self {
            Self::Skeleton => &["run"],
            Self::Fade => &["aim", "idle", "run"],
            Self::Machine => &["aim", "fire", "run", "roll"],
            Self::Swap => &["swap", "aim", "fire"],
        }
    }

    fn playback_speed(self) -> f32 {
        match self {
            Self::Skeleton | Self::Fade => 0.5,
            Self::Machine | Self::Swap => 1.0,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    cut: String,
    faded: String,
    pistol_set: String,
    rifle_set: String,
    speed_slider: String,
}

/// The figure is put through its states by a list of orders, as a soldier is in a drill.
struct Drill {
    dummy: Dummy,
    animator: Animator,
    weapon: Weapon,
    seconds_to_next_order: f32,
    orders_given: usize,
    /// The slider slows time to this share.
    speed: f32,
}

#[derive(Clone, Copy)]
enum Weapon {
    Pistol,
    Rifle,
}

impl Weapon {
    fn other(self) -> Self {
        match self {
            Self::Pistol => Self::Rifle,
            Self::Rifle => Self::Pistol,
        }
    }

    fn clips(self, dummy: &Dummy) -> &Set {
        match self {
            Self::Pistol => &dummy.pistol_set,
            Self::Rifle => &dummy.rifle_set,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Pistol => "pistol",
            Self::Rifle => "rifle",
        }
    }

    fn label(self, labels: &Labels) -> &str {
        match self {
            Self::Pistol => &labels.pistol_set,
            Self::Rifle => &labels.rifle_set,
        }
    }
}

impl Scene for Drill {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[Step::Skeleton, Step::Fade, Step::Machine, Step::Swap];

    fn open() -> Result<Self, Fault> {
        let dummy = Dummy::load()?;
        let mut drill = Self {
            animator: Animator::new(&dummy.machine, dummy.rest_pose()),
            dummy,
            weapon: Weapon::Pistol,
            seconds_to_next_order: 0.0,
            orders_given: 0,
            speed: 1.0,
        };
        // A second's head start means that the page never shows the rest pose.
        drill.advance(Step::Skeleton, 1.0);
        Ok(drill)
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        if desk.is_new_step {
            self.seconds_to_next_order = 0.0;
            self.orders_given = 0;
            self.speed = 1.0;
        }
        if matches!(step, Step::Skeleton | Step::Fade) {
            desk.slider(&labels.speed_slider, &mut self.speed);
        }
        // A screenshot's time comes all at once, and is cut into ticks so that no order is missed.
        let ticks = (desk.seconds / DT).ceil().max(1.0);
        for _ in 0..ticks as u32 {
            self.advance(step, self.speed * desk.seconds / ticks);
        }
        self.note_sums(desk);

        match step {
            Step::Skeleton => self.show_skeleton(desk),
            Step::Fade => self.compare_cut_and_fade(labels, desk),
            Step::Machine => self.show_machine("", desk),
            Step::Swap => self.show_machine(self.weapon.label(labels), desk),
        }
    }
}

impl Drill {
    fn advance(&mut self, step: Step, seconds: f32) {
        self.seconds_to_next_order -= seconds;
        if self.seconds_to_next_order <= 0.0 {
            self.give_next_order(step.orders());
        }

        let clips = self.weapon.clips(&self.dummy);
        let played = seconds * step.playback_speed();
        let events =
            self.animator.update(&self.dummy.machine, clips, self.dummy.rest_pose(), played);
        if events.contains(&CHANGE_EVENT) {
            self.weapon = self.weapon.other();
            self.animator.start_fade();
        }
    }

    fn give_next_order(&mut self, orders: &[&str]) {
        let state = orders[self.orders_given % orders.len()];
        if state != self.animator.state() {
            self.animator.enter(&self.dummy.machine, state, None);
        }
        self.seconds_to_next_order = SECONDS_PER_ORDER;
        self.orders_given += 1;
    }

    /// Notes where a foot and its knee are, and how far the machine has got.
    fn note_sums(&self, desk: &mut Desk) {
        let Dummy { figure, machine, .. } = &self.dummy;
        let animator = &self.animator;
        let places = figure.places(&animator.pose, Vec3::ZERO, TURN);
        let [foot, knee] = STUDIED_JOINTS.map(|name| figure.skeleton.find(name).unwrap_or(0));
        let shin = places[knee].transform_vector3(animator.pose[foot].translation);
        desk.note("knee", Vec3::from(places[knee].translation));
        desk.note("shin", shin);
        desk.note("foot", Vec3::from(places[foot].translation));

        let state = animator.state();
        let length = self.weapon.clips(&self.dummy)[state].seconds;
        desk.note("set", self.weapon.name());
        desk.note("state", state);
        desk.note("next", machine.after(state).unwrap_or("none"));
        desk.note("time", animator.phase() * length);
        desk.note("length", length);
        desk.note("phase", animator.phase());
        desk.note("t", animator.fade_share(machine));
        desk.note("blend", smooth(animator.fade_share(machine)));
    }

    fn show_skeleton(&self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let camera = camera(desk);
        let bones = self.bones();
        desk.pane(pane, "", |gfx| {
            self.draw(gfx, &camera, &self.animator.pose, X_RAY.fade(0.75));
            let matrix = camera.matrix(gfx.size().as_vec2());
            gfx.paint(Material::FLAT.depth(Depth::Ignore), &bones, matrix);
        })
    }

    fn compare_cut_and_fade(&self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let camera = camera(desk);

        // The clip is sampled just as the animator samples it, but is blended with nothing.
        let clip = &self.weapon.clips(&self.dummy)[self.animator.state()];
        let mut cut = self.dummy.rest_pose().clone();
        clip.sample(self.animator.phase() * clip.seconds, &mut cut);

        let faded = &self.animator.pose;
        desk.pane(left, &labels.cut, |gfx| self.draw(gfx, &camera, &cut, Color::ZERO))?;
        desk.pane(right, &labels.faded, |gfx| self.draw(gfx, &camera, faded, Color::ZERO))
    }

    /// Shows the figure over a chart of its states, where the reader can ask for one.
    fn show_machine(&mut self, caption: &str, desk: &mut Desk) -> Result<(), Fault> {
        let board = desk.board(0.3);
        let pressed = state_chart::show(&self.dummy.machine, &self.animator, board, desk.ui);
        if let Some(state) = pressed {
            self.animator.enter(&self.dummy.machine, state, None);
            self.seconds_to_next_order = SECONDS_AFTER_PRESS;
            trace(format_args!("state {}", self.animator.state()));
        }

        let [pane] = desk.split();
        let camera = camera(desk);
        desk.pane(pane, caption, |gfx| self.draw(gfx, &camera, &self.animator.pose, Color::ZERO))
    }

    /// Draws the figure on a round floor. The alpha of `wash` says how much of it covers the body.
    fn draw(&self, gfx: &mut Gfx, camera: &Camera, pose: &Pose, wash: Color) {
        let matrix = camera.matrix(gfx.size().as_vec2());
        let mut floor = Geometry::default();
        floor.shape(&solid::prism(24, 1.0), Vec3::Y * -0.05, vec3(2.4, 0.05, 2.4), FLOOR_COLOR);
        gfx.paint(Material::FLAT, &floor, matrix);

        let mut light = Harmonic::even(vec3(0.2, 0.24, 0.34));
        light.add_light(vec3(0.3, 0.7, 0.65), Vec3::splat(0.85));
        let mut figure = self.dummy.figure.posed(pose, Vec3::ZERO, TURN);
        figure.wash = wash;
        probes::draw(gfx, matrix, camera.eye, &figure, &light);
    }

    /// Returns a ball for each joint of the body, and a rod from it to its parent.
    fn bones(&self) -> Geometry {
        let figure = &self.dummy.figure;
        let places = figure.places(&self.animator.pose, Vec3::ZERO, TURN);
        let mut bones = Geometry::default();
        for (SkeletonNode { name, parent }, place) in figure.skeleton.nodes.iter().zip(&places) {
            if !is_body_joint(name) {
                continue;
            }
            let joint = Vec3::from(place.translation);
            if let Some(parent) = *parent {
                bones.rod(places[parent].translation.into(), joint, 0.03, ACCENT);
            }
            let size = if name == "hips" { 0.11 } else { 0.07 };
            bones.shape(&solid::sphere(6), joint, Vec3::splat(size), GOLD);
        }
        bones
    }
}

fn camera(desk: &Desk) -> Camera {
    desk.camera(Vec3::Y * 0.85, 1.15)
}

/// In the model, a limb's name has a dot before its side. Nodes not named here hold weapons.
fn is_body_joint(name: &str) -> bool {
    name.contains('.') || ["hips", "chest", "head"].contains(&name)
}
