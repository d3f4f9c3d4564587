//! A level's grids of characters, in which each character is one cell.

use serde::Deserialize;

use super::fault::{LevelFault, cell_fault};

const MAX_SIDE: usize = 1024;

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected rows of characters: one string, or a list of strings")]
pub(super) enum Grid {
    /// One string with a line for each row.
    Block(String),
    Rows(Vec<String>),
}

impl Default for Grid {
    fn default() -> Self {
        Self::Rows(Vec::new())
    }
}

impl Grid {
    /// The indentation that a block's rows share. It is layout, not empty cells.
    pub fn indent(&self) -> usize {
        let Self::Block(text) = self else { return 0 };
        let mut rows = text
            .lines()
            .filter(|row| !row.trim().is_empty())
            .map(|row| &row.as_bytes()[..row.len() - row.trim_start_matches([' ', '\t']).len()]);
        let first = rows.next().unwrap_or_default();
        rows.fold(first.len(), |shared, row| {
            first.iter().zip(row).take(shared).take_while(|(a, b)| a == b).count()
        })
    }

    /// The rows without their shared indentation. `keys` is the grid's place in the level, for any fault.
    pub fn rows(&self, keys: &[&str]) -> Result<Vec<String>, LevelFault> {
        let indent = self.indent();
        let rows: Vec<&str> = match self {
            Self::Block(text) => {
                text.trim_end().lines().map(|row| row.get(indent..).unwrap_or("").trim_end()).collect()
            }
            Self::Rows(rows) => rows.iter().map(String::as_str).collect(),
        };
        for (row, text) in rows.iter().enumerate() {
            if row >= MAX_SIDE || text.chars().count() > MAX_SIDE {
                let message = format!("a grid can have at most {MAX_SIDE} rows and columns");
                return Err(cell_fault(keys, row, 0, &message));
            }
            if let Some(column) = text.chars().position(|symbol| symbol == '\t') {
                return Err(cell_fault(
                    keys,
                    row,
                    column,
                    "a tab has no fixed width; write `.` for each empty cell",
                ));
            }
        }
        Ok(rows.into_iter().map(str::to_owned).collect())
    }
}
