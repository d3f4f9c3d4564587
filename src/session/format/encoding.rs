//! Turns values into the bytes that are hashed. Stored hashes depend on every byte, so none of this may change.
//!
//! It follows postcard's wire format, with which release 1 hashed its games: integers are variable-length, and a
//! list or a string starts with its length.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use glam::Vec2;

pub trait Encode {
    fn encode(&self, bytes: &mut Vec<u8>);
}

/// Appends each value's bytes.
macro_rules! encode {
    ($bytes:expr; $($value:expr),+ $(,)?) => {{ $($value.encode($bytes);)+ }};
}
pub(super) use encode;

/// Lists the fields of each struct that are hashed, in order.
macro_rules! hashed_fields {
    ($($type:path { $($field:ident),+ })*) => {$(
        impl Encode for $type {
            fn encode(&self, bytes: &mut Vec<u8>) {
                encode!(bytes; $(self.$field),+);
            }
        }
    )*};
}
pub(super) use hashed_fields;

impl Encode for u64 {
    /// Seven bits to a byte, lowest first. The top bit of a byte says that another follows.
    fn encode(&self, bytes: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
}

impl Encode for i64 {
    /// The sign goes to the lowest bit, so that small negative numbers are short too.
    fn encode(&self, bytes: &mut Vec<u8>) {
        (((self << 1) ^ (self >> 63)) as u64).encode(bytes);
    }
}

macro_rules! encode_widened {
    ($($narrow:ty => $wide:ty),*) => {$(
        impl Encode for $narrow {
            fn encode(&self, bytes: &mut Vec<u8>) {
                (*self as $wide).encode(bytes);
            }
        }
    )*};
}

encode_widened!(bool => u64, u32 => u64, usize => u64, i32 => i64);

impl Encode for f32 {
    fn encode(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.to_le_bytes());
    }
}

impl Encode for f64 {
    fn encode(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.to_le_bytes());
    }
}

impl Encode for Vec2 {
    fn encode(&self, bytes: &mut Vec<u8>) {
        encode!(bytes; self.x, self.y);
    }
}

impl Encode for str {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.len().encode(bytes);
        bytes.extend(self.as_bytes());
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.len().encode(bytes);
        self.iter().for_each(|item| item.encode(bytes));
    }
}

macro_rules! encode_dereferenced {
    ($($pointer:ty),*) => {$(
        impl Encode for $pointer {
            fn encode(&self, bytes: &mut Vec<u8>) {
                (**self).encode(bytes);
            }
        }
    )*};
}

encode_dereferenced!(String, Arc<str>, Rc<str>);

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.as_slice().encode(bytes);
    }
}

impl<T: Encode> Encode for BTreeSet<T> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.len().encode(bytes);
        self.iter().for_each(|item| item.encode(bytes));
    }
}

impl<K: Encode, V: Encode> Encode for BTreeMap<K, V> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.len().encode(bytes);
        self.iter().for_each(|(key, value)| encode!(bytes; key, value));
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        match self {
            Some(value) => encode!(bytes; true, value),
            None => encode!(bytes; false),
        }
    }
}

impl<A: Encode, B: Encode> Encode for (A, B) {
    fn encode(&self, bytes: &mut Vec<u8>) {
        encode!(bytes; self.0, self.1);
    }
}
