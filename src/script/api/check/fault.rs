//! Says what is wrong with a value that a script gave.

use mlua::Value;

use crate::pack::name_list;
use crate::rules::schema::Ty;
use crate::script::sandbox::plain::{self, NotPlain};
use crate::script::sandbox::{errors, printing};
use crate::sim::Key;

/// A message names the fields of a table that has at most this many.
const MOST_FIELDS_LISTED: usize = 6;

/// What is wrong with a value, and the keys that lead to it.
#[derive(Debug)]
pub struct Fault {
    pub path: Vec<String>,
    reason: Reason,
}

#[derive(Debug)]
enum Reason {
    /// The rest of a sentence that starts with the value's name, such as "must be a number".
    Value(String),
    /// A whole sentence, such as "unknown field `x`".
    Sentence(String),
    Data(NotPlain),
}

impl Fault {
    pub fn value(text: String) -> Self {
        Self { path: Vec::new(), reason: Reason::Value(text) }
    }

    pub fn sentence(text: String) -> Self {
        Self { path: Vec::new(), reason: Reason::Sentence(text) }
    }

    pub fn mismatch(ty: &Ty, value: &Value) -> Self {
        let expected = match *ty {
            // A limit that is this high would only distract from the type.
            Ty::Number(_, max) if max >= 1e5 && !value.is_number() && !value.is_integer() => {
                "a number".to_owned()
            }
            _ => expectation(ty),
        };
        Self::value(format!("must be {expected}, not {}", show(value)))
    }

    pub fn missing(field: &str) -> Self {
        Self::value("is missing".to_owned()).under(field)
    }

    /// The same fault, as seen from the table that holds the value under `key`.
    pub fn under(mut self, key: &str) -> Self {
        self.path.insert(0, key.to_owned());
        self
    }

    /// The fault as a sentence. `root` is the name of the value that was checked.
    pub fn describe(&self, root: &str) -> String {
        let name = if self.path.is_empty() { root.to_owned() } else { self.path.join(".") };
        match &self.reason {
            Reason::Value(text) => format!("`{name}` {text}"),
            Reason::Sentence(text) => text.clone(),
            Reason::Data(data) => data.describe(&name),
        }
    }
}

impl From<mlua::Error> for Fault {
    fn from(error: mlua::Error) -> Self {
        Self::sentence(errors::cause(&error))
    }
}

impl From<NotPlain> for Fault {
    fn from(data: NotPlain) -> Self {
        Self { path: Vec::new(), reason: Reason::Data(data) }
    }
}

/// What a value of this type is, in words.
fn expectation(ty: &Ty) -> String {
    let range = |min: f64, max: f64| match (min <= -1e5, max >= 1e5) {
        (true, true) => String::new(),
        (false, true) => format!(" from {min}"),
        _ => format!(" from {min} to {max}"),
    };
    match *ty {
        Ty::Bool => "true or false".to_owned(),
        Ty::Integer(min, max) => format!("a whole number{}", range(min as f64, max as f64)),
        Ty::Number(min, max) if max >= 1e5 => format!("a number{} up to {max:e}", range(min, max)),
        Ty::Number(min, max) => format!("a number{}", range(min, max)),
        Ty::Points => "a number".to_owned(),
        Ty::Text(1) => "one character".to_owned(),
        Ty::Text(most) => format!("a string of up to {most} characters"),
        Ty::Color => "a colour like \"#88ccff\"".to_owned(),
        Ty::Choice(choices) => {
            choices.iter().map(|choice| format!("\"{choice}\"")).collect::<Vec<_>>().join(" or ")
        }
        Ty::Id(category) => format!("the id of {}", category.with_article()),
        Ty::Handle => "a handle".to_owned(),
        Ty::Pair(..) => "a list of two numbers".to_owned(),
        Ty::List(_) => "a list".to_owned(),
        Ty::Record(shape) if shape.fields().count() <= MOST_FIELDS_LISTED => {
            format!("a table of {}", name_list(shape.fields().map(|field| field.name)))
        }
        Ty::Map(..) | Ty::Record(_) | Ty::Handlers => "a table".to_owned(),
        Ty::Either(options) => options.iter().map(expectation).collect::<Vec<_>>().join(", or "),
        Ty::Function(_) => "a function".to_owned(),
        Ty::Plain => "plain data".to_owned(),
        Ty::Class(name) => name.to_owned(),
    }
}

fn show(value: &Value) -> String {
    match (plain::key_of(value), value) {
        (Some(Key::Text(text)), _) => {
            format!("{:?}", printing::readable(&text).chars().take(40).collect::<String>())
        }
        (Some(key), _) => plain::key_text(&key).chars().take(40).collect(),
        (None, Value::Nil) => "nil".to_owned(),
        (None, Value::Number(_)) => "NaN".to_owned(),
        (None, other) => format!("a {}", other.type_name()),
    }
}
