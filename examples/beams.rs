//! Beams: a light that shows a different world wherever its rays reach.
//!
//! The shadow of an edge is the edge itself, swept away from the light. Those shadows go in the
//! depth buffer as a *mask*, in front of the world that is drawn next, so the depth test cuts that
//! world to the pixel. This needs no stencil, on the web or anywhere else.
//!
//! This file is a whole `src/main.rs`, after `cargo new demo` and `cargo add macroquad@0.4.16`.
//! For beams in a 2D scene of your own, copy `mod beams`, and the three steps marked in `main`.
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
//! <script src="gl.js"></script>
//! <script>load("demo.wasm");</script>
//! ```

use macroquad::prelude::*;

// ----------------------------- The technique: copy this module. -----------------------------

mod beams {
    use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
    use macroquad::prelude::*;

    /// These are the two ends of something that stops light.
    pub type Edge = [Vec2; 2];

    // These two are macroquad's usual shaders, except that all they draw is at one chosen depth.
    const VERTEX: &str = "#version 100
        attribute vec3 position;
        attribute vec2 texcoord;
        attribute vec4 color0;
        uniform mat4 Model, Projection; // macroquad sets these two.
        uniform float depth; // -1 is nearest, and 1 is furthest.
        varying vec2 uv;
        varying vec4 colour;

        void main() {
            gl_Position = Projection * Model * vec4(position, 1.0);
            gl_Position.z = depth;
            uv = texcoord;
            colour = color0 / 255.0;
        }";

    const FRAGMENT: &str = "#version 100
        precision highp float;
        uniform sampler2D Texture;
        varying vec2 uv;
        varying vec4 colour;

        void main() {
            gl_FragColor = colour * texture2D(Texture, uv);
        }";

    pub struct Beams {
        mask: Material,
        world: Material,
    }

    impl Beams {
        pub fn load() -> Self {
            let invisible = BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One);
            let alpha = BlendFactor::Value(BlendValue::SourceAlpha);
            let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
            Self {
                mask: material(invisible, Comparison::Always),
                world: material(
                    BlendState::new(Equation::Add, alpha, rest),
                    Comparison::LessOrEqual,
                ),
            }
        }

        /// Shows what `draw_world` draws, but only where no edge hides it from the light.
        ///
        /// The whole screen, and every edge, must be within `reach` of the light. `draw_world` must
        /// not clear the background, or set a material or a camera.
        pub fn draw(&self, light: Vec2, edges: &[Edge], reach: f32, draw_world: impl Fn()) {
            // A square at the back wipes away the last mask.
            gl_use_material(&self.mask);
            self.mask.set_uniform("depth", 0.5_f32);
            draw_rectangle(light.x - reach, light.y - reach, 2.0 * reach, 2.0 * reach, WHITE);

            // The shadows go in front. They may overlap, so nothing is sorted or clipped.
            self.mask.set_uniform("depth", -0.5_f32);
            for &edge in edges {
                for [a, b, c] in shadow_of(edge, light, reach) {
                    draw_triangle(a, b, c, WHITE);
                }
            }

            // The world goes between the two.
            gl_use_material(&self.world);
            self.world.set_uniform("depth", 0.0_f32);
            draw_world();
            gl_use_default_material();
        }
    }

    /// Returns the triangles of one edge's shadow.
    ///
    /// Four corners are not enough. With the light close to a long edge, the rays to its ends are
    /// nearly opposite, and the line between their far ends runs close by the light. So a fifth
    /// corner goes halfway between the rays. No far side then comes nearer than 0.7 × `far`.
    pub fn shadow_of([a, b]: Edge, light: Vec2, reach: f32) -> [[Vec2; 3]; 3] {
        let to_a = (a - light).normalize_or_zero();
        let to_b = (b - light).normalize_or_zero();
        // The sum of the two would point halfway too, but it vanishes when they are opposite.
        let turn = to_a.perp_dot(to_b).signum();
        let halfway = (to_a - to_b).perp().normalize_or(to_a) * turn;

        let far = 1.5 * reach;
        let far_a = light + to_a * far;
        let far_b = light + to_b * far;
        let fifth = light + halfway * far;
        [[a, b, far_b], [a, far_b, far_a], [far_a, far_b, fifth]]
    }

    fn material(blend: BlendState, depth_test: Comparison) -> Material {
        let pipeline_params = PipelineParams {
            color_blend: Some(blend),
            depth_test,
            depth_write: true,
            ..Default::default()
        };
        let uniforms = vec![UniformDesc::new("depth", UniformType::Float1)];
        let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let params = MaterialParams { pipeline_params, uniforms, textures: vec![] };
        load_material(shader, params).expect("the beams' shader should compile")
    }
}

