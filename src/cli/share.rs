//! `share`.

use crate::app::AppError;

#[derive(clap::Args)]
pub struct ShareArgs {}

pub fn share(_: &ShareArgs) -> Result<(), AppError> {
    Err(AppError::Usage("this command is not built yet".to_owned()))
}
