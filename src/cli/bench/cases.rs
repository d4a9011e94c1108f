//! What is measured: a blit, a lens, each game at its heaviest, and any scenes that a game asks for.

use super::{heaviest, scope};
use crate::app::{Address, App, Screen, table::GAMES};
use crate::kit::gfx::{Blit, Counts, Gfx, Governor, Quality, Streams, Switches};
use crate::kit::sim::Fault;

/// Draws something that is not a screen.
type Drawing = fn(&mut Gfx, &Blit) -> Result<Counts, Fault>;

const DRAWINGS: [(&str, Drawing); 3] = [
    ("blit", |_, blit| Ok(blit.draw())),
    ("scope/lens", scope::lens),
    ("scope/blit", scope::same_area),
];

pub struct Case {
    pub name: String,
    /// What is played, and from which tick. A drawing has no target.
    pub target: String,
    pub tick: u32,
    subject: Subject,
}

enum Subject {
    Drawing(Drawing),
    Playing(Playing),
}

/// A level or a replay that is playing, and the way that it is drawn.
pub struct Playing {
    pub screen: Box<dyn Screen>,
    switches: Switches,
    quality: Quality,
    /// The cases take turns, and each must find its own last frame on the GPU, as in play.
    streams: Streams,
}

impl Playing {
    /// Draws the level's first frame, as a player's would be, and none after that until `tick`.
    /// So whatever is put off until the first explosion is paid for in a frame that is timed.
    pub fn start(
        app: &mut App,
        target: &str,
        tick: u32,
        switches: Switches,
        quality: Quality,
    ) -> Result<Self, Fault> {
        let screen = Address::built_in(target)?.open_at_tick(0)?;
        let mut playing = Self { screen, switches, quality, streams: Streams::default() };
        playing.frame(app, 0.0)?;
        playing.screen.skip(tick)?;
        Ok(playing)
    }

    pub fn frame(&mut self, app: &mut App, seconds: f32) -> Result<Counts, Fault> {
        app.gfx.switches.clone_from(&self.switches);
        app.resolution = self.quality.resolution(&Governor::default());
        std::mem::swap(&mut app.gfx.streams, &mut self.streams);
        let counts = app.whole_frame(self.screen.as_mut(), seconds);
        std::mem::swap(&mut app.gfx.streams, &mut self.streams);
        counts
    }
}

impl Case {
    pub fn frame(&mut self, app: &mut App, blit: &Blit, seconds: f32) -> Result<Counts, Fault> {
        match &mut self.subject {
            Subject::Drawing(draw) => draw(&mut app.gfx, blit),
            Subject::Playing(playing) => playing.frame(app, seconds),
        }
    }
}

/// Makes every case ready for a run of so many frames. The blit comes first.
pub fn all(app: &mut App, frames: u32, blit: &Blit) -> Result<Vec<Case>, Fault> {
    let mut cases = Vec::new();
    for (name, draw) in DRAWINGS {
        // Its first time compiles its shader, and is not timed.
        draw(&mut app.gfx, blit)?;
        let subject = Subject::Drawing(draw);
        cases.push(Case { name: name.into(), target: String::new(), tick: 0, subject });
    }

    for game in GAMES {
        let Some(stretch) = heaviest::find(game.name(), frames, blit)? else { continue };
        for (suffix, quality) in [("", Quality::High), ("/low", Quality::Low)] {
            let playing =
                Playing::start(app, &stretch.level, stretch.tick, Switches::default(), quality)?;
            cases.push(Case {
                name: format!("{}{suffix}", game.name()),
                target: stretch.level.clone(),
                tick: stretch.tick,
                subject: Subject::Playing(playing),
            });
        }
    }

    for wanted in GAMES.iter().flat_map(|game| game.extras().bench_cases) {
        let switches =
            Switches { off: wanted.off.into(), variant: wanted.variant, ..Switches::default() };
        let subject =
            Subject::Playing(Playing::start(app, wanted.replay, 0, switches, Quality::High)?);
        cases.push(Case {
            name: wanted.name.into(),
            target: wanted.replay.into(),
            tick: 0,
            subject,
        });
    }
    Ok(cases)
}
