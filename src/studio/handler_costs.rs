//! What each Lua handler costs.

use std::collections::BTreeMap;

use egui::{Grid, Ui};

use super::PanelRequests;
use super::widgets::definition_link;
use crate::rules::Rules;
use crate::script::Cost;
use crate::session::Session;
use crate::sim::Name;

const MAX_ROWS: usize = 24;

/// The total cost of each definition's handlers, since the table was last cleared.
#[derive(Default)]
pub(super) struct HandlerCosts(BTreeMap<(Name, String), Cost>);

impl HandlerCosts {
    /// Adds the costs that the session has measured since the last call.
    pub fn collect(&mut self, session: &mut Session) {
        for (handler, cost) in session.take_costs() {
            *self.0.entry(handler).or_default() += cost;
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        passes: &dyn Fn(&str) -> bool,
        rules: &Rules,
        requests: &mut PanelRequests,
    ) {
        let named =
            self.0.iter().map(|((definition, handler), cost)| (format!("{definition}\n{handler}"), *cost));
        let mut rows: Vec<_> = named.filter(|(name, _)| passes(name)).collect();
        rows.sort_by_key(|(_, cost)| std::cmp::Reverse(cost.time));
        if ui.button("Count afresh").on_hover_text("Ticks that a seek runs count too").clicked() {
            self.0.clear();
        }
        Grid::new("costs").striped(true).show(ui, |ui| {
            for heading in ["handler", "calls", "ms", "work each"] {
                ui.weak(heading);
            }
            ui.end_row();
            for (name, Cost { calls, work, time }) in rows.into_iter().take(MAX_ROWS) {
                let id = name.lines().next().unwrap_or_default();
                definition_link(ui, egui::RichText::new(&name).size(11.0), id, rules, requests);
                ui.monospace(calls.to_string());
                ui.monospace(format!("{:.1}", time.as_secs_f64() * 1e3));
                ui.monospace((work / calls.max(1) as i64).to_string());
                ui.end_row();
            }
        });
    }
}
