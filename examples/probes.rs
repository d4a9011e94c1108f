//! Light probes: a moving figure lit by any number of lights, with no loop in its shader.
//!
//! All the light that arrives at a point is kept as nine colours, a *spherical harmonic*. Fixed
//! lamps are summed once, at a few points called *probes*. Each frame, a figure blends the nearest
//! probes, and adds the lamps that move. The shader gets nine colours, however many lamps went in.
//!
//! This file is a whole `src/main.rs`, after `cargo new demo` and `cargo add macroquad@0.4.16`.
//! For probes in a scene of your own, copy `mod probes`, and the three steps marked in `main`.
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

mod probes {
    use macroquad::prelude::*;

    /// How many of the nearest probes are blended.
    const BLENDED: usize = 4;
    /// For each term, this is how much of a distant light a matte surface shows.
    const MATTE: [f32; 9] = [0.25, 0.5, 0.5, 0.5, 0.9375, 0.9375, 0.078125, 0.9375, 0.234375];

    const VERTEX: &str = "#version 100
        attribute vec3 position;
        attribute vec4 color0, normal;
        uniform mat4 Model, Projection; // macroquad sets these two.
        uniform vec3 weights[9];
        varying vec3 colour;

        void main() {
            gl_Position = Projection * Model * vec4(position, 1.0);
            vec3 n = normalize((Model * vec4(normal.xyz, 0.0)).xyz);

            // These are the nine terms of `add_lamp`, in the same order.
            vec3 light = weights[0] + weights[1] * n.y + weights[2] * n.z + weights[3] * n.x
                + weights[4] * n.x * n.y + weights[5] * n.y * n.z
                + weights[6] * (3.0 * n.z * n.z - 1.0)
                + weights[7] * n.x * n.z + weights[8] * (n.x * n.x - n.y * n.y);
            // The sum can dip below zero. A screen shows about the square root of the light.
            colour = color0.rgb / 255.0 * sqrt(max(light, 0.0));
        }";

    const FRAGMENT: &str = "#version 100
        varying mediump vec3 colour;
        void main() { gl_FragColor = vec4(colour, 1.0); }";

    #[derive(Clone, Copy)]
    pub struct Lamp {
        pub position: Vec3,
        pub colour: Vec3,
    }

    /// The light at one point, as a weight for each of nine patterns over the directions.
    #[derive(Clone, Copy)]
    pub struct Probe {
        pub position: Vec3,
        pub weights: [Vec3; 9],
    }

    impl Probe {
        /// Sums an even `sky` and some lamps. For shadows, leave out the lamps that a wall hides.
        pub fn bake(position: Vec3, sky: Vec3, lamps: &[Lamp]) -> Self {
            let mut probe = Self { position, weights: [Vec3::ZERO; 9] };
            probe.weights[0] = sky;
            for lamp in lamps {
                probe.add_lamp(lamp);
            }
            probe
        }

        /// These nine sums are all that one more lamp costs.
        pub fn add_lamp(&mut self, lamp: &Lamp) {
            let offset = lamp.position - self.position;
            let colour = lamp.colour / (1.0 + offset.length_squared());

            let Vec3 { x, y, z } = offset.normalize_or(Vec3::Y);
            let terms = [1.0, y, z, x, x * y, y * z, 3.0 * z * z - 1.0, x * z, x * x - y * y];
            for i in 0..9 {
                self.weights[i] += colour * terms[i] * MATTE[i];
            }
        }

        /// Returns the light at `position`, blended from the nearest of `probes`.
        ///
        /// A probe at distance d has the share 1/d − 1/d₅, where d₅ is that of the fifth nearest.
        /// So it has faded out just when another takes its place, and the light never jumps.
        pub fn blend(probes: &[Probe], position: Vec3) -> Self {
            let nearness = |probe: &Probe| 1.0 / probe.position.distance(position).max(0.001);
            let mut nearest = probes.to_vec();
            nearest.sort_by(|a, b| nearness(b).total_cmp(&nearness(a)));
            let cut_off = nearest.get(BLENDED).map_or(0.0, nearness);
            nearest.truncate(BLENDED);

            // The tiny term keeps the total above zero where all five are equally far.
            let share = |probe: &Probe| nearness(probe) - cut_off + 1e-9;
            let total: f32 = nearest.iter().map(share).sum();
            let mut weights = [Vec3::ZERO; 9];
            for probe in &nearest {
                for (sum, weight) in weights.iter_mut().zip(probe.weights) {
                    *sum += weight * share(probe) / total;
                }
            }
            Self { position, weights }
        }

        /// Draws a mesh in this light. Each vertex needs a `normal`, which `draw_cube`'s lack.
        pub fn draw(&self, material: &Material, mesh: &Mesh) {
            material.set_uniform_array("weights", &self.weights);
            gl_use_material(material);
            draw_mesh(mesh);
            gl_use_default_material();
        }
    }

