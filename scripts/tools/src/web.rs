//! `cargo web` compiles the app for the web, makes a static site and a zip file of it, and checks
//! that the site is not too large.

use crate::cargo::{self, Metadata};
use crate::files::{self, read_bytes, read_text};
use crate::{licences, serve};
use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use std::hash::{Hash, Hasher};
use std::io::{Cursor, Write};
use std::{collections::BTreeMap, path::Path, process::Command};
use walkdir::WalkDir;

const APP_PATH: &str = "assets/app.json";
const SITE_FOLDER: &str = "dist/web";
const ZIP_PATH: &str = "dist/trilumen-web.zip";
const WASM_TRIPLE: &str = "wasm32-unknown-unknown";
/// These are the keys of `colors` that the page uses, each with the colour that its files have.
const PAGE_COLORS: [(&str, &str); 3] =
    [("night", "#0b0d14"), ("text", "#e8ecf4"), ("raised", "#232838")];
const BYTES_IN_KILOBYTE: usize = 1000;

/// A site is the bytes of each of its files, by the file's name.
type Site = BTreeMap<&'static str, Vec<u8>>;

#[derive(clap::Args)]
pub struct Args {
    /// Keep progress under this name, and not the one in assets/app.json
    #[arg(long, value_name = "NAME")]
    storage: Option<String>,
    /// Then serve the site on this machine
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
    serve: Option<u16>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut identity = Identity::read()?;
    if let Some(storage) = &args.storage {
        identity.storage = storage.clone();
    }
    check_that_named_assets_exist()?;
    check_levels().context("no site was made, since a level may be broken")?;

    let metadata = Metadata::read()?;
    add_wasm_to_rust_if_missing()?;
    let build = compile()?;
    let site = assemble(&identity, &metadata, build.wasm)?;
    write(&site)?;
    report_and_check_size(&site, &build.embedded_files, &metadata)?;

    if let Some(port) = args.serve {
        let file_names: Vec<&str> = site.into_keys().collect();
        serve::run(Path::new(SITE_FOLDER), &file_names, port)?;
    }
    Ok(())
}

/// The keys of `assets/app.json` that the web page needs.
struct Identity {
    name: String,
    tagline: String,
    /// The browser keeps the player's progress under this name.
    storage: String,
    /// The `colors` that differ from the usual ones.
    colors: Value,
}

impl Identity {
    fn read() -> Result<Self> {
        let json: Value = serde_json::from_str(&read_text(APP_PATH)?).context(APP_PATH)?;
        Ok(Self {
            name: text_at(&json, "name")?,
            tagline: text_at(&json, "tagline")?,
            storage: text_at(&json, "storage")?,
            colors: json["colors"].clone(),
        })
    }

    /// Returns a file of the page, with the app's own colours in place of the usual ones.
    fn recolored(&self, path: &str) -> Result<String> {
        let mut text = read_text(path)?;
        // Each goes by way of a blank, since one new colour may be the same as another old one.
        for (key, usual) in PAGE_COLORS {
            text = text.replace(usual, &format!("@{key}@"));
        }
        for (key, usual) in PAGE_COLORS {
            text = text.replace(&format!("@{key}@"), self.colors[key].as_str().unwrap_or(usual));
        }
        Ok(text)
    }
}

fn text_at(json: &Value, key: &str) -> Result<String> {
    let text = json[key].as_str().with_context(|| format!("{APP_PATH}: `{key}` must be a text"))?;
    Ok(text.to_owned())
}

/// The app looks for a picture or a sound only when it is first used, which may be far into a game.
/// This finds a mistyped path before a player does.
fn check_that_named_assets_exist() -> Result<()> {
    for entry in WalkDir::new("src/games") {
        let file = entry?.into_path();
        if !files::has_extension(&file, "rs") {
            continue;
        }
        for text in read_text(&file)?.split('"') {
            // A path with a brace in it is a pattern for `format!`.
            if text.starts_with("assets/") && !text.contains('{') {
                ensure!(Path::new(text).exists(), "{}: there is no {text}", file.display());
            }
        }
    }
    Ok(())
}

/// Only the app itself can tell whether a level is good, so this builds it for the desktop too.
fn check_levels() -> Result<()> {
    eprintln!("Checking the levels. If the app has not been built yet, this takes a few minutes.");
    let list = cargo::run_app("list", &[])?;
    let levels: Vec<&str> = list.lines().collect();
    cargo::run_app("check", &levels)?;
    Ok(())
}

fn add_wasm_to_rust_if_missing() -> Result<()> {
    let answer = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", WASM_TRIPLE])
        .output()?;
    let library_folder = String::from_utf8(answer.stdout)?;
    if Path::new(library_folder.trim()).exists() {
        return Ok(());
    }

    let added = Command::new("rustup").args(["target", "add", WASM_TRIPLE]).status();
    ensure!(
        added.is_ok_and(|status| status.success()),
        "this needs Rust's {WASM_TRIPLE} target, which rustup could not add"
    );
    Ok(())
}

