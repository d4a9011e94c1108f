//! A game's balance: tables in Markdown, and claims about them that hold or fail.

#[derive(Default)]
pub struct Tables {
    pub text: String,
    pub failures: u32,
}

impl Tables {
    pub fn table<'a>(&mut self, title: &str, heads: impl IntoIterator<Item = &'a str>) {
        let heads: Vec<&str> = heads.into_iter().collect();
        let rule = "---|".repeat(heads.len());
        self.text += &format!("### {title}\n\n| {} |\n|{rule}\n", heads.join(" | "));
    }

    pub fn row(&mut self, name: &str, cells: impl IntoIterator<Item = String>) {
        let cells: Vec<String> = cells.into_iter().collect();
        self.text += &format!("| {name} | {} |\n", cells.join(" | "));
    }

    pub fn claim(&mut self, words: &str, holds: bool) {
        self.failures += u32::from(!holds);
        let gap = if self.text.ends_with("|\n") { "\n" } else { "" };
        self.text += &format!("{gap}{} {words}.\n\n", if holds { "✓" } else { "**FAILS:**" });
    }

    pub fn bold(cell: String, is_bold: bool) -> String {
        if is_bold { format!("**{cell}**") } else { cell }
    }
}
