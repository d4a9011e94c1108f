//! Should the program panic, it leaves a report and says where. If a game was running, the report
//! is also a replay of it, up to the very input or tick that failed.

use super::platform;
use super::sim::{Log, Replay, Rules};
use serde::Serialize;
use std::cell::RefCell;
use std::panic;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};

/// This file holds the path of a report that the player has not been shown, and is otherwise empty.
const UNSEEN_FILE: &str = "crashes/unseen";

thread_local! {
    static CURRENT_RUN: RefCell<Option<Weak<dyn AnyLog>>> = const { RefCell::new(None) };
    static CURRENT_SCREEN: RefCell<String> = const { RefCell::new(String::new()) };
}

#[derive(Serialize)]
struct CrashReport<'a, T> {
    crash: &'a Crash,
    /// The replay's keys stand beside `crash`, so that the report can be opened as a replay.
    #[serde(flatten)]
    replay: Option<T>,
}

#[derive(Serialize)]
struct Crash {
    message: String,
    screen: String,
    system: &'static str,
    version: &'static str,
}

/// The log of a run of any game. A report is made from the log and not from the run itself, which
/// a panic may have caught half changed.
trait AnyLog {
    fn report(&self, crash: &Crash) -> Option<String>;
}

impl<R: Rules> AnyLog for RefCell<Log<R>> {
    fn report(&self, crash: &Crash) -> Option<String> {
        let log = self.try_borrow().ok()?;
        let replay = Some(Replay::of_log(&log, None));
        serde_json::to_string(&CrashReport { crash, replay }).ok()
    }
}

/// Makes this the run that a crash would report, for as long as its log exists.
pub fn note_run<R: Rules>(log: &Rc<RefCell<Log<R>>>) {
    let weak_log = Rc::downgrade(log);
    CURRENT_RUN.set(Some(weak_log));
}

/// Makes this the screen that a crash would report. A level's file goes without its folders, since
/// a report is for sending to others.
pub fn note_screen(name: String) {
    let last_part = name.rsplit(['/', '\\']).next().unwrap_or_default();
    CURRENT_SCREEN.set(if last_part.contains('.') { last_part.into() } else { name });
}

/// Has any later panic leave a report. Call it once, as the program starts.
pub fn prepare() {
    let usual_hook = panic::take_hook();
    let home = platform::home().unwrap_or_default();
    panic::set_hook(Box::new(move |info| {
        usual_hook(info);
        let report = make_report(info.to_string());
        if platform::KEEPS_REPORTS {
            save_report(&home, &report);
        } else {
            platform::crashed("", &report);
        }
    }));
}

fn make_report(message: String) -> String {
    let crash = Crash {
        message,
        screen: CURRENT_SCREEN.take(),
        system: std::env::consts::OS,
        version: env!("CARGO_PKG_VERSION"),
    };

    if let Some(weak_log) = CURRENT_RUN.take()
        && let Some(log) = weak_log.upgrade()
        && let Some(report) = log.report(&crash)
    {
        return report + "\n";
    }
    let without_replay = CrashReport::<()> { crash: &crash, replay: None };
    serde_json::to_string(&without_replay).unwrap_or_default() + "\n"
}

fn save_report(home: &Path, report: &str) {
    let seconds_since_1970 = macroquad::miniquad::date::now() as u64;
    let path = home.join(format!("crashes/{seconds_since_1970}.json"));
    if let Err(fault) = platform::replace(&path, report.as_bytes()) {
        platform::crashed(&format!("no file ({fault})"), report);
        return;
    }

    let place = path.display().to_string();
    platform::crashed(&place, report);
    // If this fails, the player only misses a notice at the next start.
    let _ = platform::replace(&home.join(UNSEEN_FILE), place.as_bytes());
}

/// Returns the path of a crash report that the player has not been shown, and marks it as shown.
pub fn take_unseen_report() -> Option<PathBuf> {
    if !platform::KEEPS_REPORTS {
        return None;
    }
    let unseen_file = platform::home()?.join(UNSEEN_FILE);
    let bytes = platform::read(&unseen_file).ok()?;
    let place = String::from_utf8(bytes).ok()?;
    if place.is_empty() {
        return None;
    }

    platform::replace(&unseen_file, &[]).ok()?;
    Some(place.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    #[test]
    fn with_no_run_a_report_holds_only_the_crash() {
        note_screen("menu".into());
        let report: Value = serde_json::from_str(&make_report("a \"drill\"".into())).unwrap();
        let crash = json!({
            "message": "a \"drill\"",
            "screen": "menu",
            "system": std::env::consts::OS,
            "version": env!("CARGO_PKG_VERSION"),
        });
        assert_eq!(report, json!({ "crash": crash }));
    }
}
