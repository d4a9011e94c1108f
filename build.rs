//! Embeds the typefaces, and every file under a few folders, so that a new file needs no code.
//!
//! It writes two files for `src/kit/assets.rs` to include. `embedded.bin` is all the bytes end to
//! end, and `embedded.rs` says where each file lies among them.

#[path = "scripts/build/theme.rs"]
mod theme;
#[cfg(feature = "windows-package")]
#[path = "scripts/build/windows.rs"]
mod windows;

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};
use std::io::{self, Write};
use std::{env, fs, path::Path};

const FOLDERS: [&str; 3] = ["assets", "levels", "shaders"];
/// If the Lab has any pages, the source that they show is embedded too.
const LAB_PAGES: &str = "assets/lab/pages";
const TECHNIQUES: &str = "src/techniques";
const RAY_SOURCE: &str = "src/kit/geometry/ray.rs";
/// This is LZMA's usual balance of size and time, on a scale from 0 to 9.
const LZMA_PRESET: u32 = 6;

struct File {
    path: String,
    bytes: Vec<u8>,
}

fn main() -> io::Result<()> {
    let is_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let is_android = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android");

    // `cfg(desktop)` marks what only the command line needs, which the downloads leave out.
    println!("cargo::rustc-check-cfg=cfg(desktop)");
    if !is_web && !is_android {
        println!("cargo::rustc-cfg=desktop");
    }

    // `cargo new-game --tiles` adds this feature, with the crate of its name.
    println!("cargo::rustc-check-cfg=cfg(feature, values(\"tiled\"))");

    match theme::source() {
        Ok(source) => write_output("theme.rs", source.as_bytes())?,
        Err(fault) => println!("cargo::error={fault}"),
    }

    #[cfg(feature = "windows-package")]
    windows::add_resources()?;

    let mut files = vec![File { path: "font".into(), bytes: without_shaping(ttf_inter::REGULAR) }];
    files.push(File { path: "code font".into(), bytes: code_font() });
    for path in paths_to_embed()? {
        // A web page has its icon as a file beside it.
        if is_web && path == "assets/icon.png" {
            continue;
        }
        let mut bytes = fs::read(&path)?;
        if is_web && path.ends_with(".png") {
            bytes = uncompressed_png(&bytes).unwrap_or(bytes);
        }
        files.push(File { path, bytes });
    }

    // `cfg(jpeg)` marks the JPEG decoder. Only the desktop can open a picture that is not built in.
    println!("cargo::rustc-check-cfg=cfg(jpeg)");
    if (!is_web && !is_android) || files.iter().any(holds_a_jpeg) {
        println!("cargo::rustc-cfg=jpeg");
    }
    write_outputs(&files, is_web)
}

/// Returns whether a file is a JPEG, or is a model that has one inside it.
fn holds_a_jpeg(file: &File) -> bool {
    let has = |part: &[u8]| file.bytes.windows(part.len()).any(|found| found == part);
    let path = file.path.to_lowercase();
    let is_model = path.ends_with(".glb") || path.ends_with(".gltf");
    // A model gives the type of a picture in its buffer. In base64, every JPEG starts with `/9j/`.
    file.bytes.starts_with(b"\xff\xd8\xff") || (is_model && (has(b"/jpeg") || has(b",/9j/")))
}

/// Returns the paths in alphabetical order, and tells cargo to build again if one of them changes.
fn paths_to_embed() -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    let mut folders = FOLDERS.to_vec();
    if Path::new(LAB_PAGES).is_dir() {
        println!("cargo::rerun-if-changed={RAY_SOURCE}");
        paths.push(RAY_SOURCE.to_string());
        folders.push(TECHNIQUES);
    }
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        collect_paths(folder, &mut paths)?;
    }
    paths.sort();
    Ok(paths)
}

