//! Packs as zip files. A zip is only ever read into memory, so it cannot write anywhere.

use std::error::Error;
use std::io::{Cursor, Read, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::limits::{Collector, MAX_FILES};
use super::paths::{is_ignored, is_part_of_pack, optional_picture};
use super::{Contents, Kind, MANIFEST, own_name};

pub(crate) fn damaged(error: zip::result::ZipError) -> String {
    format!("this is not a zip file, or it is damaged: {error}")
}

/// Reads the pack in a zip, at its top or inside one folder. A translation needs no manifest.
pub(super) fn unpack(reader: impl Read + Seek) -> Result<Contents, String> {
    let mut zip = ZipArchive::new(reader).map_err(damaged)?;
    // Folders and ignored files have entries too, so a zip may have more entries than a pack has files.
    if zip.len() > 3 * MAX_FILES {
        return Err(format!("a pack can have at most {MAX_FILES} files"));
    }
    let files = list_files(&mut zip, "the pack")?;

    let is_manifest =
        |name: &&str| name.rsplit('/').next().is_some_and(|file| file.eq_ignore_ascii_case(MANIFEST));
    let manifest =
        files.iter().map(|(_, name)| name.as_str()).filter(is_manifest).min_by_key(|name| name.len());
    let root = manifest.map_or("", |name| &name[..name.len() - MANIFEST.len()]);
    let mut collector = Collector::default();
    if manifest.is_none()
        && let Some((manifest, paths)) = as_translation(&files)?
    {
        collector.add(MANIFEST.to_owned(), manifest.as_bytes())?;
        return collect(&mut zip, &paths, "", collector);
    }
    collect(&mut zip, &files, root, collector)
}

/// The files of a zip, each as its index there and its path.
pub(crate) type Listing = Vec<(usize, String)>;

/// Lists a zip without what editors and operating systems add to one. It refuses links, and paths that lead out of
/// what it holds, which an error calls `whole`.
pub(crate) fn list_files(zip: &mut ZipArchive<impl Read + Seek>, whole: &str) -> Result<Listing, String> {
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        let parts: Vec<_> = name.split('/').filter(|part| !part.is_empty() && *part != ".").collect();
        if name.starts_with('/')
            || parts.contains(&"..")
            || parts.first().is_some_and(|first| first.ends_with(':'))
        {
            return Err(format!("the entry {name:?} leads out of {whole}"));
        }
        if entry.is_symlink() {
            return Err(format!("the entry {name:?} is a link, which {whole} cannot have in a zip"));
        }
        if !name.ends_with('/') && !parts.iter().any(|part| is_ignored(part)) {
            files.push((index, parts.join("/")));
        }
    }
    Ok(files)
}

/// If a zip has only Fluent files and notes, gives the manifest that makes it a pack, and each file's path in that.
fn as_translation(files: &Listing) -> Result<Option<(String, Listing)>, String> {
    let is_note = |path: &str| path.ends_with(".md") || path.ends_with(".txt") || !path.contains('.');
    let (mut listing, mut first) = (Vec::new(), None);
    for (index, path) in files.iter().filter(|(_, path)| !is_note(&path.to_lowercase())) {
        let Some((stem, _)) = path.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case("ftl")) else {
            return Ok(None);
        };
        // The language is the file's name or else its folder's. A code of three letters may be only a word, like `hud`.
        let parts: Vec<_> = stem.split('/').collect();
        let code_length = |at: &usize| parts[*at].split(['-', '_']).next().map(str::len);
        let named = (0..parts.len()).rev().take(2).filter(|&at| own_name(parts[at]).is_some());
        let at = named.min_by_key(code_length).ok_or_else(|| {
            format!("name {path:?} after its language, like `fr.ftl` or `pt-BR.ftl`, or add a `{MANIFEST}`")
        })?;
        first.get_or_insert(parts[at]);
        listing.push((*index, format!("{}/{}.ftl", Kind::LOCALE.0, parts[at..].join("/"))));
    }
    Ok(first.map(|tag| {
        let id = toml::Value::from(format!("language-{}", tag.to_lowercase().replace('_', "-")));
        let name = toml::Value::from(own_name(tag).unwrap_or_default());
        (format!("id = {id}\nname = {name}\nversion = \"1.0.0\"\napi = 1\n"), listing)
    }))
}

/// Reads the files that are part of the pack in the folder `root`.
fn collect(
    zip: &mut ZipArchive<impl Read + Seek>,
    files: &Listing,
    root: &str,
    mut collector: Collector,
) -> Result<Contents, String> {
    for (index, name) in files {
        if let Some(path) = name.strip_prefix(root).filter(|path| is_part_of_pack(path)) {
            collector
                .add(path.to_owned(), zip.by_index(*index).map_err(damaged)?)
                .map_err(|message| format!("{path:?}: {message}"))?;
        }
    }
    for (index, name) in files {
        if let Some(name) = name.strip_prefix(root).and_then(optional_picture)
            && let Ok(file) = zip.by_index(*index)
        {
            let _ = collector.add(name.to_owned(), file);
        }
    }
    Ok(collector.contents)
}

/// Makes a zip of these files. The same files always give the same bytes.
pub fn zip_up<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().last_modified_time(zip::DateTime::default()))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
