//! Writes a level as a native level file, laid out as a person would write it.

use std::collections::BTreeMap;

use toml_edit::{DocumentMut, InlineTable, Item, Table, Value, value};

use super::grid::Grid;
use super::spec::{LegendEntry, LevelSpec};
use crate::sim::{Color, Datum};

/// A number as a TOML value, with no decimal point if it is whole.
pub(super) fn number(number: f32) -> Value {
    if number.fract() == 0.0 { (number as i64).into() } else { f64::from(number).into() }
}

fn block(grid: &Grid) -> Item {
    match grid {
        Grid::Block(text) => value(text),
        Grid::Rows(rows) => {
            // Empty cells are written as dots, since spaces and empty rows at a block's edges would be read
            // as layout.
            let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0).max(1);
            value(rows.iter().map(|row| format!("{:.<width$}\n", row.replace(' ', "."))).collect::<String>())
        }
    }
}

fn table<T>(entries: &BTreeMap<String, T>, write: impl Fn(&T) -> Item) -> Option<Item> {
    (!entries.is_empty())
        .then(|| entries.iter().map(|(key, entry)| (key.as_str(), write(entry))).collect::<Table>().into())
}

impl LevelSpec {
    /// The level with the last few `bits` of each colour's channels rounded off, and one character for the bricks
    /// that are then alike.
    pub(super) fn with_rounded_colors(&self, bits: u32) -> Self {
        let round = |channel: u8| channel >> bits << bits | 1 << (bits - 1);
        let (mut legend, mut first_alike, mut replacements) =
            (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (key, entry) in &self.legend {
            let channels = entry.color.map(|Color(channels)| channels.map(round));
            let kept = *first_alike.entry((&entry.brick, channels)).or_insert(key);
            legend
                .entry(kept.clone())
                .or_insert_with(|| LegendEntry { color: channels.map(Color), ..entry.clone() });
            replacements.extend(key.chars().zip(kept.chars()));
        }
        let redraw =
            |row: String| row.chars().map(|symbol| *replacements.get(&symbol).unwrap_or(&symbol)).collect();
        let rows = self.grid().rows(&[]).unwrap_or_default();
        Self { bricks: Some(Grid::Rows(rows.into_iter().map(redraw).collect())), legend, ..self.clone() }
    }

    pub(super) fn to_toml(&self) -> String {
        let text = |text: &String| (!text.is_empty()).then(|| value(text));
        let entry = |LegendEntry { brick, color }: &LegendEntry| match color {
            Some(color) => {
                value(InlineTable::from_iter([("brick", brick.clone()), ("color", color.to_string())]))
            }
            None => value(brick),
        };
        let datum = |datum: &Datum| match datum {
            Datum::Flag(flag) => value(*flag),
            Datum::Whole(number) => value(*number),
            Datum::Number(number) => value(*number),
            Datum::Text(text) => value(text),
            Datum::List(list) => value(list.iter().collect::<Value>()),
        };
        let fields = [
            ("name", self.name.as_ref().and_then(text)),
            ("description", text(&self.description)),
            ("author", text(&self.author)),
            ("mode", self.mode.as_ref().and_then(text)),
            ("cell", self.cell.map(|cell| value(cell.map(number).into_iter().collect::<Value>()))),
            ("gap", self.gap.map(number).map(value)),
            ("left", self.left.map(number).map(value)),
            ("top", self.top.map(number).map(value)),
            ("bricks", self.bricks.as_ref().map(block)),
            ("legend", table(&self.legend, entry)),
            ("grids", table(&self.grids, block)),
            ("data", table(&self.data, datum)),
        ];
        let mut document = DocumentMut::new();
        document.extend(fields.into_iter().filter_map(|(key, item)| Some((key, item?))));
        document.to_string()
    }
}
