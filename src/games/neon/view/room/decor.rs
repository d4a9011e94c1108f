//! Each chapter has its own colours and its own skyline.

use super::mural::Wall;
use super::skylines;
use crate::kit::gfx::{Color, Tint, hex};

/// Each pair of tones makes a chequer, and their difference is the colour of its grid in neon.
pub struct Decor {
    chapter: &'static str,
    pub mat: [Color; 2],
    pub floor: [Color; 2],
    pub rock: [Color; 2],
    /// The edges of the mat and of the bedrock have a strip of this colour.
    pub trim: Color,
    /// The sky has the first colour at the horizon, and the second higher up.
    pub sky: [Color; 2],
    /// This paints all that stands against the sky.
    pub skyline: fn(&mut Wall),
}

const DUSK: Decor = Decor {
    chapter: "Dusk",
    mat: [hex(0x14141a), hex(0x1a3058)],
    floor: [hex(0xb87c48), hex(0x8c6c78)],
    rock: [hex(0x40306c), hex(0x6034b4)],
    trim: hex(0x8c48d8),
    sky: [hex(0xc048a0), hex(0x41236b)],
    skyline: skylines::hills,
};

const MIDNIGHT: Decor = Decor {
    chapter: "Midnight",
    mat: [hex(0x14141a), hex(0x30265c)],
    floor: [hex(0x7c88c4), hex(0x746c78)],
    rock: [hex(0x283070), hex(0x3444c0)],
    trim: hex(0x4058e8),
    sky: [hex(0x3050c8), hex(0x181c58)],
    skyline: skylines::city,
};

const SMALL_HOURS: Decor = Decor {
    chapter: "Small Hours",
    mat: [hex(0x14141a), hex(0x16404a)],
    floor: [hex(0x80b098), hex(0x787870)],
    rock: [hex(0x204844), hex(0x288468)],
    trim: hex(0x24a078),
    sky: [hex(0x188878), hex(0x142c48)],
    skyline: skylines::forest,
};

const DAWN: Decor = Decor {
    chapter: "Dawn",
    mat: [hex(0x14141a), hex(0x2c3850)],
    floor: [hex(0xe0a878), hex(0xa08070)],
    rock: [hex(0x54443c), hex(0x8c7058)],
    trim: hex(0xa88868),
    sky: [hex(0xffa060), hex(0x8c4878)],
    skyline: skylines::harbour,
};

impl Decor {
    /// A level that is in none of the four chapters is played at dusk.
    pub fn of(chapter: &str) -> &'static Self {
        let all = [&DUSK, &MIDNIGHT, &SMALL_HOURS, &DAWN];
        all.into_iter().find(|decor| decor.chapter == chapter).unwrap_or(&DUSK)
    }

    /// Returns the colour of the upright faces that meet the floor. It is mostly a darker floor, or
    /// the line between the two would be red, which is kept for enemies.
    pub fn skirting(&self) -> Color {
        self.floor[1].lerp(self.trim, 0.25).shade(0.42)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::game::Source;

    #[test]
    fn each_shipped_chapter_has_a_decor_of_its_own() {
        for level in Source::list("neon").unwrap() {
            let chapter = level.chapter.unwrap();
            assert_eq!(Decor::of(&chapter).chapter, chapter);
        }
    }
}
