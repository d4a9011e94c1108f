//! A level that is being edited, with all that it has been. It needs no window.

use super::knobs::{Knob, Knobs, Turn};
use super::{Board, Brush, Drag, Editor, LevelOf, Paints};
use crate::kit::level::stage;
use crate::kit::sim::Progress;
use crate::kit::sim::{Fault, Grid, Outcome, Replay, Run, Stage, in_range, json, tidy};
use glam::{IVec2, Vec2};
use std::{pin::Pin, rc::Rc};

const MOST_KILOBYTES: usize = 2048;

/// A bot at work. It ends with how its run did, and the replay.
pub type Attempt = Pin<Box<dyn Future<Output = (Outcome, String)>>>;

/// A `brush` is an index into [`Self::brushes`].
pub trait Draft {
    fn brushes(&self) -> &'static [Brush];
    fn question(&self) -> &'static str;
    /// Its file, as of the last [`Self::commit`].
    fn text(&self) -> &str;
    fn fault(&self) -> Option<&Fault>;
    fn name(&mut self) -> &mut Option<String>;
    fn size(&mut self) -> Vec2;
    fn drag(&mut self, brush: usize, drag: Drag);
    fn knobs(&mut self, brush: usize, turn: Option<Turn>) -> Vec<Knob>;
    fn deselect(&mut self);
    /// Makes one step of what has been done since the last, if that is anything.
    fn commit(&mut self) -> bool;
    /// Whether there is a step to undo, and one to redo.
    fn can_travel(&self) -> [bool; 2];
    /// Drops what has not been committed, and goes so many steps back or on.
    fn travel(&mut self, steps: isize);
    fn paint(&mut self, board: &mut Board);
    fn attempt(&self, progress: Box<dyn Fn(f32) + Sync>) -> Option<Attempt>;
}

struct Drafted<E: Editor> {
    editor: E,
    level: LevelOf<E>,
    stage: Result<Rc<Stage<E::Rules>>, Fault>,
    /// The text of each step, and which is the present one.
    steps: Vec<String>,
    now: usize,
    /// What was selected when the drag in hand began, and where it has got to.
    dragging: Option<(E, Vec2)>,
}

pub fn open<E: Editor>(file: &[u8]) -> Result<Box<dyn Draft>, Fault> {
    in_range("the editor", "the file's size in KB", file.len() / 1024, 0..=MOST_KILOBYTES)?;
    let mut level: LevelOf<E> = json::parse(file)?;
    E::admit(&level)?;
    let tiles = E::BRUSHES.iter().filter(|brush| brush.kind != Paints::Nothing);
    let legend: Vec<_> = tiles.map(|brush| (brush.sign, ())).collect();
    Grid::from_rows(E::rows(&mut level), E::LARGEST, &legend)?;
    let text = write::<E>(&level);
    // A number that is too large to hold would not come back.
    json::parse::<LevelOf<E>>(text.as_bytes())?;
    let (stage, steps) = (stage(text.as_bytes(), Default::default()), vec![text]);
    Ok(Box::new(Drafted { editor: E::default(), level, stage, steps, now: 0, dragging: None }))
}

fn write<E: Editor>(level: &LevelOf<E>) -> String {
    tidy(&serde_json::to_string(level).expect("plain data serialises"))
}

impl<E: Editor> Drafted<E> {
    fn recheck(&mut self) {
        self.stage = stage(write::<E>(&self.level).as_bytes(), Default::default());
    }

    fn committed(&self) -> LevelOf<E> {
        json::parse(self.text().as_bytes()).expect("each step has been read before")
    }
}

