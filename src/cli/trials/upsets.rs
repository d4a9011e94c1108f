//! An upset is something that a hurried player does, and that must never cost them anything saved.

use super::inventory::{Inventory, Possession};
use super::stress::Stress;
use crate::app::{App, Stack};
use crate::kit::input::{Contact, Event, Phase};
use crate::kit::sim::{Fault, Outcome};
use glam::Vec2;
use serde::Serialize;

/// A press on a button whose name ends in one of these is meant to take something away.
const ERASERS: [&str; 4] = ["Delete", "Start over", "Erase progress", "undo"];
/// The frames of an upset are this many seconds long, so a double click takes a fifth of a second.
const FRAME_SECONDS: f32 = 0.05;
/// This many frames are enough for a screen to fade, or for a result to come up.
const FRAMES_TO_FADE: usize = 6;
const FRAMES_TO_RESULT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Upset {
    DoubleClick,
    TwoFingers,
    /// The page is reloaded, so the app gets one last frame and no chance to leave.
    Reload,
    /// The browser's Back button is pressed.
    Back,
}

impl Upset {
    /// What is listed more often here is picked more often.
    pub const MIX: [Self; 8] = {
        use Upset::*;
        [DoubleClick, DoubleClick, DoubleClick, DoubleClick, TwoFingers, TwoFingers, Reload, Back]
    };
}

impl Stress {
    /// Carries out an upset, and fails if anything is lost. A reload or Back leaves `stack` empty.
    pub(super) fn upset(&mut self, upset: Upset, stack: &mut Stack) -> Result<(), Fault> {
        // Whatever the monkey was doing is let finish, so that it is not blamed on the upset.
        let letting_go = self.monkey.let_go();
        self.frame_with(stack, letting_go, FRAME_SECONDS)?;
        while self.app.ui.input.is_busy() && !stack.is_empty() {
            self.wait(stack, 1)?;
        }

        let place = format!("{upset:?} on {}", stack.name());
        let before = Inventory::read(&self.home)?;
        let result = match upset {
            Upset::DoubleClick | Upset::TwoFingers => self.gesture(upset, stack, &before),
            Upset::Reload | Upset::Back => self.depart(upset, stack, &before),
        };

        *self.totals.upsets.entry(upset).or_default() += 1;
        self.totals.most_saved = self.totals.most_saved.max(before.count());
        result.map_err(|fault| fault.within(place))
    }

    fn gesture(
        &mut self,
        upset: Upset,
        stack: &mut Stack,
        before: &Inventory,
    ) -> Result<(), Fault> {
        let first = self.monkey.place(&self.app.ui);
        let second = self.monkey.place(&self.app.ui);
        let (script, is_meant_to_erase) = if upset == Upset::DoubleClick {
            (double_click(first), self.is_eraser(first))
        } else {
            (two_fingers(first, second), self.is_eraser(first) || self.is_eraser(second))
        };
        for event in script {
            self.frame_with(stack, vec![event], FRAME_SECONDS)?;
        }
        self.wait(stack, FRAMES_TO_FADE)?;

        let mut lost = before.lost_by(&Inventory::read(&self.home)?);
        if !lost.is_empty() && self.has_run_ended(stack)? {
            lost.retain(|possession| !matches!(possession, Possession::Run { .. }));
        }
        if is_meant_to_erase { Ok(()) } else { expect_none(&lost) }
    }

    fn depart(&mut self, upset: Upset, stack: &mut Stack, before: &Inventory) -> Result<(), Fault> {
        let run = stack.run_under_way();
        if upset == Upset::Reload {
            self.frame_with(stack, vec![Event::FocusLost], 0.0)?;
            *stack = Stack::new(Vec::new());
            // The window and its shaders are kept, only because that is quicker.
            let gfx = std::mem::take(&mut self.app.gfx);
            self.app = App::new(Some(&self.home));
            self.app.gfx = gfx;
        } else {
            stack.jump(0, Vec::new(), &mut self.app)?;
        }

        let after = Inventory::read(&self.home)?;
        expect_none(&before.lost_by(&after))?;
        let Some(hash) = run else { return Ok(()) };
        self.totals.runs_interrupted += 1;
        if after.has_run(&hash) {
            Ok(())
        } else {
            Err(Fault::new("the run was not saved as it stood"))
        }
    }

    fn is_eraser(&self, pixel: Vec2) -> bool {
        let ui = &self.app.ui;
        let Some(name) = ui.layout.button_at(pixel * ui.paint.pixel) else { return false };
        ERASERS.iter().any(|eraser| name.ends_with(eraser))
    }

    /// A run that comes to its end is rightly cleared away.
    fn has_run_ended(&mut self, stack: &mut Stack) -> Result<bool, Fault> {
        self.wait(stack, FRAMES_TO_RESULT)?;
        let results = [Outcome::Won, Outcome::Lost];
        Ok(results.iter().any(|outcome| stack.name().starts_with(outcome.name())))
    }

    fn wait(&mut self, stack: &mut Stack, frames: usize) -> Result<(), Fault> {
        for _ in 0..frames {
            self.frame_with(stack, Vec::new(), FRAME_SECONDS)?;
        }
        Ok(())
    }
}

fn expect_none(lost: &[Possession]) -> Result<(), Fault> {
    if lost.is_empty() { Ok(()) } else { Err(Fault::new(format!("this has gone: {lost:?}"))) }
}

fn double_click(at: Vec2) -> Vec<Event> {
    let phases = [Phase::Move, Phase::Down, Phase::Up, Phase::Move, Phase::Down, Phase::Up];
    phases.map(|phase| Event::Point(Contact::Mouse, phase, at)).to_vec()
}

/// The second finger comes and goes while the first is down, and the first strays toward it.
fn two_fingers(first: Vec2, second: Vec2) -> Vec<Event> {
    let strayed = first.lerp(second, 0.1);
    vec![
        Event::Point(Contact::Finger(0), Phase::Down, first),
        Event::Point(Contact::Finger(1), Phase::Down, second),
        Event::Point(Contact::Finger(0), Phase::Move, strayed),
        Event::Point(Contact::Finger(1), Phase::Up, second),
        Event::Point(Contact::Finger(0), Phase::Up, strayed),
    ]
}
