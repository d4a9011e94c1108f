//! What the app is called. It is set in `assets/app.json`, beside `assets/icon.png`.

use super::assets;
use super::sim::{Fault, json::data_file};

data_file! {
    pub struct Identity {
        /// On the window, the menu, the web page and the phone.
        pub name: String,
        /// A few words beside the name.
        pub tagline: String,
        /// What progress is kept under, in a folder or in a browser. Changing it leaves that behind.
        #[schemars(pattern("^[A-Za-z0-9][A-Za-z0-9._-]*$"))]
        pub storage: String,
        /// The package's id, such as `com.example.game`.
        #[schemars(pattern(r"^[A-Za-z]\w*(\.[A-Za-z]\w*)+$"))]
        pub android_id: String,
        /// The web version's address, for links to levels. A page knows its own.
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
