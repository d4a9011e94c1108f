//! WCAG 2.3.1 on real frames: no more than three large flashes in any second.

use crate::harness::{Desktop, Process};
use serde_json::json;
use std::{collections::VecDeque, io::Read, process::Stdio};

/// Frames are judged in blocks of pixels, since a pattern as fine as that is no flash.
const WIDTH: usize = 192;
const HEIGHT: usize = 108;
const BLOCK: usize = 5;
const RATE: usize = 60;
/// Swings in one direction within so many frames are seen as one.
const TOGETHER: usize = 4;
/// A flash is large once it covers this share of a part of the screen that is a third each way.
const LARGE: f32 = 0.25;

/// The worst stretches of the shipped replays, with their seconds. Outpost has only one speed.
const WORST: [(&str, usize); 5] = [
    ("beams/ferry@0 --speed 4", 3),
    ("neon/four-doors@9960 --speed 4", 2),
    ("neon/demolition@15996 --speed 4", 2),
    ("outpost/the-warden@5240", 2),
    ("outpost/the-long-hall@4470", 2),
];

/// One block's swings in one measure.
#[derive(Clone, Default)]
struct Swings {
    /// The lowest and the highest since the last swing.
    range: Option<[f32; 2]>,
    rising: Option<bool>,
    frames: VecDeque<usize>,
}

impl Swings {
    /// Returns which way it has just swung, if it has swung by `step` more than six times in the last
    /// second, which is three flashes. A swing counts only if its lower end is under `ceiling`.
    fn take(&mut self, frame: usize, value: f32, [step, ceiling]: [f32; 2]) -> Option<bool> {
        let [low, high] =
            self.range.map_or([value; 2], |[low, high]| [low.min(value), high.max(value)]);
        let up = self.rising != Some(true) && value - low >= step && low < ceiling;
        let down = self.rising != Some(false) && high - value >= step && value < ceiling;
        self.range = Some(if up || down { [value; 2] } else { [low, high] });
        if up || down {
            self.rising = Some(up);
            self.frames.push_back(frame);
        }
        self.frames.pop_front_if(|first| *first + RATE <= frame);
        self.rising.filter(|_| {
            self.frames.len() > 6 && self.frames[self.frames.len() - 1] + TOGETHER > frame
        })
    }
}

/// Each block's linear red, green and blue.
type Frame = Vec<[f32; 3]>;

/// The largest share of any third of the screen that flashes too often, in lightness or in red.
fn worst(film: impl Iterator<Item = Frame>) -> f32 {
    let (mut blocks, mut worst) = (vec![[Swings::default(), Swings::default()]; WIDTH * HEIGHT], 0);
    for (frame, colors) in film.enumerate() {
        let swing = |([r, g, b], [light, red]): ([f32; 3], &mut [Swings; 2])| {
            let redness = if r >= 0.8 * (r + g + b) { 320.0 * (r - g - b) } else { 0.0 };
            let lightness = 0.2126 * r + 0.7152 * g + 0.0722 * b;
            [light.take(frame, lightness, [0.1, 0.8]), red.take(frame, redness, [20.0, f32::MAX])]
        };
        let swings: Vec<_> = colors.into_iter().zip(&mut blocks).map(swing).collect();
        for way in [Some(true), Some(false)] {
            // How many flash above and to the left of each corner.
            let mut sums = vec![[0_u32; WIDTH + 1]; HEIGHT + 1];
            for (index, swing) in swings.iter().enumerate() {
                let (x, y) = (index % WIDTH, index / WIDTH);
                sums[y + 1][x + 1] =
                    sums[y][x + 1] + sums[y + 1][x] - sums[y][x] + u32::from(swing.contains(&way));
            }
            for (top, bottom) in sums.iter().zip(&sums[HEIGHT / 3..]) {
                let within =
                    |x: usize| bottom[x + WIDTH / 3] + top[x] - bottom[x] - top[x + WIDTH / 3];
                worst = (0..=WIDTH - WIDTH / 3).map(within).fold(worst, u32::max);
            }
        }
    }
    worst as f32 / (WIDTH * HEIGHT / 9) as f32
}

fn measure(desktop: &Desktop, scene: &str, seconds: usize) -> f32 {
    let linear: [f32; 256] = std::array::from_fn(|level| match level as f32 / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    });
    let (width, height) = (WIDTH * BLOCK, HEIGHT * BLOCK);
    let mut command =
        desktop.windowed(&format!("dev film {scene} --seconds {seconds} --size {width}x{height}"));
    let mut camera = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut pixels = vec![[0; 3]; width * height];
    worst((0..seconds * RATE).map(|_| {
        camera.child.stdout.as_mut().unwrap().read_exact(pixels.as_flattened_mut()).unwrap();
        let mut frame = vec![[0.0; 3]; WIDTH * HEIGHT];
        for (y, row) in pixels.chunks(width).enumerate() {
            for (block, run) in
                frame[y / BLOCK * WIDTH..].iter_mut().zip(row.as_chunks::<BLOCK>().0)
            {
                for (channel, mean) in block.iter_mut().enumerate() {
                    *mean += run.iter().map(|rgb| linear[usize::from(rgb[channel])]).sum::<f32>()
                        / (BLOCK * BLOCK) as f32;
                }
            }
        }
        frame
    }))
}

#[test]
fn four_flashes_a_second_are_found_and_three_or_small_or_faint_ones_are_not() {
    let is_found = |each_second: usize, rows: usize, lit: [f32; 3]| {
        let frame = |frame: usize| {
            let on = (frame * 2 * each_second / RATE) % 2 == 1;
            (0..WIDTH * HEIGHT)
                .map(|at| if on && at / WIDTH < rows { lit } else { [0.0; 3] })
                .collect()
        };
        worst((0..2 * RATE).map(frame)) > LARGE
    };
    let (grey, dark_red) = ([0.12; 3], [0.1, 0.0, 0.0]);
    assert!(is_found(4, 10, grey) && is_found(4, HEIGHT, dark_red));
    assert!(
        !is_found(3, HEIGHT, grey) && !is_found(4, 8, grey) && !is_found(10, HEIGHT, [0.09; 3])
    );
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_worst_scenes_are_safe_at_their_games_highest_speed() {
    let desktop = Desktop::new();
    for (scene, seconds) in WORST {
        let share = measure(&desktop, scene, seconds);
        assert!(share > 0.0 && share < LARGE, "{scene}: {share}");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn a_ball_that_is_hit_again_and_again_is_safe() {
    let desktop = Desktop::new();
    let level = json!({"format": 1, "game": "neon", "rows": ["S...B."], "waves": [[{"enemy": "racer", "count": 40}]]});
    let replay = json!({"format": 1, "game": "neon", "level": level, "ticks": 2000, "inputs": [[0, "wave"]]});
    desktop.write("hits.json", replay.to_string());
    assert!(measure(&desktop, "hits.json --speed 4", 3) < LARGE);
}
