//! Each world's colours. The three differ in lightness as well as in hue.

use super::World;
use crate::kit::gfx::{Color, hex};

pub const INK: Color = hex(0x10131f);
pub use crate::kit::ui::theme::GOLD;
pub const EMBER: Color = hex(0xff7a1d);
pub const GHOST: Color = hex(0xff3d9a);
pub const HOME: Color = hex(0xfff1b8);

pub struct Palette {
    /// At the top of the map, and at the horizon.
    pub sky: [Color; 2],
    /// Far, middle and near.
    pub scenery: [Color; 3],
    pub rock: Color,
    pub crust: Color,
    /// At the surface, and at depth.
    pub pool: [Color; 2],
    /// The tile that is solid in this world alone, and its crust.
    pub own: [Color; 2],
    /// For the faint marks that show what other worlds hold.
    pub faint: Color,
    /// The whole world, with its art off.
    pub plain: Color,
}

pub fn of(world: World) -> &'static Palette {
    &PALETTES[world as usize]
}

const PALETTES: [Palette; 3] = [
    Palette {
        sky: [hex(0x0b4262), hex(0x35b3b0)],
        scenery: [hex(0x197e92), hex(0x11647e), hex(0x0c4c68)],
        rock: hex(0x07293d),
        crust: hex(0x2fb5b0),
        pool: [hex(0x35c4b8), hex(0x0d5068)],
        own: [hex(0xe8688a), hex(0xffb3c0)],
        faint: hex(0xbdf5ee),
        plain: hex(0x0000ff),
    },
    Palette {
        sky: [hex(0x3d0c0c), hex(0xe8561a)],
        scenery: [hex(0xb23412), hex(0x8c2012), hex(0x6e1414)],
        rock: hex(0x170608),
        crust: hex(0xff7a1d),
        pool: [hex(0xffd166), hex(0xe8490f)],
        own: [hex(0x4d3b47), hex(0xffd166)],
        faint: hex(0xffc9a0),
        plain: hex(0xff0000),
    },
    Palette {
        sky: [hex(0xb4cdee), hex(0xfbfdff)],
        scenery: [hex(0xcbdcf3), hex(0xb0c8e8), hex(0x8fa9d1)],
        rock: hex(0x3a4a6b),
        crust: hex(0xffffff),
        pool: [hex(0xb6eeff), hex(0x5fb0e6)],
        own: [hex(0x7f9fe0), hex(0xffffff)],
        faint: hex(0x3a4a6b),
        plain: hex(0xffffff),
    },
];
