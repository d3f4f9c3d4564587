//! What a player does in one tick.

/// All that a player, a bot or a replay tells the game in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The x that the paddle should follow. It overrides `axis`.
    pub pointer: Option<f32>,
    /// The steering, from -1 for full speed left to 1 for right. A player's sensitivity can take it as far as
    /// [`Input::MAX_AXIS`].
    pub axis: f32,
    pub launch: bool,
    /// A bit for each of the mode's actions that is held, in order of id.
    pub actions: u64,
    /// Which of the cards on offer to take, from 0.
    pub card: Option<u8>,
}

impl Input {
    pub(crate) const MAX_AXIS: f32 = 3.0;
    pub const NONE: Self = Self { pointer: None, axis: 0.0, launch: false, actions: 0, card: None };
}

/// All that one seat tells the game in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatInput {
    pub input: Input,
    /// The y of the pointer, whose x is [`Input::pointer`].
    pub pointer_y: Option<f32>,
    /// The steering up and down, from -1 for full speed up to 1 for down.
    pub axis_y: f32,
    /// The values of the mode's analogue actions, in order of id.
    pub analogue: [f32; Self::MAX_ANALOGUE],
}

impl SeatInput {
    pub const MAX_ANALOGUE: usize = 4;
    pub const NONE: Self =
        Self { input: Input::NONE, pointer_y: None, axis_y: 0.0, analogue: [0.0; Self::MAX_ANALOGUE] };
}

impl From<Input> for SeatInput {
    fn from(input: Input) -> Self {
        Self { input, ..Self::NONE }
    }
}
