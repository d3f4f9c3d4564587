//! What the player means, whichever device they said it with.

use glam::Vec2;

use super::seating::Controller;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Hides the panel of problems, or shows it again.
    ToggleProblems,
    ToggleFullScreen,
    ToggleMute,
    SaveClip,
    Pause,
    /// The key that pauses. In the studio it also plays on.
    TogglePause,
    ChooseCard(usize),
    PlayAgain,
    /// Races the ghost of the replay that is showing.
    Race,
    GoToTitle,
    Quit,
    Navigate(Navigation),
    /// Takes a free seat on the page for joining. `otherwise` is what the same press means if it does not.
    Join {
        controller: Controller,
        otherwise: Option<Navigation>,
    },
    Leave(Controller),
    /// Lets go of a menu's slider, or of the page that is being dragged.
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
    /// Scrolls by this many lines.
    Scroll(isize),
    /// Scrolls a menu or a script's screen by this many pixels.
    Drag(f32),
}

/// What a gamepad has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button's name, and whether it is now down.
    Button(&'static str, bool),
    /// A trigger's name, and how far it is pulled, from 0 to 1.
    Trigger(&'static str, f32),
    /// The left stick, from -1 to 1 each way, with y down.
    Stick(Vec2),
    /// The right stick, from -1 to 1 each way, with y down.
    RightStick(Vec2),
    Plugged(bool),
}

/// What a finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down,
    Moved,
    Up,
    Cancelled,
}
