//! In a fork that reads Tiled's maps, a `.tmx` file is a level by itself. It needs a `.json` file
//! only to be given a name, an order or keys of the game's own.

use super::Origin;
use crate::kit::{assets, sim::Fault};
use serde_json::json;
use std::path::Path;

const READS_MAPS: bool = cfg!(feature = "tiled");

/// Returns whether the level with this id is a map with no `.json` file.
pub fn is_shipped(id: &str) -> bool {
    let has_file = |extension: &str| assets::bytes(&format!("levels/{id}.{extension}")).is_ok();
    READS_MAPS && has_file("tmx") && !has_file("json")
}

/// Lists the maps in a game's folder of levels that no level's file names.
pub fn names(game: &str) -> Vec<&'static str> {
    if !READS_MAPS {
        return Vec::new();
    }
    let folder = format!("levels/{game}/");
    let mut names = assets::names(&folder, ".tmx");
    names.retain(|name| !name.contains('/') && is_shipped(&format!("{game}/{name}")));

    for level in assets::names(&folder, ".json") {
        let keys: serde_json::Value =
            assets::json(&format!("{folder}{level}.json")).unwrap_or_default();
        names.retain(|name| keys["map"] != format!("{name}.tmx"));
    }
    names
}

/// If `origin` is a map, returns the text of a level that names it.
pub fn level_for(origin: &Origin) -> Result<Option<Vec<u8>>, Fault> {
    if !READS_MAPS || !origin.place().ends_with(".tmx") {
        return Ok(None);
    }
    if let Origin::Other(name) = origin {
        let cause = "a map needs the files beside it, so open it with `trilumen play FILE`";
        return Err(Fault::at(name, cause));
    }
    Ok(level_naming(Path::new(&origin.place())))
}

/// The level is for the game whose folder the map is in, or else for the first that has any map.
fn level_naming(path: &Path) -> Option<Vec<u8>> {
    let maps = assets::names("levels/", ".tmx");
    let games: Vec<&str> = maps.iter().filter_map(|map| map.split('/').next()).collect();
    let own_game =
        games.iter().find(|game| path.parent().is_some_and(|folder| folder.ends_with(game)));
    let game = own_game.or(games.first())?;

    let level = json!({"format": 1, "game": game, "map": path.file_name()?.to_str()?});
    Some(level.to_string().into())
}
