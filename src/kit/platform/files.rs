//! Files, on the platforms that have them.

use super::{BYTES_PER_MB, LIMIT_MB};
use crate::kit::sim::Fault;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Linux itself follows no more symbolic links in a row than this.
const MOST_LINKS: u32 = 40;

/// Reads a whole file, unless it is larger than [`LIMIT_MB`].
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let most_bytes = LIMIT_MB * BYTES_PER_MB;

    // A pipe has no size to ask for, so one byte too many is read to see whether there is one.
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(io::Error::other(format!("the file is over the limit of {LIMIT_MB} MB")));
    }
    Ok(bytes)
}

/// Removes a file. It is no fault if there is none.
pub fn remove(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Fault::at(path.display(), error)),
        _ => Ok(()),
    }
}

/// Locks the folder that holds `path`. Until the result is dropped, any other copy of the app that
/// calls this waits. It returns `None` where there can be no lock, but a write is still worth a try.
pub fn lock(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    let file = File::create(path.with_file_name("lock")).ok()?;
    file.lock().ok()?;
    Some(file)
}

/// Replaces a file of our own all at once, so that a kill or a power cut leaves either the old one
/// or the new. Its folder is made if there is none.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    replace_in_folder(path, bytes).map_err(|error| Fault::at(path.display(), error))
}

fn replace_in_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // A link is followed only to a real file, or the draft might take the place of a device.
    let linked = follow_links(path).filter(|linked| linked.is_file());
    let file = linked.as_deref().unwrap_or(path);

    let draft = file.with_added_extension("part");
    replace_by_draft(file, &draft, File::create(&draft)?, bytes)
}

/// Returns the path that a chain of symbolic links ends at, which need not exist yet. It returns
/// nothing for a chain with no end, or one that leads to a stream of this process, as `/dev/stdout`
/// does even when that has been sent to a file.
pub(super) fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        let Ok(next) = fs::read_link(&path) else { return Some(path) };
        path = path.parent()?.join(next);
    }
    None
}

/// Fills a draft, which has been `opened` beside `path`, and puts it in that file's place. If
/// anything fails, the draft is removed and the file is as it was.
pub(super) fn replace_by_draft(
    path: &Path,
    draft: &Path,
    opened: File,
    bytes: &[u8],
) -> io::Result<()> {
    let replaced = fill_draft(opened, path, bytes).and_then(|()| fs::rename(draft, path));
    if replaced.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(draft);
    }
    replaced?;

    // The new name is on the disk only once its folder is. Windows cannot open a folder, and has no
    // need to, so a failure here is ignored.
    if let Ok(folder) = File::open(path.with_file_name(".")) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// The draft takes the owner and the permissions of the file at `path`, as far as it is allowed to.
fn fill_draft(mut draft: File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Ok(old) = fs::metadata(path)
        && old.is_file()
        && draft.metadata()?.is_file()
    {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&draft, None, Some(old.gid()));
            let _ = fchown(&draft, Some(old.uid()), None);
        }
        let _ = draft.set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    draft.sync_all()
}
