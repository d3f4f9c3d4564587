//! The list, in the Inspect tab, of the rules, wrappers and packs that errors have switched off.

use std::rc::Rc;

use egui::{CollapsingHeader, Label, RichText, Ui};

use super::theme::{ACCENT, BAD};
use super::widgets::clock;
use super::{PanelRequests, PlaybackControls, StudioContext, error_panel};
use crate::rules::pack_of;
use crate::script::{ScriptError, SwitchedOff};
use crate::session::{Session, Timeline};

/// What is off at the session's tick, each with the error that did it. A pack stands for those of its definitions that
/// had no error of their own.
pub(super) fn list(timeline: &Timeline, session: &Session) -> Vec<(SwitchedOff, Option<Rc<ScriptError>>)> {
    let (all, now) = (session.switched_off(), session.world().tick);
    let entry = |what: &SwitchedOff| {
        // A bot's function is no part of the game, so rewinding does not switch it on again.
        let is_past = |error: &&Rc<ScriptError>| error.tick <= now || matches!(what, SwitchedOff::Bot(_));
        let error = timeline.errors().iter().filter(is_past).rfind(|error| error.switched_off.contains(what));
        let went_with_pack = match what {
            SwitchedOff::Definition(id) => {
                error.is_none() && all.contains(&SwitchedOff::Pack(pack_of(id).into()))
            }
            _ => false,
        };
        (!went_with_pack).then(|| (what.clone(), error.cloned()))
    };
    all.iter().filter_map(entry).collect()
}

pub(super) fn show(
    ui: &mut Ui,
    playback: &mut PlaybackControls,
    cx: &mut StudioContext,
    requests: &mut PanelRequests,
) {
    let list = list(&playback.timeline, cx.session);
    if list.is_empty() {
        return;
    }
    let title = RichText::new(format!("Switched off ({})", list.len())).color(BAD);
    CollapsingHeader::new(title).id_salt("switched off").default_open(true).show(ui, |ui| {
        for (what, error) in list {
            let since = error.as_ref().map(|error| format!(", since {}", clock(error.tick)));
            ui.add(Label::new(RichText::new(format!("{what}{}", since.unwrap_or_default())).strong()).wrap());
            let Some(error) = error else { continue };
            ui.add(Label::new(RichText::new(&error.problem.message).size(11.5)).wrap());
            if let Some(place) = error_panel::place_of(&error) {
                let link = RichText::new(format!("{}:{}", place.path, place.line)).monospace().size(11.5);
                if ui.link(link.color(ACCENT)).clicked() {
                    requests.show_script(place);
                }
            }
            ui.horizontal_wrapped(|ui| {
                if ui
                    .button("Show")
                    .on_hover_text("Goes to the error, with its event and its stack")
                    .clicked()
                {
                    error_panel::open(&error, playback, cx);
                }
                error_panel::buttons(ui, &error, playback, cx, requests);
            });
            ui.add_space(4.0);
        }
        ui.weak("Any change of the rules switches these on again.");
    });
    ui.separator();
}
