//! What the four buildings are made of. Each is a list of parts, and each part comes at some rank.

use crate::games::outpost::level::Building;
use crate::kit::gfx::{Color, hex};
use Motion::{Hammer, Puff, Spin, Still, Sway, Wheel};
use glam::Vec3;

const WALL: Color = hex(0xd9d4c8);
pub const STEEL: Color = hex(0x56616f);
const DARK: Color = hex(0x2e3440);
const TEAL: Color = hex(0x2f8a8c);
const ORANGE: Color = hex(0xe88a30);
const YELLOW: Color = hex(0xf0c040);
const SLATE: Color = hex(0x5870a8);
const WINDOW: Color = glowing(0xa8f4ff);
const GREEN: Color = glowing(0x60f090);
const FLAME: Color = glowing(0xffa838);

/// A prop's face shines by itself where its alpha is 0.
const fn glowing(rgb: u32) -> Color {
    let [red, green, blue, _] = hex(rgb).to_array();
    Color::new(red, green, blue, 0.0)
}

#[derive(Clone, Copy)]
pub struct Prism {
    pub sides: usize,
    /// Its top is this many times as wide as its bottom.
    pub taper: f32,
}

const BOX: Prism = Prism { sides: 4, taper: 1.0 };
const SLOPED: Prism = Prism { sides: 4, taper: 0.82 };
const ROOF: Prism = Prism { sides: 4, taper: 0.6 };
const DRUM: Prism = Prism { sides: 8, taper: 1.0 };
const CONE: Prism = Prism { sides: 8, taper: 0.55 };
const HEXAGON: Prism = Prism { sides: 6, taper: 1.0 };
const TRIANGLE: Prism = Prism { sides: 3, taper: 1.0 };

#[derive(Clone, Copy)]
pub enum Motion {
    Still,
    /// The part turns to and fro about the building's upright axis.
    Sway,
    /// The part goes round and round that axis.
    Spin,
    /// The part lies with its top to the front, and turns on its own axis.
    Wheel,
    /// The part bounces up and down.
    Hammer,
    /// The part rises, swells and is gone, like smoke.
    Puff,
}

pub struct BuildingPart {
    /// The building has the part from this rank on.
    pub rank: u32,
    pub prism: Prism,
    /// This is the middle of its underside, in metres from the middle of the building's floor.
    pub foot: Vec3,
    pub size: Vec3,
    pub color: Color,
    pub motion: Motion,
}

/// Makes one row of the tables below.
const fn part(
    rank: u32,
    prism: Prism,
    foot: [f32; 3],
    size: [f32; 3],
    color: Color,
    motion: Motion,
) -> BuildingPart {
    let foot = Vec3::from_array(foot);
    let size = Vec3::from_array(size);
    BuildingPart { rank, prism, foot, size, color, motion }
}

pub fn of(building: Building) -> &'static [BuildingPart] {
    match building {
        Building::Armoury => ARMOURY,
        Building::Workshop => WORKSHOP,
        Building::Infirmary => INFIRMARY,
        Building::Foundry => FOUNDRY,
    }
}

const ARMOURY: &[BuildingPart] = &[
    // A bunker with a small gun on it.
    part(0, SLOPED, [0.0, 0.0, 0.0], [2.3, 1.1, 2.1], TEAL, Still),
    part(0, BOX, [0.0, 0.0, 0.92], [0.6, 0.8, 0.3], DARK, Still),
    part(0, CONE, [0.0, 1.1, 0.0], [1.0, 0.4, 1.0], STEEL, Sway),
    part(0, BOX, [0.0, 1.25, 0.7], [0.12, 0.12, 0.8], DARK, Sway),
    // A turret with two barrels.
    part(1, SLOPED, [0.0, 1.1, 0.0], [1.5, 0.75, 1.4], WALL, Sway),
    part(1, BOX, [0.35, 1.5, 1.0], [0.16, 0.16, 1.3], DARK, Sway),
    part(1, BOX, [-0.35, 1.5, 1.0], [0.16, 0.16, 1.3], DARK, Sway),
    part(1, BOX, [0.0, 0.85, 0.9], [1.3, 0.1, 0.1], WINDOW, Still),
    // Rocket pods.
    part(2, BOX, [0.95, 1.6, 0.0], [0.55, 0.65, 1.1], ORANGE, Sway),
    part(2, BOX, [-0.95, 1.6, 0.0], [0.55, 0.65, 1.1], ORANGE, Sway),
    part(2, DRUM, [0.0, 1.85, 0.0], [0.8, 0.5, 0.8], STEEL, Still),
    // A radar on a mast.
    part(3, CONE, [0.0, 2.35, 0.0], [0.3, 0.8, 0.3], STEEL, Still),
    part(3, BOX, [0.0, 3.0, 0.1], [1.7, 0.55, 0.1], WALL, Spin),
    part(3, BOX, [0.0, 3.2, 0.25], [0.15, 0.15, 0.25], WINDOW, Spin),
];

