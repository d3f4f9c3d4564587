//! Finds the browser build, which `catalogue` and `export` copy into their sites.

use std::path::{Path, PathBuf};

use crate::pack::Problem;

/// Where the archives for Windows, macOS and Linux keep it, from the binary's folder. The last is `make web`'s too.
const SHIPPED_FOLDERS: [&str; 4] = ["web", "../Resources/web", "../share/rebote/web", "../web"];

#[derive(clap::Args)]
pub struct WebArgs {
    /// The browser build, as `make web` writes it [default: the one that came with this program]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

impl WebArgs {
    /// The folder of the browser build. `None` if none was named and none came with the program.
    pub fn find(&self) -> Result<Option<PathBuf>, Problem> {
        match &self.web {
            Some(folder) if is_web_build(folder) => Ok(Some(folder.clone())),
            Some(folder) => {
                Err(Problem::new(folder.display(), "this is not a browser build; `make web` writes one"))
            }
            None => Ok(shipped()),
        }
    }
}

fn shipped() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    SHIPPED_FOLDERS.iter().map(|folder| program.with_file_name(folder)).find(|folder| is_web_build(folder))
}

fn is_web_build(folder: &Path) -> bool {
    ["index.html", "service-worker.js"].iter().all(|file| folder.join(file).is_file())
}
