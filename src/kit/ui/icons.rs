//! Icons are drawn from lines and shapes, so they are sharp at any scale. Those that every screen
//! shares are described in `assets/icons.json`, and a game's own in its own `icons.json`.
//! `docs/sounds-and-icons.md` shows how to write one.

use crate::kit::assets;
use crate::kit::gfx::{Color, Painter};
use crate::kit::named::Description;
use crate::kit::sim::json::{Xy, data_file};
use crate::kit::sim::{Fault, in_range};
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::rc::Rc;

pub const PLAY: Icon = Icon::named("play");
pub const PAUSE: Icon = Icon::named("pause");
pub const FORWARD: Icon = Icon::named("forward");
pub const REWIND: Icon = Icon::named("rewind");
pub const RESTART: Icon = Icon::named("restart");
pub const BACK: Icon = Icon::named("back");
pub const MENU: Icon = Icon::named("menu");
pub const LEVELS: Icon = Icon::named("levels");
pub const EXPAND: Icon = Icon::named("expand");
pub const SLIDERS: Icon = Icon::named("sliders");
pub const PAD: Icon = Icon::named("pad");
pub const FLASK: Icon = Icon::named("flask");
pub const CODE: Icon = Icon::named("code");
pub const CROSS: Icon = Icon::named("cross");
pub const TICK: Icon = Icon::named("tick");
pub const PEN: Icon = Icon::named("pen");
pub const SHARE: Icon = Icon::named("share");
pub const OPEN: Icon = Icon::named("open");
pub const UNDO: Icon = Icon::named("undo");
pub const REDO: Icon = Icon::named("redo");
pub const MOON: Icon = Icon::named("moon");
pub const FLAG: Icon = Icon::named("flag");
pub const STAR: Icon = Icon::named("star");

/// Lines and arcs are this wide, in the interface's units.
const LINE_WIDTH: f32 = 2.0;

// A file that goes past one of these limits is refused.
const MOST_MARKS: usize = 32;
const MOST_POINTS: usize = 64;
const FARTHEST: f32 = 100.0;
const LEAST_RADIUS: f32 = 0.1;
const LARGEST_ANGLE: f32 = 13.0;

#[derive(Clone, Copy)]
pub struct Icon {
    name: &'static str,
}

impl Icon {
    /// Names an entry in an `icons.json`, which can be edited while the game runs. `"play"` is in
    /// `assets/icons.json`, and `"space-cats/paw"` is in `assets/space-cats/icons.json`.
    pub const fn named(name: &'static str) -> Self {
        Self { name }
    }

    /// Paints the icon at `scale` times its usual size. Its lines keep their usual width.
    pub fn paint(
        self,
        painter: &mut Painter,
        centre: Vec2,
        scale: f32,
        color: Color,
    ) -> Result<(), Fault> {
        let description = Description::of(self.name, "icons.json");
        let file = IconsFile::read_once(&description.path)?;
        for mark in description.look_up(&file.icons)? {
            mark.paint(painter, centre, scale, color);
        }
        Ok(())
    }
}

data_file! {
    /// Icons, each under the name that `Icon::named` is given.
    pub struct IconsFile {
        /// Each icon is a list of up to 32 marks. A point is [x, y] from the icon's centre, with y
        /// running down. To fit a button, keep within about 10 units each way.
        icons: BTreeMap<String, Vec<Mark>>,
    }
}

/// A file that has been parsed, with the bytes that it was parsed from.
struct ParsedFile {
    bytes: &'static [u8],
    file: Rc<IconsFile>,
}

thread_local! {
    /// Icons are painted in every frame, so their files are kept here, by their paths.
    static PARSED_FILES: RefCell<BTreeMap<String, ParsedFile>> = RefCell::default();
}

impl IconsFile {
    /// Finds what is wrong with the file, even in an icon that is not in use just now.
    pub fn check(path: &str) -> Result<(), Fault> {
        Self::read(path)?;
        Ok(())
    }

    fn read(path: &str) -> Result<Self, Fault> {
        let file: Self = assets::json(path)?;
        for (name, marks) in &file.icons {
            check_icon(name, marks).map_err(|fault| fault.within(path))?;
        }
        Ok(file)
    }

    /// Reads the file only if it has not been read before, or has been edited since.
    fn read_once(path: &str) -> Result<Rc<Self>, Fault> {
        let bytes = assets::bytes(path)?;
        PARSED_FILES.with_borrow_mut(|parsed_files| {
            // Each version of a file has its own place in memory, so comparing addresses is enough.
            if let Some(parsed) = parsed_files.get(path)
                && std::ptr::eq(parsed.bytes, bytes)
            {
                return Ok(parsed.file.clone());
            }

            let file = Rc::new(Self::read(path)?);
            parsed_files.insert(path.to_owned(), ParsedFile { bytes, file: file.clone() });
            Ok(file)
        })
    }
}

