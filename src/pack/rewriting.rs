//! Turns a file into text to edit, and back. A line that was not edited keeps its bytes, whatever they are.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use similar::DiffTag;
use similar::algorithms::{Capture, Replace, myers};

use super::text::{decode_line, encode_as, encoding_of, tidy_line};

/// The text of a file, in which every line ending is a line feed. Unlike `decode`, it tidies nothing else.
pub(crate) fn exact_text(bytes: &[u8]) -> String {
    SplitFile::of(bytes).texts().collect::<Vec<_>>().join("\n")
}

/// Whether a file is text. If it is not, `exact_text` can show it only in part.
pub(crate) fn is_text(bytes: &[u8]) -> bool {
    let encoding = encoding_of(bytes);
    let (text, _, is_damaged) = encoding.decode(bytes);
    !text.contains('\0') && (!is_damaged || encoding == UTF_8)
}

/// The bytes of an edit of `exact_text(old)`, with that file's encoding, byte-order mark and line endings.
pub(crate) fn encode_exact_edit(text: &str, old: &[u8]) -> Vec<u8> {
    SplitFile::of(old).rewrite(text, |line| line)
}

/// Like [`encode_exact_edit`], for an edit of `decode(old)`. What that tidied away comes back: each unedited line has
/// its trailing spaces, and a file with no last line ending gains none.
pub(crate) fn encode_edit(text: &str, old: &[u8]) -> Vec<u8> {
    let file = SplitFile::of(old);
    let has_last_ending = file.lines.last().is_some_and(|line| line.text.is_empty());
    file.rewrite(text.strip_suffix('\n').filter(|_| !has_last_ending).unwrap_or(text), tidy_line)
}

struct SplitFile<'a> {
    encoding: &'static Encoding,
    /// The byte-order mark, if there is one.
    mark: &'a [u8],
    /// The last one has no ending, and so is empty in most files.
    lines: Vec<Line<'a>>,
}

struct Line<'a> {
    /// The line without its ending, as the file has it. It is `None` for a line that has been edited.
    bytes: Option<&'a [u8]>,
    text: Cow<'a, str>,
    ending: &'static str,
}

impl<'a> SplitFile<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let encoding = encoding_of(bytes);
        let (mark, bytes) = bytes.split_at(Encoding::for_bom(bytes).map_or(0, |(_, length)| length));
        let endings =
            ["\r\n", "\r", "\n"].map(|ending| (ending, encode_as(ending, encoding).unwrap_or_default()));
        let unit = if encoding.is_ascii_compatible() { 1 } else { 2 };
        let line = |bytes: &'a [u8], ending| {
            let text =
                if unit == 1 { decode_line(bytes) } else { encoding.decode_without_bom_handling(bytes).0 };
            Line { bytes: Some(bytes), text, ending }
        };
        let (mut lines, mut start) = (Vec::new(), 0);
        // In UTF-16, these bytes can also be halves of other characters.
        for at in memchr::memchr2_iter(b'\r', b'\n', bytes).map(|at| at - at % unit) {
            let found = endings.iter().find(|(_, encoded)| at >= start && bytes[at..].starts_with(encoded));
            if let Some((ending, encoded)) = found {
                lines.push(line(&bytes[start..at], *ending));
                start = at + encoded.len();
            }
        }
        lines.push(line(&bytes[start..], ""));
        Self { encoding, mark, lines }
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| &*line.text)
    }

    /// `as_shown` gives a line of this file as it was in the text before the edit.
    fn rewrite(&self, text: &str, as_shown: fn(&str) -> &str) -> Vec<u8> {
        let lines = self.lines_after_edit(text, as_shown);
        let reads_back =
            |bytes: &Vec<u8>| SplitFile::of(bytes).texts().eq(lines.iter().map(|line| &*line.text));
        // Latin-1 lacks most characters, so a file that is given one of those becomes UTF-8.
        let as_utf8 =
            || lines.iter().flat_map(|line| [&*line.text, line.ending]).collect::<String>().into_bytes();
        self.encode(&lines).filter(reads_back).unwrap_or_else(as_utf8)
    }

    /// An edited line has the ending of the line that it replaces, and an added one that of the line before it.
    fn lines_after_edit<'b>(&'b self, text: &'b str, as_shown: fn(&str) -> &str) -> Vec<Line<'b>> {
        let old: Vec<_> = self.texts().map(as_shown).collect();
        let new: Vec<_> = text.split('\n').collect();
        let mut diff = Replace::new(Capture::new());
        let Ok(()) = myers::diff(&mut diff, &old, 0..old.len(), &new, 0..new.len());

        let mut ending = if self.lines.len() > 1 { self.lines[0].ending } else { "\n" };
        let mut lines = Vec::with_capacity(new.len());
        for (tag, old_range, new_range) in diff.into_inner().ops().iter().map(|step| step.as_tag_tuple()) {
            let mut old_lines = self.lines[old_range].iter();
            for &text in &new[new_range] {
                let old_line = old_lines.next();
                let kept = old_line.filter(|_| tag == DiffTag::Equal);
                let text = kept.map_or(text, |line| &*line.text);
                match old_line.map_or("", |line| line.ending) {
                    "" => {}
                    // The two would be read as one ending.
                    "\n" if ending == "\r" && text.is_empty() => {}
                    own => ending = own,
                }
                let ending = if lines.len() + 1 == new.len() { "" } else { ending };
                lines.push(Line { bytes: kept.and_then(|line| line.bytes), text: text.into(), ending });
            }
        }
        lines
    }

    fn encode(&self, lines: &[Line]) -> Option<Vec<u8>> {
        let mut bytes = self.mark.to_vec();
        for line in lines {
            match line.bytes {
                Some(own) => bytes.extend_from_slice(own),
                None => bytes.extend(encode_as(&line.text, self.encoding)?),
            }
            bytes.extend(encode_as(line.ending, self.encoding)?);
        }
        Some(bytes)
    }
}
