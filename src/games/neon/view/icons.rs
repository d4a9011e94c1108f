//! The icons that only Neon uses. They are described in `assets/neon/icons.json`.

use super::towers;
use crate::games::neon::level::Breed;
use crate::games::neon::sim::Kind;
use crate::kit::ui::Icon;

pub const UPGRADE: Icon = Icon::named("neon/upgrade");
pub const BIN: Icon = Icon::named("neon/bin");
pub const COIN: Icon = Icon::named("neon/coin");
pub const BALL: Icon = Icon::named("neon/ball");
pub const IDLE: Icon = Icon::named("neon/idle");

pub fn for_kind(kind: Kind) -> Icon {
    match towers::look(kind) {
        Some(look) => look.icon,
        None if kind == Kind::Mirror => Icon::named("neon/mirror"),
        None => Icon::named("neon/cube"),
    }
}

pub fn for_breed(breed: Breed) -> Icon {
    match breed {
        Breed::Racer => Icon::named("neon/racer"),
        Breed::Wrecker => Icon::named("neon/wrecker"),
        Breed::Swarm => Icon::named("neon/swarm"),
        Breed::Climber => Icon::named("neon/climber"),
        Breed::Flyer => Icon::named("neon/flyer"),
        Breed::Bomber => Icon::named("neon/bomber"),
        Breed::Boss => Icon::named("neon/boss"),
        Breed::Shade => Icon::named("neon/shade"),
    }
}
