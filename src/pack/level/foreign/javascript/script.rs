//! Walks a whole file for its values, and looks names up among them.

use std::collections::BTreeMap;

use super::parser::Parser;
use super::tokens::Kind;
use super::value::{Node, Value};

/// The most parts in a name, and the most names that are followed to find one value.
const MAX_STEPS: usize = 8;

#[derive(Default)]
pub struct Script {
    /// The outermost values, in the order in which they are written.
    pub values: Vec<Node>,
    /// The position among those of each value that is given a name.
    names: BTreeMap<Vec<String>, usize>,
}

impl Script {
    /// An object that has a mistake or code in it is taken for a block of statements, and searched in turn, unless
    /// `is_wanted` is true of it.
    pub fn read(text: &str, is_wanted: impl Fn(&Node) -> bool) -> Self {
        let (mut script, mut parser) = (Self::default(), Parser::new(text));
        while parser.peek(0) != Kind::End {
            let name = match parser.peek(0) {
                Kind::Mark(b'[' | b'{') => None,
                Kind::Word => {
                    let name = parser.name();
                    if !parser.take(b'=') && !parser.take(b':') {
                        continue;
                    }
                    Some(name)
                }
                _ => {
                    parser.at += 1;
                    continue;
                }
            };
            let inside = parser.at + usize::from(matches!(parser.peek(0), Kind::Mark(b'[' | b'{')));
            let is_data = |node: &Node, parser: &Parser| match &node.value {
                Value::List(items) => {
                    let is_container = |item: &Node| item.as_list().is_some() || item.as_object().is_some();
                    node.fault.is_none() || items.first().is_some_and(is_container)
                }
                Value::Object(_) => is_wanted(node) || (node.fault.is_none() && !node.has_code()),
                Value::Scalar(_) | Value::Name(_) => !parser.is_at_operator(),
                Value::Code => false,
            };
            match parser.value(1).ok().filter(|node| is_data(node, &parser)) {
                Some(node) => script.add(name, node),
                None => parser.go_back_to(inside),
            }
        }
        script
    }

    fn add(&mut self, name: Option<Vec<String>>, node: Node) {
        if let Some(mut name) = name {
            if name.len() > 1 && ["window", "globalThis", "this", "exports"].contains(&name[0].as_str()) {
                name.remove(0);
            }
            self.names.entry(name).or_insert(self.values.len());
        }
        self.values.push(node);
    }

    /// The value that a name stands for. Any other node, or a name that the file does not define, is returned as it is.
    pub fn resolve<'a>(&'a self, node: &'a Node) -> &'a Node {
        self.follow(node, &mut { MAX_STEPS }).unwrap_or(node)
    }

    fn follow<'a>(&'a self, node: &'a Node, steps_left: &mut usize) -> Option<&'a Node> {
        let Value::Name(name) = &node.value else { return Some(node) };
        *steps_left = steps_left.checked_sub(1).filter(|_| name.len() <= MAX_STEPS)?;
        // The start of the name can be an object that was taken for a block, so each later part is tried as a start.
        let splits =
            (0..name.len()).flat_map(|start| (start + 1..=name.len()).rev().map(move |end| (start, end)));
        for (start, end) in splits {
            let named = self.names.get(&name[start..end]).map(|&position| &self.values[position]);
            let found = named.and_then(|named| {
                let outer = self.follow(named, steps_left)?;
                name[end..].iter().try_fold(outer, |node, key| self.follow(node.get(key)?, steps_left))
            });
            if found.is_some() {
                return found;
            }
        }
        None
    }
}
