//! Shares out one tick's budget.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::script::sandbox::budget::{self, Account};

/// What the definitions and packs that have run in this tick have left.
#[derive(Default)]
pub struct TickBudget {
    building: bool,
    definitions: FxHashMap<usize, Account>,
    packs: FxHashMap<Rc<str>, i64>,
}

impl TickBudget {
    /// Starts a tick. A tick in which a game or a level starts has as much to spend as a load.
    pub fn start_tick(&mut self, building: bool) {
        self.definitions.clear();
        self.packs.clear();
        self.building = building;
    }

    /// What a handler may spend. `allowance` is added to its definition's budget and its pack's.
    pub fn open(&mut self, definition: usize, pack: &Rc<str>, allowance: i64) -> Account {
        let (each, all) = if self.building {
            (budget::PER_LOAD, budget::PER_LOAD)
        } else {
            (budget::PER_TICK, budget::PER_PACK_TICK)
        };
        let own = self.definitions.entry(definition).or_insert(Account::new(each));
        let shared = self.packs.entry(pack.clone()).or_insert(all);
        own.work += allowance;
        *shared += allowance;
        let mut account = *own;
        account.work = own.work.min(*shared);
        account
    }

    /// Records what a handler spent of the account that [`Self::open`] gave it.
    pub fn close(&mut self, definition: usize, pack: &str, opened: Account, left: Account) {
        let spent = opened.work - left.work;
        if let (Some(own), Some(shared)) = (self.definitions.get_mut(&definition), self.packs.get_mut(pack)) {
            let work = own.work - spent;
            *own = left;
            own.work = work;
            // A definition that ran over is switched off, and its pack's other definitions are not to blame.
            if left.work >= 0 {
                *shared -= spent;
            }
        }
    }
}
