//! An editor's screen: a bar on top, brushes or knobs at the side, and the map in the rest.

use super::draft::Attempt;
use super::knobs::{Knob, Turn, key};
use super::{Board, Draft, Drag};
use crate::kit::gfx::{Clear, Depth, Gfx, Material, Painter, Tint, flat_camera};
use crate::kit::input::{Action, BACK, Key, Pad};
use crate::kit::sim::{Fault, Outcome, resume};
use crate::kit::ui::theme::{BUTTON, DANGER, GOLD, MUTED, NIGHT, PANEL, TEXT, TICK};
use crate::kit::ui::{
    Align, Prompt, Rect, Size, Ui, buttons, grow, icons, notice, page, text, widgets,
};
use glam::{Vec2, vec2};
use macroquad::time::get_time;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const UNDO: Action = Action::new("undo", &[Key::Z], &[Pad::LeftBumper]);
const REDO: Action = Action::new("redo", &[Key::Y], &[Pad::RightBumper]);
/// In interface units: the gap between buttons, the bar, the side, and the line at the foot.
const SPACE: f32 = 4.0;
const BAR: f32 = BUTTON + 2.0 * SPACE;
const SIDE: f32 = 216.0;
const FOOT: f32 = 40.0;
const REACH: f32 = 16.0;
/// The seconds of each frame that the bot gets.
const THINKING: f64 = 0.025;

/// What is for the app to do.
pub enum Request {
    /// The level has changed.
    Keep,
    Leave,
    Test,
    /// This replay.
    Watch(String),
    Share,
}

pub struct Shell {
    pub draft: Box<dyn Draft>,
    brush: usize,
    /// How far the map has been brought in, and moved in cells.
    zoom: f32,
    pan: Vec2,
    dragging: bool,
    /// With the knob that it is for, or none for the name.
    asking: (Option<Prompt>, Option<usize>),
    /// With the share of its work that it has done, in hundredths.
    bot: Option<(Attempt, Arc<AtomicU32>)>,
    /// What the bot made of the level as it is now.
    pub verdict: &'static str,
}

impl Shell {
    pub fn new(draft: Box<dyn Draft>) -> Self {
        let (brush, pan, dragging, asking, bot, verdict) = Default::default();
        Self { draft, brush, zoom: 1.0, pan, dragging, asking, bot, verdict }
    }

    pub fn is_thinking(&self) -> bool {
        self.bot.is_some()
    }

    /// Unless it is `free`, something lies over it, and it shows only the map.
    pub fn frame(&mut self, ui: &mut Ui, gfx: &mut Gfx, free: bool) -> Option<Request> {
        let room = Rect::new(SIDE, BAR, ui.size.x - SIDE, ui.size.y - BAR - FOOT);
        let free = free && self.asking.0.is_none();
        let mut changed = free && self.handle_map(room, ui);
        self.paint_map(room, ui, gfx);
        for cover in [
            Rect::new(0.0, 0.0, ui.size.x, BAR),
            Rect::new(0.0, BAR, SIDE, ui.size.y),
            Rect { y: room.bottom(), ..room },
        ] {
            ui.paint.gradient(cover, PANEL, PANEL);
        }
        let mut request = None;
        if free {
            request = self.bar(ui).or_else(|| self.think());
            // Before the side, whose buttons come and go as the map is worked on.
            page::surface(ui, room);
            changed |= self.side(Rect::new(SPACE, BAR, SIDE - 2.0 * SPACE, ui.size.y - BAR), ui);
            self.foot(Rect { y: room.bottom(), h: FOOT, ..room }, ui);
        } else if let Some(text) = Prompt::show(&mut self.asking.0, ui) {
            match self.asking.1 {
                Some(knob) => {
                    drop(self.draft.knobs(self.brush, Some(Turn { knob, button: 0, text })))
                }
                None => *self.draft.name() = Some(text).filter(|name| !name.is_empty()),
            }
            changed = self.draft.commit();
        }
        let request = changed.then_some(Request::Keep).or(request);
        if matches!(request, Some(Request::Keep)) {
            (self.bot, self.verdict) = (None, "");
            ui.acknowledge(&TICK);
        }
        request
    }

    /// Where the map is, and the side of a cell. There is a margin, for what lies off the map.
    fn map(&mut self, room: Rect) -> (Rect, f32) {
        let cells = self.draft.size();
        let cell = (room.size() / (cells + 1.0)).min_element().min(48.0) * self.zoom;
        let (size, corner) = (cells * cell, room.center() + (self.pan - cells / 2.0) * cell);
        (Rect::new(corner.x, corner.y, size.x, size.y), cell)
    }

