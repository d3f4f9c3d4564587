//! Which keys do what.

use super::key_labels::KeyLabels;
use super::names::Device;
use super::seating::{Controller, Half};
use crate::rules::{ActionDef, Rules};
use crate::sim::Name;
use crate::store::{Setting, SettingChange, Settings, Value, setting};
use crate::ui::{ui_text, ui_text_of, ui_text_with};

/// What keys do in every mode.
pub const COMMANDS: [&Setting; 7] = [
    setting::LEFT,
    setting::RIGHT,
    setting::LAUNCH,
    setting::PAUSE,
    setting::MUTE,
    setting::TOGGLE_FULL_SCREEN,
    setting::CLIP,
];

/// The key that hides the panel of problems. It can have no other use.
pub const PROBLEMS_KEY: &str = "f1";

/// A pack names no gamepad buttons, so its actions get these in turn.
const SPARE_BUTTONS: [&str; 6] = ["pad_west", "pad_north", "pad_r1", "pad_l1", "pad_r2", "pad_l2"];

/// Its analogue actions get these in turn.
const SPARE_TRIGGERS: [&str; 4] = ["pad_r2", "pad_l2", "pad_stick_up", "pad_stick_down"];

/// Something that keys can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    Command(&'static Setting),
    Action(Name),
    /// A control on one half of a keyboard that two people share.
    OfHalf(Half, &'static Setting),
}

/// What comes of giving a control a new key.
#[derive(Clone, Debug, PartialEq)]
pub struct Rebinding {
    pub changes: Vec<SettingChange>,
    /// A sentence for each other control that has lost the key, or that shares it.
    pub side_effects: Vec<String>,
}

/// Settings from before there were clips may use the clip's default key for something else, and that use stands.
fn command_keys(settings: &Settings, command: &Setting) -> Vec<String> {
    let mut keys = settings.list(command);
    if command == setting::CLIP && settings.get(command) == command.kind.default_value() {
        let is_taken = |key: &String| {
            Half::find(key, settings).is_some()
                || COMMANDS.iter().any(|&other| other != command && settings.list(other).contains(key))
        };
        keys.retain(|key| !is_taken(key));
    }
    keys
}

pub fn is_bound(settings: &Settings, command: &Setting, key: &str) -> bool {
    command_keys(settings, command).iter().any(|bound| bound == key)
}

/// The direction in which a key moves the paddle: -1 for left and 1 for right.
pub fn direction(settings: &Settings, key: &str) -> Option<f32> {
    [(setting::LEFT, -1.0), (setting::RIGHT, 1.0)]
        .into_iter()
        .find(|(command, _)| is_bound(settings, command, key))
        .map(|(_, direction)| direction)
}

