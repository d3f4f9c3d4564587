//! The catalogue's page for people.
//!
//! maud escapes all that a pack supplied. Should that ever fail, the page's policy lets only its own style and script
//! run, and lets it fetch only pictures from its own host.

mod card;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::entry::Entry;
use super::play_links::PlayLinks;
use crate::pack::catalogue::INDEX_FILE;
use crate::pack::{Argument, BASE, DEFAULT_LANGUAGE, Pack, Problem, Source, Translations, reference};

pub const FILE: &str = "index.html";
pub const ICON_FILE: &str = "rebote.svg";
pub const ICON: &str = include_str!("../../../../packaging/rebote.svg");
const STYLE: &str = include_str!("style.css");
const SCRIPT: &str = include_str!("script.js");

pub struct Page<'a> {
    /// It is empty if the catalogue has no name.
    name: &'a str,
    entries: &'a [Entry<'a>],
    /// `None` without a browser build.
    links: Option<&'a PlayLinks>,
    lacks_adapter: bool,
    language: &'a str,
    words: Translations,
}

impl<'a> Page<'a> {
    pub fn new(
        name: &'a str,
        entries: &'a [Entry<'a>],
        links: Option<&'a PlayLinks>,
        lacks_adapter: bool,
        language: &'a str,
    ) -> Result<Self, Problem> {
        let mut words = Translations::default();
        words.add(&Pack::open(Source::Embedded.read()?)?)?;
        Ok(Self { name, entries, links, lacks_adapter, language, words })
    }

    pub fn html(&self) -> String {
        // A browser hashes them with plain line feeds, whatever a checkout on Windows has made of those.
        let [style, script] = [STYLE, SCRIPT].map(|text| text.replace('\r', ""));
        let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text));
        let policy = format!(
            "default-src 'none'; img-src 'self'; style-src 'sha256-{}'; script-src 'sha256-{}'; \
             base-uri 'none'; form-action 'none'",
            hash(&style),
            hash(&script)
        );
        let title = if self.name.is_empty() { self.text("title") } else { self.name.to_owned() };
        let lead = if self.links.is_some() { "lead" } else { "lead-without-play" };
        let lead = self.text_with(lead, self.entries.len());
        let page = html! {
            (DOCTYPE)
            html lang=(self.language_shown()) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="theme-color" content="#070714";
                    meta name="description" content=(lead);
                    title { (title) }
                    link rel="icon" href=(ICON_FILE);
                    style { (PreEscaped(style)) }
                }
                body data-copy=(self.text("copy")) data-copied=(self.text("copied")) {
                    header {
                        img src=(ICON_FILE) alt="" width="88" height="88";
                        h1 dir="auto" { (title) }
                        p { (lead) }
                    }
                    @if self.links.is_none() { p.notice { (self.text("no-build")) } }
                    @if self.lacks_adapter { p.notice { (self.text("no-adapter")) } }
                    main { @for entry in self.entries { (self.card(entry)) } }
                    (self.footer())
                    script type="module" { (PreEscaped(script)) }
                }
            }
        };
        page.into_string() + "\n"
    }

    fn footer(&self) -> Markup {
        html! {
            footer #add {
                h2 { (self.text("add")) }
                p { (self.text("add.description")) }
                div.copyable { code { span data-address { (self.text("address")) } } }
                p.small { a href=(INDEX_FILE) { (INDEX_FILE) } " " (self.text("index")) }
            }
        }
    }

    /// The language that was asked for, if the game has it.
    fn language_shown(&self) -> &str {
        let primary = self.language.split(['-', '_']).next().unwrap_or_default();
        self.words
            .languages(BASE)
            .find(|known| known.eq_ignore_ascii_case(primary))
            .unwrap_or(DEFAULT_LANGUAGE)
    }

    fn text(&self, name: &str) -> String {
        self.text_with(name, 0_u32)
    }

    fn text_with(&self, name: &str, value: impl Into<Argument>) -> String {
        let message =
            reference(&format!("{BASE}:ui-site-{name}"), name, &[("value".to_owned(), value.into())]);
        self.words.localise(&message, self.language)
    }
}
