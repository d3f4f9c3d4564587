//! Syntax highlighting. `logos` makes a lexer for each language, and none of them minds unfinished code.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, TextFormat, TextStyle, Ui};
use logos::{Lexer, Logos};

use crate::studio::theme::{ACCENT, MUTED};

const KEYWORD: Color32 = Color32::from_rgb(205, 150, 255);
const STRING: Color32 = Color32::from_rgb(170, 226, 130);
const CONSTANT: Color32 = Color32::from_rgb(255, 190, 120);
const KEY: Color32 = Color32::from_rgb(140, 190, 255);

const LUA_KEYWORDS: &str =
    "and break do else elseif end for function goto if in local not or repeat return then until while";
const WGSL_KEYWORDS: &str =
    "alias break case const continue default discard else fn for if let loop return struct switch var while";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Lua,
    Toml,
    Fluent,
    Wgsl,
    Plain,
}

impl Language {
    /// The language of a file, by its name. It is `None` for a file that is not text, such as a picture.
    pub fn of(path: &str) -> Option<Self> {
        let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
        match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "lua" => Some(Self::Lua),
            "toml" => Some(Self::Toml),
            "ftl" => Some(Self::Fluent),
            "wgsl" => Some(Self::Wgsl),
            "" | "md" | "txt" | "json" => Some(Self::Plain),
            _ => None,
        }
    }

    /// What starts a comment that runs to the end of its line.
    pub fn comment_mark(self) -> Option<&'static str> {
        match self {
            Self::Lua => Some("--"),
            Self::Toml | Self::Fluent => Some("#"),
            Self::Wgsl => Some("//"),
            Self::Plain => None,
        }
    }
}

/// Lays Lua out in the monospace font, in colour and with no wrapping. The job's text is exactly `text`.
pub fn highlight(ui: &Ui, text: &str) -> LayoutJob {
    let plain = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), ui.visuals().text_color());
    highlight_part(text, Language::Lua, 0..text.len(), &plain)
}

/// Lays a text out, and colours only the tokens that reach into `part`. That keeps a long file quick.
pub fn highlight_part(text: &str, language: Language, part: Range<usize>, plain: &TextFormat) -> LayoutJob {
    let tokens = match language {
        Language::Lua => tokens_of(text, |Lua::Token(class)| class),
        Language::Toml => tokens_of(text, |Toml::Token(class)| class),
        Language::Fluent => tokens_of(text, |Fluent::Token(class)| class),
        Language::Wgsl => tokens_of(text, |Wgsl::Token(class)| class),
        Language::Plain => Box::new(std::iter::empty()),
    };
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    let mut done = 0;
    for (class, span) in tokens.take_while(|(_, span)| span.start < part.end) {
        if let Some(color) = class.color().filter(|_| span.end > part.start) {
            if done < span.start {
                job.append(&text[done..span.start], 0.0, plain.clone());
            }
            done = span.end;
            job.append(&text[span], 0.0, TextFormat { color, ..plain.clone() });
        }
    }
    job.append(&text[done..], 0.0, plain.clone());
    job
}

#[derive(Clone, Copy)]
enum Class {
    Plain,
    Comment,
    Keyword,
    String,
    /// A number, or a word such as `true`.
    Constant,
    /// A name that is being given a value.
    Key,
    Function,
}

impl Class {
    fn color(self) -> Option<Color32> {
        match self {
            Self::Plain => None,
            Self::Comment => Some(MUTED),
            Self::Keyword => Some(KEYWORD),
            Self::String => Some(STRING),
            Self::Constant => Some(CONSTANT),
            Self::Key => Some(KEY),
            Self::Function => Some(ACCENT),
        }
    }
}

type Tokens<'a> = Box<dyn Iterator<Item = (Class, Range<usize>)> + 'a>;

/// Leaves out whatever the lexer does not know, such as spaces and operators.
fn tokens_of<'a, T: Logos<'a, Source = str, Extras = ()> + 'a>(
    text: &'a str,
    class_of: fn(T) -> Class,
) -> Tokens<'a> {
    Box::new(T::lexer(text).spanned().filter_map(move |(token, span)| Some((class_of(token.ok()?), span))))
}

