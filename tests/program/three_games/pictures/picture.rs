//! A picture that the program has drawn, and ways to compare two.

use std::collections::BTreeSet;
use std::fs::File;
use std::ops::Range;
use std::path::Path;

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green and blue, row by row from the top. Tests name a pixel by its index here.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn read(path: &Path) -> Self {
        let mut reader = png::Decoder::new(File::open(path).unwrap()).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);

        let (pixels, _remainder) = bytes.as_chunks();
        Self { width: frame.width as usize, height: frame.height as usize, pixels: pixels.to_vec() }
    }

    /// Returns the index of every pixel.
    pub fn indices(&self) -> Range<usize> {
        0..self.pixels.len()
    }

    pub fn index(&self, x: usize, y: usize) -> usize {
        y * self.width + x
    }

    /// Returns the indices of the pixels that are not the same in `other`.
    pub fn differences(&self, other: &Self) -> BTreeSet<usize> {
        assert_eq!([self.width, self.height], [other.width, other.height]);
        self.indices().filter(|&pixel| self.pixels[pixel] != other.pixels[pixel]).collect()
    }

    /// Returns how many pixels in a rectangle are not the same in `other`.
    pub fn differences_in(&self, other: &Self, columns: Range<usize>, rows: Range<usize>) -> usize {
        let mut count = 0;
        for y in rows {
            for x in columns.clone() {
                if self.pixels[self.index(x, y)] != other.pixels[other.index(x, y)] {
                    count += 1;
                }
            }
        }
        count
    }

    /// Returns how many pixels differ from those of `other` in brightness by more than `tolerance`.
    pub fn differences_over(&self, other: &Self, tolerance: f64) -> usize {
        assert_eq!([self.width, self.height], [other.width, other.height]);
        let change = |pixel: usize| self.brightness(pixel) - other.brightness(pixel);
        self.indices().filter(|&pixel| change(pixel).abs() > tolerance).count()
    }

    /// Returns the sum of a pixel's red, green and blue, from 0 to 765.
    pub fn brightness(&self, pixel: usize) -> f64 {
        let [red, green, blue] = self.pixels[pixel];
        f64::from(red) + f64::from(green) + f64::from(blue)
    }

    /// Returns the brightness of some pixels, added up.
    pub fn total_brightness(&self, pixels: impl IntoIterator<Item = usize>) -> f64 {
        pixels.into_iter().map(|pixel| self.brightness(pixel)).sum()
    }
}
