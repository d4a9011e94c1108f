//! What the view works out from the boxes: the routes, the idle towers, the lit tiles, and what the
//! tool in hand would do to the light. It is too slow to do in every frame, so it is kept until the
//! boxes or the wave change.

use super::light::forecast::LightForecast;
use super::light::pools;
use crate::games::neon::controls::{Controls, MapTool};
use crate::games::neon::sim::{Defence, Design, Kind, Leg, Slot, State};
use crate::kit::gfx::Geometry;

#[derive(Default)]
pub struct Survey {
    /// These two say what was surveyed.
    boxes: Vec<(Slot, Design)>,
    wave: Option<u32>,

    /// These are the routes of the wave that is running, or between waves of the next.
    pub legs: Vec<Leg>,
    /// These towers face none of the routes.
    pub idle_towers: Vec<Slot>,
    pub lit_tiles: Geometry,

    /// The forecast is of this change.
    change: Option<Change>,
    pub forecast: LightForecast,
}

/// A change is something that the player could do next, which might move the light.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Build(Slot, Kind),
    Sell(Slot),
}

impl Survey {
    pub fn refresh(&mut self, defence: &Defence, state: &State, controls: &Controls) {
        let boxes = state.pieces().map(|(slot, piece)| (slot, piece.design)).collect();
        let wave = state.current_or_next_wave();
        if boxes != self.boxes || Some(wave) != self.wave {
            let legs = defence.legs(state, wave);
            *self = Self {
                idle_towers: if legs.is_empty() {
                    Vec::new()
                } else {
                    defence.towers_facing_nothing(state)
                },
                lit_tiles: pools::tiles(defence, state),
                boxes,
                wave: Some(wave),
                legs,
                ..Self::default()
            };
        }

        let change = change_in_hand(defence, state, controls);
        if change != self.change {
            self.change = change;
            self.forecast =
                change.map(|change| forecast(defence, state, change)).unwrap_or_default();
        }
    }
}

fn change_in_hand(defence: &Defence, state: &State, controls: &Controls) -> Option<Change> {
    defence.lighting.as_ref()?;
    match controls.tool {
        MapTool::Build(kind) => {
            let cell = controls.cursor?.column;
            let slot = state.next_slot(cell);
            let has_place = defence.ground.get(cell)?.is_buildable() && defence.has_room(slot);
            if has_place && !state.has_mirror_on(cell) {
                Some(Change::Build(slot, kind))
            } else {
                None
            }
        }
        MapTool::Sell => controls.cursor?.on.map(Change::Sell),
        MapTool::Upgrade | MapTool::Turn => None,
    }
}

fn forecast(defence: &Defence, state: &State, change: Change) -> LightForecast {
    let after = match change {
        Change::Build(slot, kind) => defence.light_if_built(state, slot.cell, kind),
        Change::Sell(slot) => defence.light_if_sold(state, slot),
    };
    LightForecast::new(defence, state, &after)
}
