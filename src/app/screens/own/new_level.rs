//! The levels that a new one can begin from: a blank map, or any that is shipped.

use crate::app::{Address, App, Go, Screen, table::GameRef};
use crate::kit::game::{Listing, Source};
use crate::kit::gfx::Clear;
use crate::kit::sim::Fault;
use crate::kit::ui::{buttons, icons, page, theme::NIGHT};

const LEAST_BUTTON_WIDTH: f32 = 230.0;

pub struct NewLevel {
    game: GameRef,
    levels: Vec<Listing>,
    page: usize,
}

impl NewLevel {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let blank = Listing { id: game.name().into(), name: "A blank map".into(), chapter: None };
        let mut levels = vec![blank];
        levels.extend(Source::list(game.name())?);
        Ok(Self { game, levels, page: 0 })
    }
}

impl Screen for NewLevel {
    fn name(&self) -> String {
        format!("own/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.gfx.begin(None, Clear::All(NIGHT));
        let ui = &mut app.ui;
        ui.accent = self.game.card().accent;
        let (room, leaving) = page::heading(ui, "Begin from");

        let columns = (room.w / LEAST_BUTTON_WIDTH) as usize;
        for (index, area) in page::items(ui, &mut self.page, self.levels.len(), columns, room) {
            let level = &self.levels[index];
            if buttons::button(ui, area, icons::PEN, &level.name) {
                return Ok(Some(Go::Replace(Address::parse_edit(&level.id)?)));
            }
        }
        Ok(Go::back_if(leaving))
    }
}
