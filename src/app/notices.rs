//! Passing remarks to the player.

use std::collections::VecDeque;

use crate::pack::literal;
use crate::store::{Fault, Trouble};
use crate::ui::{say_of, say_with};

const SECONDS: f64 = 3.0;
const TROUBLE_SECONDS: f64 = 8.0;
const MAX_WAITING: usize = 20;

#[derive(Default)]
pub(super) struct Notices {
    /// Each with the seconds that it has left. A remark is shown at once, and trouble waits its turn.
    remark: Option<(String, f64)>,
    troubles: VecDeque<(String, f64)>,
}

impl Notices {
    pub fn remark(&mut self, text: Option<String>) {
        self.remark = text.map(|text| (text, SECONDS));
    }

    /// False if it is waiting already.
    pub fn warn(&mut self, text: String) -> bool {
        let new = self.troubles.iter().all(|(waiting, _)| *waiting != text);
        if new && self.troubles.len() < MAX_WAITING {
            self.troubles.push_back((text, TROUBLE_SECONDS));
        }
        new
    }

    pub fn advance(&mut self, seconds: f64) {
        self.remark.as_mut().or(self.troubles.front_mut()).into_iter().for_each(|(_, left)| *left -= seconds);
        self.remark.take_if(|(_, left)| *left <= 0.0);
        self.troubles.pop_front_if(|(_, left)| *left <= 0.0);
    }

    /// With how visible it still is, from 0 to 1.
    pub fn current(&self) -> Option<(&str, f32)> {
        self.remark
            .as_ref()
            .or(self.troubles.front())
            .map(|(text, left)| (text.as_str(), (2.0 * *left as f32).min(1.0)))
    }
}

pub(super) fn describe(Trouble { file, fault }: &Trouble) -> String {
    let text = |text: &dyn ToString| literal(&text.to_string()).into();
    let (path, place) =
        (|| ("file", text(&file.display())), |line| ("file", text(&format!("{}:{line}", file.display()))));
    match fault {
        Fault::SetAside(aside) => {
            say_with("set-aside", [path(), ("aside", text(&aside.file_name().unwrap_or_default().display()))])
        }
        Fault::Newer => say_of("newer-file", literal(&file.display().to_string())),
        Fault::Unreadable(cause) => say_with("unreadable", [path(), ("cause", text(cause))]),
        Fault::Unwritable(cause) => say_with("unwritable", [path(), ("cause", text(cause))]),
        Fault::BadLine { line, cause } => say_with("bad-line", [place(line), ("text", text(cause))]),
        Fault::BadSetting { line, key, expected: None } => {
            say_with("unknown-setting", [place(line), ("key", text(key))])
        }
        Fault::BadSetting { line, key, expected: Some(expected) } => {
            say_with("bad-setting", [place(line), ("key", text(key)), ("expected", text(expected))])
        }
    }
}
