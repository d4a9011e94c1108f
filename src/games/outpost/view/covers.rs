//! Shows the covers. Each rises from the ground when it is needed, is chipped as it wears down, and
//! sinks when it is needed no more.

use super::debris::Debris;
use super::ledges;
use super::palette::THREAT;
use super::props::{Prop, turn_of};
use crate::games::outpost::level::Guard;
use crate::games::outpost::sim::Mission;
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, smooth, solid};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::{Affine3A, Quat, Vec3, vec2, vec3};

const SOLDIERS_COLORS: CoverColors = CoverColors { concrete: hex(0x587490), stripe: hex(0x6fe0f0) };
const ENEMYS_COLORS: CoverColors = CoverColors { concrete: hex(0x66626c), stripe: hex(0xd84838) };
/// A cover of the soldier's takes these while an attack is aimed at it.
const THREATENED_COLORS: CoverColors = CoverColors { concrete: hex(0xb8505a), stripe: THREAT };

const RISING_SECONDS: f32 = 0.5;
/// The last fight's covers stand until the soldier has run this many metres past them.
const SINKING_DISTANCE: f32 = 4.0;

/// A cover is these three blocks on a footing. The middle one is the last to break.
const BLOCKS: [CoverBlock; 3] = [
    CoverBlock { x: -0.56, height: 0.84, chipped_below: 0.4 },
    CoverBlock { x: 0.0, height: 0.94, chipped_below: 0.0 },
    CoverBlock { x: 0.56, height: 0.84, chipped_below: 0.7 },
];
const FOOTING_SIZE: Vec3 = vec3(1.8, 0.16, 0.66);
const STRIPE_SIZE: Vec3 = vec3(0.55, 0.1, 0.375);
const STRIPE_HEIGHT: f32 = 0.66;

#[derive(Default)]
pub struct Covers {
    shown: Vec<ShownCover>,
    debris: Debris,
}

struct ShownCover {
    cue: CoverCue,
    /// This runs from 0 to 1 as it comes up.
    raised: f32,
    /// This is kept from frame to frame, until the cover's strength or its colours change.
    shapes: CoverShapes,
}

/// This is what the sim says of one cover just now.
struct CoverCue {
    id: CoverId,
    place: Affine3A,
    /// This share of its strength is left.
    strength: f32,
    colors: CoverColors,
    is_needed: bool,
}

#[derive(PartialEq)]
enum CoverId {
    Soldier { fight: usize, index: usize },
    Enemy { fight: usize, index: usize },
}

#[derive(Clone, Copy, PartialEq)]
struct CoverColors {
    concrete: Color,
    stripe: Color,
}

#[derive(Default)]
struct CoverShapes {
    model: Geometry,
    /// This is a coarser shape, which casts the shadow.
    caster: Geometry,
}

struct CoverBlock {
    x: f32,
    height: f32,
    /// It is chipped once the cover has less than this share of its strength.
    chipped_below: f32,
}

impl Covers {
    pub fn update(&mut self, moment: &Moment<Mission>, seconds: f32) {
        let mut earlier = std::mem::take(&mut self.shown);
        let is_first_frame = earlier.is_empty();

        for cue in all_cues(moment) {
            let index = earlier.iter().position(|cover| cover.cue.id == cue.id);
            let old = index.map(|index| earlier.remove(index));

            let mut raised = match &old {
                Some(old) => old.raised,
                // A mission opens with its first covers already standing.
                None if is_first_frame && cue.is_needed => 1.0,
                None => 0.0,
            };
            if cue.is_needed {
                raised = (raised + seconds / RISING_SECONDS).min(1.0);
            } else {
                raised -= seconds / RISING_SECONDS;
            }
            if !cue.is_needed && raised <= 0.0 {
                continue;
            }

            if let Some(old) = &old {
                self.break_off_chunks(&old.cue, &cue);
            }
            let shapes = match old {
                Some(old) if old.cue.looks_like(&cue) => old.shapes,
                _ => CoverShapes::new(cue.strength, cue.colors),
            };
            self.shown.push(ShownCover { cue, raised, shapes });
        }
        self.debris.update(seconds);
    }

    /// Throws chunks from each block that has lost some of its height since the last frame.
    fn break_off_chunks(&mut self, before: &CoverCue, now: &CoverCue) {
        for block in &BLOCKS {
            let old_height = block.worn_height(before.strength);
            if block.worn_height(now.strength) < old_height {
                let top = now.place.transform_point3(vec3(block.x, old_height, 0.0));
                self.debris.break_off(top, now.colors.concrete);
            }
        }
    }

    pub fn props(&self) -> Vec<Prop<'_>> {
        let mut props: Vec<Prop> = self.shown.iter().map(ShownCover::prop).collect();
        for chunk in self.debris.chunks() {
            props.push(Prop { shape: &chunk.shape, caster: &chunk.shape, place: chunk.place() });
        }
        props
    }
}

