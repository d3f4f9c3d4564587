//! The offer to switch to the mode that plays a level, when that is not the one that is running.

use egui::Ui;

use super::labels::label_of;
use crate::rules::Category;
use crate::sim::Name;
use crate::studio::StudioContext;

/// The id of the mode that plays a level, unless the running mode plays it.
fn other_mode(level: &Name, cx: &StudioContext) -> Option<String> {
    let game = cx.session.game();
    let running = &game.mode_definition().id;
    let (mode, _) = game.rules.mode_to_play(level, running);
    // A mode whose script picks its levels lists none, but it has shown that it plays this one.
    let is_picked = || game.progression().is_none() && game.world.plan.id.as_ref() == Some(level);
    (mode != **running && !is_picked()).then_some(mode)
}

pub fn fits_only_another_mode(level: &Name, cx: &StudioContext) -> bool {
    let game = cx.session.game();
    game.rules.levels.get(level).is_some_and(|file| file.check_fit(game.mode().field()).is_err())
        && other_mode(level, cx).is_some()
}

/// Shows the offer, if there is one to make. Returns the mode's id if it is taken up.
pub fn offer_switch(ui: &mut Ui, level: &Name, cx: &StudioContext) -> Option<String> {
    let mode = other_mode(level, cx)?;
    let name = label_of(cx, Category::Mode, &mode.as_str().into());
    let row = ui.horizontal_wrapped(|ui| {
        let button = ui.button("Switch mode").on_hover_text("Starts a new game in it, with a new timeline");
        ui.label(format!("Its mode is {name}."));
        button.clicked()
    });
    row.inner.then_some(mode)
}
