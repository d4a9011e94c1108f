//! The brushes of Beams' editor, each with its name, its sign, its colour and a hint.

use crate::kit::editor::Brush;

pub const MOVE: Brush = Brush::tool(
    "Move",
    '↔',
    0xe8ecf4,
    "Drag the lantern, a walker, an exit, a corner or a whole wall. Pick a thing for its settings",
);
pub const STONE: Brush =
    Brush::tool("Stone", '/', 0xc4ccdc, "Drag to draw a wall. Behind stone is water");
pub const EMBER: Brush =
    Brush::tool("Ember", '/', 0xffa040, "Drag to draw a pane. Behind ember glass is lava");
pub const FIELD: Brush =
    Brush::tool("Field", '□', 0xffd166, "Drag a box for the lantern to move in");
pub const CRYSTAL: Brush = Brush::tool(
    "Crystal",
    '◆',
    0x9fe8ff,
    "Place one, with a gate. It works while its world lies on it",
);
pub const HAVEN: Brush =
    Brush::tool("Haven", 'H', 0x7dff9a, "Drag a box round a safe place. The rewind stops there");

/// The brushes are shown in this order.
pub const ALL: &[Brush] = &[
    MOVE,
    STONE,
    EMBER,
    FIELD,
    Brush::tile("Air", '.', 0x0b0d14, "Rubs tiles out"),
    Brush::tile("Rock", '#', 0x2c3040, "Solid in every world"),
    Brush::tile("Pool", '~', 0x2f8fe0, "Ice in winter, deadly in lava, and sunk through in water"),
    Brush::tile("Vent", '^', 0xffc890, "Lifts a walker in lava"),
    Brush::tile("Reef", 'r', 0xf080a8, "Solid only in water"),
    Brush::tile("Basalt", 'b', 0x481c20, "Solid only in lava"),
    Brush::tile("Drift", 'd', 0xffffff, "Solid only in winter"),
    Brush::tile("Thorns", 'x', 0x8040c0, "Deadly, but burnt away in lava"),
    Brush::token("Walker", '>', 0x8cf0a0, "A walker that sets off to the right"),
    Brush::token("Walker", '<', 0x8cf0a0, "A walker that sets off to the left"),
    Brush::token("Exit", 'E', 0xffe060, "Home. Put it on the ground"),
    Brush::token("Spark", '*', 0xffb030, "Optional, and worth a star"),
    CRYSTAL,
    HAVEN,
    Brush::LEVEL,
];
