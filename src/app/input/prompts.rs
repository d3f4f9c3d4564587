//! Tells the player what to press, on the device that they hold.

use super::bindings::action_keys;
use super::devices::Devices;
use super::names::{Device, key_label};
use super::situation::Situation;
use crate::store::setting;
use crate::ui::{Prompts, ui_text, ui_text_of};

impl Devices {
    /// `player` is the number of the player whose turn it is, if there are several.
    pub fn prompts(&self, situation: &Situation, player: Option<usize>) -> Prompts {
        let (device, settings) = (self.last_used, situation.settings);
        let actions = situation.named_actions();
        let player = player.map(|number| ui_text_of("player", number));
        if device == Device::Touch {
            return Prompts {
                launch: ui_text("tap-to-launch"),
                choose: ui_text("choose-by-touch"),
                keys: ui_text("drag-to-move"),
                player,
                buttons: Some(actions.into_iter().map(|(_, name)| name).collect()),
            };
        }
        let label = |keys: Vec<String>| {
            keys.iter().find(|key| Device::of(key) == device).or(keys.first()).map(|key| key_label(key))
        };
        let mut pause = settings.list(setting::PAUSE);
        pause.retain(|key| !situation.is_action_key(key));
        let rules = situation.stage.rules();
        let keys = actions
            .into_iter()
            .map(|(id, name)| (action_keys(settings, &rules, &id), name))
            .chain([(pause, ui_text("keys-pause"))]);
        Prompts {
            launch: label(settings.list(setting::LAUNCH))
                .map(|key| ui_text_of("press-to-launch", key))
                .unwrap_or_default(),
            choose: ui_text(if device == Device::Pad { "choose-by-pad" } else { "choose-by-keys" }),
            keys: keys
                .filter_map(|(keys, name)| Some(format!("{}: {name}", label(keys)?)))
                .collect::<Vec<_>>()
                .join("   ·   "),
            player,
            buttons: None,
        }
    }
}
