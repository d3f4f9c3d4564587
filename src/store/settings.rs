//! What a player can set. The file and the menus both come from this one table.

use std::collections::BTreeMap;

use crate::system::os::Os;

#[derive(Debug, PartialEq)]
pub struct Setting {
    pub section: &'static str,
    pub key: &'static str,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    Flag(bool),
    /// A default, and the values that a menu steps through. The file can have any in their range.
    Percent(i64, &'static [i64]),
    Number(i64, &'static [i64]),
    /// One of these, of which the first is the default.
    Choice(&'static [&'static str]),
    Text(&'static str),
    /// A list of strings.
    List(&'static [&'static str]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Flag(bool),
    Number(i64),
    Text(String),
    List(Vec<String>),
}

/// A new value for one key of the settings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SettingChange {
    pub section: &'static str,
    pub key: String,
    /// `None` restores the default.
    pub value: Option<Value>,
}

impl SettingChange {
    pub fn of(setting: &Setting, value: Value) -> Self {
        Self { section: setting.section, key: setting.key.to_owned(), value: Some(value) }
    }
}

macro_rules! settings {
    ($($name:ident = $section:literal . $key:literal: $kind:expr;)*) => {
        pub mod setting {
            use super::Kind::*;
            use super::Setting;

            const TENTHS: &[i64] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
            const GAINS: &[i64] = &[50, 60, 70, 80, 90, 100, 120, 140, 160, 180, 200, 250, 300];

            $(pub const $name: &Setting = &Setting { section: $section, key: $key, kind: $kind };)*
            pub const ALL: &[&Setting] = &[$($name),*];
        }
    };
}

settings! {
    LANGUAGE = "player"."language": Text("auto");
    NAME = "player"."name": Text("");
    MODE = "player"."mode": Text("base:campaign");
    PACKS_OFF = "player"."packs_off": List(&[]);
    SITE = "player"."site": Text("");
    CATALOGUES = "player"."catalogues": List(&[]);
    FULL_SCREEN = "display"."full_screen": Flag(false);
    VSYNC = "display"."vsync": Flag(true);
    FRAME_CAP = "display"."frame_cap": Number(0, &[0, 30, 60, 90, 120, 144, 165, 240, 360]);
    QUALITY = "display"."quality": Choice(&["auto", "high", "medium", "low"]);
    SHOW_FPS = "display"."show_fps": Flag(false);
    MASTER = "sound"."master": Percent(100, TENTHS);
    MUSIC = "sound"."music": Percent(100, TENTHS);
    EFFECTS = "sound"."effects": Percent(100, TENTHS);
    MUTED = "sound"."muted": Flag(false);
    GAME_SPEED = "accessibility"."game_speed": Percent(100, &[50, 60, 70, 80, 90, 100]);
    AIM_GUIDE = "accessibility"."aim_guide": Flag(false);
    PALETTE = "accessibility"."palette": Choice(&["standard", "protan", "deutan", "tritan"]);
    SHAKE = "accessibility"."shake": Percent(100, TENTHS);
    GLOW = "accessibility"."glow": Percent(100, TENTHS);
    NO_FLASHES = "accessibility"."no_flashes": Flag(false);
    NO_SCREEN_EFFECTS = "accessibility"."no_screen_effects": Flag(false);
    TEXT_SIZE = "accessibility"."text_size": Percent(100, &[100, 110, 120, 130, 140, 150]);
    MOUSE_SPEED = "controls"."mouse_speed": Percent(100, GAINS);
    TOUCH_SPEED = "controls"."touch_speed": Percent(140, GAINS);
    KEY_SPEED = "controls"."key_speed": Percent(100, GAINS);
    STICK_SPEED = "controls"."stick_speed": Percent(100, GAINS);
    RUMBLE = "controls"."rumble": Percent(100, TENTHS);
    LEFT = "keys"."left": List(&["left", "a", "pad_left"]);
    RIGHT = "keys"."right": List(&["right", "d", "pad_right"]);
    LAUNCH = "keys"."launch": List(&["space", "enter", "mouse_left", "pad_south"]);
    PAUSE = "keys"."pause": List(&["escape", "p", "mouse_right", "mouse_middle", "pad_start"]);
    MUTE = "keys"."mute": List(&["m"]);
    TOGGLE_FULL_SCREEN = "keys"."full_screen": List(super::Os::CURRENT.full_screen_keys());
    CLIP = "keys"."clip": List(&["g"]);
    LEFT_KEYS_LEFT = "left_keys"."left": List(&["a"]);
    LEFT_KEYS_RIGHT = "left_keys"."right": List(&["d"]);
    LEFT_KEYS_UP = "left_keys"."up": List(&["w"]);
    LEFT_KEYS_DOWN = "left_keys"."down": List(&["s"]);
    LEFT_KEYS_LAUNCH = "left_keys"."launch": List(&["space"]);
    LEFT_KEYS_ACTION_1 = "left_keys"."action_1": List(&["e"]);
    LEFT_KEYS_ACTION_2 = "left_keys"."action_2": List(&["f"]);
    LEFT_KEYS_ACTION_3 = "left_keys"."action_3": List(&["r"]);
    LEFT_KEYS_ACTION_4 = "left_keys"."action_4": List(&["c"]);
    RIGHT_KEYS_LEFT = "right_keys"."left": List(&["left"]);
    RIGHT_KEYS_RIGHT = "right_keys"."right": List(&["right"]);
    RIGHT_KEYS_UP = "right_keys"."up": List(&["up"]);
    RIGHT_KEYS_DOWN = "right_keys"."down": List(&["down"]);
    RIGHT_KEYS_LAUNCH = "right_keys"."launch": List(&["enter"]);
    RIGHT_KEYS_ACTION_1 = "right_keys"."action_1": List(&["l"]);
    RIGHT_KEYS_ACTION_2 = "right_keys"."action_2": List(&["k"]);
    RIGHT_KEYS_ACTION_3 = "right_keys"."action_3": List(&["j"]);
    RIGHT_KEYS_ACTION_4 = "right_keys"."action_4": List(&["i"]);
}

impl Kind {
    pub fn default_value(&self) -> Value {
        match *self {
            Self::Flag(flag) => Value::Flag(flag),
            Self::Percent(number, _) | Self::Number(number, _) => Value::Number(number),
            Self::Choice(choices) => Value::Text(choices[0].to_owned()),
            Self::Text(text) => Value::Text(text.to_owned()),
            Self::List(items) => Value::List(items.iter().map(|&item| item.to_owned()).collect()),
        }
    }

