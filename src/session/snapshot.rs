//! A copy of a whole game at one tick.

use crate::script::SavedStates;
use crate::sim::World;

/// A whole game at one tick. Running on from it gives the same hashes as never having stopped.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(super) world: World,
    pub(super) states: SavedStates,
}

impl Snapshot {
    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.world.bytes() + self.states.bytes()
    }
}
