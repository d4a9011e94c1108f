//! The repository's files, and what cargo knows of it.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

pub const APP: &str = "assets/app.json";

/// Files to write, each with its path.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

pub fn bytes(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| path.as_ref().display().to_string())
}

pub fn text(path: impl AsRef<Path>) -> Result<String> {
    let text = fs::read_to_string(&path).with_context(|| path.as_ref().display().to_string())?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

pub fn write(files: &Files) -> Result<()> {
    for (path, bytes) in files {
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and(fs::write(path, bytes));
        written.with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: impl AsRef<Path>) -> Result<()> {
    let removed = match path.as_ref() {
        path if path.is_dir() => fs::remove_dir_all(path),
        path if path.exists() => fs::remove_file(path),
        _ => Ok(()),
    };
    removed.with_context(|| path.as_ref().display().to_string())
}

/// Runs cargo with these words, and returns each line of JSON that it prints.
pub fn cargo(words: &str) -> Result<Vec<Value>> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let output = command.args(words.split_whitespace()).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "`cargo {words}` failed");
    Ok(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?)
}

pub struct Packages(Value);

impl Packages {
    pub fn find() -> Result<Self> {
        Ok(Self(cargo("metadata --format-version 1")?.pop().context("cargo said nothing")?))
    }

    /// What `Cargo.toml` has under `[workspace.metadata]`.
    pub fn setting(&self, key: &str) -> &Value {
        &self.0["metadata"][key]
    }

    /// A file in the source of a dependency.
    pub fn file(&self, name: &str, file: &str) -> Result<PathBuf> {
        let package =
            self.0["packages"].as_array().into_iter().flatten().find(|it| it["name"] == name);
        let manifest = package.and_then(|package| package["manifest_path"].as_str());
        Ok(Path::new(manifest.with_context(|| format!("no dependency is called {name}"))?)
            .with_file_name(file))
    }

    pub fn licences(&self) -> Result<String> {
        let parts = [
            "Trilumen may be used under either of the next two licences.\n".into(),
            text("LICENSE-MIT")?,
            text("LICENSE-APACHE")?,
            "It embeds the typeface Inter, under this one.\n".into(),
            text(self.file("ttf-inter", "LICENSE.txt")?)?,
        ];
        Ok(parts.join("\n"))
    }
}
