//! Makes a see-through picture ready to be smoothed.
//!
//! A clear pixel still has a colour, which is usually black. A GPU mixes that into its neighbours
//! when it smooths a texture, and so draws a dark line round everything.

use super::Picture;
use glam::{IVec2, ivec2};

/// Gives each clear pixel the colour of those round it, and leaves it clear.
pub fn spread_colors(picture: &mut Picture) {
    let width = picture.size.x as usize;
    for index in 0..picture.pixels.len() {
        if let [.., 0] = picture.pixels[index] {
            let place = ivec2((index % width) as i32, (index / width) as i32);
            let [red, green, blue, _] = mean(picture, place - 1, 3);
            picture.pixels[index] = [red, green, blue, 0];
        }
    }
}

/// Returns the picture at half its width and height.
pub fn halved(picture: &Picture) -> Picture {
    let size = (picture.size + 1) / 2;
    let mut pixels = Vec::new();
    for y in 0..size.y as i32 {
        for x in 0..size.x as i32 {
            pixels.push(mean(picture, ivec2(x, y) * 2, 2));
        }
    }
    Picture { size, pixels }
}

/// Returns the mean of a square of pixels, in which each colour counts for as much as it shows.
fn mean(picture: &Picture, corner: IVec2, side: i32) -> [u8; 4] {
    let size = picture.size.as_ivec2();
    let mut sums = [0; 3];
    let mut alpha_sum = 0;
    for step in 0..side * side {
        let place = (corner + ivec2(step % side, step / side)).clamp(IVec2::ZERO, size - 1);
        let [color @ .., alpha] = picture.pixels[(place.y * size.x + place.x) as usize];
        for (sum, channel) in sums.iter_mut().zip(color) {
            *sum += i32::from(channel) * i32::from(alpha);
        }
        alpha_sum += i32::from(alpha);
    }
    let [red, green, blue] = sums.map(|sum| (sum / alpha_sum.max(1)) as u8);
    [red, green, blue, (alpha_sum / (side * side)) as u8]
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    #[test]
    fn a_clear_pixel_darkens_nothing() {
        let orange = [255, 128, 0, 255];
        let mut picture = Picture { size: uvec2(3, 1), pixels: vec![orange, [0; 4], [0; 4]] };
        assert_eq!(halved(&picture).pixels, [[255, 128, 0, 127], [0; 4]]);

        spread_colors(&mut picture);
        assert_eq!(picture.pixels, [orange, [255, 128, 0, 0], [0; 4]]);
    }
}
