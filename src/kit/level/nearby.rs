//! Reads the files that a level takes in, such as its map, by their paths from its own folder.
//!
//! Only a level that the user has opened as a file is read from the disk. Any other may be a
//! stranger's, and gets only what is built in.

use super::{Origin, Source};
use crate::kit::assets;
use crate::kit::sim::{Fault, NearbyFile, Rules, hash};
use std::path::Path;

/// Lets the rules copy the files that `level` depends on into it.
pub(super) fn take_in<R: Rules>(
    level: &mut R::Level,
    source: Option<&Source>,
) -> Result<(), Fault> {
    R::take_in_files(level, &|path| {
        let path = path.replace('\\', "/");
        let source = source.filter(|source| !source.header.is_replay());
        if let Some(folder) = source.and_then(Source::folder) {
            return from_the_disk(&folder, &path);
        }
        let id = match source.map(|source| &source.origin) {
            Some(Origin::Shipped(id)) => id.clone(),
            _ => format!("{}/level", R::GAME),
        };
        built_in(&without_dots(&format!("levels/{id}/../{path}")))
    })
}

fn built_in(path: &str) -> Result<NearbyFile, Fault> {
    match assets::bytes(path) {
        Ok(bytes) => Ok(NearbyFile { asset: path.into(), bytes }),
        Err(_) if path.starts_with("assets/") || path.starts_with("levels/") => {
            Err(Fault::at(path, "no such file; capitals count in a name, as they do on the web"))
        }
        Err(_) => Err(Fault::at(
            path,
            "the game holds only what is in assets/ and levels/; move it there",
        )),
    }
}

fn from_the_disk(folder: &Path, path: &str) -> Result<NearbyFile, Fault> {
    let full_path = folder.join(path);
    // Reading a pipe or a device could wait for ever.
    if full_path.exists() && !full_path.is_file() {
        return Err(Fault::at(path, "this is not an ordinary file"));
    }
    let bytes =
        assets::outside(&full_path.to_string_lossy()).map_err(|error| Fault::at(path, error))?;

    // A copy of a built-in file goes by that file's name, which a replay finds on any computer.
    for asset in assets::names("", "") {
        if assets::bytes(asset).is_ok_and(|known| known == bytes) {
            return built_in(asset);
        }
    }
    let file_name = full_path.file_name().unwrap_or_default().display();
    let asset: &'static str = format!("outside/{}/{file_name}", hash(&bytes)).leak();
    assets::swap(asset, Some(bytes.leak()));
    built_in(asset)
}

/// Works out each `.` and `..` in a path, since built-in files have no folders to walk through.
fn without_dots(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_climb_out_of_its_folder_but_not_out_of_the_game() {
        let icon = without_dots("levels/cats/first/../../.././assets//icon.png");
        assert_eq!(built_in(&icon).unwrap().asset, "assets/icon.png");

        let fault = built_in(&without_dots("levels/../../../pack/a.png")).err().unwrap();
        assert!(fault.is_within("../../pack/a.png"), "{fault}");
        assert!(fault.to_string().ends_with("move it there"), "{fault}");
    }

    #[test]
    fn a_file_from_the_disk_gets_a_name_that_tells_nothing_of_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.txt"), "its own").unwrap();
        std::fs::write(folder.path().join("b.png"), assets::bytes("assets/icon.png").unwrap())
            .unwrap();

        let own = from_the_disk(folder.path(), "a.txt").unwrap();
        assert_eq!(own.asset, format!("outside/{}/a.txt", hash(&b"its own".to_vec())));
        assert_eq!(assets::bytes(&own.asset).unwrap(), b"its own");
        assert_eq!(from_the_disk(folder.path(), "b.png").unwrap().asset, "assets/icon.png");
    }
}
