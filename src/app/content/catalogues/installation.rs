//! Carries out a plan. Nothing is stored until every zip has come, matches its listing and loads with the rest.

use std::path::PathBuf;
use std::time::Duration;

use super::address::Address;
use super::error::CatalogueError;
use super::fetch::{Catalogue, Fetch, is_page};
use crate::app::content::library::{breakage, check_loading};
use crate::pack::catalogue::{Listing, Message, Plan, Step};
use crate::pack::{Library, Pack, Problem};
use crate::system::background::Task;
use crate::system::download::DownloadError;

/// How far an installation has got.
pub struct Progress<'a> {
    /// The pack that is being downloaded. With none, they have all come and are being checked.
    pub pack: Option<&'a Listing>,
    /// These two count the bytes of all the packs.
    pub received: u64,
    pub total: u64,
}

/// Packs on their way into the library. Dropping it stops it, and leaves the library as it was.
pub struct Installation {
    /// Each step, with the address of its zip.
    steps: Vec<(Step, Address)>,
    zips: Vec<Vec<u8>>,
    library: Library,
    timeout: Duration,
    stage: Stage,
}

/// A pack that is fit to store, and its zip.
type Checked = (Pack, Vec<u8>);

enum Stage {
    Starting,
    Downloading(Fetch),
    Checking(Task<Result<Vec<Checked>, CatalogueError>>),
    Over,
}

impl Installation {
    /// `catalogues` are those that the plan was made from.
    pub fn start(plan: &Plan, catalogues: &[Catalogue], library: Library, timeout: Duration) -> Self {
        let located =
            |step: &Step| (step.clone(), catalogues[step.catalogue].address.join(&step.listing.file));
        let steps = plan.steps.iter().map(located).collect();
        Self { steps, zips: Vec::new(), library, timeout, stage: Stage::Starting }
    }

    pub fn progress(&self) -> Progress<'_> {
        let bytes = |steps: &[(Step, Address)]| steps.iter().map(|(step, _)| step.listing.size).sum::<u64>();
        let (done, arriving) = match &self.stage {
            Stage::Starting => (0, 0),
            Stage::Downloading(fetch) => (self.zips.len(), fetch.received()),
            Stage::Checking(_) | Stage::Over => (self.steps.len(), 0),
        };
        let pack = self.steps.get(done).map(|(step, _)| &step.listing);
        Progress { pack, received: bytes(&self.steps[..done]) + arriving, total: bytes(&self.steps) }
    }

    /// Gives the result once, when there is one: each pack with where it is stored, in the order of the plan.
    pub fn poll(&mut self) -> Option<Result<Vec<(Pack, PathBuf)>, CatalogueError>> {
        self.advance().transpose()
    }

    /// The stage is taken out first, so that an error leaves it over.
    fn advance(&mut self) -> Result<Option<Vec<(Pack, PathBuf)>>, CatalogueError> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Starting if self.steps.is_empty() => return Ok(Some(Vec::new())),
            Stage::Starting => self.next_stage(),
            Stage::Downloading(mut fetch) => match fetch.poll() {
                Some(fetched) => {
                    let (step, file) = &self.steps[self.zips.len()];
                    self.zips.push(check_size(fetched, &step.listing, file)?);
                    self.next_stage()
                }
                None => Stage::Downloading(fetch),
            },
            Stage::Checking(task) if task.is_finished() => {
                let checked = task.wait().unwrap_or_else(|| Err(Message::new("does-not-load", []).into()))?;
                return self.store(checked).map(Some);
            }
            stage => stage,
        };
        Ok(None)
    }

    fn next_stage(&mut self) -> Stage {
        if let Some((step, file)) = self.steps.get(self.zips.len()) {
            return Stage::Downloading(Fetch::start(file, step.listing.size, self.timeout));
        }
        let (steps, zips, library) =
            (self.steps.clone(), std::mem::take(&mut self.zips), self.library.clone());
        Stage::Checking(Task::start(move || check_all(&steps, zips, &library)))
    }

    fn store(&self, checked: Vec<Checked>) -> Result<Vec<(Pack, PathBuf)>, CatalogueError> {
        let zips: Vec<_> = checked.iter().map(|(pack, zip)| (pack, &zip[..])).collect();
        let paths = self.library.install_all(&zips).map_err(|problem| {
            CatalogueError::from(Message::new("cannot-store", [])).because_of(vec![problem])
        })?;
        Ok(checked.into_iter().map(|(pack, _)| pack).zip(paths).collect())
    }
}

