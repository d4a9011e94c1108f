//! The output on Android, through AAudio. The library is opened at run time, since Android 7 lacks
//! it, and would otherwise refuse to start the app.

#![allow(unsafe_code)]

use super::{RATE, Trouble};
use libloading::Library;
use std::{ffi::c_void, mem::ManuallyDrop, ptr};

// These are arguments for AAudio's functions, with the values that its C header gives them.
const PCM_I16: i32 = 1;
const STEREO: i32 = 2;
const LOW_LATENCY: i32 = 12;
const PATIENCE_NANOSECONDS: i64 = 1_000_000_000;

/// This is a stream, or the builder of one.
type Handle = *mut c_void;
type CreateBuilder = unsafe extern "C" fn(*mut Handle) -> i32;
type Set = unsafe extern "C" fn(Handle, i32);
type OpenStream = unsafe extern "C" fn(Handle, *mut Handle) -> i32;
type Command = unsafe extern "C" fn(Handle) -> i32;
type Write = unsafe extern "C" fn(Handle, *const c_void, i32, i64) -> i32;

/// An open stream. Each of the library's functions returns a negative number if it fails.
pub struct Output {
    stream: Handle,
    write: Write,
    close: Command,
}

impl Output {
    pub fn open() -> Result<Self, Trouble> {
        // SAFETY: the signatures are those of the NDK's AAudio.h, and each pointer is to a live
        // value. The library is never closed, so its functions stay valid for good.
        unsafe {
            let library = ManuallyDrop::new(Library::new("libaaudio.so")?);
            let create = library.get::<CreateBuilder>(b"AAudio_createStreamBuilder")?;
            let set_format = library.get::<Set>(b"AAudioStreamBuilder_setFormat")?;
            let set_channels = library.get::<Set>(b"AAudioStreamBuilder_setChannelCount")?;
            let set_rate = library.get::<Set>(b"AAudioStreamBuilder_setSampleRate")?;
            let set_mode = library.get::<Set>(b"AAudioStreamBuilder_setPerformanceMode")?;
            let open = library.get::<OpenStream>(b"AAudioStreamBuilder_openStream")?;
            let delete = library.get::<Command>(b"AAudioStreamBuilder_delete")?;
            let start = library.get::<Command>(b"AAudioStream_requestStart")?;
            let write = *library.get::<Write>(b"AAudioStream_write")?;
            let close = *library.get::<Command>(b"AAudioStream_close")?;

            let mut builder = ptr::null_mut();
            check(create(&mut builder))?;
            set_format(builder, PCM_I16);
            set_channels(builder, STEREO);
            set_rate(builder, RATE as i32);
            set_mode(builder, LOW_LATENCY);

            let mut stream = ptr::null_mut();
            let status = open(builder, &mut stream);
            delete(builder);
            check(status)?;

            let output = Self { stream, write, close };
            check(start(stream))?;
            Ok(output)
        }
    }

    /// Waits until the stream has room for the block. It fails when headphones come or go.
    pub fn write(&self, block: &[[i16; 2]]) -> Result<(), Trouble> {
        let length = block.len() as i32;
        // SAFETY: the stream is open, and the block has the length that is stated.
        check(unsafe {
            (self.write)(self.stream, block.as_ptr().cast(), length, PATIENCE_NANOSECONDS)
        })
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { (self.close)(self.stream) };
    }
}

fn check(status: i32) -> Result<(), Trouble> {
    if status < 0 { Err(format!("AAudio's error {status}").into()) } else { Ok(()) }
}
