//! PNG files.

use super::MAX_SIDE;
use crate::kit::assets;
use crate::kit::sim::{Fault, in_range};
use glam::UVec2;
use png::Transformations;

pub struct Picture {
    pub size: UVec2,
    /// Row by row, from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn read(path: &str) -> Result<Self, Fault> {
        Self::decode(assets::bytes(path)?).map_err(|fault| fault.within(path))
    }

    fn decode(file: &[u8]) -> Result<Self, Fault> {
        let unreadable = |error| Fault::new(format!("it cannot be read as a PNG ({error})"));
        let mut decoder = png::Decoder::new(file);
        decoder
            .set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let size = UVec2::from(reader.info().size());
        in_range("its size", "the longer side", size.max_element(), 1..=MAX_SIDE)?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let samples = reader.next_frame(&mut bytes).map_err(unreadable)?.color_type.samples();
        let rgba = |pixel: &[u8]| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => std::array::from_fn(|channel| pixel[channel]),
        };
        Ok(Self { size, pixels: bytes.chunks(samples).map(rgba).collect() })
    }

    /// As a square of so many bytes, each the mean of what it covers.
    pub fn square<const BYTES: usize>(&self) -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt() as u32;
        std::array::from_fn(|byte| {
            let at = UVec2::new(byte as u32 / 4 % side, byte as u32 / 4 / side);
            let from = at * self.size / side;
            let to = ((at + 1) * self.size / side).max(from + 1);
            let block =
                (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| y * self.size.x + x));
            let sum: u32 = block.map(|at| u32::from(self.pixels[at as usize][byte % 4])).sum();
            (sum / (to - from).element_product()) as u8
        })
    }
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
}
