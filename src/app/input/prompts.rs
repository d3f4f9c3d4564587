//! Tells the player what to press, on the device that they hold.

use super::devices::Devices;
use super::key_labels::KeyLabels;
use super::key_map::KeyMap;
use super::names::Device;
use super::seating::Controller;
use super::situation::Situation;
use super::steering::runs_vertically;
use crate::pack::ControlNames;
use crate::rules::Game;
use crate::scene::Panels;
use crate::sim::Offer;
use crate::store::{Settings, setting};
use crate::ui::{Prompts, ui_text, ui_text_of, ui_text_with};

impl Devices {
    /// The prompts of a player who is alone. `player` is their number, if several take turns.
    pub fn prompts(&self, situation: &Situation, player: Option<usize>) -> Prompts {
        let player = player.map(|number| ui_text_of("player", number));
        let device = self.device_in_hand(situation);
        if device == Device::Touch {
            return Prompts { player, ..touch_prompts(situation) };
        }
        let (game, labels) = (situation.stage.session.game(), situation.key_labels);
        let keys = KeyMap::of(None, situation.settings, &game);
        let mut pause = situation.settings.list(setting::PAUSE);
        pause.retain(|key| !situation.is_action_key(key));
        let mut reminders = action_reminders(labels, &keys, device, &game);
        reminders.extend(reminder(labels, &pause, device, &ui_text("keys-pause")));
        Prompts {
            launch: launch_prompt(labels, &keys, device),
            choose: situation.how_to_choose(if device == Device::Pad { "pad" } else { "keys" }),
            keys: reminders.join(Prompts::SEPARATOR),
            player,
            buttons: None,
        }
    }

    fn device_in_hand(&self, situation: &Situation) -> Device {
        self.last_used.unwrap_or(if situation.layout.is_phone() { Device::Touch } else { Device::Keyboard })
    }

    /// What scripts' messages call the controls. With several people, each one's are listed. `words` translates.
    pub fn control_names(&self, situation: &Situation, words: impl Fn(&str) -> String) -> ControlNames {
        let (game, labels) = (situation.stage.session.game(), situation.key_labels);
        let seated = situation.seating.0.into_iter().filter_map(|seat| seat.controller());
        let mut people: Vec<_> = seated
            .filter(|_| situation.is_together)
            .map(|own| (own.device(), situation.keys_of(own)))
            .collect();
        if people.is_empty() {
            people.push((self.device_in_hand(situation), KeyMap::of(None, situation.settings, &game)));
        }
        let names_of = |(device, keys): &(Device, KeyMap)| {
            let name = |keys: &[String]| label(labels, keys, *device).unwrap_or_default();
            match device {
                Device::Keyboard => {
                    (name(&keys.launch), format!("{} {}", name(&keys.left), name(&keys.right)))
                }
                Device::Mouse => (name(&keys.launch), ui_text("mouse")),
                Device::Pad => (name(&keys.launch), ui_text("stick")),
                Device::Touch => (ui_text("touch"), ui_text("touch")),
            }
        };
        let (launch, steer): (Vec<_>, Vec<_>) = people.iter().map(names_of).unzip();
        let device = match people[0].0 {
            _ if people.len() > 1 => "several",
            Device::Keyboard => "keyboard",
            Device::Mouse => "mouse",
            Device::Pad => "pad",
            Device::Touch => "touch",
        };
        ControlNames { device, launch_key: words(&launch.join(" / ")), move_keys: words(&steer.join(" / ")) }
    }
}

