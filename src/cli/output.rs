//! What the commands print.

use crate::kit::platform;
use crate::kit::sim::{Fault, Progress};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{ErrorKind, Write};

const BAR_STEPS: u64 = 1000;

/// Prints a line. A reader that has gone, as `head` does, is no failure, but any other lost output is.
pub fn say(line: impl Display) {
    if let Err(error) = writeln!(std::io::stdout(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        report(&Fault::at("standard output", error), false);
        std::process::exit(1);
    }
}

/// Prints a fault on standard error, and with `json` on standard output too.
pub fn report(fault: &Fault, json: bool) {
    platform::fail(fault);
    if json {
        say(serde_json::json!({ "error": fault.to_string() }));
    }
}

/// Does some slow work, and on a terminal shows how far it has got.
pub fn with_bar<T>(doing: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    let template = "{msg} {wide_bar} {percent}%";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style).with_message(doing);
    let result = work(&|done| bar.set_position((done * BAR_STEPS as f32) as u64));
    bar.finish_and_clear();
    result
}
