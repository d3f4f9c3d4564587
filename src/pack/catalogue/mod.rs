//! A catalogue of packs as plain data. Nothing here reaches the network.

mod index;

pub(crate) use index::{INDEX_FILE, Index, Listing, MAX_INDEX_BYTES, MAX_ZIP_BYTES};
