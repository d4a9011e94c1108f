//! Numbers that pop up at a point in the world and float off.

use super::{Align, Size, Ui, theme::NIGHT};
use crate::kit::geometry::smooth;
use crate::kit::gfx::{Camera, Color, Tint};
use glam::{Vec2, Vec3, vec2};

/// How long a number lives, and how many can at once.
const SECONDS: f32 = 0.9;
const LIMIT: usize = 40;

#[derive(Default)]
pub struct Floaters {
    all: Vec<Floater>,
}

struct Floater {
    text: String,
    at: Vec3,
    color: Color,
    /// This runs from 0 to 1 over its life.
    age: f32,
}

impl Floaters {
    pub fn add(&mut self, text: String, at: Vec3, color: Color) {
        if self.all.len() < LIMIT {
            self.all.push(Floater { text, at, color, age: 0.0 });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        for floater in &mut self.all {
            floater.age += seconds / SECONDS;
        }
        self.all.retain(|floater| floater.age < 1.0);
    }

    /// Writes each number, with a dark outline. With a `goal`, each ends by flying there.
    pub fn draw(&self, ui: &mut Ui, camera: &Camera, goal: Option<Vec2>) {
        for Floater { text, at, color, age } in &self.all {
            let Some(start) = camera.project(*at, ui.size) else { continue };
            let risen = start - vec2(0.0, 50.0 * age.powf(0.8));
            let at = risen.lerp(goal.unwrap_or(risen), smooth(age * 2.0 - 1.0));
            let alpha = 1.0 - age.powi(6);
            for offset in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                ui.text(text, at + offset * 1.2, Size::Body, Align::Centre, NIGHT.fade(alpha));
            }
            ui.text(text, at, Size::Body, Align::Centre, color.fade(alpha));
        }
    }
}
