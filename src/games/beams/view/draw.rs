//! Puts one frame together.
//!
//! Each world is a layer (see `techniques/layers.rs`) with four parts. Its mask is made from the
//! shadows that hide it. A still picture of all that never moves is painted once, and so is the
//! weather, which a shader moves. Its ripples and creatures are painted afresh in each frame. The
//! overlay goes on top, and holds all that belongs to no world.

use super::blockers::BlockerPainters;
use super::creatures::{self, Posture};
use super::effects::Effects;
use super::framing::Framing;
use super::ghost::Ghost;
use super::post::{self, BeamRims};
use super::presence::may_show;
use super::rival::Rival;
use super::shapes::fill_rect;
use super::sheets::{Sheet, Sheets};
use super::weather::{self, Weather};
use super::{
    blockers, crystals, finish, havens, land, lantern, palette, plain_land, ripples, scenery,
};
use crate::games::beams::fate::Fate;
use crate::games::beams::sim::{Doing, Light, Puzzle, World};
use crate::games::beams::{ART, LAVA_MASK, SHADOW_MESH, WINTER_MASK, shadows};
use crate::kit::game::Moment;
use crate::kit::gfx::{Geometry, Gfx, Mesh, Painter, Switch, WHITE, flat_camera};
use crate::kit::ui::Rect;
use crate::techniques::layers::{self, Behind, Layer, Still};
use glam::{Mat4, UVec2, Vec2};

/// This many crystals are each sent to the GPU by themselves, so that one can change alone.
const MOST_CRYSTAL_PARTS: usize = 4;

/// What a frame shows besides the run itself.
pub struct Trimmings<'a> {
    pub effects: &'a Effects,
    pub framing: Framing,
    /// This is given while the player has asked for the second hint.
    pub ghost: Option<&'a Ghost>,
    pub rival: Option<&'a Rival>,
}

/// The renderer keeps whatever is too slow to make again for each frame.
#[derive(Default)]
pub struct Renderer {
    stills: Option<Stills>,
    rims: BeamRims,
}

/// The stills are painted again if the picture changes size, or a part of it is switched on or off.
struct Stills {
    size: UVec2,
    area: Rect,
    with_art: bool,
    with_particles: bool,
    /// Both of these are in the order of [`World::ALL`].
    of_worlds: [Still; 3],
    weather: [Mesh; 3],
}

/// All that belongs to no world, from back to front. Each part changes at a pace of its own, and is
/// sent to the GPU again only when it does.
struct Overlay {
    /// This has the beams' rims and the crystals' haloes too.
    grade: Painter,
    /// This has the havens' flags too.
    field: Painter,
    crystals: [Painter; MOST_CRYSTAL_PARTS],
    blockers: BlockerPainters,
    /// This has the ghosts and the particles too.
    lantern: Painter,
}

impl Overlay {
    fn new(pixel: f32) -> Self {
        let blank = || Painter::new(0.0, pixel);
        Self {
            grade: blank(),
            field: blank(),
            crystals: std::array::from_fn(|_| blank()),
            blockers: BlockerPainters { moving: blank(), still: blank() },
            lantern: blank(),
        }
    }
}

