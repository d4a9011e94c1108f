//! The shapes of letters: those of the font that `assets/app.json` names, if it names one, and the
//! built-in font's for any that it lacks.
//!
//! Screens are laid out for the built-in font, so another is scaled to take about as much room.

use super::theme;
use crate::kit::{assets, sim::Fault};
use fontdue::{Font, FontSettings, Metrics};

/// Another font's words may be this many times as wide as the built-in font's.
const MOST_WIDENING: f32 = 1.08;
/// Two fonts are compared by the width of these words.
const SAMPLE: &str = "The quick brown fox jumps over 10 lazy dogs";

pub struct Typeface {
    built_in: Font,
    own: Option<OwnFont>,
}

struct OwnFont {
    font: Font,
    file: &'static [u8],
    scale: f32,
    /// Its letters are lifted by this share of their size, to keep them in the middle of a line.
    lift: f32,
}

impl Typeface {
    /// Reads one of the two fonts that `build.rs` embeds, which are `font` and `code font`.
    pub fn new(name: &str) -> Self {
        let bytes = assets::bytes(name).unwrap_or_default();
        let built_in = Font::from_bytes(bytes, FontSettings::default());
        Self { built_in: built_in.expect("the built-in font is valid"), own: None }
    }

    /// Reads the app's own font if that is new or has been edited, and returns whether it was.
    pub fn refresh(&mut self) -> Result<bool, Fault> {
        let Some(path) = theme::FONT else { return Ok(false) };
        let file = assets::bytes(path)?;
        if self.own.as_ref().is_some_and(|own| std::ptr::eq(own.file, file)) {
            return Ok(false);
        }
        self.own = Some(OwnFont::fitted(file, &self.built_in).map_err(|fault| fault.within(path))?);
        Ok(true)
    }

    pub fn has(&self, letter: char) -> bool {
        self.built_in.has_glyph(letter) || self.own_with(letter).is_some()
    }

    /// Returns how far the pen moves on after a letter of this size.
    pub fn advance(&self, letter: char, size: f32) -> f32 {
        match self.own_with(letter) {
            Some(own) => own.font.metrics(letter, size * own.scale).advance_width,
            None => self.built_in.metrics(letter, size).advance_width,
        }
    }

    /// Returns a letter's measures, and how much of each pixel it covers.
    pub fn rasterize(&self, letter: char, pixels: f32) -> (Metrics, Vec<u8>) {
        let Some(own) = self.own_with(letter) else {
            return self.built_in.rasterize(letter, pixels);
        };
        let (mut metrics, coverage) = own.font.rasterize(letter, pixels * own.scale);
        metrics.ymin += (own.lift * pixels).round() as i32;
        (metrics, coverage)
    }

    fn own_with(&self, letter: char) -> Option<&OwnFont> {
        self.own.as_ref().filter(|own| own.font.has_glyph(letter))
    }
}

impl OwnFont {
    fn fitted(file: &'static [u8], built_in: &Font) -> Result<Self, Fault> {
        let Ok(font) = Font::from_bytes(file, FontSettings::default()) else {
            return Err(Fault::new("it cannot be read as a TTF or an OTF"));
        };
        // A font for another script has nothing to be measured by.
        if !font.has_glyph('H') || capital_height(&font) <= 0.0 {
            return Ok(Self { font, file, scale: 1.0, lift: 0.0 });
        }
        let to_match_height = capital_height(built_in) / capital_height(&font);
        let to_fit_width = MOST_WIDENING * sample_width(built_in) / sample_width(&font);
        let scale = to_match_height.min(to_fit_width);
        let lift = (capital_height(built_in) - scale * capital_height(&font)) / 2.0;
        Ok(Self { font, file, scale, lift })
    }
}

fn capital_height(font: &Font) -> f32 {
    font.metrics('H', 1.0).bounds.height
}

fn sample_width(font: &Font) -> f32 {
    SAMPLE.chars().map(|letter| font.metrics(letter, 1.0).advance_width).sum()
}
