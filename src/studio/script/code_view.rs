//! The text area: a document's text in colour, with its line numbers and marks.

use std::ops::Range;

use egui::scroll_area::ScrollBarVisibility;
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Color32, FontId, Frame, Id, Key, Modifiers, Rect, ScrollArea, Shape, TextBuffer, TextEdit,
    TextFormat, Ui, UiBuilder, pos2,
};

use super::find::FindBar;
use super::rows::{Rows, wrap};
use super::syntax::{Language, highlight_part};
use super::typing::{self, CodeBuffer, indentation_of};
use crate::studio::documents::{Document, Selection, line_at, lines_of};
use crate::studio::theme::{ACCENT, BAD, CHANGED, INSET, MUTED};

const MAX_BYTES: usize = 512 << 10;
const MAX_LINES: usize = 10_000;
pub const LIMIT: &str = "This tab takes files of up to 512 KB and 10,000 lines.";

const FONT: FontId = FontId::monospace(12.0);
const LINE_HEIGHT: f32 = 16.0;
/// Lines are coloured in blocks of this many around the view, so that scrolling seldom changes the layout.
const COLORED_BLOCK: usize = 40;
/// The most matches that are marked at once.
const MAX_MARKED: usize = 500;
/// A cursor that is nearer than this to the edge of the view counts as out of view.
const MARGIN: f32 = 48.0;
/// After a pause of this many seconds, typing starts a new step of undo.
const UNDO_PAUSE: f64 = 1.0;

pub fn is_within_limit(text: &str) -> bool {
    text.len() <= MAX_BYTES && line_at(text, text.len()) <= MAX_LINES
}

/// How a document is being looked at.
#[derive(Default)]
pub struct CodeView {
    /// Whether to scroll the cursor into view.
    pub reveals_cursor: bool,
    /// Where a jump left the cursor. Its line is marked until it moves.
    jumped_to: Option<Selection>,
    /// The part of the text that was in view, from the text's top-left corner.
    viewport: Option<Rect>,
    scroll_to: Option<f32>,
    /// The lines that were in view.
    lines: Range<usize>,
    /// The document's version, the cursor's line and that line's top, as they were last shown.
    shown: (u64, usize, f32),
    /// When the present run of typing began, when it last went on, and where it left the cursor.
    typing: (f64, f64, Selection),
}

impl CodeView {
    /// Puts the cursor on a line, counted from 1, and marks it.
    pub fn go_to_line(&mut self, document: &mut Document, line: u32) {
        let (start, text) = lines_of(document.text()).take(line as usize).last().unwrap_or_default();
        document.selection = Selection::at(start + indentation_of(text).len());
        self.jumped_to = Some(document.selection);
        self.reveals_cursor = true;
    }

