//! Sound on Linux: a small mixer that feeds ALSA.
//!
//! The library is opened at run time. Linking it, as macroquad's audio does, would need a -dev
//! package to build, and would panic where there is no device.

#![allow(unsafe_code)]

use super::{RATE, Speaker};
use crate::kit::platform::tell;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::{Arc, mpsc};
use std::{error::Error, ptr, thread};

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// Samples mixed at a time.
const BLOCK: usize = 512;

type Pcm = *mut c_void;
/// Really variadic. The rest of its arguments are never read.
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;

/// With its volume.
type Clip = (Arc<[f32]>, f32);

pub struct Device(mpsc::Sender<Clip>);

impl Device {
    pub fn open() -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            if let Err(cause) = feed(&receiver) {
                tell(format_args!("playing without sound: {cause}"));
            }
        });
        Self(sender)
    }
}

impl Speaker for Device {
    type Clip = Arc<[f32]>;

    fn load(&self, samples: Vec<f32>) -> Self::Clip {
        samples.into()
    }

    fn play(&mut self, clip: &Self::Clip, volume: f32) -> bool {
        // This fails only if there is no device, which has been said already.
        let _ = self.0.send((clip.clone(), volume));
        true
    }
}

/// ALSA would print a dozen lines about each card that it fails to find.
extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

fn feed(clips: &mpsc::Receiver<Clip>) -> Result<(), Box<dyn Error>> {
    // SAFETY: the signatures are those of ALSA's stable interface, every pointer is to a live
    // value of the stated length, and the library is never unloaded.
    unsafe {
        let alsa = Box::leak(Box::new(Library::new("libasound.so.2")?));
        let (write, recover) =
            (alsa.get::<Write>(b"snd_pcm_writei")?, alsa.get::<Recover>(b"snd_pcm_recover")?);
        let set_params = alsa.get::<SetParams>(b"snd_pcm_set_params")?;
        alsa.get::<SetErrorHandler>(b"snd_lib_error_set_handler")?(ignore);
        let mut pcm = ptr::null_mut();
        if alsa.get::<Open>(b"snd_pcm_open")?(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0
            || set_params(
                pcm,
                SIGNED_16_LITTLE_ENDIAN,
                INTERLEAVED,
                1,
                RATE,
                1,
                LATENCY_MICROSECONDS,
            ) < 0
        {
            return Err("no sound device".into());
        }

        let mut playing: Vec<(Clip, usize)> = Vec::new();
        let mut tail = 0;
        loop {
            // After a second of silence, sleep until there is something to play.
            if tail == 0 {
                let Ok(clip) = clips.recv() else { return Ok(()) };
                playing.push((clip, 0));
            }
            playing.extend(clips.try_iter().map(|clip| (clip, 0)));
            tail = if playing.is_empty() { tail - 1 } else { RATE as usize / BLOCK };
            let block = mix(&mut playing);
            let send = || write(pcm, block.as_ptr().cast(), BLOCK as c_ulong);
            let written = send();
            if written < 0 && (recover(pcm, written as c_int, 1) < 0 || send() < 0) {
                return Err("the sound device stopped".into());
            }
        }
    }
}

/// Takes the next block from each clip, and drops those that end.
fn mix(playing: &mut Vec<(Clip, usize)>) -> [i16; BLOCK] {
    let mut sum = [0.0_f32; BLOCK];
    playing.retain_mut(|((clip, volume), position)| {
        sum.iter_mut().zip(&clip[*position..]).for_each(|(sum, sample)| *sum += sample * *volume);
        *position += BLOCK;
        *position < clip.len()
    });
    // tanh rounds off a loud mix where clipping would crackle.
    sum.map(|sample| ((sample.tanh() * f32::from(i16::MAX)) as i16).to_le())
}
