//! The platform on Android. The table in `mod.rs` says what each item is for. The Java that calls
//! the last two functions here is in `platforms/android/GameActivity.java`.

#![allow(unsafe_code)]

pub use super::files::{lock, read, remove, replace, replace as write};
pub use macroquad::miniquad::window::{clipboard_get as paste, show_keyboard as keyboard};

use crate::kit::sim::Fault;
use macroquad::miniquad::native::android::{self, ndk_sys, ndk_utils};
use macroquad::miniquad::{KeyCode, conf::Conf};
use ndk_sys::{JNIEnv, jboolean, jclass, jfloat, jstring};
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, OnceLock};
use std::{ffi::CString, fmt::Arguments, time::Duration};

/// Android's thread waits this long for a frame to end. After five seconds, Android would say that
/// the app is not responding.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// What the Java side tells us once, as the app starts.
struct Phone {
    home: PathBuf,
    density: f32,
}

/// What Android's thread and the thread that draws tell each other.
struct Lifecycle {
    /// Android's thread sets this while the app can be seen.
    in_front: bool,
    /// The thread that draws sets this while it waits for the app to come back.
    asleep: bool,
}

static PHONE: OnceLock<Phone> = OnceLock::new();
static LIFECYCLE: Mutex<Lifecycle> = Mutex::new(Lifecycle { in_front: true, asleep: false });
static LIFECYCLE_CHANGED: Condvar = Condvar::new();

pub const ASK: Option<super::Ask> = None;
pub const KEEPS_REPORTS: bool = true;
pub const LIVE: bool = false;
pub const CAN_QUIT: bool = false;
pub const FULLSCREEN: Option<fn(bool) -> super::Fullscreen> = None;
pub const HIDES_TO_RESIZE: bool = false;
pub const HISTORY: Option<super::History> = None;
pub const FETCH: Option<super::Fetch> = None;
pub const DOWNLOADS: Option<fn() -> PathBuf> = None;
/// miniquad reports no wheel here.
pub const WHEEL_NOTCH: f32 = 1.0;
pub const LEAVE: Option<fn()> = Some(go_to_background);

fn go_to_background() {
    // SAFETY: miniquad sets ACTIVITY before it starts the app, and this is the method's signature.
    unsafe {
        let env = android::attach_jni_env();
        ndk_utils::call_bool_method!(env, android::ACTIVITY, "moveTaskToBack", "(Z)Z", 1);
    }
}

pub(super) fn keep_screen_on(wanted: bool) {
    let wanted = i32::from(wanted);
    // SAFETY: miniquad has set ACTIVITY, and this is the signature in `GameActivity.java`.
    unsafe {
        let env = android::attach_jni_env();
        ndk_utils::call_void_method!(env, android::ACTIVITY, "keepScreenOn", "(Z)V", wanted);
    }
}

/// Android does not say whether the clipboard has taken a text, so it is read back.
pub fn copy(text: &str) -> Result<(), Fault> {
    macroquad::miniquad::window::clipboard_set(text);
    if paste().as_deref() == Some(text) {
        return Ok(());
    }
    send_to_another_app(text)?;
    Err(Fault::new("The clipboard would not take it. Choose an app to send it with"))
}

fn send_to_another_app(text: &str) -> Result<(), Fault> {
    let text = CString::new(text).map_err(Fault::new)?;
    // SAFETY: the text ends in a zero, and this is the signature in `GameActivity.java`.
    unsafe {
        let env = android::attach_jni_env();
        let Some(new_string) = (**env).NewStringUTF else { return Ok(()) };
        let text = new_string(env, text.as_ptr());
        ndk_utils::call_void_method!(env, android::ACTIVITY, "send", "(Ljava/lang/String;)V", text);
    }
    Ok(())
}

/// No user can name a file here, so no file goes by two names.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
}

pub fn home() -> Option<PathBuf> {
    PHONE.get().map(|phone| phone.home.clone())
}

/// miniquad's density is always 1 here, which would make the buttons too small for a finger.
pub fn density() -> f32 {
    PHONE.get().map_or(1.0, |phone| phone.density)
}

pub fn offer(_name: &str, _text: &str) -> Result<String, Fault> {
    Err(Fault::new("Files cannot be saved on Android. Levels and progress travel as codes"))
}

pub fn true_key(reported: KeyCode) -> KeyCode {
    reported
}

pub fn pads() -> Vec<super::PadState> {
    Vec::new()
}

/// The app's folder is private, so the whole report goes to the log as well.
pub fn crashed(place: &str, report: &str) {
    tell(format_args!("a report of this crash is in {place}: {report}"));
}

pub fn dropped() -> Option<Result<super::NamedFile, Fault>> {
    None
}

/// A launcher passes no options. `touch` is always set, so that the first prompts suit a finger.
pub fn option(name: &str) -> Option<String> {
    if name == "touch" { Some(String::new()) } else { None }
}

pub fn tell(line: Arguments) {
    log(ndk_sys::android_LogPriority_ANDROID_LOG_INFO, line);
}

pub fn fail(fault: &Fault) {
    log(ndk_sys::android_LogPriority_ANDROID_LOG_ERROR, format_args!("{fault}"));
}

pub fn configure(_conf: &mut Conf) {}

pub async fn show_frame(spare_seconds: impl Fn() -> f64) {
    macroquad::window::next_frame().await;
    std::thread::sleep(Duration::from_secs_f64(spare_seconds()));
    sleep_while_in_background();
}

/// miniquad's loop would spin in the background. Its blocking mode is no cure: that takes events
/// and requests for frames from one queue, so each resize would put input a frame further behind.
fn sleep_while_in_background() {
    let mut lifecycle = LIFECYCLE.lock().unwrap();
    if lifecycle.in_front {
        return;
    }
    lifecycle.asleep = true;
    LIFECYCLE_CHANGED.notify_all();

    lifecycle = LIFECYCLE_CHANGED.wait_while(lifecycle, |lifecycle| !lifecycle.in_front).unwrap();
    lifecycle.asleep = false;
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
    PHONE.get_or_init(|| Phone { home: home.into(), density });
}

#[unsafe(export_name = "Java_app_trilumen_GameActivity_setInFront")]
extern "C" fn set_in_front(_: *mut JNIEnv, _: jclass, in_front: jboolean) {
    let mut lifecycle = LIFECYCLE.lock().unwrap();
    lifecycle.in_front = in_front != 0;
    LIFECYCLE_CHANGED.notify_all();

    // Once this returns, Android takes the surface away, and miniquad runs no more frames. So it
    // waits for the present frame to end and fall asleep.
    let is_still_drawing = |lifecycle: &mut Lifecycle| !lifecycle.in_front && !lifecycle.asleep;
    drop(LIFECYCLE_CHANGED.wait_timeout_while(lifecycle, LONGEST_WAIT, is_still_drawing));
}
