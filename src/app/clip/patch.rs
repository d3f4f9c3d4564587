//! Turns a picture into a frame of a GIF that holds only what has changed, with a palette of its own.
//!
//! Each picture is compared with what the GIF shows so far, and not with the picture before. So errors never add up,
//! and what stands still keeps its colours and cannot flicker.

use std::sync::LazyLock;

use quantette::PaletteSize;
use quantette::color_map::IndexedColorMap;
use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};

use super::budget::Detail;
use crate::render::Image;

pub type Pixel = [u8; 3];

/// The index of a pixel that stays as it is.
const TRANSPARENT: u8 = 0;
/// The quantiser cannot tell apart the colours in one bin, and has this many along each channel.
const BINS: usize = 64;
/// Colours are quantised after being raised to this power. It gives more of the palette to the dark gradients of
/// backdrops and glows, where banding shows most.
const CURVE: f32 = 0.6;

static CURVED: LazyLock<[u8; 256]> = LazyLock::new(|| powers(CURVE));
static STRAIGHTENED: LazyLock<[u8; 256]> = LazyLock::new(|| powers(CURVE.recip()));

fn powers(exponent: f32) -> [u8; 256] {
    std::array::from_fn(|value| (255.0 * (value as f32 / 255.0).powf(exponent)).round() as u8)
}

fn distance(one: Pixel, other: Pixel) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

/// The pixels of a picture that the GIF does not show well enough.
pub struct Changes {
    positions: Vec<u32>,
    /// Their colours, on the curve.
    colors: Vec<Srgb<u8>>,
}

/// A palette for some changes.
pub struct Quantised {
    positions: Vec<u32>,
    /// The index of each changed pixel.
    indices: Vec<u8>,
    /// It starts with a place for [`TRANSPARENT`].
    palette: Vec<Pixel>,
}

/// The pixels that a frame replaces.
pub struct Patch(Quantised);

impl Changes {
    /// `shown` is empty before the first frame.
    pub fn find(picture: &Image, shown: &[Pixel], detail: Detail) -> Self {
        let (mut positions, mut colors, curved) = (Vec::new(), Vec::new(), &*CURVED);
        for (position, &pixel) in picture.pixels.iter().enumerate() {
            if shown.get(position).is_none_or(|&old| distance(old, pixel) > detail.tolerance) {
                let [red, green, blue] = pixel;
                positions.push(position as u32);
                colors.push(Srgb::new(curved[red as usize], curved[green as usize], curved[blue as usize]));
            }
        }
        Self { positions, colors }
    }

    /// `None` if nothing has changed.
    pub fn quantise(self, detail: Detail) -> Option<Quantised> {
        let histogram = WuU8x3::run_slice(&self.colors, BinnerU8x3::<BINS, BINS, BINS>::new()).ok()?;
        let map = histogram.color_map(PaletteSize::from_u8_clamped(detail.colors));
        let straighten =
            |color: &Srgb<u8>| [color.red, color.green, color.blue].map(|value| STRAIGHTENED[value as usize]);
        Some(Quantised {
            positions: self.positions,
            indices: self.colors.iter().map(|color| map.palette_index(color) + 1).collect(),
            palette: std::iter::once([0; 3]).chain(map.palette().iter().map(straighten)).collect(),
        })
    }
}

impl Quantised {
    /// Keeps the pixels that the palette improves. `None` if there are none.
    pub fn into_patch(self, picture: &Image, shown: &[Pixel], detail: Detail) -> Option<Patch> {
        let (mut positions, mut indices) = (Vec::new(), Vec::<u8>::new());
        let slack = detail.tolerance / 2;
        for (&position, &nearest) in self.positions.iter().zip(&self.indices) {
            let pixel = picture.pixels[position as usize];
            let error_of = |index: u8| distance(self.palette[index as usize], pixel);
            let error = error_of(nearest);
            if shown
                .get(position as usize)
                .is_some_and(|&old| distance(old, pixel) <= error.saturating_add(slack))
            {
                continue;
            }
            // A run of one index compresses far better than the nearest colours do.
            let repeated = indices.last().copied().filter(|&last| error_of(last) <= error.max(slack));
            positions.push(position);
            indices.push(repeated.unwrap_or(nearest));
        }
        (!positions.is_empty()).then_some(Patch(Self { positions, indices, palette: self.palette }))
    }
}

impl Patch {
    /// The compressed frame, which covers the smallest rectangle that holds the patch. It has no delay yet.
    pub fn compress(&self, picture_width: u32) -> gif::Frame<'static> {
        let Quantised { positions, indices, palette } = &self.0;
        let columns = positions.iter().map(|position| position % picture_width);
        let (left, right) = columns.fold((u32::MAX, 0), |(left, right), x| (left.min(x), right.max(x)));
        let (top, bottom) = (positions[0] / picture_width, positions[positions.len() - 1] / picture_width);
        let (width, height) = (right - left + 1, bottom - top + 1);
        let mut buffer = vec![TRANSPARENT; (width * height) as usize];
        for (position, &index) in positions.iter().zip(indices) {
            buffer[((position / picture_width - top) * width + position % picture_width - left) as usize] =
                index;
        }
        let mut frame = gif::Frame {
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            palette: Some(palette.as_flattened().to_vec()),
            buffer: buffer.into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }

    /// Does to `shown` what a viewer does with the frame.
    pub fn apply(&self, shown: &mut [Pixel]) {
        let Quantised { positions, indices, palette } = &self.0;
        for (&position, &index) in positions.iter().zip(indices) {
            shown[position as usize] = palette[index as usize];
        }
    }
}
