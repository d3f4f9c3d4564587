//! A snapshot's JSON: today's format, and a migration from each earlier one.

use serde::{Deserialize, Serialize};

use super::convert::{FormatError, Storable, format_of};
use super::owner::Owner;
use super::world::{Plain, World};
use crate::script::SavedStates;
use crate::session::snapshot::Snapshot;
use crate::sim::Name;

const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct StoredSnapshot {
    format: u32,
    world: World,
    states: States,
}

/// All the tables in which scripts keep their state.
#[derive(Serialize, Deserialize)]
pub struct States {
    owners: Vec<StateOwner>,
    /// A list with a table for each of `owners`. They are stored together because they can share parts.
    tables: Plain,
}

#[derive(Serialize, Deserialize)]
struct StateOwner {
    definition: Name,
    owner: Owner,
    /// The table's size when it was last checked against the limits.
    bytes: usize,
    uses_until_check: usize,
}

/// Format 1 had no `format` key, and stored each owner of state as a list of four values.
mod format_1 {
    use super::{Deserialize, Name, Owner, Plain, World};

    #[derive(Deserialize)]
    pub struct Snapshot {
        world: World,
        states: States,
    }

    #[derive(Deserialize)]
    struct States {
        owners: Vec<(Name, Owner, usize, usize)>,
        tables: Plain,
    }

    pub fn migrate(Snapshot { world, states: States { owners, tables } }: Snapshot) -> super::StoredSnapshot {
        let owners = owners.into_iter().map(|(definition, owner, bytes, uses_until_check)| {
            super::StateOwner { definition, owner, bytes, uses_until_check }
        });
        super::StoredSnapshot { format: 2, world, states: super::States { owners: owners.collect(), tables } }
    }
}

/// Reads a snapshot of any released format, which anybody may have written.
pub fn read(json: &[u8]) -> Result<Snapshot, FormatError> {
    Snapshot::from_stored(match format_of(json, "snapshot", FORMAT)? {
        ..=1 => format_1::migrate(serde_json::from_slice(json)?),
        _ => serde_json::from_slice(json)?,
    })
}

impl Snapshot {
    /// Reads a snapshot of any released format. It is checked, since anybody may have written it.
    pub fn from_json(json: &[u8]) -> Result<Self, String> {
        read(json).map_err(|error| error.to_string())
    }

    /// Whether a later release wrote this snapshot, in a format that this one cannot read.
    pub(crate) fn is_newer(json: &[u8]) -> bool {
        matches!(format_of(json, "snapshot", FORMAT), Err(FormatError::Newer { .. }))
    }
}

impl Storable for Snapshot {
    type Stored = StoredSnapshot;

    fn to_stored(&self) -> StoredSnapshot {
        let Self { world, states } = self;
        StoredSnapshot { format: FORMAT, world: world.to_stored(), states: states.to_stored() }
    }

    fn from_stored(StoredSnapshot { world, states, .. }: StoredSnapshot) -> Result<Self, FormatError> {
        let snapshot = Self { world: Storable::from_stored(world)?, states: Storable::from_stored(states)? };
        match snapshot.world.invalid_part() {
            Some(part) => Err(FormatError::Invalid(format!("no game has such {part}"))),
            None => Ok(snapshot),
        }
    }
}

impl Storable for SavedStates {
    type Stored = States;

    fn to_stored(&self) -> States {
        let Self { owners, tables } = self;
        let owners = owners.iter().map(|&(ref definition, owner, bytes, uses_until_check)| StateOwner {
            definition: definition.clone(),
            owner: owner.to_stored(),
            bytes,
            uses_until_check,
        });
        States { owners: owners.collect(), tables: tables.to_stored() }
    }

    fn from_stored(States { owners, tables }: States) -> Result<Self, FormatError> {
        let owners = owners.into_iter().map(|StateOwner { definition, owner, bytes, uses_until_check }| {
            Ok((definition, Storable::from_stored(owner)?, bytes, uses_until_check))
        });
        Ok(Self {
            owners: owners.collect::<Result<_, FormatError>>()?,
            tables: Storable::from_stored(tables)?,
        })
    }
}
