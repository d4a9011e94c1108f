//! The arena file: what a mission's surroundings are made of, and how they are lit. Lengths are in
//! metres. A point is `[x, y, z]` with y up, and a place on the ground is `[x, z]`.

use crate::kit::sim::json::{Xy, data_file};
use crate::kit::sim::{Fault, in_range};
use glam::{UVec2, Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_COORDINATE: f32 = 500.0;
const MAX_GROUND_SIDE: f32 = 100.0;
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
        #[serde(default)]
        pub lamps: Vec<Lamp>,
        #[serde(default)]
        pub pieces: Vec<Piece>,
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sun {
    #[schemars(with = "[f32; 3]")]
    pub toward: Vec3,
    pub color: Paint,
    pub strength: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    pub color: Paint,
    pub strength: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fog {
    /// It is the sky's colour at the horizon too.
    pub color: Paint,
    pub overhead: Paint,
    /// At this distance it has hidden about two thirds of a thing.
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
    pub color: Paint,
}

/// A grid of probes, at chest height.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ProbeGrid {
    #[schemars(with = "Xy")]
    pub min: Vec2,
    #[schemars(with = "Xy")]
    pub max: Vec2,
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
    pub color: Paint,
    pub strength: f32,
    pub range: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub shape: Shape,
    /// The middle of its underside.
    #[schemars(with = "[f32; 3]")]
    pub at: Vec3,
    #[schemars(with = "[f32; 3]")]
    pub size: Vec3,
    pub color: Paint,
    /// Degrees, anticlockwise from above.
    #[serde(default)]
    pub turn: f32,
    /// How wide the top of a box or a cylinder is, against its base.
    pub taper: Option<f32>,
    /// Above 0 it shines by itself, and lights what is near by this much.
    #[serde(default)]
    pub glow: f32,
    /// How many there are, each `step` from the last.
    #[serde(default = "one")]
    pub repeat: u32,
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
pub struct Paint(pub u32);

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits =
            text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self).ok_or_else(|| format!("{text:?} is not a colour; write one as \"#rrggbb\""))
    }
}

impl From<Paint> for String {
    fn from(paint: Paint) -> Self {
        format!("#{:06x}", paint.0)
    }
}

pub fn check_place(place: &str, coordinates: &[f32]) -> Result<(), Fault> {
    coordinates.iter().try_for_each(|&value| {
        in_range(place, "a coordinate", value, -MAX_COORDINATE..=MAX_COORDINATE)
    })
}

impl Arena {
    pub fn check(&self) -> Result<(), Fault> {
        let strength =
            |place: &str, value| in_range(place, "the strength", value, 0.0..=MAX_STRENGTH);
        in_range("sun.toward", "its length", self.sun.toward.length(), 0.001..=MAX_COORDINATE)?;
        strength("sun", self.sun.strength)?;
        strength("sky", self.sky.strength)?;
        in_range("fog", "the distance", self.fog.distance, 1.0..=10_000.0)?;
        check_place("ground", &self.ground.min.to_array())?;
        for side in (self.ground.max - self.ground.min).to_array() {
            in_range("ground", "the distance from min to max", side, 1.0..=MAX_GROUND_SIDE)?;
        }
        check_place("probes", &[self.probes.min.to_array(), self.probes.max.to_array()].concat())?;
        for count in self.probes.count().to_array() {
            in_range("probes.count", "it", count, 1..=MAX_PROBES_A_SIDE)?;
        }
        in_range("lamps", "the number of lamps", self.lamps.len(), 0..=MAX_LAMPS)?;
        for (index, lamp) in self.lamps.iter().enumerate() {
            let place = format!("lamps[{index}]");
            check_place(&place, &lamp.at.to_array())?;
            strength(&place, lamp.strength)?;
            in_range(&place, "the range", lamp.range, 0.1..=MAX_COORDINATE)?;
        }
        in_range(
            "pieces",
            "the number of pieces",
            self.pieces.iter().map(|piece| u64::from(piece.repeat)).sum(),
            0..=MAX_PIECES,
        )?;
        for (index, piece) in self.pieces.iter().enumerate() {
            let place = format!("pieces[{index}]");
            check_place(&place, &[piece.at.to_array(), piece.step.to_array()].concat())?;
            let height = if piece.shape == Shape::Paint { 1.0 } else { piece.size.y };
            for side in [piece.size.x, height, piece.size.z] {
                in_range(&place, "a side of its size", side, 0.01..=MAX_GROUND_SIDE)?;
            }
            in_range(&place, "the turn", piece.turn, -360.0..=360.0)?;
            in_range(&place, "the taper", piece.taper.unwrap_or(1.0), 0.0..=4.0)?;
            in_range(&place, "the glow", piece.glow, 0.0..=MAX_STRENGTH)?;
        }
        Ok(())
    }
}
