//! Converts between live types and their stored counterparts.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use glam::Vec2;
use serde::Deserialize;

use crate::sim::{MAX_SEATS, Name};

/// Why something that was stored cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("a newer Rebote wrote this {what} (format {found}; this one reads up to {newest})")]
    Newer { what: &'static str, found: u32, newest: u32 },
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Zip(#[from] zip::result::ZipError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is well formed, but past a limit or not something that a game could have written.
    #[error("{0}")]
    Invalid(String),
}

/// The `format` of a JSON document, unless that is past `newest`. Format 1's snapshots did not state theirs.
pub fn format_of(json: &[u8], what: &'static str, newest: u32) -> Result<u32, FormatError> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<u32>,
    }
    match serde_json::from_slice::<Header>(json)?.format.unwrap_or(1) {
        found if found > newest => Err(FormatError::Newer { what, found, newest }),
        found => Ok(found),
    }
}

/// A live type that has a stored counterpart.
pub trait Storable: Sized {
    type Stored;
    fn to_stored(&self) -> Self::Stored;
    fn from_stored(stored: Self::Stored) -> Result<Self, FormatError>;
}

/// Declares a stored struct, and its conversions to and from a live one with the same field names. The live fields
/// that are listed as `transient` are not stored, and start from their defaults.
macro_rules! stored_struct {
    ($(
        $(#[$attribute:meta])*
        struct $name:ident for $live:ty {
            $($(#[$field_attribute:meta])* $field:ident: $type:ty,)*
        }
        $(transient { $($transient:ident),* })?
    )*) => {$(
        #[derive(Clone, serde::Serialize, serde::Deserialize)]
        $(#[$attribute])*
        pub struct $name {
            $($(#[$field_attribute])* pub $field: $type,)*
        }

        impl $crate::session::format::Storable for $live {
            type Stored = $name;

            fn to_stored(&self) -> $name {
                let Self { $($field,)* $($($transient: _,)*)? } = self;
                $name { $($field: $field.to_stored(),)* }
            }

            fn from_stored(stored: $name) -> Result<Self, $crate::session::format::FormatError> {
                Ok(Self {
                    $($field: $crate::session::format::Storable::from_stored(stored.$field)?,)*
                    $($($transient: Default::default(),)*)?
                })
            }
        }
    )*};
}

/// Declares a stored enum, and its conversions to and from a live one with the same variants.
macro_rules! stored_enum {
    ($(
        $(#[$attribute:meta])*
        enum $name:ident for $live:ty {
            $($variant:ident $(($value:ident: $value_type:ty))? $({ $($field:ident: $type:ty),* })?,)*
        }
    )*) => {$(
        #[derive(Clone, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        $(#[$attribute])*
        pub enum $name {
            $($variant $(($value_type))? $({ $($field: $type),* })?,)*
        }

        impl $crate::session::format::Storable for $live {
            type Stored = $name;

            fn to_stored(&self) -> $name {
                match self {$(
                    Self::$variant $(($value))? $({ $($field),* })? => {
                        $name::$variant $(($value.to_stored()))? $({ $($field: $field.to_stored()),* })?
                    }
                )*}
            }

            fn from_stored(stored: $name) -> Result<Self, $crate::session::format::FormatError> {
                Ok(match stored {$(
                    $name::$variant $(($value))? $({ $($field),* })? => Self::$variant
                        $(($crate::session::format::Storable::from_stored($value)?))?
                        $({ $($field: $crate::session::format::Storable::from_stored($field)?),* })?,
                )*})
            }
        }
    )*};
}

macro_rules! stored_unchanged {
    ($($type:ty),*) => {$(
        impl Storable for $type {
            type Stored = Self;

            fn to_stored(&self) -> Self {
                self.clone()
            }

            fn from_stored(stored: Self) -> Result<Self, FormatError> {
                Ok(stored)
            }
        }
    )*};
}

stored_unchanged!(bool, u8, u32, u64, usize, i32, i64, f32, f64, String, Name, Rc<str>, [i64; MAX_SEATS]);
stored_unchanged!(crate::sim::Art);

macro_rules! stored_as_list {
    ($($collection:ident $(where $bound:ident)?),*) => {$(
        impl<T: Storable $(+ $bound)?> Storable for $collection<T> {
            type Stored = Vec<T::Stored>;

            fn to_stored(&self) -> Self::Stored {
                self.iter().map(T::to_stored).collect()
            }

            fn from_stored(stored: Self::Stored) -> Result<Self, FormatError> {
                stored.into_iter().map(T::from_stored).collect()
            }
        }
    )*};
}

stored_as_list!(Vec, VecDeque, BTreeSet where Ord);

impl<K: Clone + Ord, V: Storable> Storable for BTreeMap<K, V> {
    type Stored = BTreeMap<K, V::Stored>;

    fn to_stored(&self) -> Self::Stored {
        self.iter().map(|(key, value)| (key.clone(), value.to_stored())).collect()
    }

    fn from_stored(stored: Self::Stored) -> Result<Self, FormatError> {
        stored.into_iter().map(|(key, value)| Ok((key, V::from_stored(value)?))).collect()
    }
}

impl<T: Storable> Storable for Option<T> {
    type Stored = Option<T::Stored>;

    fn to_stored(&self) -> Self::Stored {
        self.as_ref().map(T::to_stored)
    }

    fn from_stored(stored: Self::Stored) -> Result<Self, FormatError> {
        stored.map(T::from_stored).transpose()
    }
}

impl<T: Storable> Storable for Rc<T> {
    type Stored = T::Stored;

    fn to_stored(&self) -> T::Stored {
        T::to_stored(self)
    }

    fn from_stored(stored: T::Stored) -> Result<Self, FormatError> {
        T::from_stored(stored).map(Rc::new)
    }
}

impl<A: Storable, B: Storable> Storable for (A, B) {
    type Stored = (A::Stored, B::Stored);

    fn to_stored(&self) -> Self::Stored {
        (self.0.to_stored(), self.1.to_stored())
    }

    fn from_stored((first, second): Self::Stored) -> Result<Self, FormatError> {
        Ok((A::from_stored(first)?, B::from_stored(second)?))
    }
}

impl Storable for Vec2 {
    type Stored = [f32; 2];

    fn to_stored(&self) -> [f32; 2] {
        self.to_array()
    }

    fn from_stored(stored: [f32; 2]) -> Result<Self, FormatError> {
        Ok(stored.into())
    }
}

/// Used with `skip_serializing_if`, to leave default fields out of the values that a file has thousands of.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
