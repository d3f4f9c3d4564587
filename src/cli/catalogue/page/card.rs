//! One pack's card on the page.

use maud::{Markup, html};

use super::Page;
use crate::cli::catalogue::dependencies::as_written;
use crate::cli::catalogue::entry::{Entry, Mode, Release};
use crate::cli::catalogue::picture::SIZE;
use crate::pack::catalogue::Listing;
use crate::pack::{BASE, decimal, printable};

/// How many characters of a name, and of a description or a list of authors, are shown.
const MAX_NAME: usize = 100;
const MAX_TEXT: usize = 1000;
const MAX_MODES: usize = 24;

impl Page<'_> {
    pub(super) fn card(&self, entry: &Entry) -> Markup {
        let release = entry.shown();
        let (listing, play) = (&release.zip.listing, self.play_link(release));
        let picture = html! {
            @if let Some(path) = &entry.picture {
                img src=(path) alt="" width=(SIZE.x) height=(SIZE.y) loading="lazy";
            }
        };
        html! {
            article id=(anchor(&listing.id)) {
                // The button below leads to the same place, so a keyboard or a screen reader skips this link.
                @if let Some(link) = &play {
                    a.picture href=(link) tabindex="-1" aria-hidden="true" { (picture) }
                } @else {
                    div.picture { (picture) }
                }
                div.about {
                    h2 { (words(&listing.name, MAX_NAME)) " " small { (listing.version) } }
                    @if !release.description.is_empty() { p.description { (words(&release.description, MAX_TEXT)) } }
                    (self.facts(release))
                    (self.warnings(release))
                }
                div.actions {
                    div.buttons {
                        @if let Some(link) = &play { a.button.play href=(link) { (self.text("play")) } }
                        a.button.download href=(listing.file) download {
                            (self.text("download")) " " small { (self.size(listing)) }
                        }
                    }
                    (self.how_to_install(listing))
                    (self.other_versions(entry))
                }
            }
        }
    }

    fn play_link(&self, release: &Release) -> Option<String> {
        self.link_to_mode(release, &release.game.as_ref()?.mode)
    }

    fn link_to_mode(&self, release: &Release, mode: &str) -> Option<String> {
        Some(self.links.filter(|_| release.fits_in_a_link())?.to_game(release, mode))
    }

    fn facts(&self, release: &Release) -> Markup {
        let Listing { authors, license, depends, optional, conflicts, .. } = &release.zip.listing;
        let modes = |modes: &[Mode]| {
            let chips = modes
                .iter()
                .take(MAX_MODES)
                .map(|mode| chip(self.link_to_mode(release, &mode.id), words(&mode.name, MAX_NAME)));
            chips.chain((modes.len() > MAX_MODES).then(|| html! { "…" })).collect::<Vec<_>>()
        };
        let packs = |packs: &std::collections::BTreeMap<_, _>| {
            let others = packs.iter().filter(|(id, _)| *id != BASE);
            others.map(|(id, wanted): (&String, _)| self.pack_chip(id, wanted)).collect()
        };
        let text = |text: &str| Vec::from_iter((!text.trim().is_empty()).then(|| words(text, MAX_TEXT)));
        let rows = [
            ("authors", text(&authors.join(", "))),
            ("modes", modes(&release.own_modes)),
            ("changes", modes(&release.changed_modes)),
            ("depends", packs(depends)),
            ("optional", packs(optional)),
            ("conflicts", packs(conflicts)),
            ("licence", text(license)),
        ];
        html! {
            dl {
                @for (label, values) in rows.iter().filter(|(_, values)| !values.is_empty()) {
                    dt { (self.text(label)) }
                    dd { @for value in values { (value) " " } }
                }
            }
        }
    }

    /// Another pack's name, which leads to its card if it has one.
    fn pack_chip(&self, id: &str, wanted: &semver::VersionReq) -> Markup {
        let listing =
            self.entries.iter().map(|entry| &entry.shown().zip.listing).find(|other| other.id == id);
        let label = html! {
            (words(listing.map_or(id, |listing| &listing.name), MAX_NAME))
            @if !wanted.comparators.is_empty() { " " small { (words(&as_written(wanted), MAX_NAME)) } }
        };
        chip(listing.map(|_| format!("#{}", anchor(id))), label)
    }

    fn warnings(&self, release: &Release) -> Markup {
        html! {
            @if !release.missing.is_empty() {
                p.notice { (self.text("missing")) " " (words(&release.missing.join(", "), MAX_TEXT)) }
            } @else if self.links.is_some() && !release.fits_in_a_link() {
                p.notice { (self.text("too-large")) }
            }
        }
    }

    fn how_to_install(&self, listing: &Listing) -> Markup {
        html! {
            details {
                summary { (self.text("install")) }
                p { (self.text("install.menu")) " " a href="#add" { (self.text("install.address")) } }
                p { (self.text("install.command")) }
                div.copyable {
                    code { "rebote install " (listing.id) " --from " span data-address="shell" { (self.text("address")) } }
                }
            }
        }
    }

    fn other_versions(&self, entry: &Entry) -> Markup {
        html! {
            @if !entry.others().is_empty() {
                details {
                    summary { (self.text_with("versions", entry.others().len())) }
                    @for release in entry.others() {
                        @let listing = &release.zip.listing;
                        p.version {
                            b { (listing.version) }
                            @if let Some(link) = self.play_link(release) { a href=(link) { (self.text("play-short")) } }
                            a href=(listing.file) download { (self.text("download")) " " small { (self.size(listing)) } }
                        }
                        (self.warnings(release))
                    }
                }
            }
        }
    }

    fn size(&self, listing: &Listing) -> String {
        let size = match listing.size.div_ceil(1 << 10) {
            kilobytes @ ..1000 => format!("{kilobytes}\u{a0}KB"),
            kilobytes => format!("{}\u{a0}MB", decimal(&format!("{:.1}", kilobytes as f64 / 1024.0))),
        };
        self.words.localise(&size, self.language)
    }
}

/// The prefix keeps a pack's id apart from the page's own.
fn anchor(id: &str) -> String {
    format!("pack-{id}")
}

fn chip(link: Option<String>, label: Markup) -> Markup {
    html! { @if let Some(link) = link { a.chip href=(link) { (label) } } @else { span.chip { (label) } } }
}

/// A pack's text, cut to a length. It is isolated, so that its direction of writing cannot affect what is around it.
fn words(text: &str, max_chars: usize) -> Markup {
    let text = printable(&text.trim().replace("\r\n", "\n"));
    html! { bdi { (format!("{text:.max_chars$}")) @if text.chars().count() > max_chars { "…" } } }
}
