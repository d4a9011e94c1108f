//! Where a model's file is, and so where the files that it names are.
//!
//! A model that is built into the app can name only other files that are built in. So one that a
//! stranger's level has chosen never leads to the player's disk.

use crate::kit::{assets, sim::Fault};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;
use std::path::Path;

#[derive(Clone)]
pub struct Location {
    path: String,
    is_on_disk: bool,
}

impl Location {
    pub fn built_in(path: &str) -> Self {
        Self { path: path.into(), is_on_disk: false }
    }

    pub fn on_disk(path: &str) -> Self {
        Self { path: path.into(), is_on_disk: true }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// Returns the file's name without its folder or its extension.
    pub(super) fn stem(&self) -> &str {
        let name = file_name(&self.path);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    pub(super) fn exists(&self) -> bool {
        if self.is_on_disk {
            // Reading a pipe or a device could wait for ever, so neither counts.
            Path::new(&self.path).is_file()
        } else {
            assets::bytes(&self.path).is_ok()
        }
    }

    pub(super) fn read(&self) -> Result<Vec<u8>, Fault> {
        if self.is_on_disk {
            return assets::outside(&self.path).map_err(Fault::new);
        }
        let bytes = assets::bytes(&self.path).map_err(|fault| fault.without_place(&self.path))?;
        Ok(bytes.to_vec())
    }

    /// Finds the file that has this path from this one's folder. Of a full path, which only its
    /// maker's computer could follow, the file's name alone is used.
    pub(super) fn beside(&self, path: &str) -> Self {
        let path = path.replace('\\', "/");
        let is_full = path.starts_with('/') || path.contains(':');
        let path = if is_full { file_name(&path) } else { &path };

        let folder = &self.path[..self.path.len() - file_name(&self.path).len()];
        let joined = format!("{folder}{path}");
        if self.is_on_disk { Self::on_disk(&joined) } else { Self::built_in(&direct(&joined)) }
    }

    /// Reads what one of the model's URIs stands for: a file beside it, or bytes that it spells out.
    pub(super) fn fetch(&self, uri: &str) -> Result<Vec<u8>, Fault> {
        if uri.starts_with("data:") {
            let (_, code) = uri.split_once(";base64,").unwrap_or(("", uri));
            let bytes = STANDARD_NO_PAD.decode(code.trim_end_matches('='));
            return bytes.or(Err(Fault::new("its data is not good base64")));
        }

        // A space ought to be written as `%20`, but some tools write each name as it is.
        let named = self.beside(&percent_decode_str(uri).decode_utf8_lossy());
        for file in [&named, &self.beside(uri)] {
            if file.exists() {
                return file.read().map_err(|fault| fault.within(uri));
            }
        }
        let path = named.path;
        Err(Fault::new(format!("it needs {path}, which is missing. Copy that file there too")))
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Takes each `.` and `..` out of a path, since the app's own files go by their exact names.
fn direct(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
