//! Runs cargo, and reads what it says about the project.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Runs cargo with these arguments, and returns each line of JSON that it prints. Its progress and
/// its errors go to the terminal.
pub fn run(arguments: &str) -> Result<Vec<Value>> {
    let output = command().args(arguments.split_whitespace()).output()?;
    ensure!(output.status.success(), "`cargo {arguments}` failed");

    let mut messages = Vec::new();
    for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter() {
        messages.push(message?);
    }
    Ok(messages)
}

/// Runs one of the app's own commands, in its usual build, and returns what it prints.
pub fn run_app(name: &str, arguments: &[&str]) -> Result<String> {
    let output = command().args(["run", "--quiet", "--", name]).args(arguments).output()?;
    ensure!(output.status.success(), "`cargo run -- {name}` failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.stderr(Stdio::inherit());
    cargo
}

/// What `cargo metadata` says about the project and its dependencies.
pub struct Metadata {
    json: Value,
}

impl Metadata {
    pub fn read() -> Result<Self> {
        let json = run("metadata --format-version 1")?.pop().context("cargo said nothing")?;
        Ok(Self { json })
    }

    /// Returns a key of `[workspace.metadata]` in `Cargo.toml`, or null if there is no such key.
    pub fn setting(&self, key: &str) -> &Value {
        &self.json["metadata"][key]
    }

    /// Returns the path of a file in the source of a dependency, wherever cargo keeps that.
    pub fn dependency_file(&self, dependency: &str, file: &str) -> Result<PathBuf> {
        let manifest = self
            .manifest_of(dependency)
            .with_context(|| format!("no dependency is called {dependency}"))?;
        Ok(Path::new(manifest).with_file_name(file))
    }

    fn manifest_of(&self, dependency: &str) -> Option<&str> {
        let packages = self.json["packages"].as_array()?;
        let package = packages.iter().find(|package| package["name"] == dependency)?;
        package["manifest_path"].as_str()
    }
}
