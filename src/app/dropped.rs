//! Opens a file that has been dropped on the window, or chosen. It may hold progress, a level or a
//! replay.

use super::screens::own::address_of;
use super::{Address, App, Go, Stack, transfer};
use crate::kit::level::{Origin, Source};
use crate::kit::platform::{NamedFile, PASTED};
use crate::kit::ui::notice;
use crate::kit::{share, sim::Fault, storage};
use std::path::Path;

/// Opens a file whose folder is not known.
pub fn open(file: Result<NamedFile, Fault>, stack: &mut Stack, app: &mut App) {
    match file.and_then(|file| open_named(file, app)) {
        Ok(Some(address)) => stack.interrupt(Go::Push(address)),
        Ok(None) => {}
        Err(fault) => notice::report(&mut app.ui, Err(fault)),
    }
}

fn open_named(file: NamedFile, app: &mut App) -> Result<Option<Address>, Fault> {
    if file.name == PASTED {
        open_from_code(share::decode(&String::from_utf8_lossy(&file.bytes))?, app)
    } else {
        take_in(Origin::Other(file.name), file.bytes, app)
    }
}

/// Opens what a pasted code holds. A level is kept among the player's own, if it can be opened.
pub fn open_from_code(bytes: Vec<u8>, app: &mut App) -> Result<Option<Address>, Fault> {
    if transfer::is_progress(&bytes) {
        return take_in(Origin::Other("the code".into()), bytes, app);
    }
    let source = Source::shared(bytes)?;
    let address = address_of(source.clone())?;
    app.own.adopt(&source);
    Ok(Some(address))
}

/// Opens a file on the disk. Returns where that leads, unless it held progress.
pub fn open_path(path: &Path, app: &mut App) -> Result<Option<Address>, Fault> {
    let bytes = storage::read(path).map_err(|error| Fault::at(path.display(), error))?;
    take_in(Origin::File(path.to_string_lossy().into()), bytes, app)
}

fn take_in(origin: Origin, bytes: Vec<u8>, app: &mut App) -> Result<Option<Address>, Fault> {
    if transfer::is_progress(&bytes) {
        let news = transfer::import(&origin.place(), &bytes, app)?;
        notice::show(&mut app.ui, news);
        return Ok(None);
    }
    let source = Source::new(origin, bytes)?;
    address_of(source).map(Some)
}
