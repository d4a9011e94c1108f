//! Handles and sliders are the things on a desk that can be dragged.

use super::{Desk, ROOM};
use crate::kit::gfx::{Camera, Color, Tint};
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, NIGHT, RAISED, TEXT, TICK};
use crate::kit::ui::{Align, Rect, Size, widgets};
use glam::{Vec2, Vec3, vec2};

/// A press takes a handle if it is this near to it, in interface units.
const REACH: f32 = 30.0;
const RING_RADIUS: f32 = 13.0;
/// A handle that is behind the camera is put here, where it can't be seen or taken.
const OUT_OF_SIGHT: Vec2 = Vec2::MIN;

/// A handle is a ring that marks something to drag.
pub struct Handle {
    /// This is measured from a view's top left corner.
    at: Vec2,
    color: Color,
}

/// This says what the pointer is dragging.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    /// A handle is known by its place in the order that the page asks for them in.
    Handle(usize),
    Disc,
}

impl Desk<'_> {
    /// Puts a handle in each view. While it is held, this returns where in a view the pointer is.
    pub fn handle(&mut self, at: Vec2, color: Color) -> Option<Vec2> {
        let index = self.handles.len();
        self.handles.push(Handle { at, color });

        let pointer = self.ui.input.pointer();
        let corner = self.view_pressed()?.point();
        let is_near = pointer.origin.distance(corner + at) < REACH;
        if pointer.pressed && is_near && !self.is_holding() {
            self.state.held = Some(Held::Handle(index));
            self.ui.acknowledge(&TICK);
            trace(format_args!("holding {index}"));
        }

        if self.state.held != Some(Held::Handle(index)) {
            return None;
        }
        Some((pointer.at - corner).max(Vec2::ZERO).min(self.view_size()))
    }

    /// Returns the view that the latest press began in.
    fn view_pressed(&self) -> Option<Rect> {
        let origin = self.ui.input.pointer().origin;
        self.views.iter().copied().find(|view| view.contains(origin))
    }

    pub fn is_holding(&self) -> bool {
        self.state.held.is_some()
    }

    pub(super) fn paint_handles(&mut self) {
        for view in &self.views {
            for handle in &self.handles {
                let at = view.point() + handle.at;
                if view.contains(at) {
                    self.ui.paint.ring(at, RING_RADIUS, 5.0, NIGHT.fade(0.6));
                    self.ui.paint.ring(at, RING_RADIUS, 2.5, handle.color);
                }
            }
        }
    }

    /// Lets a disc be dragged by any part of it. Returns how far it has moved in this frame.
    pub fn drag_disc(&mut self, centre: Vec2, radius: f32) -> Vec2 {
        let pointer = self.ui.input.pointer();
        if pointer.pressed
            && let Some(view) = self.view_pressed()
            && pointer.origin.distance(view.point() + centre) < radius
        {
            self.state.held = Some(Held::Disc);
        }
        if self.is_holding() { pointer.moved } else { Vec2::ZERO }
    }

    /// Lets a point of a flat scene be dragged.
    pub fn drag_flat(&mut self, point: &mut Vec2, color: Color) {
        let room = self.room();
        let scale = room.w / self.view_size().x;
        let in_view = (*point - room.point()) / scale;
        if let Some(dragged_to) = self.handle(in_view, color) {
            *point = (room.point() + dragged_to * scale).clamp(Vec2::ZERO, ROOM);
        }
    }

    /// Lets a point be dragged at its own height, up to `limit` each way from the origin.
    pub fn drag_level(&mut self, camera: &Camera, point: &mut Vec3, limit: f32, color: Color) {
        let in_view = camera.project(*point, self.view_size()).unwrap_or(OUT_OF_SIGHT);
        let Some(dragged_to) = self.handle(in_view, color) else { return };

        let ray = camera.ray(dragged_to, self.view_size());
        if let Some(hit) = ray.ground(point.y) {
            point.x = hit.x.clamp(-limit, limit);
            point.z = hit.z.clamp(-limit, limit);
        }
    }

    /// Lets a direction be swung round the camera's focus, by a handle at `radius` from it.
    pub fn drag_direction(
        &mut self,
        camera: &Camera,
        direction: &mut Vec3,
        radius: f32,
        color: Color,
    ) {
        let tip = camera.focus + *direction * radius;
        let in_view = camera.project(tip, self.view_size()).unwrap_or(OUT_OF_SIGHT);
        let Some(dragged_to) = self.handle(in_view, color) else { return };

        // The handle moves on a sphere, which the pointer's ray cuts in a chord.
        let ray = camera.ray(dragged_to, self.view_size());
        let distance_to_middle = (camera.focus - ray.origin).dot(ray.direction);
        let chord_middle = ray.at(distance_to_middle) - camera.focus;
        let half_chord = (radius * radius - chord_middle.length_squared()).max(0.0).sqrt();

        // It takes the end of the chord on the side where it already is. Where the ray misses the
        // sphere, it follows the rim, and from there it comes back on the near side.
        let is_on_far_side = direction.dot(camera.eye - camera.focus) < radius;
        let along_ray =
            if is_on_far_side && half_chord > 0.0 { half_chord } else { -half_chord - 0.01 };
        *direction = (chord_middle + ray.direction * along_ray).normalize();
    }

    /// Takes a strip from the desk for a slider, which sets a value from 0 to 1.
    pub fn slider(&mut self, name: &str, value: &mut f32) {
        self.rail(&format!("{name} {:.0}%", 100.0 * *value), value);
    }

    /// This is [`Self::slider`], for a whole number from 1 to `most`.
    pub fn counter(&mut self, name: &str, count: &mut usize, most: usize) {
        let span = (most - 1) as f32;
        let mut share = (*count - 1) as f32 / span;
        self.rail(&format!("{name} {count}"), &mut share);
        *count = 1 + (share * span).round() as usize;
    }

    fn rail(&mut self, words: &str, value: &mut f32) {
        if !self.shows_hud() {
            return;
        }
        let strip = self.strip(BUTTON);
        let rail = Rect::new(strip.x + 150.0, strip.center().y - 3.0, strip.w - 174.0, 6.0);
        let pointer = self.ui.input.pointer();
        if pointer.engaged() && strip.contains(pointer.origin) {
            *value = ((pointer.at.x - rail.x) / rail.w).clamp(0.0, 1.0);
        }

        widgets::panel(self.ui, strip);
        self.ui.text(words, vec2(strip.x + 16.0, rail.center().y), Size::Small, Align::Left, TEXT);
        self.ui.paint.rounded(rail, 3.0, RAISED.shade(1.5));
        let knob = vec2(rail.x + rail.w * *value, rail.center().y);
        self.ui.paint.disc(knob, 11.0, self.ui.accent);
    }
}
