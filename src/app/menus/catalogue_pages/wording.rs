//! Puts what an index says into the menus' words. Anyone can write an index, so its texts are cut short.

use semver::Version;

use crate::app::content::browsing::{Job, name_of};
use crate::app::content::catalogues::{Address, CatalogueError};
use crate::app::menus::data::MenuData;
use crate::pack::catalogue::{Listing, Step};
use crate::pack::{decimal, literal};
use crate::ui::{ui_text_of, ui_text_with};

const MAX_NAME_CHARS: usize = 36;
const MAX_VERSION_CHARS: usize = 16;
const MAX_SENTENCE_CHARS: usize = 240;
/// A list names this many packs, and counts the rest.
const MAX_NAMED: usize = 5;

/// A text as one line of so many characters at most.
pub(super) fn shortened(text: &str, most: usize) -> String {
    // These would turn the words that follow the text back to front.
    let sets_direction = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut letters = text.trim().chars();
    let start: String = letters.by_ref().take(most).filter(|c| !sets_direction(c)).collect();
    let line = literal(&start.split_whitespace().collect::<Vec<_>>().join(" "));
    if letters.next().is_some() { line + "…" } else { line }
}

pub(super) fn name(listing: &Listing) -> String {
    shortened(name_of(listing), MAX_NAME_CHARS)
}

pub(super) fn version(version: &Version) -> String {
    shortened(&version.to_string(), MAX_VERSION_CHARS)
}

pub fn change_of_version(from: &Version, to: &Version) -> String {
    format!("{} → {}", version(from), version(to))
}

pub(super) fn name_and_version(listing: &Listing) -> String {
    format!("{} {}", name(listing), version(&listing.version))
}

pub(super) fn description(listing: &Listing) -> String {
    shortened(&listing.description, MAX_SENTENCE_CHARS)
}

/// A pack's authors, its size and its licence.
pub(super) fn facts(listing: &Listing) -> String {
    let authors = listing.authors.iter().take(MAX_NAMED).map(|author| shortened(author, MAX_NAME_CHARS));
    let authors = shortened(&authors.collect::<Vec<_>>().join(", "), 2 * MAX_NAME_CHARS);
    let authors = if authors.is_empty() { authors } else { ui_text_of("pack-by", authors) };
    let facts = [authors, size(listing.size), shortened(&listing.license, MAX_NAME_CHARS)];
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("  ·  ")
}

pub(super) fn size(bytes: u64) -> String {
    match bytes.div_ceil(1 << 10) {
        kilobytes @ ..1000 => format!("{kilobytes}\u{a0}KB"),
        _ => format!("{}\u{a0}MB", decimal(&format!("{:.1}", bytes as f64 / f64::from(1 << 20)))),
    }
}

/// An address in few words. One that is not secure keeps its `http://`.
pub(super) fn place(address: &Address, most: usize) -> String {
    let text = address.to_string();
    let text = text.strip_prefix("https://").unwrap_or(&text).trim_end_matches('/');
    match (address, text.chars().count().saturating_sub(most)) {
        // A folder is known by the end of its path, and a site by the start of its address.
        (Address::Disk(_), extra @ 1..) => {
            literal(&format!("…{}", text.chars().skip(extra).collect::<String>()))
        }
        _ => shortened(text, most),
    }
}

/// Names some packs with their versions. It is empty if there are none.
pub(super) fn list_of<'a>(steps: impl Iterator<Item = &'a Step>) -> String {
    let named = |step: &&Step| match &step.replaces {
        Some(old) => format!("{} {}", name(&step.listing), change_of_version(old, &step.listing.version)),
        None => name_and_version(&step.listing),
    };
    let steps: Vec<_> = steps.collect();
    let first = steps.iter().take(MAX_NAMED).map(named).collect::<Vec<_>>().join(", ");
    match steps.len().saturating_sub(MAX_NAMED) {
        0 => first,
        more => ui_text_with("and-more", [("first", first.into()), ("more", more.into())]),
    }
}

/// What a job that has ended well has done.
pub fn installed_notice(job: &Job) -> String {
    // Each pack comes after those that it needs, so the one that the player asked for is the last.
    ui_text_of("installed", list_of(job.plan.steps.iter().rev()))
}

/// How far the installation that is under way has got, for a row to show.
pub fn progress_text(job: &Job) -> Option<String> {
    Some(ui_text_of("installing-so-far", (100.0 * job.share_done()?) as u32))
}

/// What went wrong, and then the first of the details that whoever made the pack or the catalogue would want.
pub(super) fn failure(data: &MenuData, error: &CatalogueError) -> Vec<String> {
    let detail =
        error.problems.first().map(|problem| data.profile.without_hidden_folders(&problem.to_string()));
    let detail = detail.map(|detail| shortened(&detail, MAX_SENTENCE_CHARS));
    [error.message.translatable().to_owned()].into_iter().chain(detail).collect()
}
