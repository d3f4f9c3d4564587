//! Writes edited bricks into a level file's text, and leaves the rest of the text as its author wrote it.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use toml_edit::{DocumentMut, InlineTable, Item, Value};

use super::file::{LevelFile, Origin, read_level};
use super::grid::Grid;
use super::spec::{BrickNames, EMPTY_SYMBOLS, LevelSpec};
use super::to_toml::number;
use crate::pack::{Problem, SourceText};
use crate::sim::{Color, LevelPlan, Name};

/// What a cell holds: a kind of brick, and perhaps a colour that replaces that kind's own.
pub type Paint = (Name, Option<Color>);
/// A level's bricks by row and then column. They can lie outside the level's grid, on any side.
pub type Cells = BTreeMap<(i32, i32), Paint>;

pub fn cells_of(plan: &LevelPlan) -> Cells {
    plan.bricks.iter().map(|brick| ((brick.row, brick.column), (brick.kind.clone(), brick.color))).collect()
}

/// What an extra grid has in its cells, other than dots and spaces. Each symbol stands in place of a kind of brick.
pub(crate) fn marks_of(plan: &LevelPlan, grid: &str) -> Cells {
    let rows = (0..).zip(plan.grids.get(grid).into_iter().flatten());
    let cells = rows
        .flat_map(|(row, text)| (0..).zip(text.chars()).map(move |(column, symbol)| ((row, column), symbol)));
    let marked = cells.filter(|(_, symbol)| !['.', ' '].contains(symbol));
    marked.map(|(cell, symbol)| (cell, (symbol.to_string().into(), None))).collect()
}

impl LevelFile {
    /// The file's text with `marks` in its extra grid called `name`. All the grids grow if some marks lie above or to
    /// the left of them.
    pub(crate) fn text_with_marks(
        &self,
        name: &str,
        marks: &Cells,
        field: Vec2,
        names: &impl BrickNames,
    ) -> Result<String, Problem> {
        let corner = marks.keys().fold((0, 0), |corner, cell| (corner.0.min(cell.0), corner.1.min(cell.1)));
        let (text, shift) = self.redrawn(&cells_of(&self.plan), corner, field, names)?;
        let source = SourceText { file: String::new(), text };
        let (spec, mut document): (LevelSpec, DocumentMut) = (
            source.parse_toml()?,
            source.text.parse().map_err(|_| self.problem("grids", "this is not TOML"))?,
        );
        let grid = spec.grids.get(name).ok_or_else(|| self.problem("grids", "the level has no such grid"))?;
        let mut rows: Vec<Vec<char>> =
            grid.rows(&[]).unwrap_or_default().iter().map(|row| row.chars().collect()).collect();
        let bricks = spec.grid().rows(&[]).unwrap_or_default();
        let width = bricks.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let before = marks_of(&self.plan, name);
        for cell in before.keys().chain(marks.keys()).filter(|cell| before.get(cell) != marks.get(cell)) {
            let symbol = marks.get(cell).and_then(|(symbol, _)| symbol.chars().next());
            put(&mut rows, IVec2::new(cell.1, cell.0) + shift, symbol.unwrap_or('.'), ('.', width));
        }
        replace_grid(&mut document["grids"][name], grid, &rows);
        Ok(document.to_string())
    }

    /// The file's text with `cells` as its bricks. The grid grows if some of them lie outside it.
    pub(crate) fn text_with_cells(
        &self,
        cells: &Cells,
        field: Vec2,
        names: &impl BrickNames,
    ) -> Result<String, Problem> {
        self.redrawn(cells, (0, 0), field, names).map(|(text, _)| text)
    }

