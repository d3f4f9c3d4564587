//! `messages`, which prints what a translator has to translate.

use std::path::PathBuf;

use super::print_lines;
use crate::app::{AppError, Selection};
use crate::pack::{BASE, Manifest, Source};
use crate::script::Scripts;

/// `pack` is a path or an installed pack's id. With none, it is `base`.
pub fn messages(pack: Option<PathBuf>) -> Result<(), AppError> {
    let named = Vec::from_iter(pack.filter(|pack| pack.as_os_str() != BASE || pack.exists()));
    let sources = Selection { named: &named, ..Selection::default() }.sources()?;
    let packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
    let id = match named.first() {
        Some(path) if path.exists() => Manifest::id_of(&Source::at(path).read()?).unwrap_or_default(),
        Some(id) => id.display().to_string(),
        None => BASE.to_owned(),
    };
    let (scripts, problems) = Scripts::load(&packs).map_err(AppError::Content)?;
    let rules = &scripts.rules;
    let pack = rules.packs.iter().find(|pack| pack.id() == id).ok_or(AppError::Content(problems))?;
    print_lines(rules.translations.to_translate(&id, &rules.texts_of(pack)).trim_end())
}
