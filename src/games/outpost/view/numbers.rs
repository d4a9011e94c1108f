//! The numbers that float up from an enemy as it takes damage.

use super::figures::Figures;
use super::palette::FRIEND;
use crate::games::outpost::sim::{Who, Wound};
use crate::kit::gfx::{Camera, Color, WHITE, hex};
use crate::kit::ui::theme::GOLD;
use crate::kit::ui::{Floaters, Ui};
use glam::{Vec3, vec3};

/// An enemy shows at most one number in this many seconds, so that quick hits share one.
const NUMBER_INTERVAL: f32 = 0.33;
/// A number, and the word for a broken attack, start this far from an enemy's chest.
const NUMBER_OFFSET: Vec3 = vec3(0.8, 0.0, 0.0);
const WORD_OFFSET: Vec3 = vec3(0.0, 1.4, 0.0);
const BLUNTED: Color = hex(0xb8d0ff);

#[derive(Default)]
pub struct DamageNumbers {
    floaters: Floaters,
    pending: Vec<PendingDamage>,
}

/// This is the damage that an enemy has taken since its last number.
struct PendingDamage {
    who: Who,
    damage: f32,
    /// The latest wound gives the number its colour.
    wound: Wound,
    /// The enemy may show another number in this many seconds.
    wait: f32,
}

impl DamageNumbers {
    /// Lets the numbers that are up already rise and fade.
    pub fn update(&mut self, seconds: f32) {
        self.floaters.update(seconds);
    }

    pub fn add_damage(&mut self, who: Who, damage: f32, wound: Wound) {
        match self.pending.iter_mut().find(|pending| pending.who == who) {
            Some(pending) => {
                pending.damage += damage;
                pending.wound = wound;
            }
            None => self.pending.push(PendingDamage { who, damage, wound, wait: 0.0 }),
        }
    }

    /// Tells the player that an enemy's attack has been broken.
    pub fn show_stopped(&mut self, who: Who, figures: &Figures) {
        if let Some(chest) = figures.chest(who) {
            self.floaters.add("Stopped".into(), chest + WORD_OFFSET, GOLD);
        }
    }

    /// Tells the player that a roll was earned.
    pub fn show_evaded(&mut self, figures: &Figures) {
        if let Some(chest) = figures.chest(Who::Soldier) {
            self.floaters.add("Evaded: reloaded".into(), chest + WORD_OFFSET, FRIEND);
        }
    }

    /// Puts up a number for each enemy that has been hurt, and has waited long enough.
    pub fn show_pending(&mut self, figures: &Figures, seconds: f32) {
        for pending in &mut self.pending {
            pending.wait -= seconds;
        }
        self.pending.retain(|pending| pending.wait > 0.0 || pending.damage > 0.0);

        for pending in &mut self.pending {
            if pending.wait > 0.0 {
                continue;
            }
            if let Some(chest) = figures.chest(pending.who) {
                let (text, color) = pending.text_and_color();
                self.floaters.add(text, chest + NUMBER_OFFSET, color);
            }
            pending.damage = 0.0;
            pending.wait = NUMBER_INTERVAL;
        }
    }

    pub fn draw(&self, camera: &Camera, ui: &mut Ui) {
        self.floaters.draw(ui, camera, None);
    }
}

impl PendingDamage {
    fn text_and_color(&self) -> (String, Color) {
        // Even the weakest hit reads as 1, and not as 0.
        let damage = self.damage.max(1.0);
        match self.wound {
            Wound::Plain => (format!("{damage:.0}"), WHITE),
            Wound::Blunted => (format!("{damage:.0}"), BLUNTED),
            Wound::WeakSpot => (format!("{damage:.0}!"), GOLD),
        }
    }
}
