//! The player's options that make the picture easier to look at, or cheaper to draw.

use super::palette::Palette;
use crate::render::{Frame, Quad, Quality, Rgba};

/// The accessibility and quality options that a frame is drawn with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplayOptions {
    /// The strength of screen shake and zoom, from 0 to 1.
    pub shake: f32,
    /// The strength of the glow, from 0 to 1.
    pub glow: f32,
    /// If this is false, nothing brightens suddenly or pulses.
    pub flashes: bool,
    pub aim_guide: bool,
    pub palette: Palette,
    pub quality: Quality,
    /// Scales everything in the HUD and the menus.
    pub text_size: f32,
}

impl DisplayOptions {
    pub const USUAL: Self = Self {
        shake: 1.0,
        glow: 1.0,
        flashes: true,
        aim_guide: false,
        palette: Palette::Standard,
        quality: Quality::High,
        text_size: 1.0,
    };

    /// Applies the options that act on a finished frame. Its dots, tiles and kept quads are left alone, because
    /// the palette was applied as they were made.
    pub fn finish(&self, frame: &mut Frame) {
        frame.glow *= self.glow;
        frame.quality = self.quality;
        let spark_divisor = if self.quality == Quality::Low || !self.flashes { 3 } else { 1 };
        for burst in frame.bursts.iter_mut().chain(&mut frame.embers) {
            burst.count = burst.count.div_ceil(spark_divisor);
            burst.color = burst.color.lit(if self.flashes { 1.0 } else { 0.35 });
        }
        if self.palette == Palette::Standard {
            return;
        }
        let shift = |color: &mut Rgba| *color = self.palette.shifted(*color);
        let shift_quad = |quad: &mut Quad| self.palette.shift(quad);
        frame.quads.iter_mut().chain(&mut frame.behind).for_each(shift_quad);
        frame.bursts.iter_mut().chain(&mut frame.embers).for_each(|burst| shift(&mut burst.color));
        for layer in &mut frame.layers {
            layer.quads.iter_mut().for_each(shift_quad);
            layer.labels.iter_mut().for_each(|label| shift(&mut label.color));
        }
    }
}
