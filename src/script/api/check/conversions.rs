//! Converts numbers, strings, lists and maps from Lua to Rust.

use std::collections::BTreeMap;

use mlua::{BorrowedStr, Value};

use super::advice;
use super::checker::{Checker, FromScript, for_each_entry, read_list};
use super::fault::Fault;
use crate::pack::Argument;
use crate::rules::schema::Ty;
use crate::script::sandbox::{budget, plain};
use crate::sim::{Color, Name, Plain};

fn number_of(value: &Value) -> Option<f64> {
    value.as_f64().or(value.as_i64().map(|whole| whole as f64))
}

fn not_utf8() -> Fault {
    Fault::value("must be valid UTF-8".to_owned())
}

fn text_of(ty: &Ty, value: &Value) -> Result<BorrowedStr, Fault> {
    value.as_string().ok_or_else(|| Fault::mismatch(ty, value))?.to_str().map_err(|_| not_utf8())
}

impl FromScript for bool {
    fn convert(_: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        value.as_boolean().ok_or_else(|| Fault::mismatch(ty, value))
    }
}

impl FromScript for i64 {
    fn convert(_: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let whole = match (ty, value) {
            (_, &Value::Integer(whole)) => Some(whole),
            (Ty::Points, &Value::Number(number)) if !number.is_nan() => Some(number.round() as i64),
            (_, &Value::Number(number)) if number.fract() == 0.0 => Some(number as i64),
            _ => None,
        };
        let is_allowed = |whole: &i64| match *ty {
            Ty::Integer(min, max) => (min..=max).contains(whole),
            Ty::Handle => *whole >= 0,
            Ty::Points => true,
            _ => false,
        };
        whole.filter(is_allowed).ok_or_else(|| Fault::mismatch(ty, value))
    }
}

macro_rules! other_integers {
    ($($integer:ty),*) => {
        $(impl FromScript for $integer {
            fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
                i64::convert(checker, ty, value)?.try_into().map_err(|_| Fault::mismatch(ty, value))
            }
        })*
    };
}
other_integers!(i32, u32, u64);

/// A count that is too large for a browser's 32 bits is still more than there can be of anything.
impl FromScript for usize {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        u64::convert(checker, ty, value).map(|count| count.try_into().unwrap_or(Self::MAX))
    }
}

impl FromScript for f64 {
    fn convert(_: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match (*ty, number_of(value)) {
            (Ty::Number(min, max), Some(number)) if (min..=max).contains(&number) => Ok(number),
            _ => Err(Fault::mismatch(ty, value)),
        }
    }
}

impl FromScript for f32 {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        f64::convert(checker, ty, value).map(|number| number as f32)
    }
}

impl FromScript for String {
    fn convert(_: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let text = value.to_string().map_err(|_| not_utf8())?;
        match *ty {
            Ty::Text(most) if text.chars().count() <= most => Ok(text),
            _ => Err(Fault::mismatch(ty, value)),
        }
    }
}

/// One of the words of a `Ty::Choice`.
impl FromScript for &'static str {
    fn convert(_: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let Ty::Choice(choices) = *ty else { return Err(Fault::mismatch(ty, value)) };
        let text = &*text_of(ty, value)?;
        match choices.iter().find(|choice| **choice == text) {
            Some(choice) => Ok(choice),
            None => {
                Err(advice::for_choice(choices, text)
                    .map_or_else(|| Fault::mismatch(ty, value), Fault::value))
            }
        }
    }
}

/// A full id.
impl FromScript for Name {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let Ty::Id(category) = *ty else { return Err(Fault::mismatch(ty, value)) };
        checker.resolve(category, &text_of(ty, value)?)
    }
}

impl FromScript for Color {
    fn convert(_: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        text_of(ty, value)?.parse().map_err(|_| Fault::mismatch(ty, value))
    }
}

/// A number or a string.
impl FromScript for Argument {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Number(..) => f64::convert(checker, ty, value).map(Self::Number),
            _ => String::convert(checker, ty, value).map(Self::Text),
        }
    }
}

impl FromScript for Plain {
    fn convert(checker: &Checker, _: &Ty, value: &Value) -> Result<Self, Fault> {
        let data = plain::capture_strictly(checker.lua, value)?;
        budget::charge(data.bytes() as i64 / 2)?;
        Ok(data)
    }
}

impl<T: FromScript> FromScript for Option<T> {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        T::convert(checker, ty, value).map(Some)
    }

    fn when_absent() -> Option<Self> {
        Some(None)
    }
}

/// A value, or `None` from the false with which a script takes it away.
pub struct OrFalse<T>(pub Option<T>);

impl<T: FromScript> FromScript for OrFalse<T> {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match value {
            Value::Boolean(false) => Ok(Self(None)),
            Value::Boolean(true) => Err(Fault::value("can be false, but not true".to_owned())),
            _ => T::convert(checker, ty, value).map(|value| Self(Some(value))),
        }
    }
}

impl<T: FromScript> FromScript for Vec<T> {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let (Ty::List(item), Value::Table(table)) = (ty, value) else {
            return Err(Fault::mismatch(ty, value));
        };
        read_list(table, |value| checker.read(item, value))
    }
}

impl<T: FromScript> FromScript for BTreeMap<String, T> {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let (Ty::Map(None, item), Value::Table(table)) = (ty, value) else {
            return Err(Fault::mismatch(ty, value));
        };
        let mut map = Self::new();
        for_each_entry(table, |key, value| {
            map.insert(key.to_owned(), checker.read(item, value)?);
            Ok(())
        })?;
        Ok(map)
    }
}

/// Makes a field's value from its default. A declaration writes that as JSON, which Rust reads as a literal of type `L`.
pub trait FromLiteral<L> {
    fn from_literal(literal: L) -> Self;
}

macro_rules! literals {
    ($($literal:ty => $value:ty),*) => {
        $(impl FromLiteral<$literal> for $value {
            fn from_literal(literal: $literal) -> Self {
                literal as $value
            }
        })*
    };
}
literals!(bool => bool, u32 => u32, u32 => f32, u32 => f64, f64 => f32);

impl FromLiteral<&str> for String {
    fn from_literal(literal: &str) -> Self {
        literal.to_owned()
    }
}

/// Rust reads `{}` as an empty block.
impl<T> FromLiteral<()> for BTreeMap<String, T> {
    fn from_literal((): ()) -> Self {
        Self::new()
    }
}
