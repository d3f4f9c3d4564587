//! Levels in other formats than our own. A reader finds rows of characters, and a mode says what they mean.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;

use super::lines::{Lines, warn};
use super::{
    BrickNames, Grid, LegendEntry, LevelFault, LevelFile, LevelSpec, Origin, lbreakout, levels_js, misfit,
    picture,
};
use crate::pack::{Problem, decode, literal};
use crate::sim::{Color, Datum, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Lbreakout,
    LevelsJs,
    Picture,
}

impl Format {
    /// `None` for what can only be a level of our own.
    pub fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
        match extension.as_deref() {
            Some("toml") => None,
            Some("js" | "json") => Some(Self::LevelsJs),
            Some("png") => Some(Self::Picture),
            _ if bytes.starts_with(b"\x89PNG") => Some(Self::Picture),
            // The start is nearly always enough, and a picker looks at hundreds of files.
            _ => [&bytes[..bytes.len().min(4096)], bytes]
                .iter()
                .any(|bytes| lbreakout::recognises(&decode(bytes)))
                .then_some(Self::Lbreakout),
        }
    }
}

/// What a mode makes of a format. It mirrors `Import` in the Lua API.
#[derive(Clone, Debug, Deserialize)]
pub struct Import {
    cell: Option<[f32; 2]>,
    gap: Option<f32>,
    left: Option<f32>,
    top: Option<f32>,
    legend: BTreeMap<String, LegendEntry>,
    /// The characters that each extra grid can have.
    grids: BTreeMap<String, String>,
}

pub struct Importer<'a> {
    pub mode: &'a Name,
    pub field: Vec2,
    pub import: &'a Import,
}

/// A level as a reader found it.
#[derive(Default)]
pub(super) struct Found {
    pub name: String,
    pub author: String,
    pub line: u32,
    pub bricks: Vec<Row>,
    pub grids: BTreeMap<String, Vec<Row>>,
    pub data: BTreeMap<String, Datum>,
    /// For a picture: each character's colour, and its cells' size and top.
    pub colors: BTreeMap<char, Color>,
    pub placed: Option<(f32, f32)>,
}

pub(super) struct Row {
    pub text: String,
    /// Of its first character, from 1. They are 0 in a file that has no lines.
    pub line: u32,
    pub column: u32,
}

impl Row {
    pub fn problem(&self, source: &Lines, cell: usize, message: String) -> Problem {
        match self.line {
            0 => Problem::new(&source.file, message),
            line => Problem { column: Some(self.column + cell as u32), ..source.problem_on(line, message) },
        }
    }
}

/// The levels that can be played, each with the id that `id_of` gives its number in the file. A broken one adds an error to
/// `problems`, and what is passed over adds a warning.
pub fn read_foreign(
    (file, bytes): (String, &[u8]),
    (format, importer): (Format, &Importer),
    id_of: impl Fn(usize) -> Name,
    names: &impl BrickNames,
    problems: &mut Vec<Problem>,
) -> Vec<LevelFile> {
    let source = Lines::new(file, if format == Format::Picture { String::new() } else { decode(bytes) });
    let found = match format {
        Format::Lbreakout => lbreakout::read(&source, problems),
        Format::LevelsJs => match levels_js::read(&source, problems) {
            Ok(levels) => levels,
            Err(problem) => {
                problems.push(problem);
                return Vec::new();
            }
        },
        Format::Picture => vec![picture::read(&source.file, bytes, importer.field)],
    };
    if found.is_empty() {
        problems.push(Problem::new(&source.file, "there is no level in this file"));
    }
    let mut levels = Vec::new();
    for (number, found) in (1..).zip(found) {
        let id = id_of(number);
        let level = found.and_then(|mut found| {
            if format == Format::Lbreakout {
                importer.blank_out_the_unknown(&mut found, &source, problems);
            }
            importer.build(found, &source, id, names)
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

impl Importer<'_> {
    /// As the games that the format comes from do, but with a word about it.
    fn blank_out_the_unknown(&self, found: &mut Found, source: &Lines, problems: &mut Vec<Problem>) {
        let bricks: String = self.import.legend.keys().map(String::as_str).collect();
        let grids = found.grids.iter_mut().map(|(name, rows)| {
            (name.as_str(), self.import.grids.get(name).map_or("", String::as_str), rows)
        });
        for (kind, known, rows) in [("brick", bricks.as_str(), &mut found.bricks)].into_iter().chain(grids) {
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
        found: Found,
        source: &Lines,
        id: Name,
        names: &impl BrickNames,
    ) -> Result<LevelFile, Problem> {
        let Import { cell, gap, left, top, legend, .. } = self.import;
        let rows = |rows: &[Row]| Grid::Rows(rows.iter().map(|row| row.text.clone()).collect());
        let is_used = |(symbol, _): &(&String, _)| found.bricks.iter().any(|row| row.text.contains(*symbol));
        let colored = found.colors.iter().filter_map(|(symbol, &color)| {
            Some((symbol.to_string(), LegendEntry { color: Some(color), ..legend.values().next()?.clone() }))
        });
        let own = legend.iter().filter(is_used).map(|(symbol, entry)| (symbol.clone(), entry.clone()));
        let unnamed = || id.split_once(':').map_or("", |(_, name)| name).replace('/', " ");
        let spec = LevelSpec {
            name: Some(
                Some(literal(found.name.trim())).filter(|name| !name.is_empty()).unwrap_or_else(unnamed),
            ),
            description: String::new(),
            author: literal(found.author.trim()),
            mode: Some(self.mode.to_string()),
            cell: found.placed.map(|(side, _)| [side; 2]).or(*cell),
            gap: *gap,
            left: *left,
            top: found.placed.map(|(_, top)| top).or(*top),
            bricks: rows(&found.bricks),
            legend: own.chain(colored).collect(),
            grids: found.grids.iter().map(|(name, grid)| (name.clone(), rows(grid))).collect(),
            data: found.data,
        };
        let start =
            if found.line == 0 { Problem::new(&source.file, "") } else { source.problem_on(found.line, "") };
        let locate = |LevelFault { cell, message, .. }| match cell
            .and_then(|(row, column)| Some((found.bricks.get(row)?, column)))
        {
            Some((row, column)) => row.problem(source, column, message),
            None => Problem { message, ..start.clone() },
        };
        let plan = spec.plan(Some(id.clone()), &OnlyByName(names)).map_err(locate)?;
        if let Some(fault) = misfit(&plan, self.field) {
            return Err(locate(fault));
        }
        Ok(LevelFile {
            plan: plan.into(),
            mode: spec.mode.clone(),
            origin: Origin::Foreign { spec: spec.into(), start },
        })
    }
}

/// Our default legend means nothing in another game's file.
struct OnlyByName<'a, N>(&'a N);

impl<N: BrickNames> BrickNames for OnlyByName<'_, N> {
    fn by_symbol(&self, _: char) -> Option<Name> {
        None
    }

    fn by_name(&self, name: &str) -> Result<Name, String> {
        self.0.by_name(name)
    }
}
