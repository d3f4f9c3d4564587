//! The catalogues that the player can open: those that they have added, and those that come with the game.

use crate::app::content::catalogues::{Address, CatalogueError};
use crate::store::{Settings, setting};

pub struct ListedCatalogue {
    pub origin: Origin,
    /// It is an error if the settings have been edited, or if they name a folder that has gone.
    pub address: Result<Address, CatalogueError>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// It comes with the game, and has this message for its name.
    BuiltIn(&'static str),
    /// The player has added it, and the settings have it as this text.
    Added(String),
}

/// Lists them without contacting any.
pub fn list_catalogues(settings: &Settings) -> Vec<ListedCatalogue> {
    #[cfg(target_family = "wasm")]
    let built_in = [(
        "site-catalogue",
        crate::system::download::site_catalogue().and_then(|it| Address::parse(&it).ok()),
    )];
    #[cfg(not(target_family = "wasm"))]
    let built_in = {
        let under =
            |folder: String| Address::parse(&format!("{}/catalogue/", folder.trim_end_matches('/'))).ok();
        let site = Address::parse(&settings.text(setting::SITE)).ok().map(|site| site.to_setting());
        let shipped =
            crate::system::web_build::shipped_web_build().map(|folder| folder.display().to_string());
        [("game-catalogue", site.and_then(under)), ("example-catalogue", shipped.and_then(under))]
    };
    let built_in = built_in.into_iter().filter_map(|(name, address)| {
        Some(ListedCatalogue { origin: Origin::BuiltIn(name), address: Ok(address?) })
    });
    let added = settings.list(setting::CATALOGUES).into_iter();
    let added =
        added.map(|text| ListedCatalogue { address: Address::parse(&text), origin: Origin::Added(text) });
    built_in.chain(added).collect()
}
