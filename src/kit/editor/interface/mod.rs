//! An editor's interface has a bar on top, brushes or knobs at the side, a line of status at the
//! foot, and the map in the rest.

mod bar;
mod bot;
mod map;
mod side;

use super::Draft;
use super::knobs::Turn;
use crate::kit::gfx::{Color, Gfx};
use crate::kit::sim::{Fault, Outcome};
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, DANGER, GOLD, MUTED, PANEL, RAISED, TEXT, TICK};
use crate::kit::ui::{Align, Prompt, Rect, Size, Ui, buttons, notice, page, text};
use bot::WorkingBot;
use glam::vec2;
use map::MapCamera;

/// These sizes are in interface units.
const BUTTON_GAP: f32 = 4.0;
const BAR_HEIGHT: f32 = BUTTON + 2.0 * BUTTON_GAP;
const SIDE_WIDTH: f32 = 216.0;
const STATUS_HEIGHT: f32 = 40.0;

/// The editor leaves these things for the app to do.
pub enum Request {
    /// The level has changed, and should be saved.
    Save,
    Leave,
    /// The player wants to play the level.
    Test,
    /// The bot has finished, and this is the text of its replay.
    Watch(String),
    Share,
}

pub struct EditorUi {
    pub draft: Box<dyn Draft>,
    /// This says what the bot made of the level as it is now. It is empty until the bot has tried.
    pub verdict: &'static str,
    /// This is the index of the brush in hand.
    brush: usize,
    camera: MapCamera,
    is_dragging: bool,
    /// A prompt is open over the editor while the player types a line of text.
    prompt: Option<Prompt>,
    prompt_purpose: PromptPurpose,
    bot: Option<WorkingBot>,
}

#[derive(Clone, Copy)]
enum PromptPurpose {
    LevelName,
    /// The text is for the knob with this index.
    Knob(usize),
}

