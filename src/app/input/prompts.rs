//! Tells the player what to press, on the device that they hold.

use super::bindings::action_keys;
use super::{Device, key_label};
use crate::app::Live;
use crate::store::setting;
use crate::ui::{Prompts, say, say_of};

impl Live {
    pub(in crate::app) fn prompts(&self) -> Prompts {
        let (device, settings, actions) = (self.inputs.device, &self.profile.settings, self.named_actions());
        let player = self
            .party
            .as_ref()
            .filter(|party| party.players.len() > 1)
            .map(|party| say_of("player", party.turn + 1));
        if device == Device::Touch {
            let buttons = Some(actions.into_iter().map(|(_, name)| name).collect());
            return Prompts {
                launch: say("tap-to-launch"),
                choose: say("choose-by-touch"),
                keys: say("drag-to-move"),
                player,
                buttons,
            };
        }
        let label = |keys: Vec<String>| {
            keys.iter().find(|key| Device::of(key) == device).or(keys.first()).map(|key| key_label(key))
        };
        let mut pause = settings.list(setting::PAUSE);
        pause.retain(|key| !self.is_an_action(key));
        let rules = self.stage.session.game().rules.clone();
        let keys = actions
            .into_iter()
            .map(|(id, name)| (action_keys(settings, &rules, &id), name))
            .chain([(pause, say("keys-pause"))]);
        Prompts {
            launch: label(settings.list(setting::LAUNCH))
                .map(|key| say_of("press-to-launch", key))
                .unwrap_or_default(),
            choose: say(if device == Device::Pad { "choose-by-pad" } else { "choose-by-keys" }),
            keys: keys
                .filter_map(|(keys, name)| Some(format!("{}: {name}", label(keys)?)))
                .collect::<Vec<_>>()
                .join("   ·   "),
            player,
            buttons: None,
        }
    }
}
