//! Parses a Fluent file, within limits that keep the parser from overflowing the stack.

use std::rc::Rc;

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::{Problem, SourceText};
use crate::system::background;

/// Fluent recurses for each level of braces and brackets.
const MAX_NESTING: usize = 8;
/// The most opening braces and brackets in one file.
const MAX_OPENERS: usize = 10_000;

pub(super) type Bundle = FluentBundle<Rc<FluentResource>>;

/// An empty bundle, unless `language` is no well-formed tag.
pub(super) fn new_bundle(language: &str) -> Option<Bundle> {
    let mut bundle = FluentBundle::new(vec![language.parse().ok()?]);
    // The isolation marks would be drawn as boxes.
    bundle.set_use_isolating(false);
    Some(bundle)
}

pub(super) fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
}

/// The text of each message and attribute, with the name `message` or `message.attribute`.
pub(crate) fn parts_of(resource: &FluentResource) -> impl Iterator<Item = (String, &Pattern<&str>)> {
    messages(resource).flat_map(|Message { id, value, attributes, .. }| {
        let attributes = attributes.iter().map(|it| (format!("{}.{}", id.name, it.id.name), &it.value));
        value.iter().map(|value| (id.name.to_owned(), value)).chain(attributes)
    })
}

/// The variables, each with its `$`, and the other messages that a text uses.
pub(crate) fn placeables(pattern: &Pattern<&str>) -> Vec<String> {
    fn in_expression(expression: &Expression<&str>) -> Vec<String> {
        match expression {
            Expression::Inline(inline) => in_inline(inline),
            Expression::Select { selector, variants } => in_inline(selector)
                .into_iter()
                .chain(variants.iter().flat_map(|it| placeables(&it.value)))
                .collect(),
        }
    }
    fn in_inline(inline: &InlineExpression<&str>) -> Vec<String> {
        match inline {
            InlineExpression::VariableReference { id } => vec![format!("${}", id.name)],
            InlineExpression::MessageReference { id, attribute: None } => vec![id.name.to_owned()],
            InlineExpression::MessageReference { id, attribute: Some(it) } => {
                vec![format!("{}.{}", id.name, it.name)]
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(in_inline).collect()
            }
            InlineExpression::Placeable { expression } => in_expression(expression),
            _ => Vec::new(),
        }
    }
    let in_element = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

pub(super) fn parse(source: &SourceText) -> Result<FluentResource, Problem> {
    let openers = source.text.matches(['{', '(']).count();
    if openers > MAX_OPENERS {
        return Err(Problem::new(
            &source.file,
            format!("a translation can have {MAX_OPENERS} braces and brackets"),
        ));
    }
    if let Some(at) = find_broken_escape(&source.text) {
        return Err(source.problem_at(at, "`\\u` needs four hexadecimal digits, and `\\U` six"));
    }
    // The depth of nesting is known only after parsing, so the parser gets enough stack for the worst case.
    let stack_bytes = (256 << 10) + most_openers_in_an_entry(&source.text) * (12 << 10);
    let parsed = background::with_stack(stack_bytes, || parse_and_check_depth(source));
    parsed.unwrap_or_else(|| Err(Problem::new(&source.file, "there is not enough memory to read it")))
}

/// The parser's depth starts again from nothing at each line like `key =`, which cannot be part of an expression.
fn most_openers_in_an_entry(text: &str) -> usize {
    let is_in_key = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    let starts_entry = |line: &str| {
        line.starts_with(is_in_key)
            && line.trim_start_matches(is_in_key).trim_start_matches(' ').starts_with('=')
    };
    let so_far = shared_indent_removed(text).scan(0, |openers, line| {
        *openers = line.matches(['{', '(']).count() + if starts_entry(line) { 0 } else { *openers };
        Some(*openers)
    });
    so_far.max().unwrap_or(0)
}

/// Fluent wants each message in the first column, so this removes the indentation that all lines share.
fn shared_indent_removed(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !line.is_empty());
    let indent = lines.map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
    text.lines().map(move |line| line.get(indent..).unwrap_or(""))
}

/// Finds an escape whose digits are cut short by a character outside ASCII. Fluent's parser panics on those.
fn find_broken_escape(text: &str) -> Option<usize> {
    [("\\u", 4), ("\\U", 6)].into_iter().find_map(|(escape, digits)| {
        let first_non_digit =
            |at: usize| text.as_bytes()[at + 2..].iter().take(digits).find(|byte| !byte.is_ascii_hexdigit());
        text.match_indices(escape)
            .map(|(at, _)| at)
            .find(|&at| first_non_digit(at).is_some_and(|byte| !byte.is_ascii()))
    })
}

fn parse_and_check_depth(source: &SourceText) -> Result<FluentResource, Problem> {
    let text = shared_indent_removed(&source.text).flat_map(|line| [line, "\n"]).collect();
    let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
        let (offset, message) =
            errors.first().map_or((0, String::new()), |error| (error.pos.start, error.to_string()));
        // French typing puts a no-break space before `=`, and Fluent then points at the start of the line.
        let rest = resource.source().get(offset..).unwrap_or_default();
        let offset = offset
            + rest.split(['=', '\n']).next().and_then(|key| key.find(['\u{a0}', '\u{202f}'])).unwrap_or(0);
        SourceText { file: source.file.clone(), text: resource.source().to_owned() }
            .problem_at(offset, message)
    })?;
    let too_deep = resource.entries().find_map(|entry| {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (&message.id, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (&term.id, Some(&term.value), &term.attributes),
            _ => return None,
        };
        let mut patterns = value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
        patterns.any(|pattern| pattern_depth(pattern) > MAX_NESTING).then(|| source.line_of(1, &[id.name]))
    });
    match too_deep {
        Some(line) => Err(source.problem_on(line, format!("this nests more than {MAX_NESTING} deep"))),
        None => Ok(resource),
    }
}

fn pattern_depth(pattern: &Pattern<&str>) -> usize {
    let depth = |element: &_| {
        if let PatternElement::Placeable { expression } = element { expression_depth(expression) } else { 0 }
    };
    pattern.elements.iter().map(depth).max().unwrap_or(0)
}

fn expression_depth(expression: &Expression<&str>) -> usize {
    1 + match expression {
        Expression::Inline(inline) => inline_depth(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .map(|variant| pattern_depth(&variant.value))
            .fold(inline_depth(selector), usize::max),
    }
}

fn inline_depth(inline: &InlineExpression<&str>) -> usize {
    match inline {
        InlineExpression::Placeable { expression } => expression_depth(expression),
        InlineExpression::FunctionReference { arguments, .. }
        | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            let named = arguments.named.iter().map(|argument| &argument.value);
            1 + arguments.positional.iter().chain(named).map(inline_depth).max().unwrap_or(0)
        }
        _ => 0,
    }
}
