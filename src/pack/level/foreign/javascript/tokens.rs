//! Splits JavaScript into tokens, and pairs its brackets.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Number,
    /// A string in any of the three kinds of quote.
    Text,
    /// A string whose line ends before its closing quote.
    OpenText,
    Mark(u8),
    End,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    /// The byte offsets of its start and its end.
    pub start: u32,
    pub end: u32,
    /// The position of the token after it, or after its closing bracket if it is an opening one.
    pub next: u32,
}

/// The last token is always [`Kind::End`].
pub fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut open, mut at) = (Vec::<Token>::new(), Vec::new(), 0);
    while at < text.len() {
        let (kind, length) = first_token(&text[at..]);
        if let Some(kind) = kind {
            let next = tokens.len() as u32 + 1;
            match kind {
                Kind::Mark(b'[' | b'{' | b'(') => open.push(tokens.len()),
                // A stray parenthesis must not change how the other brackets pair, or it would spoil later levels.
                Kind::Mark(mark @ (b']' | b'}' | b')')) => {
                    let is_parenthesis = |at: &mut usize| tokens[*at].kind == Kind::Mark(b'(');
                    let opening = if mark == b')' {
                        open.pop_if(is_parenthesis)
                    } else {
                        while open.pop_if(is_parenthesis).is_some() {}
                        open.pop()
                    };
                    if let Some(opening) = opening {
                        tokens[opening].next = next;
                    }
                }
                _ => {}
            }
            tokens.push(Token { kind, start: at as u32, end: (at + length) as u32, next });
        }
        at += length;
    }
    let (last, end) = (tokens.len() as u32, text.trim_end().len() as u32);
    open.into_iter().for_each(|at| tokens[at].next = last);
    tokens.push(Token { kind: Kind::End, start: end, end, next: last });
    tokens
}

/// The kind and the length of the token that `text` starts with. A comment or a space has no kind.
fn first_token(text: &str) -> (Option<Kind>, usize) {
    let is_space = |c: char| c.is_whitespace() || c == '\u{feff}';
    let is_in_word =
        |c: char| c.is_ascii_alphanumeric() || "_$".contains(c) || !(c.is_ascii() || is_space(c));
    let through = |end: &str| text[2..].find(end).map_or(text.len(), |at| 2 + at + end.len());
    match text.as_bytes() {
        [b'/', b'/', ..] => (None, through("\n")),
        [b'/', b'*', ..] => (None, through("*/")),
        // Text that was copied from a web page can still have Markdown's fences around it.
        [b'`', b'`', b'`', ..] => (None, through("\n")),
        // A stray backtick would otherwise swallow the rest of the file.
        [b'`', rest @ ..] if !rest.contains(&b'`') => (Some(Kind::Mark(b'`')), 1),
        [quote @ (b'"' | b'\'' | b'`'), ..] => string(text.as_bytes(), *quote),
        [b'0'..=b'9', ..] | [b'.' | b'-' | b'+', b'0'..=b'9', ..] | [b'-' | b'+', b'.', ..] => {
            let goes_on = |pair: &&[u8]| {
                pair[1].is_ascii_alphanumeric() || matches!(pair, [_, b'.'] | [b'e' | b'E', b'-' | b'+'])
            };
            (Some(Kind::Number), 1 + text.as_bytes().windows(2).take_while(goes_on).count())
        }
        _ if text.starts_with(is_space) => (None, text.len() - text.trim_start_matches(is_space).len()),
        _ if text.starts_with(is_in_word) => {
            (Some(Kind::Word), text.len() - text.trim_start_matches(is_in_word).len())
        }
        bytes => (Some(Kind::Mark(bytes[0])), 1),
    }
}

fn string(bytes: &[u8], quote: u8) -> (Option<Kind>, usize) {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at).filter(|&&byte| byte != b'\n' || quote == b'`') {
        if byte == quote {
            return (Some(Kind::Text), at + 1);
        }
        at += 1 + usize::from(byte == b'\\');
    }
    (Some(Kind::OpenText), at.min(bytes.len()))
}
