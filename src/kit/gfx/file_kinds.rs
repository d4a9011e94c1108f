//! Names the kinds of file that people take for a picture or a model, and that the app cannot read.

use crate::kit::sim::Fault;

const AS_PICTURE: &str = "Save it as a PNG or a JPEG";
const AS_MODEL: &str = "Open it in Blender, and export it as glTF 2.0 (.glb)";

/// A kind of file, which is known by some bytes near its start.
struct Kind {
    /// The signature comes after this many bytes.
    offset: usize,
    signature: &'static [u8],
    called: &'static str,
    advice: &'static str,
}

const fn kind(signature: &'static [u8], called: &'static str, advice: &'static str) -> Kind {
    Kind { offset: 0, signature, called, advice }
}

const UNREADABLE: &[Kind] = &[
    kind(
        b"version https://git-lfs",
        "a Git LFS pointer, and not the file itself",
        "Run `git lfs pull` where it came from, or download the real file",
    ),
    kind(b"PK\x03\x04", "a zip file", "Unpack it first"),
    kind(b"Kaydara FBX", "an FBX model", AS_MODEL),
    kind(b"; FBX", "an FBX model", AS_MODEL),
    kind(b"BLENDER", "Blender's own file", AS_MODEL),
    kind(b"glTF\x01", "glTF 1.0", "Export it again as glTF 2.0"),
    kind(b"GIF8", "a GIF", AS_PICTURE),
    kind(b"BM", "a BMP", AS_PICTURE),
    kind(b"DDS ", "a DDS texture", AS_PICTURE),
    kind(b"8BPS", "a Photoshop file", AS_PICTURE),
    kind(b"II*\0", "a TIFF", AS_PICTURE),
    kind(b"MM\0*", "a TIFF", AS_PICTURE),
    kind(b"\xabKTX", "a KTX texture", AS_PICTURE),
    Kind { offset: 8, ..kind(b"WEBP", "a WebP picture", AS_PICTURE) },
    Kind { offset: 4, ..kind(b"ftyp", "an AVIF or HEIC picture", AS_PICTURE) },
];

/// Refuses a file that is empty or of a kind that is not read, and says what to do about it.
pub(super) fn refuse_unreadable(file: &[u8]) -> Result<(), Fault> {
    if file.is_empty() {
        return Err(Fault::new("the file is empty"));
    }
    for Kind { offset, signature, called, advice } in UNREADABLE {
        if file.get(*offset..).is_some_and(|rest| rest.starts_with(signature)) {
            return Err(Fault::new(format!("this is {called}. {advice}")));
        }
    }

    // A link that is saved from a site's own page, and not from its download button, gives this.
    let text = file.trim_ascii_start();
    if text.get(..9).is_some_and(|start| start.eq_ignore_ascii_case(b"<!doctype")) {
        return Err(Fault::new("this is a web page, and not the file itself. Download it again"));
    }
    Ok(())
}
