//! What the panels that lie over a game can offer, and what each choice does.

use super::{Panel, Play, PlayPhase};
use crate::app::screens::{own, settings::Tab, standing::way_in};
use crate::app::{Address, App, Go};
use crate::kit::game::{Mode, SecondChance, Start};
use crate::kit::level::Origin;
use crate::kit::sim::{Difficulty, Fault, TICKS_PER_SECOND};
use crate::kit::ui::{Icon, Rect, Ui, buttons, icons, notice, widgets};
use crate::lab::Bookmark;
use glam::{Vec2, vec2};

/// A rewind goes back this far at once, where there is no safe place to go back to.
const REWIND_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Rewind,
    /// The player holds the game's own rewind after a loss, and will let go when it is far enough.
    HoldRewind,
    /// This holds the game's own words for it.
    Retry(&'static str),
    Restart,
    Easier,
    Next,
    Skip,
    Finish,
    Controls,
    Settings,
    Xray,
    /// The step of the Lab that explains what the X-ray shows.
    Lab(Bookmark),
    Edit,
    SaveReplay,
    /// This holds the words on its button.
    Challenge(&'static str),
    Leave,
}

impl Choice {
    fn icon_and_label(self) -> (Icon, &'static str) {
        match self {
            Self::Resume => (icons::PLAY, "Resume"),
            Self::Rewind | Self::HoldRewind => (icons::REWIND, "Rewind"),
            Self::Retry(words) => (icons::REWIND, words),
            Self::Restart => (icons::RESTART, "Restart"),
            Self::Easier => (icons::SLIDERS, "Try on Easy"),
            Self::Next => (icons::PLAY, "Next level"),
            Self::Skip => (icons::FORWARD, "Skip"),
            Self::Finish => (icons::PLAY, "The end"),
            Self::Controls => (icons::PAD, "Controls"),
            Self::Settings => (icons::SLIDERS, "Settings"),
            Self::Xray => (icons::FLASK, "X-ray"),
            Self::Lab(_) => (icons::FLASK, "Lab"),
            Self::Edit => (icons::PEN, "Edit"),
            Self::SaveReplay => (icons::SHARE, "Save replay"),
            Self::Challenge(words) => (icons::FLAG, words),
            Self::Leave => (icons::BACK, "Leave"),
        }
    }

    /// Shows its button, and returns the choice if the player has made it.
    pub fn offer(self, ui: &mut Ui, area: Rect) -> Option<Self> {
        let (icon, label) = self.icon_and_label();
        if buttons::button(ui, area, icon, label) { Some(self) } else { None }
    }
}

/// Paints a panel that rises into place as `eased_in` goes from 0 to 1, and returns its area.
/// `room_under` it is kept free, and `share_above` is the share of the spare height that lies over it.
pub fn slide_in(ui: &mut Ui, size: Vec2, room_under: f32, share_above: f32, eased_in: f32) -> Rect {
    let spare = ui.size - size - vec2(0.0, room_under);
    let corner = spare * vec2(0.5, share_above) + vec2(0.0, 14.0 * (1.0 - eased_in));
    let area = Rect::new(corner.x, corner.y, size.x, size.y);
    widgets::panel(ui, area);
    area
}

impl Play {
    /// Returns the offer to go back to the run's latest mark, where there is one. A score would
    /// mean little with retries, so a daily mode has none.
    pub(super) fn retry_choice(&self) -> Option<Choice> {
        let Some(SecondChance::Retry(words)) = self.extras.second_chance else { return None };
        let is_allowed = self.session.can_retry() && !self.mode.is_daily();
        if is_allowed { Some(Choice::Retry(words)) } else { None }
    }

    /// Does what the player has chosen. Returns where that leads, if it is to another screen.
    pub(super) fn carry_out(&mut self, choice: Choice, app: &mut App) -> Result<Option<Go>, Fault> {
        let mut go = None;
        match choice {
            Choice::Resume => self.enter(PlayPhase::Playing, app),
            Choice::Rewind => {
                self.rewind(self.session.ticks_since_safety().unwrap_or(REWIND_TICKS), app);
            }
            Choice::HoldRewind => self.rewind(REWIND_TICKS, app),
            Choice::Retry(_) => {
                self.session.retry();
                self.enter(PlayPhase::Playing, app);
            }
            Choice::Restart => go = self.ask_or_restart(app)?,
            Choice::Xray => self.enter(PlayPhase::Paused(Panel::Xray), app),
            Choice::Lab(mark) => go = Some(Go::Push(Address::Lab(Some(mark)))),
            Choice::SaveReplay => {
                own::save_replay(&mut app.ui, &self.level_name(), &self.session.recording());
            }
            Choice::Challenge(_) => {
                if let Some(link) = &mut self.link {
                    link.is_wanted = true;
                    // WebKit lets a page copy only in the very frame of the press.
                    link.update(&mut app.ui);
                }
            }
            Choice::Easier => go = self.try_on_easy(app)?,
            Choice::Next | Choice::Skip => {
                if let Some(id) = &self.next_level {
                    go = Some(Go::Replace(way_in(id, self.mode, app)?));
                }
            }
            Choice::Edit => go = self.editor(app).map(Go::Replace),
            Choice::Finish => go = Some(Go::Replace(Address::Ending(self.game))),
            Choice::Controls => go = Some(Go::Push(Address::Controls(self.game, None))),
            Choice::Settings => go = Some(Go::Push(Address::Settings(Tab::Picture))),
            Choice::Leave => go = Some(Go::Back),
        }
        Ok(go)
    }

    fn rewind(&mut self, ticks: u32, app: &mut App) {
        self.session.rewind(ticks);
        self.session.advance(0.0, &mut app.ui.sounds);
        self.enter(PlayPhase::Playing, app);
    }

    /// Retries on Easy from the run's latest mark. Where that cannot be done, it returns the way
    /// to the start of the level on Easy. The harder run stays saved, to be retried another day.
    fn try_on_easy(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let game = self.game.name();
        app.settings.update(move |settings| settings.set_difficulty(game, Difficulty::Easy));
        let is_retry = self.extras.retries_on_easy && self.retry_choice().is_some();
        if !is_retry {
            let Some(id) = self.source.id() else { return Ok(None) };
            return Ok(Some(Go::Replace(way_in(id, Mode::EASY, app)?)));
        }

        self.session.retry();
        self.session.go_easy()?;
        self.mode = Mode::EASY;
        if let Start::Player(mode, _) = &mut self.start {
            *mode = Mode::EASY;
        }
        self.save_under_new_name(app);
        self.enter(PlayPhase::Playing, app);
        Ok(None)
    }

    /// Returns the address of this level's editor, or tells the player why it cannot be edited.
    fn editor(&self, app: &mut App) -> Option<Address> {
        if let Err(fault) = own::open_draft(self.game, &self.source) {
            notice::show(&mut app.ui, fault.for_player());
            return None;
        }
        // A level that has no file of its own becomes one of the player's levels.
        let mut source = self.source.clone();
        if !matches!(source.origin, Origin::File(_))
            && let Some(number) = app.own.adopt(&source)
        {
            source = app.own.find(number).unwrap_or(source);
        }
        Some(Address::Edit(self.game, source))
    }
}
