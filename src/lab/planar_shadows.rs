//! Two figures under a sun that can be dragged.

use super::{Desk, Page, Scene, Step, dummy::Dummy, yard};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Blend, Clear, Depth, Geometry, Gfx, Material, Texture, Vertex, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::kit::ui::widgets;
use crate::techniques::probes::{self, Skinned};
use crate::techniques::shadow_map::{self, ShadowMap};
use crate::techniques::{harmonics::Harmonic, lightmap, planar_shadows};
use glam::{Mat4, UVec2, Vec2, Vec3, vec3};

pub const PAGE: Page = Page {
    name: "planar-shadows",
    title: "Planar shadows",
    assumes: "matrices, blending and the depth test",
    sources: &[
        "src/techniques/planar_shadows.rs",
        "shaders/planar_shadows_caster.vert",
        "shaders/planar_shadows_fill.frag",
        "src/techniques/shadow_map.rs",
    ],
    steps: &[
        Step(
            "Flatten the model",
            &[
                "One matrix slides each vertex along the sun's rays to the ground. Draw the model again through it.",
                "Drag the sun, or a figure.",
            ],
        ),
        Step(
            "Blended twice",
            &[
                "Now draw that flat copy in a shade that darkens the ground.",
                "Wherever an arm lies over the body, or one figure over the other, the ground is darkened again. No real shadow does that.",
            ],
        ),
        Step(
            "The stencil",
            &[
                "So draw it with no colour at all, and only mark the stencil. A pixel that is marked twice is still just marked.",
                "A game uses a coarse copy of the model, as this step does. The figures are drawn first, so the depth test keeps marks off them.",
            ],
        ),
        Step(
            "One fill",
            &[
                "Then a patch of ground is drawn through the marks, and darkens each pixel once.",
                "The shadow is as sharp as the model, at any distance.",
            ],
        ),
        Step(
            "Where it fails",
            &[
                "The matrix knows of one plane. A shadow passes under this mound, and never falls on a wall or a figure.",
                "So keep all that casts one on level ground.",
            ],
        ),
        Step(
            "Beside a shadow map",
            &[
                "A shadow map is the depths that the sun sees, shown in the corner. It falls on anything.",
                "It costs a second picture, and a texture read for every pixel of the ground. Compare the two times.",
            ],
        ),
    ],
    open: || {
        // Open ground, with what is left of its light in a shadow.
        let lightmap::Textures { sunlit, shade } =
            lightmap::textures(&lightmap::encode_texel(SKY.extend(0.6)), SUN);
        let lightmaps = [sunlit, shade].map(|rgba| Texture::new(UVec2::ONE, &rgba));
        let (to_sun, feet) =
            (vec3(-0.52, 0.56, -0.62).normalize(), [vec3(-1.2, 0.0, -0.9), vec3(0.0, 0.0, -0.4)]);
        Ok(Box::new(Field {
            dummy: Dummy::load()?,
            lightmaps,
            map: ShadowMap::new(),
            to_sun,
            feet,
        }))
    },
};

const SKY: Vec3 = vec3(0.24, 0.3, 0.44);
const SUN: Vec3 = vec3(1.3, 1.1, 0.8);
const DARKEN: Material = Material::new("unlit").blend(Blend::Multiply).depth(Depth::Test).culled();

