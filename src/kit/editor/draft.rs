//! A draft is a level that is being edited, with its history. It needs no window.

use super::knobs::{Knob, Knobs, Turn};
use super::tiles::{EMPTY_TILE, are_tiles_cut, move_token, paint_line, place_token};
use super::{Board, Brush, Drag, Editor, LevelOf, Paints};
use crate::kit::level::stage;
use crate::kit::sim::{Fault, Grid, Outcome, Replay, Run, Stage, in_range, json, tidy};
use glam::{Vec2, vec2};
use std::pin::Pin;
use std::rc::Rc;

const MOST_KILOBYTES: usize = 2048;
const TILES_CUT: &str = "That cut some tiles off the map. Undo brings them back.";

/// An attempt is a bot at work. It is resumed for a little of each frame until it ends.
pub type BotAttempt = Pin<Box<dyn Future<Output = BotRun>>>;

pub struct BotRun {
    pub outcome: Outcome,
    /// This is the text of a replay file.
    pub replay: String,
}

/// This hides which game a level is for. Wherever it takes a `brush`, that is an index into
/// [`Self::brushes`]. A change is not in the history, or in the text, until it is committed.
pub trait Draft {
    fn brushes(&self) -> &'static [Brush];
    /// Returns the words for the button that starts the bot.
    fn question(&self) -> &'static str;
    /// Returns the level's file.
    fn text(&self) -> &str;
    /// Returns the reason that the level cannot be played, if there is one.
    fn fault(&self) -> Option<&Fault>;
    fn name(&mut self) -> &mut Option<String>;
    /// Returns the map's size in cells.
    fn size(&mut self) -> Vec2;

    /// Starts a drag, or carries on the one that has not been committed yet.
    fn drag(&mut self, brush: usize, drag: Drag);
    /// Returns the knobs that are on offer, which depend on the brush and on what is selected.
    fn knobs(&mut self, brush: usize) -> Vec<Knob>;
    fn turn_knob(&mut self, brush: usize, turn: Turn);
    fn deselect(&mut self);

    /// Makes one step of history from all changes since the last. Returns whether there were any.
    fn commit(&mut self) -> bool;
    /// Returns, once, what the player should be told of the last commit.
    fn take_warning(&mut self) -> Option<String>;
    /// Drops the changes that have not been committed.
    fn discard(&mut self);
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);

    fn paint(&mut self, board: &mut Board);
    /// Starts the bot on the level. Returns `None` if the level has a fault.
    fn attempt(&self, progress: Box<dyn Fn(f32) + Sync>) -> Option<BotAttempt>;
}

/// This is the one implementation of [`Draft`], which serves every game.
struct GameDraft<E: Editor> {
    editor: E,
    /// This includes any changes that have not been committed.
    level: LevelOf<E>,
    /// This is the level made ready to play, or the reason that it cannot be.
    stage: Result<Rc<Stage<E::Rules>>, Fault>,
    /// The level's whole text is kept after each commit.
    history: Vec<String>,
    /// This is an index into the history. The steps after it can be redone.
    present: usize,
    drag: Option<DragInHand<E>>,
    warning: Option<String>,
}

struct DragInHand<E> {
    editor_at_start: E,
    /// The drag has been done as far as this point.
    reached: Vec2,
    /// Whether it has pulled a token off its cell. From then on it paints no tiles.
    carries_token: bool,
}

/// Opens a level's file with a game's editor.
pub fn open<E: Editor>(file: &[u8]) -> Result<Box<dyn Draft>, Fault> {
    in_range("the editor", "the file's size in KB", file.len() / 1024, 0..=MOST_KILOBYTES)?;
    let mut level: LevelOf<E> = json::parse(file)?;
    E::check_editable(&level)?;
    check_rows(E::rows(&mut level), E::BRUSHES, E::LARGEST)?;

    // Undo reads the text back, which would fail if a number in the file were too large to hold.
    let text = to_text::<E>(&level);
    json::parse::<LevelOf<E>>(text.as_bytes())?;

    Ok(Box::new(GameDraft {
        editor: E::default(),
        level,
        stage: stage(text.as_bytes(), Default::default()),
        history: vec![text],
        present: 0,
        drag: None,
        warning: None,
    }))
}

/// Refuses a map that is too large or is not a rectangle, or has a tile that no brush paints.
fn check_rows(rows: &[String], brushes: &[Brush], largest: usize) -> Result<(), Fault> {
    let tile_brushes = brushes.iter().filter(|brush| brush.paints_tiles());
    let legend: Vec<(char, ())> = tile_brushes.map(|brush| (brush.sign, ())).collect();
    Grid::from_rows(rows, largest, &legend)?;
    Ok(())
}

fn to_text<E: Editor>(level: &LevelOf<E>) -> String {
    tidy(&serde_json::to_string(level).expect("plain data serialises"))
}

impl<E: Editor> GameDraft<E> {
    /// Finds out whether the level, as it now is, can be played.
    fn recheck(&mut self) {
        self.stage = stage(to_text::<E>(&self.level).as_bytes(), Default::default());
    }

    fn committed_level(&self) -> LevelOf<E> {
        json::parse(self.text().as_bytes()).expect("each step has been read before")
    }
}

