//! High scores, signing one, and its replay.

use std::collections::BTreeSet;

use super::actions::{SKIP_SECONDS, steps, turned};
use super::{Action, Menu};
use crate::app::theatre::{Check, SPEEDS};
use crate::app::{AppError, Live};
use crate::pack::{figure, literal};
use crate::session::Replay;
use crate::sim::TICK_RATE;
use crate::store::{self, Mark, Score, Table};
use crate::ui::{Gesture, Row, Screen, Style, Value, clock, say, say_of, say_with};

const MAX_NAME: usize = 16;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÜÑÇÀÈÖÄ-0123456789.' ";

/// A name being typed.
#[derive(Default)]
pub(super) struct Draft {
    text: String,
    /// Until the first letter, the text is the old name, which that letter replaces.
    begun: bool,
    /// Whether the keys on screen are lower case.
    pub small: bool,
}

impl Draft {
    pub fn of(score: Option<&Score>) -> Self {
        Self { text: score.map(|score| literal(&score.name)).unwrap_or_default(), ..Self::default() }
    }

    pub fn add(&mut self, letter: char) {
        if !std::mem::replace(&mut self.begun, true) {
            self.text.clear();
        }
        self.text = literal(&format!("{}{letter}", self.text)).trim_start().chars().take(MAX_NAME).collect();
    }
}

/// Its symbol, and the message that explains it.
fn legend(mark: &Mark) -> (char, &'static str) {
    match mark {
        Mark::Assisted => ('◐', "mark-assisted"),
        Mark::Edited => ('✎', "mark-edited"),
        Mark::Packs => ('✚', "mark-packs"),
    }
}

fn marked(name: &str, marks: &BTreeSet<Mark>) -> String {
    let name = if name.is_empty() { say("nameless") } else { literal(name).chars().take(MAX_NAME).collect() };
    marks.iter().fold(name, |name, mark| format!("{name}  {}", legend(mark).0))
}

fn lines_of(score: &Score) -> Vec<String> {
    let levels = match (score.first_level, score.last_level) {
        (first, last) if first == last => say_of("level", first),
        (first, last) => say_with("levels-played", [("first", first.into()), ("last", last.into())]),
    };
    let levels = if score.won { say_of("levels-won", levels) } else { levels };
    let marks = score.marks.iter().map(legend).map(|(symbol, message)| format!("{symbol} {}", say(message)));
    [format!("{levels}  ·  {}", store::date_of(score.time))].into_iter().chain(marks).collect()
}

impl Live {
    pub(super) fn scores_menu(&self) -> Menu {
        let (mut menu, table, rules) =
            (Menu::new(Style::List, say("scores")), &self.menus.table, self.rules());
        menu.add(
            Row::new(say("mode")).with(Value::Choice(self.game_name(&table.mode, table.levels.as_ref()))),
            Action::TableMode,
        );
        for (id, setting) in rules.ranked_settings(&table.mode) {
            let value = table.settings.get(&**id).map_or("", |value| setting.label(value));
            menu.add(
                Row::new(&setting.name).with(Value::Choice(value.to_owned())),
                Action::TableSetting(id.clone()),
            );
        }
        let ranked = self.profile.scores.ranked(table);
        for (place, score) in (1..).zip(&ranked) {
            let row = Row::new(format!("{place}   {}", marked(&score.name, &score.marks)))
                .with(Value::Text(figure(score.score)));
            menu.add(Row { about: lines_of(score), ..row }, Action::Open(Screen::Score, score.id.clone()));
        }
        if ranked.is_empty() {
            menu.add(Row { dim: true, ..Row::new(say("no-scores")) }, Action::None);
        }
        menu.add(Row::new(say("replays")).about(self.where_replays_go()), Action::open(Screen::Replays));
        menu
    }

    fn where_replays_go(&self) -> String {
        say_of("replays.description", literal(&self.profile.home.exports().display().to_string()))
    }

    pub(super) fn replays_menu(&self) -> Menu {
        let mut menu = Menu::new(Style::List, say("replays"));
        for path in &self.menus.replays {
            menu.add(
                Row::new(literal(&path.file_stem().unwrap_or_default().to_string_lossy())),
                Action::WatchFile(path.clone()),
            );
        }
        menu.add(
            Row { dim: true, ..Row::new(say("add-replays")).about(self.where_replays_go()) },
            Action::None,
        );
        menu
    }

    /// Goes to the next mode's table, or to that of the next value of a setting.
    pub(super) fn turn_table(&mut self, setting: Option<&str>, gesture: Gesture) {
        let rules = self.rules();
        if let Some((setting, value)) =
            setting.and_then(|id| rules.settings.get(id).zip(self.menus.table.settings.get_mut(id)))
        {
            *value = setting.stepped(value, steps(gesture)).unwrap_or_else(|| value.clone());
        } else {
            let own = rules
                .modes_in_order()
                .into_iter()
                .map(|mode| Table { levels: None, ..self.table_for(&mode.id) });
            let mut tables: Vec<_> = own.collect();
            let is_like =
                |one: &Table, other: &Table| (&one.mode, &one.levels) == (&other.mode, &other.levels);
            for table in self.profile.scores.tables().filter(|table| table.levels.is_some()) {
                if !tables.iter().any(|other| is_like(table, other)) {
                    tables.push(table.clone());
                }
            }
            let position = tables.iter().position(|table| is_like(table, &self.menus.table)).unwrap_or(0);
            self.menus.table = tables.swap_remove(turned(position, tables.len(), gesture));
        }
    }

