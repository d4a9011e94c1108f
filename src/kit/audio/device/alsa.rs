//! The output on Linux, through ALSA, which is the system's sound library.
//!
//! The library is opened at run time. Linking it would need a -dev package to build, and would stop
//! the game from starting where it is missing.

#![allow(unsafe_code)]

use super::{RATE, Trouble};
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::{mem::ManuallyDrop, ptr};

// These are arguments for ALSA's functions, with the values that its C header gives them.
const PLAYBACK: c_int = 0;
const BLOCKING: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const STEREO: c_uint = 2;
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
type Close = unsafe extern "C" fn(Pcm) -> c_int;

/// An open device, with the functions of the library that playing needs. Each of the library's
/// functions returns a negative number if it fails.
pub struct Output {
    pcm: Pcm,
    write: Write,
    recover: Recover,
    close: Close,
}

impl Output {
    pub fn open() -> Result<Self, Trouble> {
        // SAFETY: the signatures are those of ALSA's stable interface, and each pointer is to a
        // live value. The library is never closed, so its functions stay valid for good.
        unsafe {
            let library = ManuallyDrop::new(Library::new("libasound.so.2")?);
            let write = *library.get::<Write>(b"snd_pcm_writei")?;
            let recover = *library.get::<Recover>(b"snd_pcm_recover")?;
            let close = *library.get::<Close>(b"snd_pcm_close")?;
            let set_params = library.get::<SetParams>(b"snd_pcm_set_params")?;
            let set_error_handler = library.get::<SetErrorHandler>(b"snd_lib_error_set_handler")?;
            let open = library.get::<OpenPcm>(b"snd_pcm_open")?;

            set_error_handler(ignore_error);
            let mut pcm = ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING) < 0 {
                return Err("no sound device".into());
            }
            let output = Self { pcm, write, recover, close };

            let status = set_params(
                pcm,
                SIGNED_16_LITTLE_ENDIAN,
                INTERLEAVED,
                STEREO,
                RATE,
                ALLOW_RESAMPLING,
                LATENCY_MICROSECONDS,
            );
            if status < 0 {
                return Err("no sound device".into());
            }
            Ok(output)
        }
    }

    /// Waits until the device has room for the block. A device stops whenever it runs out of
    /// samples, so one failure is answered by restarting it.
    pub fn write(&self, block: &[[i16; 2]]) -> Result<(), Trouble> {
        let status = self.write_once(block);
        if status >= 0 {
            return Ok(());
        }

        // SAFETY: the device is open.
        let is_restarted = unsafe { (self.recover)(self.pcm, status as c_int, PRINT_NOTHING) } >= 0;
        if is_restarted && self.write_once(block) >= 0 {
            return Ok(());
        }
        Err("the sound device stopped".into())
    }

    fn write_once(&self, block: &[[i16; 2]]) -> c_long {
        // SAFETY: the device is open, and the block has the length that is stated.
        unsafe { (self.write)(self.pcm, block.as_ptr().cast(), block.len() as c_ulong) }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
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
