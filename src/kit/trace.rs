//! With `TRILUMEN_TRACE` set, the app says on standard error what it does: each screen, input,
//! second of play and outcome. The window tests wait for these lines and never for a clock.

use std::{fmt::Arguments, io::Write, sync::LazyLock};

static ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os("TRILUMEN_TRACE").is_some());

pub fn trace(line: Arguments) {
    if *ON {
        // Nobody listening is no reason to stop the game.
        let _ = writeln!(std::io::stderr(), "{line}");
    }
}