    /// Like [`Self::text_with_cells`], but the grid also grows up and to the left as far as the cell `corner`. Returns
    /// the columns and rows that it has gained on those sides too.
    fn redrawn(
        &self,
        cells: &Cells,
        corner: (i32, i32),
        field: Vec2,
        names: &impl BrickNames,
    ) -> Result<(String, IVec2), Problem> {
        let failed = |message: &str| self.problem("bricks", message);
        let (Origin::Native { source, .. }, Some(id), plan) = (&self.origin, &self.plan.id, &*self.plan)
        else {
            return Err(failed(match self.origin {
                Origin::Patched { .. } => {
                    "this patch changes the level; switch its pack off to edit the level's file"
                }
                _ => "this is another game's file; `rebote convert` makes one that can be edited",
            }));
        };
        let spec: LevelSpec = source.parse_toml()?;
        let mut document: DocumentMut = source.text.parse().map_err(|_| failed("this is not TOML"))?;
        let mut legend = Legend {
            known: spec.legend(names).map_err(|fault| self.locate_fault(fault))?,
            added: Vec::new(),
            names,
        };
        let empty =
            EMPTY_SYMBOLS.into_iter().find(|symbol| !legend.known.contains_key(symbol)).unwrap_or(' ');

        let furthest =
            |distance: fn(&(i32, i32)) -> i32| cells.keys().map(distance).max().unwrap_or(0).max(0);
        let left = furthest(|(_, column)| -column).max(-corner.1);
        let right = furthest(|(_, column)| column + 1) - plan.columns as i32;
        // A centred grid grows equally on both sides, so that no brick moves.
        let shift = IVec2::new(
            if plan.left.is_none() { left.max(right) } else { left },
            furthest(|(row, _)| -row).max(-corner.0),
        );
        let width = plan.columns as usize + (if plan.left.is_none() { 2 * shift.x } else { 0 }) as usize;
        let grow = |grid: &Grid| {
            let margin = std::iter::repeat_n(empty, shift.x as usize);
            let rows = std::iter::repeat_n(empty.to_string().repeat(plan.columns as usize), shift.y as usize)
                .chain(grid.rows(&[]).unwrap_or_default());
            rows.map(|row| margin.clone().chain(row.chars()).collect()).collect::<Vec<Vec<_>>>()
        };

        let mut rows = grow(spec.grid());
        let before = cells_of(plan);
        for cell in before.keys().chain(cells.keys()).filter(|cell| before.get(cell) != cells.get(cell)) {
            let symbol = cells.get(cell).map_or(empty, |paint| legend.symbol_for(paint));
            put(&mut rows, IVec2::new(cell.1, cell.0) + shift, symbol, (empty, width));
        }
        if shift != IVec2::ZERO {
            rows.iter_mut().for_each(|row| row.resize(row.len().max(width), empty));
            for (name, grid) in &spec.grids {
                replace_grid(&mut document["grids"][name], grid, &grow(grid));
            }
        }
        match &spec.bricks {
            Some(grid) => replace_grid(&mut document["bricks"], grid, &rows),
            None if rows.is_empty() => {}
            None => replace_grid(&mut document["bricks"], &Grid::Block(String::new()), &rows),
        }
        // A level of groups alone has its cells start at the field's corner. That must be said once it has a grid.
        let gains_grid = plan.columns == 0 && !plan.groups.is_empty() && !rows.is_empty();
        let moved = [
            ("left", plan.left, shift.x as f32 * plan.cell.x),
            ("top", Some(plan.top), shift.y as f32 * plan.cell.y),
        ];
        for (key, old_position, growth) in moved {
            if let Some(old_position) = old_position.filter(|_| growth != 0.0 || gains_grid) {
                replace(&mut document[key], number(old_position - growth));
            }
        }
        for (symbol, (kind, color)) in legend.added {
            let entry = color.map_or(Value::from(&*kind), |color| {
                InlineTable::from_iter([("brick", kind.to_string()), ("color", color.to_string())]).into()
            });
            document.entry("legend").or_insert_with(toml_edit::table)[&symbol.to_string()] = entry.into();
        }

        // Read the new text back, to make sure that it gives these bricks in the same places.
        let text = document.to_string();
        let reread =
            read_level(SourceText { file: source.file.clone(), text: text.clone() }, id.clone(), names)?.plan;
        let origin = plan.layout(field).origin - shift.as_vec2() * plan.cell;
        let same = cells_of(&reread).into_iter().eq(cells
            .iter()
            .map(|((row, column), paint)| ((row + shift.y, column + shift.x), paint.clone())));
        if same && reread.layout(field).origin.abs_diff_eq(origin, 0.01) {
            return Ok((text, shift));
        }
        Err(failed(
            "these bricks cannot be written into this grid as it is laid out; write `.` for its empty cells",
        ))
    }
}

