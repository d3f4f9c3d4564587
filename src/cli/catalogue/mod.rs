//! `catalogue`: turns a folder of packs' zips into a static site, with a page for people and an index for the game.

mod dependencies;
mod entry;
mod page;
mod picture;
mod play_links;
mod zips;

use std::path::{Path, PathBuf};

use super::output_folder::OutputFolder;
use super::web_build::{self, WebArgs};
use super::{count, print};
use crate::app::{self, AppError};
use crate::pack::catalogue::{INDEX_FILE, Index, MAX_INDEX_BYTES};
use crate::pack::{DEFAULT_LANGUAGE, Problem, decode, read_text_file};
use crate::system::log;
use entry::Entry;
use page::Page;
use picture::Photographer;
use play_links::{BUILD_FOLDER, PlayLinks};
use zips::Zips;

const MAX_NAME_CHARS: usize = 80;

#[derive(clap::Args)]
pub struct CatalogueArgs {
    /// A folder of zips, as `rebote pack` makes them. It can have several versions of a pack
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The folder to write the site in. An earlier catalogue there is replaced, and other files are left alone
    #[arg(long, value_name = "SITE")]
    out: PathBuf,
    /// What the page and the game call the catalogue
    #[arg(long, value_name = "TEXT", value_parser = parse_name)]
    name: Option<String>,
    #[command(flatten)]
    web: WebArgs,
}

fn parse_name(text: &str) -> Result<String, String> {
    let name = crate::pack::one_line(text.trim());
    let fits = (1..=MAX_NAME_CHARS).contains(&name.chars().count());
    fits.then_some(name).ok_or_else(|| format!("a name has from 1 to {MAX_NAME_CHARS} characters"))
}

pub fn catalogue(args: &CatalogueArgs, language: Option<&str>) -> Result<(), AppError> {
    let (build, language) = (args.web.find()?, language.unwrap_or(DEFAULT_LANGUAGE));
    let out = OutputFolder::new(&args.out, "catalogue", &inputs(args, build.as_deref()))?;
    let zips = Zips::copy(&args.folder, &out)?;
    let index = Index::new(args.name.clone().unwrap_or_default(), zips.listings());
    out.write(INDEX_FILE, checked_json(&index, &args.folder)?)?;

    let mut entries = Entry::load_all(&zips, &index, language)?;
    entries.iter().flat_map(Entry::warnings).for_each(|warning| app::report(&warning));
    let photographer = Photographer::new(language);
    for entry in &mut entries {
        if let Some(png) = photographer.picture_of(entry, &zips)? {
            let path = format!("pictures/{}.png", entry.shown().zip.stem());
            out.write(&path, png)?;
            entry.picture = Some(path);
        }
    }

    let links = build.map(|build| add_build(&build, &out)).transpose()?;
    let lacks_adapter = photographer.adapter_error();
    let page = Page::new(&index.name, &entries, links.as_ref(), lacks_adapter.is_some(), language)?;
    out.write(page::FILE, page.html())?;
    out.write(page::ICON_FILE, page::ICON)?;
    out.finish()?;

    if let Some(error) = lacks_adapter {
        log!("warning: the packs without a cover.png have no pictures: {error}");
    }
    if links.is_none() {
        log!(
            "warning: the page has no Play links, because no browser build came with this program; \
             give one with --web DIR, which `make web` writes"
        );
    }
    let (packs, zips) = (count(entries.len(), "pack"), count(index.packs.len(), "zip"));
    print(format_args!("Wrote {}: {packs} in {zips}", args.out.join(page::FILE).display()))
}

/// A site can be written again with the browser build that it already has, so that one does not count.
fn inputs<'a>(args: &'a CatalogueArgs, build: Option<&'a Path>) -> Vec<&'a Path> {
    let own_build = args.out.join(BUILD_FOLDER).canonicalize().ok();
    let other_build = build.filter(|build| build.canonicalize().ok() != own_build);
    other_build.into_iter().chain([&*args.folder]).collect()
}

/// The index as text, unless the game would refuse to read it.
fn checked_json(index: &Index, folder: &Path) -> Result<String, Problem> {
    let json = index.to_json();
    if json.len() as u64 > MAX_INDEX_BYTES {
        let message = format!(
            "the index of these zips is over the limit of {} MB; leave some out",
            MAX_INDEX_BYTES >> 20
        );
        return Err(Problem::new(folder.display(), message));
    }
    Index::read(json.as_bytes(), &folder.display().to_string())?;
    Ok(json)
}

/// Copies the browser build into the site, unless the site is inside the build.
fn add_build(build: &Path, out: &OutputFolder) -> Result<PlayLinks, Problem> {
    let real = build.canonicalize().unwrap_or_else(|_| build.to_owned());
    if let Ok(site) = out.destination().strip_prefix(real) {
        return Ok(PlayLinks::from_inside_build(site));
    }
    web_build::copy(build, &out.path().join(BUILD_FOLDER))?;
    // The copy's Packs menu offers this catalogue, which is in the folder above it.
    let tag = |address: &str| format!(r#"<meta name="catalogue" content="{address}">"#);
    let page = decode(&read_text_file(&build.join(page::FILE))?).replace(&tag("catalogue/"), &tag("../"));
    out.write(Path::new(BUILD_FOLDER).join(page::FILE), page)?;
    Ok(PlayLinks::to_own_build())
}
