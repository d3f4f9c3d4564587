//! Finds the line and the column of a fault in a native level file.

use toml_edit::{Document, Item};

use super::fault::LevelFault;
use super::grid::Grid;
use crate::pack::{Problem, SourceText};

pub(super) fn locate(source: &SourceText, fault: &LevelFault) -> Problem {
    let Ok(document) = Document::parse(source.text.as_str()) else {
        return source.problem_on(1, &fault.message);
    };
    let (mut item, mut key_offset) = (document.as_item(), 0);
    for name in &fault.keys {
        if let Some(inner) = name.parse::<usize>().ok().and_then(|number| item.get(number.checked_sub(1)?)) {
            item = inner;
            key_offset = inner.span().map_or(key_offset, |span| span.start);
            continue;
        }
        let Some((key, inner)) = item.as_table_like().and_then(|table| table.get_key_value(name)) else {
            break;
        };
        item = inner;
        key_offset = key.span().map_or(key_offset, |span| span.start);
    }
    match fault.cell.and_then(|cell| cell_offset(&source.text, item, cell)) {
        Some(offset) => source.problem_at(offset, &fault.message),
        None => Problem { column: None, ..source.problem_at(key_offset, &fault.message) },
    }
}

/// The byte offset in `text` of a grid's cell. The grid is a list of strings or one string of several lines.
fn cell_offset(text: &str, grid: &Item, (row, column): (usize, usize)) -> Option<usize> {
    let (value, row, indent) = match grid.as_array() {
        Some(rows) => (rows.get(row)?, 0, 0),
        None => (grid.as_value()?, row, Grid::Block(grid.as_str()?.to_owned()).indent()),
    };
    let written = text.get(value.span()?)?;
    let inside = match written.strip_prefix("'''").or_else(|| written.strip_prefix("\"\"\"")) {
        Some(block) => block.strip_prefix('\n').unwrap_or(block),
        None => written.get(1..)?,
    };
    let mut lines = inside.split_inclusive('\n');
    let bytes_above: usize = lines.by_ref().take(row).map(str::len).sum();
    let (bytes_before, _) = lines.next()?.char_indices().nth(indent + column)?;
    Some(value.span()?.end - inside.len() + bytes_above + bytes_before)
}