    /// Returns whether a drag has ended that changed the level.
    fn handle_map(&mut self, room: Rect, ui: &Ui) -> bool {
        let (pointer, (map, cell)) = (ui.input.pointer(), self.map(room));
        let zoom = (self.zoom * (0.12 * ui.input.zoom()).exp()).clamp(0.4, 10.0);
        // About the pointer.
        let drift = (pointer.at - room.center()) / cell * (self.zoom / zoom - 1.0);
        let most = self.draft.size() * (0.6 - 0.6 / zoom).abs();
        (self.zoom, self.pan) =
            (zoom, (self.pan + drift + ui.input.look() / cell).clamp(-most, most));

        self.dragging |= pointer.pressed && room.contains(pointer.origin);
        if self.dragging && pointer.engaged() {
            let to = if pointer.dragged {
                pointer.at.clamp(room.point(), room.point() + room.size())
            } else {
                pointer.origin
            };
            let [from, to] = [pointer.origin, to].map(|at| (at - map.point()) / cell);
            self.draft.drag(self.brush, Drag { from, to, reach: REACH / cell });
        } else if self.dragging {
            // A second finger has made it a pinch.
            self.draft.travel(0);
        }
        let ended = self.dragging && pointer.released;
        self.dragging &= pointer.down;
        ended && self.draft.commit()
    }

