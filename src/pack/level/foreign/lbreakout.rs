//! The level sets of LBreakout2 and LBreakoutHD. A level is `Level:`, its author, its name, then `Bricks:` and
//! `Bonus:`, each over 18 rows of 14 characters. Those games stop at the first mistake, but this reader
//! goes on to the next level.

use super::indexed_text::{IndexedText, MAX_LEVELS, warn};
use super::raw_level::{RawLevel, Row};
use crate::pack::Problem;

const ROWS: usize = 18;
const COLUMNS: usize = 14;
const LEVEL: &str = "level";
const BRICKS: &str = "bricks";
const BONUS: &str = "bonus";
const VERSION: &str = "version";

fn has_keyword(line: &str, keyword: &str) -> bool {
    let words = line.trim_start().split_at_checked(keyword.len());
    words.is_some_and(|(word, rest)| word.eq_ignore_ascii_case(keyword) && rest.trim_start().starts_with(':'))
}

fn starts_section(line: &str) -> bool {
    [LEVEL, BRICKS, BONUS].iter().any(|keyword| has_keyword(line, keyword))
}

/// Whether text looks like a level set, which it does if it has two of the keywords.
pub(super) fn recognises(text: &str) -> bool {
    let appears = |keyword: &&&str| text.lines().any(|line| has_keyword(line, keyword));
    [LEVEL, BRICKS, BONUS, VERSION].iter().filter(appears).count() >= 2
}

/// The blanks that every row of a grid starts with. They count as indentation only if a dot follows them in
/// some row, which shows that the grid writes its empty cells as dots.
fn shared_indent<'a>(rows: &[&'a str]) -> Option<&'a str> {
    let mut rows =
        rows.iter().take(ROWS).take_while(|row| !starts_section(row)).filter(|row| !row.is_empty());
    let indent = rows
        .clone()
        .map(|row| &row[..row.len() - row.trim_start().len()])
        .min_by_key(|blanks| blanks.len())?;
    let is_shared = rows.clone().all(|row| row.starts_with(indent));
    (is_shared && rows.any(|row| row[indent.len()..].starts_with('.'))).then_some(indent)
}

pub(super) fn read(source: &IndexedText, warnings: &mut Vec<Problem>) -> Vec<Result<RawLevel, Problem>> {
    let mut reader = Reader { source, lines: source.text.lines().collect(), at: 0, warnings };
    let mut levels = Vec::new();
    while let Some(&line) = reader.lines.get(reader.at) {
        if has_keyword(line, LEVEL) {
            let level = reader.level();
            if level.is_err() {
                reader.skip_to_next_level();
            }
            levels.push(level);
        } else if has_keyword(line, BRICKS) {
            levels.push(Err(reader.problem_here("it has no `Level:` line")));
            reader.at += 1;
            reader.skip_to_next_level();
        } else {
            if !(line.is_empty() || (levels.is_empty() && has_keyword(line, VERSION))) {
                let number = reader.at as u32 + 1;
                warn(reader.warnings, || {
                    source.problem_on(number, "this line is in no level, and is passed over")
                });
            }
            reader.at += 1;
        }
        if levels.len() > MAX_LEVELS {
            return vec![Err(source.too_many_levels())];
        }
    }
    levels
}

struct Reader<'a> {
    source: &'a IndexedText,
    lines: Vec<&'a str>,
    /// The index of the next line to read, from 0.
    at: usize,
    warnings: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    fn problem_here(&self, message: impl std::fmt::Display) -> Problem {
        self.source.problem_on(self.at.min(self.lines.len() - 1) as u32 + 1, message)
    }

    fn skip_to_next_level(&mut self) {
        self.at += self.lines[self.at..]
            .iter()
            .take_while(|line| !has_keyword(line, LEVEL) && !has_keyword(line, BRICKS))
            .count();
    }

    fn level(&mut self) -> Result<RawLevel, Problem> {
        let (start, header) = (self.at, self.lines[self.at]);
        let indent = &header[..header.len() - header.trim_start().len()];
        // The author and the name are recognised only by their position, and can look like anything.
        let (author, name) = match self.lines[start + 1..] {
            [author, name, keyword, ..] if has_keyword(keyword, BRICKS) => {
                (author.to_owned(), name.to_owned())
            }
            _ => {
                let problem = self.problem_here(
                    "`Level:` must be followed by a line for the author, one for the name, and `Bricks:`",
                );
                // Skip this level's own `Bricks:`, so that it is not taken for the start of another level.
                let mut header =
                    self.lines[start + 1..].iter().take(ROWS).take_while(|line| !has_keyword(line, LEVEL));
                self.at +=
                    1 + header.position(|line| has_keyword(line, BRICKS)).map_or(0, |before| before + 1);
                return Err(problem);
            }
        };
        self.at += 4;
        let bricks = self.grid("Bricks:", indent, false)?;
        if !self.lines.get(self.at).is_some_and(|line| has_keyword(line, BONUS)) {
            return Err(
                self.problem_here(format!("`Bonus:` must come here, after the {ROWS} rows of bricks"))
            );
        }
        self.at += 1;
        // If empty cells are written as spaces, an editor may have trimmed whole rows from the end of the file.
        let bonus = self.grid("Bonus:", indent, !bricks.iter().any(|row| row.text.contains('.')))?;
        Ok(RawLevel {
            name,
            author,
            line: start as u32 + 1,
            bricks,
            grids: [("bonus".to_owned(), bonus)].into(),
            ..RawLevel::default()
        })
    }

    fn grid(&mut self, keyword: &str, indent: &str, may_end_early: bool) -> Result<Vec<Row>, Problem> {
        let indent = shared_indent(&self.lines[self.at..]).unwrap_or(indent);
        let mut rows = Vec::new();
        while rows.len() < ROWS {
            let too_few_rows =
                || self.problem_here(format!("`{keyword}` has {} rows, not {ROWS}", rows.len()));
            let line = match self.lines.get(self.at) {
                None if may_end_early => {
                    self.warnings.push(
                        self.problem_here(format!(
                            "the file ends after {} rows of `{keyword}`, so the rest are empty",
                            rows.len()
                        ))
                        .warning(),
                    );
                    break;
                }
                Some(line) if !starts_section(line) => line,
                _ => return Err(too_few_rows()),
            };
            let text = line.strip_prefix(indent).unwrap_or(line);
            let (kept, surplus) =
                text.split_at(text.char_indices().nth(COLUMNS).map_or(text.len(), |(end, _)| end));
            let row = Row {
                text: kept.to_owned(),
                line: self.at as u32 + 1,
                column: (line.len() - text.len()) as u32 + 1,
            };
            if let Some(cell) = kept.chars().position(|symbol| symbol == '\t') {
                return Err(row.problem(
                    self.source,
                    cell,
                    "a tab has no fixed width; write `.` for each empty cell".to_owned(),
                ));
            }
            if let Some(cell) = surplus.chars().position(|symbol| !['.', ' '].contains(&symbol)) {
                let message = format!("a row has {COLUMNS} cells, so this is passed over");
                warn(self.warnings, || row.problem(self.source, COLUMNS + cell, message));
            }
            rows.push(row);
            self.at += 1;
        }
        Ok(rows)
    }
}