// ------------------------ The scene: one range of hills, in three worlds. ------------------------

use beams::{Beams, Edge};

// A world is the colours of its sky, of three rows of hills, and of its weather.
const WATER: [u32; 5] = [0x0f5e7a, 0x0c4b66, 0x093a52, 0x07293d, 0x2fb5b0];
const LAVA: [u32; 5] = [0xff7a1d, 0xc2401a, 0x6e1414, 0x3a0b0e, 0xffd166];
const WINTER: [u32; 5] = [0xd8e9fa, 0xa9c4e6, 0x7e9cc8, 0x56709c, 0xffffff];

// The screen is 540 units high. Its middle is (0, 0), and y points down.
const WALLS: [Edge; 4] = [
    [vec2(-300.0, -60.0), vec2(-200.0, -130.0)],
    [vec2(-200.0, 110.0), vec2(120.0, 110.0)],
    [vec2(190.0, -150.0), vec2(250.0, -90.0)],
    [vec2(250.0, -90.0), vec2(250.0, -30.0)],
];
const GLASS: [Edge; 2] =
    [[vec2(-90.0, -20.0), vec2(30.0, -60.0)], [vec2(120.0, 110.0), vec2(250.0, 40.0)]];
const REACH: f32 = 3000.0;

fn draw_world(world: [u32; 5], fall: f32) {
    let [sky, far, middle, near, weather] = world.map(Color::from_hex);
    draw_rectangle(-1200.0, -270.0, 2400.0, 540.0, sky);

    for (colour, top, size) in [(far, -70.0, 330.0), (middle, 60.0, 240.0), (near, 170.0, 150.0)] {
        for hill in -14..=14 {
            let peak = vec2(0.6 * size * hill as f32, top + 40.0 * (2.4 * hill as f32 + top).sin());
            draw_triangle(peak, peak + vec2(-480.0, 400.0), peak + vec2(480.0, 400.0), colour);
        }
    }
    for speck in -80..80 {
        let x = 15.0 * speck as f32;
        let y = (999.0 * x.sin() + fall * get_time() as f32).rem_euclid(540.0) - 270.0;
        draw_circle(x + 8.0 * (y / 40.0).sin(), y, 3.0 + x.cos(), weather);
    }
}

fn draw_edges(edges: &[Edge], colour: Color) {
    for [a, b] in edges {
        draw_line(a.x, a.y, b.x, b.y, 8.0, colour);
        draw_circle(a.x, a.y, 4.0, colour);
        draw_circle(b.x, b.y, 4.0, colour);
    }
}

fn window() -> Conf {
    let window_title = "Beams".into();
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
    let beams = Beams::load();
    let walls_and_glass = [&WALLS[..], &GLASS[..]].concat();
    let mut shows_triangles = false;

    loop {
        if is_mouse_button_pressed(MouseButton::Left) {
            shows_triangles = !shows_triangles;
        }
        let zoom = vec2(screen_height() / screen_width(), 1.0) / 270.0;
        let camera = Camera2D { zoom, ..Default::default() };
        let light = camera.screen_to_world(mouse_position().into());

        // Step 2: draw the world that shows in the shadows, as usual.
        clear_background(BLACK);
        set_camera(&camera);
        draw_world(WATER, -25.0);

        // Step 3: draw each other world over it, with the edges that hide that world.
        beams.draw(light, &WALLS, REACH, || draw_world(LAVA, -60.0));
        beams.draw(light, &walls_and_glass, REACH, || draw_world(WINTER, 40.0));

        if shows_triangles {
            for &edge in &walls_and_glass {
                for [a, b, c] in beams::shadow_of(edge, light, REACH) {
                    draw_triangle_lines(a, b, c, 1.5, YELLOW);
                }
            }
        }
        draw_edges(&GLASS, Color::from_hex(0xffb347));
        draw_edges(&WALLS, Color::from_hex(0x0b0d14));
        draw_circle(light.x, light.y, 20.0, GOLD.with_alpha(0.3));
        draw_circle(light.x, light.y, 10.0, GOLD);

        set_default_camera();
        let hint = "Point to move the light. Click to see the shadows' triangles.";
        draw_text(hint, 16.0, screen_height() - 16.0, 16.0, WHITE);
        next_frame().await;
    }
}
