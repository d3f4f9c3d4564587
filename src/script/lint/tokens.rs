//! A script as a list of tokens, with enough of its structure to follow a variable through a block.

use std::ops::Range;

use crate::pack::{Problem, SourceText};
use crate::script::sandbox::tokens::code_tokens;

const KEYWORDS: &str =
    "and break do else elseif end for function goto if in local not or repeat return then until while";

pub(super) struct Script {
    pub path: String,
    source: SourceText,
    tokens: Vec<Token>,
}

struct Token {
    span: Range<usize>,
    line: u32,
    /// The token that opens the innermost block or bracket around this one.
    inside: Option<usize>,
    /// The token that closes what this one opens, or else this one itself.
    closed_by: usize,
}

pub(super) struct Function<'a> {
    /// The last word of its name, or of the field or variable that it is assigned to.
    pub name: &'a str,
    pub line: u32,
    /// A method's `self` is among them.
    pub params: Vec<&'a str>,
    pub body: Range<usize>,
}

impl Script {
    pub fn new(path: &str, source: SourceText) -> Self {
        let (mut tokens, mut open, mut line) = (Vec::<Token>::new(), Vec::<usize>::new(), 1);
        for (start, text) in code_tokens(&source.text) {
            let previous_start = tokens.last().map_or(0, |last| last.span.start);
            line += source.text[previous_start..start].matches('\n').count() as u32;
            let (end, position) = (start + text.len(), tokens.len());
            let joins = |last: &&mut Token| {
                last.span.end == start
                    && ["..", "==", "~=", "<=", ">=", "::"].contains(&&source.text[last.span.start..end])
            };
            if let Some(last) = tokens.last_mut().filter(joins) {
                last.span.end = end;
            } else {
                if matches!(text, ")" | "}" | "]" | "end" | "until")
                    && let Some(opener) = open.pop()
                {
                    tokens[opener].closed_by = position;
                }
                tokens.push(Token {
                    span: start..end,
                    line,
                    inside: open.last().copied(),
                    closed_by: position,
                });
                if matches!(text, "(" | "{" | "[" | "function" | "if" | "do" | "repeat") {
                    open.push(position);
                }
            }
        }
        Self { path: path.to_owned(), source, tokens }
    }

    pub fn positions(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The token at a position. It is empty outside the script.
    pub fn at(&self, position: usize) -> &str {
        self.tokens.get(position).map_or("", |token| &self.source.text[token.span.clone()])
    }

    /// The token that is `back` places before a position.
    pub fn before(&self, position: usize, back: usize) -> &str {
        self.at(position.wrapping_sub(back))
    }

    pub fn closer_of(&self, position: usize) -> usize {
        self.tokens.get(position).map_or(position, |token| token.closed_by)
    }

    /// The position of the token that opens the innermost block or bracket around a position.
    pub fn opener_around(&self, position: usize) -> Option<usize> {
        self.tokens.get(position)?.inside
    }

    pub fn end_of_block(&self, position: usize) -> usize {
        self.opener_around(position).map_or(self.tokens.len(), |opener| self.closer_of(opener))
    }

    pub fn problem(&self, position: usize, message: String) -> Problem {
        self.source.problem_on(self.tokens[position].line, message)
    }

    /// The text of a string literal, with its escapes as they are written.
    pub fn string(&self, position: usize) -> Option<&str> {
        let token = self.at(position);
        let quotes = match token.as_bytes() {
            [b'"' | b'\'', ..] => 1,
            [b'[', _, ..] => token[1..].find('[')? + 2,
            _ => return None,
        };
        token.get(quotes..token.len().checked_sub(quotes)?)
    }

    /// Whether a token is a name, `nil`, `true` or `false`.
    pub fn is_name(&self, position: usize) -> bool {
        let token = self.at(position);
        token.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && !KEYWORDS.split(' ').any(|word| word == token)
    }

    /// Whether a token is the name of a field or a method.
    pub fn is_member(&self, position: usize) -> bool {
        matches!(self.before(position, 1), "." | ":") && self.is_name(position)
    }

    /// The field that is taken of the expression that ends at `position`, and the position after that field.
    pub fn field_after(&self, position: usize) -> Option<(&str, usize)> {
        match self.at(position + 1) {
            "." => Some((self.at(position + 2), position + 3)),
            "[" if self.at(position + 3) == "]" => Some((self.string(position + 2)?, position + 4)),
            _ => None,
        }
    }

    /// If the expression that ends just before `next` is assigned to, this gives the position of the `=`.
    pub fn assignment_at(&self, mut next: usize) -> Option<usize> {
        const MAX_TARGET_TOKENS: usize = 100;
        if self.opener_around(next).is_some_and(|opener| matches!(self.at(opener), "(" | "{" | "[")) {
            return None;
        }
        let limit = next + MAX_TARGET_TOKENS;
        if self.at(next) == "," {
            while matches!(self.at(next), "," | ".") && self.is_name(next + 1) && next < limit {
                next += 2;
            }
        }
        (self.at(next) == "=").then_some(next)
    }

    /// The position at which the statement after the one that holds `position` starts.
    pub fn next_statement(&self, mut position: usize) -> usize {
        let end = self.end_of_block(position);
        while position < end {
            let last = self.closer_of(position);
            let ends_a_value = last > position
                || self.is_name(last)
                || self.string(last).is_some()
                || self.at(last).starts_with(|c: char| c.is_ascii_digit());
            position = last + 1;
            let next = self.at(position);
            if next == ";"
                || (ends_a_value
                    && next.starts_with(|c: char| c.is_alphabetic() || c == '_')
                    && !matches!(next, "and" | "or"))
            {
                break;
            }
        }
        position
    }

    pub fn functions(&self) -> impl Iterator<Item = Function<'_>> {
        self.positions().filter_map(|position| self.function_at(position))
    }

    fn function_at(&self, position: usize) -> Option<Function<'_>> {
        if self.at(position) != "function" {
            return None;
        }
        let end = self.closer_of(position);
        // A script that nothing requires may not be Lua at all, so the search stops at the next function.
        let heading = || (position + 1..end).take_while(|&at| self.at(at) != "function");
        let open = heading().find(|&at| self.at(at) == "(")?;
        let close = heading().find(|&at| self.at(at) == ")")?;
        let name = match self.before(position, 2) {
            _ if open > position + 1 => self.before(open, 1),
            "]" => self.string(position.wrapping_sub(3)).unwrap_or_default(),
            target if self.before(position, 1) == "=" => target,
            _ => "",
        };
        let receiver = (open > position + 2 && self.before(open, 2) == ":").then_some("self");
        let written = (open..close).filter(|&at| self.is_name(at)).map(|at| self.at(at));
        let params = receiver.into_iter().chain(written).collect();
        Some(Function { name, line: self.tokens[position].line, params, body: close + 1..end })
    }

    /// The positions at which a variable is used, up to where its name may come to mean something else.
    pub fn uses(&self, variable: &str, scope: Range<usize>) -> Vec<usize> {
        let (mut found, mut position) = (Vec::new(), scope.start);
        while position < scope.end {
            if let Some(inner) = self.function_at(position).filter(|inner| inner.params.contains(&variable)) {
                position = inner.body.end;
            } else if self.at(position) == variable && !self.is_member(position) {
                let is_declared =
                    matches!(self.before(position, 1), "local" | "for") || self.at(position + 1) == "in";
                if is_declared || self.assignment_at(position + 1).is_some() {
                    break;
                }
                // What is left with an `=` after it is a key in a table.
                found.extend((self.at(position + 1) != "=").then_some(position));
            }
            position += 1;
        }
        found
    }
}
