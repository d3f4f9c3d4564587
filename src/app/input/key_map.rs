//! The keys of one player in one game: all devices' for a player alone, and one controller's for a seat.

use super::bindings::{COMMANDS, action_keys, is_bound};
use super::names::Device;
use super::seating::{Controller, Half};
use crate::rules::Game;
use crate::store::{Settings, setting};

/// The position of the first action's control in [`Half::controls`].
const FIRST_ACTION: usize = 5;
/// An action that names no button of the mouse gets one of these in a mouse's seat.
const SPARE_MOUSE_BUTTONS: [&str; 4] = ["mouse_right", "mouse_middle", "mouse_back", "mouse_forward"];

pub struct KeyMap {
    pub left: Vec<String>,
    pub right: Vec<String>,
    pub up: Vec<String>,
    pub down: Vec<String>,
    pub launch: Vec<String>,
    /// The keys of each of the mode's actions, in the order of their bits in an input.
    pub actions: Vec<Vec<String>>,
}

impl KeyMap {
    /// With no `controller`, it is that of a player who has every device.
    pub fn of(controller: Option<Controller>, settings: &Settings, game: &Game) -> Self {
        let all = Self::of_every_device(settings, game);
        match controller {
            None => all,
            Some(Controller::Keys(half)) => all.for_half(half, settings, game),
            Some(Controller::Mouse) => {
                let mut own = all.only(Device::Mouse);
                let is_free = |button: &&str| !own.has(button);
                let spare: Vec<_> = SPARE_MOUSE_BUTTONS
                    .into_iter()
                    .filter(is_free)
                    .map(|button| vec![button.to_owned()])
                    .collect();
                own.give_out(spare, game);
                own
            }
            Some(other) => all.only(other.device()),
        }
    }

    fn of_every_device(settings: &Settings, game: &Game) -> Self {
        // Up and down have no settings of their own. They borrow the halves' keys, unless a command has those.
        let vertical = |control: usize, button: &str| {
            let keys = Half::BOTH.into_iter().rev().flat_map(|half| settings.list(half.controls()[control]));
            let is_free = |key: &String| !COMMANDS.iter().any(|command| is_bound(settings, command, key));
            keys.chain([button.to_owned()]).filter(is_free).collect()
        };
        Self {
            left: settings.list(setting::LEFT),
            right: settings.list(setting::RIGHT),
            up: vertical(2, "pad_up"),
            down: vertical(3, "pad_down"),
            launch: settings.list(setting::LAUNCH),
            actions: game.actions().map(|(id, _)| action_keys(settings, &game.rules, id)).collect(),
        }
    }

    fn only(mut self, device: Device) -> Self {
        let commands = [&mut self.left, &mut self.right, &mut self.up, &mut self.down, &mut self.launch];
        for keys in commands.into_iter().chain(&mut self.actions) {
            keys.retain(|key| Device::of(key) == device);
        }
        self
    }

    /// An action on a key that moves or launches is on this half's key for the same, so that firing with Space is
    /// firing with Enter on the other half. The other actions get the half's action keys.
    fn for_half(self, half: Half, settings: &Settings, game: &Game) -> Self {
        let controls = half.controls().map(|control| settings.list(control));
        let counterparts = |keys: &Vec<String>| {
            let found = keys.iter().filter_map(|key| Half::find(key, settings));
            let shared = found.filter(|&(_, control)| control < FIRST_ACTION);
            shared.flat_map(|(_, control)| controls[control].clone()).collect()
        };
        let mut actions: Vec<Vec<_>> = self.actions.iter().map(counterparts).collect();
        let [left, right, up, down, launch, spare @ ..] = controls;
        for (keys, _) in actions.iter_mut().zip(game.actions()).filter(|(_, (_, own))| own.is_on_launch()) {
            keys.clone_from(&launch);
        }
        let mut own = Self { left, right, up, down, launch, actions };
        own.give_out(spare, game);
        own
    }

    /// Gives `spare` keys to the actions that have none, starting with those that the player is told of.
    fn give_out(&mut self, spare: impl IntoIterator<Item = Vec<String>>, game: &Game) {
        let actions = self.actions.iter_mut().zip(game.actions());
        let mut lacking: Vec<_> = actions.filter(|(keys, _)| keys.is_empty()).collect();
        lacking.sort_by_key(|(_, (_, action))| action.name.is_empty());
        for ((keys, _), given) in lacking.into_iter().zip(spare) {
            *keys = given;
        }
    }

    pub fn moves(&self, key: &str) -> bool {
        [&self.left, &self.right, &self.up, &self.down].into_iter().flatten().any(|own| own == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.moves(key) || self.actions.iter().chain([&self.launch]).flatten().any(|own| own == key)
    }
}
