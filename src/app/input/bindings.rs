//! Which keys do what.

use super::names::Device;
use crate::rules::{ActionDef, Rules};
use crate::sim::Name;
use crate::store::{Setting, SettingChange, Settings, Value, setting};

/// What keys do in every mode.
pub const COMMANDS: [&Setting; 6] = [
    setting::LEFT,
    setting::RIGHT,
    setting::LAUNCH,
    setting::PAUSE,
    setting::MUTE,
    setting::TOGGLE_FULL_SCREEN,
];

/// A pack names no gamepad buttons, so its actions get these in turn.
const SPARE_BUTTONS: [&str; 6] = ["pad_west", "pad_north", "pad_r1", "pad_l1", "pad_r2", "pad_l2"];

/// Something that keys can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    Command(&'static Setting),
    Action(Name),
}

pub fn is_bound(settings: &Settings, command: &Setting, key: &str) -> bool {
    settings.list(command).iter().any(|bound| bound == key)
}

/// The direction in which a key moves the paddle: -1 for left and 1 for right.
pub fn direction(settings: &Settings, key: &str) -> Option<f32> {
    [(setting::LEFT, -1.0), (setting::RIGHT, 1.0)]
        .into_iter()
        .find(|(command, _)| is_bound(settings, command, key))
        .map(|(_, direction)| direction)
}

impl Binding {
    pub fn keys(&self, settings: &Settings, rules: &Rules) -> Vec<String> {
        match self {
            Self::Command(command) => settings.list(command),
            Self::Action(id) => action_keys(settings, rules, id),
        }
    }

    /// The changes that make `key` the one that does this on its device. A command that had it gets the old key in
    /// return. `None` if the device could then no longer launch or pause.
    pub fn rebind(&self, key: &str, settings: &Settings, rules: &Rules) -> Option<Vec<SettingChange>> {
        let is_on_device = |bound: &String| Device::of(bound) == Device::of(key);
        let (replaced, mut keys): (Vec<_>, Vec<_>) =
            self.keys(settings, rules).into_iter().partition(is_on_device);
        keys.insert(0, key.to_owned());
        let is_only_key_of = |command: &'static Setting| {
            *self != Self::Command(command)
                && settings.list(command).into_iter().filter(is_on_device).eq([key])
        };
        let own = match self {
            Self::Command(own) => own,
            // An action can share the key that launches, but it would hide the one that pauses.
            Self::Action(_) if is_only_key_of(setting::PAUSE) => return None,
            Self::Action(id) => {
                let value = Some(Value::List(keys));
                return Some(vec![SettingChange { section: Settings::ACTIONS, key: id.to_string(), value }]);
            }
        };
        if replaced.is_empty() && [setting::LAUNCH, setting::PAUSE].into_iter().any(is_only_key_of) {
            return None;
        }
        let mut changes = Vec::new();
        for other in COMMANDS.into_iter().filter(|other| other != own && is_bound(settings, other, key)) {
            let mut theirs = settings.list(other);
            theirs.retain(|bound| bound != key);
            if !theirs.iter().any(is_on_device) {
                theirs.extend(replaced.first().cloned());
            }
            changes.push(SettingChange::of(other, Value::List(theirs)));
        }
        changes.push(SettingChange::of(own, Value::List(keys)));
        Some(changes)
    }
}

/// The keys that the player has chosen for a pack's action, or else the pack's own and a gamepad's spare button.
pub fn action_keys(settings: &Settings, rules: &Rules, id: &str) -> Vec<String> {
    if let Some(Value::List(chosen)) = settings.find(Settings::ACTIONS, id) {
        return chosen.clone();
    }
    let Some(own) = rules.actions.get(id) else { return Vec::new() };
    let can_be_in_same_mode = |(_, other): &(&Name, &ActionDef)| other.may_meet(own);
    let earlier =
        rules.actions.iter().take_while(|(other, _)| ***other != *id).filter(can_be_in_same_mode).count();
    own.keys.iter().cloned().chain(SPARE_BUTTONS.get(earlier).map(|&button| button.to_owned())).collect()
}
