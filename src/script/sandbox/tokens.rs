//! Cuts a script's text into tokens, for code that needs to find something in it.

/// The tokens of a script without its comments and spaces: strings, words and single other characters, each with its
/// offset.
pub fn code_tokens(source: &str) -> impl Iterator<Item = (usize, &str)> {
    all_tokens(source).filter(|(_, token)| !token.starts_with("--") && !token.trim().is_empty())
}

fn all_tokens(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &source[start..];
        let run = |of: fn(&u8) -> bool| rest.bytes().take_while(of).count();
        let length = match rest.as_bytes() {
            [] => return None,
            [b'-', b'-', ..] => long_bracket(&rest[2..])
                .map_or_else(|| rest.find('\n').unwrap_or(rest.len()), |length| length + 2),
            [b'"' | b'\'', ..] => quoted(rest.as_bytes()),
            [b'[', ..] => long_bracket(rest).unwrap_or(1),
            [b' ', ..] => run(|&byte| byte == b' '),
            _ => run(|&byte| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()).max(1),
        };
        start += length;
        Some((start - length, &rest[..length]))
    })
}

/// The length of the `[==[ ... ]==]` that `text` starts with. One that is never closed takes all the rest.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.bytes().take_while(|&byte| byte == b'=').count();
    let inside = text[1 + level..].strip_prefix('[')?;
    let closing = format!("]{}]", "=".repeat(level));
    Some(inside.find(&closing).map_or(text.len(), |length| length + 2 * closing.len()))
}

fn quoted(text: &[u8]) -> usize {
    let mut end = 1;
    while end < text.len() && text[end] != text[0] {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    text.len().min(end + 1)
}
