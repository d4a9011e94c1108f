//! The arena file: what a mission's surroundings are made of, and how they are lit. Lengths are in
//! metres. A point is `[x, y, z]` with y up, and a place on the ground is `[x, z]`.

use crate::kit::sim::json::{Xy, data_file, is_default};
use crate::kit::sim::{Fault, in_range};
use glam::{UVec2, Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_COORDINATE: f32 = 500.0;
const MAX_SIDE: f32 = 100.0;
const MAX_PIECES: u64 = 2000;
const MAX_LAMPS: usize = 64;
const MAX_PROBES_A_SIDE: u32 = 24;
const MAX_STRENGTH: f32 = 1000.0;

data_file! {
    pub struct Arena {
        pub sun: Sun,
        pub sky: Sky,
        pub fog: Fog,
        pub ground: Ground,
        pub probes: ProbeGrid,
        /// If this is true, a fight's searchlight casts the moving shadows, in place of the sun.
        #[serde(default, skip_serializing_if = "is_default")]
        pub night: bool,
        /// If this is true, surfaces are grimy, and large ones are made of panels.
        #[serde(default, skip_serializing_if = "is_default")]
        pub weathered: bool,
        #[serde(default)]
        pub lamps: Vec<Lamp>,
        #[serde(default)]
        pub pieces: Vec<Piece>,
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sun {
    /// The direction from the ground to the sun. Its length does not matter.
    #[schemars(with = "[f32; 3]")]
    pub toward: Vec3,
    pub color: HexColor,
    pub strength: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    pub color: HexColor,
    pub strength: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fog {
    /// The colour of the fog, and of the sky at the horizon.
    pub color: HexColor,
    /// The colour of the sky overhead.
    pub overhead: HexColor,
    /// At this distance the fog has hidden about two thirds of a thing.
    pub distance: f32,
}

/// The part of the plane y = 0 that is lit in detail. Plain ground runs on beyond it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    #[schemars(with = "Xy")]
    pub min: Vec2,
    #[schemars(with = "Xy")]
    pub max: Vec2,
    pub color: HexColor,
}

/// A grid of light probes, at chest height.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ProbeGrid {
    #[schemars(with = "Xy")]
    pub min: Vec2,
    #[schemars(with = "Xy")]
    pub max: Vec2,
    /// The number of probes along x, and along z.
    #[schemars(with = "Xy")]
    count: Vec2,
}

impl ProbeGrid {
    pub fn count(&self) -> UVec2 {
        self.count.as_uvec2()
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    #[schemars(with = "[f32; 3]")]
    pub at: Vec3,
    pub color: HexColor,
    pub strength: f32,
    /// Its light has faded to nothing at this distance.
    pub range: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub shape: Shape,
    /// The point in the middle of its underside.
    #[schemars(with = "[f32; 3]")]
    pub at: Vec3,
    #[schemars(with = "[f32; 3]")]
    pub size: Vec3,
    pub color: HexColor,
    /// The degrees by which it is turned, anticlockwise as seen from above.
    #[serde(default)]
    pub turn: f32,
    /// How wide the top of a box or a cylinder is, as a multiple of its base. By default it is 1.
    pub taper: Option<f32>,
    /// Above 0, the piece shines by itself and lights what is near it by this much.
    #[serde(default)]
    pub glow: f32,
    /// The number of copies of the piece.
    #[serde(default = "one")]
    pub repeat: u32,
    /// How far each copy is from the one before.
    #[serde(default)]
    #[schemars(with = "[f32; 3]")]
    pub step: Vec3,
}

fn one() -> u32 {
    1
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Box,
    Cylinder,
    /// A cylinder that lies along z.
    Pipe,
    Rock,
    Crate,
    Mast,
    /// A flat patch on the ground. A higher one lies over a lower.
    Paint,
}

/// A colour, written `#rrggbb`.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("pattern" = "^#[0-9a-fA-F]{6}$"))]
pub struct HexColor {
    pub rgb: u32,
}

impl TryFrom<String> for HexColor {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Some(digits) = text.strip_prefix('#')
            && digits.len() == 6
            && digits.chars().all(|digit| digit.is_ascii_hexdigit())
            && let Ok(rgb) = u32::from_str_radix(digits, 16)
        {
            Ok(Self { rgb })
        } else {
            Err(format!("{text:?} is not a colour; write one as \"#rrggbb\""))
        }
    }
}

impl From<HexColor> for String {
    fn from(color: HexColor) -> Self {
        format!("#{:06x}", color.rgb)
    }
}

impl Arena {
    pub fn check(&self) -> Result<(), Fault> {
        in_range("sun.toward", "its length", self.sun.toward.length(), 0.001..=MAX_COORDINATE)?;
        check_strength("sun", self.sun.strength)?;
        check_strength("sky", self.sky.strength)?;
        in_range("fog", "the distance", self.fog.distance, 1.0..=10_000.0)?;
        self.ground.check()?;
        self.probes.check()?;

        in_range("lamps", "the number of lamps", self.lamps.len(), 0..=MAX_LAMPS)?;
        for (index, lamp) in self.lamps.iter().enumerate() {
            lamp.check(&format!("lamps[{index}]"))?;
        }

        let copies = self.pieces.iter().map(|piece| u64::from(piece.repeat)).sum();
        in_range("pieces", "the number of pieces", copies, 0..=MAX_PIECES)?;
        for (index, piece) in self.pieces.iter().enumerate() {
            piece.check(&format!("pieces[{index}]"))?;
        }
        Ok(())
    }
}

impl Ground {
    fn check(&self) -> Result<(), Fault> {
        check_coordinates("ground", &self.min.to_array())?;
        for side in (self.max - self.min).to_array() {
            in_range("ground", "the distance from min to max", side, 1.0..=MAX_SIDE)?;
        }
        Ok(())
    }
}

impl ProbeGrid {
    fn check(&self) -> Result<(), Fault> {
        check_coordinates("probes", &self.min.to_array())?;
        check_coordinates("probes", &self.max.to_array())?;
        for count in self.count().to_array() {
            in_range("probes.count", "it", count, 1..=MAX_PROBES_A_SIDE)?;
        }
        Ok(())
    }
}

impl Lamp {
    fn check(&self, key: &str) -> Result<(), Fault> {
        check_coordinates(key, &self.at.to_array())?;
        check_strength(key, self.strength)?;
        in_range(key, "the range", self.range, 0.1..=MAX_COORDINATE)
    }
}

impl Piece {
    fn check(&self, key: &str) -> Result<(), Fault> {
        check_coordinates(key, &self.at.to_array())?;
        check_coordinates(key, &self.step.to_array())?;

        // Paint is flat, so any height will do for it.
        let size = if self.shape == Shape::Paint { self.size.with_y(1.0) } else { self.size };
        for side in size.to_array() {
            in_range(key, "a side of its size", side, 0.01..=MAX_SIDE)?;
        }

        in_range(key, "the turn", self.turn, -360.0..=360.0)?;
        if let Some(taper) = self.taper {
            in_range(key, "the taper", taper, 0.0..=4.0)?;
        }
        in_range(key, "the glow", self.glow, 0.0..=MAX_STRENGTH)
    }
}

/// `key` is where they are in the file, for a fault to name.
pub fn check_coordinates(key: &str, coordinates: &[f32]) -> Result<(), Fault> {
    for &coordinate in coordinates {
        in_range(key, "a coordinate", coordinate, -MAX_COORDINATE..=MAX_COORDINATE)?;
    }
    Ok(())
}

fn check_strength(key: &str, strength: f32) -> Result<(), Fault> {
    in_range(key, "the strength", strength, 0.0..=MAX_STRENGTH)
}
