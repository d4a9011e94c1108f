//! Gathers the licences that must go with any package of the app.

use crate::cargo::Metadata;
use crate::files::read_text;
use anyhow::Result;

pub fn text(metadata: &Metadata) -> Result<String> {
    let typeface_licence = metadata.dependency_file("ttf-inter", "LICENSE.txt")?;
    let code_licence =
        metadata.dependency_file("epaint_default_fonts", "fonts/Hack-Regular.txt")?;
    let parts = [
        "Trilumen may be used under either of the next two licences.\n".into(),
        read_text("LICENSE-MIT")?,
        read_text("LICENSE-APACHE")?,
        "It embeds the typeface Inter, under this one.\n".into(),
        read_text(typeface_licence)?,
        "It embeds some letters of the typeface Hack, under these.\n".into(),
        read_text(code_licence)?,
        "Where it reads sound files, it uses the symphonia crates unchanged, under the Mozilla Public\n\
         License 2.0. Their source and that licence are at https://github.com/pdeljanov/Symphonia.\n"
            .into(),
    ];
    Ok(parts.join("\n"))
}
