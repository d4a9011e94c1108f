//! What a plan prepares for: the enemies of the next few waves, grouped by breed and spawn.

use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Front, State};
use glam::{IVec2, Vec2};

/// The next wave counts for the first of these, and the waves after it for the others.
const WAVE_WEIGHTS: [f32; 3] = [1.0, 0.4, 0.2];
pub const MOST_WAVES: usize = WAVE_WEIGHTS.len();
/// To keep a huge map quick, only this many crowds are reckoned with.
const MAX_CROWDS: usize = 24;
/// A plan that fears wreckers gives them this many times their weight.
const FEARED_WEIGHT: f32 = 3.0;

/// At the focus, towers still to be bought are taken to deal this share of an enemy's health a second.
const IMAGINED_SHARE_A_SECOND: f32 = 0.05;
/// This far from the focus they deal half as much.
const HALF_FOCUS_DISTANCE: f32 = 4.0;

pub struct Outlook {
    pub crowds: Vec<Crowd>,
    /// Walls and mirrors do nothing without towers. So while those are laid out first, the forecast
    /// imagines towers round this point.
    pub focus: Option<Vec2>,
    /// If this is true, only what a wrecker takes before it breaks its first box counts.
    pub fears_wreckers: bool,
}

/// A crowd is the enemies of one breed from one spawn, averaged over the coming waves.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub breed: Breed,
    pub spawn: IVec2,
    pub count: f32,
    pub health: f32,
    /// They could do this much harm to the ball. Later waves count for less.
    pub weight: f32,
}

impl Outlook {
    pub fn of(defence: &Defence, state: &State, wave_count: usize) -> Self {
        let mut outlook = Self { crowds: Vec::new(), focus: None, fears_wreckers: false };
        for (wave, wave_weight) in (state.wave + 1..).zip(WAVE_WEIGHTS).take(wave_count) {
            for front in defence.fronts(wave) {
                outlook.add_front(defence, front, wave, wave_weight);
            }
        }
        outlook
    }

    /// Averages a front into the crowd of its breed and spawn, or starts that crowd unless there
    /// are too many already.
    fn add_front(&mut self, defence: &Defence, front: Front, wave: u32, wave_weight: f32) {
        let Front { breed, spawn, .. } = front;
        let count = front.count as f32;
        let health = defence.enemy_health(wave, breed);
        let weight = wave_weight * count * defence.tuning.breed(breed).harm;

        let mut crowds = self.crowds.iter_mut();
        if let Some(known) = crowds.find(|crowd| crowd.breed == breed && crowd.spawn == spawn) {
            let share = weight / (weight + known.weight).max(0.01);
            known.health += (health - known.health) * share;
            known.count += (count - known.count) * share;
            known.weight += weight;
        } else if self.crowds.len() < MAX_CROWDS {
            self.crowds.push(Crowd { breed, spawn, count, health, weight });
        }
    }

    /// Makes wreckers count for more than the harm that they do to the ball, since one that brings
    /// down a mirror may let a whole wave through.
    pub fn fear_wreckers(&mut self) {
        self.fears_wreckers = true;
        for crowd in &mut self.crowds {
            if crowd.breed == Breed::Wrecker {
                crowd.weight *= FEARED_WEIGHT;
            }
        }
    }

    /// Returns the share of its health that the imagined towers take from an enemy at a point, in
    /// each second. With no focus it is 0.
    pub fn imagined_fire(&self, at: Vec2) -> f32 {
        let Some(focus) = self.focus else { return 0.0 };
        let distance = at.distance(focus) / HALF_FOCUS_DISTANCE;
        IMAGINED_SHARE_A_SECOND / (1.0 + distance * distance)
    }
}
