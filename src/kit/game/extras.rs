//! What the app can do for a game that asks. A first game needs none of it.

use super::{Chosen, Listing, Mode, Source};
use crate::kit::editor;
use crate::kit::gfx::{Gfx, Switch};
use crate::kit::input::Action;
use crate::kit::sim::{Fault, Rng};
use crate::kit::storage::{SaveGame, SavePart, Saved};
use crate::kit::ui::Ui;
use crate::kit::ui::{Icon, icons};

/// A game names those that it wants, and takes the rest from `..Extras::NONE`.
pub struct Extras {
    /// Its level editor. A new level starts as `assets/GAME/blank.json`.
    pub editor: Option<editor::Open>,
    /// A screen of its own that comes before each level.
    pub lobby: Option<LobbyDoor>,
    /// A level of the day, which the menu offers.
    pub featured: Option<Featured>,
    /// What a loss offers besides starting again.
    pub second_chance: Option<SecondChance>,
    /// Whether "Try on Easy" is a retry, and not a fresh start. The rules of Easy must then be able
    /// to go on from any state that a harder run has reached.
    pub retries_on_easy: bool,
    /// No real run scores more than this, so a higher score is not imported.
    pub most_points: u32,
    /// What follows its last level, over the replay `assets/GAME/ending.json`.
    pub epilogue: Option<Epilogue>,
    /// What its stars are drawn as.
    pub star_icon: Icon,
    /// Up to five switches that its view heeds, for the X-ray panel and `shot --off`.
    pub switches: &'static [Switch],
    /// The hidden buffers that its view can show, for the X-ray panel and `shot --show`. The panel
    /// has room for five, or for three beside more than three switches.
    pub buffers: &'static [Buffer],
    /// The pages of the Lab that explain its picture. Each gets a way to the game.
    pub lessons: &'static [Lesson],
    /// Its own rows among the settings for controls.
    pub toggles: &'static [Toggle],
    /// The keys that it keeps in the player's progress, so that they are imported with the rest.
    pub save_parts: &'static [SavePart],
    /// Scenes of its own for `trilumen bench` to time.
    pub bench_cases: &'static [BenchCase],
    /// The benchmark holds one of its frames to the cost of this many copies of the screen.
    pub most_blits: f64,
    /// The speed of a replay that the player hurries. The picture must not flash at that speed.
    pub hurried_speed: f32,
}

impl Extras {
    pub const NONE: Self = Self {
        editor: None,
        lobby: None,
        featured: None,
        second_chance: None,
        retries_on_easy: false,
        most_points: u32::MAX,
        epilogue: None,
        star_icon: icons::STAR,
        switches: &[],
        buffers: &[],
        lessons: &[],
        toggles: &[],
        save_parts: &[],
        bench_cases: &[],
        most_blits: 3.0,
        hurried_speed: 4.0,
    };

    /// Returns the action that rewinds, in a game that has one.
    pub fn rewind_action(&self) -> Option<&'static Action> {
        match self.second_chance {
            Some(SecondChance::Rewind(action)) => Some(action),
            _ => None,
        }
    }
}

/// One level is chosen by the date, and is played for a score. It is the same for everyone.
#[derive(Clone, Copy)]
pub struct Featured {
    /// It must be a daily mode, and be among the card's.
    pub mode: Mode,
    /// Returns a few words on what else is special about a day.
    pub describe: fn(day: u64) -> String,
}

impl Featured {
    /// The levels are dealt like cards, so that each has its day before they are shuffled again.
    /// There must be at least one.
    pub fn level_of_day(levels: &[Listing], day: u64) -> &Listing {
        let count = levels.len() as u64;
        let mut rng = Rng::new(day / count);
        let mut deck: Vec<(f32, &Listing)> =
            levels.iter().map(|level| (rng.unit(), level)).collect();
        deck.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        let (_, level) = deck[(day % count) as usize];
        level
    }
}

#[derive(Clone, Copy)]
pub enum SecondChance {
    /// Runs are short, and this action winds one back.
    Rewind(&'static Action),
    /// Runs are long, and a button with these words goes back to the latest `Run::mark`.
    Retry(&'static str),
}

#[derive(Clone, Copy)]
pub struct Epilogue {
    pub heading: &'static str,
    pub words: &'static str,
}

/// A picture that the renderer makes on its way to the one that is seen.
pub struct Buffer {
    pub name: &'static str,
    pub about: &'static str,
}

/// A place in the Lab that explains a part of a game's picture.
pub struct Lesson {
    /// This is what follows `lab/`, such as `sobel/2`. One that the Lab lacks is passed over.
    pub address: &'static str,
    /// The X-ray panel leads there while it shows the buffer of this name.
    pub buffer: Option<&'static str>,
}

/// A setting that is on or off. The view reads it with `ui.settings.is_on(key)`.
pub struct Toggle {
    /// Its key in `settings.json`, which must never change.
    pub key: &'static str,
    pub title: &'static str,
    pub note: &'static str,
    pub on_label: &'static str,
    pub off_label: &'static str,
}

/// A replay among the assets, drawn in a certain way.
pub struct BenchCase {
    pub name: &'static str,
    pub replay: &'static str,
    pub off: &'static [Switch],
    /// The view finds this in `gfx.switches.variant`.
    pub variant: Option<&'static str>,
}

/// The way into a game's [`Lobby`].
#[derive(Clone, Copy)]
pub struct LobbyDoor {
    /// What the game calls the place. Its address is `NAME/LEVEL`, so this must never change.
    pub name: &'static str,
    pub open: fn(&Source) -> Result<Box<dyn Lobby>, Fault>,
}

/// A game's own screen before a level, where the player gets ready for it.
pub trait Lobby {
    /// Shows its interface, and lets `seconds` pass. Returns what the player has chosen, on
    /// setting out.
    fn frame(
        &mut self,
        ui: &mut Ui,
        progress: &mut Saved<SaveGame>,
        seconds: f32,
    ) -> Result<Option<Chosen>, Fault>;

    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault>;
}
