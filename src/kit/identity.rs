//! What the app is called, and how it looks. It is set in `assets/app.json`, beside
//! `assets/icon.png`. `build.rs` turns the keys for its looks into the constants of `ui::theme`.

use super::assets;
use super::sim::{Fault, json::data_file};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

data_file! {
    pub struct Identity {
        /// The name that the window, the menu, the web page and the phone show.
        pub name: String,
        /// A few words that are shown beside the name.
        pub tagline: String,
        /// The name that saves are kept under. If it changes, players lose sight of their old saves.
        #[schemars(pattern("^[A-Za-z0-9][A-Za-z0-9._-]*$"))]
        pub storage: String,
        /// The Android package's id, such as `com.example.game`.
        #[schemars(pattern(r"^[A-Za-z]\w*(\.[A-Za-z]\w*)+$"))]
        pub android_id: String,
        /// The web version's address, for links to levels. The web version itself needs none.
        pub site: Option<String>,
        /// Whether the menu offers the Lab.
        pub lab: bool,
        /// The path of a TTF or an OTF for all of the interface, such as `assets/font.ttf`.
        font: Option<String>,
        /// The path of a picture that the menu shows in place of the name. It may be see-through.
        title_picture: Option<String>,
        /// The interface's colours, each as `#rrggbb`.
        colors: Option<Colors>,
        /// The paths of sound files that take the place of the interface's own sounds.
        jingles: Option<Jingles>,
    }
}

// Only the desktop checks these keys, since a download would grow by the code that reads them.
#[cfg(not(desktop))]
use serde_json::{Value as Colors, Value as Jingles};

#[cfg(desktop)]
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Colors {
    /// The background, the plates of a HUD, and the words on a button that is in focus.
    night: Option<String>,
    /// Cards and panels.
    panel: Option<String>,
    /// Buttons.
    raised: Option<String>,
    /// Words and icons.
    text: Option<String>,
    /// Words that matter less.
    muted: Option<String>,
    /// Stars.
    gold: Option<String>,
    /// Warnings.
    danger: Option<String>,
}

#[cfg(desktop)]
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Jingles {
    /// The focus moves, or a key is pressed.
    tick: Option<String>,
    /// A button is pressed.
    press: Option<String>,
    /// A screen is left.
    leave: Option<String>,
    /// A button cannot be used just now.
    refuse: Option<String>,
    /// A level is won.
    win: Option<String>,
    /// A level is lost.
    lose: Option<String>,
}

impl Identity {
    pub fn read() -> Result<Self, Fault> {
        assets::json("assets/app.json")
    }
}
