//! A lens to drag over the yard.

use super::yard::{Baked, HALF, Yard};
use super::{Desk, Page, Scene, Step, dummy::Dummy, extrusion::PAINT};
use crate::kit::gfx::{
    Clear, Color, Geometry, Gfx, Material, Painter, Target, Tint, Vertex, WHITE, flat_camera, hex,
};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::kit::ui::theme::{GOLD, NIGHT};
use crate::techniques::lens::{self, GLASS, Lens};
use crate::techniques::{lightmap::BOUNCES, probes};
use glam::{Vec2, Vec3, vec2, vec3};

pub const PAGE: Page = Page {
    name: "lens",
    title: "A lens mesh",
    assumes: "render targets and texture coordinates",
    sources: &["src/techniques/lens.rs", "shaders/textured.vert", "shaders/textured.frag"],
    steps: &[
        Step(
            "A disc of rings",
            &[
                "The scene is in a texture, and this mesh lies over it. Its rings crowd toward the rim.",
                "Drag the lens, or anywhere else to orbit.",
            ],
        ),
        Step(
            "Where each vertex reads",
            &[
                "The gold mesh is the texture coordinates: each white vertex shows the place that it is joined to.",
                "The middle reads from a smaller disc, and so enlarges it. Toward the rim they stretch out to meet the edge.",
            ],
        ),
        Step(
            "With and without the bend",
            &[
                "Coordinates that are only scaled give a flat cut-out, and what lay between it and the rim is lost.",
                "Stretched ones squeeze all of that into the rim, as thick glass does. The shader is the same: one texture read.",
            ],
        ),
        Step(
            "A copy, or a target?",
            &[
                "You can draw to the screen and copy it, or draw to a target and then show that.",
                "A software renderer copies cheaply. A phone's GPU must first finish the frame and write it out, so measure where it will run.",
            ],
        ),
    ],
    open: || {
        let (yard, dummy) = (Yard::new(), Dummy::load()?);
        Ok(Box::new(Glass {
            baked: yard.bake(BOUNCES),
            yard,
            dummy,
            centre: vec2(0.5, 0.46),
            targets: [None, None],
        }))
    },
};

const JOINT: Color = hex(0x505058);

struct Glass {
    yard: Yard,
    baked: Baked,
    dummy: Dummy,
    /// In shares of a view.
    centre: Vec2,
    /// For each pane, so that neither waits for the other.
    targets: [Option<Target>; 2],
}

impl Scene for Glass {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        let shown: &[(&str, f32)] = match step {
            1 | 2 => &[("", GLASS)],
            3 => &[("Scaled", 0.0), ("Stretched", GLASS)],
            _ => &[("Copied from the screen", GLASS), ("Drawn to a target", GLASS)],
        };
        let panes = if step > 2 { desk.split::<2>().to_vec() } else { desk.split::<1>().to_vec() };
        let (camera, size) = (desk.camera(Vec3::Y * 0.7, HALF * 0.7), desk.size());
        let radius = 0.44 * size.min_element();
        self.centre = (self.centre + desk.disc(self.centre * size, radius) / size)
            .clamp(Vec2::ZERO, Vec2::ONE);
        let figure =
            self.dummy.figure.posed(&self.dummy.looped("aim", desk.time), vec3(0.0, 0.0, 0.2), 0.9);
        // Straight lines, for the glass to bend.
        let mut joints = Geometry::default();
        for at in (-7..=7).map(|line| line as f32 / 2.0) {
            joints.block(vec3(at, 0.0, 0.0), vec3(0.03, 0.01, 2.0 * HALF), JOINT);
            joints.block(vec3(0.0, 0.0, at), vec3(2.0 * HALF, 0.01, 0.03), JOINT);
        }
        let scene = |gfx: &mut Gfx| {
            let light = probes::blend(&self.baked.probes, figure.chest);
            gfx.begin(None, Clear::All(hex(0x2c3858)));
            probes::draw(gfx, camera.matrix(size), camera.eye, &figure, &light);
            self.yard.draw(gfx, &camera, &self.baked.lightmap);
            gfx.paint(Material::FLAT.culled(), &joints, camera.matrix(size));
        };

        for (index, (slot, &(caption, bend))) in self.targets.iter_mut().zip(shown).enumerate() {
            let mesh = Lens { centre: self.centre * size, radius, power: 1.7, bend, size }.mesh();
            let mut paint = Painter::new(0.0, desk.ui.paint.pixel);
            let place = |at: Vec2| vec2(at.x, 1.0 - at.y) * size;
            let (drawn, read) = (
                |it: &Vertex| place(it.position.truncate() / 2.0 + 0.5),
                |it: &Vertex| place(it.uv),
            );
            match step {
                1 => paint.wireframe(&mesh, drawn, WHITE),
                2 => {
                    paint.wireframe(&mesh, read, GOLD.fade(0.55));
                    for vertex in &mesh.vertices {
                        paint.line(&[drawn(vertex), read(vertex)], 2.0, WHITE);
                        paint.disc(drawn(vertex), 3.0, WHITE);
                    }
                }
                _ => paint.ring(self.centre * size, radius, 5.0, NIGHT),
            }
            let draw = |gfx: &mut Gfx| {
                let target = Target::fit(slot, gfx.size())?;
                if (step, index) == (4, 0) {
                    scene(gfx);
                    target.copy_from_picture();
                } else {
                    gfx.draw_into(target, scene);
                    gfx.begin(None, Clear::Nothing);
                    target.set_smooth(false);
                    lens::draw(
                        gfx,
                        &lens::surround(if step > 2 { WHITE } else { hex(0x808080) }),
                        target.texture(),
                    );
                }
                if step > 2 {
                    target.set_smooth(true);
                    lens::draw(gfx, &mesh, target.texture());
                }
                gfx.paint(PAINT, &paint.geometry, flat_camera(Rect::new(0.0, 0.0, size.x, size.y)));
                Ok(())
            };
            match step {
                1 | 2 => desk.fill(panes[index], caption, draw).map(drop),
                _ => desk.try_pane(panes[index], caption, draw),
            }?;
        }
        Ok(())
    }
}
