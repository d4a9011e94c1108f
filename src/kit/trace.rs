//! With the option `trace`, the app logs what it does: its GL version, and each screen, input,
//! change of pace, second of play, ending and recording. The window and browser tests wait for
//! these lines and never for a clock.

use super::platform::{option, tell};
use std::{fmt::Arguments, sync::LazyLock};

static ON: LazyLock<bool> = LazyLock::new(|| option("trace").is_some());

/// Logs a line if tracing is on. Call it as `trace(format_args!("tick {tick}"))`.
pub fn trace(line: Arguments) {
    if *ON {
        tell(line);
    }
}
