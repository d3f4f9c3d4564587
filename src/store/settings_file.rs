//! Reads and edits `settings.toml`. A line with a mistake is ignored, and the rest of the file is still read. A change
//! from a menu touches only its own value.

use std::path::PathBuf;

use toml_edit::{Document, DocumentMut, Item};

use super::file_error::{Fault, FileError, Unusable};
use super::home::{Found, Home};
use super::settings::{Kind, Settings, Value, setting};

const FORMAT: i64 = 1;
/// This is small because the whole file is parsed several times for each bad line.
const MAX_BYTES: u64 = 128 << 10;
/// A file with more lines than this that are not TOML counts as damaged.
const MAX_BAD_LINES: usize = 12;

/// Turns a file's bytes into text, whatever its encoding.
type Decode = fn(&[u8]) -> String;

impl Home {
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Reads the settings. If there is no file, one is written, so that a person finds every setting in it.
    pub fn settings(&self, decode: Decode, file_errors: &mut Vec<FileError>) -> Settings {
        let file = self.settings_path();
        let _lock = self.lock();
        let mut faults = Vec::new();
        let settings =
            match self.open(&file, MAX_BYTES, file_errors, |bytes| parse(&decode(bytes), &mut faults)) {
                Found::Content(document) => read(&document, &mut faults),
                Found::Nothing => {
                    file_errors.extend(self.write(&file, template().as_bytes()).err());
                    return Settings::default();
                }
                Found::LeaveAlone => return Settings::default(),
            };
        file_errors.extend(faults.into_iter().map(|fault| FileError { file: file.clone(), fault }));
        settings
    }

    /// Writes one value, or with `None` takes its key out. Lines that are not TOML are kept as comments.
    pub fn store_setting(
        &self,
        decode: Decode,
        section: &str,
        key: &str,
        value: Option<&Value>,
        file_errors: &mut Vec<FileError>,
    ) {
        let file = self.settings_path();
        let _lock = self.lock();
        let mut document: DocumentMut =
            match self.open(&file, MAX_BYTES, file_errors, |bytes| parse(&decode(bytes), &mut Vec::new())) {
                Found::Content(document) => document.into_mut(),
                Found::Nothing => template().parse().unwrap_or_default(),
                Found::LeaveAlone => return,
            };
        document.entry("format").or_insert(toml_edit::value(FORMAT));
        if !document.get(section).is_some_and(Item::is_table_like) {
            document[section] = toml_edit::table();
        }
        match (value, document[section].as_table_like_mut()) {
            (Some(value), Some(table)) => {
                let (item, mut new) = (table.entry(key).or_insert(Item::None), to_toml(value));
                *new.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
                *item = new.into();
            }
            (None, Some(table)) => drop(table.remove(key)),
            (_, None) => {}
        }
        file_errors.extend(self.write(&file, document.to_string().as_bytes()).err());
    }
}

impl Settings {
    /// Reads the bytes of a settings file from elsewhere, without its mistakes.
    pub(crate) fn parse(bytes: &[u8], decode: Decode) -> Result<Self, Unusable> {
        Ok(read(&parse(&decode(bytes), &mut Vec::new())?, &mut Vec::new()))
    }
}

fn template() -> String {
    let (mut text, mut section) = (format!("format = {FORMAT}\n"), "");
    for setting in setting::ALL {
        if setting.section != section {
            section = setting.section;
            text += &format!("\n[{section}]\n");
        }
        text += &format!("{} = {}", setting.key, to_toml(&setting.kind.default_value()));
        if matches!(setting.kind, Kind::Percent(..) | Kind::Number(..) | Kind::Choice(_)) {
            text += &format!(" # {}", setting.kind.expectation());
        }
        text += "\n";
    }
    text
}

fn line_at(text: &str, offset: usize) -> u32 {
    1 + text.as_bytes()[..offset.min(text.trim_end().len())].iter().filter(|&&byte| byte == b'\n').count()
        as u32
}

/// Turns each line that is not TOML into a comment, unless it is a heading that lacks a bracket.
fn parse(text: &str, faults: &mut Vec<Fault>) -> Result<Document<String>, Unusable> {
    if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(Unusable::Damaged);
    }
    let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
    for _ in 0..=MAX_BAD_LINES {
        let error = match Document::parse(lines.concat()) {
            Ok(document) if document.get("format").and_then(Item::as_integer) > Some(FORMAT) => {
                return Err(Unusable::Newer);
            }
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        // An unclosed list is only noticed on a later line, so blame the line after the longest start that parses.
        let noticed = line_at(&lines.concat(), error.span().map_or(0, |span| span.start)) as usize;
        let line =
            (0..noticed).rev().take(50).find(|&count| Document::parse(lines[..count].concat()).is_ok());
        let line = line.ok_or(Unusable::Damaged)?;
        let text = lines[line].trim().to_owned();
        // Without its heading, a whole section would be lost.
        let heading = format!("[{}]\n", text.trim_matches(['[', ']']));
        let mends = text.contains(['[', ']']) && Document::parse(lines[..line].concat() + &heading).is_ok();
        lines[line] = if mends { heading } else { format!("# {}", lines[line]) };
        faults.push(Fault::BadLine { line: line as u32 + 1, cause: format!("`{text:.60}`") });
    }
    Err(Unusable::Damaged)
}

fn read(document: &Document<String>, faults: &mut Vec<Fault>) -> Settings {
    let mut settings = Settings::default();
    let line_ends: Vec<_> = document.raw().match_indices('\n').map(|(at, _)| at).collect();
    let line_of = |key: Option<&toml_edit::Key>| {
        let start = key.and_then(|key| key.span()).map_or(0, |span| span.start);
        1 + line_ends.partition_point(|&end| end < start) as u32
    };
    for (section, item) in document.iter().filter(|(name, item)| *name != "format" || !item.is_integer()) {
        let Some(table) = item.as_table_like() else {
            faults.push(Fault::BadSetting {
                line: line_of(document.key(section)),
                key: section.to_owned(),
                expected: None,
            });
            continue;
        };
        for (key, item) in table.iter() {
            let (line, mut value) = (line_of(table.key(key)), from_toml(item));
            let kind = match section {
                Settings::OPTIONS => {
                    // A pack's setting is read as `--set` reads it.
                    let text = |value: &toml_edit::Value| value.clone().decorated("", "").to_string();
                    value = item.as_str().map(str::to_owned).or(item.as_value().map(text)).map(Value::Text);
                    Some(&Kind::Text(""))
                }
                Settings::ACTIONS => Some(&Kind::List(&[])),
                _ => setting::ALL
                    .iter()
                    .find(|known| (known.section, known.key) == (section, key))
                    .map(|known| &known.kind),
            };
            match value.filter(|value| kind.is_some_and(|kind| kind.allows(value))) {
                Some(value) => {
                    let values = settings.values.entry(section.to_owned()).or_default();
                    values.insert(key.to_owned(), (value, Some(line)));
                }
                None => faults.push(Fault::BadSetting {
                    line,
                    key: format!("{section}.{key}"),
                    expected: kind.map(Kind::expectation),
                }),
            }
        }
    }
    settings
}

fn from_toml(item: &Item) -> Option<Value> {
    let list = || item.as_array()?.iter().map(|item| item.as_str().map(str::to_owned)).collect::<Option<_>>();
    let text = item.as_str().map(|text| Value::Text(text.to_owned()));
    item.as_bool()
        .map(Value::Flag)
        .or(item.as_integer().map(Value::Number))
        .or(text)
        .or_else(|| list().map(Value::List))
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(list) => list.iter().collect(),
    }
}
