//! Shifts colours so that a colour-blind player can tell them apart.

use glam::{Mat3, Vec3, Vec4};

use crate::render::{Quad, Rgba};

/// Each palette is named after the kind of colour blindness that it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Standard,
    Protan,
    Deutan,
    Tritan,
}

impl Palette {
    /// How linear light looks with this kind of colour blindness at full severity. The matrices are from
    /// Machado, Oliveira and Fernandes (2009).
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

    /// Moves the colour difference that the player cannot see onto an axis that they can see. The brightest
    /// channel keeps its value, so that what glows still glows.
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
