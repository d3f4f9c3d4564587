//! What the player means, whichever device they said it with.

use glam::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Hides the panel of problems, or shows it again.
    ToggleProblems,
    ToggleFullScreen,
    ToggleMute,
    Pause,
    /// The key that pauses. In the studio it also plays on.
    TogglePause,
    ChooseCard(usize),
    PlayAgain,
    GoToTitle,
    Quit,
    Navigate(Navigation),
    /// Lets go of a menu's slider.
    StopSliding,
    Edit(Edit),
}

/// Input for a page that is taking a name or a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Erases the last letter of a name.
    Erase,
    /// Gives this key to the row that is waiting for one.
    CaptureKey(String),
    CancelCapture,
}

/// Moving through a menu. Positions are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Navigation {
    /// -1 is up, and 1 is down.
    Vertical(isize),
    /// -1 is left, and 1 is right.
    Horizontal(isize),
    Accept,
    Back,
    Hover(Vec2),
    Click(Vec2),
    /// A finger's click, which no hovering comes before.
    Tap(Vec2),
    /// Starts dragging the slider here, if there is one.
    GrabSlider(Vec2),
    /// Scrolls by this many rows.
    Scroll(isize),
}

/// What a finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down,
    Moved,
    Up,
    Cancelled,
}
