//! WCAG 2.3.1 on real frames: no more than three large flashes in any second.

use crate::harness::{Desktop, Process};
use serde_json::json;
use std::collections::VecDeque;
use std::io::Read;
use std::process::Stdio;

/// Frames are judged in square blocks of this many pixels a side, since a finer pattern is no flash.
const BLOCK: usize = 5;
/// The size of a frame, in blocks.
const WIDTH: usize = 192;
const HEIGHT: usize = 108;
/// Frames a second.
const RATE: usize = 60;
/// A flash is a swing up and a swing down, and three of them are allowed in a second.
const MOST_SWINGS: usize = 6;
/// Swings in one direction within so many frames are seen as one.
const TOGETHER: usize = 4;
/// A flash is large once it covers this share of a part of the screen that is a third each way.
const LARGE: f32 = 0.25;

/// What the standard counts as a swing in one measure of a colour.
#[derive(Clone, Copy)]
struct Threshold {
    /// The least change that counts.
    step: f32,
    /// A swing counts only if its lower end is under this.
    ceiling: f32,
}

const LIGHTNESS: Threshold = Threshold { step: 0.1, ceiling: 0.8 };
const REDNESS: Threshold = Threshold { step: 20.0, ceiling: f32::MAX };

/// Linear red, green and blue, each from 0 to 1.
type Color = [f32; 3];

fn lightness([red, green, blue]: Color) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The standard's measure of a saturated red. Any other colour has none.
fn redness([red, green, blue]: Color) -> f32 {
    if red >= 0.8 * (red + green + blue) { 320.0 * (red - green - blue) } else { 0.0 }
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Up,
    Down,
}

/// One block's swings in one measure.
#[derive(Clone)]
struct Swings {
    /// The extremes since the last swing.
    lowest: f32,
    highest: f32,
    last_direction: Option<Direction>,
    /// The frame of each swing in the last second.
    frames: VecDeque<usize>,
}

impl Swings {
    fn new() -> Self {
        Self { lowest: f32::MAX, highest: f32::MIN, last_direction: None, frames: VecDeque::new() }
    }

    fn watch(&mut self, frame: usize, value: f32, threshold: Threshold) {
        self.lowest = self.lowest.min(value);
        self.highest = self.highest.max(value);

        let has_risen = value - self.lowest >= threshold.step && self.lowest < threshold.ceiling;
        let has_fallen = self.highest - value >= threshold.step && value < threshold.ceiling;
        if has_risen && self.last_direction != Some(Direction::Up) {
            self.swing(frame, value, Direction::Up);
        } else if has_fallen && self.last_direction != Some(Direction::Down) {
            self.swing(frame, value, Direction::Down);
        }

        self.frames.pop_front_if(|oldest| *oldest + RATE <= frame);
    }

    fn swing(&mut self, frame: usize, value: f32, direction: Direction) {
        self.lowest = value;
        self.highest = value;
        self.last_direction = Some(direction);
        self.frames.push_back(frame);
    }

    /// Returns whether it has swung too often in the last second, and just now in this direction.
    fn is_flashing(&self, frame: usize, direction: Direction) -> bool {
        self.frames.len() > MOST_SWINGS
            && self.last_direction == Some(direction)
            && self.frames.back().is_some_and(|latest| latest + TOGETHER > frame)
    }
}

/// Watches a film frame by frame, and keeps the worst that it has seen.
struct FlashMeter {
    frame: usize,
    /// These two have an entry for each block, row by row.
    lightness: Vec<Swings>,
    redness: Vec<Swings>,
    /// The most blocks that have flashed together in any third of the screen.
    worst: u32,
}

impl FlashMeter {
    fn new() -> Self {
        let blocks = vec![Swings::new(); WIDTH * HEIGHT];
        Self { frame: 0, lightness: blocks.clone(), redness: blocks, worst: 0 }
    }

    fn watch(&mut self, blocks: &[Color]) {
        for (index, &color) in blocks.iter().enumerate() {
            self.lightness[index].watch(self.frame, lightness(color), LIGHTNESS);
            self.redness[index].watch(self.frame, redness(color), REDNESS);
        }

        for direction in [Direction::Up, Direction::Down] {
            self.worst = self.worst.max(self.most_in_a_third(direction));
        }
        self.frame += 1;
    }

    /// Returns the most blocks that are flashing in any part that is a third of the screen each way.
    fn most_in_a_third(&self, direction: Direction) -> u32 {
        // Each entry is the number that flash above and to the left of a corner between blocks. The
        // number in any rectangle then follows from its four corners.
        let mut sums = vec![[0_u32; WIDTH + 1]; HEIGHT + 1];
        for y in 0..HEIGHT {
            let mut in_this_row = 0;
            for x in 0..WIDTH {
                let block = y * WIDTH + x;
                if self.lightness[block].is_flashing(self.frame, direction)
                    || self.redness[block].is_flashing(self.frame, direction)
                {
                    in_this_row += 1;
                }
                sums[y + 1][x + 1] = sums[y][x + 1] + in_this_row;
            }
        }

        let mut most = 0;
        for top in 0..=HEIGHT - HEIGHT / 3 {
            let bottom = top + HEIGHT / 3;
            for left in 0..=WIDTH - WIDTH / 3 {
                let right = left + WIDTH / 3;
                let inside =
                    sums[bottom][right] + sums[top][left] - sums[bottom][left] - sums[top][right];
                most = most.max(inside);
            }
        }
        most
    }

