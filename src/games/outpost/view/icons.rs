//! The icons of Outpost's weapons, supplies and medals. They are described in `assets/outpost/icons.json`.

use crate::games::outpost::level::Weapon;
use crate::kit::ui::Icon;

const PISTOL: Icon = Icon::named("outpost/pistol");
const MACHINE_GUN: Icon = Icon::named("outpost/machine_gun");
const SHOTGUN: Icon = Icon::named("outpost/shotgun");
const SNIPER_RIFLE: Icon = Icon::named("outpost/sniper_rifle");
pub const GRENADE: Icon = Icon::named("outpost/grenade");
pub const MEDAL: Icon = Icon::named("outpost/medal");
pub const MEDKIT: Icon = Icon::named("outpost/medkit");

pub fn weapon(weapon: Weapon) -> Icon {
    match weapon {
        Weapon::Pistol => PISTOL,
        Weapon::MachineGun => MACHINE_GUN,
        Weapon::Shotgun => SHOTGUN,
        Weapon::SniperRifle => SNIPER_RIFLE,
    }
}
