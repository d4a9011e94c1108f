//! The things on a desk that can be dragged.

use super::{Desk, ROOM};
use crate::kit::gfx::{Camera, Color, Tint};
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, RAISED, TEXT, TICK};
use crate::kit::ui::{Align, Rect, Size, widgets};
use glam::{Vec2, Vec3, vec2};

/// How near a press must be to a handle, in interface units.
const REACH: f32 = 30.0;

impl Desk<'_> {
    /// A handle at a place in the views. While it is held, this says where the pointer is in one.
    pub fn handle(&mut self, at: Vec2, color: Color) -> Option<Vec2> {
        let (pointer, index) = (self.ui.input.pointer(), self.handles.len());
        self.handles.push((at, color));
        let corner = self.views.iter().find(|view| view.contains(pointer.origin))?.point();
        if pointer.pressed
            && self.kept.held.is_none()
            && pointer.origin.distance(corner + at) < REACH
        {
            self.kept.held = Some(index);
            self.ui.acknowledge(&TICK);
            trace(format_args!("holding {index}"));
        }
        (self.kept.held == Some(index))
            .then(|| (pointer.at - corner).max(Vec2::ZERO).min(self.size()))
    }

    /// The same for a disc, which can be taken anywhere. This says how far it has been moved.
    pub fn disc(&mut self, centre: Vec2, radius: f32) -> Vec2 {
        let pointer = self.ui.input.pointer();
        let is_on = |view: &Rect| {
            view.contains(pointer.origin) && pointer.origin.distance(view.point() + centre) < radius
        };
        if pointer.pressed && self.views.iter().any(is_on) {
            self.kept.held = Some(usize::MAX);
        }
        pointer.moved * f32::from(self.is_holding())
    }

    /// Lets a point of a flat scene be dragged.
    pub fn drag_flat(&mut self, point: &mut Vec2, color: Color) {
        let (room, scale) = (self.room(), self.room().w / self.size().x);
        if let Some(at) = self.handle((*point - room.point()) / scale, color) {
            *point = (room.point() + at * scale).clamp(Vec2::ZERO, ROOM);
        }
    }

    /// Lets a point be dragged at its own height, up to `limit` each way.
    pub fn drag(&mut self, camera: &Camera, point: &mut Vec3, limit: f32, color: Color) {
        let held = self.handle(camera.project(*point, self.size()).unwrap_or(Vec2::MIN), color);
        if let Some(to) = held.and_then(|at| camera.ray(at, self.size()).ground(point.y)) {
            *point = to.clamp(Vec3::splat(-limit), Vec3::splat(limit)).with_y(point.y);
        }
    }

    pub fn is_holding(&self) -> bool {
        self.kept.held.is_some()
    }

    /// Lets a direction be swung round the camera's focus, by a handle at `radius` from it.
    pub fn swing(&mut self, camera: &Camera, way: &mut Vec3, radius: f32, color: Color) {
        let at = camera.project(camera.focus + *way * radius, self.size());
        let is_behind = way.dot(camera.eye - camera.focus) < radius;
        if let Some(at) = self.handle(at.unwrap_or(Vec2::MIN), color) {
            // Where the pointer's ray meets the sphere, on the side that the handle is on. Off the
            // sphere it follows the rim, from where it comes back on the near side.
            let ray = camera.ray(at, self.size());
            let nearest = ray.at((camera.focus - ray.origin).dot(ray.direction)) - camera.focus;
            let half = (radius * radius - nearest.length_squared()).max(0.0).sqrt();
            let along = if is_behind && half > 0.0 { half } else { -half - 0.01 };
            *way = (nearest + ray.direction * along).normalize();
        }
    }

    /// A strip with a value from 0 to 1.
    pub fn slider(&mut self, name: &str, value: &mut f32) {
        let (strip, pointer) = (self.strip(BUTTON), self.ui.input.pointer());
        let rail = Rect::new(strip.x + 150.0, strip.center().y - 3.0, strip.w - 174.0, 6.0);
        if pointer.engaged() && strip.contains(pointer.origin) {
            *value = ((pointer.at.x - rail.x) / rail.w).clamp(0.0, 1.0);
        }
        widgets::panel(self.ui, strip);
        let words = format!("{name} {:.0}%", 100.0 * *value);
        self.ui.text(&words, vec2(strip.x + 16.0, rail.center().y), Size::Small, Align::Left, TEXT);
        self.ui.paint.rounded(rail, 3.0, RAISED.shade(1.5));
        self.ui.paint.disc(vec2(rail.x + rail.w * *value, rail.center().y), 11.0, self.ui.accent);
    }
}
