//! How enemies go from cell to cell: by walking, climbing or flying. A walker attacks any box that
//! is in its way. `routes.rs` says which cell comes next.

use super::{AreaDamage, Defence, Enemy, Event, Heading, Piece, Slot, State, centre};
use crate::games::neon::level::Breed;
use crate::kit::geometry::plane;
use crate::kit::sim::DT;

/// An enemy bites a box, or starts to climb it, at this distance from the box's middle.
const ARMS_LENGTH: f32 = 0.85;
/// A walker never comes nearer than this to the middle of a box, however long its stride.
const CLOSEST_APPROACH: f32 = 0.75;
const SECONDS_PER_BITE: f32 = 0.5;
/// A flyer rises, and a climber drops, this many levels a second. A flyer sinks half as fast.
const VERTICAL_SPEED: f32 = 5.0;
/// A flyer looks this far ahead for columns, and twice as far too.
const LOOK_AHEAD: f32 = 0.7;
/// A flyer dives to this height as it reaches the ball.
const DIVE_HEIGHT: f32 = 1.0;

/// This says what became of an enemy in one tick.
enum Fate {
    GoesOn,
    HitTheBall,
    BlewUp,
}

impl Defence {
    pub(super) fn move_enemies(
        &self,
        state: &mut State,
        damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) {
        // The enemies are taken out of the state, so that one can change while the rest is read.
        let mut enemies = std::mem::take(&mut state.enemies);
        let mut damage_to_ball = 0.0;

        enemies.retain_mut(|enemy| match self.move_enemy(state, enemy, damage, events) {
            Fate::GoesOn => true,
            Fate::BlewUp => false,
            Fate::HitTheBall => {
                damage_to_ball += self.tuning.breed(enemy.breed).harm;
                events.push(Event::BallHit);
                false
            }
        });

        state.enemies = enemies;
        state.health = (state.health - damage_to_ball).max(0.0);
    }

    fn move_enemy(
        &self,
        state: &State,
        enemy: &mut Enemy,
        damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) -> Fate {
        // Less time passes for an enemy that is chilled.
        let seconds = DT * enemy.speed_share();
        enemy.thaw();

        if enemy.at == centre(enemy.next) {
            match self.next_heading(state, enemy.breed, enemy.next) {
                Some(heading) => enemy.next += heading.step(),
                None => return Fate::HitTheBall,
            }
        }

        match enemy.breed {
            Breed::Flyer => self.fly(state, enemy, seconds),
            Breed::Climber => self.climb(state, enemy, seconds),
            _ => return self.walk(state, enemy, seconds, damage, events),
        }
        Fate::GoesOn
    }

    /// Returns how many cells an enemy covers in some seconds.
    fn stride(&self, enemy: &Enemy, seconds: f32) -> f32 {
        self.tuning.breed(enemy.breed).speed * seconds
    }

    /// Moves an enemy toward the middle of its next cell, and never past it.
    fn advance(&self, enemy: &mut Enemy, seconds: f32) {
        enemy.at = plane::approach(enemy.at, centre(enemy.next), self.stride(enemy, seconds));
    }

    fn fly(&self, state: &State, enemy: &mut Enemy, seconds: f32) {
        self.advance(enemy, seconds);

        let ball = centre(self.ball);
        let near = plane::approach(enemy.at, ball, LOOK_AHEAD);
        let far = plane::approach(enemy.at, ball, 2.0 * LOOK_AHEAD);
        let mut tallest: f32 = 0.0;
        for point in [enemy.at, near, far] {
            tallest = tallest.max(self.column_height(state, point.as_ivec2()));
        }

        // Neither point goes past the ball, so they meet when it is close.
        let is_diving = near == far;
        let goal = if is_diving { DIVE_HEIGHT } else { enemy.breed.feet_height(tallest) };

        let lowest = enemy.height - VERTICAL_SPEED / 2.0 * seconds;
        let highest = enemy.height + VERTICAL_SPEED * seconds;
        enemy.height = goal.clamp(lowest, highest);
    }

    /// Moves a climber up or down to the height that it needs, and only then forward.
    fn climb(&self, state: &State, enemy: &mut Enemy, seconds: f32) {
        let mut goal = self.column_height(state, enemy.cell());
        if enemy.at.distance(centre(enemy.next)) <= ARMS_LENGTH {
            goal = goal.max(self.column_height(state, enemy.next));
        }

        let climbing_speed = self.tuning.climber.speed / self.tuning.climb.max(0.01);
        let lowest = enemy.height - VERTICAL_SPEED * seconds;
        let highest = enemy.height + climbing_speed * seconds;
        enemy.height = goal.clamp(lowest, highest);

        if enemy.height == goal {
            self.advance(enemy, seconds);
        }
    }

    fn walk(
        &self,
        state: &State,
        enemy: &mut Enemy,
        seconds: f32,
        damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) -> Fate {
        let obstacle = state.stacks[enemy.next].first();
        if obstacle.is_none() && !self.ground[enemy.next].is_walkable() {
            // The box that it came for, up on bedrock, has gone.
            enemy.next = enemy.cell();
        }

        let distance = centre(enemy.next).distance(enemy.at);
        let stopping_distance = ARMS_LENGTH.max(CLOSEST_APPROACH + self.stride(enemy, seconds));
        if let Some(piece) = obstacle
            && distance <= stopping_distance
        {
            if enemy.breed == Breed::Bomber {
                self.explode(state, enemy.body(), 1.0, damage, events);
                return Fate::BlewUp;
            }
            self.bite(enemy, piece, seconds, damage, events);
        } else {
            self.advance(enemy, seconds);
            enemy.biting = None;
        }
        Fate::GoesOn
    }

    /// Lets an enemy work at the lowest box of its next cell, and hurts that when a bite is due.
    fn bite(
        &self,
        enemy: &mut Enemy,
        piece: &Piece,
        seconds: f32,
        damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) {
        let biting = enemy.biting.get_or_insert(0.0);
        *biting += seconds;
        if *biting < SECONDS_PER_BITE {
            return;
        }
        *biting -= SECONDS_PER_BITE;

        let amount = self.tuning.breed(enemy.breed).bite * SECONDS_PER_BITE;
        let push = Heading::nearest(centre(enemy.next) - enemy.at);
        damage.push_box(Slot { cell: enemy.next, index: 0 }, amount, push);
        events.push(Event::Bitten { piece: piece.id });
    }
}
