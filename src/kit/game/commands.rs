//! What a game gives the command line: bots, schemas, and commands of its own.

use super::{Progress, Source};
use crate::kit::sim::{Fault, Rules, Run};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::Value;

/// A name for `--bot`, and a function that plays a run as far as it can.
pub struct Bot<R: Rules>(pub &'static str, pub fn(&mut Run<R>, Progress));

/// A kind of file, which is described in `schemas/GAME-NAME.json`.
pub struct Schema {
    pub name: &'static str,
    pub describe: fn() -> Value,
}

impl Schema {
    pub const fn of<T: JsonSchema>(name: &'static str) -> Self {
        // Text editors know this draft best.
        let describe = || SchemaSettings::draft07().into_generator().root_schema_for::<T>().into();
        Self { name, describe }
    }
}

/// Something that only this game can do. `trilumen dev run GAME NAME WORDS…` runs it, and a
/// command in `cli/` can look for it by its name.
pub struct Command {
    pub name: &'static str,
    pub run: fn(Call) -> Result<Printout, Fault>,
}

/// What a [`Command`] is given.
pub struct Call<'a> {
    /// The level that the user has named, if any.
    pub level: Option<&'a Source>,
    /// The rest of the command line.
    pub words: &'a [String],
    pub progress: Progress<'a>,
}

/// What a [`Command`] prints, and whether the program then exits with success.
pub struct Printout {
    pub text: String,
    pub succeeded: bool,
}

/// A [`Printout`] in the making: tables in Markdown, and claims about them that hold or fail.
#[derive(Default)]
pub struct Tables {
    pub text: String,
    pub failures: u32,
    /// Whether the last thing written was a part of a table.
    in_table: bool,
}

impl Tables {
    /// Starts a table with these column heads.
    pub fn table<'a>(&mut self, title: &str, heads: impl IntoIterator<Item = &'a str>) {
        let heads: Vec<&str> = heads.into_iter().collect();
        let rule = "---|".repeat(heads.len());
        self.text += &format!("### {title}\n\n| {} |\n|{rule}\n", heads.join(" | "));
        self.in_table = true;
    }

    pub fn row(&mut self, name: &str, cells: impl IntoIterator<Item = String>) {
        let cells: Vec<String> = cells.into_iter().collect();
        self.text += &format!("| {name} | {} |\n", cells.join(" | "));
        self.in_table = true;
    }

    pub fn claim(&mut self, words: &str, holds: bool) {
        if self.in_table {
            self.text += "\n";
            self.in_table = false;
        }
        if holds {
            self.text += &format!("✓ {words}.\n\n");
        } else {
            self.text += &format!("**FAILS:** {words}.\n\n");
            self.failures += 1;
        }
    }

    pub fn bold(cell: String, is_bold: bool) -> String {
        if is_bold { format!("**{cell}**") } else { cell }
    }

    pub fn printout(self) -> Printout {
        Printout { text: self.text.trim_end().into(), succeeded: self.failures == 0 }
    }
}
