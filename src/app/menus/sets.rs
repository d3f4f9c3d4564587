//! Sets of levels that belong to no pack: other games', and those dropped on the window.

use std::path::{Path, PathBuf};

use super::{Action, Menu, Preview};
use crate::app::{AppError, Live};
use crate::pack::{LevelSet, Problem, literal};
use crate::session::{Options, Session};
use crate::ui::{Row, Screen, Style, Value, say, say_of};

const MAX_AUTHORS: usize = 4;

impl Live {
    pub(super) fn sets_menu(&self) -> Menu {
        let mut menu = Menu::new(Style::List, say("sets"));
        for LevelSet { path, files, levels, authors } in &self.menus.sets {
            let more = (authors.len() > MAX_AUTHORS).then_some("…");
            let named: Vec<_> = authors.iter().map(String::as_str).take(MAX_AUTHORS).chain(more).collect();
            let row = Row::new(literal(&files.title()))
                .with(Value::Text(say_of("so-many-levels", *levels)))
                .about(if named.is_empty() { String::new() } else { say_of("pack-by", named.join(", ")) });
            menu.add(row.about(literal(&files.origin)), Action::Set(path.clone()));
        }
        let folder = literal(&self.profile.home.levels().display().to_string());
        menu.add(
            Row { dim: true, ..Row::new(say("add-sets")).about(say_of("add-sets.description", folder)) },
            Action::None,
        );
        menu
    }

    /// Lists a set's levels, in the mode that suits it.
    pub(super) fn choose_set(&mut self, path: &Path) -> Result<(), AppError> {
        let levels = Some(LevelSet::open(path)?.files);
        self.demonstrate(&Preview { mode: String::new(), level: 1, levels: levels.clone() })?;
        (self.options.mode, self.options.level) = (self.stage.session.options().mode.clone(), 1);
        (self.shelf.other_levels, self.refused) = (Some(levels), Vec::new());
        self.arrive(Screen::Levels, String::new());
        Ok(())
    }

    /// Keeps a copy of a dropped set. Outside a game, it is chosen too.
    pub(in crate::app) fn take_set(&mut self, set: &LevelSet) -> Result<(), AppError> {
        let (home, title) = (&self.profile.home, set.files.title());
        let bytes = set
            .files
            .contents
            .values()
            .next()
            .ok_or_else(|| Problem::new(&title, "there is no level here"))?;
        let is_free = |path: &PathBuf| std::fs::read(path).map_or(!path.exists(), |old| *old == **bytes);
        let first = home.levels().join(&title);
        let path = (1..).map(|copy| crate::app::numbered(&first, copy)).find(is_free).unwrap_or(first);
        // What cannot be played is not kept.
        Session::start(
            &self.shelf.active_with(&self.profile.settings, Some(set.files.clone())),
            &Options { mode: String::new(), ..Options::default() },
        )?;
        let kept = home.write(&path, bytes).map_err(|trouble| self.profile.troubles.push(trouble)).is_ok();
        if kept {
            self.announce(say_of("set-added", literal(&title)));
        }
        if self.party.is_none() && self.theatre.is_none() {
            self.menus.jump_to(Screen::Title);
            self.choose_set(if kept { &path } else { &set.path })?;
        }
        Ok(())
    }
}