    /// Returns the largest share of any third of the screen that has flashed too often.
    fn worst_share(&self) -> f32 {
        self.worst as f32 / (WIDTH * HEIGHT / 9) as f32
    }
}

/// Undoes the sRGB curve, which gives the amount of light that a screen shows for a byte.
fn linear(byte: usize) -> f32 {
    let level = byte as f32 / 255.0;
    if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
}

/// Returns the mean colour of each block of a frame.
fn blocks_of(pixels: &[[u8; 3]]) -> Vec<Color> {
    let shares: [f32; 256] = std::array::from_fn(|byte| linear(byte) / (BLOCK * BLOCK) as f32);

    let mut blocks = vec![[0.0; 3]; WIDTH * HEIGHT];
    for (y, row) in pixels.chunks(WIDTH * BLOCK).enumerate() {
        for (column, run) in row.chunks(BLOCK).enumerate() {
            let [red, green, blue] = &mut blocks[y / BLOCK * WIDTH + column];
            for pixel in run {
                *red += shares[usize::from(pixel[0])];
                *green += shares[usize::from(pixel[1])];
                *blue += shares[usize::from(pixel[2])];
            }
        }
    }
    blocks
}

/// Films a scene, and returns the largest share of a third of the screen that flashed too often.
fn worst_share(desktop: &Desktop, scene: &str, seconds: usize) -> f32 {
    let width = WIDTH * BLOCK;
    let height = HEIGHT * BLOCK;
    let mut command =
        desktop.windowed(&format!("dev film {scene} --seconds {seconds} --size {width}x{height}"));
    let mut camera = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut film = camera.child.stdout.take().unwrap();

    let mut meter = FlashMeter::new();
    let mut pixels = vec![[0; 3]; width * height];
    for _frame in 0..seconds * RATE {
        film.read_exact(pixels.as_flattened_mut()).unwrap();
        meter.watch(&blocks_of(&pixels));
    }

    // Some block always swings in a real scene. If none has, the film was blank or stood still.
    let has_moved = meter.lightness.iter().any(|block| block.last_direction.is_some());
    assert!(has_moved, "nothing happens in {scene}");
    meter.worst_share()
}

/// Returns whether a black screen is unsafe, if its top rows flash so many times a second.
fn is_unsafe(flashes_a_second: usize, rows: usize, color: Color) -> bool {
    let mut meter = FlashMeter::new();
    for frame in 0..2 * RATE {
        let mut blocks = vec![[0.0; 3]; WIDTH * HEIGHT];
        let swings_so_far = frame * 2 * flashes_a_second / RATE;
        if swings_so_far % 2 == 1 {
            blocks[..rows * WIDTH].fill(color);
        }
        meter.watch(&blocks);
    }
    meter.worst_share() > LARGE
}

#[test]
fn four_flashes_a_second_are_found_and_three_or_small_or_faint_ones_are_not() {
    let grey = [0.12; 3];
    let faint_grey = [0.09; 3];
    let dark_red = [0.1, 0.0, 0.0];

    assert!(is_unsafe(4, 10, grey));
    assert!(is_unsafe(4, HEIGHT, dark_red));
    assert!(!is_unsafe(3, HEIGHT, grey));
    assert!(!is_unsafe(4, 8, grey));
    assert!(!is_unsafe(10, HEIGHT, faint_grey));
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_worst_scenes_are_safe_at_their_games_highest_speed() {
    let desktop = Desktop::new();

    // These are the worst stretches of the shipped replays. Outpost has only one speed.
    for (scene, seconds) in [
        ("beams/left-standing@0 --speed 4", 3),
        ("neon/mosh-pit@11900 --speed 4", 2),
        ("neon/demolition@9400 --speed 2", 3),
        ("neon/demolition@9400 --speed 4", 2),
        ("outpost/dug-in@240", 2),
        ("outpost/the-warden@5350", 2),
        ("outpost/the-long-hall@4620", 2),
        ("outpost/the-overseer@5010", 2),
    ] {
        let share = worst_share(&desktop, scene, seconds);
        assert!(share > 0.0 && share < LARGE, "{scene}: {share}");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn a_ball_that_is_hit_again_and_again_is_safe() {
    let waves = json!([[{"enemy": "racer", "count": 40}]]);
    let level = json!({"format": 1, "game": "neon", "rows": ["S...B."], "waves": waves});
    let inputs = json!([[0, "wave"]]);
    let replay =
        json!({"format": 1, "game": "neon", "level": level, "ticks": 2000, "inputs": inputs});

    let desktop = Desktop::new();
    desktop.write("hits.json", replay.to_string());
    assert!(worst_share(&desktop, "hits.json --speed 4", 3) < LARGE);
}
