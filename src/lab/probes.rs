//! A figure to drag about the yard, among its probes.

use super::yard::{Baked, HALF, Yard};
use super::{Desk, Page, Scene, Step, dummy::Dummy};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Color, Geometry, Gfx, Material, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::techniques::harmonics::Harmonic;
use crate::techniques::lightmap::BOUNCES;
use crate::techniques::probes::{self, PointLight};
use glam::{Vec3, vec3};

pub const PAGE: Page = Page {
    name: "probes",
    title: "Light probes",
    assumes: "spherical harmonics",
    sources: &[
        "src/techniques/probes.rs",
        "shaders/probes.vert",
        "shaders/probes.frag",
        "src/techniques/pixel_lights.rs",
    ],
    steps: &[
        Step(
            "Light, stored at points",
            &[
                "The yard's light is baked, and a figure that moves gets none of it.",
                "So the bake also keeps a harmonic at each of these points. Each ball shows one.",
            ],
        ),
        Step(
            "The four in use",
            &[
                "Each frame, the four probes nearest to the figure are blended into one harmonic, which lights all of it.",
                "Drag the figure. A weight falls to zero just as a fifth probe takes its place.",
            ],
        ),
        Step(
            "Why not just the nearest?",
            &[
                "With one probe, the light jumps each time that another comes nearer.",
                "Watch the two as they cross from the shade into the sun.",
            ],
        ),
        Step(
            "Lights that move",
            &[
                "Each flare is added to the blend on the processor, as a few dozen sums. Drag them.",
                "The shader never hears of them, so any number cost one draw call. But they cast no shadow, and do not light the ground.",
            ],
        ),
        Step(
            "Diffuse and specular",
            &[
                "The vertex shader reads the harmonic along the normal, which gives the matte light.",
                "The fragment shader reads it along the reflected view, which gives each flat face a sheen. Orbit, and only that one moves.",
            ],
        ),
    ],
    open: || {
        let (yard, flares) = (Yard::new(), [vec3(-1.9, 1.3, 1.6), vec3(0.4, 1.3, 0.2)]);
        let (baked, dummy) = (yard.bake(BOUNCES), Dummy::load()?);
        Ok(Box::new(Walk { yard, baked, dummy, feet: FEET, flares }))
    },
};

const FEET: Vec3 = vec3(-1.3, 0.0, 0.3);
const FLARES: [Color; 2] = [hex(0xff40c0), hex(0x4090ff)];

struct Walk {
    yard: Yard,
    baked: Baked,
    dummy: Dummy,
    feet: Vec3,
    flares: [Vec3; 2],
}

impl Scene for Walk {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        let panes = if matches!(step, 3 | 5) {
            desk.split::<2>().to_vec()
        } else {
            desk.split::<1>().to_vec()
        };
        if desk.fresh {
            self.feet = FEET;
        }
        let pacing = vec3(-1.4 + 1.5 * (0.8 * desk.time - 0.3).sin(), 0.0, 0.3);
        let feet = if step == 3 { pacing } else { self.feet };
        let camera = match step {
            1 | 2 => desk.camera(Vec3::Y * 0.4, HALF),
            3 => desk.camera(feet.with_y(0.9), 1.2),
            4 => desk.camera(vec3(-1.0, 0.9, 0.3), 2.4),
            _ => desk.camera(feet + Vec3::Y * 0.9, 0.85),
        };
        if !matches!(step, 3 | 5) {
            desk.drag(&camera, &mut self.feet, HALF - 0.7, TEXT);
        }
        let (mut marks, mut lights) = (Geometry::default(), Vec::new());
        for (flare, color) in self.flares.iter_mut().zip(FLARES).filter(|_| step >= 4) {
            if step == 4 {
                desk.drag(&camera, flare, HALF, color);
            }
            marks.shape(&solid::sphere(8), *flare, Vec3::splat(0.14), color);
            lights.push(PointLight {
                position: *flare,
                color: color.truncate().powf(2.0) * 4.0,
                range: 5.0,
            });
        }
        let (all, matrix) = (&self.baked.probes, camera.matrix(desk.size()));
        let figure = self.dummy.figure.posed(&self.dummy.looped("aim", desk.time), feet, 0.9);
        let (light, used) =
            (probes::light_at(all, &lights, figure.chest), probes::weights(all, figure.chest));
        if step <= 2 {
            marks.append(&probes::balls(all));
        }
        for probes::Neighbour { weight, probe, .. } in used.iter().filter(|_| step == 2) {
            marks.rod(figure.chest, probe.position, 0.02 + 0.12 * weight, GOLD);
        }

        let in_yard = |gfx: &mut Gfx, light: Option<&Harmonic>| {
            self.yard.draw(gfx, &camera, &self.baked.lightmap);
            gfx.paint(Material::FLAT, &marks, matrix);
            match light {
                Some(light) => probes::draw(gfx, matrix, camera.eye, &figure, light),
                None => probes::draw_unlit(gfx, matrix, &figure),
            }
        };
        let apart = |gfx: &mut Gfx, parts: [f32; 2]| {
            let [diffuse, specular] =
                parts.map(|share| Harmonic { weights: light.weights.map(|term| term * share) });
            probes::draw_parts(gfx, matrix, camera.eye, &figure, &diffuse, &specular)
        };
        match step {
            3 => {
                desk.pane(panes[0], "The nearest", |gfx| {
                    in_yard(gfx, used.first().map(|it| &it.probe.light))
                })?;
                desk.pane(panes[1], "Four, blended", |gfx| in_yard(gfx, Some(&light)))?;
            }
            5 => {
                desk.pane(panes[0], "Diffuse", |gfx| apart(gfx, [1.0, 0.0]))?;
                desk.pane(panes[1], "Specular, × 4", |gfx| apart(gfx, [0.0, 4.0]))?;
            }
            _ => desk.pane(panes[0], "", |gfx| in_yard(gfx, (step > 1).then_some(&light)))?,
        }
        for probes::Neighbour { weight, probe, .. } in used.iter().filter(|_| step == 2) {
            desk.label(panes[0], &camera, probe.position, &format!("{:.0}%", 100.0 * weight));
        }
        Ok(())
    }
}