    pub(super) fn allows(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Percent(_, stops) | Self::Number(_, stops), Value::Number(number)) => {
                (stops[0]..=stops[stops.len() - 1]).contains(number)
            }
            (Self::Choice(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (Self::Flag(_), Value::Flag(_))
            | (Self::Text(_), Value::Text(_))
            | (Self::List(_), Value::List(_)) => true,
            _ => false,
        }
    }

    /// The values that it allows, written as TOML so that they need no translating.
    pub(super) fn expectation(&self) -> String {
        match self {
            Self::Flag(_) => "true | false".to_owned(),
            Self::Percent(_, stops) | Self::Number(_, stops) => {
                format!("{} … {}", stops[0], stops[stops.len() - 1])
            }
            Self::Choice(choices) => {
                choices.iter().map(|choice| format!("{choice:?}")).collect::<Vec<_>>().join(" | ")
            }
            Self::Text(_) => "\"…\"".to_owned(),
            Self::List(_) => "[\"…\", \"…\"]".to_owned(),
        }
    }
}

/// The values that are not left to their defaults.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The values by section and key, each with its line in the file if it came from there.
    pub(super) values: BTreeMap<String, BTreeMap<String, (Value, Option<u32>)>>,
}

impl Settings {
    /// The section for packs' settings, by id.
    pub(crate) const OPTIONS: &str = "options";
    /// The section for the keys of packs' actions, by id.
    pub(crate) const ACTIONS: &str = "actions";

