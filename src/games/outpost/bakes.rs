//! Bakes as files. Each is a PNG of the lightmap, with two notes in it: the probes, and a hash of
//! the scene that it was made from. A bake whose hash does not match is stale, and is never used.

use super::scenery::{FOLDER, Scenery};
use crate::kit::gfx::Picture;
use crate::kit::sim::{Fault, hash};
use crate::kit::{assets, storage};
use crate::techniques::lightmap::{self, BOUNCES, Bake};
use std::path::{Path, PathBuf};

/// Raise this when the baker's output changes, so that every bake goes stale.
const BAKER_VERSION: u32 = 1;
/// The rays for each texel in a full bake.
const FULL_RAYS: usize = 128;
const SCENE_NOTE: &str = "scene";
const PROBES_NOTE: &str = "probes";

/// Returns a full bake of this very scene, if one is shipped or is in the player's folder.
pub fn find(scenery: &Scenery) -> Option<Bake> {
    find_shipped(scenery).or_else(|| find_at_home(scenery))
}

/// Makes a full bake, saves it, and returns the path of its file.
pub fn make(scenery: &Scenery, progress: &(dyn Fn(f32) + Sync)) -> Result<PathBuf, Fault> {
    let path = path_to_save(scenery)?;
    let bake = lightmap::bake(&scenery.scene, FULL_RAYS, BOUNCES, progress);
    storage::replace(&path, &encode(bake, scenery)?)?;
    Ok(path)
}

fn find_shipped(scenery: &Scenery) -> Option<Bake> {
    let file = assets::bytes(&shipped_path(scenery)?).ok()?;
    decode(file, scenery)
}

fn find_at_home(scenery: &Scenery) -> Option<Bake> {
    let file = storage::read(&home_path(scenery)?).ok()?;
    decode(&file, scenery)
}

fn fingerprint(scenery: &Scenery) -> String {
    hash(&(BAKER_VERSION, &scenery.scene))
}

fn shipped_path(scenery: &Scenery) -> Option<String> {
    let name = scenery.name.as_ref()?;
    Some(format!("{FOLDER}{name}.png"))
}

/// Returns where the player's folder keeps a bake of this scene.
fn home_path(scenery: &Scenery) -> Option<PathBuf> {
    let name = format!("{}.png", fingerprint(scenery));
    Some(storage::home()?.join("bakes").join(name))
}

/// In a checkout, a shipped arena's bake goes beside the arena, for the next build to embed.
fn path_to_save(scenery: &Scenery) -> Result<PathBuf, Fault> {
    let is_in_checkout = Path::new(FOLDER).is_dir();
    if is_in_checkout && let Some(path) = shipped_path(scenery) {
        return Ok(path.into());
    }
    home_path(scenery).ok_or_else(|| Fault::new("there is no folder to save in; set TRILUMEN_HOME"))
}

fn encode(mut bake: Bake, scenery: &Scenery) -> Result<Vec<u8>, Fault> {
    // Two decimal places are enough for a probe, and keep its text short.
    for probe in &mut bake.probes {
        for weight in &mut probe.light.weights {
            *weight = (*weight * 100.0).round() / 100.0;
        }
    }
    let probes = serde_json::to_string(&bake.probes).map_err(Fault::new)?;

    let (texels, _) = bake.rgba.as_chunks();
    let pixels = texels.iter().map(|&texel| without_noise(texel)).collect();
    let picture = Picture { size: scenery.atlas.size, pixels };
    picture.encode(&[(SCENE_NOTE, &fingerprint(scenery)), (PROBES_NOTE, &probes)])
}

/// A texel's lowest bits are mostly the rays' noise, and would be a quarter of the file.
fn without_noise([red, green, blue, sun]: [u8; 4]) -> [u8; 4] {
    [round_to(red, 2), round_to(green, 2), round_to(blue, 2), round_to(sun, 4)]
}

fn round_to(byte: u8, step: u8) -> u8 {
    byte.saturating_add(step / 2) / step * step
}

/// Returns nothing if the file is broken, or is the bake of some other scene.
fn decode(file: &[u8], scenery: &Scenery) -> Option<Bake> {
    if Picture::note(file, SCENE_NOTE)? != fingerprint(scenery) {
        return None;
    }
    let picture = Picture::decode(file).ok()?;
    if picture.size != scenery.atlas.size {
        return None;
    }
    let probes = serde_json::from_str(&Picture::note(file, PROBES_NOTE)?).ok()?;
    Some(Bake { rgba: picture.pixels.into_flattened(), probes })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sim::json::NameOr;

    fn shipped_sceneries() -> Vec<Scenery> {
        let names = assets::names(FOLDER, ".json");
        assert!(!names.is_empty());
        names.into_iter().map(|name| Scenery::of(&NameOr::Name(name.into())).unwrap()).collect()
    }

    #[test]
    fn every_shipped_arena_has_a_fresh_bake_that_any_change_would_make_stale() {
        for mut scenery in shipped_sceneries() {
            let Some(bake) = find_shipped(&scenery) else {
                panic!("the bake of {:?} is stale: run scripts/remake", scenery.name);
            };
            assert!(bake.probes.len() >= 24);

            scenery.scene.surfaces[5].face[0].x += 0.01;
            assert!(find_shipped(&scenery).is_none());
        }
    }

    #[test]
    fn a_bake_comes_back_from_its_file() {
        let scenery = &shipped_sceneries()[0];
        let bake = find_shipped(scenery).unwrap();
        let file = encode(find_shipped(scenery).unwrap(), scenery).unwrap();
        let read = decode(&file, scenery).unwrap();
        assert!(read.rgba == bake.rgba);
        assert_eq!(hash(&read.probes), hash(&bake.probes));
    }
}
