//! The phases that a game goes through, from serving a ball to its end.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// A life was lost, and the next ball comes at this tick.
    LifeLost {
        until: u64,
    },
    /// The level is over, and the next starts at this tick.
    Cleared {
        until: u64,
    },
    Over(Outcome),
}

/// A change of phase that a script has asked for. It is carried out at the end of the tick. If there are several,
/// the one that is listed last here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Request {
    LoseLife,
    RestartLevel,
    SkipLevel,
    ClearLevel,
    Lose,
    Win,
}
