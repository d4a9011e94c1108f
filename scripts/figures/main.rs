//! Makes the figures and animation sets of Outpost and the Lab, as glTF files under `assets/`.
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

    let dummy = bodies::build(bodies::Build::Dummy, [0xf0f0f0, 0xa8acb8, 0xb69cff, 0xffd166]);
    fs::write("assets/lab/dummy.glb", glb::figure(&dummy))?;
    for weapon in [rig::Weapon::Pistol, rig::Weapon::MachineGun] {
        let mut clips = clips::set(weapon);
        clips.retain(|clip| ["idle", "aim", "fire", "swap", "roll", "run"].contains(&clip.name));
        fs::write(
            format!("assets/lab/{}.glb", rig::JOINTS[weapon.joint()].0),
            glb::set(weapon, &clips),
        )?;
    }
    Ok(())
}
