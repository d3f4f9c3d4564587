//! The player's settings and keys, and the settings that packs declare.

use super::actions::{steps, turned};
use super::{Action, Menu};
use crate::app::Live;
use crate::app::input::{Binding, COMMANDS, key_label};
use crate::pack::{BASE, literal};
use crate::sim::Name;
use crate::store::{self, Kind, Setting, Settings, setting};
use crate::ui::{Gesture, Row, Screen, Style, Value, say, say_of};

const AUTOMATIC: &str = "auto";

fn message(setting: &Setting) -> String {
    format!("{}-{}", setting.section, setting.key)
}

/// The position of the stop that is nearest to a number.
fn nearest(stops: &[i64], number: i64) -> usize {
    (0..stops.len()).min_by_key(|&stop| stops[stop].abs_diff(number)).unwrap_or(0)
}

impl Live {
    pub(super) fn settings_menu(&self) -> Menu {
        let mut menu = Menu::new(Style::List, say("settings"));
        let sections = [
            ("display", Screen::Display),
            ("sound", Screen::Sound),
            ("controls", Screen::Controls),
            ("accessibility", Screen::Accessibility),
        ];
        for (name, screen) in sections {
            menu.add(Row::new(say(name)).about(say(&format!("{name}.description"))), Action::open(screen));
        }
        let language =
            match self.language.clone().unwrap_or_else(|| self.profile.settings.text(setting::LANGUAGE)) {
                automatic if automatic == AUTOMATIC => say("language-auto"),
                tag => self.rules().translations.localise(&say("language-name"), &tag),
            };
        let file = say_of("settings-file", literal(&self.profile.home.settings_path().display().to_string()));
        menu.add(
            Row::new(say("language")).with(Value::Choice(language)).about(file),
            Action::Setting(setting::LANGUAGE),
        );
        menu
    }

    pub(super) fn section_menu(&self, section: &str) -> Menu {
        let (mut menu, settings) = (Menu::new(Style::List, say(section)), &self.profile.settings);
        for &setting in setting::ALL.iter().filter(|setting| setting.section == section) {
            let (name, number) = (message(setting), settings.number(setting));
            let value = match setting.kind {
                Kind::Flag(_) => Value::Switch(settings.flag(setting)),
                // Its slider would move under the pointer as it was dragged.
                Kind::Percent(..) if setting == setting::TEXT_SIZE => Value::Choice(format!("{number}%")),
                Kind::Percent(_, stops) => Value::Slider(
                    nearest(stops, number) as f32 / (stops.len() - 1) as f32,
                    format!("{number}%"),
                ),
                Kind::Number(..) => Value::Choice(if number == 0 { say("none") } else { number.to_string() }),
                Kind::Choice(_) => Value::Choice(say(&format!("{name}.{}", settings.text(setting)))),
                Kind::Text(_) | Kind::List(_) => continue,
            };
            menu.add(
                Row::new(say(&name)).with(value).about(say(&format!("{name}.description"))),
                Action::Setting(setting),
            );
        }
        menu
    }

    pub(super) fn controls_menu(&self) -> Menu {
        let (mut menu, rules) = (self.section_menu("controls"), self.rules());
        let commands =
            COMMANDS.into_iter().map(|command| (say(&message(command)), Binding::Command(command)));
        let named = rules.actions.iter().filter(|(_, action)| !action.name.is_empty());
        for (name, binding) in
            commands.chain(named.map(|(id, action)| (action.name.clone(), Binding::Action(id.clone()))))
        {
            let keys: Vec<_> =
                binding.keys(&self.profile.settings, &rules).iter().map(|key| key_label(key)).collect();
            let value = match &self.menus.capturing {
                Some((waiting, left)) if *waiting == binding => say_of("press-a-key", left.ceil()),
                _ if keys.is_empty() => say("none"),
                _ => keys[..keys.len().min(2)].join(", ") + if keys.len() > 2 { "…" } else { "" },
            };
            menu.add(
                Row::new(name).with(Value::Text(value)).about(keys.join(", ")).about(say("rebind")),
                Action::Bind(binding),
            );
        }
        menu.add(Row::new(say("reset-keys")), Action::ResetKeys);
        menu
    }

    pub(super) fn reset_keys(&mut self) {
        COMMANDS.into_iter().for_each(|command| self.profile.set(command, command.kind.default_value()));
        let actions: Vec<_> =
            self.profile.settings.section(Settings::ACTIONS).map(|(id, ..)| id.to_owned()).collect();
        actions.iter().for_each(|id| self.profile.put(Settings::ACTIONS, id, None));
    }

    pub(super) fn change_setting(&mut self, setting: &Setting, gesture: Gesture) {
        let (settings, rules) = (&self.profile.settings, self.rules());
        let next_of = |choices: &[&str], text: String| {
            let position = choices.iter().position(|choice| *choice == text).unwrap_or(0);
            store::Value::Text(choices[turned(position, choices.len(), gesture)].to_owned())
        };
        let value = match setting.kind {
            Kind::Flag(_) => store::Value::Flag(!settings.flag(setting)),
            Kind::Percent(_, stops) | Kind::Number(_, stops) => {
                let (position, last) = (nearest(stops, settings.number(setting)), stops.len() - 1);
                store::Value::Number(
                    stops[match gesture {
                        Gesture::Slide(share) => (share * last as f32).round() as usize,
                        Gesture::Step(way) => position.saturating_add_signed(way).min(last),
                        Gesture::Accept => turned(position, stops.len(), gesture),
                    }],
                )
            }
            Kind::Choice(choices) => next_of(choices, settings.text(setting)),
            Kind::Text(_) | Kind::List(_) => {
                let languages: Vec<_> =
                    [AUTOMATIC].into_iter().chain(rules.translations.languages(BASE)).collect();
                next_of(&languages, self.language.take().unwrap_or_else(|| settings.text(setting)))
            }
        };
        if value != settings.get(setting) {
            self.menus.click = Some("menu_accept");
        }
        self.profile.set(setting, value);
    }

    fn pack_setting(&self, id: &Name) -> Option<String> {
        self.chosen_settings().remove(&**id).or_else(|| Some(self.rules().settings.get(id)?.default_text()))
    }

    pub(super) fn add_pack_setting(&self, menu: &mut Menu, id: &Name) {
        let rules = self.rules();
        let Some((setting, text)) = rules.settings.get(id).zip(self.pack_setting(id)) else { return };
        let (value, advice) = match setting.stepped(&text, 1) {
            _ if setting.is_flag() => (Value::Switch(text == "true"), String::new()),
            Some(_) => (Value::Choice(setting.label(&text).to_owned()), String::new()),
            None => (Value::Text(literal(&text)), say("free-text")),
        };
        menu.add(
            Row::new(&setting.name).with(value).about(&setting.description).about(advice),
            Action::PackSetting(id.clone()),
        );
    }

    pub(super) fn change_pack_setting(&mut self, id: &Name, gesture: Gesture) {
        let next = self
            .pack_setting(id)
            .and_then(|text| self.rules().settings.get(id)?.stepped(&text, steps(gesture)));
        if let Some(text) = next {
            self.options.settings.remove(&**id);
            self.profile.put(Settings::OPTIONS, id, Some(store::Value::Text(text)));
        }
    }
}
