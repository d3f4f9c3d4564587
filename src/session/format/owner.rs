//! The owner of a timer, a modifier, a drawing or a table of state, as a snapshot stores it.

use crate::sim;

stored_enum! {
    enum Owner for sim::Owner { Run, Handle(id: u64), }
}
