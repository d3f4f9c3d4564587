//! Turns a picture into a frame of a GIF that holds only what has changed, with a palette of its own.
//!
//! Each picture is compared with what the GIF shows so far, and not with the picture before. So errors never add up,
//! and what stands still keeps its colours and cannot flicker.

use std::collections::VecDeque;
use std::sync::LazyLock;

use glam::UVec2;
use quantette::PaletteSize;
use quantette::color_map::IndexedColorMap;
use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};

use super::budget::Detail;
use super::lzw::Dictionary;
use crate::render::Image;

pub type Pixel = [u8; 3];

/// The index of a pixel that stays as it is.
const TRANSPARENT: u8 = 0;
/// No pixel may be wrong by more than this, so that text leaves no trace.
const MAX_TOLERANCE: u32 = 48;
const ROWS_A_STEP: usize = 32;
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

/// How wrong a pixel may be. An error shows most where the picture is dark and smooth, and least on a bright edge.
fn tolerance_at(picture: &Image, position: usize, detail: Detail) -> u8 {
    let pixel = picture.pixels[position];
    let contrast = |back: usize| distance(pixel, picture.pixels[position.saturating_sub(back)]);
    let (brightness, contrast) =
        (distance(pixel, [0; 3]), contrast(1).max(contrast(picture.size.x as usize)));
    let masking = u32::from(brightness) + 4 * u32::from(contrast);
    (u32::from(detail.tolerance) * (128 + masking) / 128).min(MAX_TOLERANCE) as u8
}

/// The pixels of a picture that the GIF does not show well enough.
pub struct Changes {
    positions: Vec<u32>,
    /// Their colours, on the curve.
    colors: Vec<Srgb<u8>>,
}

/// A frame before it is compressed. It covers the smallest rectangle that holds the changes.
pub struct Patch {
    corner: UVec2,
    size: UVec2,
    /// It starts with a place for [`TRANSPARENT`].
    palette: Vec<Pixel>,
    /// Those of the rows that have been filled.
    indices: Vec<u8>,
    /// The position of each changed pixel in the other rows, and the index that is nearest to its colour.
    changes: VecDeque<(u32, u8)>,
    dictionary: Dictionary,
}

impl Changes {
    /// `shown` is empty before the first frame.
    pub fn find(picture: &Image, shown: &[Pixel], detail: Detail) -> Self {
        let (mut positions, mut colors, curved) = (Vec::new(), Vec::new(), &*CURVED);
        for (position, &pixel) in picture.pixels.iter().enumerate() {
            let error = shown.get(position).map_or(u8::MAX, |&old| distance(old, pixel));
            if error > detail.tolerance && error > tolerance_at(picture, position, detail) {
                let [red, green, blue] = pixel;
                positions.push(position as u32);
                colors.push(Srgb::new(curved[red as usize], curved[green as usize], curved[blue as usize]));
            }
        }
        Self { positions, colors }
    }

    /// Makes a palette, and a patch that is still to be filled. `None` if nothing has changed.
    pub fn quantise(self, width: u32, detail: Detail) -> Option<Patch> {
        let histogram = WuU8x3::run_slice(&self.colors, BinnerU8x3::<BINS, BINS, BINS>::new()).ok()?;
        let map = histogram.color_map(PaletteSize::from_u8_clamped(detail.colors));
        let straighten =
            |color: &Srgb<u8>| [color.red, color.green, color.blue].map(|value| STRAIGHTENED[value as usize]);
        let palette: Vec<_> = std::iter::once([0; 3]).chain(map.palette().iter().map(straighten)).collect();
        let points = self.positions.iter().map(|position| UVec2::new(position % width, position / width));
        let (corner, last) =
            points.fold((UVec2::MAX, UVec2::ZERO), |(min, max), at| (min.min(at), max.max(at)));
        let nearest = self.colors.iter().map(|color| map.palette_index(color) + 1);
        Some(Patch {
            corner,
            size: last - corner + 1,
            indices: Vec::new(),
            changes: self.positions.into_iter().zip(nearest).collect(),
            dictionary: Dictionary::new(palette.len()),
            palette,
        })
    }
}

impl Patch {
    pub fn is_full(&self) -> bool {
        self.indices.len() == self.size.element_product() as usize
    }

    /// Gives the next few rows their indices.
    pub fn fill_some(&mut self, picture: &Image, shown: &[Pixel], detail: Detail) {
        for row in (self.indices.len() as u32 / self.size.x..self.size.y).take(ROWS_A_STEP) {
            let start = ((self.corner.y + row) * picture.size.x + self.corner.x) as usize;
            for position in start..start + self.size.x as usize {
                self.add_pixel(picture, position, shown.get(position).copied(), detail);
            }
        }
    }

    /// Of the indices that are near enough, takes the one that compresses best.
    fn add_pixel(&mut self, picture: &Image, position: usize, old: Option<Pixel>, detail: Detail) {
        let pixel = picture.pixels[position];
        let old_error = old.map(|old| distance(old, pixel));
        let error_of = |index: u8| match index {
            TRANSPARENT => old_error,
            _ => Some(distance(self.palette[index as usize], pixel)),
        };
        let nearest = self.changes.pop_front_if(|(changed, _)| *changed as usize == position);
        let better =
            nearest.map(|(_, index)| index).filter(|&index| old.is_none() || error_of(index) < old_error);
        let limit = match better {
            Some(index) => error_of(index).max(Some(tolerance_at(picture, position, detail) * 3 / 4)),
            None => old_error,
        };
        let rank_of = |index| match better {
            // The dictionary's longest strings are the transparent ones, so those come first.
            None if index == TRANSPARENT => Some(0),
            _ => error_of(index).filter(|&error| Some(error) <= limit).map(|error| error.saturating_add(1)),
        };
        self.indices.push(self.dictionary.push(better.unwrap_or(TRANSPARENT), rank_of));
    }

    /// The compressed frame. It has no delay yet.
    pub fn compress(&self) -> gif::Frame<'static> {
        let mut frame = gif::Frame {
            left: self.corner.x as u16,
            top: self.corner.y as u16,
            width: self.size.x as u16,
            height: self.size.y as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            palette: Some(self.palette.as_flattened().to_vec()),
            buffer: self.indices.clone().into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }

    /// Does to `shown` what a viewer does with the frame.
    pub fn apply(&self, shown: &mut [Pixel], width: u32) {
        let rows = shown.chunks_mut(width as usize).skip(self.corner.y as usize);
        for (row, indices) in rows.zip(self.indices.chunks(self.size.x as usize)) {
            for (pixel, &index) in row[self.corner.x as usize..].iter_mut().zip(indices) {
                if index != TRANSPARENT {
                    *pixel = self.palette[index as usize];
                }
            }
        }
    }
}