    pub fn load() -> Material {
        let depth_test = Comparison::LessOrEqual;
        let pipeline_params =
            PipelineParams { depth_test, depth_write: true, ..Default::default() };
        let uniforms = vec![UniformDesc::new("weights", UniformType::Float3).array(9)];
        let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let params = MaterialParams { pipeline_params, uniforms, textures: vec![] };
        load_material(shader, params).expect("the probes' shader should compile")
    }
}

// ------------------ The scene: a ball among three lamps and some fireflies. ------------------

use probes::{Lamp, Probe};
use std::f32::consts::{PI, TAU};

const SKY: Vec3 = vec3(0.01, 0.012, 0.03);
const LAMPS: [Lamp; 3] = [
    Lamp { position: vec3(-5.5, 2.0, 2.0), colour: vec3(9.0, 2.4, 0.3) },
    Lamp { position: vec3(0.0, 2.5, -3.5), colour: vec3(0.4, 7.0, 3.0) },
    Lamp { position: vec3(5.5, 2.0, 2.0), colour: vec3(0.8, 2.5, 10.0) },
];

/// Makes a ball, of `rings` rows and as many columns. `draw_mesh` can take up to 28.
fn ball(centre: Vec3, radius: f32, rings: u16, colour: Color) -> Mesh {
    let mut mesh = Mesh { vertices: vec![], indices: vec![], texture: None };
    for row in 0..=rings {
        for column in 0..=rings {
            let down = Vec2::from_angle(PI * row as f32 / rings as f32);
            let round = Vec2::from_angle(TAU * column as f32 / rings as f32) * down.y;
            let normal = vec3(round.x, down.x, round.y);
            let vertex = Vertex::new2(centre + normal * radius, Vec2::ZERO, colour);
            mesh.vertices.push(Vertex { normal: normal.extend(0.0), ..vertex });

            if row < rings && column < rings {
                let here = row * (rings + 1) + column;
                let below = here + rings + 1;
                mesh.indices.extend([here, here + 1, below, below, here + 1, below + 1]);
            }
        }
    }
    mesh
}

/// Shows an amount of light as a colour.
fn shown(light: Vec3) -> Color {
    Color::from_vec(light.powf(0.5).extend(1.0))
}

/// The floor never moves, so in a game it would have a lightmap. Here each tile has one colour.
fn draw_floor(ball: Vec3) {
    for row in -8..=8 {
        for column in -14..=14 {
            let centre = vec3(column as f32, 0.0, row as f32) / 2.0;
            let light = Probe::bake(centre, SKY, &LAMPS).weights[0];
            let shade = (centre.xz().distance_squared(ball.xz()) / 2.0).min(1.0);
            draw_plane(centre, Vec2::splat(0.24), None, shown(0.6 * shade * light));
        }
    }
}

fn window() -> Conf {
    let window_title = "Light probes".into();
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
    // Step 1: load the material and bake the probes, once.
    let material = probes::load();
    let mut baked = Vec::new();
    for z in [-3.0, 0.0, 3.0] {
        for x in [-6.0, -3.0, 0.0, 3.0, 6.0] {
            baked.push(Probe::bake(vec3(x, 1.0, z), SKY, &LAMPS));
        }
    }
    let position = vec3(0.0, 7.5, 9.5);
    let camera = Camera3D { position, up: Vec3::Y, z_near: 1.0, ..Default::default() };
    let mut clicks = 0;

    loop {
        if is_mouse_button_pressed(MouseButton::Left) {
            clicks += 1;
        }
        let pointer = mouse_position_local();
        let centre = vec3(6.0 * pointer.x, 1.0, 3.0 * pointer.y);

        let count = [1, 32, 0][clicks % 3];
        let mut fireflies = Vec::new();
        for index in 0..count {
            let angle = get_time() as f32 + TAU * index as f32 / count as f32;
            let offset =
                vec3(2.0 * angle.cos(), 0.8 + 0.4 * (3.0 * angle).sin(), 2.0 * angle.sin());
            let colour = vec3(1.5, 0.25, 0.9) / (count as f32).powf(0.7);
            fireflies.push(Lamp { position: centre + offset, colour });
        }

        clear_background(Color::from_hex(0x0b0d14));
        set_camera(&camera);
        draw_floor(centre);
        for lamp in LAMPS.iter().chain(&fireflies) {
            let size = 0.1 * lamp.colour.length().sqrt();
            draw_mesh(&ball(
                lamp.position,
                size,
                12,
                shown(lamp.colour / lamp.colour.max_element()),
            ));
        }
        for probe in &baked {
            probe.draw(&material, &ball(probe.position, 0.18, 10, WHITE));
        }

        // Step 2: for each figure, blend the probes at its middle, and add the lamps that move.
        let mut light = Probe::blend(&baked, centre);
        for firefly in &fireflies {
            light.add_lamp(firefly);
        }
        // Step 3: draw it. This is one draw call, and the same work, for any number of lamps.
        light.draw(&material, &ball(centre, 1.0, 28, WHITE));

        set_default_camera();
        let hint = format!("Point to move the ball. Click to change its fireflies: {count}.");
        draw_text(&hint, 16.0, 24.0, 16.0, WHITE);
        next_frame().await;
    }
}
