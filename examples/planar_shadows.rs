//! Planar shadows: sharp shadows on level ground, from the sun or a lamp, with no shadow map.
//!
//! Drawn through one matrix, a model lies flat on the ground as its own shadow. Blending that would
//! darken each overlap again. So it first *marks* its pixels in the stencil buffer, and then a
//! *fill* darkens each marked pixel once. Shadows fall only on the ground, and not on other things.
//!
//! This file is a whole `src/main.rs`, after `cargo new demo` and `cargo add macroquad@0.4.16`.
//! For shadows in a scene of your own, copy `mod shadows` with the `use` and the `GROUND` after it,
//! and the three steps marked in `main`. As `light`, a plain sun is `vec4(-0.6, 1.0, -0.9, 0.0)`.
//!
//! For the web, run these in `demo`, with the page below as `index.html`, and serve that folder:
//!
//! ```text
//! rustup target add wasm32-unknown-unknown
//! cargo rustc --release --target wasm32-unknown-unknown -- -C link-arg=--import-undefined
//! cp target/wasm32-unknown-unknown/release/demo.wasm .
//! cp ~/.cargo/registry/src/*/miniquad-0.4.11/js/gl.js .
//! ```
//!
//! ```html
//! <body style="margin: 0; overflow: hidden; background: black">
//! <canvas id="glcanvas" tabindex="1" style="width: 100vw; height: 100vh"></canvas>
//! <script>document.querySelector("#glcanvas").getContext("webgl", { stencil: true });</script>
//! <script src="gl.js"></script>
//! <script>load("demo.wasm");</script>
//! ```
//!
//! A canvas has a stencil only if the first call for its context asks for one, and miniquad's does
//! not. So keep the `getContext` line, before `load`. With no stencil, shadows have darker specks
//! and patches where they overlap. That is also so in a `render_target`, which has no stencil.

use macroquad::prelude::*;

// ----------------------------- The technique: copy this module. -----------------------------

mod shadows {
    use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
    use macroquad::miniquad::{CompareFunc, StencilFaceState, StencilOp, StencilState};
    use macroquad::prelude::*;

    /// Shadows lie this far above the ground. If they flicker, raise this or the camera's `z_near`.
    const LIFT: f32 = 0.01;

    const VERTEX: &str = "#version 100
        attribute vec3 position;
        uniform mat4 Model, Projection; // macroquad sets these two.
        uniform mat4 flatten;
        varying float height;
        varying vec4 shadow;

        void main() {
            vec4 world = Model * vec4(position, 1.0);
            height = world.y;
            shadow = flatten * world;
            gl_Position = Projection * shadow;
        }";

    const FRAGMENT: &str = "#version 100
        precision highp float;
        uniform vec3 ground_centre;
        uniform vec2 ground_reach;
        varying float height;
        varying vec4 shadow;

        void main() {
            // What is under the ground casts no shadow, and a shadow ends where the ground does.
            vec2 offset = abs(shadow.xz / shadow.w - ground_centre.xz);
            if (height < ground_centre.y) discard;
            if (offset.x > ground_reach.x || offset.y > ground_reach.y) discard;

            // The fill multiplies the ground by this colour.
            gl_FragColor = vec4(0.55, 0.55, 0.72, 1.0);
        }";

    /// A level rectangle, with y up. Its fields are the first two arguments of `draw_plane`.
    #[derive(Clone, Copy)]
    pub struct Ground {
        /// This is the middle of the surface that things stand on.
        pub centre: Vec3,
        /// It reaches this far from the centre each way, in x and in z.
        pub reach: Vec2,
    }

    pub struct Shadows {
        mark: Material,
        fill: Material,
    }

    impl Shadows {
        pub fn load() -> Self {
            let by_shade = BlendFactor::Value(BlendValue::SourceColor);
            Self {
                // The mark writes a 1 in the stencil, and leaves the colour as it is.
                mark: material(CompareFunc::Always, StencilOp::Replace, BlendFactor::One),
                // The fill darkens a pixel that has a 1, and writes a 0, so it cannot do so twice.
                fill: material(CompareFunc::Equal, StencilOp::Zero, by_shade),
            }
        }

        /// Call this after the ground and all that stands on it, with the 3D camera still set.
        ///
        /// `light` is `vec4(x, y, z, 0.0)` for the direction *to* the sun, or `vec4(x, y, z, 1.0)`
        /// for the place of a lamp. `draw_casters` is called twice. It must draw the same triangles
        /// each time, and must not set a material or a camera.
        /// Leave out lines, such as `draw_cube_wires`, which would be joined up into triangles.
        pub fn draw(&self, light: Vec4, ground: Ground, draw_casters: impl Fn()) {
            let Some(flatten) = flatten(light, ground.centre.y + LIFT) else { return };

            for material in [&self.mark, &self.fill] {
                material.set_uniform("flatten", flatten);
                material.set_uniform("ground_centre", ground.centre);
                material.set_uniform("ground_reach", ground.reach);
                gl_use_material(material);
                draw_casters();
            }
            gl_use_default_material();
        }
    }