    fn paint_map(&mut self, room: Rect, ui: &mut Ui, gfx: &mut Gfx) {
        let ((map, cell), brushes) = (self.map(room), self.draft.brushes());
        let (under, brush) = (Painter::new(0.0, ui.paint.pixel), brushes[self.brush].name);
        let mut board = Board { ui, brush, brushes, rows: Vec::new(), under, room, map, cell };
        self.draft.paint(&mut board);
        if let Some(point) = self.draft.fault().and_then(Fault::map_point) {
            board.blame(point);
        }
        let (mut under, far) =
            (board.under, Painter::corners(grow(map.combine_with(ui.screen()), 1.0)));
        let near = Painter::corners(map);
        for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            under.shaded([near[a], near[b], far[b], far[a]].map(|at| (at, NIGHT)));
        }
        ui.paint.outline(&near, 1.0, MUTED.fade(0.5));
        gfx.begin(None, Clear::All(NIGHT));
        gfx.paint(Material::FLAT.depth(Depth::Ignore), &under.geometry, flat_camera(ui.screen()));
    }

    fn bar(&mut self, ui: &mut Ui) -> Option<Request> {
        let (mut request, mut right) = (None, ui.size.x);
        let mut slot = |width: f32| {
            right -= width + SPACE;
            Rect::new(right, SPACE, width, BUTTON)
        };
        let (words, width) = if ui.size.x < 760.0 { ("", BUTTON) } else { ("Share", 100.0) };
        let [share, bot, test, redo, undo] = [width, 174.0, 88.0, BUTTON, BUTTON].map(&mut slot);
        let tested = buttons::button(ui, test, icons::PLAY, "Test");
        let asked = buttons::button(
            ui,
            bot,
            icons::FLASK,
            if self.is_thinking() { "Stop" } else { self.draft.question() },
        );
        let shared = buttons::button(ui, share, icons::SHARE, words);
        match self.draft.fault() {
            Some(fault) if tested || asked => {
                notice::show(ui, format!("Mend this first: {}", in_words(fault)))
            }
            _ if tested => request = Some(Request::Test),
            _ if asked && self.bot.take().is_none() => {
                let done = Arc::new(AtomicU32::new(0));
                let told = done.clone();
                let tell = move |share: f32| told.store((100.0 * share) as u32, Relaxed);
                self.bot = self.draft.attempt(Box::new(tell)).map(|attempt| (attempt, done));
            }
            _ => {}
        }
        let ways = [(undo, icons::UNDO, &UNDO, -1), (redo, icons::REDO, &REDO, 1)];
        for ((area, icon, action, steps), can) in ways.into_iter().zip(self.draft.can_travel()) {
            if (key(area, action.name, false, ui) || ui.input.pressed(action))
                && can
                && !self.dragging
            {
                self.draft.travel(steps);
                request = Some(Request::Keep);
            }
            widgets::icon(ui, icon, area.center(), TEXT.fade(if can { 1.0 } else { 0.25 }));
        }
        let back = Rect::new(SPACE, SPACE, BUTTON, BUTTON);
        let title = Rect {
            x: back.right() + SPACE,
            w: (undo.x - back.right() - 2.0 * SPACE).min(320.0),
            ..back
        };
        let name = self.draft.name().clone().unwrap_or_default();
        if buttons::button(ui, title, icons::PEN, if name.is_empty() { "Name it" } else { &name }) {
            self.asking = (Some(Prompt::new("The level's name", &name)), None);
        }
        // While there are knobs, the key only puts those away.
        let has_knobs = !self.draft.knobs(self.brush, None).is_empty();
        let leaving = buttons::icon_button(ui, back, icons::BACK, "Back")
            || (ui.input.pressed(&BACK) && !has_knobs);
        request.or(shared.then_some(Request::Share)).or(leaving.then_some(Request::Leave))
    }

    fn think(&mut self) -> Option<Request> {
        let ((attempt, _), start) = (self.bot.as_mut()?, get_time());
        let (outcome, replay) = loop {
            if let Some(result) = resume(attempt.as_mut()) {
                break result;
            } else if get_time() - start > THINKING {
                return None;
            }
        };
        self.bot = None;
        self.verdict = match outcome {
            Outcome::Won => "It can be won. The bot has done it.",
            Outcome::Lost => "The bot lost. A person may do better.",
            Outcome::Undecided => "The bot found no way. There may still be one.",
        };
        crate::kit::trace::trace(format_args!("bot {}", outcome.name()));
        (outcome != Outcome::Undecided).then_some(Request::Watch(replay))
    }

    /// The knobs if there are any, and else the brushes. Returns whether the level has changed.
    fn side(&mut self, area: Rect, ui: &mut Ui) -> bool {
        let mut knobs = self.draft.knobs(self.brush, None);
        if knobs.is_empty() {
            self.brushes(area, ui);
            return false;
        }
        if ui.input.pressed(&BACK) && !self.dragging {
            self.put_knobs_away();
        }
        knobs.push(Knob::Row(vec![("Done", true)]));
        let (step, mut changed) = ((area.h / knobs.len() as f32).min(BUTTON + SPACE), false);
        for (knob, shown) in knobs.iter().enumerate() {
            let row = Rect { y: area.y + step * knob as f32, h: step - SPACE, ..area };
            let Some(button) = shown.show(row, ui).filter(|_| !self.dragging) else { continue };
            match shown {
                Knob::Text(name, text) => self.asking = (Some(Prompt::new(name, text)), Some(knob)),
                _ if knob + 1 == knobs.len() => self.put_knobs_away(),
                _ => {
                    self.draft.knobs(self.brush, Some(Turn { knob, button, text: String::new() }));
                    changed = self.draft.commit();
                }
            }
        }
        changed
    }

    fn put_knobs_away(&mut self) {
        self.brush = 0;
        self.draft.deselect();
    }

    fn brushes(&mut self, area: Rect, ui: &mut Ui) {
        let step = vec2((area.w + SPACE) / 4.0, 60.0);
        for (index, brush) in self.draft.brushes().iter().enumerate() {
            let at = area.point() + step * vec2((index % 4) as f32, (index / 4) as f32);
            let face = Rect::new(at.x, at.y, step.x - SPACE, step.y - SPACE);
            if key(face, brush.name, index == self.brush, ui) && !self.dragging {
                (self.brush, self.verdict) = (index, "");
            }
            let swatch = Rect::new(face.center().x - 12.0, face.y + 7.0, 24.0, 24.0);
            ui.paint.rounded(swatch, 4.0, brush.color);
            ui.text(
                &brush.sign.to_string(),
                swatch.center(),
                Size::Small,
                Align::Centre,
                brush.ink(),
            );
            let under = vec2(face.center().x, face.bottom() - 12.0);
            text::label(ui, brush.name, under, Size::Small, Align::Centre, TEXT, face.w);
        }
    }

    fn foot(&self, area: Rect, ui: &mut Ui) {
        let (words, color) = match (self.draft.fault(), &self.bot) {
            (Some(fault), _) => (in_words(fault), DANGER),
            (_, Some((_, done))) => {
                (format!("The bot is trying: {}%", done.load(Relaxed)), ui.accent)
            }
            _ if !self.verdict.is_empty() => (self.verdict.into(), GOLD),
            _ => (self.draft.brushes()[self.brush].hint.into(), MUTED),
        };
        let lines = ui.font.wrap(&words, Size::Small, area.w - 16.0);
        let lines = &lines[..lines.len().min(2)];
        let first = area.center().y - Size::Small.line_height() * (lines.len() as f32 - 1.0) / 2.0;
        text::lines(ui, lines, vec2(area.x + 8.0, first), Size::Small, Align::Left, color);
    }
}

/// Without the key of the map, which means nothing here.
fn in_words(fault: &Fault) -> String {
    fault.clone().without_place("rows").to_string()
}
