//! Writes bytes as a word that survives a chat program, and finds it again in whatever surrounds it.
//!
//! The word has only letters and digits. Markdown takes `_` and `*` for emphasis, phones join `--` into a dash, and
//! a link that ends in punctuation loses it.

use super::CodeError;

pub const PREFIX: &str = "REBOTE";
const VERSION: u8 = b'1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits give the number of those that follow them.
const LENGTH_DIGITS: usize = 3;
/// Bytes are written eight at a time. This is how many digits a block of each size takes.
const BLOCK_DIGITS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
/// The longest code. Linux passes an argument of this length to a command.
pub const MAX_CHARS: usize = 100_000;
/// How much of a text is searched, in bytes.
pub const MAX_SEARCHED: usize = 1 << 20;
/// How many places that start like a code are tried.
const MAX_TRIES: usize = 32;
/// With fewer digits after its version, a word only happens to start like a newer code.
const MIN_DIGITS: usize = 16;
/// The marks that end a sentence or a part of a link. No program adds them in the middle of a word.
const ENDINGS: &str = ".,;:!?&/…";

pub fn seal(payload: &[u8]) -> String {
    let bytes = [&crc32fast::hash(payload).to_be_bytes(), payload].concat();
    let block = |block: &[u8]| {
        digits_of(block.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte)), BLOCK_DIGITS[block.len()])
    };
    let body: String = bytes.chunks(8).map(block).collect();
    format!("{PREFIX}{}{}{body}", char::from(VERSION), digits_of(body.len() as u64, LENGTH_DIGITS))
}

/// The payload of the first whole code in a text, or else what is wrong with the first code.
pub fn open(text: &str) -> Result<Vec<u8>, CodeError> {
    let text = without_filler(&text[..text.floor_char_boundary(MAX_SEARCHED)]);
    let mut error = CodeError::NoCode;
    // A code's own digits could spell the prefix, so each try goes on past any later one.
    for (start, _) in text.match_indices(PREFIX).take(MAX_TRIES) {
        match read(text[start + PREFIX.len()..].split('.').next().unwrap_or_default().as_bytes()) {
            Ok(payload) => return Ok(payload),
            Err(found) if error == CodeError::NoCode => error = found,
            Err(_) => {}
        }
    }
    Err(error)
}

/// Only the letters and digits, with a dot for each of the [`ENDINGS`].
fn without_filler(text: &str) -> String {
    let (mut kept, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        match character {
            // A space or a line break in a link is written like `%20`.
            '%' if characters.clone().take(2).all(|digit| digit.is_ascii_hexdigit()) => _ = characters.nth(1),
            _ if character.is_ascii_alphanumeric() => kept.push(character),
            _ if ENDINGS.contains(character) => kept.push('.'),
            _ => {}
        }
    }
    kept
}

/// Reads what follows the prefix. It may go on after the code.
fn read(word: &[u8]) -> Result<Vec<u8>, CodeError> {
    let rest = match word {
        [VERSION, rest @ ..] => rest,
        [b'2'..=b'9', rest @ ..] if rest.len() >= MIN_DIGITS => return Err(CodeError::Newer),
        _ => return Err(CodeError::NoCode),
    };
    let (length, rest) = rest.split_at_checked(LENGTH_DIGITS).ok_or(CodeError::Cut)?;
    let length = number_of(length).map(|length| length as usize).filter(|&length| length <= MAX_CHARS);
    let body = rest.get(..length.ok_or(CodeError::Damaged)?).ok_or(CodeError::Cut)?;
    let bytes = bytes_of(body).ok_or(CodeError::Damaged)?;
    match bytes.split_first_chunk() {
        Some((checksum, payload)) if *checksum == crc32fast::hash(payload).to_be_bytes() => {
            Ok(payload.to_vec())
        }
        _ => Err(CodeError::Damaged),
    }
}

fn bytes_of(body: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in body.chunks(BLOCK_DIGITS[8]) {
        let size = BLOCK_DIGITS.iter().position(|&digits| digits == block.len())?;
        let number = number_of(block)?.to_be_bytes();
        bytes.extend(number.strip_prefix(&[0; 8][size..])?);
    }
    Some(bytes)
}

fn digits_of(number: u64, count: usize) -> String {
    let base = DIGITS.len() as u64;
    (0..count as u32)
        .rev()
        .map(|place| char::from(DIGITS[(number / base.pow(place) % base) as usize]))
        .collect()
}

fn number_of(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0_u64, |sum, digit| {
        sum.checked_mul(DIGITS.len() as u64)?.checked_add(DIGITS.binary_search(digit).ok()? as u64)
    })
}
