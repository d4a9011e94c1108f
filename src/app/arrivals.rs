//! What comes from outside any screen: a dropped file, and news of the last time that the app ran.

use super::screen::{App, Go, Stack};
use super::{own, transfer};
use crate::kit::{crash, game::Source, sim::Fault};

/// It is progress, a level or a replay.
pub fn file(file: Result<(String, Vec<u8>), Fault>, stack: &mut Stack, app: &mut App) {
    match file {
        Ok((name, bytes)) if transfer::is_progress(&bytes) => {
            let done = transfer::import(&name, &bytes, app);
            app.ui.report(done);
        }
        file => {
            let source = file.and_then(|(name, bytes)| Source::new(&name, None, bytes));
            own::opened(source, &mut app.ui)
                .into_iter()
                .for_each(|it| stack.interrupt(Go::Push(it)));
        }
    }
}

pub fn bad_news(app: &mut App) {
    let damage = app.progress.damage().or(app.own.file().damage()).or(app.settings.damage());
    let crash = crash::unseen()
        .map(|it| format!("The game crashed last time. There is a report in {}", it.display()));
    let news: Vec<String> = damage.into_iter().chain(crash).collect();
    if !news.is_empty() {
        app.ui.notify(news.join(" "));
    }
}