struct Field {
    dummy: Dummy,
    lightmaps: [Texture; 2],
    map: ShadowMap,
    to_sun: Vec3,
    feet: [Vec3; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Flattened,
    Blended,
    Marked,
    Filled,
    Mapped,
}

impl Field {
    fn draw(
        &mut self,
        gfx: &mut Gfx,
        way: Way,
        [matrix, flatten]: [Mat4; 2],
        (eye, time, mound): (Vec3, f32, bool),
    ) {
        let pose = |clip| self.dummy.looped(clip, 0.4 * time);
        let figures = [("run", self.feet[0]), ("aim", self.feet[1])]
            .map(|(clip, feet)| self.dummy.figure.posed(&pose(clip), feet, 0.9));
        let [mut ground, mut raised, mut patches]: [Geometry; 3] = Default::default();
        ground.shape(
            &solid::prism(32, 1.0),
            Vec3::Y * -0.102,
            vec3(11.0, 0.1, 11.0),
            hex(0xb8a890),
        );
        if mound {
            raised.shape(
                &solid::prism(7, 0.4),
                vec3(0.5, 0.0, 0.8),
                vec3(2.0, 0.35, 1.7),
                hex(0xa8c890),
            );
        }
        let (raised, [sunlit, shade]) =
            (yard::shaded(raised), self.lightmaps.each_ref().map(Texture::id));
        if way == Way::Mapped {
            self.map.begin(gfx, self.to_sun, Vec3::ZERO, 6.0);
            figures.iter().for_each(|figure| self.map.add_figure(gfx, figure.mesh, &figure.bones));
            gfx.begin(None, Clear::Nothing);
        }

        let mut light = Harmonic::even(SKY);
        light.add_light(self.to_sun, SUN);
        light.add_light(eye.normalize(), SKY);
        figures.iter().for_each(|figure| probes::draw(gfx, matrix, eye, figure, &light));
        let (uniforms, flattened) = (yard::uniforms(&matrix), matrix * flatten);
        if way == Way::Mapped {
            ground.append(&raised);
            let uniforms = [&uniforms[..], &[("sun_camera", self.map.camera.as_ref())]].concat();
            return gfx.stream(
                shadow_map::RECEIVER,
                &ground,
                &uniforms,
                &[sunlit, self.map.depths.texture],
            );
        }
        gfx.stream(lightmap::MATERIAL, &raised, &uniforms, &[sunlit]);
        for figure in figures.iter().filter(|_| matches!(way, Way::Marked | Way::Filled)) {
            let caster = if way == Way::Marked { figure.caster } else { figure.mesh };
            planar_shadows::mark_figure(gfx, flattened, caster, &figure.bones);
            patches.fan(
                planar_shadows::patch(flatten, figure.bounds)
                    .map(|at| Vertex::new(at, Default::default())),
            );
        }
        gfx.stream(lightmap::MATERIAL, &ground, &uniforms, &[sunlit]);
        match way {
            // Not quite flat, so that its upper side is the one that shows.
            Way::Flattened => {
                let pressed = matrix * (flatten * 0.99 + Mat4::IDENTITY * 0.01);
                figures.iter().for_each(|figure| probes::draw_unlit(gfx, pressed, figure))
            }
            Way::Blended => figures.iter().for_each(|Skinned { mesh, bones, .. }| {
                let uniforms = [
                    ("camera", &flattened.as_ref()[..]),
                    ("bones", bones),
                    ("wash", &[0.62, 0.66, 0.76, 1.0]),
                ];
                gfx.draw(DARKEN, mesh, &uniforms, &[]);
            }),
            Way::Marked => planar_shadows::show_marks(gfx),
            _ => planar_shadows::fill(gfx, matrix, &patches, shade),
        }
    }
}

impl Scene for Field {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        let shown: &[(&str, Way)] = match step {
            1 => &[("", Way::Flattened)],
            2 => &[("", Way::Blended)],
            3 => &[("The stencil", Way::Marked)],
            4 => &[("Blended", Way::Blended), ("Marked, then filled", Way::Filled)],
            5 => &[("", Way::Filled)],
            _ => &[("Planar", Way::Filled), ("Shadow map", Way::Mapped)],
        };
        let panes =
            if shown.len() == 2 { desk.split::<2>().to_vec() } else { desk.split::<1>().to_vec() };
        let camera = desk.camera(vec3(0.1, 0.45, 0.1), 2.15);
        desk.swing(&camera, &mut self.to_sun, 2.0, GOLD);
        // Any lower, and the shadows would run off the ground.
        self.to_sun = self.to_sun.with_y(self.to_sun.y.max(0.45)).normalize();
        self.feet.iter_mut().for_each(|feet| desk.drag(&camera, feet, 1.8, TEXT));
        let matrices =
            [camera.matrix(desk.size()), planar_shadows::flatten(self.to_sun).unwrap_or_default()];
        let setting = (camera.eye, desk.time, step >= 5);
        for (&pane, &(caption, way)) in panes.iter().zip(shown) {
            desk.pane(pane, caption, |gfx| self.draw(gfx, way, matrices, setting))?;
        }
        desk.label(panes[0], &camera, camera.focus + self.to_sun * 2.0, "Sun");
        if step == 6 {
            let middle = [Vec2::new(0.3, 0.7), Vec2::new(0.7, 0.3)];
            let inset = desk.inset();
            widgets::image(desk.ui, inset, self.map.depths.texture, middle);
        }
        Ok(())
    }
}
