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
    /// A bit for each of the mode's actions that is held, in order of id. Those on the launch button come last.
    pub actions: u64,
    /// Which of the cards on offer to take, from 0.
    pub card: Option<u8>,
}

impl Input {
    pub(crate) const MAX_AXIS: f32 = 3.0;
    /// While no cards are on offer, this card stands for the pause menu's row that restarts the level.
    pub(crate) const RESTART_CARD: u8 = u8::MAX;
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
    /// A pointer is never further than this from the field's corner, in either direction.
    const FAR: f32 = 1e6;
    pub const NONE: Self =
        Self { input: Input::NONE, pointer_y: None, axis_y: 0.0, analogue: [0.0; Self::MAX_ANALOGUE] };

    /// The same input with every number finite and within its range, so that it is stored exactly as it is played.
    pub(crate) fn sanitised(self) -> Self {
        // A pointer that is not a number counts as far to the left or up, which is how release 1 played it.
        let position =
            |value: f32| if value.is_nan() { -Self::FAR } else { value.clamp(-Self::FAR, Self::FAR) };
        let within = |value: f32, low, high| if value.is_nan() { 0.0 } else { value.clamp(low, high) };
        let axis = |value| within(value, -Input::MAX_AXIS, Input::MAX_AXIS);
        Self {
            input: Input {
                pointer: self.input.pointer.map(position),
                axis: axis(self.input.axis),
                ..self.input
            },
            pointer_y: self.pointer_y.map(position),
            axis_y: axis(self.axis_y),
            analogue: self.analogue.map(|value| within(value, 0.0, 1.0)),
        }
    }
}

impl From<Input> for SeatInput {
    fn from(input: Input) -> Self {
        Self { input, ..Self::NONE }
    }
}
