//! Enemies: each goes from cell to cell in its own way, and attacks what is in it.

use super::{Defence, Event, Harm, Heading, Slot, State, centre};
use crate::games::neon::level::Breed;
use crate::kit::geometry::{lift, plane};
use crate::kit::sim::DT;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

/// An enemy bites a box, or starts up it, from this far from its middle.
const ARMS_LENGTH: f32 = 0.85;
const SECONDS_A_BITE: f32 = 0.5;
/// The height at which it is shot, above its feet.
const BODY_HEIGHT: f32 = 0.3;
/// A flyer's height over the floor, and the least over a column.
const ALTITUDE: f32 = 2.2;
const CLEARANCE: f32 = 0.5;
/// Levels a second, for a flyer, and for a climber on its way down.
const SWOOP: f32 = 5.0;
/// Seconds that a chill lasts after its field is left.
const THAW: f32 = 0.5;
/// No chill may stop an enemy, or its wave might never end.
const MOST_CHILL: f32 = 0.9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub breed: Breed,
    pub wave: u32,
    pub at: Vec2,
    /// Of its feet.
    pub height: f32,
    pub health: f32,
    /// Seconds into the next bite, while it is at a box.
    pub biting: Option<f32>,
    /// The share of its speed that it has lost, and for how many seconds more.
    pub chill: Option<(f32, f32)>,
    /// The cell that it is going to.
    pub next: IVec2,
    bounty: u32,
}

impl Breed {
    /// Where one is shot while it is over `at`, and standing on a column of `height`.
    pub fn body(self, at: Vec2, height: f32) -> Vec3 {
        lift(at, self.height_over(height) + BODY_HEIGHT)
    }

    fn height_over(self, column: f32) -> f32 {
        match self {
            Self::Flyer => ALTITUDE.max(column + CLEARANCE),
            Self::Climber => column,
            _ => 0.0,
        }
    }
}

impl Enemy {
    pub fn cell(&self) -> IVec2 {
        self.at.as_ivec2()
    }

    pub fn body(&self) -> Vec3 {
        lift(self.at, self.height + BODY_HEIGHT)
    }

    /// The share of time that passes for it.
    pub fn pace(&self) -> f32 {
        1.0 - self.chill.map_or(0.0, |(share, _)| share)
    }

    /// The strongest field counts, and no other.
    pub(super) fn chill(&mut self, share: f32) {
        if self.chill.is_none_or(|(already, _)| already <= share) {
            self.chill = Some((share.min(MOST_CHILL), THAW));
        }
    }

    fn rise(&mut self, goal: f32, up: f32, down: f32) {
        self.height = goal.clamp(self.height - down, self.height + up);
    }
}

impl Defence {
    pub(super) fn hatch(
        &self,
        state: &mut State,
        breed: Breed,
        cell: IVec2,
        wave: u32,
        bounty: u32,
    ) {
        state.enemies.push(Enemy {
            id: state.spawned,
            breed,
            wave,
            at: centre(cell),
            height: 0.0,
            health: self.health_in(wave, breed),
            biting: None,
            chill: None,
            next: if breed == Breed::Flyer { self.ball } else { cell },
            bounty,
        });
        state.spawned += 1;
    }

    pub(super) fn move_enemies(&self, state: &mut State, harm: &mut Harm, events: &mut Vec<Event>) {
        let (mut enemies, mut leaked) = (std::mem::take(&mut state.enemies), 0.0);
        enemies.retain_mut(|enemy| {
            let seconds = DT * enemy.pace();
            enemy.chill.take_if(|(_, left)| {
                *left -= DT;
                *left <= 0.0
            });
            if enemy.at == centre(enemy.next) {
                let Some(heading) = self.onward(state, enemy.breed, enemy.next) else {
                    leaked += self.tuning.breed(enemy.breed).harm;
                    events.push(Event::BallHit);
                    return false;
                };
                enemy.next += heading.step();
            }
            match enemy.breed {
                Breed::Flyer => self.fly(state, enemy, seconds),
                Breed::Climber => self.climb(state, enemy, seconds),
                _ => return self.walk(state, enemy, seconds, harm, events),
            }
            true
        });
        (state.enemies, state.health) = (enemies, (state.health - leaked).max(0.0));
    }

    fn advance(&self, enemy: &mut Enemy, seconds: f32) {
        let stride = self.tuning.breed(enemy.breed).speed * seconds;
        enemy.at = plane::approach(enemy.at, centre(enemy.next), stride);
    }

