//! The link that challenges a friend to beat a run. It is made as soon as the run ends, since a
//! browser lets a page copy only just after a press.

use crate::app::screens::own;
use crate::kit::background::Background;
use crate::kit::game::MOST_CODE_LETTERS;
use crate::kit::sim::Fault;
use crate::kit::ui::{Ui, notice};

/// This much of a frame may go to making the link.
const SECONDS_OF_WORK: f64 = 0.008;
const SECONDS_OF_WORK_WHEN_WANTED: f64 = 0.05;

const LINK_COPIED: &str = "The link has been copied. Send it to a friend, who can race your run.";
const CODE_COPIED: &str = "The code has been copied. Send it to a friend, who can race your run: \
    in the main menu, they press Make and then Paste a code.";

pub struct Link {
    work: Background<Result<String, Fault>>,
    code: Option<Result<String, Fault>>,
    /// Whether the player has asked for it, and is waiting.
    pub is_wanted: bool,
}

impl Link {
    pub fn new(work: Background<Result<String, Fault>>) -> Self {
        Self { work, code: None, is_wanted: false }
    }

    /// Does a frame's share of the work, and copies the link if it is both ready and wanted.
    pub fn update(&mut self, ui: &mut Ui) {
        if self.code.is_none() {
            let seconds =
                if self.is_wanted { SECONDS_OF_WORK_WHEN_WANTED } else { SECONDS_OF_WORK };
            self.code = self.work.work_for(seconds);
        }
        if self.is_wanted
            && let Some(code) = &self.code
        {
            self.is_wanted = false;
            notice::report(ui, code.clone().and_then(|code| copy(&code)));
        }
    }
}

/// Returns what to tell the player.
fn copy(code: &str) -> Result<String, Fault> {
    let is_link = own::copy_link(code)?;
    let mut words = String::from(if is_link { LINK_COPIED } else { CODE_COPIED });
    if code.len() > MOST_CODE_LETTERS {
        words += " It is too long for some chats, so send it by mail.";
    }
    Ok(words)
}
