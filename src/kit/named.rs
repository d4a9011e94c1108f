//! Says where to find a sound or an icon that is described in a JSON file under `assets/`.
//!
//! The name `"zap"` means the key `zap` in the file that every screen shares, such as
//! `assets/sounds.json`. The name `"space-cats/zap"` means that key in a game's own file, such as
//! `assets/space-cats/sounds.json`.

use super::sim::Fault;
use std::collections::BTreeMap;

/// The file and the key that a name stands for.
pub struct Description {
    pub path: String,
    pub key: &'static str,
}

impl Description {
    /// `file_name` is the same in every folder, as `sounds.json` is.
    pub fn of(name: &'static str, file_name: &str) -> Self {
        match name.rsplit_once('/') {
            Some((folder, key)) => Self { path: format!("assets/{folder}/{file_name}"), key },
            None => Self { path: format!("assets/{file_name}"), key: name },
        }
    }

    /// Finds the key in `table`, which has been read from the file.
    pub fn look_up<'a, T>(&self, table: &'a BTreeMap<String, T>) -> Result<&'a T, Fault> {
        table.get(self.key).ok_or_else(|| {
            Fault::at(&self.path, format!("the code asks for {:?}, which is missing", self.key))
        })
    }
}

/// Returns the name in each call of `function` in the crate's source, so that a test can look them
/// all up. Comments and tests are left out, and so are the games that this build leaves out.
#[cfg(test)]
pub fn names_passed_to(function: &str) -> Vec<&'static str> {
    use std::{fs, path::PathBuf};

    let call = format!("{function}(\"");
    let mut names = Vec::new();
    let mut unread = vec![PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source: &'static str = fs::read_to_string(path).unwrap().leak();
            let before_tests = source.lines().take_while(|line| *line != "mod tests {");
            for line in before_tests.filter(|line| !line.trim_start().starts_with("//")) {
                names.extend(line.split(&call).skip(1).filter_map(|rest| rest.split('"').next()));
            }
        }
    }

    names.retain(|name| !is_of_a_game_left_out(name));
    names
}

/// A game that is left out has a folder in the repository, but none of its files are built in.
#[cfg(test)]
fn is_of_a_game_left_out(name: &str) -> bool {
    let Some((game, _)) = name.split_once('/') else { return false };
    let folder = format!("assets/{game}/");
    let is_on_disk = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(&folder).is_dir();
    is_on_disk && super::assets::names(&folder, "").is_empty()
}
