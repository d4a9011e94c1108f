//! Levels and replays on their way out, as files, codes and links, and on their way in.

use crate::app::{Address, table};
use crate::kit::editor::Draft;
use crate::kit::game::Mode;
use crate::kit::input::{BACK, Device};
use crate::kit::level::{Origin, Source};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN};
use crate::kit::ui::{ROW, Rect, Ui, buttons, icons, notice, widgets};
use crate::kit::{identity::Identity, platform, share, storage, trace::trace};

const PANEL_WIDTH: f32 = 320.0;

/// Shows the ways to share a level that was opened from `source`. Returns whether the panel stays
/// open.
pub fn panel(ui: &mut Ui, draft: &mut dyn Draft, source: &mut Source) -> bool {
    widgets::veil(ui, 0.7);
    let height = 4.0 * ROW - GAP + 2.0 * MARGIN;
    let left = ui.size.x / 2.0 - PANEL_WIDTH / 2.0;
    let panel = Rect::new(left, (ui.size.y - height) / 2.0, PANEL_WIDTH, height);
    widgets::panel(ui, panel);

    let first_row = Rect::new(panel.x + MARGIN, panel.y + MARGIN, panel.w - 2.0 * MARGIN, BUTTON);
    let row = |index: f32| Rect { y: first_row.y + index * ROW, ..first_row };
    let save_label = match &source.origin {
        Origin::File(path) => format!("Save to {path}"),
        _ => "Save as a file".into(),
    };
    let wants_file = buttons::button(ui, row(0.0), icons::SHARE, &save_label);
    let wants_code = buttons::button(ui, row(1.0), icons::CODE, "Copy a code");
    let wants_link = buttons::button(ui, row(2.0), icons::CODE, "Copy a link");
    let leaving = buttons::button(ui, row(3.0), icons::BACK, "Back") || ui.input.pressed(&BACK);

    let done = if wants_file {
        save_level(draft, source)
    } else if wants_code || wants_link {
        copy_level(draft, wants_link)
    } else {
        return !leaving;
    };
    notice::report(ui, done);
    false
}

/// Saves a level to the file that it came from, or else to a new one. Returns what to tell the player.
fn save_level(draft: &mut dyn Draft, source: &mut Source) -> Result<String, Fault> {
    let stem = share::file_stem(draft.name().as_deref().unwrap_or_default());
    let new_file = format!("{stem}.json");
    let text = draft.text();
    let Origin::File(path) = &source.origin else { return platform::offer(&new_file, text) };

    let was_changed = storage::read(path.as_ref()).is_ok_and(|now| now != source.bytes);
    if was_changed {
        let saved = platform::offer(&new_file, text)?;
        return Ok(format!("{path} has been changed meanwhile, and is left alone. {saved}"));
    }
    storage::write(path.as_ref(), text.as_bytes())?;
    source.bytes = text.into();
    Ok(format!("Saved to {path}"))
}

/// Copies a level that can be played, as a code or as a link. Returns what to tell the player.
fn copy_level(draft: &dyn Draft, as_link: bool) -> Result<String, Fault> {
    if let Some(fault) = draft.fault() {
        return Err(Fault::new(format!("Mend this first: {}", fault.for_maker())));
    }
    let code = share::encode(draft.text().as_bytes())?;
    if !as_link {
        copy(&code)?;
        return Ok("The code has been copied. It opens with Paste a code".into());
    }
    if copy_link(&code)? {
        Ok("The link has been copied".into())
    } else {
        Ok("This game has no web page to link to, so the code has been copied".into())
    }
}

/// Copies the link to a code, and returns true. With no site to link to, it copies the code alone.
pub fn copy_link(code: &str) -> Result<bool, Fault> {
    let site = Identity::read()?.site.or_else(|| platform::option("site"));
    match &site {
        Some(site) => copy(&format!("{site}#{code}"))?,
        None => copy(code)?,
    }
    Ok(site.is_some())
}

pub fn save_replay(ui: &mut Ui, level_name: &str, replay: &str) {
    let file = format!("{}.replay.json", share::file_stem(level_name));
    notice::report(ui, platform::offer(&file, replay));
}

/// Puts a code or a link on the clipboard. A fault tells the player how else to get it.
pub fn copy(code: &str) -> Result<(), Fault> {
    platform::copy(code)?;
    trace(format_args!("copied {code}"));
    Ok(())
}

/// Returns the file in the code that is on the clipboard. A browser has to ask for it first, so
/// there it returns nothing, and the code comes later as a dropped file does.
pub fn paste(ui: &Ui) -> Result<Option<Vec<u8>>, Fault> {
    if platform::ASK.is_some() && ui.input.device == Device::Pad {
        return Err(Fault::new("A browser takes a code only from a keyboard, a mouse or a finger"));
    }
    match platform::paste() {
        None if platform::ASK.is_some() => Ok(None),
        text => share::decode(&text.unwrap_or_default()).map(Some),
    }
}

/// Returns where a level or a replay that has come from outside leads. A level that cannot be played
/// yet goes to its editor, which shows why.
pub fn address_of(source: Source) -> Result<Address, Fault> {
    let game = table::owner(&source)?;
    match game.validate(&source) {
        Ok(()) if source.header.is_challenge() => Ok(Address::Challenge(game, source)),
        Ok(()) => Ok(Address::play(game, source, Mode::NORMAL)),
        Err(fault) => Address::edit(game, source).or(Err(fault)),
    }
}
