//! The screens that are open, one over another. Only the top one runs. It fades out before the next
//! fades in.

use super::address_bar::Subject;
use super::screen::Liveliness;
use super::{Address, App, Go, Screen};
use crate::kit::geometry::smooth;
use crate::kit::ui::theme::{EASE, LEAVE, TICK};
use crate::kit::ui::widgets;
use crate::kit::{crash, sim::Fault, trace::trace};

pub struct Stack {
    screens: Vec<OpenScreen>,
    /// Where to go once the screen has faded out.
    going: Option<Go>,
    /// This is 0 while the screen is dark, and 1 once it has faded in.
    brightness: f32,
    /// The top screen's name, as it was last traced.
    name: String,
}

/// One open screen.
struct OpenScreen {
    screen: Box<dyn Screen>,
    subject: Subject,
    /// The button that had the focus when the screen was covered.
    focus: usize,
}

impl Stack {
    pub fn new(screens: Vec<Box<dyn Screen>>) -> Self {
        let wrap = |screen| OpenScreen { screen, subject: Subject::default(), focus: 0 };
        let screens = screens.into_iter().map(wrap).collect();
        Self { screens, going: None, brightness: 0.0, name: String::new() }
    }

    /// Makes a stack of the screens at these addresses, with the last on top.
    pub fn open(addresses: Vec<Address>) -> Result<Self, Fault> {
        let mut stack = Self::new(Vec::new());
        for address in addresses {
            stack.push(address)?;
        }
        Ok(stack)
    }

    /// Makes a stack of one screen, which does not fade in.
    pub fn still(screen: Box<dyn Screen>) -> Self {
        Self { brightness: 1.0, ..Self::new(vec![screen]) }
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns each screen's name and what it was opened on, with the top one last.
    pub(super) fn names_and_subjects(&self) -> Vec<(String, &Subject)> {
        self.screens.iter().map(|open| (open.screen.name(), &open.subject)).collect()
    }

    #[cfg(desktop)]
    pub fn run_under_way(&self) -> Option<String> {
        self.screens.last()?.screen.run_under_way()
    }

    pub fn liveliness(&self) -> Liveliness {
        self.screens.last().map_or(Liveliness::Playing, |open| open.screen.liveliness())
    }

    /// Runs one frame of the top screen, and goes wherever that leads.
    pub fn frame(&mut self, app: &mut App) -> Result<(), Fault> {
        let Some(OpenScreen { screen, .. }) = self.screens.last_mut() else { return Ok(()) };
        // A second click on a screen that is fading out must do nothing.
        if self.going.is_some() {
            app.ui.input.ignore_all();
        }
        let go = screen.frame(app)?;
        let name = screen.name();
        if self.going.is_none() && go.is_some() {
            app.ui.acknowledge(&LEAVE);
            self.going = go;
        }
        if name != self.name {
            self.announce(name, app);
        }

        let step = app.ui.seconds / EASE;
        self.brightness += if self.going.is_some() { -step } else { step };
        self.brightness = self.brightness.clamp(0.0, 1.0);
        widgets::veil(&mut app.ui, 1.0 - smooth(self.brightness));

        if self.brightness == 0.0
            && let Some(go) = self.going.take()
        {
            self.go(go, app)?;
        }
        Ok(())
    }

    /// Goes somewhere that no screen has asked for, unless one is already going elsewhere.
    pub fn interrupt(&mut self, go: Go) {
        self.going.get_or_insert(go);
    }

    /// Leaves all but the lowest `kept` screens, and opens `addresses` over those. This is for a
    /// browser's Back and Forward, which come between frames and wait for no fade.
    pub fn jump(
        &mut self,
        kept: usize,
        addresses: Vec<Address>,
        app: &mut App,
    ) -> Result<(), Fault> {
        if kept >= self.screens.len() && addresses.is_empty() {
            return Ok(());
        }
        self.leave(app)?;
        app.refresh();
        self.going = None;
        self.brightness = 0.0;

        self.note_focus(app);
        self.screens.truncate(kept);
        for address in addresses {
            self.push(address)?;
        }
        self.restore_focus(app);
        Ok(())
    }

    pub fn reload(&mut self) -> Result<(), Fault> {
        for open in self.screens.iter_mut().rev() {
            open.screen.reload()?;
        }
        Ok(())
    }

    /// Tells the top screen that it is being left.
    pub fn leave(&mut self, app: &mut App) -> Result<(), Fault> {
        match self.screens.last_mut() {
            Some(open) => open.screen.leave(app),
            None => Ok(()),
        }
    }

    fn announce(&mut self, name: String, app: &mut App) {
        // A key that opens a panel has pressed no button, so it has made no sound yet.
        if app.ui.input.pressed_control().is_some() {
            app.ui.acknowledge(&TICK);
        }
        crash::note_screen(name.clone());
        trace(format_args!("screen {name}"));
        app.ui.layout.trace_afresh();
        self.name = name;
    }

    fn go(&mut self, go: Go, app: &mut App) -> Result<(), Fault> {
        self.leave(app)?;
        // This frame's interface may show pictures that leaving has freed.
        app.ui.discard();
        widgets::veil(&mut app.ui, 1.0);
        app.refresh();

        self.note_focus(app);
        match go {
            Go::Push(address) => self.push(address)?,
            Go::Replace(address) => {
                self.screens.pop();
                self.push(address)?;
            }
            Go::Back => {
                self.screens.pop();
            }
        }
        self.restore_focus(app);
        Ok(())
    }

    fn push(&mut self, address: Address) -> Result<(), Fault> {
        let subject = Subject::of(&address);
        self.screens.push(OpenScreen { screen: address.open()?, subject, focus: 0 });
        Ok(())
    }

    fn note_focus(&mut self, app: &App) {
        if let Some(top) = self.screens.last_mut() {
            top.focus = app.ui.focus.current;
        }
    }

    fn restore_focus(&self, app: &mut App) {
        app.ui.focus.place(self.screens.last().map_or(0, |top| top.focus));
    }
}
