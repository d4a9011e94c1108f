//! Decides which other files a level may name, such as its models.
//!
//! A level can come from a stranger, and must not make the app read what lies on the player's disk.
//!
//! | The level is in | It may name |
//! |---|---|
//! | its own file, which the user has opened | ordinary files, by paths from its folder |
//! | a replay's file | ordinary files in or under its folder, and built-in ones. It does without any others |
//! | anything else, such as a code or a link | only files that are built into the app |

use super::Source;
use super::source::with_slashes;
use crate::kit::assets;
use crate::kit::platform::tell;
use crate::kit::sim::{Fault, Rules, one_line};
use std::path::{Component, Path};

/// A fault shows no more than this many letters of a path.
const MOST_LETTERS_SHOWN: usize = 60;

/// Makes the paths in a level good from any folder, and refuses any that it may not name. For a
/// level on the disk, it returns the level as it was, which is what a replay should hold.
pub(super) fn resolve<R: Rules>(
    level: &mut R::Level,
    source: &Source,
) -> Result<Option<R::Level>, Fault> {
    let Some(folder) = source.folder() else {
        R::retain_files(level, &mut |path| {
            *path = path.replace('\\', "/");
            true
        });
        check_named_files::<R>(level, source)?;
        return Ok(None);
    };

    let written = level.clone();
    R::place(level, &folder);
    if source.header.is_replay() {
        // A replay is often passed on alone, and an older one holds the full paths of its maker's
        // computer. It plays the same without those files, so it is not refused.
        R::retain_files(level, &mut |path| find_for_replay(&folder, path));
    } else {
        R::retain_files(level, &mut |path| {
            *path = with_slashes(path);
            true
        });
    }
    check_named_files::<R>(level, source)?;
    Ok(Some(written))
}

/// Refuses a level that names a file which no level from `source` may name.
pub fn check_named_files<R: Rules>(level: &R::Level, source: &Source) -> Result<(), Fault> {
    let mut paths = Vec::new();
    R::retain_files(&mut level.clone(), &mut |path| {
        paths.push(path.clone());
        true
    });

    let is_on_disk = source.folder().is_some();
    for path in paths {
        if is_on_disk {
            check_is_ordinary(&path)?;
        } else {
            check_is_built_in(&path)?;
        }
    }
    Ok(())
}

/// Reading a pipe or a device could wait for ever. A missing file is left for the game to report.
fn check_is_ordinary(path: &str) -> Result<(), Fault> {
    if Path::new(path).exists() && !Path::new(path).is_file() {
        return Err(Fault::at(path, "this is not an ordinary file"));
    }
    Ok(())
}

fn check_is_built_in(path: &str) -> Result<(), Fault> {
    if assets::bytes(path).is_ok() {
        return Ok(());
    }
    let shown: String = path.chars().take(MOST_LETTERS_SHOWN).collect();
    Err(Fault::new(format!(
        "it needs {shown:?}, which does not come with the game. Ask for the level as a file, \
         with that one beside it, and choose Open a file"
    )))
}

/// Returns whether a replay in `folder` can have a file that it names, and says so if it cannot.
fn find_for_replay(folder: &Path, path: &mut String) -> bool {
    if is_file_under(folder, Path::new(path)) {
        return true;
    }
    let written = Path::new(path).strip_prefix(folder).unwrap_or(Path::new(path));
    let written = written.to_string_lossy().replace('\\', "/");
    if assets::bytes(&written).is_ok() {
        *path = written;
        return true;
    }
    tell(format_args!(
        "note: {} is not beside the replay, which does without it",
        one_line(written)
    ));
    false
}

/// The disk is asked only about a path that stays inside the folder.
fn is_file_under(folder: &Path, path: &Path) -> bool {
    let Ok(rest) = path.strip_prefix(folder) else { return false };
    let climbs_out = rest.components().any(|part| part == Component::ParentDir);
    !climbs_out && path.is_file()
}
