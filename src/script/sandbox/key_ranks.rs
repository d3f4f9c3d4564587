//! Remembers the order in which objects, such as tables and functions, became keys of each table.
//!
//! Their order of creation would not be repeatable, because a restore creates the tables in `ctx.state` anew.
#![allow(unsafe_code, reason = "the interpreter calls into this file from C")]

use std::cell::RefCell;
use std::ffi::c_void;

use rustc_hash::FxHashMap;

/// Roughly what a table's ranks take up, and each rank in them.
const RANKS_BYTES: usize = 160;
const RANK_BYTES: usize = 32;
const FEWEST_ADDS_BETWEEN_PRUNING: i64 = 16;

pub(super) type Address = *const c_void;

/// One table's ranks. A removed key keeps its rank at least until another is added, since `next` can be given one.
#[derive(Default)]
struct Ranks {
    of: FxHashMap<Address, i64>,
    last: i64,
    last_when_pruned: i64,
    /// The most keys that the table has been seen to have.
    most_keys: i64,
}

thread_local! {
    /// This is never borrowed during a call into Lua, since the collector reports to it.
    static RANKS: RefCell<FxHashMap<Address, Ranks>> = RefCell::default();
}

unsafe extern "C" {
    fn rebote_node_count(table: Address) -> usize;
    fn rebote_key_at(table: Address, node: usize, object: *mut Address) -> bool;
}

pub(super) fn rank_of(table: Address, object: Address) -> Option<i64> {
    RANKS.with_borrow(|all| all.get(&table)?.of.get(&object).copied())
}

/// The rank of the object that was last added to a table, or 0.
pub(super) fn last_rank(table: Address) -> i64 {
    RANKS.with_borrow(|all| all.get(&table).map_or(0, |ranks| ranks.last))
}

/// Gives a new key the last rank. Returns by how many bytes the ranks have grown.
///
/// # Safety
/// `table` must be a live table.
pub(super) unsafe fn add(table: Address, object: Address) -> isize {
    RANKS.with_borrow_mut(|all| {
        let before = all.get(&table).map_or(0, Ranks::bytes);
        let ranks = all.entry(table).or_default();
        ranks.last += 1;
        ranks.of.insert(object, ranks.last);
        // This counts additions, because the number of ranks depends on which addresses are used again.
        if ranks.last - ranks.last_when_pruned > FEWEST_ADDS_BETWEEN_PRUNING + ranks.most_keys {
            // SAFETY: the table is live.
            unsafe { ranks.prune(table) };
        }
        ranks.bytes() - before
    })
}

impl Ranks {
    fn bytes(&self) -> isize {
        (RANKS_BYTES + RANK_BYTES * self.of.len()) as isize
    }

    /// Drops the ranks of removed keys.
    ///
    /// # Safety
    /// `table` must be a live table.
    unsafe fn prune(&mut self, table: Address) {
        let (old, mut keys) = (std::mem::take(&mut self.of), 0);
        // SAFETY: the table is live, and each node is in range.
        unsafe {
            for node in 0..rebote_node_count(table) {
                let mut object = std::ptr::null();
                if rebote_key_at(table, node, &mut object) {
                    keys += 1;
                    self.of.extend(old.get_key_value(&object));
                }
            }
        }
        (self.last_when_pruned, self.most_keys) = (self.last, self.most_keys.max(keys));
    }
}

/// Drops a table's ranks, since another table may get its address. Returns how many bytes that has freed.
#[unsafe(no_mangle)]
extern "C" fn rebote_table_freed(table: Address) -> isize {
    // A state can be closed while its thread ends, when the ranks have already gone.
    RANKS.try_with(|all| all.borrow_mut().remove(&table)).ok().flatten().map_or(0, |ranks| ranks.bytes())
}
