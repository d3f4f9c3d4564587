//! Checks the arguments of a call against the function's signature.

use std::cell::Cell;

use mlua::{Error, Value};

use super::advice;
use super::checker::{Checker, FromScript, takes};
use super::tree::default_value;
use crate::rules::Json;
use crate::rules::schema::{Field, Presence, Ty};

/// A function of the API, as it is documented and checked.
pub struct Signature {
    pub name: &'static str,
    pub params: &'static [Field],
    pub returns: Option<Field>,
    pub(crate) doc: &'static str,
}

/// The arguments of one call, which are read in order.
pub struct Args<'a> {
    /// What stands before the function's name in a message, such as `ctx:`.
    prefix: &'static str,
    signature: &'a Signature,
    given: &'a [Value],
    position: Cell<usize>,
}

impl<'a> Args<'a> {
    /// `given` must have a value for every parameter, which is nil if the script left it out.
    pub(crate) fn new(
        prefix: &'static str,
        signature: &'a Signature,
        given: &'a [Value],
    ) -> mlua::Result<Self> {
        let args = Self { prefix, signature, given, position: Cell::new(0) };
        if given[signature.params.len()..].iter().any(|extra| !extra.is_nil()) {
            return Err(args.error(&format!("too many arguments{}", args.usage())));
        }
        Ok(args)
    }

    /// The end of a message that shows the parameters. A table is shown with its first few fields.
    fn usage(&self) -> String {
        const MOST_FIELDS: usize = 4;
        let written = |param: &Field| match param.ty {
            Ty::Record(shape) => {
                let fields: Vec<_> = shape.fields().take(MOST_FIELDS).map(|field| field.name).collect();
                let more = if shape.fields().count() > MOST_FIELDS { ", …" } else { "" };
                format!("{{ {}{more} }}", fields.join(", "))
            }
            _ => param.name.to_owned(),
        };
        let list = |params: &[Field]| params.iter().map(written).collect::<Vec<_>>().join(", ");
        // Most calls name no seat, so that is said apart.
        let params = self.signature.params;
        match params.iter().position(|param| param.name == "seat" && param.presence != Presence::Required) {
            Some(seat @ 1..) => {
                format!(
                    "; it takes ({}), and can go on with ({})",
                    list(&params[..seat]),
                    list(&params[seat..])
                )
            }
            _ => format!("; it takes ({})", list(params)),
        }
    }

    /// An error that names the function.
    pub(crate) fn error(&self, message: &str) -> Error {
        Error::runtime(format!("{}{}: {message}", self.prefix, self.signature.name))
    }

    /// Reads the next argument. If it is nil and `when_absent` has a value, that value is used.
    pub(crate) fn read<T: FromScript>(&self, checker: &Checker, when_absent: Option<T>) -> mlua::Result<T> {
        let position = self.position.replace(self.position.get() + 1);
        let (param, value) = (&self.signature.params[position], &self.given[position]);
        match when_absent {
            Some(default) if value.is_nil() => Ok(default),
            _ => checker.read(&param.ty, value).map_err(|fault| {
                // A value of the wrong type altogether often means that the arguments are in the wrong order.
                let hint = match advice::for_argument(param.name, &param.ty, value) {
                    Some(advice) => advice.to_owned(),
                    None if takes(&param.ty, value) => String::new(),
                    None => self.usage(),
                };
                self.error(&(fault.describe(param.name) + &hint))
            }),
        }
    }

    /// Reads all the arguments as JSON, for a function that is carried out by code outside `script`.
    pub(crate) fn into_json(self, checker: &Checker) -> mlua::Result<Vec<Json>> {
        let when_absent = |param: &Field| match param.presence {
            Presence::Required => None,
            Presence::Optional => Some(Json::Null),
            Presence::Default(json) => Some(default_value(json)),
        };
        self.signature.params.iter().map(|param| self.read(checker, when_absent(param))).collect()
    }
}
