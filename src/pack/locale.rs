//! Translations, in Fluent. A script never sees translated text, only a reference that is turned
//! into words as it is drawn. So the language cannot change the game.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentError, FluentValue};

use super::fluent::{Bundle, new_bundle, parse, parts_of};
use super::languages::{DEFAULT_LANGUAGE, convention};
use super::overlay::{LocaleFile, Overlay};
use super::{BASE, Kind, Pack, Problem, Source};

/// A translated message is cut to this length.
const MAX_CHARS: usize = 2_000;

// These mark the parts of a reference within a string. They are from Unicode's private-use area.
const START: char = '\u{e000}';
const FIELD: char = '\u{e001}';
const END: char = '\u{e002}';
/// A placeholder for the language's thousands separator.
const THOUSANDS: &str = "\u{e003}";
/// A placeholder for the language's decimal separator.
const DECIMAL: &str = "\u{e004}";

/// A value for one of a message's variables.
pub enum Argument {
    Number(f64),
    Text(String),
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<f64> for Argument {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

/// Removes control characters and reference markers from text such as a player's name, so that it is shown as
/// it is and never read as a reference.
pub fn literal(text: &str) -> String {
    text.replace(|c: char| c.is_control() || (START..=END).contains(&c), "")
}

/// A string that refers to the message `pack:name` or `pack:name.attribute`, until it is localised.
/// `fallback` is shown if the pack has the message neither in the player's language nor in English.
pub fn reference(id: &str, fallback: &str, arguments: &[(String, Argument)]) -> String {
    let arguments = arguments.iter().map(|(name, value)| match value {
        Argument::Number(number) => format!("{FIELD}{name}#{number}"),
        Argument::Text(text) => format!("{FIELD}{name}={text}"),
    });
    format!("{START}{id}{FIELD}{fallback}{}{END}", arguments.collect::<String>())
}

#[derive(Default)]
pub struct Translations {
    /// The messages by pack, and then by language in lower case.
    bundles: BTreeMap<String, BTreeMap<String, Bundle>>,
    files: BTreeMap<String, Vec<LocaleFile>>,
    /// The packs' translations of each other, in load order.
    overlays: Vec<Rc<Overlay>>,
    /// Those of the installed packs. A save or a replay does not carry them, and they only change what is shown.
    installed: RefCell<Vec<Rc<Overlay>>>,
    controls: RefCell<ControlNames>,
}

/// The variables that every message has, with which it can tell the player what to press.
pub(crate) struct ControlNames {
    /// `keyboard`, `mouse`, `pad` or `touch`, or `several` if that many people play at once.
    pub device: &'static str,
    pub launch_key: String,
    pub move_keys: String,
}

impl Default for ControlNames {
    /// What a game with no window says.
    fn default() -> Self {
        Self { device: "keyboard", launch_key: "Space".to_owned(), move_keys: "← →".to_owned() }
    }
}

thread_local! {
    static BUILT_IN: Translations = {
        let mut translations = Translations::default();
        // The error is ignored because the tests make sure that `base` loads.
        let _ = Source::Embedded.read().and_then(Pack::open).and_then(|base| translations.add(&base));
        translations
    };
}

impl Translations {
    /// Reads a pack's `assets/locale/<language>.ftl` and `<language>/*.ftl`, and returns the names of
    /// its messages.
    pub fn add(&mut self, pack: &Pack) -> Result<BTreeSet<String>, Problem> {
        let (mut names, mut files) = (BTreeSet::new(), Vec::<LocaleFile>::new());
        let mut defined = BTreeMap::new();
        for (path, name) in pack.files.of(Kind::LOCALE) {
            let Some(source) = pack.files.text(path) else { continue };
            let mut folders = name.split('/');
            let language = normalise(folders.next().unwrap_or(name));
            let mut empty = new_bundle(&language).ok_or_else(|| {
                let advice =
                    "name this file or its folder after its language, like `es.ftl` or `pt-BR/items.ftl`";
                Problem::new(&source.file, advice)
            })?;
            format_numbers(&mut empty);
            let only_for = folders.next().filter(|id| pack.depends_on(id)).map(str::to_owned);
            let file =
                LocaleFile { path: path.to_owned(), language, only_for, resource: parse(&source)?.into() };
            for name in file.names() {
                if let Some(earlier) =
                    defined.insert((file.language.clone(), file.only_for.clone(), name.to_owned()), path)
                {
                    let first = source.line_of(1, &[name]);
                    let line = if earlier == path { source.line_of(first + 1, &[name]) } else { first };
                    return Err(source.problem_on(line, format!("the message `{name}` is defined twice")));
                }
                names.insert(name.to_owned());
            }
            names.extend(parts_of(&file.resource).map(|(name, _)| name));
            let bundle = self
                .bundles
                .entry(pack.id().to_owned())
                .or_default()
                .entry(file.language.clone())
                .or_insert(empty);
            match file.only_for {
                // What is meant for another pack must not hide the pack's own message of that name.
                Some(_) => _ = bundle.add_resource(file.resource.clone()),
                None => bundle.add_resource_overriding(file.resource.clone()),
            }
            files.push(file);
        }
        self.files.insert(pack.id().to_owned(), files);
        Ok(names)
    }

    /// Lets a pack translate another, and returns the messages and attributes that it translates. `own` and `theirs`
    /// have the messages that are named after each pack's things.
    pub(crate) fn add_for_other(
        &mut self,
        pack: &str,
        own: &BTreeSet<String>,
        target: &str,
        mut theirs: BTreeSet<String>,
    ) -> Vec<String> {
        let is_passed_on =
            |name: &&str| self.overlays().any(|it| it.translator == target && it.names.contains(*name));
        let in_files = self.files_of(target).iter().flat_map(LocaleFile::names);
        theirs.extend(in_files.filter(|name| !is_passed_on(name)).map(str::to_owned));
        let mut overlays = Overlay::all((pack, self.files_of(pack), own), (target, &theirs));
        overlays.iter_mut().for_each(|overlay| format_numbers(&mut overlay.bundle));
        let is_translated = |name: &String| {
            overlays.iter().any(|overlay| overlay.names.contains(name.split('.').next().unwrap_or(name)))
        };
        let parts = self.files_of(pack).iter().flat_map(|file| parts_of(&file.resource));
        let translated = parts.map(|(name, _)| name).filter(is_translated).collect();
        self.overlays.extend(overlays.into_iter().map(Rc::new));
        translated
    }

    /// From now on, uses the `installed` packs' translations of other packs too.
    pub(crate) fn follow(&self, installed: &Self) {
        self.installed.borrow_mut().clone_from(&installed.overlays);
    }

    /// From now on, messages name these controls. The names must hold no reference.
    pub(crate) fn name_controls(&self, controls: ControlNames) {
        self.controls.replace(controls);
    }

    pub(crate) fn files_of(&self, pack: &str) -> &[LocaleFile] {
        self.files.get(pack).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn overlays(&self) -> impl Iterator<Item = &Overlay> {
        self.overlays.iter().map(|overlay| &**overlay)
    }

    /// Replaces each reference in `text` with its words.
    pub fn localise(&self, text: &str, language: &str) -> String {
        let mut text = text.to_owned();
        // The innermost reference is replaced first, since an argument can be a reference too.
        while let Some(end) = text.find(END) {
            let start = text[..end].rfind(START).unwrap_or(end);
            let words = self.translate(text[start..end].trim_start_matches(START), language);
            let words: String =
                words.chars().filter(|c| !(START..=END).contains(c)).take(MAX_CHARS).collect();
            text.replace_range(start..end + END.len_utf8(), &words);
        }
        for (placeholder, message) in [(THOUSANDS, "thousands"), (DECIMAL, "decimal")] {
            if text.contains(placeholder) {
                let mark: String =
                    self.translate(&format!("{BASE}:ui-{message}"), language).chars().take(1).collect();
                text = text.replace(placeholder, &mark);
            }
        }
        text
    }

    /// Text for the person who writes a pack, such as an error or a printed line, with its references in English.
    pub(crate) fn readable(&self, text: &str) -> String {
        let is_marker = |c: char| (START..=END).contains(&c) || THOUSANDS.contains(c) || DECIMAL.contains(c);
        if !text.contains(is_marker) {
            return text.to_owned();
        }
        // Each reference can grow to a whole message, so the text is cut first. Markers are left over where it is cut
        // in the middle of a reference, here or by a script.
        self.localise(&format!("{text:.MAX_CHARS$}"), DEFAULT_LANGUAGE).replace(is_marker, " ")
    }

    /// The text of one reference, which is given without its start and end markers.
    fn translate(&self, reference: &str, language: &str) -> String {
        let mut fields = reference.split(FIELD);
        let (id, fallback) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        let (pack, name) = id.split_once(':').unwrap_or_default();
        let (name, attribute) =
            name.split_once('.').map_or((name, None), |(name, attribute)| (name, Some(attribute)));
        let (controls, mut arguments) = (self.controls.borrow(), FluentArgs::new());
        arguments.set("device", controls.device);
        arguments.set("launch_key", controls.launch_key.as_str());
        arguments.set("move_keys", controls.move_keys.as_str());
        for (key, value) in fields.filter_map(|field| Some(field.split_at(field.find(['#', '='])?))) {
            arguments
                .set(key, value.strip_prefix('#').map_or_else(|| value[1..].into(), FluentValue::try_number));
        }
        let format = |bundle: &Bundle| {
            let (message, mut errors) = (bundle.get_message(name)?, Vec::new());
            let pattern = attribute
                .map_or(message.value(), |attribute| Some(message.get_attribute(attribute)?.value()))?;
            // A missing argument shows as its name in braces, which is clearer than an error would be.
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            let quotes_unknown = |error: &FluentError| {
                matches!(
                    error,
                    FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Message { .. }))
                )
            };
            Some((text, errors.iter().any(quotes_unknown)))
        };
        let (none, installed) = (BTreeMap::new(), self.installed.borrow());
        let bundles = self.bundles.get(pack).unwrap_or(&none);
        let in_language = |language: &str| {
            let overlays = || {
                self.overlays.iter().chain(&*installed).rev().filter(|overlay| overlay.language == language)
            };
            overlays()
                .filter(|overlay| overlay.target == pack && overlay.names.contains(name))
                .find_map(|overlay| format(&overlay.bundle).filter(|(_, quotes_unknown)| !quotes_unknown))
                .or_else(|| format(bundles.get(language)?))
                .map(|(text, _)| text)
                .or_else(|| {
                    overlays().next().filter(|_| pack == BASE).and_then(|_| convention(name, language))
                })
        };
        let language = normalise(language);
        let wanted = [&language, language.split('-').next().unwrap_or_default(), DEFAULT_LANGUAGE];
        let found = wanted.into_iter().find_map(in_language);
        let found = found.or_else(|| (!fallback.is_empty()).then(|| fallback.to_owned()));
        // The menus' text is in `base`. A replay can carry an older `base` that lacks some of it.
        let built_in = || {
            BUILT_IN.with(|own| {
                (pack == BASE && !std::ptr::eq(own, self)).then(|| own.translate(reference, &language))
            })
        };
        found
            .or_else(|| bundles.values().find_map(format).map(|(text, _)| text))
            .or_else(built_in)
            .unwrap_or_else(|| format!("{{{name}}}"))
    }

    /// The languages that a pack has or has been translated into, in lower case. For `base`, those are the ones that a
    /// player can choose, so a translation of any pack adds its language.
    pub fn languages(&self, pack: &str) -> impl Iterator<Item = &str> {
        let own = self.bundles.get(pack).into_iter().flat_map(BTreeMap::keys);
        let added = self.overlays().filter(|overlay| pack == BASE || overlay.target == pack);
        own.chain(added.map(|overlay| &overlay.language))
            .map(String::as_str)
            .collect::<BTreeSet<_>>()
            .into_iter()
    }
}

/// Makes a bundle write numbers with placeholders for the language's separators.
fn format_numbers(bundle: &mut Bundle) {
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number)
            if (1e3..1e18).contains(&number.value.abs()) && number.value.fract() == 0.0 =>
        {
            Some(figure(number.value as i64))
        }
        FluentValue::Number(number) => Some(decimal(&number.as_string())),
        _ => None,
    }));
}

