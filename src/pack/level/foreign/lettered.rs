//! The dialect of `levels.js` in which bricks are letters. A run of one letter is one brick, so a change of case
//! starts the next, and a palette gives each letter's colour.
//!
//! A brick has only one cell. So each run becomes a brick in its first cell, and the extra grid `runs` marks the
//! others, for the brick's script to fill.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::indexed_text::{IndexedText, warn};
use super::raw_level::{OwnLayout, RawLevel, Row};
use crate::pack::Problem;
use crate::pack::level::spec::EMPTY_SYMBOLS;
use crate::sim::Color;

/// The most of the field's height that the bricks take.
const MAX_HEIGHT: f32 = 0.7;

/// What the levels of one file have in common.
pub(super) struct Lettering<'a> {
    pub source: &'a IndexedText,
    /// The characters that the mode's legend has.
    pub legend: BTreeSet<char>,
    pub field: Vec2,
    /// The size of the mode's own cells, which is the most that these have.
    pub largest_cell: Vec2,
    pub top: f32,
}

impl Lettering<'_> {
    /// Rewrites the levels that are in this dialect.
    pub fn join_runs(&self, levels: &mut [Result<RawLevel, Problem>], problems: &mut Vec<Problem>) {
        let (lettered, others): (Vec<_>, Vec<_>) =
            levels.iter_mut().flatten().partition(|level| self.is_lettered(level));
        for level in others.iter().filter(|level| level.palette.is_some()) {
            let message = "a palette is for bricks that are letters, so this level's is passed over";
            warn(problems, || self.source.problem_on(level.line, message));
        }
        // Rows are often not filled out on the right, so the widest in the file says how wide they all are.
        let widths = lettered.iter().flat_map(|level| &level.bricks).map(|row| row.text.chars().count());
        let columns = widths.max().unwrap_or(1);
        for level in lettered {
            level.colors = self.colors(level, problems);
            level.layout = Some(self.layout(level, columns));
            let runs = level.bricks.iter_mut().map(|row| split_runs(row, &level.colors)).collect();
            level.grids.insert("runs".to_owned(), runs);
        }
    }

    /// A letter among digits, with no palette, is more likely a slip than another dialect.
    fn is_lettered(&self, level: &RawLevel) -> bool {
        let symbols = symbols(level);
        symbols.iter().any(|&symbol| self.is_run(level, symbol))
            && (level.palette.is_some() || symbols.is_disjoint(&self.legend))
    }

    fn is_run(&self, level: &RawLevel, symbol: char) -> bool {
        !self.legend.contains(&symbol) && (symbol.is_alphabetic() || listed_color(level, symbol).is_some())
    }

    fn colors(&self, level: &RawLevel, problems: &mut Vec<Problem>) -> BTreeMap<char, Color> {
        let letters: Vec<_> =
            symbols(level).into_iter().filter(|&symbol| self.is_run(level, symbol)).collect();
        if let Some(missing) = letters.iter().find(|&&letter| listed_color(level, letter).is_none()) {
            warn(problems, || {
                let cause = match &level.palette {
                    Some(Err(unknown)) => unknown.clone(),
                    _ => {
                        self.source.problem_on(level.line, format!("`colors` has no colour for {missing:?}"))
                    }
                };
                Problem { message: format!("{}, so colours are made up", cause.message), ..cause }
            });
        }
        let color = |letter| listed_color(level, letter).unwrap_or_else(|| made_up_color(letter));
        letters.into_iter().map(|letter| (letter, color(letter))).collect()
    }

    fn layout(&self, level: &RawLevel, columns: usize) -> OwnLayout {
        let rows =
            level.bricks.iter().rposition(|row| !row.text.trim().is_empty()).map_or(1, |last| last + 1);
        let room =
            Vec2::new(self.field.x, self.field.y * MAX_HEIGHT) / Vec2::new(columns as f32, rows as f32);
        let cell = (room.min(self.largest_cell) * 4.0).floor().max(Vec2::splat(4.0)) / 4.0;
        OwnLayout {
            cell: [cell.x, cell.y.min(cell.x)],
            top: self.top,
            left: Some(((self.field.x - cell.x * columns as f32) / 2.0).max(0.0)),
            gap: Some(0.0),
        }
    }
}

fn symbols(level: &RawLevel) -> BTreeSet<char> {
    level
        .bricks
        .iter()
        .flat_map(|row| row.text.chars())
        .filter(|symbol| !EMPTY_SYMBOLS.contains(symbol))
        .collect()
}

/// A letter's colour in the palette, which usually lists only one of its cases.
fn listed_color(level: &RawLevel, symbol: char) -> Option<Color> {
    let palette = level.palette.as_ref()?.as_ref().ok()?;
    let mut cases = [symbol].into_iter().chain(symbol.to_lowercase()).chain(symbol.to_uppercase());
    cases.find_map(|case| palette.get(&case).copied())
}

/// Letters that are close in the alphabet get hues that are far apart.
fn made_up_color(letter: char) -> Color {
    let hue = letter.to_lowercase().map(u32::from).sum::<u32>() * 137 % 360;
    let color::Rgba8 { r, g, b, .. } =
        color::OpaqueColor::<color::Hsl>::new([hue as f32, 75.0, 62.0]).to_rgba8();
    Color([r, g, b])
}

/// Leaves only the first cell of each run in `row`, and returns a row that has `-` in the other cells.
fn split_runs(row: &mut Row, letters: &BTreeMap<char, Color>) -> Row {
    let mut previous = None;
    let (firsts, others) = row
        .text
        .chars()
        .map(|symbol| {
            let goes_on = previous.replace(symbol) == Some(symbol) && letters.contains_key(&symbol);
            if goes_on { ('.', '-') } else { (symbol, '.') }
        })
        .unzip();
    row.text = firsts;
    Row { text: others, ..*row }
}
