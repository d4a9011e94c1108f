//! Lists what a player has on the disk, so that a trial can tell whether any of it has gone.
//!
//! It reads the files as plain JSON, and so shares no mistake with the code that saves them.

use crate::kit::sim::Fault;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Possession {
    Win { level: String },
    Score { level: String },
    OwnLevel { number: String },
    Run { file: String },
}

#[derive(Default)]
pub struct Inventory {
    possessions: BTreeSet<Possession>,
    /// Each saved run stands in the state that has one of these hashes.
    run_hashes: BTreeSet<String>,
}

impl Inventory {
    pub fn read(home: &Path) -> Result<Self, Fault> {
        let mut inventory = Self::default();
        let progress = read_json(&home.join("progress.json"))?;
        for level in keys(&progress["won"]) {
            inventory.possessions.insert(Possession::Win { level });
        }
        for level in keys(&progress["scores"]) {
            inventory.possessions.insert(Possession::Score { level });
        }

        // Each level is a list of its number and its text.
        for level in items(&read_json(&home.join("levels.json"))?["levels"]) {
            inventory.possessions.insert(Possession::OwnLevel { number: level[0].to_string() });
        }
        inventory.add_runs_under(&home.join("runs"))?;
        Ok(inventory)
    }

    fn add_runs_under(&mut self, folder: &Path) -> Result<(), Fault> {
        // There is no folder until a run has been saved.
        let Ok(entries) = fs::read_dir(folder) else { return Ok(()) };
        for entry in entries {
            let path = entry.map_err(Fault::new)?.path();
            if path.is_dir() {
                self.add_runs_under(&path)?;
            } else if path.extension().is_some_and(|extension| extension == "json") {
                self.add_runs_in(&path)?;
            }
        }
        Ok(())
    }

    fn add_runs_in(&mut self, path: &Path) -> Result<(), Fault> {
        let file = read_json(path)?;
        if let Some(hash) = file["run"]["contents"]["replay"]["hash"].as_str() {
            self.run_hashes.insert(hash.into());
            self.possessions.insert(Possession::Run { file: path.display().to_string() });
        }
        Ok(())
    }

    /// Returns what this has and a `later` inventory lacks.
    pub fn lost_by(&self, later: &Self) -> Vec<Possession> {
        self.possessions.difference(&later.possessions).cloned().collect()
    }

    pub fn has_run(&self, hash: &str) -> bool {
        self.run_hashes.contains(hash)
    }

    pub fn count(&self) -> usize {
        self.possessions.len()
    }
}

/// A file that is not there holds nothing.
fn read_json(path: &Path) -> Result<Value, Fault> {
    let Ok(bytes) = fs::read(path) else { return Ok(Value::Null) };
    serde_json::from_slice(&bytes).map_err(|error| Fault::at(path.display(), error))
}

fn keys(object: &Value) -> Vec<String> {
    object.as_object().map_or(Vec::new(), |object| object.keys().cloned().collect())
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
