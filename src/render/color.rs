//! Colours, as linear light.

use std::ops::Mul;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

/// Linear light with premultiplied alpha. Above 1 it glows; with an alpha of 0 it only adds light.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Rgba(pub [f32; 4]);

impl Rgba {
    pub(crate) const CLEAR: Self = Self([0.0; 4]);
    pub(crate) const BLACK: Self = Self([0.0, 0.0, 0.0, 1.0]);
    pub const WHITE: Self = Self([1.0; 4]);

    pub fn srgb(bytes: [u8; 3]) -> Self {
        static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|byte| match byte as f32 / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            })
        });
        Self(Vec3::from(bytes.map(|byte| LINEAR[usize::from(byte)])).extend(1.0).into())
    }

    /// The same colour with more or less light, and as opaque as before.
    pub fn lit(self, factor: f32) -> Self {
        Self((Vec4::from(self.0) * Vec3::splat(factor).extend(1.0)).into())
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(Vec4::from(self.0).lerp(other.0.into(), amount).into())
    }

    /// The same light with an alpha of 0, so that it hides nothing behind it.
    pub(crate) fn additive(self) -> Self {
        Self([self.0[0], self.0[1], self.0[2], 0.0])
    }

    /// Stores the square root of each channel's share of `range` in a byte. A shader decodes that more cheaply
    /// than sRGB.
    pub(super) fn to_sqrt_bytes(self, range: f32) -> [u8; 3] {
        [0, 1, 2].map(|channel| (255.0 * (self.0[channel] / range).sqrt() + 0.5) as u8)
    }

    /// As sRGB bytes with straight alpha.
    pub(super) fn to_bytes(self) -> [u8; 4] {
        let [r, g, b, alpha] = self.0;
        let encode = |light: f32| match (light / alpha.max(1e-6)).clamp(0.0, 1.0) {
            dark @ ..=0.003_130_8 => dark * 12.92,
            light => 1.055 * light.powf(1.0 / 2.4) - 0.055,
        };
        [encode(r), encode(g), encode(b), alpha].map(|value| (value * 255.0).round() as u8)
    }
}

/// Fades a colour.
impl Mul<f32> for Rgba {
    type Output = Self;

    fn mul(self, opacity: f32) -> Self {
        Self(self.0.map(|channel| channel * opacity))
    }
}
