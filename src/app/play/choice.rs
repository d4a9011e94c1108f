//! What the panels that lie over a game can offer.

use crate::kit::ui::{Icon, Rect, Ui, icons};
use glam::{Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Rewind,
    /// With the game's own words for it.
    Retry(&'static str),
    Restart,
    Easier,
    Next,
    Skip,
    Finish,
    Controls,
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
            Self::Easier => (icons::SLIDERS, "Try on Easy"),
            Self::Next => (icons::PLAY, "Next level"),
            Self::Skip => (icons::FORWARD, "Skip"),
            Self::Finish => (icons::PLAY, "The end"),
            Self::Controls => (icons::PAD, "Controls"),
            Self::Settings => (icons::SLIDERS, "Settings"),
            Self::Xray => (icons::FLASK, "X-ray"),
            Self::Edit => (icons::PEN, "Edit"),
            Self::SaveReplay => (icons::SHARE, "Save replay"),
            Self::Leave => (icons::BACK, "Leave"),
        }
    }

    pub fn offer(self, ui: &mut Ui, area: Rect) -> Option<Self> {
        let (icon, label) = self.face();
        ui.button(area, icon, label).then_some(self)
    }
}

/// Draws a panel with `above` of the spare height over it. `shown` runs from 0 to 1 as it eases in.
pub fn slide_in(ui: &mut Ui, size: Vec2, above: f32, shown: f32) -> Rect {
    let corner = (ui.size - size) * vec2(0.5, above) + vec2(0.0, 14.0 * (1.0 - shown));
    let area = Rect::new(corner.x, corner.y, size.x, size.y);
    ui.panel(area);
    area
}
