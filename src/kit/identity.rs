//! What the app is called. It is set in `assets/app.json`, beside `assets/icon.png`.

use super::assets;
use super::sim::{Fault, json::data_file};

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
    }
}

impl Identity {
    pub fn read() -> Result<Self, Fault> {
        assets::json("assets/app.json")
    }
}