/// Tiles are ASCII, so a row's bytes are its cells.
fn paint_line(rows: &mut [String], brush: &Brush, [from, to]: [Vec2; 2]) {
    let steps = (2.0 * from.distance(to)).clamp(1.0, 1000.0) as u16;
    for cell in
        (0..=steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps)).floor().as_ivec2())
    {
        let (x, y) = (cell.x as usize, cell.y as usize);
        if cell.cmpge(IVec2::ZERO).all() && rows.get(y).is_some_and(|row| x < row.len()) {
            if brush.kind == Paints::TheOnlyTile {
                rows.iter_mut().for_each(|row| *row = row.replace(brush.sign, "."));
            }
            rows[y].replace_range(x..=x, brush.sign.encode_utf8(&mut [0; 4]));
        }
    }
}

fn size_knobs(rows: &mut Vec<String>, largest: usize, knobs: &mut Knobs) {
    let [width, height] = [("Width", rows[0].len()), ("Height", rows.len())].map(|(name, side)| {
        (side as i32 + knobs.step(name, side)).clamp(1, largest as i32) as usize
    });
    rows.resize(height, String::new());
    for row in rows {
        row.truncate(width);
        row.push_str(&".".repeat(width - row.len()));
    }
}

impl<E: Editor> Draft for Drafted<E> {
    fn brushes(&self) -> &'static [Brush] {
        E::BRUSHES
    }

    fn question(&self) -> &'static str {
        E::QUESTION
    }

    fn text(&self) -> &str {
        &self.steps[self.now]
    }

    fn fault(&self) -> Option<&Fault> {
        self.stage.as_ref().err()
    }

    fn name(&mut self) -> &mut Option<String> {
        E::name(&mut self.level)
    }

    fn size(&mut self) -> Vec2 {
        let rows = E::rows(&mut self.level);
        Vec2::new(rows[0].len() as f32, rows.len() as f32)
    }

    fn drag(&mut self, brush: usize, drag: Drag) {
        let (editor, last) = match self.dragging.take() {
            Some((editor, last)) if last == drag.to => return self.dragging = Some((editor, last)),
            known => known.unwrap_or((self.editor.clone(), drag.from)),
        };
        match &E::BRUSHES[brush] {
            Brush { kind: Paints::Nothing, name, .. } => {
                self.level = self.committed();
                self.editor = editor.clone();
                self.editor.drag(&mut self.level, name, drag);
            }
            brush => paint_line(E::rows(&mut self.level), brush, [last, drag.to]),
        }
        self.dragging = Some((editor, drag.to));
        self.recheck();
    }

    fn knobs(&mut self, brush: usize, turn: Option<Turn>) -> Vec<Knob> {
        let (mut knobs, name) = (Knobs { shown: Vec::new(), turn }, E::BRUSHES[brush].name);
        if name == Brush::LEVEL.name {
            size_knobs(E::rows(&mut self.level), E::LARGEST, &mut knobs);
        }
        self.editor.knobs(&mut self.level, name, &mut knobs);
        knobs.shown
    }

    fn deselect(&mut self) {
        self.editor = E::default();
    }

    fn commit(&mut self) -> bool {
        self.dragging = None;
        E::retiled(&self.committed(), &mut self.level);
        let text = write::<E>(&self.level);
        let changed = text != self.text();
        if changed {
            self.now += 1;
            self.steps.truncate(self.now);
            self.steps.push(text);
            self.recheck();
        }
        changed
    }

    fn can_travel(&self) -> [bool; 2] {
        [self.now > 0, self.now + 1 < self.steps.len()]
    }

    fn travel(&mut self, steps: isize) {
        self.now = self.now.saturating_add_signed(steps).min(self.steps.len() - 1);
        self.dragging = None;
        self.level = self.committed();
        self.recheck();
    }

    fn paint(&mut self, board: &mut Board) {
        board.rows.clone_from(E::rows(&mut self.level));
        self.editor.paint(&self.level, self.stage.as_ref().map(|stage| &stage.rules), board);
    }

    fn attempt(&self, progress: Box<dyn Fn(f32) + Sync>) -> Option<Attempt> {
        let mut run = Run::new(self.stage.clone().ok()?);
        Some(Box::pin(async move {
            E::attempt(&mut run, &*progress as Progress).await;
            (run.outcome(), Replay::of(&run, None).to_json())
        }))
    }
}
