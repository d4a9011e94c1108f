//! Embeds every file under a few folders, so that a new one needs no code, and the typeface.

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use std::{env, fs, io, io::Write, path::Path};

fn main() -> io::Result<()> {
    let mut paths = Vec::new();
    // The Lab shows the techniques' source.
    for folder in ["assets", "levels", "shaders", "src/techniques"] {
        println!("cargo::rerun-if-changed={folder}");
        collect(folder, &mut paths)?;
    }
    paths.push("src/kit/geometry/ray.rs".into());
    println!("cargo::rerun-if-changed=src/kit/geometry/ray.rs");
    let web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    // A page has its icon beside it.
    paths.retain(|path| !(web && path == "assets/icon.png"));
    paths.sort();
    let mut all = ttf_inter::REGULAR.to_vec();
    let mut rows = format!("(\"font\", 0..{}),\n", all.len());
    for path in paths {
        let start = all.len();
        all.extend(fs::read(&path)?);
        rows += &format!("({path:?}, {start}..{}),\n", all.len());
    }
    // The figures share much, and so do the levels, but gzip looks back too little to see that.
    if web {
        let mut packer = Lzma2Writer::new(Vec::new(), Lzma2Options::with_preset(6));
        packer.write_all(&all)?;
        all = packer.finish()?;
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("embedded.bin"), all)?;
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
    let module = name.replace('-', "_");
    Path::new("src/games").join(&module).is_dir()
        && env::var_os(format!("CARGO_FEATURE_{}", module.to_uppercase())).is_none()
}
