//! The screens, in one file or folder each. `address.rs` says how each is reached.

pub mod controls;
pub mod ending;
pub mod lab;
pub mod levels;
pub mod lobby;
pub mod menu;
pub mod own;
pub mod play;
mod question;
pub mod settings;
mod standing;

use crate::kit::sim::Fault;
use crate::kit::ui::{Ui, notice};

/// Tells the player why a file is not being saved, if there is such `trouble`.
fn warn_if_not_saving(ui: &mut Ui, trouble: Option<&Fault>) {
    if let Some(trouble) = trouble {
        notice::warn(ui, &format!("Not saving: {trouble}"));
    }
}
