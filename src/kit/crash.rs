//! Should the program panic, it leaves a report and says where. If a game was running, the report
//! is also a replay of it, up to the very input or tick that failed.

use super::platform;
use serde_json::json;
use std::{cell::RefCell, panic, path::PathBuf, rc::Weak};

/// Holds the place of a report that the player has not been told of in a window.
const UNSEEN: &str = "crashes/unseen";

/// What is known of a run apart from the run itself, which a panic may have caught half changed.
pub trait Witness {
    fn replay(&self) -> Option<String>;
}

thread_local! {
    static WITNESS: RefCell<Option<Weak<dyn Witness>>> = const { RefCell::new(None) };
    static SCREEN: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn note_run(witness: Weak<dyn Witness>) {
    WITNESS.set(Some(witness));
}

pub fn note_screen(name: String) {
    SCREEN.set(name);
}

pub fn prepare() {
    let (usual, home) = (panic::take_hook(), platform::home().unwrap_or_default());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let about = json!({
            "message": panic.to_string(),
            "screen": SCREEN.take(),
            "version": env!("CARGO_PKG_VERSION"),
            "system": std::env::consts::OS,
        });
        let replay = WITNESS.take().and_then(|witness| witness.upgrade()?.replay());
        let rest = replay.map_or("}\n".into(), |replay| replay.replacen('{', ",", 1));
        let report = format!("{{\"crash\":{about}{rest}");
        if !platform::KEEPS_REPORTS {
            return platform::crashed("", &report);
        }
        let path = home.join(format!("crashes/{}.json", macroquad::miniquad::date::now() as u64));
        let place = path.display().to_string();
        match platform::replace(&path, report.as_bytes()) {
            Ok(()) => {
                platform::crashed(&place, &report);
                drop(platform::replace(&home.join(UNSEEN), place.as_bytes()));
            }
            Err(fault) => platform::crashed(&format!("no file ({fault})"), &report),
        }
    }));
}

/// The place of the latest report, once.
pub fn unseen() -> Option<PathBuf> {
    let marker = platform::home().filter(|_| platform::KEEPS_REPORTS)?.join(UNSEEN);
    let place =
        String::from_utf8(platform::read(&marker).ok()?).ok().filter(|it| !it.is_empty())?;
    platform::replace(&marker, &[]).ok().map(|()| place.into())
}