/// Writes a symbol at a column and a row. Any rows that must be added are `width` empty cells.
fn put(rows: &mut Vec<Vec<char>>, at: IVec2, symbol: char, (empty, width): (char, usize)) {
    let (row, column) = (at.y as usize, at.x as usize);
    rows.resize(rows.len().max(row + 1), vec![empty; width]);
    let length = rows[row].len().max(column + 1);
    rows[row].resize(length, empty);
    rows[row][column] = symbol;
}

/// A level's legend, and the entries that an edit has added to it.
struct Legend<'a, N> {
    known: BTreeMap<char, Paint>,
    added: Vec<(char, Paint)>,
    names: &'a N,
}

impl<N: BrickNames> Legend<'_, N> {
    /// The character for a brick. If neither the legend nor the defaults have one, a new entry is added.
    fn symbol_for(&mut self, paint: &Paint) -> char {
        let is_free = |symbol: &char| !self.known.contains_key(symbol) && !EMPTY_SYMBOLS.contains(symbol);
        let listed = self.known.iter().find(|(_, own)| *own == paint).map(|(&symbol, _)| symbol);
        let by_default = || {
            ('!'..='~')
                .filter(is_free)
                .find(|&symbol| paint.1.is_none() && self.names.by_symbol(symbol).as_ref() == Some(&paint.0))
        };
        if let Some(symbol) = listed.or_else(by_default) {
            return symbol;
        }
        let initial =
            paint.0.rsplit(':').next().and_then(|name| name.chars().next()).filter(char::is_ascii_alphabetic);
        let mut candidates = initial
            .into_iter()
            .chain('a'..='z')
            .chain('A'..='Z')
            .chain('\u{4e00}'..=char::MAX)
            .filter(is_free);
        let symbol = candidates.find(|&symbol| self.names.by_symbol(symbol).is_none()).unwrap_or('?');
        self.known.insert(symbol, paint.clone());
        self.added.push((symbol, paint.clone()));
        symbol
    }
}

/// Replaces a TOML value, and keeps the comments around it.
fn replace(item: &mut Item, mut new: Value) {
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = new.into();
}

fn replace_grid(item: &mut Item, old: &Grid, rows: &[Vec<char>]) {
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    if old.rows(&[]).is_ok_and(|old| old == rows) {
        return;
    }
    match (old, item.as_array_mut()) {
        (Grid::Block(text), _) => {
            let indent =
                text.lines().find(|row| !row.trim().is_empty()).map_or("", |row| &row[..old.indent()]);
            let body: String =
                rows.iter().map(|row| format!("{}\n", format!("{indent}{row}").trim_end())).collect();
            let closing_indent = text
                .rsplit_once('\n')
                .map(|(_, last)| last)
                .filter(|last| last.trim().is_empty())
                .unwrap_or_default();
            let quotes = if item.to_string().trim_start().starts_with("\"\"\"") && !body.contains(['"', '\\'])
            {
                "\"\"\""
            } else {
                "'''"
            };
            replace(
                item,
                format!("{quotes}\n{body}{closing_indent}{quotes}").parse().unwrap_or_else(|_| body.into()),
            );
        }
        (Grid::Rows(_), Some(list)) => {
            let space = list.iter().last().and_then(|last| last.decor().prefix()?.as_str()).unwrap_or(" ");
            let space = space.rfind('\n').map_or(" ", |start| &space[start..]).to_owned();
            for (position, row) in rows.into_iter().enumerate() {
                match list.get(position) {
                    Some(old) if old.as_str() == Some(&row) => {}
                    Some(_) => {
                        list.replace(position, row);
                    }
                    None => list.push_formatted(Value::from(row).decorated(&space, "")),
                }
            }
        }
        (Grid::Rows(_), None) => {}
    }
}
