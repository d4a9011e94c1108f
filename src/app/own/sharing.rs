//! Levels and replays on their way out, as files, codes and links, and on their way in.

use crate::app::{Target, table};
use crate::kit::editor::Draft;
use crate::kit::game::Source;
use crate::kit::input::{BACK, Device};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN};
use crate::kit::ui::{Rect, Ui, icons};
use crate::kit::{identity::Identity, platform, share, storage};

/// `source` is what the level was opened from. Returns whether the panel stays open.
pub fn panel(ui: &mut Ui, draft: &mut dyn Draft, source: &mut Source) -> bool {
    let file = source.folder.as_ref().map(|_| source.origin.as_str());
    ui.veil(0.7);
    let height = 4.0 * (BUTTON + GAP) - GAP + 2.0 * MARGIN;
    let panel = Rect::new(ui.size.x / 2.0 - 160.0, (ui.size.y - height) / 2.0, 320.0, height);
    ui.panel(panel);
    let row = |i: f32| {
        Rect::new(
            panel.x + MARGIN,
            panel.y + MARGIN + i * (BUTTON + GAP),
            panel.w - 2.0 * MARGIN,
            BUTTON,
        )
    };
    let save = file.map_or("Save as a file".into(), |file| format!("Save to {file}"));
    let [saved, coded, linked, closed] = [
        (icons::SHARE, save.as_str(), 0.0),
        (icons::CODE, "Copy a code", 1.0),
        (icons::CODE, "Copy a link", 2.0),
        (icons::BACK, "Back", 3.0),
    ]
    .map(|(icon, label, i)| ui.button(row(i), icon, label));

    let stem = share::file_stem(draft.name().as_deref().unwrap_or_default());
    let text = draft.text();
    let done = match (file, draft.fault()) {
        (Some(file), _)
            if saved && storage::read(file.as_ref()).is_ok_and(|now| now != source.bytes) =>
        {
            let elsewhere = platform::offer(&format!("{stem}.json"), text);
            elsewhere
                .map(|said| format!("{file} has been changed meanwhile, and is left alone. {said}"))
        }
        (Some(file), _) if saved => {
            let written = storage::write(file.as_ref(), text.as_bytes());
            written.inspect(|()| source.bytes = text.into()).map(|()| format!("Saved to {file}"))
        }
        (None, _) if saved => platform::offer(&format!("{stem}.json"), text),
        _ if !(coded || linked) => return !(closed || ui.input.pressed(&BACK)),
        (_, Some(fault)) => Err(fault.clone().within("Mend this first")),
        _ => copy_level(text, linked),
    };
    ui.report(done);
    false
}

/// The file in a code that is on the clipboard.
pub fn paste(ui: &Ui) -> Result<Vec<u8>, Fault> {
    if platform::ASK.is_some() && ui.input.device == Device::Pad {
        return Err(Fault::new("A browser takes a code only from a keyboard, a mouse or a finger"));
    }
    share::decode(&platform::paste().unwrap_or_default())
}

pub fn copy(code: &str) {
    platform::copy(code);
    crate::kit::trace::trace(format_args!("copied {code}"));
}

fn copy_level(text: &str, as_link: bool) -> Result<String, Fault> {
    let (code, site) = (
        share::encode(text.as_bytes())?,
        Identity::read()?.site.or_else(|| platform::option("site")),
    );
    let (copied, said) = match site.filter(|_| as_link) {
        Some(site) => (format!("{site}#{code}"), "The link has been copied"),
        None if as_link => (code, "This build has no web address, so the code has been copied"),
        None => (code, "The code has been copied. It opens with Paste a code"),
    };
    copy(&copied);
    Ok(said.into())
}

pub fn save_replay(ui: &mut Ui, level: &str, replay: &str) {
    ui.report(platform::offer(&format!("{}.replay.json", share::file_stem(level)), replay));
}

/// Where a file that has been dropped or pasted leads. A level that cannot be played yet goes to
/// its editor, which shows why.
pub fn opened(source: Result<Source, Fault>, ui: &mut Ui) -> Option<Target> {
    let target = source.and_then(|source| {
        let game = table::owner(&source)?;
        match game.validate(&source) {
            Ok(()) => Ok(Target::of(game, source)),
            Err(fault) => Target::editing(game, source).or(Err(fault)),
        }
    });
    target.map_err(|fault| ui.notify(fault.to_string())).ok()
}
