//! How a player has asked for the picture to be made easier on them, or on their machine.

use glam::{Mat3, Vec3, Vec4};

use crate::render::{Frame, Quad, Quality, Rgba};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    /// From 0 to 1, like `glow`.
    pub shake: f32,
    pub glow: f32,
    /// Without them, nothing brightens suddenly or throbs.
    pub flashes: bool,
    pub aim_guide: bool,
    pub palette: Palette,
    pub quality: Quality,
    /// A factor on everything in the HUD and the menus.
    pub text_size: f32,
}

/// Named after the kind of colour blindness that it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Standard,
    Protan,
    Deutan,
    Tritan,
}

impl Comfort {
    pub const USUAL: Self = Self {
        shake: 1.0,
        glow: 1.0,
        flashes: true,
        aim_guide: false,
        palette: Palette::Standard,
        quality: Quality::High,
        text_size: 1.0,
    };

    /// Applies all that can be done to a finished frame. Its dots, tiles and kept quads have their palette already.
    pub fn finish(&self, frame: &mut Frame) {
        (frame.glow, frame.quality) = (frame.glow * self.glow, self.quality);
        for burst in frame.bursts.iter_mut().chain(&mut frame.embers) {
            burst.count =
                burst.count.div_ceil(if self.quality == Quality::Low || !self.flashes { 3 } else { 1 });
            burst.color = burst.color.lit(if self.flashes { 1.0 } else { 0.35 });
        }
        if self.palette == Palette::Standard {
            return;
        }
        let shift = |color: &mut Rgba| *color = self.palette.shifted(*color);
        let shift_quad = |quad: &mut Quad| self.palette.shift(quad);
        frame.quads.iter_mut().for_each(shift_quad);
        frame.bursts.iter_mut().chain(&mut frame.embers).for_each(|burst| shift(&mut burst.color));
        for layer in &mut frame.layers {
            layer.quads.iter_mut().for_each(shift_quad);
            layer.labels.iter_mut().for_each(|label| shift(&mut label.color));
        }
    }
}

impl Palette {
    /// What such an eye makes of linear light, after Machado, Oliveira and Fernandes (2009), at full severity.
    pub fn as_seen(self, light: Vec3) -> Vec3 {
        let rows = match self {
            Self::Standard => return light,
            Self::Protan => [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
            Self::Deutan => [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
            Self::Tritan => [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.147], [0.005, 0.691, 0.304]],
        };
        Mat3::from_cols_array_2d(&rows).transpose() * light
    }

    pub(super) fn shift(self, quad: &mut Quad) {
        [quad.top, quad.bottom, quad.rim] =
            [quad.top, quad.bottom, quad.rim].map(|color| self.shifted(color));
    }

    /// Moves the difference that the eye misses onto the axis that it has. It keeps the brightest
    /// channel as it was, so that what glows still glows.
    pub fn shifted(self, color: Rgba) -> Rgba {
        if self == Self::Standard {
            return color;
        }
        let light = Vec4::from(color.0).truncate();
        let missed = light - self.as_seen(light);
        let shift = match self {
            Self::Tritan => Vec3::new(0.9, -0.3, 0.0) * (missed.z - missed.y),
            // Reds go towards orange, and greens towards blue.
            _ => Vec3::new(0.0, 0.15, -1.2) * (missed.x - missed.y),
        };
        let shifted = (light + shift).max(Vec3::ZERO);
        Rgba((shifted * light.max_element() / shifted.max_element().max(1e-6)).extend(color.0[3]).into())
    }
}
