//! Turns the levels of a foreign file into plans, with the legend that a mode gives for that format.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;

use super::indexed_text::{IndexedText, warn};
use super::lettered::Lettering;
use super::raw_level::{RawLevel, Row};
use super::{Format, lbreakout, levels_js, picture};
use crate::pack::level::fault::{LevelFault, fit_fault};
use crate::pack::level::file::{LevelFile, Origin};
use crate::pack::level::grid::Grid;
use crate::pack::level::spec::{BrickNames, LegendEntry, LevelSpec};
use crate::pack::{Problem, SourceText, decode, literal};
use crate::sim::{LevelPlan, Name};

/// How a mode lays out the levels of one format, and what their characters mean. It mirrors `Import` in the
/// Lua API.
#[derive(Clone, Debug, Deserialize)]
pub struct Import {
    cell: Option<[f32; 2]>,
    gap: Option<f32>,
    left: Option<f32>,
    top: Option<f32>,
    legend: BTreeMap<String, LegendEntry>,
    /// The characters that each extra grid can have.
    grids: BTreeMap<String, String>,
    /// The brick that a run of one letter becomes.
    letters: Option<String>,
}

/// A mode that can play a format: its id, the size of its field and its `Import`.
pub struct Importer<'a> {
    pub mode: &'a Name,
    pub field: Vec2,
    pub import: &'a Import,
}

/// Reads the playable levels of a foreign file. `id_of` makes each one's id from its number in the file. A
/// broken level adds an error to `problems`, and anything that is ignored adds a warning.
pub fn read_foreign(
    (file, bytes): (String, &[u8]),
    (format, importer): (Format, &Importer),
    id_of: impl Fn(usize) -> Name,
    names: &impl BrickNames,
    problems: &mut Vec<Problem>,
) -> Vec<LevelFile> {
    let source =
        IndexedText::new(file, if format == Format::Picture { String::new() } else { decode(bytes) });
    let raw = match format {
        Format::Lbreakout => lbreakout::read(&source, problems),
        Format::LevelsJs => match levels_js::read(&source, problems) {
            Ok(mut levels) => {
                importer.join_runs(&mut levels, &source, problems);
                levels
            }
            Err(problem) => {
                problems.push(problem);
                return Vec::new();
            }
        },
        Format::Picture => vec![picture::read(&source.file, bytes, importer.field)],
    };
    if raw.is_empty() {
        problems.push(Problem::new(&source.file, "there is no level in this file"));
    }
    let mut levels = Vec::new();
    for (number, raw) in (1..).zip(raw) {
        let id = id_of(number);
        let level = raw.and_then(|mut raw| {
            if format == Format::Lbreakout {
                importer.clear_unknown_cells(&mut raw, &source, problems);
            }
            importer.build(raw, &source, id, names)
        });
        match level {
            Ok(level) => levels.push(level),
            Err(problem) if problem.line.is_none() => problems.push(problem),
            Err(problem) => problems.push(Problem {
                message: format!("level {number} is left out: {}", problem.message),
                ..problem
            }),
        }
    }
    levels
}

/// The author of each level in a foreign file that is not broken. A picture counts as one level with no author.
pub fn authors_of_levels(format: Format, source: SourceText) -> Vec<String> {
    let source = IndexedText::new(source.file, source.text);
    let levels = match format {
        Format::Lbreakout => lbreakout::read(&source, &mut Vec::new()),
        Format::LevelsJs => levels_js::read(&source, &mut Vec::new()).unwrap_or_default(),
        Format::Picture => vec![Ok(RawLevel::default())],
    };
    levels.into_iter().flatten().map(|level| level.author).collect()
}

