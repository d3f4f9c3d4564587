//! `install`, `browse` and `update`.

use std::path::PathBuf;

use super::print;
use crate::app::{self, AppError, library};

#[derive(clap::Args)]
pub struct InstallArgs {
    /// A zip, or a pack's folder
    file: PathBuf,
}

pub fn install(args: &InstallArgs) -> Result<(), AppError> {
    let (pack, stored) = app::install(&args.file, &library()?)?;
    print(format_args!("Installed `{}` {} as {}", pack.id(), pack.manifest.version, stored.display()))
}

#[derive(clap::Args)]
pub struct BrowseArgs {}

pub fn browse(_: &BrowseArgs) -> Result<(), AppError> {
    Err(AppError::Usage("this command is not built yet".to_owned()))
}

#[derive(clap::Args)]
pub struct UpdateArgs {}

pub fn update(_: &UpdateArgs) -> Result<(), AppError> {
    Err(AppError::Usage("this command is not built yet".to_owned()))
}
