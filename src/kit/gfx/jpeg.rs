//! Reads a JPEG. Only a build that can meet one has this file: see `cfg(jpeg)` in `build.rs`.

use super::{MAX_SIDE, Picture};
use crate::kit::sim::{Fault, in_range};
use glam::{UVec2, uvec2};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

/// This is the number of Exif's entry that says which way up a photograph was taken.
const ORIENTATION_TAG: usize = 0x112;
const EXIF_ENTRY_BYTES: usize = 12;

pub(super) fn decode(file: &[u8]) -> Result<Picture, Fault> {
    let unreadable = |error| Fault::new(format!("it cannot be read as a JPEG ({error})"));
    // The decoder's own limit is lifted, so that a large picture gets the same message as a PNG.
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(unreadable)?;

    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = uvec2(width as u32, height as u32);
    in_range("its size", "the longer side", size.max_element(), 1..=MAX_SIDE)?;

    // The decoder would quietly fill the rest of a file that was cut short with grey.
    if !has_an_end(file) {
        return Err(Fault::new("it cannot be read as a JPEG (the file is cut short)"));
    }
    let bytes = decoder.decode().map_err(unreadable)?;
    let (colors, _) = bytes.as_chunks();
    let pixels: Vec<_> = colors.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    if pixels.len() != width * height || pixels.is_empty() {
        return Err(Fault::new("it cannot be read as a JPEG. Save it again with RGB colours"));
    }

    let picture = Picture { size, pixels };
    match decoder.exif().and_then(|exif| orientation(exif)) {
        Some(orientation @ 2..=8) => Ok(upright(&picture, orientation)),
        _ => Ok(picture),
    }
}

/// Returns whether a marker for the end of the picture follows some marker for a start of its
/// pixels. A thumbnail has both too, so those in the file's opening segments are skipped.
fn has_an_end(file: &[u8]) -> bool {
    const START_OF_PIXELS: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];

    let mut rest = &file[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_PIXELS
        && let Some(next) = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)
    {
        rest = next;
    }
    rest.windows(2).any(|pair| pair == END)
}

/// Finds the orientation, from 1 to 8, in a camera's notes. They start with their byte order, and
/// with the place of a list of entries.
fn orientation(exif: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let mut bytes = exif.get(at..at.checked_add(length)?)?.to_vec();
        if exif.starts_with(b"II") {
            bytes.reverse();
        }
        Some(bytes.iter().fold(0, |number, &byte| number * 256 + usize::from(byte)))
    };

    let list = number(4, 4)?;
    for index in 0..number(list, 2)? {
        let entry = list + 2 + index * EXIF_ENTRY_BYTES;
        if number(entry, 2)? == ORIENTATION_TAG {
            return number(entry + 8, 2);
        }
    }
    None
}

/// Turns and mirrors a picture as any viewer would, for one of Exif's orientations.
fn upright(stored: &Picture, orientation: usize) -> Picture {
    let is_on_its_side = orientation >= 5;
    let mirrors_x = matches!(orientation, 2 | 3 | 7 | 8);
    let mirrors_y = matches!(orientation, 3 | 4 | 6 | 7);
    let swapped = |pair: UVec2| if is_on_its_side { uvec2(pair.y, pair.x) } else { pair };

    let size = swapped(stored.size);
    let mut pixels = Vec::new();
    for y in 0..size.y {
        for x in 0..size.x {
            let mut from = swapped(uvec2(x, y));
            if mirrors_x {
                from.x = stored.size.x - 1 - from.x;
            }
            if mirrors_y {
                from.y = stored.size.y - 1 - from.y;
            }
            pixels.push(stored.pixel(from));
        }
    }
    Picture { size, pixels }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jpeg_encoder::{ColorType, Encoder};

    /// Returns a JPEG of 32 by 16 pixels, which has one colour in its top left quarter and another
    /// in the rest.
    fn file(
        kind: ColorType,
        [corner, rest]: [&[u8]; 2],
        prepare: impl Fn(&mut Encoder<&mut Vec<u8>>),
    ) -> Vec<u8> {
        let mut bytes = Vec::new();
        for y in 0..16 {
            for x in 0..32 {
                bytes.extend(if x < 16 && y < 8 { corner } else { rest });
            }
        }
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, 95);
        prepare(&mut encoder);
        encoder.encode(&bytes, 32, 16, kind).unwrap();
        file
    }

    #[track_caller]
    fn assert_near(pixel: [u8; 4], expected: [u8; 4]) {
        let is_near = pixel.iter().zip(expected).all(|(&one, other)| one.abs_diff(other) < 12);
        assert!(is_near, "{pixel:?} is not {expected:?}");
    }

    #[test]
    fn every_kind_of_jpeg_gives_its_colours() {
        const RED: [u8; 4] = [255, 0, 0, 255];
        let kinds: [(_, [&[u8]; 2], _); 4] = [
            (ColorType::Rgb, [&[255, 0, 0], &[0, 0, 0]], RED),
            (ColorType::Luma, [&[200], &[0]], [200, 200, 200, 255]),
            (ColorType::Cmyk, [&[0, 255, 255, 0], &[0, 0, 0, 255]], RED),
            (ColorType::CmykAsYcck, [&[0, 255, 255, 0], &[0, 0, 0, 255]], RED),
        ];
        for (kind, colors, corner) in kinds {
            for is_progressive in [false, true] {
                let file = file(kind, colors, |encoder| encoder.set_progressive(is_progressive));
                let picture = Picture::decode(&file).unwrap();
                assert_eq!(picture.size, uvec2(32, 16));
                assert_near(picture.pixel(uvec2(3, 3)), corner);
                assert_near(picture.pixel(uvec2(28, 12)), [0, 0, 0, 255]);

                for length in 3..file.len() {
                    assert!(Picture::decode(&file[..length]).is_err(), "{kind:?}, {length}");
                }
            }
        }
    }

    #[test]
    fn a_photograph_is_shown_the_way_up_that_it_was_taken() {
        let cases = [
            (1, uvec2(32, 16), uvec2(3, 3)),
            (3, uvec2(32, 16), uvec2(28, 12)),
            (6, uvec2(16, 32), uvec2(12, 3)),
            (8, uvec2(16, 32), uvec2(3, 28)),
        ];
        for (orientation, size, bright) in cases {
            let mut exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".to_vec();
            exif.extend([orientation, 0, 0, 0, 0, 0, 0]);
            let file = file(ColorType::Luma, [&[255], &[0]], |encoder| {
                encoder.add_app_segment(1, exif.clone()).unwrap();
            });
            let picture = Picture::decode(&file).unwrap();
            assert_eq!(picture.size, size);
            assert_near(picture.pixel(bright), [255; 4]);
        }
    }
}
