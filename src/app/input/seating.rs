//! Who has each seat of a game that several play together.

use super::key_labels::KeyLabels;
use super::names::Device;
use crate::session::Skill;
use crate::sim::MAX_SEATS;
use crate::store::{Setting, Settings, setting};
use crate::ui::{ui_text, ui_text_of};

/// Tells one gamepad from another. A pad that is plugged in again has the number that it had before.
pub type PadId = usize;

/// What one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Controller {
    Keys(Half),
    Mouse,
    Touch,
    Pad(PadId),
}

/// A side of a keyboard that two people share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Half {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Seat {
    #[default]
    Empty,
    Person(Controller),
    Bot(Skill),
    /// It is free, but this pad gets it back if it is plugged in again.
    Unplugged(PadId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seating(pub [Seat; MAX_SEATS]);

impl Half {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The settings of its keys: left, right, up, down, launch, and then those for actions.
    pub fn controls(self) -> [&'static Setting; 9] {
        match self {
            Self::Left => [
                setting::LEFT_KEYS_LEFT,
                setting::LEFT_KEYS_RIGHT,
                setting::LEFT_KEYS_UP,
                setting::LEFT_KEYS_DOWN,
                setting::LEFT_KEYS_LAUNCH,
                setting::LEFT_KEYS_ACTION_1,
                setting::LEFT_KEYS_ACTION_2,
                setting::LEFT_KEYS_ACTION_3,
                setting::LEFT_KEYS_ACTION_4,
            ],
            Self::Right => [
                setting::RIGHT_KEYS_LEFT,
                setting::RIGHT_KEYS_RIGHT,
                setting::RIGHT_KEYS_UP,
                setting::RIGHT_KEYS_DOWN,
                setting::RIGHT_KEYS_LAUNCH,
                setting::RIGHT_KEYS_ACTION_1,
                setting::RIGHT_KEYS_ACTION_2,
                setting::RIGHT_KEYS_ACTION_3,
                setting::RIGHT_KEYS_ACTION_4,
            ],
        }
    }

    /// What its key for launching is called on screen.
    pub fn launch_label(self, settings: &Settings, labels: &KeyLabels) -> String {
        let [_, _, _, _, launch, ..] = self.controls();
        settings.list(launch).first().map(|key| labels.of(key)).unwrap_or_default()
    }

    /// The half that has a key, and the position of that key's control in [`Self::controls`].
    pub(super) fn find(key: &str, settings: &Settings) -> Option<(Self, usize)> {
        let has_key = |control: &&Setting| settings.list(control).iter().any(|own| own == key);
        Self::BOTH.into_iter().find_map(|half| Some((half, half.controls().iter().position(has_key)?)))
    }
}

impl Controller {
    /// What a key or a button belongs to. `pad` is the gamepad that it came from, if it is a gamepad's.
    pub(super) fn of(key: &str, pad: PadId, settings: &Settings) -> Option<Self> {
        match Device::of(key) {
            Device::Keyboard => Half::find(key, settings).map(|(half, _)| Self::Keys(half)),
            Device::Mouse => Some(Self::Mouse),
            Device::Pad => Some(Self::Pad(pad)),
            Device::Touch => Some(Self::Touch),
        }
    }

    pub(super) fn device(self) -> Device {
        match self {
            Self::Keys(_) => Device::Keyboard,
            Self::Mouse => Device::Mouse,
            Self::Touch => Device::Touch,
            Self::Pad(_) => Device::Pad,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Keys(half) => ui_text(half.controls()[0].section),
            Self::Mouse => ui_text("mouse"),
            Self::Touch => ui_text("touch"),
            Self::Pad(pad) => ui_text_of("gamepad", pad.saturating_add(1)),
        }
    }
}

impl Seat {
    pub fn is_taken(self) -> bool {
        matches!(self, Self::Person(_) | Self::Bot(_))
    }

    pub fn controller(self) -> Option<Controller> {
        if let Self::Person(controller) = self { Some(controller) } else { None }
    }

    pub fn skill(self) -> Option<Skill> {
        if let Self::Bot(skill) = self { Some(skill) } else { None }
    }
}

impl Seating {
    pub fn seat_of(&self, controller: Controller) -> Option<usize> {
        self.0.iter().position(|&seat| seat == Seat::Person(controller))
    }

    /// How many of the first `count` seats are taken.
    pub fn taken(&self, count: usize) -> usize {
        self.0.iter().take(count).filter(|seat| seat.is_taken()).count()
    }

    /// The first of `count` seats that a newcomer can have.
    pub fn first_free(&self, count: usize) -> Option<usize> {
        self.0.iter().take(count).position(|seat| !seat.is_taken())
    }

    /// Empties all but the first `count` seats.
    pub fn truncate(&mut self, count: usize) {
        self.0.iter_mut().skip(count).for_each(|seat| *seat = Seat::Empty);
    }

    /// Moves the players up, so that no seat before the last of them is free.
    pub fn close_gaps(&mut self) {
        self.0.sort_by_key(|seat| !seat.is_taken());
        self.truncate(self.taken(MAX_SEATS));
    }

    /// Follows a gamepad that has been plugged in or pulled out. Returns its seat, if it has one.
    pub fn plug(&mut self, pad: PadId, connected: bool) -> Option<usize> {
        let (with, without) = (Seat::Person(Controller::Pad(pad)), Seat::Unplugged(pad));
        let seat = self.0.iter().position(|seat| [with, without].contains(seat))?;
        self.0[seat] = if connected { with } else { without };
        Some(seat)
    }
}
