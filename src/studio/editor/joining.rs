//! The controls that choose the mode that a level joins, and its place there.

use egui::Ui;
use toml_edit::{InlineTable, Value};

use super::form::{choose, labelled, note};
use super::labels::{label_of, written_name};
use crate::pack::Join;
use crate::rules::{Category, Rules};
use crate::sim::Name;
use crate::studio::StudioContext;
use crate::studio::theme::CHANGED;

const NO_MODE: &str = "no mode";
const LAST: &str = "at the end";

/// The join that puts the level `level` into a mode, after another level or else last.
pub fn join_after(rules: &Rules, level: &str, mode: &Name, after: Option<&Name>) -> Join {
    let after = after.map(|after| written_name(rules, Category::Level, level, after));
    Join { mode: written_name(rules, Category::Mode, level, mode), after, before: None }
}

/// A mode's levels, if a level can join them.
pub fn joinable_levels<'a>(rules: &'a Rules, mode: &str) -> Option<&'a [Name]> {
    rules.mode(mode)?.levels.as_deref()
}

pub fn join_as_toml(Join { mode, after, before }: &Join) -> Value {
    let entries = [("mode", Some(mode)), ("after", after.as_ref()), ("before", before.as_ref())];
    InlineTable::from_iter(entries.into_iter().filter_map(|(key, name)| Some((key, name?)))).into()
}

/// Shows the controls, and returns whether `join` has changed.
pub fn join_controls(ui: &mut Ui, cx: &StudioContext, level: &Name, join: &mut Option<Join>) -> bool {
    let (rules, before) = (cx.session.game().rules.clone(), join.clone());
    let mode_of = |join: &Join| rules.resolve_in_level(Category::Mode, level, &join.mode).ok();
    labelled(ui, "Joins", "The mode that adds this level to its own", |ui| {
        let shown = join.as_ref().and_then(mode_of).map(|mode| label_of(cx, Category::Mode, &mode));
        let (listing, choosing): (Vec<_>, Vec<_>) =
            rules.modes_in_order().into_iter().partition(|mode| joinable_levels(&rules, &mode.id).is_some());
        let options = listing.iter().map(|mode| (label_of(cx, Category::Mode, &mode.id), Some(&mode.id)));
        let options = [(NO_MODE.to_owned(), None)].into_iter().chain(options);
        if let Some(mode) = choose(ui, "mode", shown.as_deref().unwrap_or(NO_MODE), options) {
            *join = mode.map(|mode| join_after(&rules, level, mode, None));
        }
        if join.is_none() && !choosing.is_empty() {
            let names: Vec<_> = choosing.iter().map(|mode| cx.in_english(&mode.name)).collect();
            note(
                ui,
                format!("These cannot be joined, as a script picks their levels: {}.", names.join(", ")),
            );
        }
    });
    if let Some((join, mode)) = join.as_mut().and_then(|join| mode_of(join).map(|mode| (join, mode))) {
        labelled(ui, "Place", "Where it comes among the mode's levels", |ui| {
            place_list(ui, cx, level, &mode, join);
            if let Some(warning) = rules.join_warning(level, join) {
                ui.add(egui::Label::new(egui::RichText::new(warning).color(CHANGED)).wrap());
            }
        });
    }
    *join != before
}

fn place_list(ui: &mut Ui, cx: &StudioContext, level: &Name, mode: &Name, join: &mut Join) {
    let rules = cx.session.game().rules.clone();
    let words = |side: &str, other: &Name| format!("{side} {}", label_of(cx, Category::Level, other));
    let shown = join.neighbour().map_or(LAST.to_owned(), |name| {
        let other = rules.resolve_in_level(Category::Level, level, name).unwrap_or_else(|_| name.into());
        words(if join.after.is_some() { "after" } else { "before" }, &other)
    });
    let others = joinable_levels(&rules, mode).unwrap_or_default().iter().filter(|other| *other != level);
    let first = others.clone().take(1).map(|first| {
        let before = Some(written_name(&rules, Category::Level, level, first));
        (words("before", first), Join { before, ..join_after(&rules, level, mode, None) })
    });
    let after = others.map(|other| (words("after", other), join_after(&rules, level, mode, Some(other))));
    let last = [(LAST.to_owned(), join_after(&rules, level, mode, None))];
    if let Some(chosen) = choose(ui, "place", &shown, last.into_iter().chain(first).chain(after)) {
        *join = chosen;
    }
}
