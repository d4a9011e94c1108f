//! Writes the files that a user names on the desktop. Such a path may be a link or a pipe, or lie
//! in a folder that takes no new files.

use super::files::{follow_links, replace_by_draft};
use crate::kit::sim::Fault;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;

/// Replaces a file whole or not at all. A pipe or a device is simply written to.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    write_whole(path, bytes).map_err(|error| Fault::at(path.display(), error))
}

fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let is_stream = fs::metadata(path).is_ok_and(|found| !found.is_file());
    let Some(file) = follow_links(path) else { return fs::write(path, bytes) };
    if is_stream {
        return fs::write(path, bytes);
    }

    // Renaming would replace even a file that the user may not write to.
    let exists = file.exists();
    if exists {
        File::options().write(true).open(&file)?;
    }

    let draft = file.with_file_name(format!(".trilumen-{}.part", std::process::id()));
    // In a folder that is shared, someone else may have left a link under the draft's name.
    let _ = fs::remove_file(&draft);
    let replaced =
        File::create_new(&draft).and_then(|opened| replace_by_draft(&file, &draft, opened, bytes));
    match replaced {
        Err(error) if exists && forbids_a_draft(&error) => overwrite(&file, bytes),
        result => result,
    }
}

/// A file may be writable in a folder that is not, or be mounted by itself, as in a container.
fn forbids_a_draft(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy
    )
}

/// Writes over a file where it lies, and puts its old bytes back if that fails. They still have
/// their room on the disk, since the file is not shortened until the new ones are in.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old_bytes = fs::read(path)?;
    let mut file = File::options().write(true).open(path)?;
    let written = fill(&mut file, bytes);
    if written.is_err() {
        fill(&mut file, &old_bytes)?;
    }
    written
}

fn fill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// Returns whether two paths lead to one file on the disk, by whatever links. A terminal or a pipe
/// is not a file in this sense, since writing to it destroys nothing.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn a_file_keeps_its_links_and_its_permissions_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("level.json");
        let link = folder.path().join("link.json");
        symlink("level.json", &link).unwrap();

        write(&link, b"the first, through a link to nothing").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write(&link, b"the second").unwrap();

        assert_eq!(fs::read(&file).unwrap(), b"the second");
        assert!(link.is_symlink());
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_ring_of_links_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("ring");
        symlink("ring", &link).unwrap();

        assert!(write(&link, b"text").is_err());
        assert!(link.is_symlink());
    }

    #[test]
    fn a_file_that_is_written_where_it_lies_keeps_none_of_its_old_bytes() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "a long old text").unwrap();

        overwrite(file.path(), b"short").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"short");
    }
}
