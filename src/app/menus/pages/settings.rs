//! The player's settings, and the rows of the settings that packs declare.

use super::files::{about_path, add_transfer_rows};
use crate::app::host::Host;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, next_position, steps};
use crate::app::profile::AUTOMATIC_LANGUAGE;
use crate::pack::{BASE, decimal, literal};
use crate::rules::SettingDef;
use crate::sim::Name;
use crate::store::{self, Kind, Setting, SettingChange, setting};
use crate::ui::{Gesture, Row, Screen, Style, Value, ui_text, ui_text_of};

/// The position of the stop that is nearest to a number.
fn nearest(stops: &[i64], number: i64) -> usize {
    (0..stops.len()).min_by_key(|&stop| stops[stop].abs_diff(number)).unwrap_or(0)
}

/// The choice that a gesture leads to from the current one.
fn next_choice(choices: &[&str], current: &str, gesture: Gesture) -> String {
    let position = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    choices[next_position(position, choices.len(), gesture)].to_owned()
}

pub fn settings(data: &MenuData) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text("settings"));
    let sections = [
        ("display", Screen::Display),
        ("sound", Screen::Sound),
        ("controls", Screen::Controls),
        ("accessibility", Screen::Accessibility),
    ];
    for (name, screen) in sections {
        menu.add(
            Row::new(ui_text(name)).about(ui_text(&format!("{name}.description"))),
            Action::open(screen),
        );
    }
    let language = match data.profile.chosen_language().as_str() {
        AUTOMATIC_LANGUAGE => ui_text("language-auto"),
        tag => data.rules().translations.localise(&ui_text("language-name"), tag),
    };
    let file = about_path(data, "settings-file", &data.profile.home.settings_path());
    menu.add(Row::new(ui_text("language")).with(Value::Choice(language)).about(file), RowAction::Language);
    add_transfer_rows(&mut menu, data);
    menu
}

pub fn change_language(data: &MenuData, gesture: Gesture) -> Action {
    let languages: Vec<_> =
        [AUTOMATIC_LANGUAGE].into_iter().chain(data.rules().translations.languages(BASE)).collect();
    Action::ChooseLanguage(next_choice(&languages, &data.profile.chosen_language(), gesture))
}

/// Whether a setting can do anything on this platform.
fn is_offered(setting: &Setting, host: &Host) -> bool {
    (setting != setting::VSYNC || !host.is_browser) && (setting != setting::RUMBLE || host.can_rumble)
}

/// A row for each setting in a section of `settings.toml`.
pub fn settings_section(data: &MenuData, section: &str) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text(section));
    let settings = data.settings();
    for &setting in setting::ALL
        .iter()
        .filter(|setting| setting.section == section && is_offered(setting, &data.profile.host))
    {
        let name = format!("{section}-{}", setting.key);
        let number = settings.number(setting);
        let value = match setting.kind {
            Kind::Flag(_) => Value::Switch(settings.flag(setting)),
            // A slider for the text's size would move under the pointer as it was dragged.
            Kind::Percent(..) if setting == setting::TEXT_SIZE => Value::Choice(format!("{number}%")),
            Kind::Percent(_, stops) => {
                Value::Slider(nearest(stops, number) as f32 / (stops.len() - 1) as f32, format!("{number}%"))
            }
            Kind::Number(..) => Value::Choice(if number == 0 { ui_text("none") } else { number.to_string() }),
            Kind::Choice(_) => Value::Choice(ui_text(&format!("{name}.{}", settings.text(setting)))),
            Kind::Text(_) | Kind::List(_) => continue,
        };
        let row = Row::new(ui_text(&name)).with(value).about(ui_text(&format!("{name}.description")));
        menu.add(row, RowAction::Setting(setting));
    }
    menu
}

/// `None` if the gesture leaves the value as it is.
pub fn change_setting(data: &MenuData, setting: &Setting, gesture: Gesture) -> Option<Action> {
    let settings = data.settings();
    let value = match setting.kind {
        Kind::Flag(_) => store::Value::Flag(!settings.flag(setting)),
        Kind::Percent(_, stops) | Kind::Number(_, stops) => {
            let current = nearest(stops, settings.number(setting));
            let last = stops.len() - 1;
            let stop = match gesture {
                Gesture::Slide(share) => (share * last as f32).round() as usize,
                Gesture::Step(step) => current.saturating_add_signed(step).min(last),
                Gesture::Accept => next_position(current, stops.len(), gesture),
            };
            store::Value::Number(stops[stop])
        }
        Kind::Choice(choices) => store::Value::Text(next_choice(choices, &settings.text(setting), gesture)),
        Kind::Text(_) | Kind::List(_) => return None,
    };
    (value != settings.get(setting)).then(|| Action::ChangeSettings(vec![SettingChange::of(setting, value)]))
}

/// The value that a pack's setting will have in the next game.
fn pack_setting_text(data: &MenuData, id: &str, setting: &SettingDef) -> String {
    data.setup.pack_settings(data.profile, data.rules()).remove(id).unwrap_or_else(|| setting.default_text())
}

pub(super) fn pack_setting_row(data: &MenuData, id: &str, setting: &SettingDef) -> Row {
    let text = pack_setting_text(data, id, setting);
    let mut row = Row::new(&setting.name).about(setting.note(&text)).about(&setting.description);
    if let Some(highest) = data.setup.highest_open(setting, data.profile, data.rules()) {
        row = row.about(ui_text_of("open-to", highest));
    }
    if setting.is_flag() {
        row.with(Value::Switch(text == "true"))
    } else if setting.stepped(&text, 1).is_some() {
        row.with(Value::Choice(decimal(setting.label(&text))))
    } else if data.profile.host.is_browser {
        row.with(Value::Text(literal(&text)))
    } else {
        row.with(Value::Text(literal(&text))).about(ui_text("free-text"))
    }
}

/// `None` for a setting that is free text, which has no next value.
pub fn change_pack_setting(data: &MenuData, id: Name, gesture: Gesture) -> Option<Action> {
    let setting = data.rules().settings.get(&id)?;
    let value = setting.stepped(&pack_setting_text(data, &id, setting), steps(gesture))?;
    let value = data.setup.open_value(setting, value, data.profile, data.rules());
    Some(Action::SetPackSetting { id, value })
}
