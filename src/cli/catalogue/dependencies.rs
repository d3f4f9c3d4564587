//! Chooses the zips that a pack is checked and played beside.

use super::zips::{Zip, Zips};
use crate::pack::{BASE, Problem};

#[derive(Default)]
pub struct Needs<'a> {
    pub found: Vec<&'a Zip>,
    /// The packs that no zip provides, each with the versions that would do.
    pub missing: Vec<String>,
}

pub fn of<'a>(zip: &'a Zip, zips: &'a Zips) -> Result<Needs<'a>, Problem> {
    let (mut needs, mut waiting) = (Needs::default(), vec![zip]);
    while let Some(next) = waiting.pop() {
        for (id, wanted) in
            next.listing.depends.iter().filter(|(id, _)| *id != BASE && **id != zip.listing.id)
        {
            if needs.found.iter().any(|found| found.listing.id == *id) {
                continue;
            }
            match zips
                .all
                .iter()
                .rfind(|other| other.listing.id == *id && wanted.matches(&other.listing.version))
            {
                Some(found) => {
                    needs.found.insert(0, found);
                    waiting.push(found)
                }
                None => needs.missing.push(format!("{id} {wanted}")),
            }
        }
    }
    Ok(needs)
}