    fn fly(&self, state: &State, enemy: &mut Enemy, seconds: f32) {
        self.advance(enemy, seconds);
        let ahead = [0.0, 0.7, 1.4].map(|far| plane::approach(enemy.at, centre(self.ball), far));
        let column =
            ahead.map(|at| self.height(state, at.as_ivec2())).into_iter().fold(0.0, f32::max);
        let goal = if ahead[1] == ahead[2] { 1.0 } else { enemy.breed.height_over(column) };
        enemy.rise(goal, SWOOP * seconds, SWOOP / 2.0 * seconds);
    }

    fn climb(&self, state: &State, enemy: &mut Enemy, seconds: f32) {
        let near = enemy.at.distance(centre(enemy.next)) <= ARMS_LENGTH;
        let ahead = if near { self.height(state, enemy.next) } else { 0.0 };
        let goal = self.height(state, enemy.cell()).max(ahead);
        let up = self.tuning.climber.speed / self.tuning.climb.max(0.01);
        enemy.rise(goal, up * seconds, SWOOP * seconds);
        if enemy.height == goal {
            self.advance(enemy, seconds);
        }
    }

    /// Returns whether it is still there.
    fn walk(
        &self,
        state: &State,
        enemy: &mut Enemy,
        seconds: f32,
        harm: &mut Harm,
        events: &mut Vec<Event>,
    ) -> bool {
        let obstacle = state.stacks[enemy.next].first();
        if obstacle.is_none() && !self.ground[enemy.next].is_walkable() {
            // The box that it came for, up on bedrock, has gone.
            enemy.next = enemy.cell();
        }
        let way = centre(enemy.next) - enemy.at;
        // However long its stride, it must not step into the box.
        let reach = ARMS_LENGTH.max(0.75 + self.tuning.breed(enemy.breed).speed * seconds);
        let Some(piece) = obstacle.filter(|_| way.length() <= reach) else {
            self.advance(enemy, seconds);
            enemy.biting = None;
            return true;
        };
        if enemy.breed == Breed::Bomber {
            self.detonate(state, enemy.body(), 1.0, harm, events);
            return false;
        }
        let biting = enemy.biting.get_or_insert(0.0);
        *biting += seconds;
        if *biting >= SECONDS_A_BITE {
            *biting -= SECONDS_A_BITE;
            let blow = harm.at(enemy.next, 0);
            blow.by_attackers += self.tuning.breed(enemy.breed).bite * SECONDS_A_BITE;
            blow.push = Some(Heading::nearest(way));
            events.push(Event::Bitten { piece: piece.id });
        }
        true
    }

    /// The blast is whole to half its radius, and fades to nothing at the rim.
    fn detonate(
        &self,
        state: &State,
        at: Vec3,
        force: f32,
        harm: &mut Harm,
        events: &mut Vec<Event>,
    ) {
        let radius = self.tuning.bomb_radius;
        for cell in self.cells_near(at.xz(), radius) {
            for index in 0..state.stacks[cell].len() {
                let way = self.base(Slot { cell, index }) + Vec3::Y * 0.5 - at;
                let blow = harm.at(cell, index);
                let share = (2.0 - 2.0 * way.length() / radius.max(0.01)).clamp(0.0, 1.0);
                blow.by_attackers += self.tuning.bomber.bite * force * share;
                blow.push = Some(Heading::nearest(way.xz()));
            }
        }
        events.push(Event::Blast { at, radius, hostile: true });
    }

    pub(super) fn wound(&self, enemy: &mut Enemy, damage: f32, events: &mut Vec<Event>) {
        enemy.health -= damage;
        events.push(Event::Hurt { enemy: enemy.id });
    }

    /// The share of any damage but a lance's that gets through a breed's armour.
    pub fn softness(&self, breed: Breed) -> f32 {
        (1.0 - self.tuning.breed(breed).armour).max(0.0)
    }

    pub(super) fn hurt_enemies(&self, state: &mut State, harm: &mut Harm, events: &mut Vec<Event>) {
        for enemy in state.enemies.iter_mut().filter(|enemy| enemy.breed != Breed::Flyer) {
            let damage = harm.to_enemies(enemy.cell());
            if damage > 0.0 {
                self.wound(enemy, damage * self.softness(enemy.breed), events);
            }
        }
        let killed: Vec<Enemy> =
            state.enemies.extract_if(.., |enemy| enemy.health <= 0.0).collect();
        for enemy in killed {
            state.gold = state.gold.saturating_add(enemy.bounty);
            events.push(Event::Killed { breed: enemy.breed, at: enemy.body(), gold: enemy.bounty });
            match enemy.breed {
                Breed::Bomber => self.detonate(state, enemy.body(), self.tuning.dud, harm, events),
                Breed::Boss => (0..self.tuning.brood.min(100)).for_each(|_| {
                    let bounty = self.tuning.swarm.bounty;
                    self.hatch(state, Breed::Swarm, enemy.cell(), enemy.wave, bounty)
                }),
                _ => {}
            }
        }
    }
}