fn collect_paths(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || is_game_left_out(&name) {
            continue;
        }

        let path = format!("{folder}/{name}");
        if Path::new(&path).is_dir() {
            collect_paths(&path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}

/// Returns whether `name` is that of a game whose cargo feature is off.
fn is_game_left_out(name: &str) -> bool {
    let module = name.replace('-', "_");
    let is_game = Path::new("src/games").join(&module).is_dir();
    let feature = format!("CARGO_FEATURE_{}", module.to_uppercase());
    is_game && env::var_os(feature).is_none()
}

fn write_outputs(files: &[File], is_web: bool) -> io::Result<()> {
    let mut all_bytes = Vec::new();
    let mut table = String::new();
    for file in files {
        let start = all_bytes.len();
        all_bytes.extend(&file.bytes);
        let end = all_bytes.len();
        table += &format!("EmbeddedFile {{ path: {:?}, span: {start}..{end} }},\n", file.path);
    }

    // Many of the files are alike, but a web server's gzip looks back too little to see that.
    if is_web {
        let mut packer = Lzma2Writer::new(Vec::new(), Lzma2Options::with_preset(LZMA_PRESET));
        packer.write_all(&all_bytes)?;
        all_bytes = packer.finish()?;
    }

    write_output("embedded.bin", &all_bytes)?;
    write_output("embedded.rs", format!("&[\n{table}]").as_bytes())
}

fn write_output(name: &str, bytes: &[u8]) -> io::Result<()> {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), bytes)
}

/// Returns the typeface for code, with only ASCII and a few signs. Any other letter is Inter's.
fn code_font() -> Vec<u8> {
    let letters = (' '..='~').chain("×−·√≤≥²³°Σπ".chars()).collect();
    let whole = font_subset::Font::opentype(epaint_default_fonts::HACK_REGULAR);
    let subset = whole.and_then(|font| font.subset(&letters));
    subset.expect("Hack is valid, and has these letters").to_opentype()
}

/// Returns the font with zeros for its kerning and ligatures, which are never used and pack badly.
///
/// A font file starts with a header that gives the number of its tables. A record follows for each
/// table, with four bytes each for its tag, its checksum, its start and its length.
fn without_shaping(font: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: usize = 12;
    const RECORD_BYTES: usize = 16;
    let table_count = usize::from(u16::from_be_bytes([font[4], font[5]]));

    let mut lean = font.to_vec();
    for record in font[HEADER_BYTES..].chunks(RECORD_BYTES).take(table_count) {
        let tag = &record[..4];
        if tag == b"GPOS" || tag == b"GSUB" {
            let start = number_at_start(&record[8..]);
            let length = number_at_start(&record[12..]);
            lean[start..start + length].fill(0);
        }
    }
    lean
}

/// Returns the same PNG with its pixels stored and not deflated, which LZMA then packs a seventh
/// smaller. It returns `None` if the PNG is damaged.
///
/// A PNG is a signature, and then chunks. Each chunk has four bytes for the length of its data, four
/// for its kind, the data, and four for a checksum. The pixels are in a row of `IDAT` chunks.
fn uncompressed_png(png: &[u8]) -> Option<Vec<u8>> {
    const SIGNATURE_BYTES: usize = 8;
    const BYTES_AROUND_DATA: usize = 12;
    let (signature, mut rest) = png.split_at_checked(SIGNATURE_BYTES)?;

    let mut rewritten = signature.to_vec();
    let mut deflated_pixels = Vec::new();
    while rest.len() >= BYTES_AROUND_DATA {
        let length = number_at_start(rest);
        let (chunk, after) = rest.split_at_checked(length + BYTES_AROUND_DATA)?;
        rest = after;

        let kind = &chunk[4..8];
        let data = &chunk[8..8 + length];
        if kind == b"IDAT" {
            deflated_pixels.extend(data);
            continue;
        }
        if !deflated_pixels.is_empty() {
            let pixels = decompress_to_vec_zlib(&deflated_pixels).ok()?;
            rewritten.extend(uncompressed_pixel_chunk(&pixels));
            deflated_pixels.clear();
        }
        rewritten.extend(chunk);
    }
    Some(rewritten)
}

fn uncompressed_pixel_chunk(pixels: &[u8]) -> Vec<u8> {
    // At level 0, zlib only wraps the bytes.
    let data = compress_to_vec_zlib(pixels, 0);

    let mut chunk = (data.len() as u32).to_be_bytes().to_vec();
    chunk.extend(b"IDAT");
    chunk.extend(data);
    // The checksum covers all but the length.
    let checksum = crc32fast::hash(&chunk[4..]);
    chunk.extend(checksum.to_be_bytes());
    chunk
}

/// Reads the first four bytes as a number. Fonts and PNGs both put the highest byte first.
fn number_at_start(bytes: &[u8]) -> usize {
    u32::from_be_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]) as usize
}
