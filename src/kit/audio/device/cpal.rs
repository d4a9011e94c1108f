//! The output on Windows and macOS, through the cpal crate. The system asks for samples when it
//! wants them, so they wait for it in a short queue.

use super::{RATE, Trouble};
use crate::kit::audio::clip::FULL_SCALE;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use glam::Vec2;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// The queue holds this many samples, which last 46 milliseconds.
const QUEUE_LENGTH: usize = 2048;
/// While the queue is full, it is looked at this often.
const WAIT: Duration = Duration::from_millis(3);
/// A device that takes no samples for this long has been unplugged.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Output {
    queue: SyncSender<[i16; 2]>,
    /// It plays until it is dropped.
    _stream: cpal::Stream,
}

impl Output {
    pub fn open() -> Result<Self, Trouble> {
        let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
        // Windows converts from any rate. On macOS, cpal would switch the device itself to our rate,
        // and fail if it has no such setting.
        let sample_rate =
            if cfg!(windows) { RATE } else { device.default_output_config()?.sample_rate() };
        let config =
            cpal::StreamConfig { channels: 2, sample_rate, buffer_size: cpal::BufferSize::Default };

        let (queue, waiting) = mpsc::sync_channel::<[i16; 2]>(QUEUE_LENGTH);
        let mut resampler = Resampler::new(sample_rate);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let (pairs, _) = buffer.as_chunks_mut();
            for pair in pairs {
                *pair = resampler.next(|| waiting.try_recv().unwrap_or_default());
            }
        };
        // An error that matters also stops the stream, which `write` notices.
        let stream = device.build_output_stream(config, fill, |_| {}, None)?;
        stream.play()?;
        Ok(Self { queue, _stream: stream })
    }

    /// Waits until the queue has had room for the block.
    pub fn write(&self, block: &[[i16; 2]]) -> Result<(), Trouble> {
        let start = Instant::now();
        for &sample in block {
            while self.queue.try_send(sample).is_err() {
                if start.elapsed() > PATIENCE {
                    return Err("the sound device stopped".into());
                }
                thread::sleep(WAIT);
            }
        }
        Ok(())
    }
}

/// Gives samples at the device's rate, by drawing a straight line between each two of the mixer's.
struct Resampler {
    /// This many of the mixer's samples last as long as one of the device's.
    step: f32,
    /// This is how far the sound has got from `earlier` to `later`, as a fraction.
    progress: f32,
    /// Each has the left channel in x, and the right in y.
    earlier: Vec2,
    later: Vec2,
}

impl Resampler {
    fn new(device_rate: u32) -> Self {
        let step = RATE as f32 / device_rate as f32;
        Self { step, progress: 0.0, earlier: Vec2::ZERO, later: Vec2::ZERO }
    }

    fn next(&mut self, mut take_from_mixer: impl FnMut() -> [i16; 2]) -> [f32; 2] {
        self.progress += self.step;
        while self.progress >= 1.0 {
            self.progress -= 1.0;
            self.earlier = self.later;
            self.later = Vec2::from(take_from_mixer().map(f32::from)) / FULL_SCALE;
        }
        self.earlier.lerp(self.later, self.progress).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ramp_takes_as_long_and_stays_straight_at_any_rate() {
        for device_rate in [24_000, RATE, 48_000, 96_000] {
            let mut resampler = Resampler::new(device_rate);
            let mut taken = 0;
            for index in 1..=device_rate / 10 {
                let [left, right] = resampler.next(|| {
                    taken += 1;
                    [taken, -taken]
                });

                // The sound is one of the mixer's samples late.
                let due = index as f32 * RATE as f32 / device_rate as f32;
                let expected = (due - 1.0).max(0.0);
                assert!((left * FULL_SCALE - expected).abs() < 0.01, "{device_rate}: {index}");
                assert_eq!(right, -left);
            }
        }
    }
}
