//! The page on layered cameras shows one hillside in three worlds, which the shadows of a wall and
//! of a sheet of glass cut together.

use super::desk::{Desk, ROOM};
use super::look::OVERLAY;
use super::page::{Page, Scene};
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Geometry, Gfx, Painter, Tint, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::kit::ui::theme::{GOLD, NIGHT, TEXT};
use crate::techniques::extrusion::extrude;
use crate::techniques::layers::{self, DEPTH, Layer, Still};
use glam::{Mat4, UVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const PAGE: Page =
    Page::new::<Hillside>("layers", &["src/techniques/layers.rs", "shaders/layers_still.vert"]);

const GLASS: Edge = [vec2(7.0, 3.4), vec2(8.8, 2.8)];
const GLASS_COLOR: Color = hex(0xff7a1d);
/// The wall reaches this far each way from its centre.
const HALF_WALL: Vec2 = vec2(1.1, 0.2);
/// The ground is this far down the room.
const GROUND: f32 = 8.0;
const TRAVELLER_RADIUS: f32 = 0.8;

struct World {
    sky: Color,
    horizon: Color,
    hills: Color,
    soil: Color,
    traveller: Color,
    /// The traveller is a regular polygon with this many sides.
    traveller_sides: usize,
}

/// These are the indices of the worlds in [`WORLDS`], in the order that they are drawn.
const NIGHT_WORLD: usize = 0;
const AUTUMN_WORLD: usize = 1;
const SPRING_WORLD: usize = 2;
const ALL_WORLDS: [usize; 3] = [NIGHT_WORLD, AUTUMN_WORLD, SPRING_WORLD];

const WORLDS: [World; 3] = [
    World {
        sky: hex(0x0c1640),
        horizon: hex(0x2c4a8c),
        hills: hex(0x1c2c60),
        soil: hex(0x101a3c),
        traveller: hex(0x8fe3ff),
        traveller_sides: 24,
    },
    World {
        sky: hex(0x8c3050),
        horizon: hex(0xffa040),
        hills: hex(0xa84428),
        soil: hex(0x581c18),
        traveller: hex(0xffe080),
        traveller_sides: 4,
    },
    World {
        sky: hex(0x58b0f0),
        horizon: hex(0xe0f4ff),
        hills: hex(0x80c880),
        soil: hex(0x308850),
        traveller: hex(0xff6090),
        traveller_sides: 6,
    },
];

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Cameras,
    Overlaid,
    FirstMask,
    SecondMask,
    Finished,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    night: String,
    autumn: String,
    spring: String,
    on_top: String,
    unmasked: String,
    masked: String,
    mask: String,
    so_far: String,
}

struct Hillside {
    lamp: Vec2,
    wall_centre: Vec2,
    /// Each world's scenery is painted once, and again only when the panes change size.
    stills: Vec<Still>,
    stills_size: UVec2,
}

/// All that is made anew for each frame. The arrays have an item for each world.
#[derive(Clone)]
struct Ingredients {
    camera: Mat4,
    room: Rect,
    /// A pixel is this wide in the room.
    pixel: f32,
    masks: [Geometry; 3],
    travellers: [Geometry; 3],
    /// The lamp, the wall and the glass belong to no world, and are drawn last.
    on_top: Geometry,
}

impl Scene for Hillside {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] =
        &[Step::Cameras, Step::Overlaid, Step::FirstMask, Step::SecondMask, Step::Finished];

    fn open() -> Result<Self, Fault> {
        Ok(Self {
            lamp: vec2(6.0, 1.2),
            wall_centre: vec2(4.2, 3.2),
            stills: Vec::new(),
            stills_size: UVec2::ZERO,
        })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            Step::Cameras => self.show_each_camera(labels, desk),
            Step::Overlaid => self.compare_masking(labels, desk),
            Step::FirstMask => self.show_mask(AUTUMN_WORLD, labels, desk),
            Step::SecondMask => self.show_mask(SPRING_WORLD, labels, desk),
            Step::Finished => self.show_finished(desk),
        }
    }
}

impl Hillside {
    fn show_each_camera(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [first, second, third, fourth] = desk.split();
        desk.keep_handles_in(fourth);
        self.drag(desk);

        let parts = self.parts(desk);
        let bare = Ingredients { masks: Default::default(), on_top: Geometry::default(), ..parts };
        desk.pane(first, &labels.night, |gfx| self.draw(gfx, &bare, &[NIGHT_WORLD]))?;
        desk.pane(second, &labels.autumn, |gfx| self.draw(gfx, &bare, &[AUTUMN_WORLD]))?;
        desk.pane(third, &labels.spring, |gfx| self.draw(gfx, &bare, &[SPRING_WORLD]))?;
        desk.pane(fourth, &labels.on_top, |gfx| gfx.paint(OVERLAY, &parts.on_top, parts.camera))
    }

    fn compare_masking(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        self.drag(desk);

        let parts = self.parts(desk);
        let unmasked = Ingredients { masks: Default::default(), ..parts.clone() };
        desk.pane(left, &labels.unmasked, |gfx| self.draw(gfx, &unmasked, &ALL_WORLDS))?;
        desk.pane(right, &labels.masked, |gfx| self.draw(gfx, &parts, &ALL_WORLDS))
    }

