//! Sobel edges: any picture, turned into glowing lines.
//!
//! The scene is drawn as usual, but to a render target. One pass then measures how fast each of
//! red, green and blue changes at each pixel, by two weighted sums of the eight pixels round it:
//!
//! ```text
//!      -1 0 1           1  2  1
//! dx = -2 0 2     dy =  0  0  0      shown = gain × √(dx² + dy²)
//!      -1 0 1          -1 -2 -1
//! ```
//!
//! Flat faces go black, and a line has the *difference* of the two colours that meet at it. So use
//! bright things on a dark, grey ground, and change colour wherever you want a line.
//!
//! This file is a whole `src/main.rs`, after `cargo new demo` and `cargo add macroquad@0.4.16`.
//! For edges in a scene of your own, copy `mod sobel`, and the three steps marked in `main`.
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

mod sobel {
    use macroquad::prelude::*;

    const VERTEX: &str = "#version 100
        attribute vec3 position;
        attribute vec2 texcoord;
        uniform mat4 Model, Projection; // macroquad sets these two.
        varying vec2 centre;

        void main() {
            gl_Position = Projection * Model * vec4(position, 1.0);
            centre = texcoord;
        }";

    const FRAGMENT: &str = "#version 100
        precision highp float;
        uniform sampler2D Texture; // macroquad sets this to the texture that is being drawn.
        uniform vec2 spacing; // This is the size of one pixel, in texture coordinates.
        uniform vec2 gain;
        varying vec2 centre;

        // Reads the scene x pixels to the right of this one, and y pixels above it.
        vec3 tap(float x, float y) {
            return texture2D(Texture, centre + spacing * vec2(x, y)).rgb;
        }

        void main() {
            vec3 right = tap(1.0, 1.0) + 2.0 * tap(1.0, 0.0) + tap(1.0, -1.0);
            vec3 left = tap(-1.0, 1.0) + 2.0 * tap(-1.0, 0.0) + tap(-1.0, -1.0);
            vec3 above = tap(-1.0, 1.0) + 2.0 * tap(0.0, 1.0) + tap(1.0, 1.0);
            vec3 below = tap(-1.0, -1.0) + 2.0 * tap(0.0, -1.0) + tap(1.0, -1.0);
            vec3 dx = gain.x * (right - left);
            vec3 dy = gain.y * (above - below);
            vec3 edges = sqrt(dx * dx + dy * dy);

            // A little of the scene's own colour makes things look solid, and not like wire.
            gl_FragColor = vec4(edges + 0.2 * tap(0.0, 0.0), 1.0);
        }";

    pub struct Sobel {
        material: Material,
        target: RenderTarget,
    }

    impl Sobel {
        pub fn load() -> Self {
            let uniforms = vec![
                UniformDesc::new("spacing", UniformType::Float2),
                UniformDesc::new("gain", UniformType::Float2),
            ];
            let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
            let material = load_material(shader, MaterialParams { uniforms, ..Default::default() });
            let material = material.expect("the Sobel shader should compile");
            Self { material, target: new_target(window_size()) }
        }

        /// Returns the target to draw the scene to. It is made anew when the window changes size.
        pub fn target(&mut self) -> RenderTarget {
            if self.target.texture.size() != window_size() {
                self.target = new_target(window_size());
            }
            self.target.clone()
        }

        /// Fills the window with the scene's edges, and leaves the default camera set.
        ///
        /// The x of `gain` multiplies dx, and its y multiplies dy. A step between two flat colours
        /// counts four times in the sums, so a gain of 0.25 shows it just as bright as it is.
        pub fn draw(&self, gain: Vec2) {
            set_default_camera();
            self.material.set_uniform("spacing", 1.0 / self.target.texture.size());
            self.material.set_uniform("gain", gain);

            // A 3D camera's target is upside down. With a `Camera2D`, you may not need the flip.
            let params = DrawTextureParams { flip_y: true, ..Default::default() };
            gl_use_material(&self.material);
            draw_texture_ex(&self.target.texture, 0.0, 0.0, WHITE, params);
            gl_use_default_material();
        }
    }

    /// A hidden window may have no size at all, which a target cannot have.
    fn window_size() -> Vec2 {
        vec2(screen_width(), screen_height()).ceil().max(Vec2::ONE)
    }

