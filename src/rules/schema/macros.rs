//! Declares a Rust value and its description for scripts together.
//!
//! Records here, and verbs in `script`, all write a field in one way:
//!
//! ```text
//! /// The description that the reference page shows.
//! name: RustType [Ty] = default
//! ```
//!
//! `[Ty]` can be left out if the Rust type is [`Typed`]. The default is written as JSON, in parentheses if it is
//! negative. A field with no default is required, unless its Rust type is an `Option`.

use super::types::{Presence, Ty};
use crate::sim::{Color, Id, Plain};

/// A Rust type that needs no range or length, so that its type for scripts follows from it.
pub trait Typed {
    const TY: Ty;
}

impl Typed for bool {
    const TY: Ty = Ty::Bool;
}

impl Typed for Color {
    const TY: Ty = Ty::Color;
}

impl Typed for Id {
    const TY: Ty = Ty::Handle;
}

impl Typed for Plain {
    const TY: Ty = Ty::Plain;
}

impl<T: Typed> Typed for Option<T> {
    const TY: Ty = T::TY;
}

impl<T: Typed> Typed for Vec<T> {
    const TY: Ty = Ty::List(&T::TY);
}

/// Whether a field with no default can be left out, given its Rust type as it is written.
pub const fn presence_of(rust_type: &str) -> Presence {
    match rust_type.as_bytes() {
        [b'O', b'p', b't', b'i', b'o', b'n', b'<' | b' ', ..] => Presence::Optional,
        _ => Presence::Required,
    }
}

/// Makes a `Field` from its declaration.
macro_rules! field {
    ($(#[doc = $doc:literal])+ $name:ident: $rust:ty $([$ty:expr])? $(= $default:tt)?) => {
        $crate::rules::schema::Field {
            name: stringify!($name),
            ty: $crate::rules::schema::field!(@ty $rust $(, $ty)?),
            presence: $crate::rules::schema::field!(@presence $rust $(, $default)?),
            doc: concat!($($doc),+).trim_ascii(),
        }
    };
    (@ty $rust:ty) => { <$rust as $crate::rules::schema::Typed>::TY };
    (@ty $rust:ty, $ty:expr) => { $ty };
    (@presence $rust:ty) => { $crate::rules::schema::presence_of(stringify!($rust)) };
    (@presence $rust:ty, ($negative:literal)) => { $crate::rules::schema::Presence::Default(stringify!($negative)) };
    (@presence $rust:ty, $default:tt) => { $crate::rules::schema::Presence::Default(stringify!($default)) };
}
pub(crate) use field;

/// Makes the `Field`s of a struct that is declared in `sim`, because the world holds it.
macro_rules! fields {
    ($($(#[doc = $doc:literal])+ $name:ident: $rust:ty $([$ty:expr])? $(= $default:tt)?,)+) => {
        &[$($crate::rules::schema::field!($(#[doc = $doc])+ $name: $rust $([$ty])? $(= $default)?)),+]
    };
}
pub(crate) use fields;

/// Declares a struct that is read from a checked definition, and its `FIELDS`. An `also` block holds ordinary Rust
/// fields, which are described elsewhere or not at all.
macro_rules! record {
    (
        $(#[$attribute:meta])*
        $vis:vis struct $record:ident {
            $($(#[doc = $doc:literal])+ $field_vis:vis $name:ident: $rust:ty $([$ty:expr])? $(= $default:tt)?,)+
        } $(also { $($others:tt)* })?
    ) => {
        $(#[$attribute])*
        #[derive(serde::Deserialize)]
        $vis struct $record {
            $($(#[doc = $doc])+ $field_vis $name: $rust,)+
            $($($others)*)?
        }

        impl $record {
            pub(crate) const FIELDS: &[$crate::rules::schema::Field] =
                &[$($crate::rules::schema::field!($(#[doc = $doc])+ $name: $rust $([$ty])? $(= $default)?)),+];
        }
    };
}
pub(crate) use record;

/// Declares an enum that scripts write as one of a few words.
macro_rules! choice {
    ($(#[$attribute:meta])* $vis:vis enum $choice:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, serde::Deserialize)]
        $vis enum $choice {
            $(#[serde(rename = $word)] $variant),+
        }

        impl $crate::rules::schema::Typed for $choice {
            const TY: $crate::rules::schema::Ty = $crate::rules::schema::Ty::Choice(&[$($word),+]);
        }
    };
}
pub(crate) use choice;
