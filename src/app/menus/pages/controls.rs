//! The page of controls, on which keys are rebound.

use super::settings::settings_section;
use crate::app::input::Binding;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::store::{SettingChange, Settings, setting};
use crate::ui::{Row, Value, ui_text, ui_text_of};

/// How long a row waits for its new key.
const CAPTURE_SECONDS: f64 = 5.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// A row shows this many of its keys. Its description has them all.
const KEYS_IN_ROW: usize = 2;

/// A row that is waiting for its new key.
pub struct KeyCapture {
    binding: Binding,
    seconds_left: f64,
}

impl KeyCapture {
    pub fn new(binding: Binding) -> Self {
        Self { binding, seconds_left: CAPTURE_SECONDS }
    }

    /// Lets time pass, and returns whether the wait is over.
    pub fn runs_out_after(&mut self, seconds: f64) -> bool {
        self.seconds_left -= seconds;
        self.seconds_left <= 0.0
    }

    /// Whether this is only the second half of a double click on the row.
    pub fn is_double_click(&self, key: &str) -> bool {
        key == "mouse_left" && self.seconds_left > CAPTURE_SECONDS - DOUBLE_CLICK_SECONDS
    }

    pub fn finish(self, key: &str, data: &MenuData) -> Option<Action> {
        // Escape cancels, so the only thing that it can be bound to is pausing.
        if key == "escape" && self.binding != Binding::Command(setting::PAUSE) {
            return None;
        }
        Some(
            self.binding
                .rebind(key, data.settings(), data.rules(), &data.profile.key_labels)
                .map_or_else(Action::Explain, Action::Rebind),
        )
    }
}

pub fn controls(data: &MenuData, capture: Option<&KeyCapture>) -> Menu<RowAction> {
    let mut menu = settings_section(data, "controls");
    for binding in Binding::all(data.rules()) {
        let keys: Vec<_> = binding
            .keys(data.settings(), data.rules())
            .iter()
            .map(|key| data.profile.key_labels.of(key))
            .collect();
        let value = match capture {
            Some(capture) if capture.binding == binding => {
                ui_text_of("press-a-key", capture.seconds_left.ceil())
            }
            _ if keys.is_empty() => ui_text("none"),
            _ if keys.len() > KEYS_IN_ROW => keys[..KEYS_IN_ROW].join(", ") + "…",
            _ => keys.join(", "),
        };
        let row = Row::new(binding.name(data.rules()))
            .with(Value::Text(value))
            .about(keys.join(", "))
            .about(ui_text("rebind"));
        let row =
            if matches!(binding, Binding::OfHalf(..)) { row.about(ui_text("half.description")) } else { row };
        menu.add(row, RowAction::Rebind(binding));
    }
    menu.add(Row::new(ui_text("reset-keys")), RowAction::ResetKeys);
    menu
}

pub fn reset_keys(data: &MenuData) -> Action {
    let settings = data.settings();
    let rebound = Binding::all(data.rules())
        .filter_map(|binding| binding.setting())
        .filter(|command| settings.get(command) != command.kind.default_value());
    let commands = rebound.map(|command| SettingChange::of(command, command.kind.default_value()));
    let actions = settings.section(Settings::ACTIONS).map(|(id, ..)| SettingChange {
        section: Settings::ACTIONS,
        key: id.to_owned(),
        value: None,
    });
    Action::ChangeSettings(commands.chain(actions).collect())
}
