//! Hands a map's files to the `tiled` crate, and says what is wrong with them in Tiled's own words.

use crate::kit::sim::{Fault, ReadFile};
use std::io::{self, Cursor};
use std::path::Path;
use tiled::{Error, Loader, Map, ResourceReader};

/// A map reads no more files than this, in case a template names itself.
const MOST_FILES: usize = 100;
const LAYER_FORMATS: &str =
    "in Tiled's Map Properties, set Tile Layer Format to CSV, or to Base64 with zlib or gzip";

pub fn parse(path: &str, read: ReadFile) -> Result<Map, Fault> {
    let map = parse_as(path, read, None)?;
    // The crate panics on a layer that has too few tiles, unless that layer is a chunk.
    if !map.infinite() {
        parse_as(path, read, Some([map.width, map.height]))?;
    }
    Ok(map)
}

fn parse_as(path: &str, read: ReadFile, chunk_size: Option<[u32; 2]>) -> Result<Map, Fault> {
    let mut loader = Loader::with_reader(Reader::new(read, chunk_size));
    let error = match loader.load_tmx_map(path) {
        Ok(map) => return Ok(map),
        Err(error) => error,
    };
    let (_, reader) = loader.into_inner();
    if let Some(fault) = reader.fault {
        return Err(fault);
    }

    // The crate does not say which file is wrong, so each tileset is tried by itself.
    for tileset in reader.paths.iter().filter(|path| path.ends_with(".tsx")) {
        let mut loader = Loader::with_reader(Reader::new(read, None));
        if let Err(error) = loader.load_tsx_tileset(tileset) {
            return Err(Fault::at(tileset, explained(&error)));
        }
    }
    Err(Fault::at(path, explained(&error)))
}

fn explained(error: &Error) -> String {
    match error {
        Error::InvalidEncodingFormat { compression: Some(compression), .. } => {
            format!("its layers are packed with {compression}; {LAYER_FORMATS}")
        }
        Error::InvalidEncodingFormat { .. } => format!("its layers are in XML; {LAYER_FORMATS}"),
        Error::InvalidTileFound => "a layer has too few tiles for the map's size".into(),
        Error::MalformedAttributes(cause) => {
            format!("{cause}; if an old version of Tiled made it, open it and save it again")
        }
        other => format!("it cannot be read as a file of Tiled's ({other})"),
    }
}

struct Reader<'a> {
    read: ReadFile<'a>,
    /// If this is set, each layer of a map is given to the crate as one chunk of this size.
    chunk_size: Option<[u32; 2]>,
    /// The files that have been asked for so far.
    paths: Vec<String>,
    /// Why the last of them could not be given.
    fault: Option<Fault>,
}

impl<'a> Reader<'a> {
    fn new(read: ReadFile<'a>, chunk_size: Option<[u32; 2]>) -> Self {
        Self { read, chunk_size, paths: Vec::new(), fault: None }
    }

    fn text(&mut self, path: &str) -> Result<String, Fault> {
        self.paths.push(path.into());
        if self.paths.len() > MOST_FILES {
            return Err(Fault::at(path, format!("a map may use at most {MOST_FILES} files")));
        }
        let text = String::from_utf8_lossy((self.read)(path)?.bytes);
        let text = text.trim_start_matches('\u{feff}');
        if text.trim_start().starts_with('{') {
            let cause = "this is Tiled's JSON format; use Save As to make a .tmx, a .tsx or a .tx";
            return Err(Fault::at(path, cause));
        }

        // Tiled saves a colour that has not been chosen as an empty text, which the crate refuses.
        let text = text.replace(r#"type="color" value="""#, r#"value="""#);
        let text: String = text.split_inclusive('\n').map(with_slashes_in_paths).collect();
        Ok(match self.chunk_size {
            Some(size) => in_chunks(&text, size),
            None => text,
        })
    }
}

impl ResourceReader for Reader<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        match self.text(&path.to_string_lossy()) {
            Ok(text) => Ok(Cursor::new(text)),
            Err(fault) => {
                self.fault = Some(fault);
                Err(io::ErrorKind::Other.into())
            }
        }
    }
}

/// A tool on Windows may write a path with backslashes, in which the crate finds no folder.
fn with_slashes_in_paths(line: &str) -> String {
    let has_path = line.contains(" source=\"") || line.contains(" template=\"");
    if has_path { line.replace('\\', "/") } else { line.into() }
}

/// Rewrites a map as an infinite one, in which each layer has a single chunk.
fn in_chunks(text: &str, [width, height]: [u32; 2]) -> String {
    let text = text.replacen(r#" infinite="0""#, "", 1).replacen("<map", r#"<map infinite="1""#, 1);
    let text = text.replace("</data>", "</chunk></data>");
    let chunk = format!(r#"><chunk x="0" y="0" width="{width}" height="{height}">"#);

    let mut pieces = text.split("<data");
    let mut rewritten = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        rewritten += "<data";
        rewritten += &piece.replacen('>', &chunk, 1);
    }
    rewritten
}
