//! The output on Windows and macOS, through the cpal crate. The system asks for samples when it
//! wants them, so they wait for it in a short queue.

use super::{RATE, Trouble};
use crate::kit::audio::clip::FULL_SCALE;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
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
        let config = cpal::StreamConfig {
            channels: 2,
            sample_rate: RATE,
            buffer_size: cpal::BufferSize::Default,
        };

        let (queue, waiting) = mpsc::sync_channel::<[i16; 2]>(QUEUE_LENGTH);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let (pairs, _) = buffer.as_chunks_mut();
            for pair in pairs {
                let next = waiting.try_recv().unwrap_or_default();
                *pair = next.map(|sample| f32::from(sample) / FULL_SCALE);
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
