//! The icons that only Neon uses. They are described in `assets/neon/icons.json`.

use crate::kit::ui::Icon;

// These are the things that the player builds.
pub const CUBE: Icon = Icon::named("neon/cube");
pub const GUN: Icon = Icon::named("neon/gun");
pub const LANCE: Icon = Icon::named("neon/lance");
pub const PULSE: Icon = Icon::named("neon/pulse");
pub const CHILL: Icon = Icon::named("neon/chill");
pub const MORTAR: Icon = Icon::named("neon/mortar");
pub const FLAK: Icon = Icon::named("neon/flak");

// These are the enemies.
pub const RACER: Icon = Icon::named("neon/racer");
pub const WRECKER: Icon = Icon::named("neon/wrecker");
pub const SWARM: Icon = Icon::named("neon/swarm");
pub const CLIMBER: Icon = Icon::named("neon/climber");
pub const FLYER: Icon = Icon::named("neon/flyer");
pub const BOMBER: Icon = Icon::named("neon/bomber");
pub const BOSS: Icon = Icon::named("neon/boss");

pub const UPGRADE: Icon = Icon::named("neon/upgrade");
pub const BIN: Icon = Icon::named("neon/bin");
pub const COIN: Icon = Icon::named("neon/coin");
pub const BALL: Icon = Icon::named("neon/ball");

/// These are in the order of the variants of `Kind`.
pub const KINDS: [Icon; 7] = [CUBE, GUN, LANCE, PULSE, CHILL, MORTAR, FLAK];
/// These are in the order of the variants of `Breed`.
pub const BREEDS: [Icon; 7] = [RACER, WRECKER, SWARM, CLIMBER, FLYER, BOMBER, BOSS];
