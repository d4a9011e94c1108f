//! Puts one frame together.
//!
//! Each world is a layer (see `techniques/layers.rs`) with three parts: a mask, made from the shadows
//! that hide the world; a still picture of all that never moves, which is painted once; and what does
//! move, which is painted afresh. The overlay goes on top, and holds all that belongs to no world.

use super::creatures::{self, Posture};
use super::effects::Effects;
use super::ghost::Ghost;
use super::post::{self, BeamRims};
use super::shapes::fill_rect;
use super::sheets::{MergedSheets, Sheet, Sheets};
use super::visible_area;
use super::{blockers, crystals, land, lantern, palette, plain_land, scenery, weather};
use crate::games::beams::sim::{Light, Puzzle, World};
use crate::games::beams::{ART, LAVA_MASK, SHADOW_MESH, WINTER_MASK, shadows};
use crate::kit::game::Moment;
use crate::kit::gfx::{Geometry, Gfx, Painter, Switch, WHITE, flat_camera};
use crate::kit::ui::Rect;
use crate::techniques::layers::{self, Layer, Still};
use glam::{Mat4, UVec2};

/// The renderer keeps whatever is too slow to make again for each frame.
#[derive(Default)]
pub struct Renderer {
    stills: Option<Stills>,
    rims: BeamRims,
}

/// The stills are painted again if the picture changes size, or its art is switched on or off.
struct Stills {
    size: UVec2,
    with_art: bool,
    /// These are in the order of [`World::ALL`].
    of_worlds: [Still; 3],
}

/// All that belongs to no world, from back to front. Each part changes at a pace of its own, and is
/// sent to the GPU again only when it does.
struct Overlay {
    /// This has the beams' rims too.
    grade: Painter,
    field: Painter,
    crystals: Painter,
    blockers: Painter,
    /// This has the ghost and the particles too.
    lantern: Painter,
}

impl Overlay {
    fn new(pixel: f32) -> Self {
        let blank = || Painter::new(0.0, pixel);
        Self {
            grade: blank(),
            field: blank(),
            crystals: blank(),
            blockers: blank(),
            lantern: blank(),
        }
    }
}

impl Renderer {
    pub fn draw(
        &mut self,
        gfx: &mut Gfx,
        moment: &Moment<Puzzle>,
        effects: &Effects,
        ghost: Option<&Ghost>,
    ) {
        let frame = Frame::new(gfx, moment, effects);
        let mut overlay = Overlay::new(frame.pixel);
        if frame.with_art {
            if gfx.switches.on(Switch::POST) {
                self.rims.paint(&mut overlay.grade, &frame.light, frame.reach());
                post::grade(&mut overlay.grade, moment.rules, frame.area, effects.stillness);
            }
            frame.paint_overlay(&mut overlay, ghost);
        }

        let stills = self.stills_for(gfx, &frame);
        match gfx.switches.buffer {
            Some(LAVA_MASK) => layers::show_mask(gfx, frame.camera, &frame.mask(World::Lava)),
            Some(WINTER_MASK) => layers::show_mask(gfx, frame.camera, &frame.mask(World::Winter)),
            Some(SHADOW_MESH) => {
                let shadows = frame.mask(World::Winter);
                overlay.lantern.wireframe(&shadows, |vertex| vertex.position.truncate(), WHITE);
                frame.draw_layers(gfx, stills, &overlay);
            }
            _ => frame.draw_layers(gfx, stills, &overlay),
        }
    }

    /// Returns the stills for a frame, after painting them if those that are kept will not do.
    fn stills_for(&mut self, gfx: &mut Gfx, frame: &Frame) -> &Stills {
        if let Some(kept) = &self.stills
            && (kept.size != gfx.size() || kept.with_art != frame.with_art)
        {
            self.stills = None;
        }
        self.stills.get_or_insert_with(|| Stills {
            size: gfx.size(),
            with_art: frame.with_art,
            of_worlds: World::ALL.map(|world| frame.paint_still(gfx, world)),
        })
    }
}

/// This holds what the parts of one frame are painted from.
struct Frame<'a> {
    moment: &'a Moment<'a, Puzzle>,
    effects: &'a Effects,
    /// This part of the map is in view. It is in cells, and may reach beyond the map.
    area: Rect,
    camera: Mat4,
    /// This is the size of a pixel, in cells.
    pixel: f32,
    /// This is the time since the walkers set off. Like the light, it lies between two ticks.
    seconds: f32,
    light: Light<'a>,
    with_art: bool,
    with_particles: bool,
    has_plain_land: bool,
}

