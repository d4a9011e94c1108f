//! Android. The other half is `platforms/android/GameActivity.java`.

#![allow(unsafe_code)]

pub use super::files::{lock, read, replace};
pub use macroquad::miniquad::window::{
    clipboard_get as paste, clipboard_set as copy, show_keyboard as keyboard,
};

use crate::kit::sim::Fault;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::native::android::{self, ndk_sys, ndk_utils};
use ndk_sys::{JNIEnv, jboolean, jclass, jfloat, jstring};
use quad_snd::AudioContext;
use std::sync::{Condvar, Mutex, OnceLock};
use std::{cell::RefCell, ffi::CString, fmt::Arguments, path::PathBuf, rc::Rc, time::Duration};

/// How long Android's thread will wait for a frame to end. It is called hung after five seconds.
const PATIENCE: Duration = Duration::from_secs(2);

struct Device {
    home: PathBuf,
    density: f32,
}

/// What Android's thread and the one that draws tell each other.
struct Life {
    in_front: bool,
    asleep: bool,
}

static DEVICE: OnceLock<Device> = OnceLock::new();
static LIFE: Mutex<Life> = Mutex::new(Life { in_front: true, asleep: false });
static LIFE_CHANGED: Condvar = Condvar::new();

thread_local! {
    static SOUND: RefCell<Option<Rc<RefCell<AudioContext>>>> = const { RefCell::new(None) };
}

pub const ASK: Option<super::Ask> = None;
pub const KEEPS_REPORTS: bool = true;
pub const LIVE: bool = false;
pub const CAN_QUIT: bool = false;
pub const FULLSCREEN: Option<fn(bool) -> bool> = None;
pub const FETCH: Option<super::Fetch> = None;
// SAFETY: miniquad sets ACTIVITY before it starts the app, and this is the method's signature.
pub const LEAVE: Option<fn()> = Some(|| unsafe {
    let env = android::attach_jni_env();
    ndk_utils::call_bool_method!(env, android::ACTIVITY, "moveTaskToBack", "(Z)Z", 1);
});

pub fn home() -> Option<PathBuf> {
    DEVICE.get().map(|device| device.home.clone())
}

/// miniquad's own is always 1 here, which would make the buttons too small for a finger.
pub fn density() -> f32 {
    DEVICE.get().map_or(1.0, |device| device.density)
}

pub fn offer(_: &str, _: &str) -> Result<String, Fault> {
    Err(Fault::new("Files cannot be saved on Android. Levels and progress travel as codes"))
}

pub fn pads() -> Vec<super::PadState> {
    Vec::new()
}

/// The app's folder is private, so the log gets all of it.
pub fn crashed(place: &str, report: &str) {
    tell(format_args!("a report of this crash is in {place}: {report}"));
}

pub fn dropped() -> Option<super::Dropped> {
    None
}

/// A launcher passes none, but the prompts are for a finger from the start.
pub fn option(name: &str) -> Option<String> {
    (name == "touch").then(String::new)
}

pub fn tell(line: Arguments) {
    log(ndk_sys::android_LogPriority_ANDROID_LOG_INFO, line);
}

pub fn fail(fault: &Fault) {
    log(ndk_sys::android_LogPriority_ANDROID_LOG_ERROR, format_args!("{fault}"));
}

pub fn configure(_: &mut Conf) {}

/// This also sleeps for as long as the app is in the background, where
/// miniquad's loop would spin. Its blocking mode is no cure: that takes events and requests for
/// frames from one queue, so each resize would put input a frame further behind.
pub async fn show_frame(spare: impl Fn() -> f64) {
    macroquad::window::next_frame().await;
    std::thread::sleep(Duration::from_secs_f64(spare()));
    let mut life = LIFE.lock().unwrap();
    if !life.in_front {
        life.asleep = true;
        LIFE_CHANGED.notify_all();
        with_sound(AudioContext::pause);
        LIFE_CHANGED.wait_while(life, |life| !life.in_front).unwrap().asleep = false;
        with_sound(AudioContext::resume);
    }
}

/// Even a stream of silence would keep the phone awake.
pub fn stop_in_background(sound: Rc<RefCell<AudioContext>>) {
    SOUND.set(Some(sound));
}

fn with_sound(change: fn(&mut AudioContext)) {
    if let Some(sound) = SOUND.with_borrow(Option::clone) {
        change(&mut sound.borrow_mut());
    }
}

fn log(priority: ndk_sys::android_LogPriority, line: Arguments) {
    let line = CString::new(line.to_string().replace('\0', " ")).unwrap_or_default();
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { ndk_sys::__android_log_write(priority as _, c"trilumen".as_ptr(), line.as_ptr()) };
}

#[unsafe(export_name = "Java_app_trilumen_GameActivity_describeDevice")]
extern "C" fn describe_device(env: *mut JNIEnv, _: jclass, home: jstring, density: jfloat) {
    // SAFETY: Java passes this thread's environment, and a string that is not null.
    let home = unsafe { ndk_utils::get_utf_str!(env, home) };
    DEVICE.get_or_init(|| Device { home: home.into(), density });
}

#[unsafe(export_name = "Java_app_trilumen_GameActivity_setInFront")]
extern "C" fn set_in_front(_: *mut JNIEnv, _: jclass, in_front: jboolean) {
    let mut life = LIFE.lock().unwrap();
    life.in_front = in_front != 0;
    LIFE_CHANGED.notify_all();
    // Android takes the surface next, and with none miniquad runs no frame that could fall asleep.
    drop(LIFE_CHANGED.wait_timeout_while(life, PATIENCE, |life| !life.in_front && !life.asleep));
}
