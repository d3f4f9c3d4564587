//! What every export of a pack has, whether it is for a desktop or a browser.

use std::path::PathBuf;
use std::sync::Arc;

use glam::UVec2;

use crate::app::AppError;
use crate::pack::{
    BASE, COVER, Files, ICON, Kind, Pack, Problem, Source, manifest_problem, name_list, to_zip,
};
use crate::render::Sprite;
use crate::rules::{Rules, bare, pack_of};
use crate::script::Scripts;
use crate::system::user::standalone::Standalone;

pub struct ExportedGame {
    pub description: Standalone,
    /// The pack that it is made from.
    pub pack: Pack,
    /// That pack and all the others that come with the game.
    packs: Vec<Pack>,
    pub icon: Option<Icon>,
}

pub struct Icon {
    pub png: Arc<[u8]>,
    pub size: UVec2,
}

impl Icon {
    fn of(files: &Files) -> Result<Option<Self>, Problem> {
        let Some(png) = files.contents.get(ICON) else { return Ok(None) };
        let size = Sprite::decode(png).map_err(|why| Problem::new(files.display(ICON), why))?.size;
        Ok(Some(Self { png: png.clone(), size }))
    }
}

impl ExportedGame {
    /// `loaded` are the files of `pack`, of `base` and of every other pack that the game is to have.
    pub fn new(pack: Pack, loaded: &[Files], mode: Option<&str>) -> Result<Self, AppError> {
        let (scripts, _) = Scripts::load(loaded).map_err(AppError::Content)?;
        let mode = opening_mode(&pack, &scripts.rules, mode)?;
        let built_in = Source::Embedded.read()?;
        let mut packs = scripts.rules.packs.clone();
        packs.retain(|other| other.id() == pack.id() || !other.files.in_play().eq(built_in.in_play()));

        let name = Standalone::tidy_name(&pack.manifest.name)
            .map_err(|why| manifest_problem(&pack, &["name"], why))?;
        // Every changed copy of `base` has the same id, so its name is what keeps its saves from another's.
        let id = match pack.id() {
            BASE => format!("{BASE}-{:08x}", crc32fast::hash(name.as_bytes())),
            id => id.to_owned(),
        };
        let description = Standalone {
            id,
            name,
            version: pack.manifest.version.to_string(),
            mode,
            packs: packs.iter().map(|pack| pack.id().to_owned()).collect(),
            folder: PathBuf::new(),
        };
        match description.fault() {
            Some((_, why)) => Err(manifest_problem(&pack, &["id"], why).into()),
            None => Ok(Self { description, icon: Icon::of(&pack.files)?, pack, packs }),
        }
    }

    /// The description and the packs' zips, each with its path. The zips have no tests or covers.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>, Problem> {
        let mut files = vec![(Standalone::FILE.to_owned(), self.description.to_json().into_bytes())];
        for pack in &self.packs {
            let mut shipped = pack.files.clone();
            shipped
                .contents
                .retain(|path, _| path != COVER && !path.starts_with(&format!("{}/", Kind::TESTS.0)));
            files.push((Standalone::zip_path(pack.id()), to_zip(&shipped)?));
        }
        Ok(files)
    }

    /// Says who made each pack and on what terms, with any licence files that it has.
    pub fn pack_licences(&self) -> String {
        let mut text = format!("{} is made with Rebote. These are its packs.\n", self.description.name);
        for Pack { manifest, files } in &self.packs {
            text += &format!("\n======== {} {}\n", manifest.name, manifest.version);
            for (label, value) in [("By", &manifest.authors.join(", ")), ("Licence:", &manifest.license)] {
                if !value.is_empty() {
                    text += &format!("{label} {value}\n");
                }
            }
            let is_licence = |path: &&String| {
                ["license", "licence", "copying"].iter().any(|start| path.to_lowercase().starts_with(start))
            };
            for licence in files.contents.keys().filter(is_licence).filter_map(|path| files.text(path)) {
                text += &format!("\n{}", licence.text);
            }
        }
        text
    }
}

/// The id of the mode that was `asked` for, with or without its pack's id, or else of the first in the menus.
fn opening_mode(pack: &Pack, rules: &Rules, asked: Option<&str>) -> Result<String, AppError> {
    let id = pack.id();
    let modes = rules.modes_in_order().into_iter().map(|mode| &*mode.id);
    let own: Vec<_> = modes.filter(|mode| pack_of(mode) == id).collect();
    if own.is_empty() {
        let message = format!(
            "pack `{id}` has no mode of its own for a game to open in; declare one with `game.mode`, \
             or share the pack itself with `rebote pack`"
        );
        return Err(manifest_problem(pack, &["id"], message).into());
    }
    let is_asked = |mode: &&&str| asked.is_none_or(|asked| [**mode, bare(mode)].contains(&asked));
    own.iter().find(is_asked).map(|mode| (*mode).to_owned()).ok_or_else(|| {
        let (asked, own) = (asked.unwrap_or_default(), name_list(own.iter().copied()));
        AppError::Usage(format!("pack `{id}` has no mode `{asked}`; it has {own}"))
    })
}
