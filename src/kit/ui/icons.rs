//! Icons are drawn, so they are sharp at any scale. These are the shared ones; a game adds its own.

use crate::kit::gfx::{Color, Painter};
use glam::Vec2;

const LINE_WIDTH: f32 = 2.0;

/// Points are measured from the icon's centre, up to 10 units each way.
pub enum Mark {
    Line(&'static [[f32; 2]]),
    Fill(&'static [[f32; 2]]),
    Dot([f32; 2], f32),
    /// A centre, a radius, and the angles at its ends.
    Arc([f32; 2], f32, [f32; 2]),
}

#[derive(Clone, Copy)]
pub struct Icon(pub &'static [Mark]);

impl Icon {
    pub fn paint(self, paint: &mut Painter, centre: Vec2, color: Color) {
        let at = |point: &[f32; 2]| centre + Vec2::from(*point);
        let path = |points: &[[f32; 2]]| points.iter().map(at).collect::<Vec<_>>();
        for mark in self.0 {
            match mark {
                Mark::Line(points) => paint.line(&path(points), LINE_WIDTH, color),
                Mark::Fill(points) => paint.polygon(&path(points), color),
                Mark::Dot(point, radius) => paint.disc(at(point), *radius, color),
                Mark::Arc(point, radius, angles) => {
                    paint.arc(at(point), *radius, *angles, LINE_WIDTH, color)
                }
            }
        }
    }
}

use Mark::{Arc, Dot, Fill, Line};

pub const PLAY: Icon = Icon(&[Fill(&[[-5., -7.5], [8., 0.], [-5., 7.5]])]);
pub const PAUSE: Icon = Icon(&[
    Fill(&[[-6., -7.], [-2., -7.], [-2., 7.], [-6., 7.]]),
    Fill(&[[2., -7.], [6., -7.], [6., 7.], [2., 7.]]),
]);
pub const FORWARD: Icon =
    Icon(&[Fill(&[[-8., -6.], [1., 0.], [-8., 6.]]), Fill(&[[1., -6.], [10., 0.], [1., 6.]])]);
pub const REWIND: Icon =
    Icon(&[Fill(&[[8., -6.], [-1., 0.], [8., 6.]]), Fill(&[[-1., -6.], [-10., 0.], [-1., 6.]])]);
pub const RESTART: Icon =
    Icon(&[Arc([0., 0.], 7., [0.3, 5.4]), Fill(&[[8., -9.], [8., -2.], [1., -2.]])]);
pub const BACK: Icon =
    Icon(&[Line(&[[-1., -7.], [-8., 0.], [-1., 7.]]), Line(&[[-8., 0.], [8., 0.]])]);
pub const MENU: Icon = Icon(&[
    Line(&[[-8., -6.], [8., -6.]]),
    Line(&[[-8., 0.], [8., 0.]]),
    Line(&[[-8., 6.], [8., 6.]]),
]);
pub const LEVELS: Icon =
    Icon(&[Dot([-5., -5.], 3.), Dot([5., -5.], 3.), Dot([-5., 5.], 3.), Dot([5., 5.], 3.)]);
pub const EXPAND: Icon = Icon(&[
    Line(&[[-8., -2.], [-8., -7.], [-3., -7.]]),
    Line(&[[8., -2.], [8., -7.], [3., -7.]]),
    Line(&[[-8., 2.], [-8., 7.], [-3., 7.]]),
    Line(&[[8., 2.], [8., 7.], [3., 7.]]),
]);
pub const SLIDERS: Icon = Icon(&[
    Line(&[[-9., -5.], [9., -5.]]),
    Line(&[[-9., 5.], [9., 5.]]),
    Dot([-3.5, -5.], 3.6),
    Dot([3.5, 5.], 3.6),
]);
pub const PAD: Icon = Icon(&[
    Line(&[
        [-7., -6.],
        [7., -6.],
        [10., 6.],
        [6., 6.],
        [3., 2.],
        [-3., 2.],
        [-6., 6.],
        [-10., 6.],
        [-7., -6.],
    ]),
    Dot([-4., -1.8], 1.6),
    Dot([4., -1.8], 1.6),
]);
pub const FLASK: Icon = Icon(&[
    Line(&[[-3., -8.], [-3., -2.], [-8., 8.], [8., 8.], [3., -2.], [3., -8.]]),
    Line(&[[-5., -8.], [5., -8.]]),
    Fill(&[[-5., 3.], [5., 3.], [7., 8.], [-7., 8.]]),
]);
pub const CODE: Icon =
    Icon(&[Line(&[[-3., -6.], [-9., 0.], [-3., 6.]]), Line(&[[3., -6.], [9., 0.], [3., 6.]])]);
pub const CROSS: Icon = Icon(&[Line(&[[-6., -6.], [6., 6.]]), Line(&[[-6., 6.], [6., -6.]])]);
pub const TICK: Icon = Icon(&[Line(&[[-7., 0.], [-2., 5.], [7., -6.]])]);
pub const PEN: Icon =
    Icon(&[Line(&[[-7., 7.], [-6., 2.], [4., -8.], [8., -4.], [-2., 6.], [-7., 7.]])]);
pub const SHARE: Icon = Icon(&[
    Line(&[[-7., 1.], [-7., 8.], [7., 8.], [7., 1.]]),
    Line(&[[-4., -4.], [0., -8.], [4., -4.]]),
    Line(&[[0., -8.], [0., 3.]]),
]);
pub const OPEN: Icon = Icon(&[
    Line(&[[-7., 1.], [-7., 8.], [7., 8.], [7., 1.]]),
    Line(&[[-4., -1.], [0., 3.], [4., -1.]]),
    Line(&[[0., -8.], [0., 3.]]),
]);
pub const UNDO: Icon = Icon(&[
    Arc([1., 2.], 6., [-1.57, 1.57]),
    Line(&[[-3., -4.], [1., -4.]]),
    Fill(&[[-9., -4.], [-2., -9.], [-2., 1.]]),
]);
pub const REDO: Icon = Icon(&[
    Arc([-1., 2.], 6., [1.57, 4.71]),
    Line(&[[3., -4.], [-1., -4.]]),
    Fill(&[[9., -4.], [2., -9.], [2., 1.]]),
]);
pub const STAR: Icon = Icon(&[Fill(&STAR_OUTLINE)]);
pub const STAR_OUTLINE: [[f32; 2]; 8] = [
    [0., -8.5],
    [2.5, -2.5],
    [8.5, 0.],
    [2.5, 2.5],
    [0., 8.5],
    [-2.5, 2.5],
    [-8.5, 0.],
    [-2.5, -2.5],
];
