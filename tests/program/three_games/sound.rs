//! A busy minute of each game's mix, and what the sound device is really given.

use super::driver::Window;
use crate::harness::{Desktop, Finished, repository};
use ebur128::{EbuR128, Mode};
use serde_json::{Value, json};
use std::process::Command;

/// The left and the right take turns, and each has 44,100 samples in a second.
const RATE: usize = 2 * 44_100;
/// The mixer bends a sample that is higher than this.
const KNEE: f32 = 0.5;
/// No mix may have a true peak as high as this, in decibels below full scale.
const CEILING: f64 = -1.0;

struct BusyMinute {
    /// What `dev film` plays. It shares the time among them.
    scenes: &'static [&'static str],
    /// The second at which the game's music starts again.
    music_loops_at: f32,
}

const BUSY_MINUTES: [BusyMinute; 3] = [
    BusyMinute {
        scenes: &[
            "beams/homecoming@0",
            "beams/lighthouse@0",
            "beams/wrong-way@0",
            "beams/shift-work@0",
        ],
        music_loops_at: 40.32,
    },
    BusyMinute { scenes: &["neon/last-dance@6800"], music_loops_at: 16.0 },
    BusyMinute { scenes: &["outpost/the-overseer@3200"], music_loops_at: 19.2 },
];

/// Returns the samples, from -1 to 1, that `dev film` makes with these settings.
fn record(desktop: &Desktop, arguments: &str, settings: Value) -> Vec<f32> {
    desktop.write("settings.json", settings.to_string());
    desktop.run_windowed(&format!("dev film {arguments} --settings settings.json --sound mix.wav"));

    let file = hound::WavReader::open(desktop.path("mix.wav")).unwrap();
    let mut samples = Vec::new();
    for sample in file.into_samples::<i16>() {
        samples.push(f32::from(sample.unwrap()) / 32768.0);
    }
    assert!(samples.len() >= RATE, "{arguments} made less than a second of sound");
    samples
}

/// Returns the loudness in LUFS.
fn loudness(samples: &[f32]) -> f64 {
    let mut meter = EbuR128::new(2, RATE as u32 / 2, Mode::I).unwrap();
    meter.add_frames_f32(samples).unwrap();
    meter.loudness_global().unwrap()
}

/// Returns the highest that the wave gets, between its samples too, in decibels.
fn true_peak(samples: &[f32]) -> f64 {
    let mut meter = EbuR128::new(2, RATE as u32 / 2, Mode::TRUE_PEAK).unwrap();
    meter.add_frames_f32(samples).unwrap();
    20.0 * meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap()).log10()
}

/// Returns the largest step from one sample to the next. A click is a large step.
fn steepest_step(samples: &[f32]) -> f32 {
    samples.windows(3).map(|three| (three[2] - three[0]).abs()).fold(0.0, f32::max)
}

/// Returns the energy of the quietest tenth of a second. A gap has none.
fn quietest_energy(samples: &[f32]) -> f32 {
    let mut quietest = f32::MAX;
    for tenth in samples.chunks_exact(RATE / 10) {
        let energy: f32 = tenth.iter().map(|sample| sample * sample).sum();
        quietest = quietest.min(energy);
    }
    quietest
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_mix_is_as_loud_as_the_others_and_never_clips() {
    let desktop = Desktop::new();
    for minute in BUSY_MINUTES {
        let scenes = minute.scenes.join(" ");
        let mix = record(&desktop, &scenes, json!({}));

        assert!(mix.len().abs_diff(60 * RATE) < 9, "{scenes}: {} samples", mix.len());
        assert!((-19.5..-16.5).contains(&loudness(&mix)), "{scenes}: {}", loudness(&mix));
        assert!(true_peak(&mix) < CEILING, "{scenes}: {}", true_peak(&mix));
        assert!(mix.chunks(2).any(|pair| pair[0] - pair[1] > 0.05), "{scenes} is mono");
    }

    let hurried = record(&desktop, "neon/last-dance@3000 --speed 4 --seconds 30", json!({}));
    let peak = true_peak(&hurried);
    assert!(peak.is_finite(), "it is silent");
    assert!(peak < CEILING, "{peak}");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_music_comes_round_with_no_gap_and_no_click() {
    let desktop = Desktop::new();
    for minute in BUSY_MINUTES {
        let scene = minute.scenes[0];
        let music = record(&desktop, &format!("{scene} --seconds 43"), json!({"effects": 0}));

        // The half second round the seam is compared with the music before it, once it has faded in.
        let seam_start = (minute.music_loops_at * RATE as f32) as usize - RATE / 4;
        let before = &music[RATE..seam_start];
        let seam = &music[seam_start..seam_start + RATE / 2];

        assert!(steepest_step(seam) <= 1.1 * steepest_step(before), "{scene} clicks");
        assert!(quietest_energy(seam) > 0.0, "{scene} has a gap");
        assert!(quietest_energy(seam) >= 0.5 * quietest_energy(before), "{scene} dips");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_volume_works_its_own_half_of_the_mix() {
    let desktop = Desktop::new();
    for minute in BUSY_MINUTES {
        let scenes = format!("{} --seconds 6", minute.scenes.join(" "));
        let music = record(&desktop, &scenes, json!({"music": 100, "effects": 0}));
        let effects = record(&desktop, &scenes, json!({"music": 0, "effects": 100}));
        assert!(loudness(&music) > -28.0, "{scenes}");
        assert!(loudness(&effects) > -32.0, "{scenes}");

        // A volume is squared, so half of it is a quarter of the height of the wave.
        let mixed = record(&desktop, &scenes, json!({"music": 50, "effects": 100}));
        assert_eq!(mixed.len(), music.len());
        for index in 0..mixed.len() {
            let expected = music[index] / 4.0 + effects[index];
            let is_bent =
                [music[index], effects[index], expected].iter().any(|sample| sample.abs() > KNEE);
            assert!(is_bent || (mixed[index] - expected).abs() < 1e-3, "{scenes}: sample {index}");
        }

        let silence = record(&desktop, &scenes, json!({"music": 0, "effects": 0}));
        assert!(silence.iter().all(|sample| *sample == 0.0), "{scenes}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn sound_comes_back_after_its_device_has_been_unplugged() {
    let desktop = Desktop::new();
    let mut compiler = Command::new("rustc");
    compiler.args(["--edition=2024", "--crate-type=cdylib", "--deny=warnings", "-o"]);
    compiler.arg(desktop.path("libasound.so.2")).arg(repository("tests/fixtures/sound_device.rs"));
    Finished::of(&mut compiler).succeeded();

    let variables = [("LD_LIBRARY_PATH", ".")];
    let mut window = Window::open_with(&desktop, "beams/stepping-stone", &variables);
    window.expect("the device plays");
    desktop.write("unplugged", "");
    window.expect("playing without sound: the sound device stopped");
    std::fs::remove_file(desktop.path("unplugged")).unwrap();
    window.expect("the device plays");
}
