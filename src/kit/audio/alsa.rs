//! Plays sound on Linux. A thread of its own mixes the clips and feeds them to ALSA, which is the
//! system's sound library.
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

/// This many samples are mixed at a time.
const BLOCK_LENGTH: usize = 512;
/// After this many blocks of silence, which last a second, the thread sleeps until it gets a clip.
const SILENT_BLOCKS_BEFORE_SLEEP: usize = RATE as usize / BLOCK_LENGTH;

// These are arguments for ALSA's functions, with the values that its C header gives them.
const PLAYBACK: c_int = 0;
const BLOCKING: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const MONO: c_uint = 1;
const ALLOW_RESAMPLING: c_int = 1;
const LATENCY_MICROSECONDS: c_uint = 50_000;
const PRINT_NOTHING: c_int = 1;

/// ALSA calls an open device a PCM.
type Pcm = *mut c_void;
/// ALSA passes more arguments than these, but the rest are never read.
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> c_int;
type OpenPcm = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;

pub struct SoundDevice {
    to_mixer: mpsc::Sender<PlayingClip>,
}

struct PlayingClip {
    samples: Arc<[f32]>,
    volume: f32,
    next_sample: usize,
}

impl SoundDevice {
    pub fn open() -> Self {
        let (to_mixer, new_clips) = mpsc::channel();
        thread::spawn(move || {
            if let Err(cause) = run_mixer(&new_clips) {
                tell(format_args!("playing without sound: {cause}"));
            }
        });
        Self { to_mixer }
    }
}

impl Speaker for SoundDevice {
    type SoundClip = Arc<[f32]>;

    fn load(&self, samples: Vec<f32>) -> Self::SoundClip {
        samples.into()
    }

    fn play(&mut self, clip: &Self::SoundClip, volume: f32) -> bool {
        // Sending fails only if the mixer has stopped, and it has said why already.
        let _ = self.to_mixer.send(PlayingClip { samples: clip.clone(), volume, next_sample: 0 });
        true
    }
}

/// Mixes and plays the clips that arrive, until the [`SoundDevice`] is dropped or ALSA fails.
fn run_mixer(new_clips: &mpsc::Receiver<PlayingClip>) -> Result<(), Box<dyn Error>> {
    let alsa = Alsa::open()?;
    // The thread sleeps in `recv`.
    while let Ok(first_clip) = new_clips.recv() {
        let mut playing = vec![first_clip];
        let mut silent_blocks = 0;
        while silent_blocks < SILENT_BLOCKS_BEFORE_SLEEP {
            playing.extend(new_clips.try_iter());
            if playing.is_empty() {
                silent_blocks += 1;
            } else {
                silent_blocks = 0;
            }
            alsa.play(&mix_next_block(&mut playing))?;
        }
    }
    Ok(())
}

/// Adds up the next block of each clip, and drops the clips that end.
fn mix_next_block(playing: &mut Vec<PlayingClip>) -> [i16; BLOCK_LENGTH] {
    let mut sums = [0.0_f32; BLOCK_LENGTH];
    for clip in playing.iter_mut() {
        for (sum, sample) in sums.iter_mut().zip(&clip.samples[clip.next_sample..]) {
            *sum += sample * clip.volume;
        }
        clip.next_sample += BLOCK_LENGTH;
    }
    playing.retain(|clip| clip.next_sample < clip.samples.len());

    // `tanh` rounds off a loud mix where clipping would crackle.
    sums.map(|sum| ((sum.tanh() * f32::from(i16::MAX)) as i16).to_le())
}

/// An open device, with the two functions of the library that playing needs. Each of the library's
/// functions returns a negative number if it fails.
struct Alsa {
    pcm: Pcm,
    write: Write,
    recover: Recover,
}

impl Alsa {
    fn open() -> Result<Self, Box<dyn Error>> {
        // SAFETY: the signatures are those of ALSA's stable interface, and each pointer is to a
        // live value. The library is leaked, so its functions stay valid for good.
        unsafe {
            let library = Box::leak(Box::new(Library::new("libasound.so.2")?));
            let write = *library.get::<Write>(b"snd_pcm_writei")?;
            let recover = *library.get::<Recover>(b"snd_pcm_recover")?;
            let set_params = library.get::<SetParams>(b"snd_pcm_set_params")?;
            let set_error_handler = library.get::<SetErrorHandler>(b"snd_lib_error_set_handler")?;
            let open = library.get::<OpenPcm>(b"snd_pcm_open")?;

            set_error_handler(ignore_error);
            let mut pcm = ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING) < 0 {
                return Err("no sound device".into());
            }

            let status = set_params(
                pcm,
                SIGNED_16_LITTLE_ENDIAN,
                INTERLEAVED,
                MONO,
                RATE,
                ALLOW_RESAMPLING,
                LATENCY_MICROSECONDS,
            );
            if status < 0 {
                return Err("no sound device".into());
            }
            Ok(Self { pcm, write, recover })
        }
    }

    /// Waits until the device has room for the block. A device stops whenever it runs out of
    /// samples, as it does while the mixer sleeps, so one failure is answered by restarting it.
    fn play(&self, block: &[i16; BLOCK_LENGTH]) -> Result<(), Box<dyn Error>> {
        let status = self.write_block(block);
        if status >= 0 {
            return Ok(());
        }

        // SAFETY: the device is open.
        let is_restarted = unsafe { (self.recover)(self.pcm, status as c_int, PRINT_NOTHING) } >= 0;
        if is_restarted && self.write_block(block) >= 0 {
            return Ok(());
        }
        Err("the sound device stopped".into())
    }

    fn write_block(&self, block: &[i16; BLOCK_LENGTH]) -> c_long {
        // SAFETY: the device is open, and the block has the length that is stated.
        unsafe { (self.write)(self.pcm, block.as_ptr().cast(), BLOCK_LENGTH as c_ulong) }
    }
}

/// Without this handler, ALSA would print a dozen lines about each card that it fails to find.
extern "C" fn ignore_error(
    _file: *const c_char,
    _line: c_int,
    _function: *const c_char,
    _error: c_int,
    _format: *const c_char,
) {
}
