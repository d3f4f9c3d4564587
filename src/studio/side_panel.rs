//! The side panel: its row of tabs, and the tab that is open.

use egui::{Id, Key, Panel, ScrollArea, Ui, UiBuilder};

use super::{PanelRequests, Studio, StudioContext, Tab, script};

const TABS: [(Tab, &str, Key); 8] = [
    (Tab::Tune, "Tune", Key::F2),
    (Tab::Inspect, "Inspect", Key::F3),
    (Tab::Log, "Log", Key::F4),
    (Tab::Console, "Console", Key::F5),
    (Tab::Level, "Level", Key::F6),
    (Tab::Watch, "Watch", Key::F7),
    (Tab::Trace, "Trace", Key::F8),
    (Tab::Script, "Script", Key::F9),
];

/// The side panel's first width, and the range that it can be dragged in.
const PANEL_WIDTH: f32 = 372.0;
const PANEL_WIDTHS: std::ops::RangeInclusive<f32> = 280.0..=720.0;
/// The Script tab's first width and its greatest, as shares of the window's.
const SCRIPT_SHARE: f32 = 0.5;
const MAX_SCRIPT_SHARE: f32 = 0.75;

impl Studio {
    pub(super) fn handle_tab_keys(&mut self, ui: &Ui) {
        if let Some((tab, ..)) = TABS.into_iter().find(|&(.., key)| ui.input(|input| input.key_pressed(key)))
        {
            self.tab = tab;
        }
        if self.script.handle_global_keys(ui, &self.documents) {
            self.tab = Tab::Script;
        }
    }

    pub(super) fn show_side_panel(
        &mut self,
        ui: &mut Ui,
        cx: &mut StudioContext,
        requests: &mut PanelRequests,
    ) {
        // The two panels each remember a width of their own.
        let side = if self.tab == Tab::Script {
            let window = ui.available_width();
            let widths = *PANEL_WIDTHS.start()..=PANEL_WIDTH.max(MAX_SCRIPT_SHARE * window);
            Panel::right("wide tabs").default_size(PANEL_WIDTH.max(SCRIPT_SHARE * window)).size_range(widths)
        } else {
            Panel::right("tabs").default_size(PANEL_WIDTH).size_range(PANEL_WIDTHS)
        };
        side.show(ui, |ui| self.show_tabs(ui, cx, requests));
    }

    fn show_tabs(&mut self, ui: &mut Ui, cx: &mut StudioContext, requests: &mut PanelRequests) {
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            for (tab, name, key) in TABS {
                let is_dirty = match tab {
                    Tab::Level => self.editor.is_dirty(),
                    Tab::Script => self.documents.dirty().next().is_some(),
                    _ => false,
                };
                let name = if is_dirty { format!("{name} •") } else { name.to_owned() };
                // The tab opens in the next frame, when the panel has that tab's width.
                if ui.selectable_label(self.tab == tab, name).on_hover_text(key.name()).clicked() {
                    requests.show_tab(tab);
                }
            }
        });
        ui.separator();
        let just_opened = std::mem::replace(&mut self.shown_tab, self.tab) != self.tab;
        script::show_refusals(ui, &self.documents, cx, requests);
        let list = ScrollArea::vertical().auto_shrink(false);
        // With an id of its own, a slider goes on being dragged when a refusal appears under it.
        let own_id = UiBuilder::new().scope_id(Id::unique(("tab", self.tab as u8)));
        ui.scope_builder(own_id, |ui| match self.tab {
            Tab::Inspect => _ = list.show(ui, |ui| self.inspector.show(ui, &mut self.deck, cx, requests)),
            Tab::Tune => self.tuning.show(ui, &mut self.documents, cx, requests),
            Tab::Log => {
                if let Some(target) = self.log.show(ui, &mut self.trace.reruns, &mut self.deck, cx) {
                    self.trace.open(target);
                    requests.show_tab(Tab::Trace);
                }
            }
            Tab::Console => self.console.show(ui, &mut self.deck, cx, just_opened),
            Tab::Level => self.editor.show(ui, cx, requests, just_opened),
            Tab::Watch => self.watch.show(ui, &mut self.deck, cx, just_opened),
            Tab::Trace => self.trace.show(ui, &mut self.deck, cx, requests),
            Tab::Script => {
                self.script.show(ui, &mut self.documents, &mut self.deck, cx, requests, just_opened)
            }
        });
    }
}
