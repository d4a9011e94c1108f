//! Makes Outpost's figures and animation sets, as glTF files under `assets/outpost/`.
//!
//! Run it from the repository's root with `cargo run --example figures`. The game reads only the
//! files, so any of them can be replaced by one from Blender.

mod bodies;
mod clips;
mod glb;
mod rig;

use std::{fs, io};

fn main() -> io::Result<()> {
    for (name, look) in bodies::LOOKS {
        fs::write(
            format!("assets/outpost/figures/{name}.glb"),
            glb::figure(&bodies::build(&look)),
        )?;
    }
    for (name, weapon) in
        [("pistol", rig::Weapon::Pistol), ("machine_gun", rig::Weapon::MachineGun)]
    {
        fs::write(
            format!("assets/outpost/sets/{name}.glb"),
            glb::set(weapon, &clips::set(weapon)),
        )?;
    }
    Ok(())
}
