//! A summary of a game's state.

/// A summary of a game's state. It is the line that `rebote sim` prints.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub seed: u64,
    /// `won`, `lost`, or `timeout` for a game that has not ended.
    pub outcome: String,
    pub ticks: u64,
    pub score: i64,
    pub lives: i64,
    pub levels_cleared: u32,
    pub bricks_left: usize,
    pub balls: usize,
    pub hash: String,
    pub errors: Vec<String>,
}
