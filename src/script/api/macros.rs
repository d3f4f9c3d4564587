//! Declares the verbs, and the tables that they take and give.
//!
//! One declaration yields the check, the Rust value, the reference page and the completion file. Parameters and the
//! fields of inputs are written as `rules/schema/macros.rs` describes.

use std::ffi::CStr;

use crate::rules::schema::{ANY_NUMBER, Field, Presence, Ty};

/// Declares a file's `VERBS`. Each body gets the `Call`, and its parameters as Rust values that have been checked.
/// A verb that only reads the game starts with `query` in place of `fn`, and a bot's or a screen's function may call it.
macro_rules! verbs {
    ($(
        $(#[doc = $doc:literal])+
        $kind:ident $name:ident(
            $call:ident
            $(, $(#[doc = $param_doc:literal])+ $param:ident: $rust:ty $([$ty:expr])? $(= $default:tt)?)* $(,)?
        ) $(-> $returns:expr)? => $body:block
    )+) => {
        pub static VERBS: &[$crate::script::api::call::Verb] = &[$($crate::script::api::call::Verb {
            signature: $crate::script::api::check::Signature {
                name: stringify!($name),
                params: &[$(
                    $crate::rules::schema::field!($(#[doc = $param_doc])+ $param: $rust $([$ty])? $(= $default)?)
                ),*],
                returns: verbs!(@returns $($returns)?),
                doc: concat!($($doc),+).trim_ascii(),
            },
            is_query: verbs!(@is_query $kind),
            run: |$call, _args| {
                $(let $param: $rust = _args.read(&$call.checker(), $crate::script::api::macros::when_absent!($($default)?))?;)*
                $body
            },
        }),+];
    };
    (@is_query fn) => { false };
    (@is_query query) => { true };
    (@returns) => { None };
    (@returns $returns:expr) => { Some($returns) };
}
pub(super) use verbs;

/// The value of a parameter or a field that was left out, or `None` if it is required.
macro_rules! when_absent {
    () => {
        $crate::script::api::check::FromScript::when_absent()
    };
    ($default:tt) => {
        Some($crate::script::api::check::FromLiteral::from_literal($default))
    };
}
pub(super) use when_absent;

/// Declares a table that a verb takes, and its class in the completion file. With `struct` it also declares the Rust
/// struct, and with `impl` it fills in one that exists.
macro_rules! input {
    (
        $vis:vis struct $record:ident as $class:literal {
            $($(#[doc = $doc:literal])+ $name:ident: $rust:ty $([$ty:expr])? $(= $default:tt)?,)+
        }
    ) => {
        $vis struct $record {
            $($vis $name: $rust,)+
        }

        $crate::script::api::macros::input!(impl $record as $class {
            $($(#[doc = $doc])+ $name: $rust $([$ty])? $(= $default)?,)+
        });
    };
    (
        impl $record:ident as $class:literal {
            $($(#[doc = $doc:literal])+ $name:ident: $rust:ty $([$ty:expr])? $(= $default:tt)?,)+
        }
    ) => {
        $crate::script::api::macros::input!(@typed $record, $class, $(
            $crate::rules::schema::field!($(#[doc = $doc])+ $name: $rust $([$ty])? $(= $default)?),
        )+);
        $crate::script::api::macros::input!(@convert $record { $($name $(= $default)?,)+ });
    };
    (@typed $record:ident, $class:expr, $($field:expr,)+) => {
        impl $crate::rules::schema::Typed for $record {
            const TY: $crate::rules::schema::Ty = $crate::rules::schema::Ty::Record(
                &$crate::rules::schema::Shape { name: $class, groups: &[&[$($field),+]] },
            );
        }
    };
    (@convert $record:ident { $($name:ident $(= $default:tt)?,)+ }) => {
        impl $crate::script::api::check::FromScript for $record {
            fn convert(
                checker: &$crate::script::api::check::Checker,
                ty: &$crate::rules::schema::Ty,
                value: &mlua::Value,
            ) -> Result<Self, $crate::script::api::check::Fault> {
                $(let mut $name = None;)+
                checker.for_each_field(ty, value, &mut |field, value| {
                    match field.name {
                        $(stringify!($name) => $name = Some(checker.read(&field.ty, value)?),)+
                        _ => {}
                    }
                    Ok(())
                })?;
                Ok(Self {
                    $($name: $name
                        .or($crate::script::api::macros::when_absent!($($default)?))
                        .ok_or_else(|| $crate::script::api::check::Fault::missing(stringify!($name)))?,)+
                })
            }
        }
    };
}
pub(super) use input;

/// Declares a table that a verb gives: a `Shape` constant, and a function that lists the table's entries. Each field is
/// `required` or `optional`, and has the expression that yields its value. The function's block can set up locals.
macro_rules! output {
    (
        const $constant:ident as $class:literal;
        fn $describe:ident($($argument:ident: $argument_ty:ty),+) { $($setup:tt)* }
        $($(#[doc = $doc:literal])+ $presence:ident $name:ident [$ty:expr] = $value:expr;)+
    ) => {
        $crate::script::api::macros::output!(@emit $constant, $class, $describe($($argument: $argument_ty),+) { $($setup)* }
            $($name, $crate::rules::schema::$presence(stringify!($name), $ty, concat!($($doc),+).trim_ascii()), $value;)+
        );
    };
    (
        @emit $vis:vis $constant:ident, $class:literal, $describe:ident($($argument:ident: $argument_ty:ty),+) { $($setup:tt)* }
        $($name:ident, $field:expr, $value:expr;)+
    ) => {
        $vis const $constant: $crate::rules::schema::Shape = $crate::rules::schema::Shape {
            name: $class,
            groups: &[&[$($crate::script::api::macros::without_range($field)),+]],
        };

        fn $describe<'a>(
            $($argument: $argument_ty),+
        ) -> [$crate::script::sandbox::marshal::Entry<'a>; $constant.groups[0].len()] {
            $($setup)*
            [$((const { $crate::script::api::macros::c_string(concat!(stringify!($name), "\0")) }, $value.into())),+]
        }
    };
}
pub(super) use output;

/// Declares the fields of something that scripts both read and change. Those with a `get` make up an [`output!`].
/// Those with a `set` make up a struct of changes, whose `apply` runs the `set` of each field that was given, in the
/// order that they are written here.
macro_rules! entity {
    (
        $vis:vis const $constant:ident as $class:literal;
        fn $describe:ident $describe_arguments:tt $setup:tt
        struct $changes:ident;
        fn apply($($argument:ident: $argument_ty:ty),+);
        $(
            $(#[doc = $doc:literal])+
            $presence:ident $name:ident [$ty:expr] { $(get: $get:expr;)? $(set($rust:ty): $set:expr;)? }
        )+
    ) => {
        entity!(@emit $vis $constant, $class, $describe $describe_arguments $setup $changes($($argument: $argument_ty),+) $(
            $name, $crate::rules::schema::$presence(stringify!($name), $ty, concat!($($doc),+).trim_ascii()),
            [$($get)?] [$($rust, $set)?]
        )+);
    };
    (
        @emit $vis:vis $constant:ident, $class:literal, $describe:ident $describe_arguments:tt $setup:tt
        $changes:ident($($argument:ident: $argument_ty:ty),+)
        $($name:ident, $field:expr, [$($get:expr)?] [$($rust:ty, $set:expr)?])+
    ) => {
        $crate::script::api::macros::output!(@emit $vis $constant, $class, $describe $describe_arguments $setup
            $($($name, $field, $get;)?)+
        );

        $vis struct $changes {
            $($($name: Option<$rust>,)?)+
        }

        impl $changes {
            fn apply(self, $($argument: $argument_ty),+) {
                $($(if let Some($name) = self.$name {
                    $set;
                })?)+
            }
        }

        entity!(@input $changes $($($name: $rust = $field;)?)+);
    };
    (@input $changes:ident $($name:ident: $rust:ty = $field:expr;)+) => {
        $crate::script::api::macros::input!(@typed $changes, stringify!($changes),
            $($crate::script::api::macros::made_optional($field),)+
        );
        $crate::script::api::macros::input!(@convert $changes { $($name,)+ });
    };
}
pub(super) use entity;

/// A range limits what a script may set. The game itself can take a value outside it.
pub(super) const fn without_range(field: Field) -> Field {
    match field.ty {
        Ty::Number(..) => Field { ty: ANY_NUMBER, ..field },
        _ => field,
    }
}

pub(super) const fn made_optional(field: Field) -> Field {
    Field { presence: Presence::Optional, ..field }
}

pub(super) const fn c_string(ending_in_zero: &'static str) -> &'static CStr {
    match CStr::from_bytes_with_nul(ending_in_zero.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("the text must end with its only zero byte"),
    }
}
