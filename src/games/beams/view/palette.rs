//! The colours of each world. The worlds differ in lightness as well as in hue, so that a player can
//! tell them apart without seeing colour.

use crate::games::beams::level::World;
use crate::kit::gfx::{Color, hex};

pub use crate::kit::ui::theme::GOLD;
/// Outlines are drawn in ink.
pub const INK: Color = hex(0x10131f);
pub const EMBER: Color = hex(0xff7a1d);
/// The hint's ghost lantern is pink, as the advice on the screen says.
pub const GHOST: Color = hex(0xff3d9a);
/// A friend's ghosts are violet, which no world is.
pub const RIVAL: Color = hex(0xa66bff);
pub const DOORWAY: Color = hex(0xfff1b8);

pub struct Palette {
    pub high_sky: Color,
    pub low_sky: Color,
    pub far_scenery: Color,
    pub middle_scenery: Color,
    pub near_scenery: Color,
    pub rock: Color,
    /// The crust is the bright layer on top of the ground.
    pub rock_crust: Color,
    /// These two are for the tile that is solid in this world alone: reef, basalt or drift.
    pub own_ground: Color,
    pub own_crust: Color,
    pub pool_surface: Color,
    pub pool_depths: Color,
    pub tuft: Color,
    pub thorn: Color,
    pub thorn_tip: Color,
    /// The other worlds show this colour wherever something is solid in this one.
    pub signature: Color,
    /// A crystal that this world lights has this colour in every world.
    pub crystal: Color,
    /// This is for the faint marks that show what the other worlds hold.
    pub faint: Color,
    /// The whole world has this colour when its art is switched off.
    pub plain: Color,
}

pub fn of(world: World) -> &'static Palette {
    match world {
        World::Water => &WATER,
        World::Lava => &LAVA,
        World::Winter => &WINTER,
    }
}

const WATER: Palette = Palette {
    high_sky: hex(0x0b4262),
    low_sky: hex(0x35b3b0),
    far_scenery: hex(0x197e92),
    middle_scenery: hex(0x11647e),
    near_scenery: hex(0x0c4c68),
    rock: hex(0x07293d),
    rock_crust: hex(0x2fb5b0),
    own_ground: hex(0xe8688a),
    own_crust: hex(0xffb3c0),
    pool_surface: hex(0x35c4b8),
    pool_depths: hex(0x0d5068),
    tuft: hex(0xff8fa3),
    thorn: hex(0x1c0f33),
    thorn_tip: hex(0xff5d8f),
    signature: hex(0xff7fa0),
    crystal: hex(0x4ff0c8),
    faint: hex(0xbdf5ee),
    plain: hex(0x0000ff),
};

const LAVA: Palette = Palette {
    high_sky: hex(0x3d0c0c),
    low_sky: hex(0xe8561a),
    far_scenery: hex(0xb23412),
    middle_scenery: hex(0x8c2012),
    near_scenery: hex(0x6e1414),
    rock: hex(0x170608),
    rock_crust: hex(0xff7a1d),
    own_ground: hex(0x4d3b47),
    own_crust: hex(0xffd166),
    pool_surface: hex(0xffd166),
    pool_depths: hex(0xe8490f),
    tuft: hex(0x170608),
    thorn: hex(0x170608),
    thorn_tip: hex(0x170608),
    signature: hex(0xff7a1d),
    crystal: hex(0xff8a3a),
    faint: hex(0xffc9a0),
    plain: hex(0xff0000),
};

const WINTER: Palette = Palette {
    high_sky: hex(0xb4cdee),
    low_sky: hex(0xfbfdff),
    far_scenery: hex(0xcbdcf3),
    middle_scenery: hex(0xb0c8e8),
    near_scenery: hex(0x8fa9d1),
    rock: hex(0x3a4a6b),
    rock_crust: hex(0xffffff),
    own_ground: hex(0x7f9fe0),
    own_crust: hex(0xffffff),
    pool_surface: hex(0xb6eeff),
    pool_depths: hex(0x5fb0e6),
    tuft: hex(0x6b7fa6),
    thorn: hex(0x232c47),
    thorn_tip: hex(0xd6336c),
    signature: hex(0xcfe4ff),
    crystal: hex(0xc9b4ff),
    faint: hex(0x3a4a6b),
    plain: hex(0xffffff),
};