impl Situation<'_> {
    fn how_to_choose(&self, device: &str) -> String {
        let world = self.stage.session.world();
        let has_numbers =
            |screen: &Offer| screen.numbered_cards().iter().any(|&card| screen.can_choose(card));
        if device == "keys" && world.shows_screen() && world.offers.front().is_some_and(has_numbers) {
            return ui_text("screen-by-numbers");
        }
        ui_text(&format!("{}-by-{device}", if self.shows_screen() { "screen" } else { "choose" }))
    }

    /// The prompts of a seat in a game that several play together.
    pub fn seat_prompts(&self, controller: Controller, seat: usize) -> Prompts {
        let (keys, device, labels) = (self.keys_of(controller), controller.device(), self.key_labels);
        let first = |keys: &[String]| label(labels, keys, device).unwrap_or_default().into();
        let choose = match controller {
            Controller::Touch => return touch_prompts(self),
            Controller::Keys(_) if self.shows_screen() => {
                let arrows = [&keys.up, &keys.left, &keys.down, &keys.right]
                    .map(|keys| label(labels, keys, device).unwrap_or_default());
                ui_text_with(
                    "screen-by-half",
                    [("keys", arrows.join(" ").into()), ("take", first(&keys.launch))],
                )
            }
            Controller::Keys(_) => ui_text_with(
                "choose-by-half",
                [("left", first(&keys.left)), ("right", first(&keys.right)), ("take", first(&keys.launch))],
            ),
            Controller::Mouse => self.how_to_choose("mouse"),
            Controller::Pad(_) => self.how_to_choose("pad"),
        };
        let game = self.stage.session.game();
        let steering = steering(labels, controller, &keys, runs_vertically(&game, seat));
        Prompts {
            launch: launch_prompt(labels, &keys, device),
            choose,
            keys: [steering]
                .into_iter()
                .chain(action_reminders(labels, &keys, device, &game))
                .collect::<Vec<_>>()
                .join(Prompts::SEPARATOR),
            ..Prompts::default()
        }
    }
}

/// All that a controller does in a seat of a game, on one line.
pub fn describe_keys(
    controller: Controller,
    seat: usize,
    settings: &Settings,
    labels: &KeyLabels,
    game: &Game,
) -> String {
    let (keys, device) = (KeyMap::of(Some(controller), settings, game), controller.device());
    let launch = match controller {
        Controller::Touch => Some(ui_text("tap-to-launch")),
        _ => reminder(labels, &keys.launch, device, &ui_text("keys-launch")),
    };
    let parts = [steering(labels, controller, &keys, runs_vertically(game, seat))].into_iter().chain(launch);
    parts.chain(action_reminders(labels, &keys, device, game)).collect::<Vec<_>>().join(Prompts::SEPARATOR)
}

/// How a controller moves its paddle. Both pairs of keys are named unless it is known whether that `is_vertical`.
fn steering(labels: &KeyLabels, controller: Controller, keys: &KeyMap, is_vertical: Option<bool>) -> String {
    let directions = match is_vertical {
        Some(true) => vec![&keys.up, &keys.down],
        Some(false) => vec![&keys.left, &keys.right],
        None => vec![&keys.up, &keys.left, &keys.down, &keys.right],
    };
    let means = match controller {
        Controller::Keys(_) => directions
            .into_iter()
            .filter_map(|keys| label(labels, keys, Device::Keyboard))
            .collect::<Vec<_>>()
            .join(" "),
        Controller::Mouse => ui_text("mouse"),
        Controller::Pad(_) => ui_text("stick"),
        Controller::Touch => return ui_text("drag-to-move"),
    };
    format!("{means}: {}", ui_text("move"))
}

fn touch_prompts(situation: &Situation) -> Prompts {
    Prompts {
        launch: ui_text("tap-to-launch"),
        choose: situation.how_to_choose("touch"),
        // On an upright phone, the room for the thumb says this itself.
        keys: if situation.layout.panels == Panels::Upright {
            String::new()
        } else {
            ui_text("drag-to-move")
        },
        player: None,
        buttons: Some(situation.named_actions().into_iter().map(|(_, name)| name).collect()),
    }
}

/// The label of the first of these keys that is on `device`, or else of the very first.
fn label(labels: &KeyLabels, keys: &[String], device: Device) -> Option<String> {
    keys.iter().find(|key| Device::of(key) == device).or(keys.first()).map(|key| labels.of(key))
}

fn launch_prompt(labels: &KeyLabels, keys: &KeyMap, device: Device) -> String {
    label(labels, &keys.launch, device).map(|key| ui_text_of("press-to-launch", key)).unwrap_or_default()
}

fn reminder(labels: &KeyLabels, keys: &[String], device: Device, name: &str) -> Option<String> {
    Some(format!("{}: {name}", label(labels, keys, device)?))
}

/// A reminder for each action that has a name and a key.
fn action_reminders(labels: &KeyLabels, keys: &KeyMap, device: Device, game: &Game) -> Vec<String> {
    let named = keys.actions.iter().zip(game.actions()).filter(|(_, (_, action))| !action.name.is_empty());
    named.filter_map(|(keys, (_, action))| reminder(labels, keys, device, &action.name)).collect()
}
