//! The level file and the tuning file. Lengths are in cells.

use crate::kit::sim::json::{data_file, level_file};
use crate::kit::sim::tiles::MapFile;

level_file! {
    pub struct Level {
        /// The path of a map that Tiled has saved, from this file's folder.
        #[schemars(with = "String")]
        pub map: MapFile,
    }
}

data_file! {
    pub struct Tuning {
        /// In cells a second.
        pub hero_speed: f32,
        /// In cells a second.
        pub guard_speed: f32,
        /// How many cells a guard sees by his own lantern.
        pub sight_in_the_dark: f32,
        /// How many cells away a guard sees a hero who stands in a lamp's light.
        pub sight_in_the_light: f32,
        /// The hero is caught after being seen for this long.
        pub seconds_to_catch: f32,
    }
}
