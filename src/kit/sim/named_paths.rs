//! Keeps the paths of a player's computer out of replays and saved runs.
//!
//! A level that is played has full paths to the files that it names. What is recorded of it has the
//! paths that its own file gives, which start from that file's folder.

use super::Rules;

/// Cuts each path that is full, or that climbs out of the level's folder, down to its file's name.
pub(super) fn make_portable<R: Rules>(level: &mut R::Level) {
    R::retain_files(level, &mut |path| {
        *path = portable(path);
        true
    });
}

fn portable(path: &str) -> String {
    let path = path.replace('\\', "/");
    // A full path on Windows has a colon after its drive.
    let is_full = path.starts_with(['/', '~']) || path.contains(':');
    let climbs_out = path.split('/').any(|part| part == "..");
    match path.rsplit_once('/') {
        Some((_, name)) if is_full || climbs_out => name.into(),
        _ => path,
    }
}

/// Gives a saved run's level the paths of the `original`, which it was made from.
pub(super) fn restore<R: Rules>(level: &mut R::Level, mut original: R::Level) {
    let mut paths = Vec::new();
    R::retain_files(&mut original, &mut |path| {
        paths.push(path.replace('\\', "/"));
        true
    });

    let mut paths = paths.into_iter();
    R::retain_files(level, &mut |path| {
        let Some(original) = paths.next() else { return false };
        *path = original;
        true
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_that_stays_in_its_folder_is_kept_whole() {
        assert_eq!(portable("art/cat.glb"), "art/cat.glb");
        assert_eq!(portable("art\\cat.glb"), "art/cat.glb");
        for path in ["/home/me/cat.glb", "C:\\Users\\me\\cat.glb", "../../me/cat.glb", "~/cat.glb"]
        {
            assert_eq!(portable(path), "cat.glb");
        }
    }
}
