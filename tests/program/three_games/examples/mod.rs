//! Each file in `examples/` is copied to an empty project that depends only on macroquad, and its
//! picture is held against a calculation that shares no code with it.

mod beams;
mod planar_shadows;
mod probes;
mod sobel;

use super::pictures::Picture;
use crate::harness::{Desktop, Finished, Sandbox, paths_in, repository, repository_text};
use glam::{Vec2, Vec3, vec2};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const EXAMPLES: [&str; 4] = ["beams", "planar_shadows", "probes", "sobel"];
const WIDTH: usize = 960;
const HEIGHT: usize = 540;
/// The shutter stops the clock at this many seconds.
const TIME: f32 = 1.0;
/// A line of text may lie within this many pixels of the top or the foot.
const MARGIN: usize = 32;

/// The folder of the four built programs. The first test that needs it builds them.
static PROGRAMS: LazyLock<PathBuf> = LazyLock::new(|| {
    let temporary = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let folder = temporary.join("examples");
    let shutter = include_str!("shutter.rs");
    for name in EXAMPLES {
        let source = repository_text(&format!("examples/{name}.rs"));
        write_project(&folder.join(name), name, r#"macroquad = "0.4.16""#, &(source + shutter));
    }

    // The projects share the repository's builds, so that macroquad is not compiled again. For that
    // they need its versions, its profiles and its choice of features. A workspace round them
    // gives them all three, by depending on the repository. That package is never built.
    let manifest = repository_text("Cargo.toml");
    let profiles = &manifest[manifest.find("[profile.dev]").unwrap()..];
    let root = repository("");
    let rest = format!("trilumen.path = {root:?}\n[workspace]\nmembers = {EXAMPLES:?}\n{profiles}");
    write_project(&folder, "workspace", &rest, "fn main() {}");
    fs::copy(repository("Cargo.lock"), folder.join("Cargo.lock")).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--workspace"]);
    cargo.args(EXAMPLES.map(|name| format!("--bin={name}")));
    cargo.current_dir(&folder);
    cargo.env("CARGO_BUILD_BUILD_DIR", temporary.parent().unwrap());
    cargo.env("CARGO_TARGET_DIR", folder.join("target"));
    cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    cargo.env("CARGO_INCREMENTAL", "0");
    eprintln!("{}", Finished::of(&mut cargo).succeeded().err);
    folder.join("target/debug")
});

/// Writes what `cargo new` would, with `dependencies` at the end of the manifest.
fn write_project(folder: &Path, name: &str, dependencies: &str, main: &str) {
    let package = format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n");
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), package + "[dependencies]\n" + dependencies).unwrap();
    fs::write(folder.join("src/main.rs"), main).unwrap();
}

fn desktop_for(example: &str) -> Desktop {
    Desktop::around(Sandbox::for_program(&PROGRAMS.join(example)))
}

/// Takes a picture with the pointer at a pixel, after so many clicks.
fn shoot(desktop: &Desktop, pointer: Vec2, clicks: usize) -> Picture {
    desktop.run_windowed(&format!("shot.png {} {} {clicks}", pointer.x, pointer.y));

    let file = File::open(desktop.path("shot.png")).unwrap();
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut bytes).unwrap();
    fs::remove_file(desktop.path("shot.png")).unwrap();

    let pixels: Vec<[u8; 3]> = bytes.chunks(4).map(|rgba| [rgba[0], rgba[1], rgba[2]]).collect();
    assert_eq!(pixels.len(), WIDTH * HEIGHT);
    Picture { width: WIDTH, height: HEIGHT, pixels }
}

/// Returns the colour at a point of the picture, from 0 to 255.
fn colour_at(picture: &Picture, point: Vec2) -> Vec3 {
    let pixel = picture.index(point.x as usize, point.y as usize);
    Vec3::from(picture.pixels[pixel].map(f32::from))
}

/// Returns the middle of every third pixel each way, leaving out the margins.
fn samples() -> Vec<Vec2> {
    let mut points = Vec::new();
    for y in (MARGIN..HEIGHT - MARGIN).step_by(3) {
        for x in (1..WIDTH - 1).step_by(3) {
            points.push(vec2(x as f32, y as f32) + 0.5);
        }
    }
    points
}

/// Returns whether `classify` gives another answer close to a point. A pixel there may be a blend.
fn is_on_a_border<T: PartialEq>(point: Vec2, classify: impl Fn(Vec2) -> T) -> bool {
    let here = classify(point);
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
    corners.into_iter().any(|corner| classify(point + corner) != here)
}

/// Returns where a point of the picture is from its middle, from -1 to 1 each way, with y down.
fn from_middle(point: Vec2) -> Vec2 {
    point / vec2(WIDTH as f32, HEIGHT as f32) * 2.0 - 1.0
}

/// Returns the direction of a point of the picture, from an eye that looks at the origin and sees
/// 45° from top to foot.
fn sight_line(eye: Vec3, point: Vec2) -> Vec3 {
    let forward = -eye.normalize();
    let right = forward.cross(Vec3::Y).normalize();
    let down = forward.cross(right);
    let offset = from_middle(point) * 22.5_f32.to_radians().tan();
    (forward + right * offset.x * WIDTH as f32 / HEIGHT as f32 + down * offset.y).normalize()
}

#[test]
fn every_example_is_tested() {
    let mut found = paths_in(&repository("examples"));
    found.sort();
    assert_eq!(found, EXAMPLES.map(|name| repository(&format!("examples/{name}.rs"))));
}
