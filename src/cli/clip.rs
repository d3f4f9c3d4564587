//! `clip`.

use crate::app::AppError;

#[derive(clap::Args)]
pub struct ClipArgs {}

pub fn clip(_: &ClipArgs, _: Option<String>) -> Result<(), AppError> {
    Err(AppError::Usage("this command is not built yet".to_owned()))
}