/// Lets the editor name its knobs. If there is a `turn`, it changes the level as it does so.
fn offer_knobs<E: Editor>(
    editor: &mut E,
    level: &mut LevelOf<E>,
    brush: Brush,
    turn: Option<Turn>,
) -> Vec<Knob> {
    let mut knobs = Knobs { offered: Vec::new(), turn };
    if brush == Brush::LEVEL {
        size_knobs(E::rows(level), E::LARGEST, &mut knobs);
    }
    editor.knobs(level, brush, &mut knobs);
    knobs.offered
}

impl<E: Editor> Draft for GameDraft<E> {
    fn brushes(&self) -> &'static [Brush] {
        E::BRUSHES
    }

    fn question(&self) -> &'static str {
        E::QUESTION
    }

    fn text(&self) -> &str {
        &self.history[self.present]
    }

    fn fault(&self) -> Option<&Fault> {
        self.stage.as_ref().err()
    }

    fn name(&mut self) -> &mut Option<String> {
        E::name(&mut self.level)
    }

    fn size(&mut self) -> Vec2 {
        let rows = E::rows(&mut self.level);
        vec2(rows[0].len() as f32, rows.len() as f32)
    }

    fn drag(&mut self, brush: usize, drag: Drag) {
        if self.drag.as_ref().is_some_and(|in_hand| in_hand.reached == drag.to) {
            return;
        }
        let mut in_hand = match self.drag.take() {
            Some(in_hand) => in_hand,
            None => DragInHand {
                editor_at_start: self.editor.clone(),
                reached: drag.from,
                carries_token: false,
            },
        };

        let brush = E::BRUSHES[brush];
        if brush.kind == Paints::Tiles && !in_hand.carries_token {
            // Whoever drags a token means to move it, whichever tile they happen to have in hand.
            in_hand.carries_token = move_token::<E>(&mut self.committed_level(), drag);
        }

        if in_hand.carries_token {
            self.level = self.committed_level();
            move_token::<E>(&mut self.level, drag);
        } else if brush.kind == Paints::Tiles {
            paint_line(E::rows(&mut self.level), brush.sign, in_hand.reached, drag.to);
        } else {
            // The other brushes do the whole drag anew, so that they never have to undo a part of it.
            self.level = self.committed_level();
            self.editor = in_hand.editor_at_start.clone();
            if brush.places_tokens() {
                place_token::<E>(&mut self.level, brush, drag);
            } else {
                self.editor.drag(&mut self.level, brush, drag);
            }
        }

        in_hand.reached = drag.to;
        self.drag = Some(in_hand);
        self.recheck();
    }

    fn knobs(&mut self, brush: usize) -> Vec<Knob> {
        // The editor is given a copy, so that only looking at a knob can never change the level.
        offer_knobs(&mut self.editor, &mut self.level.clone(), E::BRUSHES[brush], None)
    }

    fn turn_knob(&mut self, brush: usize, turn: Turn) {
        offer_knobs(&mut self.editor, &mut self.level, E::BRUSHES[brush], Some(turn));
    }

    fn deselect(&mut self) {
        self.editor = E::default();
    }

    fn commit(&mut self) -> bool {
        self.drag = None;
        let mut before = self.committed_level();
        self.warning = E::warning(&before, &self.level);
        if self.warning.is_none() && are_tiles_cut(E::rows(&mut before), E::rows(&mut self.level)) {
            self.warning = Some(TILES_CUT.into());
        }
        E::retiled(&before, &mut self.level);
        let text = to_text::<E>(&self.level);
        if text == self.text() {
            return false;
        }

        // The steps that had been undone can no longer be redone.
        self.history.truncate(self.present + 1);
        self.history.push(text);
        self.present += 1;
        self.recheck();
        true
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    fn discard(&mut self) {
        self.drag = None;
        self.level = self.committed_level();
        self.recheck();
    }

    fn can_undo(&self) -> bool {
        self.present > 0
    }

    fn can_redo(&self) -> bool {
        self.present + 1 < self.history.len()
    }

    fn undo(&mut self) {
        if self.can_undo() {
            self.present -= 1;
        }
        self.discard();
    }

    fn redo(&mut self) {
        if self.can_redo() {
            self.present += 1;
        }
        self.discard();
    }

    fn paint(&mut self, board: &mut Board) {
        board.rows.clone_from(E::rows(&mut self.level));
        let rules = self.stage.as_ref().map(|stage| &stage.rules);
        self.editor.paint(&self.level, rules, board);
    }

    fn attempt(&self, progress: Box<dyn Fn(f32) + Sync>) -> Option<BotAttempt> {
        let mut run = Run::new(self.stage.clone().ok()?);
        Some(Box::pin(async move {
            E::attempt(&mut run, progress.as_ref()).await;
            BotRun { outcome: run.outcome(), replay: Replay::of(&run, None).to_json() }
        }))
    }
}

/// Offers the map's width and height. The map grows and shrinks at its right and at its foot.
fn size_knobs(rows: &mut Vec<String>, largest: usize, knobs: &mut Knobs) {
    let width = side_knob("Width", rows[0].len(), largest, knobs);
    let height = side_knob("Height", rows.len(), largest, knobs);

    rows.resize(height, String::new());
    for row in rows {
        row.truncate(width);
        while row.len() < width {
            row.push(EMPTY_TILE);
        }
    }
}

/// Offers the length of one side of the map, and returns what it is to be.
fn side_knob(name: &'static str, cells: usize, largest: usize, knobs: &mut Knobs) -> usize {
    let change = knobs.step(name, cells);
    cells.saturating_add_signed(change as isize).clamp(1, largest)
}
