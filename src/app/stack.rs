//! The screens that are open, one over another. Only the top one runs. It fades out before the next
//! fades in.

use super::screen::Liveliness;
use super::{Address, App, Go, Screen};
use crate::kit::geometry::smooth;
use crate::kit::ui::theme::{EASE, LEAVE, TICK};
use crate::kit::ui::widgets;
use crate::kit::{crash, sim::Fault, trace::trace};

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// Where to go once the screen has faded out.
    going: Option<Go>,
    /// This is 0 while the screen is dark, and 1 once it has faded in.
    brightness: f32,
    /// The button that had the focus on each covered screen.
    focuses: Vec<usize>,
    /// The top screen's name, as it was last traced.
    name: String,
}

impl Stack {
    pub fn new(screens: Vec<Box<dyn Screen>>) -> Self {
        Self { screens, going: None, brightness: 0.0, focuses: Vec::new(), name: String::new() }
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

    pub fn liveliness(&self) -> Liveliness {
        self.screens.last().map_or(Liveliness::Playing, |screen| screen.liveliness())
    }

    /// Runs one frame of the top screen, and goes wherever that leads.
    pub fn frame(&mut self, app: &mut App) -> Result<(), Fault> {
        let Some(screen) = self.screens.last_mut() else { return Ok(()) };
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

    pub fn reload(&mut self) -> Result<(), Fault> {
        for screen in self.screens.iter_mut().rev() {
            screen.reload()?;
        }
        Ok(())
    }

    /// Tells the top screen that it is being left.
    pub fn leave(&mut self, app: &mut App) -> Result<(), Fault> {
        match self.screens.last_mut() {
            Some(screen) => screen.leave(app),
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

        match go {
            Go::Push(address) => {
                self.focuses.push(app.ui.focus.current);
                self.push(address, app)
            }
            Go::Replace(address) => {
                self.screens.pop();
                self.push(address, app)
            }
            Go::Back => {
                self.screens.pop();
                app.ui.focus.place(self.focuses.pop().unwrap_or(0));
                Ok(())
            }
        }
    }

    fn push(&mut self, address: Address, app: &mut App) -> Result<(), Fault> {
        self.screens.push(address.open()?);
        app.ui.focus.place(0);
        Ok(())
    }
}
