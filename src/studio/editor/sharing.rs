//! The buttons that copy the open level's code, or a link to it.

use egui::{Button, Ui};

use super::document::Document;
use crate::pack::Problem;
use crate::session::{CodeMaker, SharedLevel};
use crate::studio::{PanelRequests, StudioContext};

pub fn share_buttons(ui: &mut Ui, document: &mut Document, cx: &StudioContext, requests: &mut PanelRequests) {
    let wants_code = ui
        .button("Copy code")
        .on_hover_text("A short text that a friend can paste into the game, with any unsaved changes")
        .clicked();
    let wants_link = ui
        .add_enabled(!cx.site.trim().is_empty(), Button::new("Copy link"))
        .on_hover_text("A link that plays the level in a browser, with any unsaved changes")
        .on_disabled_hover_text("Set `site` in settings.toml to the address of the browser build")
        .clicked();
    if !wants_code && !wants_link {
        return;
    }
    document.finish_step();
    match share(document, cx) {
        Ok(SharedLevel { code, warning }) => {
            requests.copy = Some(if wants_link { code.link(&cx.site) } else { code.to_string() });
            requests.warnings.extend(warning.map(|warning| format!("Copied, but {}", warning.message)));
        }
        Err(problems) => requests
            .warnings
            .extend(problems.iter().map(|problem| format!("Not copied: {}", problem.message))),
    }
}

/// A level that names no mode is shared for the one that would play it here.
fn share(document: &Document, cx: &StudioContext) -> Result<SharedLevel, Vec<Problem>> {
    let (rules, level) = (&document.rules, document.level());
    let (mode, _) = rules.mode_to_play(&document.id, &cx.session.game().mode_definition().id);
    let mode = level.mode.as_deref().unwrap_or(&mode);
    CodeMaker::new()?.share(rules, level, Some(mode)).map_err(|problem| vec![problem])
}