    pub(super) fn score_menu(&self, id: &str) -> Menu {
        let score = self.profile.scores.get(id);
        let mut menu = Menu::new(
            Style::Card,
            score.map_or_else(|| say("no-scores"), |score| marked(&score.name, &BTreeSet::new())),
        );
        if let Some(score) = score {
            menu.page.lines =
                [say_of("points", figure(score.score))].into_iter().chain(lines_of(score)).collect();
            let check = self.check.as_ref().filter(|check| check.score.as_deref() == Some(id));
            menu.add(Row::new(say("watch")), Action::Watch(id.to_owned()));
            menu.add(
                Row::new(say("verify")).with(check.map_or(Value::None, |check| Value::Text(check.words()))),
                Action::Verify(id.to_owned()),
            );
            menu.add(Row::new(say("sign")), Action::Open(Screen::Name, id.to_owned()));
            menu.add(Row::new(say("export")), Action::Export(id.to_owned()));
        }
        menu.add(Row::new(say("back")), Action::Back);
        menu
    }

    /// With the name that its score has now.
    pub(super) fn replay_of(&self, id: &str) -> Result<Replay, AppError> {
        let mut replay = Replay::open(&self.profile.home.replay_of(id))
            .map_err(|problem| AppError::Failed(problem.to_string()))?;
        self.profile.scores.get(id).into_iter().for_each(|score| replay.player = score.name.clone());
        Ok(replay)
    }

    pub(super) fn verify(&mut self, id: &str) -> Result<(), AppError> {
        let claimed = self.profile.scores.get(id).map(|score| (id.to_owned(), score.score));
        self.check = Some(Check::start(self.replay_of(id)?, claimed, self.packs()));
        Ok(())
    }

    pub(super) fn export(&mut self, id: &str) -> Result<(), AppError> {
        let (replay, home) = (self.replay_of(id)?, &self.profile.home);
        let name = format!("rebote-{}-{}", replay.end.score, replay.player)
            .replace(|c: char| !c.is_alphanumeric(), "-");
        let first = home.exports().join(format!("{}.replay", name.trim_end_matches('-')));
        let path =
            (1..).map(|copy| crate::app::numbered(&first, copy)).find(|path| !path.exists()).unwrap_or(first);
        match home.write(&path, &replay.to_bytes().map_err(|error| AppError::Failed(error.to_string()))?) {
            Ok(()) => self.warn(say_of("exported", literal(&path.display().to_string()))),
            Err(trouble) => self.profile.troubles.push(trouble),
        }
        Ok(())
    }

    pub(super) fn name_menu(&self) -> Menu {
        let (mut menu, draft) = (Menu::new(Style::Keyboard, say("your-name")), &self.menus.name);
        menu.page.lines = vec![draft.text.clone()];
        for letter in if draft.small { LETTERS.to_lowercase() } else { LETTERS.to_owned() }.chars() {
            menu.add(Row::new(if letter == ' ' { '␣' } else { letter }), Action::Type(letter));
        }
        menu.add(Row::new(if draft.small { "ABC" } else { "abc" }), Action::Shift);
        menu.add(Row::new(say("erase")), Action::Erase);
        menu.add(Row::new(say("done")), Action::Sign);
        menu
    }

    /// Text from the keyboard or an input method. Only a name takes any.
    pub fn type_text(&mut self, text: &str) {
        if self.screen() == Screen::Name && !literal(text).is_empty() {
            literal(text).chars().for_each(|letter| self.menus.name.add(letter));
            // So that Enter finishes.
            self.menus.visit_mut().selected = LETTERS.chars().count() + 2;
        }
    }

    pub(in crate::app) fn erase(&mut self) {
        self.menus.name.begun = true;
        self.menus.name.text.pop();
    }

    pub(super) fn sign(&mut self) {
        let (id, name) = (self.menus.visit().subject.clone(), self.menus.name.text.trim().to_owned());
        self.sign_score(&id, &name);
        self.go_back();
        self.menus.visit_mut().selected += 1;
    }

    pub(super) fn replay_menu(&self) -> Menu {
        let mut menu = Menu::new(Style::Transport, String::new());
        let Some((playback, theatre)) = self.playback().zip(self.theatre.as_ref()) else { return menu };
        let (replay, time) = (playback.replay(), |ticks| clock(ticks / u64::from(TICK_RATE)));
        let (tick, ticks) = (playback.tick(), replay.ticks().max(1));
        let about = [Some(marked(&replay.player, &replay.marks)), self.check.as_ref().map(Check::words)];
        let about = about.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
        menu.add(
            Row::new(about)
                .with(Value::Slider(tick as f32 / ticks as f32, format!("{} / {}", time(tick), time(ticks)))),
            Action::Seek,
        );
        menu.add(Row::new(format!("←  −{SKIP_SECONDS} s")), Action::Skip(-SKIP_SECONDS));
        menu.add(
            Row::new(say(if theatre.paused || self.stage.finished { "replay-play" } else { "replay-hold" })),
            Action::Hold,
        );
        menu.add(Row::new(format!("+{SKIP_SECONDS} s  →")), Action::Skip(SKIP_SECONDS));
        menu.add(Row::new(format!("↑↓  ×{}", SPEEDS[theatre.speed])), Action::Speed);
        menu.add(Row::new(say("back")), Action::Back);
        menu
    }
}
