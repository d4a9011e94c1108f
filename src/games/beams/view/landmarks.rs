//! Paints a level's one large silhouette on the skyline. It stands in all three worlds, so the player
//! can see a beam cut across it.

use super::shapes::placed_at;
use crate::games::beams::level::Landmark;
use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Painter};
use glam::{Vec2, vec2};

/// `foot` is on the horizon. Windows and highlights take the colour of the `sky`.
pub fn paint(paint: &mut Painter, landmark: Landmark, foot: Vec2, color: Color, sky: Color) {
    let mut silhouette = Silhouette { paint, foot, color, sky };
    match landmark {
        Landmark::Lighthouse => silhouette.lighthouse(),
        Landmark::Aqueduct => silhouette.aqueduct(),
        Landmark::Volcano => silhouette.volcano(),
        Landmark::Trees => silhouette.trees(),
        Landmark::Gears => silhouette.gears(),
        Landmark::Shards => silhouette.shards(),
        Landmark::Wreck => silhouette.wreck(),
    }
}

/// A silhouette's shapes are given in cells from its foot, with y up, unlike the map's.
struct Silhouette<'a> {
    paint: &'a mut Painter,
    foot: Vec2,
    color: Color,
    sky: Color,
}

impl Silhouette<'_> {
    fn lighthouse(&mut self) {
        let tower = [[-1.3, 0.0], [-0.65, 8.0], [0.65, 8.0], [1.3, 0.0]];
        let gallery = [[-0.7, 7.7], [-1.1, 8.2], [1.1, 8.2], [0.7, 7.7]];
        let lamp_room = [[-0.55, 8.0], [-0.55, 9.3], [0.55, 9.3], [0.55, 8.0]];
        let roof = [[-0.85, 9.2], [0.0, 10.2], [0.85, 9.2]];
        self.fill(&tower, self.color);
        self.fill(&gallery, self.color);
        self.fill(&lamp_room, self.color);
        self.fill(&roof, self.color);

        for window_height in [8.75, 6.5, 5.0] {
            self.paint.ellipse(self.at(0.0, window_height), vec2(0.2, 0.32), self.sky);
        }
    }

    /// The aqueduct has three whole arches, and a broken pier beyond them.
    fn aqueduct(&mut self) {
        for x in [-6.0, -3.0, 0.0] {
            self.pier(x, 7.4);
            self.paint.arc(self.at(x + 1.5, 5.6), 1.6, [3.1, 6.3], 0.95, self.color);
        }
        self.pier(3.0, 7.4);
        self.pier(6.0, 5.6);

        let channel = [[-6.8, 7.0], [-6.5, 7.9], [3.6, 7.9], [4.4, 7.0]];
        self.fill(&channel, self.color);
    }

    fn pier(&mut self, x: f32, height: f32) {
        self.paint.line(&[self.at(x, 0.0), self.at(x, height)], 0.8, self.color);
    }

    fn volcano(&mut self) {
        let cone =
            [[-8.0, 0.0], [-3.4, 4.6], [-1.2, 8.0], [0.1, 7.6], [1.3, 8.1], [3.2, 5.0], [8.0, 0.0]];
        self.fill(&cone, self.color);

        // Each puff of smoke is higher, larger and paler than the last, and further downwind.
        for puff in 0..5 {
            let age = puff as f32;
            let centre = self.at(0.2 + age * age * 0.25, 8.7 + age * 0.7);
            let radii = vec2(0.6, 0.4) * (1.0 + age * 0.4);
            self.paint.ellipse(centre, radii, self.paler(0.3 + age * 0.08));
        }
    }

    fn trees(&mut self) {
        self.tree(-2.6, 1.0);
        self.tree(3.0, 0.78);
    }

    fn tree(&mut self, x: f32, scale: f32) {
        let foot = self.foot;
        let at = |right: f32, up: f32| foot + vec2(x + right * scale, -up * scale);

        let trunk = [at(-0.7, 0.0), at(-0.25, 7.0), at(0.25, 7.0), at(0.7, 0.0)];
        self.paint.polygon(&trunk, self.color);

        for (right, up, radius) in [(0.0, 9.0, 1.9), (-2.0, 7.5, 1.6), (2.1, 7.8, 1.7)] {
            let fork = at(0.0, up - 3.0);
            let crown = at(right, up);
            self.paint.line(&[fork, crown], 0.35 * scale, self.color);
            self.paint.ellipse(crown, vec2(radius, radius * 0.62) * scale, self.color);
        }
    }

    fn gears(&mut self) {
        self.gear(self.at(-1.5, 5.0), 3.2);
        self.gear(self.at(3.35, 7.3), 1.8);
    }

    fn gear(&mut self, centre: Vec2, radius: f32) {
        self.paint.ring(centre, radius * 0.84, radius * 0.26, self.color);
        self.paint.disc(centre, radius * 0.22, self.color);

        let teeth = (radius * 5.0) as usize;
        for direction in plane::circle(teeth, 0.0) {
            let tooth = [centre + direction * radius * 0.9, centre + direction * (radius + 0.4)];
            self.paint.line(&tooth, 0.55, self.color);
        }
        for direction in plane::circle(5, 0.4) {
            let spoke = [centre, centre + direction * radius * 0.8];
            self.paint.line(&spoke, 0.35, self.color);
        }
    }

    fn shards(&mut self) {
        self.shard(0.0, 0.05, 10.0);
        self.shard(-1.2, -0.3, 7.6);
        self.shard(1.3, 0.34, 8.2);
        self.shard(-2.6, -0.6, 5.6);
        self.shard(3.0, 0.6, 5.8);
    }

    /// The shard leans `lean` cells to the right for each cell that it rises.
    fn shard(&mut self, x: f32, lean: f32, height: f32) {
        let corner = |right: f32, up: f32| [x + right + lean * up, up];
        let left_foot = corner(-0.6, 0.0);
        let left_shoulder = corner(-0.75, height - 1.3);
        let tip = corner(0.0, height);
        let right_shoulder = corner(0.75, height - 1.3);
        let right_foot = corner(0.6, 0.0);
        self.fill(&[left_foot, left_shoulder, tip, right_shoulder, right_foot], self.color);

        let lit_facet = [corner(0.1, 0.0), tip, right_shoulder, right_foot];
        self.fill(&lit_facet, self.paler(0.25));
    }

    fn wreck(&mut self) {
        let hull = [[-5.0, 0.0], [-5.6, 4.2], [-1.0, 4.6], [6.4, 6.8], [3.6, 2.0]];
        self.fill(&hull, self.color);
        self.mast(-2.4, 9.0);
        self.mast(1.6, 10.2);
    }

    fn mast(&mut self, x: f32, height: f32) {
        let top = self.at(x - 1.2, height);
        self.paint.line(&[self.at(x, 4.0), top], 0.26, self.color);

        // These hang from the top of the mast, so their y is down.
        let yard = placed_at(top, &[[-1.3, 1.4], [1.7, 0.7]]);
        let sail = placed_at(top, &[[-1.1, 1.4], [1.5, 0.8], [1.7, 2.9], [0.3, 2.6], [-0.6, 3.4]]);
        self.paint.line(&yard, 0.16, self.color);
        self.paint.polygon(&sail, self.paler(0.3));
    }

    /// Returns the point of the map that is so many cells right of the foot, and so many above it.
    fn at(&self, right: f32, up: f32) -> Vec2 {
        self.foot + vec2(right, -up)
    }

    fn fill(&mut self, outline: &[[f32; 2]], color: Color) {
        let points: Vec<Vec2> = outline.iter().map(|&[right, up]| self.at(right, up)).collect();
        self.paint.polygon(&points, color);
    }

    /// Returns the silhouette's colour, with a share of the sky's mixed in.
    fn paler(&self, share: f32) -> Color {
        self.color.lerp(self.sky, share)
    }
}