impl Renderer {
    pub fn draw(&mut self, gfx: &mut Gfx, moment: &Moment<Puzzle>, trimmings: &Trimmings) {
        let effects = trimmings.effects;
        let frame = Frame::new(gfx, moment, trimmings);
        let mut overlay = Overlay::new(frame.pixel);
        if frame.with_art {
            if gfx.switches.on(Switch::POST) {
                self.rims.paint(&mut overlay.grade, &frame.light, frame.reach());
                post::grade(&mut overlay.grade, moment.rules, frame.area, effects.stillness);
            }
            frame.paint_overlay(&mut overlay, trimmings);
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
        self.stills.take_if(|kept| {
            kept.size != gfx.size()
                || kept.area != frame.area
                || kept.with_art != frame.with_art
                || kept.with_particles != frame.with_particles
        });
        self.stills.get_or_insert_with(|| Stills {
            size: gfx.size(),
            area: frame.area,
            with_art: frame.with_art,
            with_particles: frame.with_particles,
            of_worlds: World::ALL.map(|world| frame.paint_still(gfx, world)),
            weather: World::ALL.map(|world| frame.model_weather(world)),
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
    fn new(gfx: &Gfx, moment: &'a Moment<'a, Puzzle>, trimmings: &Trimmings<'a>) -> Self {
        let Moment { rules: puzzle, before, now, blend, .. } = *moment;
        let with_art = gfx.switches.on(ART);

        // Without its art, the map is stretched to fill the picture.
        let shape = if with_art { gfx.size().as_vec2() } else { puzzle.tiles.size().as_vec2() };
        let framing = if gfx.switches.shows_hud() { trimmings.framing } else { Framing::default() };
        let area = framing.visible_area(puzzle, shape);

        let seconds = before.seconds() + (now.seconds() - before.seconds()) * blend;
        Self {
            moment,
            effects: trimmings.effects,
            area,
            camera: flat_camera(area),
            pixel: area.w / gfx.size().x as f32,
            seconds,
            light: puzzle.light_between(before, now, blend),
            with_art,
            with_particles: gfx.switches.on(Switch::PARTICLES),
            has_plain_land: plain_land::is_needed_for(&puzzle.tiles),
        }
    }

    fn draw_layers(&self, gfx: &mut Gfx, stills: &Stills, overlay: &Overlay) {
        let masks = World::ALL.map(|world| self.mask(world));
        let moving = World::ALL.map(|world| self.paint_moving(world));

        let area = Sheets::painted_part(self.area);
        let uniforms: [(&str, &[f32]); 3] = [
            ("camera", self.camera.as_ref()),
            ("area", &[area.x, area.y, area.w, area.h]),
            ("time", &[self.effects.time]),
        ];
        let layers = World::ALL.map(|world| Layer {
            mask: &masks[world as usize],
            still: &stills.of_worlds[world as usize],
            behind: Some(Behind {
                material: weather::MATERIAL,
                mesh: &stills.weather[world as usize],
                uniforms: &uniforms,
            }),
            front: &moving[world as usize],
        });
        layers::draw(gfx, self.camera, &layers, &overlay.grade.geometry);

        let mut parts = vec![&overlay.field];
        parts.extend(&overlay.crystals);
        parts.extend([&overlay.blockers.moving, &overlay.blockers.still, &overlay.lantern]);
        for part in parts {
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

    fn model_weather(&self, world: World) -> Mesh {
        let puzzle = self.moment.rules;
        let mut weather =
            Weather::new(world, puzzle.hour, Sheets::painted_part(self.area), self.pixel);
        if self.with_art {
            weather.add_plants_and_rays(puzzle);
            if self.with_particles {
                weather.add_specks();
            }
        }
        weather.mesh()
    }

    /// Paints all that moves in front of a world's land.
    fn paint_moving(&self, world: World) -> Geometry {
        let mut paint = Painter::new(layers::DEPTH, self.pixel);
        if self.with_art {
            if !self.has_plain_land {
                ripples::paint(
                    &mut paint,
                    self.moment.rules,
                    &self.light,
                    world,
                    self.effects.time,
                );
            }
            self.paint_creatures(&mut paint, world);
        }
        paint.geometry
    }

    fn paint_creatures(&self, paint: &mut Painter, world: World) {
        let Moment { rules, before, now, blend, .. } = *self.moment;
        let time = self.effects.time;

        for &cell in &now.sparks {
            if may_show(world, &self.light, cell.as_vec2() + 0.5, creatures::SPARK_REACH) {
                creatures::paint_spark(paint, cell, time);
            }
        }

        let walkers = before.walkers.iter().zip(&now.walkers);
        for ((earlier, walker), story) in walkers.zip(&self.effects.walkers) {
            let feet = earlier.feet.lerp(walker.feet, blend);
            let pose = if now.started {
                Posture::under_way(walker, feet, story, Fate::of(rules, walker), time)
            } else {
                Posture::waiting(walker, feet, time)
            };
            if may_show(world, &self.light, pose.middle(), creatures::WALKER_REACH) {
                creatures::paint_walker(paint, &pose, world, time);
            }
        }
    }

    /// Paints the things that belong to no world, from back to front.
    fn paint_overlay(&self, overlay: &mut Overlay, trimmings: &Trimmings) {
        let puzzle = self.moment.rules;
        let time = self.effects.time;

        lantern::paint_field(&mut overlay.field, &puzzle.field);
        havens::paint(&mut overlay.field, &puzzle.havens, self.effects.havens_reached);
        let looks = crystals::looks(&puzzle.crystals, &self.effects.crystal_glows);
        for (index, look) in looks.iter().enumerate() {
            look.paint_halo(&mut overlay.grade, time);
            look.paint(&mut overlay.crystals[index.min(MOST_CRYSTAL_PARTS - 1)]);
        }
        blockers::paint(
            &mut overlay.blockers,
            puzzle,
            &self.light,
            &self.middles(),
            self.seconds,
            self.area,
        );

        let paint = &mut overlay.lantern;
        if let Some(rival) = trimmings.rival {
            rival.paint(paint, self.moment.now.clock);
        }
        lantern::paint(paint, self.light.lantern, time);
        if let Some(ghost) = trimmings.ghost {
            ghost.paint(paint, self.moment.now.clock);
        }
        if self.with_particles {
            self.paint_finishes(paint);
            self.effects.paint(paint);
        }
    }

    /// Returns where the middle of each walker is in this frame.
    fn middles(&self) -> Vec<Vec2> {
        let Moment { before, now, blend, .. } = *self.moment;
        let walkers = before.walkers.iter().zip(&now.walkers);
        walkers.map(|(earlier, walker)| earlier.middle().lerp(walker.middle(), blend)).collect()
    }

    fn paint_finishes(&self, paint: &mut Painter) {
        let Moment { rules, now, .. } = *self.moment;
        for (walker, story) in now.walkers.iter().zip(&self.effects.walkers) {
            if walker.doing == Doing::Home {
                finish::paint_homecoming(paint, walker.cell().as_vec2() + 0.5, story.seconds_doing);
            }
        }

        if let Some((index, fate)) = Fate::first(rules, now) {
            // One that has fallen is marked where it left the map.
            let place = now.walkers[index].middle().min(rules.tiles.size().as_vec2() - 0.3);
            let reach = self.area.size().length();
            finish::paint_death(paint, fate, place, &self.effects.walkers[index], reach);
        }
    }
}
