//! Gets a catalogue's files, from a host or from a folder.

use std::io::ErrorKind;
use std::time::Duration;

use super::address::Address;
use super::error::CatalogueError;
use crate::pack::catalogue::{INDEX_FILE, Index, MAX_INDEX_BYTES, Message};
use crate::pack::decode;
use crate::system::background::Task;
use crate::system::download::{Download, DownloadError};
use crate::system::files;

type Fetched = Result<Vec<u8>, DownloadError>;

/// A file on its way.
pub(super) enum Fetch {
    Web(Download),
    Disk(Option<Task<Fetched>>),
}

impl Fetch {
    pub fn start(file: &Address, max_bytes: u64, timeout: Duration) -> Self {
        match file.clone() {
            Address::Web(address) => Self::Web(Download::start(&address, max_bytes).with_timeout(timeout)),
            Address::Disk(path) => Self::Disk(Some(Task::start(move || {
                files::read(&path, max_bytes).map_err(|error| match error.kind() {
                    ErrorKind::NotFound => DownloadError::Status(404),
                    ErrorKind::FileTooLarge => DownloadError::TooLarge,
                    _ => DownloadError::Unreachable(error.to_string()),
                })
            }))),
        }
    }

    pub fn received(&self) -> u64 {
        match self {
            Self::Web(download) => download.received(),
            Self::Disk(_) => 0,
        }
    }

    pub fn poll(&mut self) -> Option<Fetched> {
        match self {
            Self::Web(download) => download.poll(),
            Self::Disk(task) => {
                Some(task.take_if(|task| task.is_finished())?.wait().unwrap_or(Err(DownloadError::Cut)))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub address: Address,
    pub index: Index,
}

/// A catalogue's index on its way. Dropping it stops the download.
pub struct IndexFetch {
    address: Address,
    fetch: Fetch,
}

impl IndexFetch {
    pub fn start(address: Address, timeout: Duration) -> Self {
        Self { fetch: Fetch::start(&address.join(INDEX_FILE), MAX_INDEX_BYTES, timeout), address }
    }

    /// Gives the result once, when there is one.
    pub fn poll(&mut self) -> Option<Result<Catalogue, CatalogueError>> {
        let fetched = self.fetch.poll()?;
        Some(self.read(fetched).map(|index| Catalogue { address: self.address.clone(), index }))
    }

    fn read(&self, fetched: Fetched) -> Result<Index, CatalogueError> {
        let (folder, file) = (Message::plain(&self.address), self.address.join(INDEX_FILE));
        let bytes = fetched.map_err(|error| match error {
            DownloadError::Status(404 | 410) => CatalogueError::about("no-catalogue", &folder),
            DownloadError::TooLarge => {
                let limit = Message::plain(MAX_INDEX_BYTES >> 20);
                Message::new("index-too-large", [("value", &folder), ("limit", &limit)]).into()
            }
            error => CatalogueError::of_download(&Message::plain(&file), &error),
        })?;
        if is_page(&bytes) {
            return Err(CatalogueError::about("page-for-index", &folder));
        }
        Index::read(&bytes, &file.to_string())
            .map_err(|problem| CatalogueError::about("bad-index", &folder).because_of(vec![problem]))
    }
}

/// Whether a host has sent a page in place of the file, such as one to sign in on.
pub(super) fn is_page(bytes: &[u8]) -> bool {
    decode(&bytes[..bytes.len().min(256)]).trim_start().starts_with('<')
}