struct Build {
    wasm: Vec<u8>,
    /// This is the part of the wasm file that `build.rs` made from the assets, levels and shaders.
    embedded_files: Vec<u8>,
}

fn compile() -> Result<Build> {
    // miniquad leaves its imports for the page to fill in, which newer linkers must be told.
    let messages = cargo::run(&format!(
        "rustc --package trilumen --bin trilumen --profile small --target {WASM_TRIPLE} \
         --message-format json-render-diagnostics -- -C link-arg=--import-undefined"
    ))?;

    let wasm_path = messages.iter().rev().find_map(|message| message["executable"].as_str());
    let wasm = read_bytes(wasm_path.context("cargo made no program")?)?;

    // Each build script has an `out_dir`, and only ours writes this file there.
    let embedded_path = messages
        .iter()
        .filter_map(|message| message["out_dir"].as_str())
        .map(|folder| Path::new(folder).join("embedded.bin"))
        .find(|path| path.exists());
    let embedded_files = read_bytes(embedded_path.context("build.rs embedded nothing")?)?;

    Ok(Build { wasm, embedded_files })
}

fn assemble(identity: &Identity, metadata: &Metadata, wasm: Vec<u8>) -> Result<Site> {
    let mut site = Site::from([
        ("index.html", page(identity, wasm.len())?.into()),
        ("trilumen.wasm", wasm),
        ("manifest.json", web_manifest(identity)?.into()),
        ("licences.txt", licences::text(metadata)?.into()),
        ("icon.png", read_bytes("assets/icon.png")?),
        ("gl-state.js", read_bytes("platforms/web/gl-state.js")?),
        ("history.js", read_bytes("platforms/web/history.js")?),
        ("input.js", read_bytes("platforms/web/input.js")?),
        ("requests.js", read_bytes("platforms/web/requests.js")?),
        ("page.js", read_bytes("platforms/web/page.js")?),
        ("gl.js", read_bytes(metadata.dependency_file("miniquad", "js/gl.js")?)?),
        ("sound.js", read_bytes("platforms/web/sound.js")?),
    ]);
    let worker = service_worker(&site)?;
    site.insert("offline.js", worker.into());
    Ok(site)
}

/// Fills in the blanks of `index.html`. The page needs the wasm file's size for its loading bar.
fn page(identity: &Identity, wasm_bytes: usize) -> Result<String> {
    let page = identity
        .recolored("platforms/web/index.html")?
        .replace("@BYTES@", &wasm_bytes.to_string())
        .replace("@STORAGE@", &escaped(&identity.storage))
        .replace("@TAGLINE@", &escaped(&identity.tagline))
        .replace("@NAME@", &escaped(&identity.name));
    Ok(page)
}

/// Makes any text safe to put in HTML. An `@` is escaped too, so that it cannot be taken for a blank.
fn escaped(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).replace('@', "&#64;")
}

/// The manifest lets a phone install the page as an app.
fn web_manifest(identity: &Identity) -> Result<String> {
    let mut manifest: Value =
        serde_json::from_str(&identity.recolored("platforms/web/manifest.json")?)?;
    manifest["name"] = identity.name.as_str().into();
    manifest["description"] = identity.tagline.as_str().into();
    Ok(manifest.to_string())
}

/// The service worker keeps the site's files in the browser, so that the game runs offline. Its
/// version is a hash of them all, so that any change makes the browser fetch them again.
fn service_worker(site: &Site) -> Result<String> {
    let mut version = fnv::FnvHasher::default();
    site.hash(&mut version);
    let file_names: Vec<&str> = site.keys().copied().collect();

    let worker = read_text("platforms/web/offline.js")?
        .replace("@VERSION@", &format!("{:x}", version.finish()))
        .replace("@FILES@", &file_names.join(" "));
    Ok(worker)
}

fn write(site: &Site) -> Result<()> {
    files::remove(SITE_FOLDER)?;
    for (name, bytes) in site {
        files::write(Path::new(SITE_FOLDER).join(name), bytes)?;
    }
    files::write(ZIP_PATH, zipped(site)?)
}

fn zipped(site: &Site) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in site {
        archive.start_file(name, zip::write::SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Each file is gzipped by itself, as a web host would send it.
fn report_and_check_size(site: &Site, embedded_files: &[u8], metadata: &Metadata) -> Result<()> {
    let mut bytes = 0;
    for file in site.values() {
        bytes += gzipped_size(file)?;
    }
    let kilobytes = bytes.div_ceil(BYTES_IN_KILOBYTE);
    let embedded_kilobytes = gzipped_size(embedded_files)?.div_ceil(BYTES_IN_KILOBYTE);
    println!(
        "Wrote {SITE_FOLDER}/ and {ZIP_PATH}: {kilobytes} KB gzipped, of which \
         {embedded_kilobytes} are embedded files."
    );

    if let Some(limit) = metadata.setting("most-web-kilobytes").as_u64() {
        ensure!(
            kilobytes as u64 <= limit,
            "that is over `most-web-kilobytes` in Cargo.toml, which is {limit}"
        );
    }
    Ok(())
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
