//! The figure's skeleton, and its state machine at work.

use super::{ACCENT, Desk, Page, Scene, Step, dummy::Dummy};
use crate::kit::geometry::solid;
use crate::kit::gfx::skeleton::Pose;
use crate::kit::gfx::{Camera, Depth, Geometry, Gfx, Material, Tint, hex};
use crate::kit::sim::{DT, Fault};
use crate::kit::trace::trace;
use crate::kit::ui::theme::{GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons};
use crate::techniques::{animation::Animator, harmonics::Harmonic, probes};
use glam::{Vec2, Vec3, vec2, vec3};

pub const PAGE: Page = Page {
    name: "animation",
    title: "Animation sets",
    assumes: "matrices, and blending between two values",
    sources: &[
        "src/techniques/animation.rs",
        "assets/lab/machine.json",
        "src/techniques/figure.rs",
        "shaders/probes.vert",
    ],
    steps: &[
        Step(
            "A skeleton",
            &[
                "A clip turns joints, each measured from its parent. The vertices follow, and are never stored frame by frame.",
                "Drag to orbit.",
            ],
        ),
        Step(
            "Cut, or fade",
            &[
                "Jumping straight to a new clip snaps. So the pose is remembered at the change, and blended out over a moment.",
                "Only one clip is ever sampled, and a fade that interrupts a fade cannot snap. This is at half speed.",
            ],
        ),
        Step(
            "The state machine",
            &[
                "A small file names the states, and an arrow says which follows when a clip ends.",
                "The game only asks for a state; press one to do the same. Fire is refused unless the figure is aiming.",
            ],
        ),
        Step(
            "A swap of sets",
            &[
                "The machine names no clip. Each weapon brings a set, with a clip for every state.",
                "Halfway through a swap, an event changes the set, and the same machine runs on. Press swap, then aim, then fire.",
            ],
        ),
    ],
    open: || {
        let dummy = Dummy::load()?;
        let animator = Animator::new(&dummy.machine, &dummy.figure.skeleton.rest);
        let mut drill = Drill { dummy, animator, set: 0, wait: 0.0, turn: 0 };
        drill.advance(1, 1.0);
        Ok(Box::new(drill))
    },
};

const SETS: [&str; 2] = ["The pistol's set", "The rifle's set"];
/// Where each state is on the board, in shares of it.
const STATES: [(&str, Vec2); 6] = [
    ("swap", vec2(0.14, 0.27)),
    ("idle", vec2(0.5, 0.27)),
    ("roll", vec2(0.86, 0.27)),
    ("fire", vec2(0.14, 0.73)),
    ("aim", vec2(0.5, 0.73)),
    ("run", vec2(0.86, 0.73)),
];
/// What each step asks for in turn, while it is left alone.
const DRILLS: [&[&str]; 4] =
    [&["run"], &["aim", "idle", "run"], &["aim", "fire", "run", "roll"], &["swap", "aim", "fire"]];

struct Drill {
    dummy: Dummy,
    animator: Animator,
    set: usize,
    /// Seconds until the drill's next turn.
    wait: f32,
    turn: usize,
}

impl Drill {
    fn advance(&mut self, step: usize, seconds: f32) {
        let Dummy { machine, sets, figure } = &self.dummy;
        self.wait -= seconds;
        if self.wait <= 0.0 {
            let state = DRILLS[step - 1][self.turn % DRILLS[step - 1].len()];
            if state != self.animator.state() {
                self.animator.enter(machine, state, None);
            }
            (self.wait, self.turn) = (1.3, self.turn + 1);
        }
        let played = if step <= 2 { seconds / 2.0 } else { seconds };
        if self
            .animator
            .update(machine, &sets[self.set], &figure.skeleton.rest, played)
            .contains(&"change")
        {
            self.set = 1 - self.set;
            self.animator.start_fade();
        }
    }

