//! Parses one value. A mistake spoils only the list or the object that it is in.

use std::collections::BTreeMap;

use super::tokens::{Kind, Token, tokens};
use super::value::{Fault, Node, Value};

/// The parser recurses, so lists and objects may nest only so deep.
const MAX_DEPTH: usize = 32;

pub struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// The position of the next token.
    pub at: usize,
    values_read: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, tokens: tokens(text), at: 0, values_read: 0 }
    }

    fn token(&self, ahead: usize) -> Token {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self, ahead: usize) -> Kind {
        self.token(ahead).kind
    }

    fn written(&self, ahead: usize) -> &'a str {
        let Token { start, end, .. } = self.token(ahead);
        &self.text[start as usize..end as usize]
    }

    fn fault(&self, message: &str) -> Fault {
        let message = if self.peek(0) == Kind::End { "the file ends before this list does" } else { message };
        Fault::new(self.token(0).start as usize, message)
    }

    /// Moves past the next token if it is this mark.
    pub fn take(&mut self, mark: u8) -> bool {
        let is_next = self.peek(0) == Kind::Mark(mark);
        self.at += usize::from(is_next);
        is_next
    }

    /// Goes back to a token to read on from there. A nested block is read again for each block around it, so to bound
    /// the work, the parser stops going back once it has read twice as many values as the file has tokens.
    pub fn go_back_to(&mut self, position: usize) {
        let may_go_back = self.values_read < 2 * self.tokens.len();
        self.at = if may_go_back { position } else { self.at.max(position) };
    }

    /// Whether the value just read is only the start of an expression.
    pub fn is_at_operator(&self) -> bool {
        matches!(self.peek(0), Kind::Mark(mark) if !b",:;[]{})".contains(&mark))
    }

    /// Reads a name such as `a.b["c"][0]`.
    pub fn name(&mut self) -> Vec<String> {
        let mut parts = vec![self.written(0).to_owned()];
        self.at += 1;
        loop {
            let length = match [0, 1, 2].map(|ahead| self.peek(ahead)) {
                [Kind::Mark(b'.'), Kind::Word, _] => 2,
                [Kind::Mark(b'['), Kind::Text | Kind::Number, Kind::Mark(b']')] => 3,
                _ => return parts,
            };
            parts.push(self.written(1).trim_matches(['"', '\'']).to_owned());
            self.at += length;
        }
    }

    pub fn value(&mut self, depth: usize) -> Result<Node, Fault> {
        let (token, written) = (self.token(0), self.written(0));
        self.values_read += 1;
        let value = match token.kind {
            _ if depth > MAX_DEPTH => return Err(self.fault(&format!("lists can nest {MAX_DEPTH} deep"))),
            Kind::Mark(b'[' | b'{') => return Ok(self.container(depth)),
            Kind::Text if written.starts_with('`') && written.contains("${") => {
                self.at += 1;
                Value::Code
            }
            Kind::Text | Kind::OpenText | Kind::Number => Value::Scalar(self.scalar()?),
            Kind::Word if ["true", "false", "null"].contains(&written) => Value::Scalar(self.scalar()?),
            Kind::Word if ["function", "async", "new"].contains(&written) => Value::Code,
            Kind::Word => match self.name() {
                name if name == ["Object", "freeze"] && self.take(b'(') => {
                    let frozen = self.value(depth + 1);
                    self.take(b')');
                    return frozen;
                }
                name => Value::Name(name),
            },
            Kind::Mark(b'(' | b'-' | b'+' | b'!' | b'.') => Value::Code,
            Kind::Mark(_) | Kind::End => return Err(self.fault("expected value")),
        };
        Ok(Node { at: token.start as usize, value, fault: None })
    }

    fn scalar(&mut self) -> Result<serde_json::Value, Fault> {
        let written = self.written(0);
        let scalar = match written.strip_prefix('`') {
            _ if self.peek(0) == Kind::OpenText => {
                return Err(Fault::new(self.token(0).end as usize, "line terminator in string"));
            }
            Some(template) => template[..template.len() - 1].into(),
            None => json5::from_str(written).map_err(|error| {
                self.fault(error.to_string().split(" at line").next().unwrap_or_default())
            })?,
        };
        self.at += 1;
        Ok(scalar)
    }

    /// Reads a list or an object, and moves past its closing bracket whatever is wrong inside.
    fn container(&mut self, depth: usize) -> Node {
        let opening = self.token(0);
        self.at += 1;
        let (mut items, mut fields) = (Vec::new(), BTreeMap::new());
        let (fault, value) = if opening.kind == Kind::Mark(b'[') {
            let read = self.each(b']', |parser| parser.item(depth).map(|item| items.push(item)));
            (read.err(), Value::List(items))
        } else {
            let mut repeated = None;
            let read = self.each(b'}', |parser| {
                let at = parser.token(0).start as usize + usize::from(parser.peek(0) == Kind::Text);
                let (key, node) = parser.field(depth)?;
                if fields.contains_key(&key) {
                    repeated.get_or_insert_with(|| Fault::new(at, format!("`{key:.40}` is given twice")));
                }
                fields.insert(key, node);
                Ok(())
            });
            (read.err().or(repeated), Value::Object(fields))
        };
        self.at = opening.next as usize;
        Node { at: opening.start as usize, value, fault: fault.map(Box::new) }
    }

    /// Calls `read` for each of the things between commas, up to the `closing` bracket.
    fn each(
        &mut self,
        closing: u8,
        mut read: impl FnMut(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        while self.peek(0) != Kind::Mark(closing) {
            read(self)?;
            if !self.take(b',') && self.peek(0) != Kind::Mark(closing) {
                return Err(self.fault("expected comma"));
            }
        }
        Ok(())
    }

    fn field(&mut self, depth: usize) -> Result<(String, Node), Fault> {
        let key = match [self.peek(0), self.peek(1)] {
            // `{ colors }` is short for `{ colors: colors }`.
            [Kind::Word, Kind::Mark(b',' | b'}')] => {
                return Ok((self.written(0).to_owned(), self.item(depth)?));
            }
            [Kind::Text | Kind::OpenText, _] => self.scalar()?.as_str().unwrap_or_default().to_owned(),
            [Kind::Word | Kind::Number, _] => {
                let key = self.written(0).to_owned();
                self.at += 1;
                key
            }
            _ => return Err(self.fault("expected the name of a field")),
        };
        if !self.take(b':') {
            return Err(self.fault("expected colon"));
        }
        Ok((key, self.item(depth)?))
    }

    /// Reads an item of a list or an object. One that is code is passed over, up to the next comma.
    fn item(&mut self, depth: usize) -> Result<Node, Fault> {
        let node = self.value(depth + 1)?;
        if node.fault.is_some() || !(self.is_at_operator() || matches!(node.value, Value::Code)) {
            return Ok(node);
        }
        while !matches!(self.peek(0), Kind::Mark(b',' | b']' | b'}') | Kind::End) {
            self.at = self.token(0).next as usize;
        }
        Ok(Node { value: Value::Code, ..node })
    }
}
