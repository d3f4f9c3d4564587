//! What Enter, Tab and Ctrl+/ do to code.

use std::any::TypeId;
use std::ops::Range;

use egui::TextBuffer;
use egui::text::CharIndex;

use crate::studio::documents::{Document, Selection, line_start, lines_of};

/// The text that egui edits. It indents as part of inserting, so that keys which arrive in one frame keep their order.
pub struct CodeBuffer {
    pub text: String,
    pub is_mutable: bool,
}

impl TextBuffer for CodeBuffer {
    fn is_mutable(&self) -> bool {
        self.is_mutable
    }

    fn as_str(&self) -> &str {
        &self.text
    }

    fn insert_text(&mut self, typed: &str, index: CharIndex) -> usize {
        let at = self.byte_index_from_char_index(index).0;
        let inserted = match typed {
            _ if !self.is_mutable => String::new(),
            "\n" => format!("\n{}", indentation_of(&self.text[line_start(&self.text, at)..at])),
            "\t" => indent_step(&self.text).to_owned(),
            _ => typed.replace("\r\n", "\n").replace('\r', "\n").replace('\0', ""),
        };
        self.text.insert_str(at, &inserted);
        inserted.chars().count()
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        if self.is_mutable {
            self.text.delete_char_range(range);
        }
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

pub fn indentation_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// One level of indentation, like that of the file's first indented line.
fn indent_step(text: &str) -> &'static str {
    match text.lines().filter(|line| !line.trim().is_empty()).map(indentation_of).find(|own| !own.is_empty())
    {
        Some(first) if first.starts_with('\t') => "\t",
        Some("    ") => "    ",
        _ => "  ",
    }
}

pub fn indent(document: &mut Document) {
    let step = indent_step(document.text());
    change_lines(document, |line| format!("{step}{line}"));
}

pub fn unindent(document: &mut Document) {
    let step = indent_step(document.text());
    change_lines(document, |line| line[indentation_of(line).len().min(step.len())..].to_owned());
}

/// Makes the selected lines comments, or makes them code again if they all are.
pub fn toggle_comment(document: &mut Document, mark: &str) {
    let lines = document.text()[selected_lines(document)].lines().filter(|line| !line.trim().is_empty());
    let are_comments = lines.clone().all(|line| line.trim_start().starts_with(mark));
    let column = lines.map(|line| indentation_of(line).len()).min().unwrap_or(0);
    change_lines(document, |line| match line.split_once(mark) {
        Some((before, after)) if are_comments => [before, after.strip_prefix(' ').unwrap_or(after)].concat(),
        _ => format!("{}{mark} {}", &line[..column], &line[column..]),
    });
}

/// The whole lines that the selection is on, without the last line feed.
fn selected_lines(document: &Document) -> Range<usize> {
    let (text, selected) = (document.text(), document.selection.range());
    let end = selected.end - usize::from(text[selected.clone()].ends_with('\n'));
    line_start(text, selected.start)..text[end..].find('\n').map_or(text.len(), |length| end + length)
}

/// Changes each of the selected lines that is not blank.
fn change_lines(document: &mut Document, change: impl Fn(&str) -> String) {
    let (range, mut text) = (selected_lines(document), document.text().to_owned());
    let changed = |(_, line): (usize, &str)| if line.trim().is_empty() { line.into() } else { change(line) };
    let lines: Vec<String> = lines_of(&text[range.clone()]).map(changed).collect();
    let lines = lines.join("\n");
    text.replace_range(range.clone(), &lines);
    document.set_text(text, None);
    if !document.selection.range().is_empty() {
        document.selection = Selection { anchor: range.start, cursor: range.start + lines.len() };
    }
}
