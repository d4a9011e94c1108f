//! Embeds every file under a few folders, so that a new one needs no code, and the typeface.

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};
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
    // `cfg(desktop)` marks what only the command line needs, which the downloads leave out.
    println!("cargo::rustc-check-cfg=cfg(desktop)");
    let android = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android");
    if !web && !android {
        println!("cargo::rustc-cfg=desktop");
    }
    // A page has its icon beside it.
    paths.retain(|path| !(web && path == "assets/icon.png"));
    paths.sort();
    let mut all = without_shaping(ttf_inter::REGULAR);
    let mut rows = format!("(\"font\", 0..{}),\n", all.len());
    for path in paths {
        let start = all.len();
        let file = fs::read(&path)?;
        all.extend(
            (web && path.ends_with(".png")).then(|| unpacked(&file)).flatten().unwrap_or(file),
        );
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

/// The same font with zeros for its kerning and ligatures, which are never used and pack badly.
fn without_shaping(font: &[u8]) -> Vec<u8> {
    let (mut lean, tables) = (font.to_vec(), usize::from(font[5]));
    for table in font[12..].as_chunks::<4>().0.chunks(4).take(tables) {
        if [b"GPOS", b"GSUB"].contains(&&table[0]) {
            let [start, length] = [table[2], table[3]].map(|it| u32::from_be_bytes(it) as usize);
            lean[start..start + length].fill(0);
        }
    }
    lean
}

/// The same PNG with its pixels stored and not deflated, which LZMA then packs a seventh smaller.
fn unpacked(png: &[u8]) -> Option<Vec<u8>> {
    let (signature, mut rest) = png.split_at_checked(8)?;
    let (mut file, mut pixels) = (signature.to_vec(), Vec::new());
    while let Some(length) = rest.first_chunk() {
        let (chunk, after) = rest.split_at_checked(12 + u32::from_be_bytes(*length) as usize)?;
        if &chunk[4..8] == b"IDAT" {
            pixels.extend(&chunk[8..chunk.len() - 4]);
        } else if pixels.is_empty() {
            file.extend(chunk);
        } else {
            let raw = decompress_to_vec_zlib(&std::mem::take(&mut pixels)).ok()?;
            let data = [&b"IDAT"[..], &compress_to_vec_zlib(&raw, 0)].concat();
            let [length, sum] =
                [data.len() as u32 - 4, crc32fast::hash(&data)].map(u32::to_be_bytes);
            file.extend([&length[..], &data, &sum, chunk].concat());
        }
        rest = after;
    }
    Some(file)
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
