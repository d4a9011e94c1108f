//! Embeds every file under `assets/`, `levels/` and `shaders/`, so that a new one needs no code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let mut paths = Vec::new();
    for folder in ["assets", "levels", "shaders"] {
        println!("cargo::rerun-if-changed={folder}");
        collect(folder, &mut paths)?;
    }
    paths.sort();
    let rows: String = paths
        .iter()
        .map(|path| {
            format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))),\n")
        })
        .collect();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("embedded.rs"), format!("&[\n{rows}]"))
}

fn collect(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if name.starts_with('.') || is_game_left_out(&name) {
            continue;
        } else if Path::new(&path).is_dir() {
            collect(&path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}

fn is_game_left_out(name: &str) -> bool {
    Path::new("src/games").join(name).is_dir()
        && env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase())).is_none()
}