    fn new_target(size: Vec2) -> RenderTarget {
        // WebGL 1 cannot draw to a target that has several samples a pixel.
        let params = RenderTargetParams { sample_count: 0, depth: true };
        let target = render_target_ex(size.x as u32, size.y as u32, params);
        // Each tap falls on the middle of a pixel, so there is nothing to blend.
        target.texture.set_filter(FilterMode::Nearest);
        target
    }
}

// ---------------------------- The scene: towers that rise and fall. ----------------------------

use sobel::Sobel;

const DARK: Color = Color::from_hex(0x0b0d14);
/// A click goes on to the next of these: both sums, then dx alone, and then dy alone.
const GAINS: [Vec2; 3] = [vec2(0.5, 0.5), vec2(0.5, 0.0), vec2(0.0, 0.5)];

/// Draws a box that stands on `foot`. Its faces differ in shade, or no line would part them.
fn draw_tower(foot: Vec3, size: Vec3, colour: Color) {
    let corner = foot - vec3(size.x, 0.0, size.z) / 2.0;
    let [x, y, z] = Vec3::AXES.map(|axis| axis * size);

    for (across, along, up, shade) in [(x, y, z, 0.3), (y, z, x, 1.0), (z, x, y, 0.65)] {
        let shaded = Color::new(colour.r * shade, colour.g * shade, colour.b * shade, 1.0);
        draw_affine_parallelogram(corner, along, up, None, shaded);
        draw_affine_parallelogram(corner + across, along, up, None, shaded);
    }
}

fn draw_scene(time: f32) {
    clear_background(DARK);
    for row in -9..=9 {
        for column in -9..=9 {
            let foot = vec3(column as f32, 0.0, row as f32) * 1.2;
            let distance = foot.length();

            // The floor is a chessboard, which fades with distance.
            if (row + column) % 2 == 0 && distance < 11.0 {
                let tile = Color::from_hex(0x2a4470).to_vec();
                let colour = Color::from_vec(tile.lerp(DARK.to_vec(), distance / 11.0));
                draw_plane(foot, Vec2::splat(0.6), None, colour);
            }
            if row % 2 == 0 && column % 2 == 0 && distance < 6.0 {
                let height = 1.3 + (2.0 * time - distance).sin();
                let rgb = [0xffe14d, 0xff3355, 0x29b6ff][(distance / 2.0) as usize];
                draw_tower(foot + Vec3::Y * 0.05, vec3(1.0, height, 1.0), Color::from_hex(rgb));
            }
        }
    }
    draw_sphere(vec3(0.0, 3.3 + 0.3 * time.sin(), 0.0), 0.6, None, WHITE);
}

fn window() -> Conf {
    let window_title = "Sobel edges".into();
    Conf { window_title, window_width: 960, window_height: 540, ..Default::default() }
}

#[macroquad::main(window)]
async fn main() {
    // Step 1: load the material and the target, once.
    let mut sobel = Sobel::load();
    let mut clicks = 0;

    loop {
        if is_mouse_button_pressed(MouseButton::Left) {
            clicks += 1;
        }
        let time = get_time() as f32;
        let orbit = Vec2::from_angle(0.8 + 0.1 * time) * 12.5;

        // Step 2: give your camera the target, and draw your scene as usual.
        let target = sobel.target();
        set_camera(&Camera3D {
            render_target: Some(target.clone()),
            position: vec3(orbit.x, 7.5, orbit.y),
            up: Vec3::Y,
            // A target's depth has only 16 bits, so keep these two close together.
            z_near: 1.0,
            z_far: 50.0,
            ..Default::default()
        });
        draw_scene(time);

        // Step 3: draw the edges.
        sobel.draw(GAINS[clicks % GAINS.len()]);

        // To the left of the pointer, the scene is shown as it was drawn.
        let (split, _) = mouse_position();
        let source = Some(Rect::new(0.0, 0.0, split, target.texture.height()));
        let params = DrawTextureParams { source, flip_y: true, ..Default::default() };
        draw_texture_ex(&target.texture, 0.0, 0.0, WHITE, params);
        draw_rectangle(split - 1.0, 0.0, 1.0, screen_height(), GRAY);

        draw_text("Point to compare. Click for dx, dy or both.", 16.0, 24.0, 16.0, WHITE);
        next_frame().await;
    }
}