    /// Shows one world's mask, beside the picture as it is once that world has been drawn.
    fn show_mask(&mut self, world: usize, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        self.drag(desk);

        let parts = self.parts(desk);
        let mask = &parts.masks[world];
        desk.diagram(left, &labels.mask, |gfx| layers::show_mask(gfx, parts.camera, mask))?;
        desk.pane(right, &labels.so_far, |gfx| self.draw(gfx, &parts, &ALL_WORLDS[..=world]))
    }

    fn show_finished(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        self.drag(desk);

        let parts = self.parts(desk);
        desk.pane(pane, "", |gfx| self.draw(gfx, &parts, &ALL_WORLDS))
    }

    fn drag(&mut self, desk: &mut Desk) {
        desk.drag_flat(&mut self.lamp, GOLD);
        desk.drag_flat(&mut self.wall_centre, TEXT);
    }

    fn parts(&self, desk: &mut Desk) -> Ingredients {
        let wall = [self.wall_centre - HALF_WALL, self.wall_centre + HALF_WALL];
        let mut on_top = desk.flat_painter();
        on_top.line(&wall, 0.24, NIGHT);
        on_top.line(&wall, 0.14, TEXT);
        on_top.line(&GLASS, 0.16, GLASS_COLOR);
        on_top.glow(self.lamp, 1.2, GOLD);

        // No edge hides the first world, one hides the second, and both hide the third.
        let edges = [wall, GLASS];
        let reach = desk.room_diagonal();
        let masks = ALL_WORLDS.map(|world| extrude(self.lamp, &edges[..world], reach));
        self.note_depths(&edges, desk);

        Ingredients {
            camera: desk.flat_camera(),
            room: desk.room(),
            pixel: on_top.pixel,
            masks,
            travellers: WORLDS.map(|world| world.traveller(desk.time, on_top.pixel)),
            on_top: on_top.geometry,
        }
    }

    /// Notes what each mask leaves in the depth buffer at the traveller's middle, and so what shows.
    fn note_depths(&self, edges: &[Edge], desk: &mut Desk) {
        let middle = traveller_centre(desk.time);
        let [_, autumn_passes, spring_passes] =
            ALL_WORLDS.map(|world| plane::is_in_sight(&edges[..world], self.lamp, middle));
        let after_autumn = if autumn_passes { AUTUMN_WORLD } else { NIGHT_WORLD };
        let after_spring = if spring_passes { SPRING_WORLD } else { after_autumn };

        desk.note("middle", middle);
        desk.note("worlds", WORLDS.len());
        desk.note("depth_2", usize::from(autumn_passes));
        desk.note("depth_3", usize::from(spring_passes));
        desk.note("passes_2", autumn_passes);
        desk.note("passes_3", spring_passes);
        // The worlds are numbered from 1 on the screen.
        desk.note("after_2", after_autumn + 1);
        desk.note("after_3", after_spring + 1);
    }

    /// Draws some of the worlds, one over another, and then what goes on top.
    fn draw(&mut self, gfx: &mut Gfx, parts: &Ingredients, worlds: &[usize]) {
        if self.stills_size != gfx.size() {
            self.paint_stills(gfx, parts);
        }
        let mut stack = Vec::new();
        for &world in worlds {
            stack.push(Layer {
                mask: &parts.masks[world],
                still: &self.stills[world],
                behind: None,
                front: &parts.travellers[world],
            });
        }
        layers::draw(gfx, parts.camera, &stack, &parts.on_top);
    }

    fn paint_stills(&mut self, gfx: &mut Gfx, parts: &Ingredients) {
        self.stills_size = gfx.size();
        self.stills.clear();
        for world in WORLDS {
            let [scenery, land] = world.landscape(parts.room, parts.pixel);
            self.stills.push(Still::paint(gfx, parts.camera, &scenery, &land));
        }
    }
}

impl World {
    /// Returns the scenery behind the traveller, and the land in front of the scenery.
    fn landscape(&self, room: Rect, pixel: f32) -> [Geometry; 2] {
        let mut scenery = Painter::new(0.0, pixel);
        let mut land = Painter::new(0.0, pixel);
        scenery.gradient(room, self.sky, self.horizon);

        // The row of hills and trees runs past both sides of the room, for a wide window.
        for index in -4..10 {
            let x = 2.3 * index as f32;
            let hill_height = 2.4 + (1.7 * x).sin();
            scenery.ellipse(vec2(x, GROUND), vec2(2.2, hill_height), self.hills);

            let tree = [vec2(x + 0.6, GROUND), vec2(x + 1.0, GROUND - 1.1), vec2(x + 1.4, GROUND)];
            land.polygon(&tree, self.soil);
        }
        land.gradient(Rect { y: GROUND, ..room }, self.soil, self.soil.shade(0.5));
        [scenery.geometry, land.geometry]
    }

    /// Returns the traveller in this world's shape. It rolls to and fro in front of the land.
    fn traveller(&self, time: f32, pixel: f32) -> Geometry {
        let centre = traveller_centre(time);
        let rolled_angle = -centre.x / TRAVELLER_RADIUS;
        let corners: Vec<Vec2> = plane::circle(self.traveller_sides, rolled_angle)
            .map(|direction| centre + direction * TRAVELLER_RADIUS)
            .collect();

        let mut paint = Painter::new(DEPTH, pixel);
        paint.polygon(&corners, self.traveller);
        paint.geometry
    }
}

fn traveller_centre(time: f32) -> Vec2 {
    vec2(ROOM.x / 2.0 - 4.8 * (0.4 * time + 0.3).sin(), GROUND - TRAVELLER_RADIUS)
}
