//! These tests listen to the mix that frames of sounds make.

use super::*;

const FRAME: f32 = 0.02;
const BEEP: Sound = Sound::note("beep", &[Voice::tone(440.0, 440.0, 0.05)], 0);
const HUM: Sound = Sound::note("hum", &[Voice::tone(220.0, 220.0, 1.0).gain(0.03)], 0);
const BANG: Sound = Sound::new("bang", &[Voice::tone(300.0, 300.0, 0.3).gain(2.0)]);
const SILENT_ALARM: Sound = Sound::new("alarm", &[]).warning();
/// Both of these beep at the start of each half second.
const BEAT: Sound = Sound::composed("beat", beat);
const SAME_BEAT: Sound = Sound::composed("same beat", beat);
const DRONE: Sound = Sound::composed("drone", drone);

fn beat() -> Song {
    let mut song = Song::new(0.5);
    song.add(0.0, &BEEP);
    song
}

fn drone() -> Song {
    let mut song = Song::new(0.05);
    song.add(0.0, &HUM);
    song
}

struct Listener {
    audio: Audio<Recorder>,
    view_seconds: f64,
}

impl Listener {
    fn new() -> Self {
        Self { audio: Audio::new(Recorder::default()), view_seconds: 0.0 }
    }

    /// Runs frames of this length for so many seconds, and returns what was heard in them.
    fn hear_at(&mut self, frame: f32, seconds: f32, ask: impl Fn(&mut Sounds)) -> Vec<[i16; 2]> {
        let start = self.audio.speaker.samples.len();
        for _ in 0..(seconds / frame).round() as usize {
            let mut sounds = Sounds::new();
            ask(&mut sounds);
            sounds.view_seconds = self.view_seconds;
            if !sounds.loops.is_empty() {
                self.view_seconds += f64::from(frame);
            }
            self.audio.play(sounds, frame, &Settings::default()).unwrap();
            self.audio.speaker.listen(frame);
        }
        self.audio.speaker.samples[start..].to_vec()
    }

    fn hear(&mut self, seconds: f32, ask: impl Fn(&mut Sounds)) -> Vec<[i16; 2]> {
        self.hear_at(FRAME, seconds, ask)
    }

    /// Returns the peak that is left after so many seconds.
    fn settle(&mut self, seconds: f32, ask: impl Fn(&mut Sounds)) -> f32 {
        self.hear(seconds, &ask);
        peak(&self.hear(0.1, &ask), 0)
    }
}

fn peak(samples: &[[i16; 2]], side: usize) -> f32 {
    samples.iter().map(|sample| f32::from(sample[side]).abs()).fold(0.0, f32::max) / 32768.0
}

/// Returns the index of the first sample of each beep.
fn beeps(samples: &[[i16; 2]]) -> Vec<usize> {
    let loud = (0..samples.len()).filter(|&index| samples[index][0] != 0);
    let mut starts: Vec<usize> = Vec::new();
    for index in loud {
        if starts.last().is_none_or(|last| index - last > 4410) {
            starts.push(index);
        }
    }
    starts
}

#[test]
fn a_loop_keeps_time_to_the_sample_however_long_the_frames_are() {
    let mut listener = Listener::new();
    listener.hear(2.2, |sounds| sounds.play_loop(&BEAT, 1.0));
    let mut heard = Vec::new();
    for frame in [0.007, 0.093, 0.25] {
        heard.extend(listener.hear_at(frame, 1.0, |sounds| sounds.play_loop(&BEAT, 1.0)));
    }

    let starts = beeps(&heard);
    assert_eq!(starts.len(), 6);
    assert!(starts.windows(2).all(|pair| pair[1] - pair[0] == 22_050), "{starts:?}");
}

#[test]
fn a_loop_that_joins_late_is_in_step() {
    let mut listener = Listener::new();
    listener.hear(1.24, |sounds| sounds.play_loop(&BEAT, 0.5));
    let heard = listener.hear(3.0, |sounds| {
        sounds.play_loop(&BEAT, 0.5);
        sounds.play_loop(&SAME_BEAT, 0.5);
    });

    let alone = Listener::new().hear(3.0, |sounds| sounds.play_loop(&BEAT, 1.0));
    assert_eq!(beeps(&heard).len(), 6);
    assert!((peak(&heard, 0) - peak(&alone, 0)).abs() < 0.001);
}

#[test]
fn music_stops_when_it_is_not_asked_for_and_goes_on_from_its_place() {
    let mut listener = Listener::new();
    listener.hear(1.2, |sounds| sounds.play_loop(&BEAT, 1.0));
    listener.hear(0.74, |_| {});
    assert_eq!(peak(&listener.hear(1.0, |_| {}), 0), 0.0);

    let heard = listener.hear(0.5, |sounds| sounds.play_loop(&BEAT, 1.0));
    assert!(beeps(&heard)[0].abs_diff(13_230) < 20, "{:?}", beeps(&heard));
}

#[test]
fn music_begins_again_with_a_new_view_and_does_not_double() {
    let mut listener = Listener::new();
    let before = listener.hear(3.2, |sounds| sounds.play_loop(&BEAT, 1.0));
    listener.view_seconds = 0.0;
    listener.hear(0.9, |sounds| sounds.play_loop(&BEAT, 1.0));

    let after = listener.hear(3.0, |sounds| sounds.play_loop(&BEAT, 1.0));
    assert_eq!(beeps(&after).len(), 6);
    assert!(beeps(&after)[0].abs_diff(4410) < 20);
    assert!((peak(&after, 0) - peak(&before, 0)).abs() < 0.001);
}

#[test]
fn music_fades_to_its_volume_and_ducks_under_a_warning() {
    let mut listener = Listener::new();
    let full = listener.settle(3.0, |sounds| sounds.play_loop(&DRONE, 1.0));
    let fading = listener.settle(0.1, |sounds| sounds.play_loop(&DRONE, 0.5));
    let half = listener.settle(3.0, |sounds| sounds.play_loop(&DRONE, 0.5));
    assert!(half < 0.8 * fading && fading < full);
    assert!((half / full - 0.5).abs() < 0.01);

    let ducked = listener.settle(0.3, |sounds| {
        sounds.play_loop(&DRONE, 0.5);
        sounds.push(&SILENT_ALARM);
    });
    assert!((ducked / half - 0.4).abs() < 0.01);
    assert!(listener.settle(3.0, |sounds| sounds.play_loop(&DRONE, 0.5)) > 0.99 * half);
}

#[test]
fn an_effect_is_heard_on_its_side() {
    let left = Listener::new().hear(0.04, |sounds| sounds.push_at(&BEEP, -1.0));
    let right = Listener::new().hear(0.04, |sounds| sounds.push_at(&BEEP, 7.0));
    assert!(peak(&left, 0) > 2.5 * peak(&left, 1));
    assert_eq!(peak(&left, 0), peak(&right, 1));
}

#[test]
fn no_heap_of_sounds_can_clip() {
    let heard = Listener::new().hear(2.0, |sounds| sounds.extend([&BANG, &HUM]));
    assert!((0.75..=0.8).contains(&peak(&heard, 0)), "{}", peak(&heard, 0));
}