impl ShownCover {
    fn prop(&self) -> Prop<'_> {
        // It rises by being stretched from almost flat.
        let stretch = Affine3A::from_scale(vec3(1.0, 0.03 + 0.97 * smooth(self.raised), 1.0));
        let place = self.cue.place * stretch;
        Prop { shape: &self.shapes.model, caster: &self.shapes.caster, place }
    }
}

impl CoverCue {
    fn looks_like(&self, other: &Self) -> bool {
        self.strength == other.strength && self.colors == other.colors
    }
}

/// Returns the covers of the fight that is on, and those of the one before, which may be in sight.
fn all_cues(moment: &Moment<Mission>) -> Vec<CoverCue> {
    let mut cues = Vec::new();
    for fight in moment.now.fight.saturating_sub(1)..=moment.now.fight {
        add_soldiers_covers(&mut cues, moment, fight);
        add_enemies_covers(&mut cues, moment, fight);
    }
    cues
}

fn add_soldiers_covers(cues: &mut Vec<CoverCue>, moment: &Moment<Mission>, fight: usize) {
    let mission = moment.rules;
    let state = moment.now;
    let is_current = fight == state.fight;

    let plan = &mission.level.fights[fight];
    for (index, &place) in plan.covers.iter().enumerate() {
        let is_threatened = is_current && mission.threats(state, index) > 0;
        let is_left_behind = (state.soldier.at - place).dot(plan.forward()) >= SINKING_DISTANCE;
        let foot = lift(plan.soldier_cover_at(place), 0.0);
        cues.push(CoverCue {
            id: CoverId::Soldier { fight, index },
            place: Affine3A::from_translation(foot) * turn_of(plan),
            strength: state.covers[fight][index] / mission.tuning.cover,
            colors: if is_threatened { THREATENED_COLORS } else { SOLDIERS_COLORS },
            is_needed: is_current || !is_left_behind,
        });
    }
}

fn add_enemies_covers(cues: &mut Vec<CoverCue>, moment: &Moment<Mission>, fight: usize) {
    let plan = &moment.rules.level.fights[fight];
    for (index, enemy) in moment.now.enemies[fight].iter().enumerate() {
        if enemy.guard != Some(Guard::Cover) || ledges::has_sunk(moment, fight, enemy) {
            continue;
        }
        let full_strength = moment.rules.tuning.enemy(enemy.kind).guard_strength();
        let foot = lift(plan.enemy_cover_at(plan.enemies[index].at), enemy.height());
        cues.push(CoverCue {
            id: CoverId::Enemy { fight, index },
            place: Affine3A::from_translation(foot) * turn_of(plan),
            strength: enemy.strength / full_strength,
            colors: ENEMYS_COLORS,
            is_needed: enemy.has_come(),
        });
    }
}

impl CoverShapes {
    /// Builds a cover that has this share of its strength left.
    fn new(strength: f32, colors: CoverColors) -> Self {
        let mut shapes = Self::default();
        let footing = solid::prism(4, 0.92);
        shapes.model.shape(&footing, Vec3::ZERO, FOOTING_SIZE, colors.concrete.shade(0.6));
        for block in &BLOCKS {
            shapes.add_block(block, block.worn_height(strength), colors);
        }
        shapes
    }

    fn add_block(&mut self, block: &CoverBlock, height: f32, colors: CoverColors) {
        // The more that a block has lost, the further it leans outward and the darker it is.
        let lean = Quat::from_rotation_z((block.height - height) * -block.x * 0.3);
        let color = colors.concrete.shade(0.6 + 0.4 * height);

        let bevelled_box = solid::lathe(4, &[vec2(1.0, 0.0), vec2(1.0, 0.88), vec2(0.8, 1.0)]);
        let size = vec3(0.54, height, 0.36);
        let on_footing = vec3(block.x, 0.12, 0.0);
        let place = Affine3A::from_scale_rotation_translation(size, lean, on_footing);
        self.model.solid(&bevelled_box, place, color);

        let caster_size = vec3(0.56, height + 0.1, 0.36);
        self.caster.block(vec3(block.x, 0.0, 0.0), caster_size, colors.concrete);

        let is_whole = height == block.height;
        if is_whole {
            // A low alpha makes a prop's face shine by itself.
            let glowing = colors.stripe.fade(0.4);
            self.model.block(vec3(block.x, STRIPE_HEIGHT, 0.0), STRIPE_SIZE, glowing);
        }
    }
}

impl CoverBlock {
    fn worn_height(&self, strength: f32) -> f32 {
        if strength <= 0.0 {
            // Only a stump is left, and no two stumps are alike.
            0.14 + 0.2 * self.chipped_below
        } else if strength < self.chipped_below {
            self.height * 0.55
        } else {
            self.height
        }
    }
}
