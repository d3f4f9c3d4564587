//! Reads the folder of zips, and copies each into the site under a name that is safe on any host.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use semver::{BuildMetadata, Version};

use crate::app::AppError;
use crate::cli::output_folder::OutputFolder;
use crate::pack::catalogue::{Index, Listing, MAX_ZIP_BYTES};
use crate::pack::{BASE, Files, MANIFEST, Pack, Problem, Source, one_line};
use crate::system::{files, log};

const FOLDER: &str = "packs";
/// The version is part of a file's name.
const MAX_VERSION_CHARS: usize = 64;
/// This keeps one pack from filling the page or the index.
const MAX_LISTING_BYTES: usize = 32 << 10;

pub struct Zip {
    /// The file that it was read from, which errors name.
    pub origin: String,
    pub listing: Listing,
}

impl Zip {
    /// Its name in the site, without the folder or the extension.
    pub fn stem(&self) -> String {
        stem(&self.listing.id, &self.listing.version)
    }
}

/// Only the listings are kept in memory, since the zips together can be very large.
pub struct Zips {
    /// In order of id, and then of version.
    pub all: Vec<Zip>,
    site: PathBuf,
}

impl Zips {
    /// The error has a problem for every zip that is at fault.
    pub fn copy(folder: &Path, out: &OutputFolder) -> Result<Self, AppError> {
        let (mut by_file, mut problems) = (BTreeMap::<String, Zip>::new(), Vec::new());
        for path in find_zips(folder, out.destination())? {
            match read(&path) {
                Ok((zip, _)) if by_file.contains_key(&zip.listing.file) => {
                    let (Listing { id, version, file, .. }, origin) = (&zip.listing, &zip.origin);
                    let message = format!(
                        "`{id}` {version} is also in {}; remove one, or give it another version",
                        by_file[file].origin
                    );
                    problems.push(Problem::new(origin, message));
                }
                Ok((zip, bytes)) => {
                    out.write(&zip.listing.file, bytes)?;
                    by_file.insert(zip.listing.file.clone(), zip);
                }
                Err(problem) => problems.push(problem),
            }
        }
        if !problems.is_empty() {
            return Err(AppError::Content(problems));
        }
        let mut all: Vec<_> = by_file.into_values().collect();
        all.sort_by_cached_key(|zip| (zip.listing.id.clone(), zip.listing.version.clone()));
        Ok(Self { all, site: out.path().to_owned() })
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.all.iter().map(|zip| zip.listing.clone()).collect()
    }

    /// The versions of one pack, oldest first.
    pub fn of(&self, id: &str) -> &[Zip] {
        let from = &self.all[self.all.partition_point(|zip| *zip.listing.id < *id)..];
        &from[..from.partition_point(|zip| zip.listing.id == id)]
    }

    /// The files of a zip's copy, which is what players will get.
    pub fn open(&self, zip: &Zip) -> Result<Files, Problem> {
        Ok(Files { origin: zip.origin.clone(), ..Source::Zip(self.site.join(&zip.listing.file)).read()? })
    }

    /// The files of `base` and of these zips.
    pub fn open_with_base(&self, zips: &[&Zip]) -> Result<Vec<Files>, Problem> {
        [Source::Embedded.read()].into_iter().chain(zips.iter().map(|zip| self.open(zip))).collect()
    }
}

/// The folder's zips in order of name. Anything else gets a note, unless it is hidden or holds the site.
fn find_zips(folder: &Path, site: &Path) -> Result<Vec<PathBuf>, Problem> {
    let refusal = |message: String| Problem::new(folder.display(), message);
    if folder.is_file() {
        return Err(refusal("this is a file; give the folder that holds the zips".to_owned()));
    }
    let entries =
        files::list(folder).map_err(|error| refusal(format!("cannot be read: {}", error.kind())))?;
    let mut zips = Vec::new();
    for path in entries.into_iter().filter(|entry| !Source::ignores(&entry.name)).map(|entry| entry.path) {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && !path.is_dir() {
            zips.push(path);
        } else if !path.canonicalize().is_ok_and(|real| site.starts_with(real)) {
            let advice = if path.join(MANIFEST).is_file() { "; `rebote pack` makes one of it" } else { "" };
            log!("note: {} is left out, as it is not a zip{advice}", one_line(&path.display().to_string()));
        }
    }
    match zips.len() {
        0 => Err(refusal("there is no zip here; `rebote pack` makes one of a pack's folder".to_owned())),
        1..=Index::MAX_LISTINGS => Ok(zips),
        _ => Err(refusal(format!("a catalogue can list {} zips at most", Index::MAX_LISTINGS))),
    }
}

fn read(path: &Path) -> Result<(Zip, Vec<u8>), Problem> {
    let origin = path.display().to_string();
    let refusal = |message: String| Problem::new(&origin, message);
    let bytes = files::read(path, MAX_ZIP_BYTES).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => refusal(format!("too large: the limit is {} MB", MAX_ZIP_BYTES >> 20)),
        _ => refusal(format!("cannot be read: {error}")),
    })?;
    let Pack { manifest, .. } = Pack::from_zip(&bytes, &origin)?;
    if manifest.id == BASE {
        return Err(refusal(
            "`base` is built into the game, so it cannot be installed from a catalogue".to_owned(),
        ));
    }
    if manifest.version.to_string().len() > MAX_VERSION_CHARS {
        return Err(refusal(format!(
            "in a catalogue, a version can have {MAX_VERSION_CHARS} characters at most"
        )));
    }
    let listing =
        Listing::of(&manifest, format!("{FOLDER}/{}.zip", stem(&manifest.id, &manifest.version)), &bytes);
    if serde_json::to_vec(&listing).is_ok_and(|json| json.len() > MAX_LISTING_BYTES) {
        let limit = MAX_LISTING_BYTES >> 10;
        return Err(refusal(format!("in a catalogue, the values in {MANIFEST} can take {limit} KB at most")));
    }
    Ok((Zip { origin, listing }, bytes))
}

/// What follows a `+` is left out, as no requirement can tell two such versions apart. Some disks ignore letter case.
fn stem(id: &str, version: &Version) -> String {
    let version = Version { build: BuildMetadata::EMPTY, ..version.clone() };
    format!("{id}-{version}").to_lowercase()
}