impl Importer<'_> {
    fn join_runs(
        &self,
        levels: &mut [Result<RawLevel, Problem>],
        source: &IndexedText,
        problems: &mut Vec<Problem>,
    ) {
        let (Import { cell, top, legend, letters, .. }, default) = (self.import, LevelPlan::default());
        if letters.is_some() {
            let lettering = Lettering {
                source,
                legend: legend.keys().flat_map(|key| key.parse()).collect(),
                field: self.field,
                largest_cell: cell.map_or(default.cell, Vec2::from),
                top: top.unwrap_or(default.top),
            };
            lettering.join_runs(levels, problems);
        }
    }

    /// Empties the cells whose characters are unknown, as the LBreakout games do, and warns of each.
    fn clear_unknown_cells(&self, raw: &mut RawLevel, source: &IndexedText, problems: &mut Vec<Problem>) {
        let bricks: String = self.import.legend.keys().map(String::as_str).collect();
        let grids = raw.grids.iter_mut().map(|(name, rows)| {
            (name.as_str(), self.import.grids.get(name).map_or("", String::as_str), rows)
        });
        for (kind, known, rows) in [("brick", bricks.as_str(), &mut raw.bricks)].into_iter().chain(grids) {
            for row in rows {
                let is_known = |symbol: char| symbol == '.' || known.contains(symbol);
                for (cell, symbol) in
                    row.text.chars().enumerate().filter(|&(_, symbol)| symbol != ' ' && !is_known(symbol))
                {
                    warn(problems, || {
                        row.problem(source, cell, format!("{symbol:?} is no {kind}, so this cell is empty"))
                    });
                }
                row.text = row.text.replace(|symbol| !is_known(symbol), ".");
            }
        }
    }

    fn build(
        &self,
        raw: RawLevel,
        source: &IndexedText,
        id: Name,
        names: &impl BrickNames,
    ) -> Result<LevelFile, Problem> {
        let Import { cell, gap, left, top, legend, letters, .. } = self.import;
        let rows = |rows: &[Row]| Grid::Rows(rows.iter().map(|row| row.text.clone()).collect());
        let is_used = |(symbol, _): &(&String, _)| raw.bricks.iter().any(|row| row.text.contains(*symbol));
        let colored = raw.colors.iter().filter_map(|(symbol, &color)| {
            let brick = letters.as_ref().or_else(|| Some(&legend.values().next()?.brick))?.clone();
            Some((symbol.to_string(), LegendEntry { brick, color: Some(color) }))
        });
        let used = legend.iter().filter(is_used).map(|(symbol, entry)| (symbol.clone(), entry.clone()));
        let mut name = literal(raw.name.trim());
        if name.is_empty() {
            name = id.split_once(':').map_or("", |(_, name)| name).replace('/', " ");
        }
        let spec = LevelSpec {
            join: None,
            actors: Vec::new(),
            outline: None,
            goals: None,
            paddles: Vec::new(),
            name: Some(name),
            description: String::new(),
            author: literal(raw.author.trim()),
            mode: Some(self.mode.to_string()),
            cell: raw.layout.map(|own| own.cell).or(*cell),
            gap: raw.layout.and_then(|own| own.gap).or(*gap),
            left: raw.layout.and_then(|own| own.left).or(*left),
            top: raw.layout.map(|own| own.top).or(*top),
            bricks: Some(rows(&raw.bricks)),
            groups: Vec::new(),
            legend: used.chain(colored).collect(),
            grids: raw.grids.iter().map(|(name, grid)| (name.clone(), rows(grid))).collect(),
            data: raw.data,
        };
        let start =
            if raw.line == 0 { Problem::new(&source.file, "") } else { source.problem_on(raw.line, "") };
        let locate = |LevelFault { cell, message, .. }| {
            let place = cell.and_then(|(row, column)| Some((raw.bricks.get(row)?, column)));
            match place {
                Some((row, column)) => row.problem(source, column, message),
                None => Problem { message, ..start.clone() },
            }
        };
        let plan = spec.plan(Some(id.clone()), &OnlyByName(names)).map_err(locate)?;
        if let Some(fault) = fit_fault(&plan, self.field) {
            return Err(locate(fault));
        }
        Ok(LevelFile {
            join: None,
            actors: Vec::new(),
            plan: plan.into(),
            mode: spec.mode.clone(),
            origin: Origin::Foreign { spec: spec.into(), start },
        })
    }
}

/// Hides the bricks' default symbols, which mean nothing in another game's file.
struct OnlyByName<'a, N>(&'a N);

impl<N: BrickNames> BrickNames for OnlyByName<'_, N> {
    fn by_symbol(&self, _: char) -> Option<Name> {
        None
    }

    fn by_name(&self, name: &str) -> Result<Name, String> {
        self.0.by_name(name)
    }
}
