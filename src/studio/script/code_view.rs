//! The text area: a document's text in colour, with its line numbers and marks.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange, CharIndex};
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Color32, FontId, Frame, Id, Key, Modifiers, Rect, ScrollArea, Shape, TextBuffer, TextEdit,
    TextFormat, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::syntax::{Language, highlight_part};
use super::typing::{self, CodeBuffer, indentation_of};
use crate::studio::documents::{Document, Selection, line_at, line_start, lines_of};
use crate::studio::theme::{ACCENT, BAD, CHANGED, INSET, MUTED};

const MAX_BYTES: usize = 512 << 10;
const MAX_LINES: usize = 10_000;
pub const LIMIT: &str = "This tab takes files of up to 512 KB and 10,000 lines.";

const FONT: FontId = FontId::monospace(12.0);
const LINE_HEIGHT: f32 = 16.0;
/// Lines are coloured in blocks of this many around the view, so that scrolling seldom changes the layout.
const COLORED_BLOCK: usize = 40;
/// The room that is left after the longest line, and around whatever is scrolled into view.
const MARGIN: f32 = 48.0;
/// After a pause of this many seconds, typing starts a new step of undo.
const UNDO_PAUSE: f64 = 1.0;

pub fn is_within_limit(text: &str) -> bool {
    text.len() <= MAX_BYTES && line_at(text, text.len()) <= MAX_LINES
}

