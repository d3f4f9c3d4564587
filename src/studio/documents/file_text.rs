//! Turns a file into text to edit, and back. A line that was not edited keeps its bytes, whatever they are.
//!
//! `pack::decode` will not do here, because it also tidies the ends of lines and of the file.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use rustc_hash::FxHashMap;

use crate::pack::encoding_of;

/// The text of a file, in which every line ending is a line feed.
pub fn to_text(bytes: &[u8]) -> String {
    SplitFile::of(bytes).lines.iter().map(|line| &*line.text).collect()
}

/// Whether a file is text. If it is not, `to_text` can show it only in part.
pub fn is_text(bytes: &[u8]) -> bool {
    let encoding = encoding_of(bytes);
    let (text, _, is_damaged) = encoding.decode(bytes);
    !text.contains('\0') && (!is_damaged || encoding == UTF_8)
}

/// The bytes of a text that replaces the file `old`, with that file's encoding, byte-order mark and line endings.
pub fn to_bytes(text: &str, old: &[u8]) -> Vec<u8> {
    let SplitFile { encoding, mark, lines: old } = SplitFile::of(old);
    let new: Vec<_> = text.split_inclusive('\n').collect();
    let is_same = |(old, new): &(&Line, &&str)| old.text == **new;
    let head = old.iter().zip(&new).take_while(is_same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(is_same).count();
    let (replaced, edited) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
    let unchanged: FxHashMap<_, _> = replaced.iter().map(|line| (&*line.text, line.bytes)).collect();
    let mut endings = replaced.iter().chain(&old).map(|line| line.ending);
    let ending = endings.find(|ending| !ending.is_empty()).unwrap_or("\n");

    let mut bytes = mark.to_vec();
    bytes.extend(old[..head].iter().flat_map(|line| line.bytes));
    for line in edited {
        match unchanged.get(line) {
            Some(own) => bytes.extend_from_slice(own),
            None => bytes.extend(encode(&line.replace('\n', ending), encoding)),
        }
    }
    bytes.extend(old[old.len() - tail..].iter().flat_map(|line| line.bytes));
    // Latin-1 lacks most characters, so a file that is given one of those becomes UTF-8.
    if to_text(&bytes) == text { bytes } else { text.replace('\n', ending).into_bytes() }
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

struct SplitFile<'a> {
    encoding: &'static Encoding,
    /// The byte-order mark, if there is one.
    mark: &'a [u8],
    lines: Vec<Line<'a>>,
}

struct Line<'a> {
    bytes: &'a [u8],
    /// The line, with a line feed in place of its ending.
    text: Cow<'a, str>,
    ending: &'static str,
}

impl<'a> SplitFile<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let encoding = encoding_of(bytes);
        let (mark, bytes) = bytes.split_at(Encoding::for_bom(bytes).map_or(0, |(_, length)| length));
        let [feed, carriage_return] = ["\n", "\r"].map(|text| encode(text, encoding));
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        for unit in bytes.chunks(feed.len()) {
            end += unit.len();
            let is_lone_return = unit == carriage_return && !bytes[end..].starts_with(&feed);
            if unit == feed || is_lone_return || end == bytes.len() {
                lines.push(Line::of(&bytes[start..end], encoding));
                start = end;
            }
        }
        Self { encoding, mark, lines }
    }
}

impl<'a> Line<'a> {
    fn of(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        // As in `pack::decode`, a file can mix lines of UTF-8 and of Latin-1.
        let own_encoding = match std::str::from_utf8(bytes) {
            _ if !encoding.is_ascii_compatible() => encoding,
            Ok(_) => UTF_8,
            Err(_) => WINDOWS_1252,
        };
        let mut text = own_encoding.decode_without_bom_handling(bytes).0;
        let ending = ["\r\n", "\n", "\r"].into_iter().find(|end| text.ends_with(end)).unwrap_or("");
        if ending.starts_with('\r') {
            text = format!("{}\n", &text[..text.len() - ending.len()]).into();
        }
        Self { bytes, text, ending }
    }
}