/// One stroke or shape of an icon.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Mark {
    /// A line through 2 to 64 points.
    Line(#[schemars(with = "Vec<Xy>")] Vec<Vec2>),
    /// A filled shape with 3 to 64 corners, each of which can be seen from its middle.
    Fill(#[schemars(with = "Vec<Xy>")] Vec<Vec2>),
    /// A filled circle.
    Dot {
        #[schemars(with = "Xy")]
        at: Vec2,
        radius: f32,
    },
    /// A ring, or a part of one.
    Arc {
        #[schemars(with = "Xy")]
        at: Vec2,
        radius: f32,
        /// The angle at which it starts, in radians clockwise from the right. The default is 0.
        from: Option<f32>,
        /// The angle at which it ends. The default is a whole turn, which is about 6.28.
        to: Option<f32>,
    },
}

impl Mark {
    fn paint(&self, painter: &mut Painter, centre: Vec2, scale: f32, color: Color) {
        let place = |point: &Vec2| centre + *point * scale;
        match self {
            Self::Line(points) => {
                let points: Vec<Vec2> = points.iter().map(place).collect();
                painter.line(&points, LINE_WIDTH, color);
            }
            Self::Fill(corners) => {
                let corners: Vec<Vec2> = corners.iter().map(place).collect();
                painter.polygon(&corners, color);
            }
            Self::Dot { at, radius } => painter.disc(place(at), radius * scale, color),
            Self::Arc { at, radius, from, to } => {
                let angles = [from.unwrap_or(0.0), to.unwrap_or(TAU)];
                painter.arc(place(at), radius * scale, angles, LINE_WIDTH, color);
            }
        }
    }

    fn check(&self, place: &str) -> Result<(), Fault> {
        match self {
            Self::Line(points) => check_points(place, points, 2),
            Self::Fill(corners) => check_points(place, corners, 3),
            Self::Dot { at, radius } => check_circle(place, *at, *radius),
            Self::Arc { at, radius, from, to } => {
                let angles = -LARGEST_ANGLE..=LARGEST_ANGLE;
                in_range(place, "`from`, in radians,", from.unwrap_or(0.0), angles.clone())?;
                in_range(place, "`to`, in radians,", to.unwrap_or(TAU), angles)?;
                check_circle(place, *at, *radius)
            }
        }
    }
}

fn check_icon(name: &str, marks: &[Mark]) -> Result<(), Fault> {
    let place = format!("icons.{name}");
    in_range(&place, "the number of marks", marks.len(), 0..=MOST_MARKS)?;
    for (index, mark) in marks.iter().enumerate() {
        mark.check(&format!("{place}[{index}]"))?;
    }
    Ok(())
}

fn check_points(place: &str, points: &[Vec2], fewest: usize) -> Result<(), Fault> {
    in_range(place, "the number of points", points.len(), fewest..=MOST_POINTS)?;
    for point in points {
        check_point(place, *point)?;
    }
    Ok(())
}

fn check_circle(place: &str, centre: Vec2, radius: f32) -> Result<(), Fault> {
    check_point(place, centre)?;
    in_range(place, "`radius`", radius, LEAST_RADIUS..=FARTHEST)
}

fn check_point(place: &str, point: Vec2) -> Result<(), Fault> {
    in_range(place, "a point's x", point.x, -FARTHEST..=FARTHEST)?;
    in_range(place, "a point's y", point.y, -FARTHEST..=FARTHEST)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::WHITE;
    use crate::kit::named::names_passed_to;
    use serde_json::{Value, json};

    /// Each test uses a folder of its own, since they all run at once.
    fn save_paw(path: &'static str, mark: Value) {
        let file = json!({ "icons": { "paw": [mark] } }).to_string();
        assets::swap(path, Some(file.leak().as_bytes()));
    }

    /// Paints the icon, and returns how far to the right of its centre it reaches.
    fn right_edge(icon: Icon) -> Result<f32, Fault> {
        let mut painter = Painter::new(0.0, 0.01);
        icon.paint(&mut painter, Vec2::ZERO, 1.0, WHITE)?;
        let vertices = painter.geometry.vertices.iter();
        Ok(vertices.map(|vertex| vertex.position.x).fold(0.0, f32::max).round())
    }

    #[test]
    fn every_icon_that_the_code_names_is_described() {
        let names = names_passed_to("Icon::named");
        assert!(names.contains(&"play"), "{names:?}");
        for name in names {
            if let Err(fault) = right_edge(Icon::named(name)) {
                panic!("{fault}");
            }
        }
    }

    #[test]
    fn a_file_is_parsed_once_and_again_when_it_is_edited() {
        let path = "assets/edited/icons.json";
        let paw = Icon::named("edited/paw");

        save_paw(path, json!({ "dot": { "at": [0, 0], "radius": 3 } }));
        assert_eq!(right_edge(paw), Ok(3.0));
        let first_read = IconsFile::read_once(path).unwrap();
        assert!(Rc::ptr_eq(&first_read, &IconsFile::read_once(path).unwrap()));

        save_paw(path, json!({ "dot": { "at": [0, 0], "radius": 8 } }));
        assert_eq!(right_edge(paw), Ok(8.0));
    }

    #[test]
    fn a_missing_icon_is_named_with_its_file() {
        let fault = right_edge(Icon::named("paw")).unwrap_err().to_string();
        assert_eq!(fault, "assets/icons.json: the code asks for \"paw\", which is missing");
    }

    #[test]
    fn an_absurd_mark_is_refused_by_its_place() {
        let path = "assets/absurd/icons.json";
        for (mark, cause) in [
            (json!({ "line": [] }), "the number of points is 0"),
            (json!({ "fill": [[0, 0], [1, 1]] }), "the number of points is 2"),
            (json!({ "line": [[0, 0], [1e30, 0]] }), "a point's x"),
            (json!({ "dot": { "at": [0, 0], "radius": -1 } }), "`radius`"),
            (json!({ "dot": { "at": [0, 0], "size": 1 } }), "`size`"),
            (json!({ "arc": { "at": [0, 0], "radius": 5, "to": 360 } }), "`to`, in radians"),
            (json!({ "square": 5 }), "`square`"),
        ] {
            save_paw(path, mark);

            let fault = right_edge(Icon::named("absurd/paw")).expect_err(cause);
            let message = fault.to_string();
            assert!(fault.is_within(path), "{message}");
            assert!(message.contains("icons.paw[0]") && message.contains(cause), "{message}");
        }
    }
}
