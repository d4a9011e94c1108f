//! Standard error. With `TRILUMEN_TRACE` set, the app also says there what it does: its GL version,
//! and each screen, input, change of pace, second of play and recording. The window tests wait for
//! these lines and never for a clock.

use std::{fmt::Arguments, io::Write, sync::LazyLock};

static ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os("TRILUMEN_TRACE").is_some());

/// `eprintln!` would panic when nobody is listening.
pub fn tell(line: Arguments) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

pub fn trace(line: Arguments) {
    if *ON {
        tell(line);
    }
}
