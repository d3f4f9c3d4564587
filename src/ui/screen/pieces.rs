//! The shapes and lines of text that a screen is made of, and the measuring of text. All sizes are in units.

use glam::Vec2;

use super::card_sizes::CardSize;
use crate::render::{Font, Rgba, text_width_in, wrap_text_in};
use crate::rules::Game;
use crate::sim::{Art, Item, Name, Offer, Picture, ScreenContent};
use crate::ui::Area;

/// The distance between lines of text, as a share of its size.
const LINE_PITCH: f32 = 1.34;

pub enum Shape<'a> {
    /// One line, which shrinks if it is wider than its area.
    Text(String, TextStyle<'a>),
    /// The box behind a row, a column or a grid.
    Panel,
    /// A place where the cursor can stop, with the background of a card or a button.
    Stop(&'a Item),
    /// The round face of an icon.
    Disc(&'a Item),
    /// A dark patch that keeps links from crossing an icon's name.
    Patch,
    /// A glyph in a ring.
    Emblem(String),
    Icon(&'a Art),
    RingedIcon(&'a Art),
    /// A soft light behind a card's picture.
    Halo,
    /// The patch that a card's badge is written on.
    Pill,
    Picture(&'a Picture),
    Coin,
    Tick,
    /// A gauge that is this full.
    Bar(f32),
}

#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    pub size: f32,
    pub font: Font,
    pub pack_font: Option<&'a Name>,
    /// From 0 for the left to 1 for the right.
    pub align: f32,
}

impl<'a> TextStyle<'a> {
    pub fn new(size: f32, font: Font, pack_font: &'a Option<Name>) -> Self {
        Self { size, font, pack_font: pack_font.as_ref(), align: 0.5 }
    }

    pub fn aligned(self, align: f32) -> Self {
        Self { align, ..self }
    }

    pub fn line_height(&self) -> f32 {
        LINE_PITCH * self.size
    }
}

pub struct Piece<'a> {
    pub shape: Shape<'a>,
    pub area: Area,
    pub color: Rgba,
    /// Whether it keeps to the bottom of its block, if that is made taller.
    pub sinks: bool,
}

/// Some pieces, placed from the top-left corner of a box.
#[derive(Default)]
pub struct Block<'a> {
    pub pieces: Vec<Piece<'a>>,
    pub height: f32,
    /// Whether its first piece is a background, which grows if the block is made taller.
    pub has_background: bool,
}

impl<'a> Block<'a> {
    pub fn add(&mut self, shape: Shape<'a>, corner: Vec2, size: Vec2, color: Rgba) {
        self.pieces.push(Piece { shape, area: Area { corner, size }, color, sinks: false });
    }

    /// Adds another block's pieces, and grows to hold them.
    pub fn put(&mut self, mut other: Self, corner: Vec2) {
        other.pieces.iter_mut().for_each(|piece| piece.area.corner += corner);
        self.pieces.append(&mut other.pieces);
        self.height = self.height.max(corner.y + other.height);
    }

    /// Adds another block under all that is there, with a gap unless one of the two is empty.
    pub fn stack(&mut self, other: Self, x: f32, gap: f32) {
        if other.height > 0.0 {
            let y = if self.height > 0.0 { self.height + gap } else { 0.0 };
            self.put(other, Vec2::new(x, y));
        }
    }

    /// The same pieces in a taller box. A background fills it, and anything else goes in its middle.
    pub fn stretched(mut self, height: f32) -> Self {
        let extra = (height - self.height).max(0.0);
        for (position, piece) in self.pieces.iter_mut().enumerate() {
            match (self.has_background, position) {
                (true, 0) => piece.area.size.y += extra,
                (true, _) if piece.sinks => piece.area.corner.y += extra,
                (true, _) => {}
                (false, _) => piece.area.corner.y += extra / 2.0,
            }
            piece.sinks = false;
        }
        Self { height: self.height + extra, ..self }
    }

    /// The same pieces over a background that is `width` wide.
    pub fn on(mut self, background: Shape<'a>, width: f32, color: Rgba) -> Self {
        let area = Area { corner: Vec2::ZERO, size: Vec2::new(width, self.height) };
        self.pieces.insert(0, Piece { shape: background, area, color, sinks: false });
        Self { has_background: true, ..self }
    }
}

/// Turns a screen's items into blocks.
pub struct Composer<'a> {
    pub game: &'a Game,
    pub offer: &'a Offer,
    pub content: &'a ScreenContent,
    pub language: &'a str,
    /// The colour of whatever has none of its own.
    pub accent: Rgba,
    /// Whether any lines run between choices, which then need more room between them.
    pub has_links: bool,
    /// On a phone, cards have their pictures beside their words, and whatever can be tapped is large enough for a finger.
    pub is_on_phone: bool,
    pub card_size: &'static CardSize,
}

impl<'a> Composer<'a> {
    pub fn localised(&self, text: &str) -> String {
        self.game.rules.translations.localise(text, self.language)
    }

    pub fn width_of(&self, text: &str, style: TextStyle) -> f32 {
        let text = self.localised(text);
        // Text that is given exactly its own width could wrap, because of rounding.
        text.lines()
            .map(|line| text_width_in(line, style.font, style.pack_font, style.size) + 2.0)
            .fold(0.0, f32::max)
    }

    /// One line of text, which shrinks to fit.
    pub fn line(&self, text: &str, style: TextStyle<'a>, width: f32, color: Rgba) -> Block<'a> {
        self.lines([self.localised(text)].into_iter().filter(|text| !text.is_empty()), style, width, color)
    }

    /// Text that is wrapped to fit.
    pub fn paragraph(&self, text: &str, style: TextStyle<'a>, width: f32, color: Rgba) -> Block<'a> {
        let text = self.localised(text);
        if text.is_empty() {
            return Block::default();
        }
        self.lines(
            wrap_text_in(&text, style.font, style.pack_font, style.size, width.max(style.size)).lines,
            style,
            width,
            color,
        )
    }

    /// Like [`Self::paragraph`], but it is made smaller before a word is broken or it takes more than `most` lines.
    pub fn name(&self, text: &str, style: TextStyle<'a>, width: f32, most: usize, color: Rgba) -> Block<'a> {
        let words = self.localised(text);
        let longest = words.split(' ').map(|word| self.width_of(word, style)).fold(0.0, f32::max);
        let size = style.size * (width / longest).clamp(0.6, 1.0);
        let at = |share: f32| self.paragraph(text, TextStyle { size: size * share, ..style }, width, color);
        [1.0, 0.85].into_iter().map(at).find(|block| block.pieces.len() <= most).unwrap_or_else(|| at(0.72))
    }

    fn lines(
        &self,
        lines: impl IntoIterator<Item = String>,
        style: TextStyle<'a>,
        width: f32,
        color: Rgba,
    ) -> Block<'a> {
        let mut block = Block::default();
        for line in lines {
            block.add(
                Shape::Text(line, style),
                Vec2::Y * block.height,
                Vec2::new(width, style.line_height()),
                color,
            );
            block.height += style.line_height();
        }
        block
    }
}
