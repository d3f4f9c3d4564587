//! Reads and corrects the header of a WAV file.

use std::sync::Arc;

/// Each chunk's tag, the offset of its body and the length that it claims.
fn chunks(wav: &[u8]) -> impl Iterator<Item = (&[u8], usize, usize)> {
    let is_wav = matches!(wav.get(..4), Some(b"RIFF" | b"RF64")) && wav.get(8..12) == Some(b"WAVE");
    let chunk_at = move |at: usize| {
        let (tag, rest) = wav.get(at..)?.split_at_checked(4)?;
        Some((tag, at + 8, u32::from_le_bytes(*rest.first_chunk()?) as usize))
    };
    std::iter::successors(chunk_at(12).filter(|_| is_wav), move |&(_, body, length)| {
        chunk_at(body.checked_add(length.checked_next_multiple_of(2)?)?)
    })
}

/// The file with the lengths in its header made true. A program that writes to a pipe cannot go back to fill them
/// in, so it leaves zero or some huge number there. Anything but a WAV file is returned as it is.
pub(super) fn with_true_lengths(bytes: Arc<[u8]>) -> Arc<[u8]> {
    let Some((_, start, claimed)) = chunks(&bytes).find(|(tag, ..)| tag == b"data") else { return bytes };
    let rest = &bytes[start..];
    let length = if (1..=rest.len()).contains(&claimed) { claimed } else { start_of_tags(rest) };
    let header = [(0, *b"RIFF"), (4, le_bytes(bytes.len() - 8)), (start - 4, le_bytes(length))];
    if header.iter().all(|(at, field)| bytes[*at..].starts_with(field)) {
        return bytes;
    }
    let mut corrected = bytes.to_vec();
    for (at, field) in header {
        corrected[at..at + 4].copy_from_slice(&field);
    }
    corrected.into()
}

/// Where the list of tags starts that some programs put after the samples, or else the end.
fn start_of_tags(samples: &[u8]) -> usize {
    let is_last_list = |&at: &usize| {
        let (tag, length) = samples[at..at + 8].split_at(4);
        tag == b"LIST" && length == le_bytes(samples.len() - at - 8)
    };
    (0..samples.len().saturating_sub(7)).rev().take(4096).find(is_last_list).unwrap_or(samples.len())
}

fn le_bytes(length: usize) -> [u8; 4] {
    (length as u32).to_le_bytes()
}

/// The name of the codec, if this is a WAV file whose samples are compressed.
pub(super) fn compression(wav: &[u8]) -> Option<&'static str> {
    let (_, body, _) = chunks(wav).find(|(tag, ..)| tag == b"fmt ")?;
    let tag_at = |at: usize| Some(u16::from_le_bytes(*wav.get(body + at..)?.first_chunk()?));
    // An extensible header has the real tag further on.
    match tag_at(0).filter(|&tag| tag != 0xfffe).or_else(|| tag_at(24))? {
        0x02 | 0x11 => Some("ADPCM"),
        0x31 => Some("GSM"),
        0x50 => Some("MP2"),
        0x55 => Some("MP3"),
        _ => None,
    }
}