impl Binding {
    /// The commands, the actions that have a name, and then the controls of each half of the keyboard. An action on
    /// the launch button follows that command.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let actions =
            rules.actions.iter().filter(|(_, action)| !action.name.is_empty() && !action.is_on_launch());
        let halves =
            Half::BOTH.into_iter().flat_map(|half| half.controls().map(|own| Self::OfHalf(half, own)));
        COMMANDS
            .into_iter()
            .map(Self::Command)
            .chain(actions.map(|(id, _)| Self::Action(id.clone())))
            .chain(halves)
    }

    /// The setting that has its keys, unless it is an action.
    pub fn setting(&self) -> Option<&'static Setting> {
        match self {
            Self::Command(setting) | Self::OfHalf(_, setting) => Some(setting),
            Self::Action(_) => None,
        }
    }

    pub fn name(&self, rules: &Rules) -> String {
        match self {
            Self::Command(command) => command_name(command),
            Self::OfHalf(half, control) => {
                format!("{}: {}", Controller::Keys(*half).name(), ui_text(&format!("half-{}", control.key)))
            }
            Self::Action(id) => rules.actions.get(id).map(|action| action.name.clone()).unwrap_or_default(),
        }
    }

    pub fn keys(&self, settings: &Settings, rules: &Rules) -> Vec<String> {
        match self {
            Self::Command(command) | Self::OfHalf(_, command) => command_keys(settings, command),
            Self::Action(id) => action_keys(settings, rules, id),
        }
    }

    /// Makes `key` the one that does this on its device. A command takes it from any other command, which gets the
    /// old key in return. An action only shares it. The error tells the player why the key cannot be had.
    pub fn rebind(
        &self,
        key: &str,
        settings: &Settings,
        rules: &Rules,
        labels: &KeyLabels,
    ) -> Result<Rebinding, String> {
        let is_on_device = |bound: &String| Device::of(bound) == Device::of(key);
        let (replaced, mut keys): (Vec<_>, Vec<_>) =
            self.keys(settings, rules).into_iter().partition(is_on_device);
        keys.insert(0, key.to_owned());
        let is_only_key_of = |command: &'static Setting| {
            *self != Self::Command(command)
                && settings.list(command).into_iter().filter(is_on_device).eq([key])
        };
        let is_needed = match self {
            Self::Command(_) => {
                replaced.is_empty() && [setting::LAUNCH, setting::PAUSE].into_iter().any(is_only_key_of)
            }
            // An action can share the key that launches, but it would hide the one that pauses.
            Self::Action(_) => is_only_key_of(setting::PAUSE),
            Self::OfHalf(..) if Device::of(key) != Device::Keyboard => {
                return Err(ui_text("key-not-on-keyboard"));
            }
            Self::OfHalf(..) => is_only_key_of(setting::PAUSE),
        };
        if is_needed {
            return Err(ui_text("key-is-needed"));
        }
        if key == PROBLEMS_KEY {
            return Err(ui_text_of("key-is-reserved", labels.of(key)));
        }

        let (mut changes, mut side_effects) = (Vec::new(), Vec::new());
        for other in Self::all(rules).filter(|other| other != self && self.may_meet(other, rules)) {
            let mut theirs = other.keys(settings, rules);
            if theirs.extract_if(.., |bound| bound == key).count() == 0 {
                continue;
            }
            if self.setting().is_none() || other.setting().is_none() {
                side_effects.push(key_is_shared(labels.of(key), self.name(rules), other.name(rules)));
                continue;
            }
            if !theirs.iter().any(is_on_device) {
                theirs.extend(replaced.first().cloned());
            }
            let left: Vec<_> =
                theirs.iter().filter(|bound| is_on_device(bound)).map(|key| labels.of(key)).collect();
            side_effects.push(ui_text_with(
                if left.is_empty() { "key-taken" } else { "key-swapped" },
                [
                    ("key", labels.of(key).into()),
                    ("other", other.name(rules).into()),
                    ("left", left.join(", ").into()),
                ],
            ));
            changes.push(other.change_to(theirs));
        }
        changes.push(self.change_to(keys));
        Ok(Rebinding { changes, side_effects })
    }

    /// Whether some game may have both. The halves' keys replace the others in the games that use them.
    fn may_meet(&self, other: &Self, rules: &Rules) -> bool {
        let (Self::Action(own), Self::Action(other)) = (self, other) else {
            return matches!(self, Self::OfHalf(..)) == matches!(other, Self::OfHalf(..));
        };
        rules.actions.get(own).zip(rules.actions.get(other)).is_some_and(|(own, other)| own.may_meet(other))
    }

    fn change_to(&self, keys: Vec<String>) -> SettingChange {
        let keys = Value::List(keys);
        match self {
            Self::Command(command) | Self::OfHalf(_, command) => SettingChange::of(command, keys),
            Self::Action(id) => {
                SettingChange { section: Settings::ACTIONS, key: id.to_string(), value: Some(keys) }
            }
        }
    }
}

fn command_name(command: &Setting) -> String {
    ui_text(&format!("{}-{}", command.section, command.key))
}

fn key_is_shared(label: String, one: String, other: String) -> String {
    ui_text_with("key-shared", [("key", label.into()), ("one", one.into()), ("other", other.into())])
}

/// A sentence for each key that two commands have. Only an edit to the settings file can bring that about.
pub fn shared_keys(settings: &Settings, labels: &KeyLabels) -> Vec<String> {
    let mut notices = Vec::new();
    for (position, command) in COMMANDS.into_iter().enumerate() {
        for key in command_keys(settings, command) {
            let others = COMMANDS[..position].iter().filter(|other| is_bound(settings, other, &key));
            notices.extend(
                others
                    .map(|other| key_is_shared(labels.of(&key), command_name(other), command_name(command))),
            );
        }
    }
    notices
}

/// The keys that the player has chosen for a pack's action, or else the pack's own and a gamepad's spare button.
pub fn action_keys(settings: &Settings, rules: &Rules, id: &str) -> Vec<String> {
    if let Some(Value::List(chosen)) = settings.find(Settings::ACTIONS, id) {
        return chosen.clone();
    }
    let Some(own) = rules.actions.get(id) else { return Vec::new() };
    if own.is_on_launch() {
        let others = own.keys.iter().filter(|key| *key != ActionDef::LAUNCH).cloned();
        return settings.list(setting::LAUNCH).into_iter().chain(others).collect();
    }
    let is_alike = |(_, other): &(&Name, &ActionDef)| {
        other.may_meet(own) && other.analogue == own.analogue && !other.is_on_launch()
    };
    let earlier = rules.actions.iter().take_while(|(other, _)| ***other != *id).filter(is_alike).count();
    let button = if own.analogue {
        SPARE_TRIGGERS.get(earlier)
    } else {
        let analogue = rules.actions.values().filter(|other| other.may_meet(own) && other.analogue).count();
        let is_free =
            |button: &&&str| !SPARE_TRIGGERS.iter().take(analogue).any(|trigger| trigger == *button);
        SPARE_BUTTONS.iter().filter(is_free).nth(earlier)
    };
    own.keys.iter().cloned().chain(button.map(|&button| button.to_owned())).collect()
}
