//! A catalogue of packs as plain data, and the choice of which versions to install. Nothing here reaches the network.

mod candidates;
mod explanation;
mod index;
mod message;
mod planner;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use candidates::Owned;
pub(crate) use index::{INDEX_FILE, Index, Listing, MAX_INDEX_BYTES, MAX_ZIP_BYTES};
pub(crate) use message::Message;
pub(crate) use planner::{HeldBack, Offer, Plan, Planner, Step, Wanted};
