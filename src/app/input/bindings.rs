//! Which keys do what.

use super::names::Device;
use crate::app::profile::Profile;
use crate::script::{ActionDef, Rules};
use crate::sim::Name;
use crate::store::{Setting, Settings, Value, setting};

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

/// -1 for left and 1 for right.
pub fn direction(settings: &Settings, key: &str) -> Option<f32> {
    [(setting::LEFT, -1.0), (setting::RIGHT, 1.0)]
        .into_iter()
        .find(|(command, _)| is_bound(settings, command, key))
        .map(|(_, way)| way)
}

impl Binding {
    pub fn keys(&self, settings: &Settings, rules: &Rules) -> Vec<String> {
        match self {
            Self::Command(command) => settings.list(command),
            Self::Action(id) => action_keys(settings, rules, id),
        }
    }

    /// Makes `key` the one that does this on its device. A command that had it gets the old one in return.
    /// False, with nothing changed, if the device could then no longer launch or pause.
    pub fn bind(&self, key: &str, profile: &mut Profile, rules: &Rules) -> bool {
        let (old, mut keys): (Vec<_>, Vec<_>) = self
            .keys(&profile.settings, rules)
            .into_iter()
            .partition(|bound| Device::of(bound) == Device::of(key));
        keys.insert(0, key.to_owned());
        let is_only_key_of = |command: &'static Setting| {
            let theirs = profile
                .settings
                .list(command)
                .into_iter()
                .filter(|bound| Device::of(bound) == Device::of(key));
            *self != Self::Command(command) && theirs.eq([key])
        };
        // An action can share the key that launches, but it would hide the one that pauses.
        let Self::Command(own) = self else {
            let allowed = !is_only_key_of(setting::PAUSE);
            if allowed {
                profile.put(Settings::ACTIONS, self.key(), Some(Value::List(keys)));
            }
            return allowed;
        };
        if old.is_empty() && [setting::LAUNCH, setting::PAUSE].into_iter().any(is_only_key_of) {
            return false;
        }
        for other in COMMANDS.into_iter().filter(|other| other != own) {
            let mut theirs = profile.settings.list(other);
            if theirs.extract_if(.., |bound| bound == key).count() > 0 {
                let bereft = theirs.iter().all(|bound| Device::of(bound) != Device::of(key));
                theirs.extend(old.first().filter(|_| bereft).cloned());
                profile.set(other, Value::List(theirs));
            }
        }
        profile.set(own, Value::List(keys));
        true
    }

    fn key(&self) -> &str {
        match self {
            Self::Command(command) => command.key,
            Self::Action(id) => id,
        }
    }
}

pub fn action_keys(settings: &Settings, rules: &Rules, id: &str) -> Vec<String> {
    if let Some(Value::List(chosen)) = settings.find(Settings::ACTIONS, id) {
        return chosen.clone();
    }
    let Some(own) = rules.actions.get(id) else { return Vec::new() };
    let rivals = |(_, other): &(&Name, &ActionDef)| other.may_meet(own);
    let earlier = rules.actions.iter().take_while(|(other, _)| ***other != *id).filter(rivals).count();
    own.keys.iter().cloned().chain(SPARE_BUTTONS.get(earlier).map(|&button| button.to_owned())).collect()
}
