//! One hillside in three seasons, cut together by a wall's and a pane's shadows.

use super::{Desk, Page, Scene, Step, desk::ROOM, extrusion::PAINT};
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Geometry, Gfx, Painter, Tint, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::kit::ui::theme::{GOLD, NIGHT, TEXT};
use crate::techniques::extrusion::extrude;
use crate::techniques::layers::{self, DEPTH, Layer, Still};
use glam::{UVec2, Vec2, vec2};

pub const PAGE: Page = Page {
    name: "layers",
    title: "Layered cameras",
    assumes: "extruded shadows, and the depth test",
    sources: &[
        "src/techniques/layers.rs",
        "shaders/layers_still.vert",
        "shaders/layers_behind.vert",
        "shaders/layers_behind.frag",
    ],
    steps: &[
        Step(
            "Four cameras",
            &[
                "Three cameras each paint a whole world, and know nothing of the others.",
                "A fourth paints what belongs to none.",
            ],
        ),
        Step(
            "One over another",
            &[
                "They draw in turn over the same pixels, so the last world simply covers the rest.",
                "Each needs a mask that says where it must leave the picture alone.",
            ],
        ),
        Step(
            "A mask made of depth",
            &[
                "The second camera clears depth, but not colour. It draws the wall's shadow at the nearest depth, with no colour; here that is white.",
                "Its world lies further back, so there it fails the depth test. Drag the lamp.",
            ],
        ),
        Step(
            "And another",
            &[
                "The third camera does the same, with the shadows of both the wall and the glass.",
                "So the wall shows the first world, the glass the second, and open light the third.",
            ],
        ),
        Step(
            "The last camera",
            &[
                "The lamp, the wall and the glass go on top, with no test.",
                "Watch the traveller cross an edge. It is three whole drawings, and each is cut to the pixel.",
            ],
        ),
    ],
    open: || Ok(Box::new(Hillside { lamp: vec2(6.0, 1.2), wall: vec2(4.2, 3.2), stills: None })),
};

/// Each world's name, and the colours of its sky, horizon, hills, land and traveller.
const WORLDS: [(&str, [u32; 5]); 3] = [
    ("1  Night", [0x0c1640, 0x2c4a8c, 0x1c2c60, 0x101a3c, 0x8fe3ff]),
    ("2  Autumn", [0x8c3050, 0xffa040, 0xa84428, 0x581c18, 0xffe080]),
    ("3  Spring", [0x58b0f0, 0xe0f4ff, 0x80c880, 0x308850, 0xff6090]),
];
const GLASS: Edge = [vec2(7.0, 3.4), vec2(8.8, 2.8)];
const GROUND: f32 = 8.0;

struct Hillside {
    lamp: Vec2,
    /// Its middle.
    wall: Vec2,
    /// With the size that they were painted at.
    stills: Option<(UVec2, [Still; 3])>,
}

fn colors(world: usize) -> [Color; 5] {
    WORLDS[world].1.map(hex)
}

/// The scenery, and the land in front of it.
fn still_life(world: usize, room: Rect, pixel: f32) -> [Geometry; 2] {
    let [sky, horizon, hills, soil, _] = colors(world);
    let [mut scenery, mut land] = [0, 1].map(|_| Painter::new(0.0, pixel));
    scenery.gradient(room, sky, horizon);
    for x in (-4..10).map(|step| 2.3 * step as f32) {
        scenery.ellipse(vec2(x, GROUND), vec2(2.2, 2.4 + (1.7 * x).sin()), hills);
        land.polygon(
            &[vec2(x + 0.6, GROUND), vec2(x + 1.0, GROUND - 1.1), vec2(x + 1.4, GROUND)],
            soil,
        );
    }
    land.gradient(Rect { y: GROUND, ..room }, soil, soil.shade(0.5));
    [scenery.geometry, land.geometry]
}

/// The traveller, in this world's shape.
fn moving(world: usize, time: f32, pixel: f32) -> [Geometry; 2] {
    let (mut paint, x) =
        (Painter::new(DEPTH, pixel), ROOM.x / 2.0 - 4.8 * (0.4 * time + 0.3).sin());
    let corners =
        plane::circle([24, 4, 6][world], -x / 0.8).map(|at| vec2(x, GROUND - 0.8) + at * 0.8);
    paint.polygon(&corners.collect::<Vec<_>>(), colors(world)[4]);
    [Geometry::default(), paint.geometry]
}

impl Scene for Hillside {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        let panes = match step {
            1 => desk.split::<4>().to_vec(),
            2..=4 => desk.split::<2>().to_vec(),
            _ => desk.split::<1>().to_vec(),
        };
        if step == 1 {
            desk.handles_in(panes[3]);
        }
        desk.drag_flat(&mut self.lamp, GOLD);
        desk.drag_flat(&mut self.wall, TEXT);
        let wall = [self.wall - vec2(1.1, 0.2), self.wall + vec2(1.1, 0.2)];
        let (room, (camera, mut top)) = (desk.room(), desk.flat(0.0));
        top.line(&wall, 0.24, NIGHT);
        top.line(&wall, 0.14, TEXT);
        top.line(&GLASS, 0.16, hex(0xff7a1d));
        top.glow(self.lamp, 1.2, GOLD);

        let masks = [0, 1, 2]
            .map(|edges| extrude(self.lamp, &[wall, GLASS][..edges], room.size().length()));
        let moving = [0, 1, 2].map(|world| moving(world, desk.time, top.pixel));
        let (nothing, stills) = (Geometry::default(), &mut self.stills);
        let mut draw =
            |gfx: &mut Gfx, worlds: std::ops::Range<usize>, masked: bool, post: &Geometry| {
                let kept = stills.take().filter(|(size, _)| *size == gfx.size());
                let (_, stills) = stills.insert(kept.unwrap_or_else(|| {
                    (
                        gfx.size(),
                        [0, 1, 2].map(|world| {
                            let [scenery, land] = still_life(world, room, top.pixel);
                            Still::paint(gfx, camera, &scenery, &land)
                        }),
                    )
                }));
                let layer = |i: usize| Layer {
                    mask: if masked { &masks[i] } else { &nothing },
                    still: &stills[i],
                    behind: &moving[i][0],
                    front: &moving[i][1],
                };
                layers::draw(gfx, camera, &worlds.map(layer).collect::<Vec<_>>(), post)
            };
        match step {
            1 => {
                for (world, (name, _)) in WORLDS.iter().enumerate() {
                    desk.pane(panes[world], name, |gfx| {
                        draw(gfx, world..world + 1, false, &nothing)
                    })?;
                }
                desk.pane(panes[3], "4  On top", |gfx| gfx.paint(PAINT, &top.geometry, camera))
            }
            2 => {
                desk.pane(panes[0], "With no masks", |gfx| draw(gfx, 0..3, false, &top.geometry))?;
                desk.pane(panes[1], "With masks", |gfx| draw(gfx, 0..3, true, &top.geometry))
            }
            3 | 4 => {
                desk.buffer(panes[0], "The mask", |gfx| {
                    layers::show_mask(gfx, camera, &masks[step - 2])
                })?;
                desk.pane(panes[1], "The picture so far", |gfx| {
                    draw(gfx, 0..step - 1, true, &top.geometry)
                })
            }
            _ => desk.pane(panes[0], "", |gfx| draw(gfx, 0..3, true, &top.geometry)),
        }
    }
}
