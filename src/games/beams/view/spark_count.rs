//! The HUD's count of the sparks that have been taken. Each flies there from where it was.

use super::framing::on_screen;
use super::palette::GOLD;
use crate::games::beams::sim::{Event, Puzzle};
use crate::kit::game::Moment;
use crate::kit::geometry::smooth;
use crate::kit::gfx::Tint;
use crate::kit::ui::theme::{BUTTON, MARGIN, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, icons, widgets};
use glam::{Vec2, vec2};

const PLATE: Rect = Rect::new(MARGIN, MARGIN, BUTTON, BUTTON);
/// A spark takes this many seconds to get there, and then the count swells for this many.
const FLIGHT_SECONDS: f32 = 0.6;
const SWELLING_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct SparkCount {
    flights: Vec<Flight>,
}

struct Flight {
    /// This is on the map.
    from: Vec2,
    seconds: f32,
}

impl SparkCount {
    pub fn update(&mut self, events: &[Event], seconds: f32) {
        for flight in &mut self.flights {
            flight.seconds += seconds;
        }
        self.flights.retain(|flight| flight.seconds < FLIGHT_SECONDS + SWELLING_SECONDS);

        for event in events {
            if let Event::Spark(cell) = event {
                self.flights.push(Flight { from: cell.as_vec2() + 0.5, seconds: 0.0 });
            }
        }
    }

    /// `area` is the part of the map that fills the screen.
    pub fn draw(&self, moment: &Moment<Puzzle>, area: Rect, ui: &mut Ui) {
        let all = moment.rules.sparks.len();
        if all == 0 {
            return;
        }
        let flying = self.flights.iter().filter(|flight| flight.seconds < FLIGHT_SECONDS).count();
        let arrived = (all - moment.now.sparks.len()).saturating_sub(flying);

        ui.plate(PLATE);
        let color = if arrived > 0 { GOLD } else { TEXT.fade(0.3) };
        let mut centre = PLATE.center();
        if all > 1 {
            let count = format!("{arrived}/{all}");
            ui.text(&count, centre + vec2(0.0, 12.0), Size::Small, Align::Centre, TEXT);
            centre.y -= 8.0;
        }
        widgets::icon(ui, icons::STAR, centre, color);

        for flight in &self.flights {
            let start = on_screen(flight.from, area, ui.size);
            let at = start.lerp(centre, smooth(flight.seconds / FLIGHT_SECONDS));
            let swelling = ((flight.seconds - FLIGHT_SECONDS) / SWELLING_SECONDS).max(0.0);
            widgets::scaled_icon(
                ui,
                icons::STAR,
                at,
                1.4 + 1.4 * swelling,
                GOLD.fade(1.0 - swelling),
            );
        }
    }
}