    /// Returns the matrix that takes each point along the light's rays to the plane y = `level`, or
    /// `None` if the light is not above that plane.
    ///
    /// A point p has its shadow at p × height(light) − light × height(p). That is linear in p, so
    /// it is a matrix. The GPU then divides by w, which is what makes a lamp's shadows spread.
    fn flatten(light: Vec4, level: f32) -> Option<Mat4> {
        let height = |point: Vec4| point.y - level * point.w;
        if height(light) <= 0.0 {
            return None;
        }

        let shadow = |point: Vec4| point * height(light) - light * height(point);
        Some(Mat4::from_cols(shadow(Vec4::X), shadow(Vec4::Y), shadow(Vec4::Z), shadow(Vec4::W)))
    }

    /// The stencil holds a number for each pixel. Where `test` passes between that number and 1,
    /// this material does `on_pass` to the number, and multiplies the picture by `factor`.
    fn material(test: CompareFunc, on_pass: StencilOp, factor: BlendFactor) -> Material {
        let rule = StencilFaceState {
            test_func: test,
            test_ref: 1,
            pass_op: on_pass,
            fail_op: StencilOp::Keep,
            depth_fail_op: StencilOp::Keep,
            test_mask: 0xff,
            write_mask: 0xff,
        };
        let pipeline_params = PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, factor)),
            stencil_test: Some(StencilState { front: rule, back: rule }),
            // This keeps shadows off what is in front. miniquad tests depth only if it writes it.
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..Default::default()
        };
        let uniforms = vec![
            UniformDesc::new("flatten", UniformType::Mat4),
            UniformDesc::new("ground_centre", UniformType::Float3),
            UniformDesc::new("ground_reach", UniformType::Float2),
        ];
        let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let params = MaterialParams { pipeline_params, uniforms, textures: vec![] };
        load_material(shader, params).expect("the shadows' shader should compile")
    }
}

// --------------------- The scene: a ring of stones, and a tumbling cube. ---------------------

use shadows::{Ground, Shadows};

const GROUND: Ground = Ground { centre: Vec3::ZERO, reach: vec2(8.0, 5.5) };

/// Draws a box, with each face as bright as it is turned to the light.
fn draw_block(centre: Vec3, size: Vec3, turn: Quat, rgb: u32, light: Vec4) {
    let to_light = (light.xyz() - centre * light.w).normalize_or_zero();
    let [x, y, z] = Vec3::AXES.map(|axis| turn * (axis * size));

    for [out, along, up] in [[x, y, z], [y, z, x], [z, x, y], [-x, y, z], [-y, z, x], [-z, x, y]] {
        let facing = out.normalize().dot(to_light).max(0.0);
        let brightness = vec3(0.55, 0.55, 0.72).lerp(Vec3::ONE, facing.sqrt());
        let colour = Color::from_vec(Color::from_hex(rgb).to_vec() * brightness.extend(1.0));
        draw_affine_parallelogram(centre + (out - along - up) / 2.0, along, up, None, colour);
    }
}

fn draw_things(light: Vec4, time: f32) {
    for arch in 0..5 {
        let turn = Quat::from_rotation_y((72.0 * arch as f32).to_radians());
        for x in [-0.8, 0.8] {
            draw_block(turn * vec3(x, 1.0, -3.4), vec3(0.5, 2.0, 0.5), turn, 0xfff3e0, light);
        }
        draw_block(turn * vec3(0.0, 2.2, -3.4), vec3(2.5, 0.4, 0.7), turn, 0xf2785c, light);
    }
    let tumble = Quat::from_rotation_y(time) * Quat::from_rotation_x(0.7 * time);
    draw_block(vec3(0.0, 1.5, 0.0), Vec3::splat(1.2), tumble, 0x2fc5bd, light);
}

fn window() -> Conf {
    let window_title = "Planar shadows".into();
    Conf {
        window_title,
        window_width: 960,
        window_height: 540,
        sample_count: 4,
        ..Default::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    // Step 1: load the materials, once.
    let shadows = Shadows::load();
    let mut is_lamp = false;

    loop {
        if is_mouse_button_pressed(MouseButton::Left) {
            is_lamp = !is_lamp;
        }
        let pointer = mouse_position_local();
        let place = vec3(7.0 * pointer.x, 5.0, 5.0 * pointer.y);
        let light = place.extend(if is_lamp { 1.0 } else { 0.0 });
        let time = get_time() as f32;

        // Step 2: draw your scene. Keep `z_near` at about 1, or distant shadows will flicker.
        clear_background(Color::from_hex(0x1b2140));
        let position = vec3(4.0, 9.5, 15.0);
        set_camera(&Camera3D { position, up: Vec3::Y, z_near: 1.0, ..Default::default() });
        draw_block(vec3(0.0, -0.4, 0.0), vec3(16.0, 0.8, 11.0), Quat::IDENTITY, 0xffd9a0, light);
        draw_things(light, time);
        if is_lamp {
            draw_sphere(place, 0.2, None, WHITE);
        }

        // Step 3: draw the things again, as shadows. Leave out the ground itself, and any lines.
        shadows.draw(light, GROUND, || draw_things(light, time));

        set_default_camera();
        draw_text("Point to move the light. Click for sun or lamp.", 16.0, 24.0, 16.0, WHITE);
        next_frame().await;
    }
}