    /// Each state as a button, with how far its clip has played.
    fn machine(&mut self, board: Rect, ui: &mut Ui) {
        let size = vec2(board.w * 0.2, (board.h * 0.34).min(44.0));
        let middle = |name: &str| {
            board.point()
                + board.size() * STATES.iter().find(|it| it.0 == name).map_or(Vec2::ZERO, |it| it.1)
        };
        for (name, _) in STATES {
            let (at, next) =
                (middle(name), self.dummy.machine.after(name).filter(|next| *next != name));
            if let Some(way) = next.map(|next| middle(next) - at) {
                let (unit, tip) =
                    (way.normalize(), at + way - way.normalize() * (size / 2.0 + 4.0));
                ui.paint.line(&[at, tip - unit * 6.0], 2.0, MUTED);
                ui.paint.polygon(
                    &[
                        tip,
                        tip - unit * 9.0 + unit.perp() * 5.0,
                        tip - unit * 9.0 - unit.perp() * 5.0,
                    ],
                    MUTED,
                );
            }
            let area = Rect::new(at.x - size.x / 2.0, at.y - size.y / 2.0, size.x, size.y);
            let (response, current) =
                (buttons::choice(ui, area, name), self.animator.state() == name);
            let refused = !self.animator.may_enter(&self.dummy.machine, name);
            ui.paint.rounded(area, 8.0, if current { GOLD } else { RAISED });
            ui.paint.rounded_outline(area, 8.0, 2.0, ACCENT.fade(response.glow));
            ui.text(
                name,
                at,
                Size::Body,
                Align::Centre,
                if current { NIGHT } else { TEXT.fade(if refused { 0.3 } else { 1.0 }) },
            );
            if current {
                let played = Rect::new(
                    area.x + 6.0,
                    area.bottom() - 6.0,
                    (area.w - 12.0) * self.animator.phase(),
                    3.0,
                );
                ui.paint.gradient(played, NIGHT, NIGHT);
            }
            if response.chosen {
                self.animator.enter(&self.dummy.machine, name, None);
                self.wait = 6.0;
                trace(format_args!("state {}", self.animator.state()));
            }
        }
    }

    fn draw(&self, gfx: &mut Gfx, camera: &Camera, pose: &Pose, bare: bool) {
        let (matrix, mut figure) =
            (camera.matrix(gfx.size().as_vec2()), self.dummy.figure.posed(pose, Vec3::ZERO, 1.5));
        let (mut light, mut floor, mut bones) =
            (Harmonic::even(vec3(0.2, 0.24, 0.34)), Geometry::default(), Geometry::default());
        light.add_light(vec3(0.3, 0.7, 0.65), Vec3::splat(0.85));
        figure.wash = hex(0x303850).fade(if bare { 0.75 } else { 0.0 });
        floor.shape(&solid::prism(24, 1.0), Vec3::Y * -0.05, vec3(2.4, 0.05, 2.4), hex(0x66739c));
        gfx.paint(Material::FLAT, &floor, matrix);
        probes::draw(gfx, matrix, camera.eye, &figure, &light);

        let places = self.dummy.figure.places(pose, Vec3::ZERO, 1.5);
        // The rest are where weapons hang.
        let is_limb = |name: &str| name.contains('.') || ["hips", "chest", "head"].contains(&name);
        for (crate::kit::gfx::skeleton::SkeletonNode { name, parent }, place) in self
            .dummy
            .figure
            .skeleton
            .nodes
            .iter()
            .zip(&places)
            .filter(|it| bare && is_limb(&it.0.name))
        {
            let at = Vec3::from(place.translation);
            parent
                .iter()
                .for_each(|&parent| bones.rod(places[parent].translation.into(), at, 0.03, ACCENT));
            bones.shape(
                &solid::sphere(6),
                at,
                Vec3::splat(if name == "hips" { 0.11 } else { 0.07 }),
                GOLD,
            );
        }
        gfx.paint(Material::FLAT.depth(Depth::Ignore), &bones, matrix)
    }
}

impl Scene for Drill {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        if desk.fresh {
            (self.wait, self.turn) = (0.0, 0);
        }
        // A screenshot's time comes all at once.
        let ticks = (desk.seconds / DT).ceil().max(1.0);
        (0..ticks as u32).for_each(|_| self.advance(step, desk.seconds / ticks));
        if step >= 3 {
            self.machine(desk.board(0.3), desk.ui);
        }
        let panes = if step == 2 { desk.split::<2>().to_vec() } else { desk.split::<1>().to_vec() };
        let (camera, pose) = (desk.camera(Vec3::Y * 0.85, 1.15), &self.animator.pose);
        if step == 2 {
            let (mut cut, clip) = (
                self.dummy.figure.skeleton.rest.clone(),
                &self.dummy.sets[self.set][self.animator.state()],
            );
            clip.sample(self.animator.phase() * clip.seconds, &mut cut);
            desk.pane(panes[0], "Cut", |gfx| self.draw(gfx, &camera, &cut, false))?;
        }
        let caption = ["", "Faded", "", SETS[self.set]][step - 1];
        desk.pane(panes[panes.len() - 1], caption, |gfx| self.draw(gfx, &camera, pose, step == 1))
    }
}
