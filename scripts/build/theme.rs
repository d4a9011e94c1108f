//! Writes `theme.rs` for `src/kit/ui/theme.rs` to include. It holds what `assets/app.json` says of
//! the app's colours, jingles, font and title picture, as constants.

use serde_json::Value;
use std::{fs, path::Path};

const APP_PATH: &str = "assets/app.json";

/// These are the keys of `colors`, each with the colour that it has if it is left out.
const COLORS: [(&str, &str); 7] = [
    ("night", "#0b0d14"),
    ("panel", "#151926"),
    ("raised", "#242a3d"),
    ("text", "#e8ecf4"),
    ("muted", "#97a1b8"),
    ("gold", "#ffd166"),
    ("danger", "#ff5d6c"),
];
/// These are the keys of `jingles`. One that is left out is described in `assets/sounds.json`.
const JINGLES: [&str; 6] = ["tick", "press", "leave", "refuse", "win", "lose"];

/// Returns the Rust source of the constants, or what is wrong with the file.
pub fn source() -> Result<String, String> {
    constants().map_err(|cause| format!("{APP_PATH}: {cause}"))
}

fn constants() -> Result<String, String> {
    let text = fs::read_to_string(APP_PATH).map_err(|error| error.to_string())?;
    let text = text.trim_start_matches('\u{feff}');
    let app: Value = serde_json::from_str(text).map_err(|error| error.to_string())?;

    let mut source = String::new();
    for (key, usual) in COLORS {
        let color = app["colors"][key].as_str().unwrap_or(usual);
        let digits = color.strip_prefix('#').unwrap_or_default();
        if digits.len() != 6 || !digits.chars().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(format!("colors.{key}: write {color:?} in the form {usual:?}"));
        }
        source += &format!("pub const {}: Color = hex(0x{digits});\n", key.to_uppercase());
    }
    for key in JINGLES {
        let sound = match asset_path(&app["jingles"][key], &format!("jingles.{key}"))? {
            Some(path) => format!("Sound::file({path:?})"),
            None => format!("Sound::named({key:?})"),
        };
        source += &format!("pub const {}: Sound = {sound};\n", key.to_uppercase());
    }
    for key in ["font", "title_picture"] {
        let path = asset_path(&app[key], key)?;
        source += &format!("pub const {}: Option<&str> = {path:?};\n", key.to_uppercase());
    }
    Ok(source)
}

/// Returns the path that a key holds, if the key is there. Only a file under `assets/` is built in.
fn asset_path(value: &Value, key: &str) -> Result<Option<String>, String> {
    let Some(path) = value.as_str() else { return Ok(None) };
    let path = path.replace('\\', "/");
    if !path.starts_with("assets/") || !Path::new(&path).is_file() {
        return Err(format!("{key}: there is no {path}; give a file's path, from assets/ on"));
    }
    Ok(Some(path))
}
