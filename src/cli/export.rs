//! `export`.

use crate::app::AppError;

#[derive(clap::Args)]
pub struct ExportArgs {}

pub fn export(_: &ExportArgs) -> Result<(), AppError> {
    Err(AppError::Usage("this command is not built yet".to_owned()))
}
