//! The icons that only Beams uses. They are described in `assets/beams/icons.json`.

use crate::kit::ui::Icon;

pub const BULB: Icon = Icon::named("beams/bulb");
