//! Finds the browser build, and copies it into the sites of `catalogue` and `export`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::output_folder::is_output;
use crate::pack::Problem;
use crate::system::web_build::{is_web_build, shipped_web_build};

#[derive(clap::Args)]
pub struct WebArgs {
    /// The browser build, as `make web` writes it [default: the one that came with this program]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
}

impl WebArgs {
    /// The folder of the browser build. `None` if none was named and none came with the program.
    pub fn find(&self) -> Result<Option<PathBuf>, Problem> {
        match &self.web {
            Some(folder) if is_web_build(folder) => Ok(Some(folder.clone())),
            Some(folder) => {
                Err(Problem::new(folder.display(), "this is not a browser build; `make web` writes one"))
            }
            None => Ok(shipped_web_build()),
        }
    }
}

/// Copies a browser build into the folder `to`, which need not exist. Hidden files are left out, and so are the
/// build's own catalogue and any other site that was written inside it.
pub fn copy(build: &Path, to: &Path) -> Result<(), Problem> {
    let failed = |path: &Path, error: io::Error| {
        Problem::new(path.display(), format!("cannot be copied: {}", error.kind()))
    };
    let entries = fs::read_dir(build).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = fs::create_dir_all(to).and(entries).map_err(|error| failed(build, error))?;
    for entry in entries {
        let (name, from) = (entry.file_name(), entry.path());
        if name == "catalogue" || name.to_string_lossy().starts_with('.') || is_output(&from) {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            copy(&from, &to.join(name))?;
        } else if from.is_file() {
            // An installed build may be read-only, and `fs::copy` would keep that.
            let copied = fs::read(&from).and_then(|bytes| fs::write(to.join(name), bytes));
            copied.map_err(|error| failed(&from, error))?;
        } else {
            return Err(Problem::new(from.display(), "cannot be copied: it is not a plain file or folder"));
        }
    }
    Ok(())
}
