//! Bakes as files. One is a PNG of the lightmap, with the probes and a hash of the scene that it
//! was made from in text chunks. A bake whose hash does not match is stale, and is never used.

use super::scenery::{FOLDER, Scenery};
use crate::kit::sim::{Fault, hash};
use crate::kit::{assets, storage};
use crate::techniques::lightmap::{self, BOUNCES, Bake};
use std::path::{Path, PathBuf};

/// Raise this when the baker's output changes, so that every bake goes stale.
const BAKER_VERSION: u32 = 1;
/// Rays a texel, for `bake` and for a stand-in made while a level loads.
const RAYS: usize = 128;
const QUICK_RAYS: usize = 4;

fn fingerprint(scenery: &Scenery) -> String {
    hash(&(BAKER_VERSION, &scenery.scene))
}

/// Where the bake of an arena that is not shipped is kept.
fn home_path(scenery: &Scenery) -> Option<PathBuf> {
    Some(storage::home()?.join("bakes").join(fingerprint(scenery)).with_extension("png"))
}

fn shipped_path(scenery: &Scenery) -> Option<String> {
    scenery.name.as_ref().map(|name| format!("{FOLDER}{name}.png"))
}

/// A full bake of this very scene, shipped or in the player's folder.
pub fn find(scenery: &Scenery) -> Option<Bake> {
    shipped(scenery).or_else(|| decode(&storage::read(&home_path(scenery)?).ok()?, scenery))
}

fn shipped(scenery: &Scenery) -> Option<Bake> {
    decode(assets::bytes(&shipped_path(scenery)?).ok()?, scenery)
}

pub fn find_or_sketch(scenery: &Scenery) -> Bake {
    find(scenery).unwrap_or_else(|| lightmap::bake(&scenery.scene, QUICK_RAYS, BOUNCES, &|_| {}))
}

/// Bakes in full. In a checkout a shipped arena's bake goes beside it, for the next build to embed.
pub fn make(scenery: &Scenery, progress: &(dyn Fn(f32) + Sync)) -> Result<PathBuf, Fault> {
    let beside = shipped_path(scenery).filter(|_| Path::new(FOLDER).is_dir()).map(PathBuf::from);
    let path = beside
        .or_else(|| home_path(scenery))
        .ok_or_else(|| Fault::new("there is no folder to save in; set TRILUMEN_HOME"))?;
    let bake = lightmap::bake(&scenery.scene, RAYS, BOUNCES, progress);
    storage::replace(&path, &encode(&bake, scenery).map_err(Fault::new)?)?;
    Ok(path)
}

fn encode(bake: &Bake, scenery: &Scenery) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut probes = bake.probes.clone();
    probes
        .iter_mut()
        .flat_map(|probe| &mut probe.light.weights)
        .for_each(|term| *term = (*term * 100.0).round() / 100.0);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, scenery.atlas.size.x, scenery.atlas.size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.set_adaptive_filter(png::AdaptiveFilterType::Adaptive);
    encoder.add_text_chunk("scene".into(), fingerprint(scenery))?;
    encoder.add_ztxt_chunk("probes".into(), serde_json::to_string(&probes)?)?;
    // The lowest bits are mostly the rays' noise, and a quarter of the file.
    let texels = bake.rgba.iter().zip([2, 2, 2, 4].into_iter().cycle());
    let rgba: Vec<u8> =
        texels.map(|(byte, step)| byte.saturating_add(step / 2) / step * step).collect();
    encoder.write_header()?.write_image_data(&rgba)?;
    Ok(file)
}

fn decode(file: &[u8], scenery: &Scenery) -> Option<Bake> {
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgba = vec![0; scenery.atlas.size.element_product() as usize * 4];
    let info = reader.info();
    let fresh = info.uncompressed_latin1_text.first()?.text == fingerprint(scenery)
        && reader.output_buffer_size() == rgba.len();
    let probes = serde_json::from_str(
        &info.compressed_latin1_text.first().filter(|_| fresh)?.get_text().ok()?,
    )
    .ok()?;
    reader.next_frame(&mut rgba).ok()?;
    Some(Bake { rgba, probes })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sim::json::NameOr;

    #[test]
    fn every_shipped_arena_has_a_fresh_bake_that_any_change_would_make_stale() {
        let names = assets::names(FOLDER, ".json");
        assert!(!names.is_empty());
        for name in names {
            let mut scenery = Scenery::of(&NameOr::Name(name.into())).unwrap();
            let bake =
                shipped(&scenery).unwrap_or_else(|| panic!("{name} is stale: run scripts/remake"));
            assert!(bake.probes.len() >= 24);
            scenery.scene.surfaces[5].face[0].x += 0.01;
            assert!(shipped(&scenery).is_none());
        }
    }
}
