//! `catalogue`.

use crate::app::AppError;

#[derive(clap::Args)]
pub struct CatalogueArgs {}

pub fn catalogue(_: &CatalogueArgs) -> Result<(), AppError> {
    Err(AppError::Usage("this command is not built yet".to_owned()))
}