const WORKSHOP: &[BuildingPart] = &[
    // A shed with a wheel on its front.
    part(0, BOX, [0.0, 0.0, 0.0], [2.1, 1.05, 1.9], WALL, Still),
    part(0, ROOF, [0.0, 1.05, 0.0], [2.35, 0.35, 2.1], ORANGE, Still),
    part(0, BOX, [0.45, 0.0, 0.93], [0.8, 0.8, 0.1], DARK, Still),
    part(0, HEXAGON, [-0.5, 0.55, 0.95], [0.7, 0.12, 0.7], STEEL, Wheel),
    // A crane with a crate.
    part(1, BOX, [0.0, 1.4, 0.0], [0.26, 1.2, 0.26], YELLOW, Still),
    part(1, BOX, [0.0, 2.5, 0.45], [0.2, 0.2, 2.2], YELLOW, Sway),
    part(1, BOX, [0.0, 1.9, 1.45], [0.04, 0.6, 0.04], DARK, Sway),
    part(1, BOX, [0.0, 1.5, 1.45], [0.45, 0.4, 0.45], TEAL, Sway),
    // An upper room and a tank.
    part(2, BOX, [-0.65, 1.05, -0.3], [0.9, 1.1, 1.1], WALL, Still),
    part(2, BOX, [-0.65, 1.6, 0.24], [0.6, 0.25, 0.06], WINDOW, Still),
    part(2, DRUM, [0.75, 1.05, -0.3], [0.7, 0.9, 0.7], SLATE, Still),
    // A windmill.
    part(3, CONE, [0.0, 2.7, 0.0], [0.3, 0.9, 0.3], STEEL, Still),
    part(3, TRIANGLE, [0.0, 3.5, 0.15], [0.7, 0.06, 0.7], ORANGE, Wheel),
];

const INFIRMARY: &[BuildingPart] = &[
    // A dome with a green cross.
    part(0, DRUM, [0.0, 0.0, 0.0], [1.9, 0.75, 1.9], WALL, Still),
    part(0, CONE, [0.0, 0.75, 0.0], [1.9, 0.5, 1.9], WALL, Still),
    part(0, BOX, [0.0, 0.0, 0.9], [0.6, 0.7, 0.3], TEAL, Still),
    part(0, BOX, [0.0, 1.25, 0.0], [0.2, 0.6, 0.1], GREEN, Spin),
    part(0, BOX, [0.0, 1.45, 0.0], [0.6, 0.2, 0.1], GREEN, Spin),
    // Two wings and a band of light.
    part(1, SLOPED, [1.0, 0.0, 0.2], [0.8, 0.85, 1.3], TEAL, Still),
    part(1, SLOPED, [-1.0, 0.0, 0.2], [0.8, 0.85, 1.3], TEAL, Still),
    part(1, DRUM, [0.0, 0.5, 0.0], [1.96, 0.14, 1.96], GREEN, Still),
    // An upper floor with a larger cross.
    part(2, DRUM, [0.0, 1.25, 0.0], [1.15, 0.75, 1.15], WALL, Still),
    part(2, BOX, [0.0, 2.0, 0.0], [0.3, 0.9, 0.14], GREEN, Spin),
    part(2, BOX, [0.0, 2.3, 0.0], [0.9, 0.3, 0.14], GREEN, Spin),
    // Two towers and a bridge.
    part(3, CONE, [1.0, 0.85, -0.3], [0.6, 2.3, 0.6], WALL, Still),
    part(3, CONE, [-1.0, 0.85, -0.3], [0.6, 2.3, 0.6], WALL, Still),
    part(3, BOX, [0.0, 3.15, -0.3], [2.5, 0.2, 0.5], TEAL, Still),
];

const FOUNDRY: &[BuildingPart] = &[
    // A furnace with a chimney.
    part(0, SLOPED, [0.0, 0.0, 0.0], [2.1, 1.15, 1.9], SLATE, Still),
    part(0, BOX, [0.0, 0.1, 0.88], [0.8, 0.45, 0.15], FLAME, Still),
    part(0, CONE, [-0.5, 1.15, -0.3], [0.6, 0.7, 0.6], STEEL, Still),
    part(0, DRUM, [-0.5, 1.8, -0.3], [0.45, 0.35, 0.45], WALL, Puff),
    // A hammer and its anvil.
    part(1, BOX, [0.5, 1.15, 0.0], [0.8, 1.2, 0.2], DARK, Still),
    part(1, BOX, [0.5, 1.25, 0.35], [0.6, 0.5, 0.5], YELLOW, Hammer),
    part(1, BOX, [0.5, 1.15, 0.35], [0.5, 0.1, 0.4], FLAME, Still),
    // A taller chimney.
    part(2, CONE, [-0.5, 1.15, -0.3], [0.8, 1.7, 0.8], STEEL, Still),
    part(2, DRUM, [-0.5, 2.3, -0.3], [0.62, 0.14, 0.62], FLAME, Still),
    part(2, DRUM, [-0.5, 2.8, -0.3], [0.6, 0.45, 0.6], WALL, Puff),
    // A second chimney and a vat.
    part(3, CONE, [0.5, 1.15, -0.55], [0.8, 2.3, 0.8], SLATE, Still),
    part(3, DRUM, [0.5, 3.4, -0.55], [0.6, 0.45, 0.6], WALL, Puff),
    part(3, DRUM, [1.15, 0.0, 0.5], [0.7, 1.0, 0.7], STEEL, Still),
];
