//! What the pages for getting packs ask their caller to do.

use crate::app::content::browsing::Scope;

#[derive(Clone, Debug, PartialEq)]
pub enum CatalogueAction {
    /// Fetches the indexes, and lists their packs.
    Open(Scope),
    /// Keeps and opens the address that has been entered. `replaces` is the one that it corrects.
    Add {
        text: String,
        replaces: Option<String>,
    },
    /// Removes the catalogue that the settings have as this text.
    Remove(String),
    Search(String),
    ShowListPage(usize),
    /// Shows what it takes to install or update the pack with this id, or with `None` to update all.
    Propose {
        scope: Scope,
        pack: Option<String>,
    },
    /// Starts what was proposed, or tries again what has failed.
    Start,
    Cancel,
}
