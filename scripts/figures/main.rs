//! Makes the figures and animation sets of Outpost and the Lab, as glTF files under `assets/`.
//!
//! Run it from the repository's root with `cargo run --example figures`. The game reads only the
//! files, so any of them can be replaced by one from Blender.
//!
//! `rig.rs` is the skeleton. `bodies.rs`, `outfits.rs` and `weapons.rs` build meshes on it from the
//! solids of `shapes.rs`. `clips.rs` moves it between the stances of `key_stances.rs`, and
//! `stance.rs` turns each stance into a pose. `props.rs` makes the 3D starter's tree, and
//! `glb.rs` writes the results.

mod bodies;
mod clips;
mod glb;
mod key_stances;
mod outfits;
mod props;
mod rig;
mod shapes;
mod stance;
mod weapons;

use bodies::Kind;
use rig::Weapon;
use std::{fs, io};

/// The Lab's figure has only these weapons and these clips.
const LAB_WEAPONS: [Weapon; 2] = [Weapon::Pistol, Weapon::MachineGun];
const LAB_CLIPS: [&str; 6] = ["idle", "aim", "fire", "swap", "roll", "run"];

fn main() -> io::Result<()> {
    write_outposts_files()?;
    write_labs_files()?;
    fs::write("scripts/starter/3d/assets/starter/tree.glb", glb::prop(&props::tree()))
}

fn write_outposts_files() -> io::Result<()> {
    for (name, kind) in Kind::IN_OUTPOST {
        let file = glb::figure(&bodies::build(kind));
        fs::write(format!("assets/outpost/figures/{name}.glb"), file)?;
    }
    for weapon in Weapon::ALL {
        let file = glb::set(weapon, &clips::set(weapon));
        fs::write(format!("assets/outpost/sets/{}.glb", weapon.name()), file)?;
    }
    Ok(())
}

fn write_labs_files() -> io::Result<()> {
    fs::write("assets/lab/dummy.glb", glb::figure(&bodies::build(Kind::Dummy)))?;
    for weapon in LAB_WEAPONS {
        let mut clips = clips::set(weapon);
        clips.retain(|clip| LAB_CLIPS.contains(&clip.name));
        fs::write(format!("assets/lab/{}.glb", weapon.name()), glb::set(weapon, &clips))?;
    }
    Ok(())
}
