//! The weapons and supplies, as icons.

use crate::games::outpost::level::Weapon;
use crate::kit::ui::Icon;
use crate::kit::ui::icons::Mark::*;

pub fn weapon(weapon: Weapon) -> Icon {
    [PISTOL, MACHINE_GUN, SHOTGUN, SNIPER_RIFLE][weapon as usize]
}

const SHOTGUN: Icon = Icon(&[
    Fill(&[[-13., -2.], [-5., -4.], [-5., 1.], [-13., 5.]]),
    Fill(&[[-5., -5.], [12., -5.], [12., -1.], [-5., -1.]]),
    Fill(&[[1., 0.], [8., 0.], [8., 3.5], [1., 3.5]]),
]);
const SNIPER_RIFLE: Icon = Icon(&[
    Fill(&[[-14., 0.], [1., -1.], [1., 3.], [-14., 6.]]),
    Line(&[[0., 0.], [15., 0.]]),
    Fill(&[[-7., -6.], [2., -7.], [2., -3.], [-7., -3.]]),
]);
const PISTOL: Icon = Icon(&[
    Fill(&[[-9., -6.], [9., -6.], [9., -1.], [-9., -1.]]),
    Fill(&[[-7., -2.], [-1., -2.], [-4., 8.], [-9., 8.]]),
]);
const MACHINE_GUN: Icon = Icon(&[
    Fill(&[[-12., -4.], [6., -4.], [6., 1.], [-12., 3.]]),
    Line(&[[5., -2.], [13., -2.]]),
    Fill(&[[-1., 0.], [3., 0.], [4., 8.], [0., 8.]]),
    Line(&[[-5., 1.], [-6., 6.]]),
]);
pub const GRENADE: Icon =
    Icon(&[Dot([-1., 3.], 6.5), Line(&[[-1., -3.], [-1., -7.], [5., -7.], [8., 0.]])]);
pub const MEDKIT: Icon = Icon(&[
    Fill(&[[-2.5, -8.], [2.5, -8.], [2.5, 8.], [-2.5, 8.]]),
    Fill(&[[-8., -2.5], [8., -2.5], [8., 2.5], [-8., 2.5]]),
]);
