//! Opens a `.glb` or a `.gltf` file, with the buffers of bytes that it names.
//!
//! A `.gltf` is a JSON document. A `.glb` holds the same document, and then its first buffer.

use super::Location;
use super::document::{Document, View, item};
use crate::kit::gfx::file_kinds::refuse_unreadable;
use crate::kit::sim::{Fault, in_range, json};
use std::cell::{Cell, RefCell};

/// A `.glb` starts with a header of this many bytes, whose last four hold the file's length.
const HEADER_BYTES: usize = 12;
const MOST_BUFFERS: usize = 64;
/// A small file can name one array many times over, so there is a limit on all that is read.
const MOST_NUMBERS: usize = 30_000_000;

/// These extensions of glTF are read, or change nothing that is drawn.
const UNDERSTOOD: [&str; 3] =
    ["KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_pbrSpecularGlossiness"];

pub struct File {
    pub document: Document,
    pub location: Location,
    buffers: Vec<Vec<u8>>,
    numbers_read: Cell<usize>,
    notes: RefCell<Vec<String>>,
}

impl File {
    pub fn open(bytes: &[u8], location: &Location) -> Result<Self, Fault> {
        refuse_unreadable(bytes)?;
        let (document, mut inside) = split(bytes)?;
        check_required_extensions(&document)?;

        in_range("buffers", "their number", document.buffers.len(), 0..=MOST_BUFFERS)?;
        let mut buffers = Vec::new();
        for buffer in &document.buffers {
            let Some(uri) = &buffer.uri else {
                buffers.push(inside.take().unwrap_or_default());
                continue;
            };
            let bytes = location.fetch(uri)?;
            if bytes.starts_with(b"version https:") {
                refuse_unreadable(&bytes).map_err(|fault| fault.within(uri))?;
            }
            buffers.push(bytes);
        }

        let file = Self {
            document,
            location: location.clone(),
            buffers,
            numbers_read: Cell::new(0),
            notes: RefCell::default(),
        };
        file.note_what_is_never_read();
        Ok(file)
    }

    /// Returns one of the file's views of a buffer, with its bytes.
    pub fn view(&self, index: usize) -> Result<(&View, &[u8]), Fault> {
        let view = item("bufferViews", &self.document.buffer_views, index)?;
        let buffer = item("buffers", &self.buffers, view.buffer)?;
        match buffer.get(view.byte_offset..view.byte_offset.saturating_add(view.byte_length)) {
            Some(bytes) => Ok((view, bytes)),
            None => {
                Err(Fault::at(format!("bufferViews[{index}]"), "it runs past its buffer's end"))
            }
        }
    }

    /// Counts some numbers that are about to be made, and refuses the file if that is too many.
    pub fn spend(&self, numbers: usize) -> Result<(), Fault> {
        let total = self.numbers_read.get().saturating_add(numbers);
        self.numbers_read.set(total);
        in_range("its size", "the count of its numbers", total, 0..=MOST_NUMBERS)
    }

    /// Keeps a sentence that says what is left out or changed, unless it has been kept already.
    pub fn note(&self, words: &str) {
        let mut notes = self.notes.borrow_mut();
        if !notes.iter().any(|note| note == words) {
            notes.push(words.into());
        }
    }

    pub fn take_notes(&self) -> Vec<String> {
        self.notes.take()
    }

    fn note_what_is_never_read(&self) {
        let Document { cameras, extensions_used, .. } = &self.document;
        if !cameras.is_empty() {
            self.note("its cameras are left out");
        }
        let mut ignored = extensions_used.clone();
        ignored.retain(|name| !UNDERSTOOD.contains(&name.as_str()));
        if !ignored.is_empty() {
            self.note(&format!("these extensions are ignored: {}", ignored.join(", ")));
        }
    }
}

/// Returns a file's document, and any buffer that is inside the file.
fn split(bytes: &[u8]) -> Result<(Document, Option<Vec<u8>>), Fault> {
    if !bytes.starts_with(b"glTF") {
        return Ok((parse(bytes)?, None));
    }

    // The crate takes the header's size from the stated length, which must not go below zero.
    let damaged = || Fault::new("this .glb file is cut short or damaged. Export or copy it again");
    let &[.., a, b, c, d] = bytes.first_chunk::<HEADER_BYTES>().ok_or_else(damaged)?;
    let stated_length = u32::from_le_bytes([a, b, c, d]) as usize;
    if !(HEADER_BYTES..=bytes.len()).contains(&stated_length) {
        return Err(damaged());
    }
    let glb = gltf::Glb::from_slice(&bytes[..stated_length]).map_err(|_| damaged())?;

    // The JSON ought to be padded with spaces, but some tools use zeros.
    let mut text = glb.json.as_ref();
    while let [rest @ .., 0] = text {
        text = rest;
    }
    Ok((parse(text)?, glb.bin.map(|buffer| buffer.into_owned())))
}

fn parse(text: &[u8]) -> Result<Document, Fault> {
    let not_gltf = "this is not glTF. Open it in Blender, and export it as glTF 2.0 (.glb)";
    let start = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    if !start.trim_ascii_start().starts_with(b"{") {
        return Err(Fault::new(not_gltf));
    }
    let document: Document = json::parse(text)?;
    if document.asset.is_none() {
        return Err(Fault::new(not_gltf));
    }
    Ok(document)
}

fn check_required_extensions(document: &Document) -> Result<(), Fault> {
    for name in &document.extensions_required {
        let trouble = match name.as_str() {
            "KHR_draco_mesh_compression" => "its meshes are packed by Draco",
            "EXT_meshopt_compression" | "KHR_meshopt_compression" => "it is packed by meshopt",
            "KHR_texture_basisu" => "its textures are KTX2",
            "EXT_texture_webp" => "its textures are WebP",
            // These change only how it is lit, so it is still worth showing without them.
            _ if name.starts_with("KHR_materials_") || name == "KHR_lights_punctual" => continue,
            _ if UNDERSTOOD.contains(&name.as_str()) => continue,
            _ => "it needs an extension",
        };
        return Err(Fault::new(format!(
            "{trouble} ({name}), which is not supported. Export it again as plain glTF, with no \
             compression, and with PNG or JPEG images"
        )));
    }
    Ok(())
}