/// What to point out in the text.
pub struct Marks<'a> {
    /// The lines that have an error, counted from 0.
    pub errors: &'a [usize],
    /// The matches of a search, in order.
    pub matches: &'a [Range<usize>],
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
    scroll_to: Option<Vec2>,
    text_width: f32,
    /// The document's version and the cursor's line, as they were last shown.
    shown: (u64, usize),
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

    /// Fills the rest of `ui`. Returns false if an edit was refused for being past the limit.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, marks: &Marks) -> bool {
        let language = Language::of(&document.file.name).unwrap_or(Language::Plain);
        self.keep_cursor_in_place(document);
        if ui.memory(|memory| memory.has_focus(document.id)) && document.is_text() {
            self.handle_keys(ui, document, language);
        }
        let area = ui.available_rect_before_wrap();
        let digits = (line_at(document.text(), document.text().len()) + 1).to_string().len().max(2);
        let digit_width = ui.fonts_mut(|fonts| fonts.glyph_width(&FONT, '0'));
        let (gutter, text_area) =
            area.split_left_right_at_x(area.left() + 14.0 + digits as f32 * digit_width);
        let painter = ui.painter_at(area);
        painter.rect_filled(area, 3.0, INSET);
        let behind_text = painter.add(Shape::Noop);

        let mut buffer = CodeBuffer { text: document.text().to_owned(), is_mutable: document.is_text() };
        let mut scroll = ScrollArea::both().id_salt(document.id).auto_shrink(false).animated(false);
        if let Some(offset) = self.scroll_to.take() {
            scroll = scroll.scroll_offset(offset.max(Vec2::ZERO));
        }
        let show_text = |ui: &mut Ui, viewport: Rect| {
            self.viewport = Some(viewport);
            self.edit(ui, &mut buffer, document, language, viewport)
        };
        let within = UiBuilder::new().max_rect(text_area);
        let output = ui.scope_builder(within, |ui| scroll.show_viewport(ui, show_text)).inner.inner;
        let is_accepted = buffer.text == document.text() || is_within_limit(&buffer.text);
        if is_accepted {
            self.take_edits(ui, buffer, &output, document);
        }

        let rows = Rows { output: &output, text: document.text() };
        let cursor_line = line_at(document.text(), document.selection.cursor);
        self.jumped_to.take_if(|selection| *selection != document.selection);
        let cursor_tint = self.jumped_to.map_or(MUTED.gamma_multiply(0.12), |_| ACCENT.gamma_multiply(0.22));
        let errors = marks.errors.iter().map(|&line| (line, BAD.gamma_multiply(0.25)));
        let tint = |(line, color): (usize, Color32)| {
            let rect = Rect::from_x_y_ranges(area.x_range(), rows.line(line)?.y_range());
            Some(Shape::rect_filled(rect, 0.0, color))
        };
        let mut shapes: Vec<_> =
            [(cursor_line, cursor_tint)].into_iter().chain(errors).filter_map(tint).collect();
        let in_view = rows.lines_in(area);
        let bytes_in_view = bytes_of(document.text(), in_view.clone());
        for found in marks.matches.iter().filter(|found| bytes_in_view.contains(&found.start)) {
            let strength = if *found == document.selection.range() { 0.6 } else { 0.22 };
            let rect = rows.span(found.clone()).unwrap_or(Rect::NOTHING).intersect(text_area);
            shapes.extend(
                rect.is_positive().then(|| Shape::rect_filled(rect, 2.0, CHANGED.gamma_multiply(strength))),
            );
        }
        painter.set(behind_text, shapes);
        for (line, rect) in in_view.filter_map(|line| Some((line, rows.line(line)?))) {
            let color = match line {
                _ if marks.errors.contains(&line) => BAD,
                _ if line == cursor_line => Color32::WHITE,
                _ => MUTED.gamma_multiply(0.7),
            };
            painter.text(pos2(gutter.right() - 8.0, rect.top()), Align2::RIGHT_TOP, line + 1, FONT, color);
        }
        if std::mem::take(&mut self.reveals_cursor) {
            let cursor = document.selection.cursor;
            self.reveal(rows.span(cursor..cursor).map(|rect| rect.translate(-output.galley_pos.to_vec2())));
        }
        let width = std::mem::replace(&mut self.text_width, output.galley.size().x);
        if self.scroll_to.is_some() || width != self.text_width {
            ui.request_repaint();
        }
        self.shown = (document.version(), cursor_line);
        is_accepted
    }

    /// If lines have come or gone above the cursor by an edit from elsewhere, scrolls by as many.
    fn keep_cursor_in_place(&mut self, document: &Document) {
        let (version, line) = self.shown;
        if let Some(viewport) = self.viewport.filter(|view| version != document.version() && view.top() > 0.0)
        {
            let moved = line_at(document.text(), document.selection.cursor) as f32 - line as f32;
            self.scroll_to = Some(viewport.min.to_vec2() + vec2(0.0, moved * LINE_HEIGHT));
        }
    }

    /// Scrolls to a part of the text, if it is out of view or near the edge.
    fn reveal(&mut self, rect: Option<Rect>) {
        let Some((rect, viewport)) = rect.zip(self.viewport) else { return };
        let mut offset = vec2((rect.right() + MARGIN - viewport.width()).max(0.0), viewport.top());
        if !viewport.y_range().shrink(MARGIN).contains(rect.center().y) {
            offset.y = rect.top() - viewport.height() / 3.0;
        }
        self.scroll_to = Some(offset);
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

        let block_at = |y: f32| (y / LINE_HEIGHT) as usize / COLORED_BLOCK;
        let colored = block_at(viewport.top()).saturating_sub(1) * COLORED_BLOCK
            ..(block_at(viewport.bottom()) + 2) * COLORED_BLOCK;
        let plain = TextFormat {
            line_height: Some(LINE_HEIGHT),
            ..TextFormat::simple(FONT, ui.visuals().text_color())
        };
        let mut layouter = |ui: &Ui, buffer: &dyn TextBuffer, _: f32| {
            let text = buffer.as_str();
            let job = highlight_part(text, language, bytes_of(text, colored.clone()), &plain);
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        TextEdit::multiline(buffer)
            .id(document.id)
            .font(FONT)
            .lock_focus(true)
            .frame(Frame::NONE)
            .min_size(viewport.size().max(vec2(self.text_width + MARGIN, 0.0)))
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

/// The bytes of some lines, counted from 0. Lines past the end are at the end.
fn bytes_of(text: &str, lines: Range<usize>) -> Range<usize> {
    let start_of = |line| lines_of(text).nth(line).map_or(text.len(), |(start, _)| start);
    start_of(lines.start)..start_of(lines.end)
}

/// Where the text is on screen. Nothing wraps, so each line is one row.
struct Rows<'a> {
    output: &'a TextEditOutput,
    text: &'a str,
}

impl Rows<'_> {
    fn line(&self, line: usize) -> Option<Rect> {
        Some(self.output.galley.rows.get(line)?.rect().translate(self.output.galley_pos.to_vec2()))
    }

    fn lines_in(&self, area: Rect) -> Range<usize> {
        let rows = &self.output.galley.rows;
        let above = |y: f32| rows.partition_point(|row| self.output.galley_pos.y + row.pos.y < y);
        above(area.top()).saturating_sub(1)..above(area.bottom())
    }

    /// The place of some bytes that are on one line.
    fn span(&self, bytes: Range<usize>) -> Option<Rect> {
        let (line, start) = (line_at(self.text, bytes.start), line_start(self.text, bytes.start));
        let (rect, row) = (self.line(line)?, &self.output.galley.rows[line]);
        let x_of =
            |offset: usize| rect.left() + row.x_offset(CharIndex(self.text[start..offset].chars().count()));
        Some(Rect::from_x_y_ranges(x_of(bytes.start)..=x_of(bytes.end), rect.y_range()))
    }
}