fn check_size(
    fetched: Result<Vec<u8>, DownloadError>,
    listing: &Listing,
    file: &Address,
) -> Result<Vec<u8>, CatalogueError> {
    let file = Message::plain(file);
    match fetched {
        Ok(bytes) if is_page(&bytes) => Err(CatalogueError::about("page-for-zip", &file)),
        Ok(bytes) if bytes.len() as u64 == listing.size => Ok(bytes),
        Ok(_) => Err(CatalogueError::about("too-short", &file)),
        Err(error) => Err(CatalogueError::of_download(&file, &error)),
    }
}

fn check_all(
    steps: &[(Step, Address)],
    zips: Vec<Vec<u8>>,
    library: &Library,
) -> Result<Vec<Checked>, CatalogueError> {
    let (mut packs, mut unpacked) = (Vec::new(), 0);
    for ((step, file), zip) in steps.iter().zip(&zips) {
        let pack = open(&step.listing, file, zip)?;
        unpacked += pack.files.contents.values().map(|bytes| bytes.len() as u64).sum::<u64>();
        Plan::check_limits(packs.len(), unpacked)?;
        packs.push(pack);
    }
    // The plan may be older than a pack that was installed in another way meanwhile.
    let installed: Vec<_> =
        library.list().into_iter().flat_map(|old| old.pack).map(|old| old.manifest).collect();
    for (Step { listing, replaces, .. }, _) in steps {
        if installed.iter().find(|old| old.id == listing.id).map(|old| &old.version) != replaces.as_ref() {
            return Err(CatalogueError::about("changed", &Message::name(&listing.name)));
        }
    }
    check_loading(&packs, library)
        .map_err(|problems| CatalogueError::from(Message::new("does-not-load", [])).because_of(problems))?;
    if let Some(broken) = breakage(&packs, library) {
        let is_new = packs.iter().any(|pack| pack.id() == broken.pack.id);
        let message = if is_new { "clashes" } else { "would-break" };
        return Err(
            CatalogueError::about(message, &Message::name(&broken.pack.name)).because_of(broken.problems)
        );
    }
    Ok(packs.into_iter().zip(zips).collect())
}

/// Opens a zip, if it is the one that is listed.
fn open(listing: &Listing, file: &Address, zip: &[u8]) -> Result<Pack, CatalogueError> {
    let refusal = |message| CatalogueError::about(message, &Message::plain(file));
    if !listing.has_hash_of(zip) {
        return Err(refusal("wrong-hash"));
    }
    let pack = Pack::from_zip(zip, &file.to_string())
        .map_err(|problem| refusal("bad-zip").because_of(vec![problem]))?;
    // These are all that the plan was made from.
    let manifest = &pack.manifest;
    let differences = [
        ("id", manifest.id != listing.id),
        ("version", manifest.version != listing.version),
        ("api", manifest.api != listing.api),
        ("depends", manifest.depends != listing.depends),
        ("optional", manifest.optional != listing.optional),
        ("conflicts", manifest.conflicts != listing.conflicts),
    ];
    if let Some((key, _)) = differences.into_iter().find(|(_, differs)| *differs) {
        let (id, version) = (&manifest.id, &manifest.version);
        let problem =
            Problem::new(file, format!("it holds `{id}` {version}, whose `{key}` differs from the index's"));
        return Err(refusal("wrong-pack").because_of(vec![problem]));
    }
    Ok(pack)
}