    pub fn find(&self, section: &str, key: &str) -> Option<&Value> {
        self.values.get(section)?.get(key).map(|(value, _)| value)
    }

    /// Each key, with its value and its line.
    pub fn section(&self, section: &str) -> impl Iterator<Item = (&str, &Value, Option<u32>)> {
        self.values
            .get(section)
            .into_iter()
            .flatten()
            .map(|(key, (value, line))| (key.as_str(), value, *line))
    }

    /// Sets a value, or with `None` restores its default.
    pub fn put(&mut self, section: &str, key: &str, value: Option<Value>) {
        let section = self.values.entry(section.to_owned()).or_default();
        match value {
            Some(value) => section.insert(key.to_owned(), (value, None)),
            None => section.remove(key),
        };
    }

    /// The changes that take another machine's values where these settings have none of their own.
    ///
    /// The display's settings suit only their own machine, and the packs that are off are not this machine's. Keys
    /// come all together or not at all, since two players' bindings could put two controls on one key.
    pub(crate) fn gaps_filled_from(&self, other: &Self) -> Vec<SettingChange> {
        let is_key =
            |change: &SettingChange| change.section.ends_with("keys") || change.section == Self::ACTIONS;
        let own = self.changed_values();
        // A settings file lists every default, and this one differs from system to system.
        let is_default_elsewhere = |change: &SettingChange| {
            let keys =
                |os: Os| Value::List(os.full_screen_keys().iter().map(|&key| key.to_owned()).collect());
            Os::ALL.into_iter().any(|os| *change == SettingChange::of(setting::TOGGLE_FULL_SCREEN, keys(os)))
        };
        let mut changes = other.changed_values();
        changes.retain(|change| {
            let is_set_here = |own: &SettingChange| {
                (own.section, &own.key) == (change.section, &change.key) || (is_key(own) && is_key(change))
            };
            change.section != setting::VSYNC.section
                && (change.section, &*change.key) != (setting::PACKS_OFF.section, setting::PACKS_OFF.key)
                && !is_default_elsewhere(change)
                && !own.iter().any(is_set_here)
        });
        changes
    }

    /// Every value that is not its setting's default.
    fn changed_values(&self) -> Vec<SettingChange> {
        let changed = setting::ALL.iter().filter(|setting| self.get(setting) != setting.kind.default_value());
        let of_packs = [Self::OPTIONS, Self::ACTIONS].into_iter().flat_map(|section| {
            self.section(section).map(move |(key, value, _)| SettingChange {
                section,
                key: key.to_owned(),
                value: Some(value.clone()),
            })
        });
        changed.map(|setting| SettingChange::of(setting, self.get(setting))).chain(of_packs).collect()
    }

    pub fn get(&self, setting: &Setting) -> Value {
        self.find(setting.section, setting.key).cloned().unwrap_or_else(|| setting.kind.default_value())
    }

    pub fn flag(&self, setting: &Setting) -> bool {
        self.get(setting) == Value::Flag(true)
    }

    pub fn number(&self, setting: &Setting) -> i64 {
        if let Value::Number(number) = self.get(setting) { number } else { 0 }
    }

    /// A percentage as a factor.
    pub fn factor(&self, setting: &Setting) -> f32 {
        self.number(setting) as f32 / 100.0
    }

    pub fn text(&self, setting: &Setting) -> String {
        if let Value::Text(text) = self.get(setting) { text } else { String::new() }
    }

    pub fn list(&self, setting: &Setting) -> Vec<String> {
        if let Value::List(list) = self.get(setting) { list } else { Vec::new() }
    }
}
