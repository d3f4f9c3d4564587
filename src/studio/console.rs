//! The Console tab, which runs a line of Lua against the game as it stands.

use egui::text::{CCursor, CCursorRange};
use egui::{Color32, Key, Label, Modifiers, Panel, RichText, ScrollArea, TextEdit, Ui};

use super::theme::{ACCENT, BAD, MUTED};
use super::{PlaybackControls, StudioContext};
use crate::session::Command;

const MAX_LINES: usize = 500;
const HELP: &str = "A line is Lua with `ctx`, as the mode has it, such as `ctx.score` or `ctx:add_lives(2)`. Up and Down bring back earlier lines.";

#[derive(Default)]
pub(super) struct Console {
    line: String,
    output: Vec<(String, Color32)>,
    history: Vec<String>,
    /// How many entries back in `history` the line comes from. It is 0 for a new line.
    history_depth: usize,
}

impl Console {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
        just_opened: bool,
    ) {
        Panel::bottom("prompt").frame(egui::Frame::NONE.inner_margin(6)).resizable(false).show(ui, |ui| {
            let id = egui::Id::unique("console");
            let had_focus = ui.memory(|memory| memory.has_focus(id));
            let pressed = |key| had_focus && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            let entered = pressed(Key::Enter);
            let steps = isize::from(pressed(Key::ArrowUp)) - isize::from(pressed(Key::ArrowDown));
            if steps != 0 {
                self.history_depth = self.history_depth.saturating_add_signed(steps).min(self.history.len());
                self.line =
                    self.history.get(self.history.len() - self.history_depth).cloned().unwrap_or_default();
            }
            let mut field = TextEdit::singleline(&mut self.line)
                .id(id)
                .font(egui::TextStyle::Monospace)
                .hint_text("Lua")
                .desired_width(f32::INFINITY)
                .show(ui);
            if steps != 0 {
                field
                    .state
                    .cursor
                    .set_char_range(Some(CCursorRange::one(CCursor::new(self.line.chars().count()))));
                field.state.store(ui, id);
            }
            if just_opened {
                field.response.request_focus();
            }
            if entered && !self.line.trim().is_empty() {
                self.run(playback, cx);
            }
        });
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            ui.weak(HELP);
            for (text, color) in &self.output {
                ui.add(Label::new(RichText::new(text).monospace().color(*color)).selectable(true));
            }
        });
    }

    fn run(&mut self, playback: &mut PlaybackControls, cx: &mut StudioContext) {
        let line = std::mem::take(&mut self.line);
        let (reply, printed) = playback.obey(cx.session, &Command::Lua(line.clone()));
        self.output.push((format!("> {line}"), MUTED));
        self.output.extend(printed.into_iter().map(|line| (format!("{line:.2000}"), ACCENT)));
        self.output.push(reply.map_or_else(|error| (error, BAD), |value| (value, Color32::WHITE)));
        self.output.drain(..self.output.len().saturating_sub(MAX_LINES));
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line);
        self.history_depth = 0;
    }
}
