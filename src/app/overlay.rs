//! The panels that lie over a game: the pause menu and the result.

use crate::kit::game::{Card, Help};
use crate::kit::gfx::Color;
use crate::kit::input::Device;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, TEXT};
use crate::kit::ui::{Align, Icon, Rect, Size, Ui, icons};
use glam::{Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Rewind,
    /// With the game's own words for it.
    Retry(&'static str),
    Restart,
    Next,
    Skip,
    Finish,
    Settings,
    Xray,
    Edit,
    SaveReplay,
    Leave,
}

impl Choice {
    fn face(self) -> (Icon, &'static str) {
        match self {
            Self::Resume => (icons::PLAY, "Resume"),
            Self::Rewind => (icons::REWIND, "Rewind"),
            Self::Retry(words) => (icons::REWIND, words),
            Self::Restart => (icons::RESTART, "Restart"),
            Self::Next => (icons::PLAY, "Next level"),
            Self::Skip => (icons::FORWARD, "Skip"),
            Self::Finish => (icons::PLAY, "The end"),
            Self::Settings => (icons::SLIDERS, "Settings"),
            Self::Xray => (icons::FLASK, "X-ray"),
            Self::Edit => (icons::PEN, "Edit"),
            Self::SaveReplay => (icons::SHARE, "Replay"),
            Self::Leave => (icons::BACK, "Leave"),
        }
    }

    fn offer(self, ui: &mut Ui, area: Rect) -> Option<Self> {
        let (icon, label) = self.face();
        ui.button(area, icon, label).then_some(self)
    }
}

/// `extra` are up to three more choices. `shown` runs from 0 to 1 as the panel eases in.
pub fn pause(
    ui: &mut Ui,
    card: &Card,
    [heading, level]: [&str; 2],
    extra: &[Choice],
    shown: f32,
) -> Option<Choice> {
    ui.veil(0.6 * shown);
    let area = slide_in(ui, vec2(608.0, 328.0), 0.5, shown);
    let corner = area.point() + 24.0;
    ui.text(heading, corner + vec2(0.0, 16.0), Size::Title, Align::Left, TEXT);
    let level = ui.shorten(level, Size::Small, 176.0);
    ui.text(&level, corner + vec2(0.0, 50.0), Size::Small, Align::Left, card.accent);
    let spacing = (224.0 / card.help.len() as f32).min(34.0);
    for (i, line) in card.help.iter().enumerate() {
        help(ui, line, corner + vec2(208.0, 12.0 + spacing * i as f32), area.right() - 24.0);
    }

    let row =
        |i: u8| Rect::new(corner.x, corner.y + 80.0 + f32::from(i) * (BUTTON + GAP), 176.0, BUTTON);
    let choices = [Choice::Resume, Choice::Restart, Choice::Settings, Choice::Leave];
    let chosen = choices
        .into_iter()
        .zip(0..)
        .fold(None, |chosen, (choice, i)| chosen.or(choice.offer(ui, row(i))));
    let mut right = area.right() - 24.0;
    extra.iter().fold(chosen, |chosen, choice| {
        let width = if matches!(choice, Choice::Retry(_)) { 152.0 } else { 104.0 };
        right -= width + GAP;
        chosen.or(choice.offer(ui, Rect { x: right + GAP, w: width, ..row(3) }))
    })
}

fn help(ui: &mut Ui, Help(what, gesture, actions): &Help, left: Vec2, right: f32) {
    ui.text(what, left, Size::Small, Align::Left, TEXT);
    let mut at = vec2(right, left.y);
    let device = ui.input.device;
    for prompt in actions.iter().rev().filter_map(|action| action.prompt(device)) {
        at.x -= ui.key_cap_width(&prompt);
        ui.key_cap(&prompt, at);
        at.x -= 4.0;
    }
    if device != Device::Pad {
        ui.text(gesture, at - vec2(4.0, 0.0), Size::Small, Align::Right, MUTED);
    }
}

pub struct Ending<'a> {
    pub heading: &'a str,
    pub color: Color,
    pub detail: &'a str,
    pub story: &'a [String],
    /// Those earned, and the most that there are. One alone is not worth a row.
    pub stars: Option<[u8; 2]>,
    pub choices: &'a [Choice],
}

/// It sits high and dims little, so that how the run ended can still be seen.
pub fn result(ui: &mut Ui, ending: &Ending, shown: f32) -> Option<Choice> {
    ui.veil(0.25 * shown);
    let stars = ending.stars.filter(|[_, most]| *most > 1);
    let room = stars.map_or(0.0, |_| 36.0);
    let story: Vec<String> =
        ending.story.iter().flat_map(|line| ui.wrap(line, Size::Small, 480.0)).collect();
    let told = story.first().map_or(0.0, |_| 12.0 + Size::Small.line_height() * story.len() as f32);
    let area = slide_in(ui, vec2(520.0, 164.0 + room + told), 0.22, shown);
    let top = vec2(area.center().x, area.y + room);
    stars.into_iter().for_each(|stars| ui.stars(top, stars, 2.0));
    ui.text(ending.heading, top + vec2(0.0, 40.0), Size::Title, Align::Centre, ending.color);
    let detail = ui.shorten(ending.detail, Size::Small, area.w - 32.0);
    ui.text(&detail, top + vec2(0.0, 76.0), Size::Small, Align::Centre, MUTED);
    ui.lines(&story, top + vec2(0.0, 106.0), Size::Small, Align::Centre, TEXT);
    let step = (area.w - 40.0 + GAP) / ending.choices.len() as f32;
    let mut choice = None;
    for (i, offered) in ending.choices.iter().enumerate() {
        let button = Rect::new(
            area.x + 20.0 + step * i as f32,
            area.bottom() - 20.0 - BUTTON,
            step - GAP,
            BUTTON,
        );
        choice = choice.or(offered.offer(ui, button));
    }
    choice.or(Choice::SaveReplay
        .offer(ui, Rect::new(area.right() - 110.0, area.bottom() + GAP, 110.0, BUTTON)))
}

/// Draws a panel with `above` of the spare height over it.
fn slide_in(ui: &mut Ui, size: Vec2, above: f32, shown: f32) -> Rect {
    let corner = (ui.size - size) * vec2(0.5, above) + vec2(0.0, 14.0 * (1.0 - shown));
    let area = Rect::new(corner.x, corner.y, size.x, size.y);
    ui.panel(area);
    area
}
