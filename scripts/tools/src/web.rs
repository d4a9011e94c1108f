//! Builds the site, weighs it, and serves it.

use crate::checkout::{self, APP, Files, Packages, text};
use anyhow::{Context, Result, anyhow, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use std::hash::{Hash, Hasher};
use std::io::{Cursor, Write};
use std::{collections::BTreeMap, path::Path, process::Command};
use tiny_http::{Header, Response, Server};

const TARGET: &str = "wasm32-unknown-unknown";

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
    let mut app: Value = serde_json::from_str(&text(APP)?).context(APP)?;
    for key in ["name", "tagline", "storage"] {
        ensure!(app[key].is_string(), "{APP}: `{key}` must be a text");
    }
    args.storage.iter().for_each(|name| app["storage"] = name.as_str().into());
    check_paths()?;
    let (packages, [wasm, embedded]) = (Packages::find()?, compile()?);
    let site = assemble(&app, &packages, wasm)?;

    let mut files: Files = site
        .iter()
        .map(|(name, bytes)| (Path::new("dist/web").join(name), bytes.clone()))
        .collect();
    files.push(("dist/trilumen-web.zip".into(), zip(&site)?));
    checkout::remove("dist/web")?;
    checkout::write(&files)?;

    // In kilobytes of 1000 bytes, each file gzipped by itself.
    let total = site.values().map(|file| gzipped(file)).sum::<Result<usize>>()?.div_ceil(1000);
    let embedded = gzipped(&embedded)?.div_ceil(1000);
    println!(
        "Wrote dist/web/ and dist/trilumen-web.zip: {total} KB gzipped, of which {embedded} are embedded files."
    );
    let limit = packages.setting("most-web-kilobytes").as_u64().unwrap_or(u64::MAX);
    ensure!(
        total as u64 <= limit,
        "that is over `most-web-kilobytes` in Cargo.toml, which is {limit}"
    );
    args.serve.map_or(Ok(()), |port| serve(&site, port))
}

/// A picture or a sound is looked for only when it is first used, which may be far into a game.
fn check_paths() -> Result<()> {
    for file in walkdir::WalkDir::new("src/games") {
        let file = file?.into_path();
        let source =
            if file.extension().is_some_and(|it| it == "rs") { text(&file)? } else { continue };
        for path in source.split('"').filter(|it| it.starts_with("assets/") && !it.contains('{')) {
            ensure!(Path::new(path).exists(), "{}: there is no {path}", file.display());
        }
    }
    Ok(())
}

/// Returns the wasm file, and the part of it that `build.rs` made.
fn compile() -> Result<[Vec<u8>; 2]> {
    let folder =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if !Path::new(String::from_utf8(folder.stdout)?.trim()).exists() {
        let added = Command::new("rustup").args(["target", "add", TARGET]).status();
        ensure!(
            added.is_ok_and(|status| status.success()),
            "this needs Rust's {TARGET} target, which rustup could not add"
        );
    }
    // miniquad leaves its imports for the page to fill in, which newer linkers must be told.
    let said = checkout::cargo(&format!(
        "rustc --package trilumen --bin trilumen --profile small --target {TARGET} \
         --message-format json-render-diagnostics -- -C link-arg=--import-undefined"
    ))?;
    let paths =
        |key: &'static str| said.iter().filter_map(move |line| line[key].as_str()).map(Path::new);
    let embedded =
        paths("out_dir").map(|folder| folder.join("embedded.bin")).find(|it| it.exists());
    Ok([
        checkout::bytes(paths("executable").next_back().context("cargo made no program")?)?,
        checkout::bytes(embedded.context("build.rs embedded nothing")?)?,
    ])
}

fn assemble(app: &Value, packages: &Packages, wasm: Vec<u8>) -> Result<Site> {
    let mut page = text("platforms/web/index.html")?.replace("@BYTES@", &wasm.len().to_string());
    for key in ["storage", "tagline", "name"] {
        let words = html_escape::encode_quoted_attribute(app[key].as_str().unwrap_or_default());
        page = page.replace(&format!("@{}@", key.to_uppercase()), &words.replace('@', "&#64;"));
    }
    let mut manifest: Value = serde_json::from_str(&text("platforms/web/manifest.json")?)?;
    (manifest["name"], manifest["description"]) = (app["name"].clone(), app["tagline"].clone());
    let mut site = Site::from([
        ("trilumen.wasm", wasm),
        ("index.html", page.into()),
        ("manifest.json", manifest.to_string().into()),
        ("licences.txt", packages.licences()?.into()),
        ("icon.png", checkout::bytes("assets/icon.png")?),
        ("page.js", checkout::bytes("platforms/web/page.js")?),
        ("gl.js", checkout::bytes(packages.file("miniquad", "js/gl.js")?)?),
        ("audio.js", checkout::bytes(packages.file("quad-snd", "js/audio.js")?)?),
    ]);
    let mut version = fnv::FnvHasher::default();
    site.hash(&mut version);
    let worker = text("platforms/web/offline.js")?
        .replace("@VERSION@", &format!("{:x}", version.finish()))
        .replace("@FILES@", &Vec::from_iter(site.keys().copied()).join(" "));
    site.insert("offline.js", worker.into());
    Ok(site)
}

fn zip(site: &Site) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in site {
        archive.start_file(name, zip::write::SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn gzipped(bytes: &[u8]) -> Result<usize> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    Ok(packer.finish()?.len())
}

fn serve(site: &Site, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("port {port}: {error}; give another, as in --serve 8001"))?;
    println!("Serving at http://{}/ until Ctrl+C.", server.server_addr());
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().and_then(|path| path.strip_prefix('/'));
        let name = name.filter(|name| !name.is_empty()).unwrap_or("index.html");
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            _ => "application/octet-stream",
        };
        let kind =
            Header::from_bytes("Content-Type", kind).map_err(|()| anyhow!("a bad header"))?;
        // From the disk, so that a later build is served too. The real worker would keep the old.
        let read = |name: &str| std::fs::read(Path::new("dist/web").join(name)).ok();
        let bytes = if name == "offline.js" {
            Some(Vec::new())
        } else {
            site.get(name).and_then(|_| read(name))
        };
        let status = if bytes.is_some() { 200 } else { 404 };
        let response = Response::from_data(bytes.unwrap_or_default())
            .with_header(kind)
            .with_status_code(status);
        // A browser may hang up at any time.
        _ = request.respond(response);
    }
    Ok(())
}
