//! Shows the source of the function that is running, with the lines that ran marked.

use std::ops::RangeInclusive;

use egui::text::LayoutJob;
use egui::{Align2, Color32, CursorIcon, FontId, Rect, Sense, Ui, pos2, vec2};

use crate::pack::with_commas;
use crate::rules::{Place, Rules};
use crate::script::LineTrace;
use crate::studio::script::highlight;
use crate::studio::theme::{GOOD, MUTED};

const FONT_SIZE: f32 = 11.5;
const GUTTER: f32 = 36.0;
const WRAP_INDENT: f32 = 28.0;
/// Of a longer function, only about this many lines round the current one are shown.
const MAX_LINES: u32 = 400;
const MAX_LINE_BYTES: usize = 600;
/// How bright a line that never ran is.
const UNRUN_BRIGHTNESS: f32 = 0.5;

pub(super) enum Clicked {
    Line(Place),
    Number(Place),
}

pub(super) struct SourceView {
    /// The function's position in the trace, and its first line.
    function: usize,
    place: Place,
    numbers: RangeInclusive<u32>,
    /// Each line, and how often it ran in the whole call.
    lines: Vec<(LayoutJob, usize)>,
}

impl SourceView {
    pub fn new(ui: &Ui, trace: &LineTrace, rules: &Rules, step: usize) -> Self {
        let (function, line) = (trace.steps[step].function, trace.steps[step].line);
        let (place, last_line) =
            (trace.functions[function].place.clone(), trace.functions[function].last_line);
        let first = place.line.max(line.saturating_sub(MAX_LINES / 2)).max(1);
        let numbers = first..=last_line.max(line).min(first + MAX_LINES);
        let source = place.source(&rules.packs).map(|source| source.text).unwrap_or_default();
        let texts: Vec<_> = source.lines().skip(first as usize - 1).take(numbers.clone().count()).collect();

        let mut runs = vec![0; texts.len()];
        let is_in_file: Vec<_> = trace
            .functions
            .iter()
            .map(|own| own.place.pack == place.pack && own.place.path == place.path)
            .collect();
        for step in trace.steps.iter().filter(|step| is_in_file[step.function] && !step.is_return) {
            if let Some(count) = step.line.checked_sub(first).and_then(|index| runs.get_mut(index as usize)) {
                *count += 1;
            }
        }
        let is_dim = |index: usize| runs[index] == 0 && first + index as u32 != place.line;
        let jobs = split_lines(&highlight(ui, &without_indent(&texts)), texts.len(), is_dim);
        let lines = jobs.into_iter().zip(runs).collect();
        Self { function, place, numbers, lines }
    }

    pub fn has(&self, trace: &LineTrace, step: usize) -> bool {
        trace.steps[step].function == self.function && self.numbers.contains(&trace.steps[step].line)
    }

    pub fn show(&self, ui: &mut Ui, current: u32, color: Color32, scrolls: bool) -> Option<Clicked> {
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, (job, runs)) in self.numbers.clone().zip(&self.lines) {
            let mut job = job.clone();
            job.wrap.max_width = ui.available_width() - GUTTER - 2.0;
            let galley = ui.painter().layout_job(job);
            let size = vec2(ui.available_width(), galley.size().y.max(FONT_SIZE) + 2.0);
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            if number == current && scrolls {
                let with_neighbours = rect.expand2(vec2(0.0, 2.0 * FONT_SIZE));
                ui.scroll_to_rect_animation(with_neighbours, None, egui::style::ScrollAnimation::none());
            }
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let (painter, is_current) = (ui.painter(), number == current);
            if is_current || response.hovered() {
                painter.rect_filled(rect, 0.0, if is_current { color } else { MUTED }.gamma_multiply(0.25));
            }
            if is_current || *runs > 0 {
                let bar =
                    Rect::from_min_size(pos2(rect.left() + GUTTER - 8.0, rect.top()), vec2(3.0, size.y));
                painter.rect_filled(bar, 0.0, if is_current { color } else { GOOD.gamma_multiply(0.7) });
            }
            let (corner, font) = (rect.min + vec2(GUTTER - 11.0, 2.0), FontId::monospace(FONT_SIZE - 1.5));
            painter.text(corner, Align2::RIGHT_TOP, number, font, if is_current { color } else { MUTED });
            painter.galley(rect.min + vec2(GUTTER, 1.0), galley, MUTED);

            let pointer = response.interact_pointer_pos().or(response.hover_pos());
            let is_on_number = pointer.is_some_and(|pointer| pointer.x < rect.left() + GUTTER);
            if response.clicked() {
                let place = Place { line: number, ..self.place.clone() };
                clicked = Some(if is_on_number { Clicked::Number(place) } else { Clicked::Line(place) });
            }
            if is_on_number {
                response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text("Edit this line");
            } else if *runs > 1 {
                response.on_hover_text(format!(
                    "It ran {} times. Click for the next.",
                    with_commas(*runs as i64)
                ));
            }
        }
        clicked
    }
}

/// Joins the lines, less the indentation that they all have, since the panel is narrow.
fn without_indent(lines: &[&str]) -> String {
    let indent_of = |line: &&str| line.find(|c| c != ' ' && c != '\t');
    let indent = lines.iter().filter_map(indent_of).min().unwrap_or(0);
    lines.iter().map(|line| line.get(indent..).unwrap_or_default()).collect::<Vec<_>>().join("\n")
}

/// Makes a job of each line.
fn split_lines(whole: &LayoutJob, count: usize, is_dim: impl Fn(usize) -> bool) -> Vec<LayoutJob> {
    let (mut jobs, mut line) = (vec![LayoutJob::default(); count], 0);
    for section in &whole.sections {
        let text = &whole.text[section.byte_range.start.0..section.byte_range.end.0];
        for (position, piece) in text.split('\n').enumerate() {
            line += usize::from(position > 0);
            let Some(job) = jobs.get_mut(line) else { break };
            let mut format = section.format.clone();
            format.font_id.size = FONT_SIZE;
            if is_dim(line) {
                format.color = format.color.gamma_multiply(UNRUN_BRIGHTNESS);
            }
            let piece = &piece[..piece.floor_char_boundary(MAX_LINE_BYTES.saturating_sub(job.text.len()))];
            if !piece.is_empty() {
                job.append(piece, 0.0, format);
                job.sections[0].wrap_indent = WRAP_INDENT;
            }
        }
    }
    jobs
}
