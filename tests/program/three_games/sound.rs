//! A busy minute of each game's mix, as a browser would play it.

use crate::harness::{Desktop, Finished};
use ebur128::{EbuR128, Mode};

const RATE: usize = 44_100;
/// Each with the second at which its music starts again.
const MINUTES: [(&str, f32); 3] = [
    ("beams/homecoming@0 beams/lighthouse@0 beams/wrong-way@0 beams/shift-work@0", 40.74),
    ("neon/last-dance@13500", 16.0),
    ("outpost/the-overseer@5400", 19.2),
];

fn record(desktop: &Desktop, arguments: &str, settings: &str) -> Vec<f32> {
    desktop.write("settings.json", settings);
    let command = format!("dev film {arguments} --settings settings.json --sound mix.wav");
    let finished = Finished::of(&mut desktop.windowed(&command));
    assert_eq!(finished.status, 0, "{}", finished.err);
    let file = hound::WavReader::open(desktop.path("mix.wav")).unwrap();
    file.into_samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect()
}

/// The loudness in LUFS, and the true peak in decibels.
fn measure(samples: &[f32]) -> (f64, f64) {
    let mut meter = EbuR128::new(1, RATE as u32, Mode::I | Mode::TRUE_PEAK).unwrap();
    meter.add_frames_f32(samples).unwrap();
    (meter.loudness_global().unwrap(), 20.0 * meter.true_peak(0).unwrap().log10())
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_mix_is_as_loud_as_the_others_and_never_clips() {
    let desktop = Desktop::new();
    for (minute, _) in MINUTES {
        let mix = record(&desktop, minute, "{}");
        let (loudness, peak) = measure(&mix);
        assert!(mix.len().abs_diff(60 * RATE) < 9);
        assert!((-25.5..-22.0).contains(&loudness) && peak < -1.0, "{minute}: {loudness} {peak}");
    }
    let (_, peak) =
        measure(&record(&desktop, "neon/last-dance@10000 --speed 4 --seconds 30", "{}"));
    assert!(peak < -1.0, "{peak}");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_music_comes_round_with_no_gap_and_no_click() {
    let desktop = Desktop::new();
    for (minute, round) in MINUTES {
        let first = minute.split(' ').next().unwrap();
        let music = record(&desktop, &format!("{first} --seconds 43"), r#"{"effects": 0}"#);
        let (before, after) = music.split_at((round * RATE as f32) as usize - RATE / 4);
        let (inner, seam) = (&before[RATE..], &after[..RATE / 2]);
        let steepest =
            |part: &[f32]| part.windows(2).map(|it| (it[1] - it[0]).abs()).fold(0.0, f32::max);
        let quietest = |part: &[f32]| {
            let power = |run: &[f32]| run.iter().map(|it| it * it).sum::<f32>();
            part.chunks_exact(RATE / 10).map(power).fold(f32::MAX, f32::min)
        };
        assert!(steepest(seam) <= 1.1 * steepest(inner), "{first}");
        assert!(quietest(seam) > 0.0 && quietest(seam) >= 0.5 * quietest(inner), "{first}");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_volume_works_its_own_half_of_the_mix() {
    let desktop = Desktop::new();
    for (minute, _) in MINUTES {
        let [music, effects, mixed, none] =
            [(100, 0), (0, 100), (50, 100), (0, 0)].map(|(music, effects)| {
                record(
                    &desktop,
                    &format!("{minute} --seconds 6"),
                    &format!(r#"{{"music": {music}, "effects": {effects}}}"#),
                )
            });
        assert!(measure(&music).0 > -32.0 && measure(&effects).0 > -36.0, "{minute}");
        assert!(
            (0..mixed.len()).all(|at| (mixed[at] - music[at] / 4.0 - effects[at]).abs() < 1e-3)
        );
        assert!(none.iter().all(|sample| *sample == 0.0));
    }
}
