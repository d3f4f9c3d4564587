//! What a script was doing when it failed: its event, its tick and its call stack.

use serde::{Serialize, Serializer};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ErrorContext {
    pub kind: CallKind,
    /// The name of the event, timer, screen or test, or of what was being loaded or migrated.
    pub name: String,
    pub definition: Option<String>,
    /// The handle of the effect or the actor that the function ran for.
    pub this: Option<u64>,
    /// An event's fields, or another function's arguments, each as a script would write it.
    #[serde(serialize_with = "as_object")]
    pub fields: Vec<(String, String)>,
    #[serde(flatten)]
    pub moment: Option<Moment>,
    /// The innermost call is first.
    pub stack: Vec<StackLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CallKind {
    Event,
    Timer,
    Screen,
    NextLevel,
    Bot,
    Migration,
    Load,
    Test,
}

/// A tick of one game.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Moment {
    pub tick: u64,
    pub mode: String,
    pub seed: u64,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum StackLine {
    Call(StackFrame),
    /// It says what lies between two calls, such as a coroutine's start or calls that are not shown.
    Note {
        note: String,
    },
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct StackFrame {
    pub function: String,
    pub file: String,
    pub line: u32,
    /// The pack and the path of the file. Code that `load` compiled has none.
    #[serde(skip)]
    pub script: Option<(String, String)>,
    /// The text of the line.
    #[serde(skip)]
    pub code: String,
}

impl ErrorContext {
    /// A context for code that runs outside any game.
    pub fn new(kind: CallKind, name: &str, stack: Vec<StackLine>) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            definition: None,
            this: None,
            fields: Vec::new(),
            moment: None,
            stack,
        }
    }

    /// What was going on, such as "`mine:combo` was handling the event `brick_broken`".
    pub fn activity(&self) -> String {
        let name = &self.name;
        let this = self.this.map(|handle| format!(" (handle {handle})")).unwrap_or_default();
        let who = format!("`{}`{this}", self.definition.as_deref().unwrap_or_default());
        match self.kind {
            CallKind::Event => format!("{who} was handling the event `{name}`"),
            CallKind::Timer => format!("{who} was running its timer `{name}`"),
            CallKind::Screen => format!("{who} was drawing its screen `{name}`"),
            CallKind::NextLevel => format!("{who} was choosing the next level"),
            CallKind::Bot => format!("{who} was working out a bot's input"),
            CallKind::Migration => format!("{who} was migrating its {name}"),
            CallKind::Load => format!("`{name}` was loading"),
            CallKind::Test => format!("the test `{name}` was running"),
        }
    }

    /// The paragraphs that go under a problem in a terminal. Each is a list of lines.
    pub(super) fn notes(&self) -> Vec<Vec<String>> {
        let when =
            |Moment { tick, mode, seed }: &Moment| format!(", at tick {tick} of `{mode}` with seed {seed}");
        let mut notes = vec![vec![self.activity() + &self.moment.as_ref().map(when).unwrap_or_default()]];
        if !self.fields.is_empty() {
            let fields: Vec<_> =
                self.fields.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            notes.push(vec![match self.kind {
                CallKind::Event => format!("the event was {{ {} }}", fields.join(", ")),
                _ => format!("it was given {}", fields.join(", ")),
            }]);
        }
        if !self.stack.is_empty() {
            let lines = self.stack.iter().map(|line| match line {
                StackLine::Call(StackFrame { function, file, line, .. }) => {
                    format!("  {file}:{line}: in {function}")
                }
                StackLine::Note { note } => format!("  ({note})"),
            });
            notes.push(["the call stack, innermost first:".to_owned()].into_iter().chain(lines).collect());
        }
        notes
    }
}

/// Numbers, booleans and strings become JSON's own. Any other value stays as the text that a script would write.
fn as_object<S: Serializer>(fields: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|(name, text)| {
        let scalar = serde_json::from_str(text).ok().filter(|value: &serde_json::Value| !value.is_object());
        (name, scalar.unwrap_or_else(|| text.as_str().into()))
    }))
}
