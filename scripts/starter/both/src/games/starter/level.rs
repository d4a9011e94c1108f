//! The level file and the tuning file. Lengths are in cells.

use crate::kit::sim::json::{data_file, level_file};

level_file! {
    pub struct Level {
        /// The map: `.` floor, `#` wall, `@` the start, `*` a spark, and `-` or `|` a prowler that
        /// goes that way.
        pub rows: Vec<String>,
    }
}

data_file! {
    pub struct Tuning {
        /// In cells a second.
        pub hero_speed: f32,
        /// In cells a second.
        pub prowler_speed: f32,
    }
}