impl EditorUi {
    pub fn new(draft: Box<dyn Draft>) -> Self {
        Self {
            draft,
            verdict: "",
            brush: 0,
            camera: MapCamera::new(),
            is_dragging: false,
            prompt: None,
            prompt_purpose: PromptPurpose::LevelName,
            bot: None,
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.bot.is_some()
    }

    /// Handles and draws one frame. While the app has a panel over the editor, it passes `false` for
    /// `takes_input`, and only the map is shown.
    pub fn frame(&mut self, ui: &mut Ui, gfx: &mut Gfx, takes_input: bool) -> Option<Request> {
        let size = ui.size - vec2(SIDE_WIDTH, BAR_HEIGHT);
        let room = Rect::new(SIDE_WIDTH, BAR_HEIGHT, size.x, size.y - STATUS_HEIGHT);
        let request = if takes_input && self.prompt.is_none() {
            self.editing_frame(room, ui, gfx)
        } else {
            self.paint_map(room, ui, gfx);
            paint_panels(room, ui);
            self.show_prompt(ui)
        };

        if matches!(request, Some(Request::Save)) {
            // Whatever the bot was finding out is no longer true of the level.
            self.bot = None;
            self.verdict = "";
            ui.acknowledge(&TICK);
            if let Some(warning) = self.draft.take_warning() {
                notice::show(ui, warning);
            }
        }
        request
    }

    /// `room` is the part of the screen that is set aside for the map.
    fn editing_frame(&mut self, room: Rect, ui: &mut Ui, gfx: &mut Gfx) -> Option<Request> {
        let changed_by_drag = self.handle_map(room, ui);
        self.paint_map(room, ui, gfx);
        paint_panels(room, ui);
        let request = self.bar(ui).or_else(|| self.let_bot_think());

        // The map takes its place in the focus order before the side, whose buttons come and go.
        page::surface(ui, room);
        let changed_by_knob = self.side(ui);
        self.write_status(Rect { y: room.bottom(), h: STATUS_HEIGHT, ..room }, ui);

        if changed_by_drag || changed_by_knob { Some(Request::Save) } else { request }
    }

    fn ask(&mut self, purpose: PromptPurpose, question: &'static str, old_text: &str) {
        self.prompt = Some(Prompt::new(question, old_text));
        self.prompt_purpose = purpose;
    }

    /// Shows the prompt, if one is open, and puts its answer in the level.
    fn show_prompt(&mut self, ui: &mut Ui) -> Option<Request> {
        let text = Prompt::show(&mut self.prompt, ui)?;
        match self.prompt_purpose {
            PromptPurpose::LevelName if text.is_empty() => *self.draft.name() = None,
            PromptPurpose::LevelName => *self.draft.name() = Some(text),
            PromptPurpose::Knob(knob) => {
                self.draft.turn_knob(self.brush, Turn { knob, button: 0, text });
            }
        }
        if self.draft.commit() { Some(Request::Save) } else { None }
    }

    /// Gives the bot its part of this frame. If it then wins or loses, its run is to be watched.
    fn let_bot_think(&mut self) -> Option<Request> {
        let run = self.bot.as_mut()?.think()?;
        self.bot = None;
        trace(format_args!("bot {}", run.outcome.name()));

        self.verdict = match run.outcome {
            Outcome::Won => "It can be won. The bot has done it.",
            Outcome::Lost => "The bot lost. A person may do better.",
            Outcome::Undecided => "The bot found no way. There may still be one.",
        };
        if run.outcome == Outcome::Undecided { None } else { Some(Request::Watch(run.replay)) }
    }

    /// Writes whichever is the most pressing: a fault, the bot's work, or the brush's hint.
    fn write_status(&self, area: Rect, ui: &mut Ui) {
        if let Some(fault) = self.draft.fault() {
            write_two_lines(&in_words(fault), DANGER, area, ui);
        } else if let Some(bot) = &self.bot {
            let words = format!("The bot is trying: {}%", bot.percent_done());
            write_two_lines(&words, ui.accent, area, ui);
        } else if !self.verdict.is_empty() {
            write_two_lines(self.verdict, GOLD, area, ui);
        } else {
            write_two_lines(self.draft.brushes()[self.brush].hint, MUTED, area, ui);
        }
    }
}

/// Paints the backgrounds of the bar, the side and the status, which hide any map under them.
fn paint_panels(room: Rect, ui: &mut Ui) {
    let bar = Rect::new(0.0, 0.0, ui.size.x, BAR_HEIGHT);
    let side = Rect::new(0.0, BAR_HEIGHT, SIDE_WIDTH, ui.size.y);
    let status = Rect { y: room.bottom(), ..room };
    for panel in [bar, side, status] {
        ui.paint.gradient(panel, PANEL, PANEL);
    }
}

/// Writes as much as fits in two lines, half way down an area.
fn write_two_lines(words: &str, color: Color, area: Rect, ui: &mut Ui) {
    let mut lines = ui.font.wrap(words, Size::Small, area.w - 16.0);
    lines.truncate(2);
    let first_y = area.center().y - Size::Small.line_height() * (lines.len() as f32 - 1.0) / 2.0;
    text::lines(ui, &lines, vec2(area.x + 8.0, first_y), Size::Small, Align::Left, color);
}

/// Leaves out the file's key for the map, which would mean nothing to someone who sees no file.
fn in_words(fault: &Fault) -> String {
    fault.clone().without_place("rows").for_maker()
}

/// Shows a small button with nothing on it yet, and returns whether it was chosen.
fn blank_button(ui: &mut Ui, area: Rect, name: &str, is_on: bool) -> bool {
    let response = buttons::choice(ui, area, name);
    let accent_share = if is_on { 0.4 } else { 0.12 * response.glow };
    ui.paint.rounded(area, 8.0, RAISED.lerp(ui.accent, accent_share));

    let edge = if is_on { ui.accent } else { RAISED };
    ui.paint.rounded_outline(area, 8.0, 1.5, edge.lerp(TEXT, response.glow));
    response.chosen
}
