//! What is wrong with the open file, and why a reload was refused.

use egui::{Id, Label, Panel, RichText, Sense, Ui};

use super::syntax::Language;
use crate::pack::{Problem, SourceText};
use crate::rules::Place;
use crate::script::syntax_error;
use crate::studio::documents::{Document, Documents};
use crate::studio::theme::BAD;
use crate::studio::{PanelRequests, StudioContext, id_of_pack};

/// The syntax is checked once typing has stopped for this many seconds.
const CHECK_DELAY: f64 = 0.5;
const MAX_LISTED: usize = 3;
const MAX_MESSAGE_CHARS: usize = 200;

/// Checks a document's syntax as it is typed.
#[derive(Default)]
pub struct SyntaxCheck {
    /// The document and its version as they were last seen.
    seen: Option<(Id, u64)>,
    due_at: Option<f64>,
    /// The line, counted from 1, and the message.
    error: Option<(u32, String)>,
}

impl SyntaxCheck {
    pub fn error_in(&self, document: &Document) -> Option<&(u32, String)> {
        self.error.as_ref().filter(|_| self.seen == Some((document.id, document.version())))
    }

    pub fn update(&mut self, ui: &Ui, document: &Document) {
        let (now, present) = (ui.input(|input| input.time), (document.id, document.version()));
        if self.seen.replace(present) != Some(present) {
            self.due_at = Some(now + CHECK_DELAY);
            self.error = None;
        }
        match self.due_at {
            Some(due_at) if now < due_at => ui.request_repaint_after_secs((due_at - now) as f32),
            Some(_) => {
                self.due_at = None;
                self.error = first_error(document);
                ui.request_repaint();
            }
            None => {}
        }
    }
}

/// The line of a document's first syntax error, counted from 1, and the message.
pub fn first_error(document: &Document) -> Option<(u32, String)> {
    match Language::of(&document.file.name)? {
        Language::Lua => syntax_error(document.text()),
        Language::Toml => {
            let source = SourceText { file: String::new(), text: document.text().to_owned() };
            let problem = source.parse_toml::<toml::Table>().err()?;
            Some((problem.line?, problem.message))
        }
        _ => None,
    }
}

/// The line of a pack's file that a problem names, if it does.
fn place_of(problem: &Problem, cx: &StudioContext) -> Option<Place> {
    let line = problem.line?;
    let in_packs = cx.packs.iter().filter_map(|files| {
        let rest = problem.file.strip_prefix(&files.display(""))?;
        let path = if files.loose { format!("levels/{rest}") } else { rest.to_owned() };
        Some((!files.contents.contains_key(&path), Place { pack: id_of_pack(files)?, path, line }))
    });
    // One pack's folder can be inside another's. A new file that fails to load is in neither's list of files.
    in_packs.min_by_key(|(is_unknown, place)| (*is_unknown, place.path.len())).map(|(_, place)| place)
}

/// The lines of a document, counted from 0, that the last reload was refused for and that still read the same.
pub fn refused_lines(document: &Document, cx: &StudioContext) -> Vec<usize> {
    let line_of = |problem: &Problem| {
        let place = place_of(problem, cx).filter(|place| document.is(&place.pack, &place.path))?;
        let line = (place.line as usize).checked_sub(1)?;
        let now = document.text().split('\n').nth(line)?.trim_end();
        problem.excerpt.as_ref().is_none_or(|then| then == now).then_some(line)
    };
    cx.refusal.iter().filter_map(line_of).collect()
}

/// Shows a message that can be clicked, and returns whether it was.
pub fn message_link(ui: &mut Ui, message: &str) -> bool {
    let label = Label::new(RichText::new(format!("{message:.MAX_MESSAGE_CHARS$}")).color(BAD));
    let response = ui.add(label.sense(Sense::click())).on_hover_cursor(egui::CursorIcon::PointingHand);
    response.on_hover_text("Go to the line").clicked()
}

/// Lists what keeps a file out of the game, at the foot of whichever tab is open. Each message opens its file.
pub fn show_refusals(ui: &mut Ui, documents: &Documents, cx: &StudioContext, requests: &mut PanelRequests) {
    let refusals = cx.refusal.iter().filter_map(|problem| {
        let place = place_of(problem, cx)?;
        Some((format!("{}:{}: {}", place.path, place.line, problem.message), place))
    });
    let conflicts = documents
        .iter()
        .filter(|open| open.file.in_conflict)
        .map(|open| (format!("{} has changed both here and elsewhere.", open.file.name), open.place(0)));
    let messages: Vec<_> = refusals.chain(conflicts).take(MAX_LISTED).collect();
    if messages.is_empty() {
        return;
    }
    Panel::bottom("refusals").frame(egui::Frame::NONE.inner_margin(4)).resizable(false).show(ui, |ui| {
        for (message, place) in messages {
            if message_link(ui, &message) {
                requests.show_script(place);
            }
        }
    });
}
