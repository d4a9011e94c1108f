//! Each tool has a button. Those that build are in a row, and the others are in a column.

use super::{BUTTON_GAP, time};
use crate::games::neon::controls::actions::{NEXT_TOOL, PREVIOUS_TOOL, UNDO};
use crate::games::neon::controls::{Controls, MapTool};
use crate::games::neon::sim::{Defence, Kind};
use crate::games::neon::view::icons;
use crate::kit::game::Moment;
use crate::kit::input::Device;
use crate::kit::ui::icons::{BACK, RESTART};
use crate::kit::ui::theme::{BUTTON, MARGIN};
use crate::kit::ui::{Icon, Rect, Tool, Ui, keys};
use glam::vec2;

/// A screen this wide has room for the towers' names as well as their prices.
const WIDE_SCREEN: f32 = 840.0;
const WIDTH_WITH_NAME: f32 = 78.0;
const WIDTH_WITH_PRICE: f32 = 48.0;

struct ToolButton {
    tool: MapTool,
    area: Rect,
    icon: Icon,
    label: String,
    enabled: bool,
}

/// Shows the buttons, and returns the tool that the mouse is over.
pub fn buttons(moment: &Moment<Defence>, controls: &Controls, ui: &mut Ui) -> Option<MapTool> {
    let row = building_buttons(moment, ui);
    let hovered_in_row = show(&row, controls, ui);
    if let Some(last) = row.last()
        && ui.input.device == Device::Pad
    {
        show_bumpers(last.area, ui);
    }

    ui.start_batch();
    let column = [
        editing_button(0, MapTool::Upgrade, icons::UPGRADE, "Upgrade"),
        editing_button(1, MapTool::Turn, RESTART, "Turn"),
        editing_button(2, MapTool::Sell, icons::BIN, "Sell"),
    ];
    let hovered_in_column = show(&column, controls, ui);
    if controls.can_undo() {
        ui.tool(place_in_column(column.len()), Tool { label: "Undo", ..Tool::new(&UNDO, BACK) });
    }
    hovered_in_column.or(hovered_in_row)
}

fn building_buttons(moment: &Moment<Defence>, ui: &Ui) -> Vec<ToolButton> {
    // However many towers there are, the row must end before the buttons for time begin.
    let room = time::stop_button(ui).x - MARGIN;
    let most_width = room / moment.rules.kinds.len() as f32 - BUTTON_GAP;
    let shows_names = ui.size.x >= WIDE_SCREEN && most_width >= WIDTH_WITH_NAME;
    let width = if shows_names { WIDTH_WITH_NAME } else { WIDTH_WITH_PRICE.min(most_width) };

    let mut row = Vec::new();
    for (index, &kind) in moment.rules.kinds.iter().enumerate() {
        let left = MARGIN + index as f32 * (width + BUTTON_GAP);
        let cost = moment.rules.tuning.build_cost(kind);
        let is_on_offer = kind != Kind::Mirror || can_place_mirror(moment);
        row.push(ToolButton {
            tool: MapTool::Build(kind),
            area: Rect::new(left, ui.size.y - MARGIN - BUTTON, width, BUTTON),
            icon: icons::for_kind(kind),
            label: if shows_names { format!("{} {cost}", kind.name()) } else { cost.to_string() },
            enabled: is_on_offer && cost <= moment.now.gold,
        });
    }
    row
}

fn can_place_mirror(moment: &Moment<Defence>) -> bool {
    !moment.now.in_wave() && moment.rules.mirrors_left(moment.now) > 0
}

fn editing_button(row: usize, tool: MapTool, icon: Icon, label: &str) -> ToolButton {
    ToolButton { tool, area: place_in_column(row), icon, label: label.into(), enabled: true }
}

/// The column begins under the readings' plate.
fn place_in_column(row: usize) -> Rect {
    Rect::new(MARGIN, MARGIN + (row + 1) as f32 * (BUTTON + BUTTON_GAP), 68.0, BUTTON)
}

/// Shows some buttons, and returns the tool of the one that the mouse is over.
fn show(buttons: &[ToolButton], controls: &Controls, ui: &mut Ui) -> Option<MapTool> {
    let mut hovered = None;
    for button in buttons {
        let face = Tool {
            action: button.tool.action(),
            icon: button.icon,
            label: &button.label,
            lit: controls.tool == button.tool,
            enabled: button.enabled,
        };
        if ui.tool(button.area, face) {
            hovered = Some(button.tool);
        }
    }
    hovered
}

/// A gamepad has no button for each tool. This shows the two that step through them.
fn show_bumpers(last_button: Rect, ui: &mut Ui) {
    let prompts = [ui.input.prompt(&PREVIOUS_TOOL), ui.input.prompt(&NEXT_TOOL)];
    let caps: Vec<_> = prompts.into_iter().flatten().collect();
    keys::caps(ui, &caps, vec2(last_button.right(), last_button.y - 6.0));
}
