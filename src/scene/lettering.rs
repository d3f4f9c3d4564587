//! Draws text among the world's quads.

use std::borrow::Cow;

use glam::Vec2;

use super::canvas::Canvas;
use crate::render::{Quad, Rgba, TextQuads, TextStyle};
use crate::sim::{Art, Name};

/// Text of more than this size, in field units, gets more detailed glyphs.
const LARGE: f32 = 32.0;
/// Each reference in a text can grow to a whole message, so the result is cut to this many characters.
const MAX_LETTERS: usize = 2_000;

/// A text and how it looks. Lengths are in the canvas's units.
pub(super) struct Lettering<'a> {
    pub text: &'a str,
    pub font: Option<&'a Name>,
    /// What it shows in place of [`Art::HITS`].
    pub hits_left: Option<u32>,
    pub size: f32,
    /// It shrinks to fit in this width and height.
    pub room: Vec2,
    /// Whether it is broken into lines first.
    pub wraps: bool,
    /// Which point of it is placed: (0, 0) is its top left, and (1, 1) its bottom right.
    pub pivot: Vec2,
    /// The colours at the top and at the bottom of each letter.
    pub colors: [Rgba; 2],
    /// The outline's width and colour.
    pub outline: Option<(f32, Rgba)>,
    pub blur: f32,
}

impl Canvas<'_> {
    /// Draws text with its pivot at `at`, turned by `rotation` radians.
    pub(super) fn lettering(&mut self, lettering: &Lettering, at: Vec2, rotation: f32) {
        let &Lettering { size, room, pivot, colors: [top, bottom], .. } = lettering;
        if size <= 0.0 {
            return;
        }
        let style = TextStyle {
            typeface: lettering.font.cloned(),
            is_large: size * self.magnification > LARGE,
            wrap: Some(room.x / size).filter(|ems| lettering.wraps && ems.is_finite()),
            justify: pivot.x,
        };
        let laid_out = self.sprites.glyphs.lay_out(&self.words(lettering.text, lettering.hits_left), &style);
        let size = size.min((room / laid_out.size.max(Vec2::splat(1e-3))).min_element());
        let (turn, corner) = (Vec2::from_angle(rotation), -pivot * laid_out.size);
        let reach = 0.85 * TextQuads::REACH * size;
        let outline = lettering.outline.map(|(width, color)| (width.min(reach), color, color));
        // Every outline goes first, so that none covers the letter beside it.
        for (radius, top, bottom) in outline.into_iter().chain([(0.0, top, bottom)]) {
            let softness = lettering.blur.min(2.0 * (reach - radius));
            self.frame.quads.extend(laid_out.quads.iter().map(|quad| Quad {
                center: (at + turn.rotate((corner + Vec2::from(quad.center)) * size)).into(),
                half_size: quad.half_size.map(|half| half * size),
                top,
                bottom,
                radius,
                rotation,
                softness,
                ..*quad
            }));
        }
    }

    /// The text as the player reads it.
    fn words<'t>(&self, text: &'t str, hits_left: Option<u32>) -> Cow<'t, str> {
        let text = Art::with_hits(text, hits_left);
        // A reference is marked by characters that are not ASCII.
        if text.is_ascii() {
            text
        } else {
            let words = self.game.rules.translations.localise(&text, self.language);
            if words.len() > MAX_LETTERS { format!("{words:.MAX_LETTERS$}").into() } else { words.into() }
        }
    }
}