#[derive(Logos)]
enum Lua {
    #[token("--", line_comment)]
    #[regex(r"--\[=*\[", |lexer| long_bracket(lexer, Class::Comment))]
    #[regex(r"\[=*\[", |lexer| long_bracket(lexer, Class::String))]
    #[regex(r#""([^"\\\n]|\\z[ \t\n]*|\\[^z])*"?"#, |_| Class::String)]
    #[regex(r"'([^'\\\n]|\\z[ \t\n]*|\\[^z])*'?", |_| Class::String)]
    #[regex(r"0[xX]([0-9a-fA-F.]|[pP][+-]?)*", |_| Class::Constant)]
    #[regex(r"\.?[0-9]([0-9.]|[eE][+-]?)*", |_| Class::Constant)]
    #[regex(r"[a-zA-Z_][a-zA-Z0-9_]*", |lexer| word(lexer, LUA_KEYWORDS))]
    #[regex(r"\.\.?\.?|\[=*", |_| Class::Plain)]
    Token(Class),
}

#[derive(Logos)]
enum Toml {
    #[token("#", line_comment)]
    #[token("'''", |lexer| up_to(lexer, "'''", Class::String))]
    #[token("\"\"\"", |lexer| up_to(lexer, "\"\"\"", Class::String))]
    #[regex(r#""([^"\\\n]|\\[^\n])*"?|'[^'\n]*'?"#, |_| Class::String)]
    #[regex(r"[+-]?[0-9][0-9a-zA-Z_.]*", |_| Class::Constant)]
    #[regex(r"[a-zA-Z_][a-zA-Z0-9_-]*", |lexer| word(lexer, ""))]
    #[token("[", |lexer| if starts_line(lexer) { up_to(lexer, "\n", Class::Keyword) } else { Class::Plain })]
    Token(Class),
}

#[derive(Logos)]
enum Fluent {
    #[token("#", |lexer| if starts_line(lexer) { line_comment(lexer) } else { Class::Plain })]
    #[regex(r"-?[a-zA-Z][a-zA-Z0-9_-]*", |lexer| if starts_line(lexer) { Class::Key } else { Class::Plain })]
    #[regex(r"\$[a-zA-Z0-9_-]*", |_| Class::Constant)]
    #[regex(r"[{}]|->|\*?\[[a-zA-Z0-9_-]*\]?", |_| Class::Keyword)]
    Token(Class),
}

#[derive(Logos)]
enum Wgsl {
    #[token("//", line_comment)]
    #[token("/*", |lexer| up_to(lexer, "*/", Class::Comment))]
    #[regex(r"\.?[0-9]([0-9a-zA-Z.]|[eE][+-])*", |_| Class::Constant)]
    #[regex(r"@[a-z_]*", |_| Class::Keyword)]
    #[regex(r"[a-zA-Z_][a-zA-Z0-9_]*", |lexer| word(lexer, WGSL_KEYWORDS))]
    Token(Class),
}

/// Extends a token to take in the next `end`, or else all the rest.
fn up_to<'a, T: Logos<'a, Source = str>>(lexer: &mut Lexer<'a, T>, end: &str, class: Class) -> Class {
    let rest = lexer.remainder();
    lexer.bump(rest.find(end).map_or(rest.len(), |at| at + end.len()));
    class
}

fn line_comment<'a, T: Logos<'a, Source = str>>(lexer: &mut Lexer<'a, T>) -> Class {
    up_to(lexer, "\n", Class::Comment)
}

/// Extends `[==[` to the `]==]` that has as many equals signs.
fn long_bracket(lexer: &mut Lexer<Lua>, class: Class) -> Class {
    let end = lexer.slice().trim_start_matches('-').replace('[', "]");
    up_to(lexer, &end, class)
}

fn starts_line<'a, T: Logos<'a, Source = str>>(lexer: &Lexer<'a, T>) -> bool {
    let before = &lexer.source()[..lexer.span().start];
    before.is_empty() || before.ends_with('\n')
}

fn word<'a, T: Logos<'a, Source = str>>(lexer: &Lexer<'a, T>, keywords: &str) -> Class {
    let after = lexer.remainder().trim_start_matches(' ');
    match lexer.slice() {
        "true" | "false" | "nil" => Class::Constant,
        word if keywords.split(' ').any(|keyword| keyword == word) => Class::Keyword,
        _ if after.starts_with('(') => Class::Function,
        _ if after.starts_with('=') && !after.starts_with("==") => Class::Key,
        _ => Class::Plain,
    }
}