impl<'a> Frame<'a> {
    fn new(gfx: &Gfx, moment: &'a Moment<'a, Puzzle>, effects: &'a Effects) -> Self {
        let Moment { rules: puzzle, before, now, blend, .. } = *moment;
        let with_art = gfx.switches.on(ART);

        // Without its art, the map is stretched to fill the picture.
        let shape = if with_art { gfx.size().as_vec2() } else { puzzle.tiles.size().as_vec2() };
        let area = visible_area(puzzle, shape);

        let lantern = before.lantern.lerp(now.lantern, blend);
        let seconds = before.seconds() + (now.seconds() - before.seconds()) * blend;
        Self {
            moment,
            effects,
            area,
            camera: flat_camera(area),
            pixel: area.w / gfx.size().x as f32,
            seconds,
            light: puzzle.light_at(lantern, seconds),
            with_art,
            with_particles: gfx.switches.on(Switch::PARTICLES),
            has_plain_land: plain_land::is_needed_for(&puzzle.tiles),
        }
    }

    fn draw_layers(&self, gfx: &mut Gfx, stills: &Stills, overlay: &Overlay) {
        let masks = World::ALL.map(|world| self.mask(world));
        let moving = World::ALL.map(|world| self.paint_moving(world));

        let layers = World::ALL.map(|world| Layer {
            mask: &masks[world as usize],
            still: &stills.of_worlds[world as usize],
            behind: &moving[world as usize].scenery,
            front: &moving[world as usize].land,
        });
        layers::draw(gfx, self.camera, &layers, &overlay.grade.geometry);
        for part in [&overlay.field, &overlay.crystals, &overlay.blockers, &overlay.lantern] {
            layers::draw_on_top(gfx, self.camera, &part.geometry);
        }
    }

    /// Returns the distance from the lantern to the furthest corner of the picture.
    fn reach(&self) -> f32 {
        let distances = Painter::corners(self.area).map(|at| at.distance(self.light.lantern));
        distances.into_iter().fold(0.0, f32::max)
    }

    /// Returns the shadows in which a world is not shown.
    fn mask(&self, world: World) -> Geometry {
        shadows::mesh(self.light.lantern, self.light.edges_hiding(world), self.area, self.reach())
    }

    /// Paints all that never moves in a world into a texture.
    fn paint_still(&self, gfx: &mut Gfx, world: World) -> Still {
        let puzzle = self.moment.rules;
        let mut sheets = Sheets::new(self.area, self.pixel);
        if self.with_art {
            scenery::paint(&mut sheets, puzzle, world);
            if self.has_plain_land {
                plain_land::paint(&mut sheets, &puzzle.tiles, world);
            } else {
                land::paint(&mut sheets, &puzzle.tiles, world);
            }
        } else {
            fill_rect(sheets.on(Sheet::Rock), self.area, palette::of(world).plain);
        }

        let merged = sheets.merge(puzzle.hour, world);
        Still::paint(gfx, self.camera, &merged.scenery, &merged.land)
    }

    /// Paints all that moves in a world.
    fn paint_moving(&self, world: World) -> MergedSheets {
        let puzzle = self.moment.rules;
        let mut sheets = Sheets::new(self.area, self.pixel);
        if self.with_art {
            weather::paint(&mut sheets, puzzle, world, self.effects.time);
            if !self.has_plain_land {
                weather::paint_vents_and_ripples(&mut sheets, puzzle, world, self.effects.time);
            }
            if self.with_particles {
                weather::paint_specks(&mut sheets, world, self.effects.time);
            }
            self.paint_creatures(sheets.on(Sheet::Creatures), world);
        }
        sheets.merge(puzzle.hour, world)
    }

    fn paint_creatures(&self, paint: &mut Painter, world: World) {
        let Moment { before, now, blend, .. } = *self.moment;
        let time = self.effects.time;

        for &cell in &now.sparks {
            creatures::paint_spark(paint, cell, time);
        }

        let walkers = before.walkers.iter().zip(&now.walkers);
        for ((earlier, walker), &seconds_doing) in walkers.zip(&self.effects.seconds_doing) {
            let feet = earlier.feet.lerp(walker.feet, blend);
            let pose = if now.started {
                Posture::under_way(walker, feet, seconds_doing, time)
            } else {
                Posture::waiting(walker, feet, time)
            };
            creatures::paint_walker(paint, &pose, world, time);
        }
    }

    /// Paints the things that belong to no world, from back to front.
    fn paint_overlay(&self, overlay: &mut Overlay, ghost: Option<&Ghost>) {
        let puzzle = self.moment.rules;
        let time = self.effects.time;

        lantern::paint_field(&mut overlay.field, &puzzle.field);
        crystals::paint(&mut overlay.crystals, &puzzle.crystals, &self.effects.crystal_glows, time);
        blockers::paint(&mut overlay.blockers, puzzle, self.light.lantern, self.seconds, self.area);

        let paint = &mut overlay.lantern;
        lantern::paint(paint, self.light.lantern, time);
        if let Some(ghost) = ghost {
            ghost.paint(paint, self.moment.now.clock);
        }
        if self.with_particles {
            self.effects.paint_particles(paint);
        }
    }
}
