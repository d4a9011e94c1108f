//! Makes Outpost's figures and animation sets, as glTF files under `assets/outpost/`.
//!
//! Run it from the repository's root with `cargo run --example figures`. The game reads only the
//! files, so any of them can be replaced by one from Blender.

mod bodies;
mod clips;
mod glb;
mod rig;
mod shapes;
mod weapons;

use std::{fs, io};

fn main() -> io::Result<()> {
    for (name, build, colors) in bodies::LOOKS {
        fs::write(
            format!("assets/outpost/figures/{name}.glb"),
            glb::figure(&bodies::build(build, colors)),
        )?;
    }
    for weapon in rig::Weapon::ALL {
        let name = rig::JOINTS[weapon.joint()].0;
        fs::write(
            format!("assets/outpost/sets/{name}.glb"),
            glb::set(weapon, &clips::set(weapon)),
        )?;
    }
    Ok(())
}