    /// Fills the rest of `ui`, and marks the lines in `errors`, which count from 0. Returns false if an edit was
    /// refused for being past the limit.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        errors: &[usize],
        find: &mut FindBar,
    ) -> bool {
        let language = Language::of(&document.file.name).unwrap_or(Language::Plain);
        let is_edited_elsewhere = self.shown.0 != document.version();
        if ui.memory(|memory| memory.has_focus(document.id)) && document.is_editable() {
            self.handle_keys(ui, document, language);
        }
        let area = ui.available_rect_before_wrap();
        let digits = (line_at(document.text(), document.text().len()) + 1).to_string().len().max(2);
        let gutter_width = 14.0 + digits as f32 * column_width(ui);
        let (gutter, text_area) = area.split_left_right_at_x(area.left() + gutter_width);
        let painter = ui.painter_at(area);
        painter.rect_filled(area, 3.0, INSET);
        let behind_text = painter.add(Shape::Noop);

        let mut buffer = CodeBuffer { text: document.text().to_owned(), is_mutable: document.is_editable() };
        let scroll = ScrollArea::vertical().id_salt(document.id).auto_shrink(false).animated(false);
        let mut scroll = scroll.scroll_bar_visibility(ScrollBarVisibility::AlwaysVisible);
        if let Some(offset) = self.scroll_to.take() {
            scroll = scroll.vertical_scroll_offset(offset.max(0.0));
        }
        let show_text = |ui: &mut Ui, viewport: Rect| {
            self.viewport = Some(viewport);
            self.edit(ui, &mut buffer, document, language, viewport)
        };
        let within = UiBuilder::new().max_rect(text_area);
        let output = ui.scope_builder(within, |ui| scroll.show_viewport(ui, show_text)).inner.inner;
        let is_changed = buffer.text != document.text();
        let is_accepted = !is_changed || is_within_limit(&buffer.text);
        // Without the focus, egui drops the selection, which the find bar still needs.
        if is_accepted && (is_changed || ui.memory(|memory| memory.has_focus(document.id))) {
            self.take_edits(ui, buffer, &output, document);
        }

        let rows = Rows::new(&output.galley, output.galley_pos, document.text());
        let cursor_line = line_at(document.text(), document.selection.cursor);
        let colored = self.colored_lines();
        self.lines = rows.lines_in(area);
        self.jumped_to.take_if(|selection| *selection != document.selection);
        // The matches are asked for only now, since this frame's edits have moved them.
        painter.set(behind_text, self.tints(&rows, area, document, errors, find.matches(document)));
        for (line, rect) in self.lines.clone().filter_map(|line| Some((line, rows.line(line)?))) {
            let color = match line {
                _ if errors.contains(&line) => BAD,
                _ if line == cursor_line => Color32::WHITE,
                _ => MUTED.gamma_multiply(0.7),
            };
            painter.text(pos2(gutter.right() - 8.0, rect.top()), Align2::RIGHT_TOP, line + 1, FONT, color);
        }
        let cursor = rows.span(document.selection.cursor..document.selection.cursor);
        let cursor_top = cursor.first().map_or(0.0, |rect| rect.top() - output.galley_pos.y);
        self.follow_cursor(cursor_top, is_edited_elsewhere);
        if self.scroll_to.is_some() || colored != self.colored_lines() {
            ui.request_repaint();
        }
        self.shown = (document.version(), cursor_line, cursor_top);
        is_accepted
    }

    fn colored_lines(&self) -> Range<usize> {
        let (first, last) = (self.lines.start / COLORED_BLOCK, self.lines.end / COLORED_BLOCK);
        first.saturating_sub(1) * COLORED_BLOCK..(last + 2) * COLORED_BLOCK
    }

    /// What goes behind the cursor's line, the lines with errors and the matches.
    fn tints(
        &self,
        rows: &Rows,
        area: Rect,
        document: &Document,
        errors: &[usize],
        matches: &[Range<usize>],
    ) -> Vec<Shape> {
        let cursor_tint = self.jumped_to.map_or(MUTED.gamma_multiply(0.12), |_| ACCENT.gamma_multiply(0.22));
        let cursor = (line_at(document.text(), document.selection.cursor), cursor_tint);
        let errors = errors.iter().map(|&line| (line, BAD.gamma_multiply(0.25)));
        let tint = |(line, color): (usize, Color32)| {
            let rect = Rect::from_x_y_ranges(area.x_range(), rows.line(line)?.y_range());
            Some(Shape::rect_filled(rect, 0.0, color))
        };
        let mut shapes: Vec<_> = [cursor].into_iter().chain(errors).filter_map(tint).collect();
        let in_view = bytes_of(document.text(), self.lines.clone());
        for found in matches.iter().filter(|found| in_view.contains(&found.start)).take(MAX_MARKED) {
            let color = CHANGED.gamma_multiply(if *found == document.selection.range() { 0.5 } else { 0.2 });
            shapes.extend(
                rows.span(found.clone()).into_iter().map(|rect| Shape::rect_filled(rect, 2.0, color)),
            );
        }
        shapes
    }

    /// Scrolls to the cursor if that was asked for. If an edit from elsewhere has moved it, scrolls by as much.
    fn follow_cursor(&mut self, cursor_top: f32, is_edited_elsewhere: bool) {
        let Some(viewport) = self.viewport else { return };
        if std::mem::take(&mut self.reveals_cursor) {
            let is_in_view = viewport.y_range().shrink(MARGIN).contains(cursor_top);
            self.scroll_to = (!is_in_view).then_some(cursor_top - viewport.height() / 3.0);
        } else if is_edited_elsewhere && viewport.top() > 0.0 {
            self.scroll_to = Some(viewport.top() + cursor_top - self.shown.2);
        }
    }

    /// Handles the keys that egui's text area lacks, or treats as prose would.
    fn handle_keys(&mut self, ui: &Ui, document: &mut Document, language: Language) {
        let presses = |modifiers, key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
        let before = (document.version(), document.selection);
        let redos =
            presses(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) + presses(Modifiers::COMMAND, Key::Y);
        (0..redos).for_each(|_| document.step_history(true));
        (0..presses(Modifiers::COMMAND, Key::Z)).for_each(|_| document.step_history(false));
        (0..presses(Modifiers::SHIFT, Key::Tab)).for_each(|_| typing::unindent(document));
        if document.text()[document.selection.range()].contains('\n') {
            (0..presses(Modifiers::NONE, Key::Tab)).for_each(|_| typing::indent(document));
        }
        if let Some(mark) = language.comment_mark() {
            (0..presses(Modifiers::COMMAND, Key::Slash)).for_each(|_| typing::toggle_comment(document, mark));
        }
        let pages =
            presses(Modifiers::NONE, Key::PageDown) as isize - presses(Modifiers::NONE, Key::PageUp) as isize;
        if let Some(viewport) = self.viewport.filter(|_| pages != 0) {
            let lines = pages * ((viewport.height() / LINE_HEIGHT) as isize - 1);
            let line = line_at(document.text(), document.selection.cursor).saturating_add_signed(lines);
            document.selection = Selection::at(bytes_of(document.text(), line..line).start);
        }
        self.reveals_cursor |= before != (document.version(), document.selection);
    }

    fn edit(
        &self,
        ui: &mut Ui,
        buffer: &mut CodeBuffer,
        document: &Document,
        language: Language,
        viewport: Rect,
    ) -> TextEditOutput {
        let mut state = TextEdit::load_state(ui, document.id).unwrap_or_default();
        let cursor_at = |offset: usize| CCursor::new(buffer.text[..offset].chars().count());
        let wanted =
            CCursorRange::two(cursor_at(document.selection.anchor), cursor_at(document.selection.cursor));
        let ends = |range: CCursorRange| (range.secondary, range.primary);
        if state.cursor.char_range().map(ends) != Some(ends(wanted)) {
            state.cursor.set_char_range(Some(wanted));
        }
        // The document has a history of its own, which also holds the sliders' changes.
        state.clear_undoer();
        state.store(ui, document.id);

        let (colored, column_width) = (self.colored_lines(), column_width(ui));
        let plain = TextFormat {
            line_height: Some(LINE_HEIGHT),
            ..TextFormat::simple(FONT, ui.visuals().text_color())
        };
        let mut layouter = |ui: &Ui, buffer: &dyn TextBuffer, width: f32| {
            let text = buffer.as_str();
            let mut job = highlight_part(text, language, bytes_of(text, colored.clone()), &plain);
            wrap(&mut job, width, column_width);
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        TextEdit::multiline(buffer)
            .id(document.id)
            .font(FONT)
            .lock_focus(true)
            .frame(Frame::NONE)
            .desired_width(f32::INFINITY)
            .min_size(egui::vec2(0.0, viewport.height()))
            .layouter(&mut layouter)
            .show(ui)
    }

    fn take_edits(&mut self, ui: &Ui, buffer: CodeBuffer, output: &TextEditOutput, document: &mut Document) {
        let offset_of = |cursor: CCursor| buffer.byte_index_from_char_index(cursor.index).0;
        let selection = output.state.cursor.char_range().map_or(Selection::at(0), |range| Selection {
            anchor: offset_of(range.secondary),
            cursor: offset_of(range.primary),
        });
        if buffer.text != document.text() {
            let (now, (began, last, left_at)) = (ui.input(|input| input.time), self.typing);
            let is_same_run = now - last < UNDO_PAUSE
                && left_at == document.selection
                && line_at(&buffer.text, selection.cursor) == self.shown.1;
            self.typing = (if is_same_run { began } else { now }, now, selection);
            document.set_text(buffer.text, Some(Id::unique(self.typing.0.to_bits())));
        }
        document.selection = selection;
    }
}

fn column_width(ui: &Ui) -> f32 {
    ui.fonts_mut(|fonts| fonts.glyph_width(&FONT, '0'))
}

/// The bytes of some lines, counted from 0. Lines past the end are at the end.
fn bytes_of(text: &str, lines: Range<usize>) -> Range<usize> {
    let start_of = |line| lines_of(text).nth(line).map_or(text.len(), |(start, _)| start);
    start_of(lines.start)..start_of(lines.end)
}
