//! Pixels in memory, and the PNG and JPEG files that hold them.

use super::MAX_SIDE;
use super::file_kinds::refuse_unreadable;
#[cfg(jpeg)]
use super::jpeg::decode as decode_jpeg;
use crate::kit::assets;
use crate::kit::sim::{Fault, in_range};
use glam::{UVec2, uvec2};
use png::{ColorType, Transformations};

/// A note of more bytes than this is compressed.
const LONG_NOTE: usize = 1000;
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8\xff";

pub struct Picture {
    pub size: UVec2,
    /// The red, green, blue and alpha of each pixel, row by row from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// Reads a PNG or a JPEG among the assets, by its path.
    pub fn read(path: &str) -> Result<Self, Fault> {
        let file = assets::bytes(path)?;
        Self::decode(file).map_err(|fault| fault.within(path))
    }

    /// Reads the bytes of a PNG or a JPEG, whatever its file is called.
    pub fn decode(file: &[u8]) -> Result<Self, Fault> {
        refuse_unreadable(file)?;
        if file.starts_with(JPEG_SIGNATURE) { decode_jpeg(file) } else { Self::decode_png(file) }
    }

    /// Reads a PNG of any colour type and depth.
    fn decode_png(file: &[u8]) -> Result<Self, Fault> {
        let unreadable = |error| Fault::new(format!("it cannot be read as a PNG ({error})"));
        let mut decoder = png::Decoder::new(file);
        let eight_bits_with_alpha = Transformations::normalize_to_color8() | Transformations::ALPHA;
        decoder.set_transformations(eight_bits_with_alpha);
        let mut reader = decoder.read_info().map_err(unreadable)?;

        let size = UVec2::from(reader.info().size());
        in_range("its size", "the longer side", size.max_element(), 1..=MAX_SIDE)?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;

        let mut pixels = Vec::new();
        for pixel in bytes.chunks(frame.color_type.samples()) {
            pixels.push(match *pixel {
                [grey, alpha] => [grey, grey, grey, alpha],
                _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
            });
        }
        Ok(Self { size, pixels })
    }

    /// Returns the text that a PNG file keeps under `key`, if it has one.
    pub fn note(file: &[u8], key: &str) -> Option<String> {
        let reader = png::Decoder::new(file).read_info().ok()?;
        let plain_notes = &reader.info().uncompressed_latin1_text;
        if let Some(note) = plain_notes.iter().find(|note| note.keyword == key) {
            return Some(note.text.clone());
        }
        let compressed_notes = &reader.info().compressed_latin1_text;
        let note = compressed_notes.iter().find(|note| note.keyword == key)?;
        note.get_text().ok()
    }

    /// Makes a PNG file, with `notes` in it as pairs of a key and a text.
    pub fn encode(&self, notes: &[(&str, &str)]) -> Result<Vec<u8>, Fault> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        for &(key, text) in notes {
            if text.len() > LONG_NOTE {
                encoder.add_ztxt_chunk(key.into(), text.into()).map_err(Fault::new)?;
            } else {
                encoder.add_text_chunk(key.into(), text.into()).map_err(Fault::new)?;
            }
        }

        let is_opaque = self.pixels.iter().all(|[.., alpha]| *alpha == 255);
        let bytes = if is_opaque {
            encoder.set_color(ColorType::Rgb);
            self.rgb()
        } else {
            // A screenshot is opaque, and should be quick to write. Any other picture is made to
            // be shipped, and should be small.
            encoder.set_color(ColorType::Rgba);
            encoder.set_compression(png::Compression::Best);
            encoder.set_adaptive_filter(png::AdaptiveFilterType::Adaptive);
            self.pixels.concat()
        };

        let mut writer = encoder.write_header().map_err(Fault::new)?;
        writer.write_image_data(&bytes).map_err(Fault::new)?;
        writer.finish().map_err(Fault::new)?;
        Ok(file)
    }

    /// Returns the pixels without their alpha, at three bytes each.
    pub fn rgb(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    /// Returns the pixel at a place, which is measured from the top left.
    pub fn pixel(&self, place: UVec2) -> [u8; 4] {
        self.pixels[(place.y * self.size.x + place.x) as usize]
    }

    /// Returns the picture at another size. Each new pixel is the mean of those that it covers.
    pub fn resized(&self, size: UVec2) -> Self {
        let mut pixels = Vec::new();
        for y in 0..size.y {
            for x in 0..size.x {
                let from = uvec2(x, y) * self.size / size;
                let to = uvec2(x + 1, y + 1) * self.size / size;
                pixels.push(self.mean(from, to.max(from + 1)));
            }
        }
        Self { size, pixels }
    }

    /// Shrinks the picture to the square that has `BYTES` bytes, for a window's icon.
    pub fn square<const BYTES: usize>(&self) -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt() as u32;
        let mut square = [0; BYTES];
        square.copy_from_slice(self.resized(UVec2::splat(side)).pixels.as_flattened());
        square
    }

    /// Returns the mean colour of the pixels from one corner up to, and not including, another.
    fn mean(&self, from: UVec2, to: UVec2) -> [u8; 4] {
        let mut sums = [0_u32; 4];
        for y in from.y..to.y {
            for x in from.x..to.x {
                for (sum, channel) in sums.iter_mut().zip(self.pixel(uvec2(x, y))) {
                    *sum += u32::from(channel);
                }
            }
        }
        let count = (to - from).element_product();
        sums.map(|sum| (sum / count) as u8)
    }
}

/// This build has no JPEG among its files, and cannot open any others.
#[cfg(not(jpeg))]
fn decode_jpeg(_file: &[u8]) -> Result<Picture, Fault> {
    Err(Fault::new("this build has no JPEG decoder, since no JPEG was found in assets/"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use png::{BitDepth::*, ColorType::*};

    #[test]
    fn every_kind_of_png_gives_the_same_pixels() {
        let kinds: [(_, _, &[u8]); 6] = [
            (Rgba, Eight, &[255, 255, 255, 255, 0, 0, 0, 255]),
            (Rgb, Eight, &[255, 255, 255, 0, 0, 0]),
            (GrayscaleAlpha, Eight, &[255, 255, 0, 255]),
            (Grayscale, Sixteen, &[255, 255, 0, 0]),
            (Grayscale, One, &[0b1000_0000]),
            (Indexed, Four, &[0x10]),
        ];
        for (color, depth, bytes) in kinds {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, 2, 1);
            encoder.set_color(color);
            encoder.set_depth(depth);
            if color == Indexed {
                encoder.set_palette(&[0, 0, 0, 255, 255, 255]);
            }
            encoder.write_header().unwrap().write_image_data(bytes).unwrap();
            let picture = Picture::decode(&file).unwrap();
            assert_eq!(picture.pixels, [[255; 4], [0, 0, 0, 255]], "{color:?}");
            assert_eq!(picture.square(), [127, 127, 127, 255]);
            assert!(Picture::decode(&file[..file.len() - 24]).is_err());
        }
    }

    #[test]
    fn a_picture_comes_back_from_its_file_with_its_notes() {
        let long = "probe ".repeat(500);
        for alpha in [255, 40] {
            let picture = Picture { size: uvec2(2, 1), pixels: vec![[1, 2, 3, alpha]; 2] };
            let file = picture.encode(&[("short", "one"), ("long", &long)]).unwrap();
            assert_eq!(Picture::decode(&file).unwrap().pixels, picture.pixels);
            assert_eq!(Picture::note(&file, "short").unwrap(), "one");
            assert_eq!(Picture::note(&file, "long").unwrap(), long);
            assert_eq!(Picture::note(&file, "other"), None);
        }
    }
}
