//! Opens a file that has been dropped on the window.

use super::screens::own::address_of;
use super::{App, Go, Stack, transfer};
use crate::kit::level::{Origin, Source};
use crate::kit::platform::NamedFile;
use crate::kit::sim::Fault;
use crate::kit::ui::notice;

/// The file may hold progress, a level or a replay.
pub fn open(file: Result<NamedFile, Fault>, stack: &mut Stack, app: &mut App) {
    let address = match file {
        Ok(NamedFile { name, bytes }) if transfer::is_progress(&bytes) => {
            let imported = transfer::import(&name, &bytes, app);
            notice::report(&mut app.ui, imported);
            return;
        }
        Ok(NamedFile { name, bytes }) => {
            Source::new(Origin::Other(name), bytes).and_then(address_of)
        }
        Err(fault) => Err(fault),
    };
    match address {
        Ok(address) => stack.interrupt(Go::Push(address)),
        Err(fault) => notice::show(&mut app.ui, fault.to_string()),
    }
}
