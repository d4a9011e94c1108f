//! `trilumen share`: prints the code of a level, or of a replay as a challenge.

use super::{Status, output::say};
use crate::app::table;
use crate::kit::game::{MOST_CODE_LETTERS, Source};
use crate::kit::{platform::tell, share};

#[derive(clap::Args)]
pub struct Args {
    /// A level or a replay
    file: String,
}

pub fn run(args: &Args) -> Status {
    let (game, source) = table::find(&args.file)?;
    game.validate(&source)?;
    let code = if source.header.is_replay() {
        game.tools().challenge(&source)?
    } else {
        // A code comes with no folder, so a level must open without the files beside it.
        game.validate(&Source::shared(source.bytes.clone())?)?;
        share::encode(&source.bytes).map_err(|fault| source.blame(fault))?
    };

    if code.len() > MOST_CODE_LETTERS {
        tell(format_args!("note: it has {} letters, which some chats will cut short", code.len()));
    }
    say(code);
    Ok(true)
}