fn normalise(language: &str) -> String {
    language.to_lowercase().replace('_', "-")
}

/// Writes a number with commas between its thousands, like "1,234,567".
pub fn with_commas(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "−" } else { "" }, groups.join(","))
}

/// Writes a number with placeholders between its thousands. Localising it puts in the language's own separator.
pub fn figure(number: i64) -> String {
    with_commas(number).replace(',', THOUSANDS)
}

/// If `text` is a number with a decimal point, like "1234.50", writes it with placeholders for the language's own
/// separators. Any other text is returned as it is.
pub fn decimal(text: &str) -> String {
    let (sign, unsigned) = text.strip_prefix('-').map_or(("", text), |rest| ("−", rest));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = unsigned.split_once('.').filter(|(whole, fraction)| is_digits(whole) && is_digits(fraction));
    let written = |(whole, fraction): (&str, &str)| {
        Some(format!("{sign}{}{DECIMAL}{fraction}", figure(whole.parse().ok()?)))
    };
    parts.and_then(written).unwrap_or_else(|| text.to_owned())
}

/// Applies [`decimal`] to text that is written as `ctx:hud` and `ctx:popup` write a fraction, with two decimals. A
/// script's other text, like "1.2" or "05.30", stays as it is. Fractions cannot be marked as they are written, because
/// the HUD's text is part of format 1's hash.
pub fn script_text(text: &str) -> String {
    let is_fraction = text.parse::<f64>().is_ok_and(|number| format!("{number:.2}") == text);
    if is_fraction { decimal(text) } else { text.to_owned() }
}
