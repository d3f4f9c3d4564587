//! The pack manager.

use super::{Action, Menu, Preview};
use crate::app::saving::missing_packs;
use crate::app::{AppError, Assets, Live};
use crate::pack::{Files, Library, Manifest, Problem, literal, reference};
use crate::script::pack_of;
use crate::session::Options;
use crate::store::{self, setting};
use crate::ui::{Row, Style, Value, say, say_of};

impl Live {
    pub(super) fn find_damaged_packs(&mut self) {
        let installed = Library::at(self.profile.home.packs()).list();
        self.menus.damaged_packs =
            installed.into_iter().filter_map(|pack| Some((pack.id(), pack.pack.err()?))).collect();
    }

    pub(super) fn packs_menu(&self) -> Menu {
        let (mut menu, rules) = (Menu::new(Style::List, say("packs")), self.rules());
        for (position, files) in self.shelf.packs.iter().enumerate().filter(|(_, files)| !files.loose) {
            let on = self.shelf.is_on(position, &self.profile.settings);
            let (id, mut row) = (Manifest::id_of(files).unwrap_or_default(), self.pack_row(files, on));
            if self.shelf.is_kept_on(position) {
                row = row.with(Value::Text(say("always-on")));
            }
            menu.add(
                row,
                if self.shelf.is_kept_on(position) { Action::None } else { Action::Pack(id.clone()) },
            );
            for setting in rules.settings.keys().filter(|setting| pack_of(setting) == id) {
                self.add_pack_setting(&mut menu, setting);
                menu.page.rows.last_mut().into_iter().for_each(|row| row.label.insert_str(0, "↳ "));
            }
        }
        for (name, problem) in &self.menus.damaged_packs {
            let row = Row::new(format!("⚠ {}", literal(name)))
                .with(Value::Text(say("damaged")))
                .about(literal(&problem.to_string()));
            menu.add(row, Action::None);
        }
        let folder = literal(&self.profile.home.packs().display().to_string());
        menu.add(
            Row { dim: true, ..Row::new(say("add-packs")).about(say_of("add-packs.description", folder)) },
            Action::None,
        );
        menu
    }

    fn pack_row(&self, files: &Files, on: bool) -> Row {
        let is_own = |problem: &&Problem| std::path::Path::new(&problem.file).starts_with(&files.origin);
        let problems: Vec<_> =
            self.stage.session.problems().iter().chain(&self.assets.problems).filter(is_own).collect();
        let manifest = Manifest::read(files).ok();
        let name = manifest.as_ref().map_or_else(
            || files.origin.clone(),
            |manifest| format!("{} {}", manifest.name, manifest.version),
        );
        let mut row = Row::new(format!("{}{}", if problems.is_empty() { "" } else { "⚠ " }, literal(&name)))
            .with(Value::Switch(on));
        row.about.extend(problems.iter().take(3).map(|problem| literal(&problem.to_string())));
        let Some(Manifest { id, description, authors, .. }) = manifest else { return row };
        let rules = self.rules();
        let changed = rules
            .patches
            .iter()
            .filter(|patch| patch.pack == id)
            .filter_map(|patch| rules.definition(&patch.target));
        let mut changed: Vec<_> = changed.map(|definition| definition.name.clone()).take(8).collect();
        changed.dedup();
        let listed = |message, items: &[String]| {
            if items.is_empty() { String::new() } else { say_of(message, items.join(", ")) }
        };
        let authors: Vec<_> = authors.iter().map(|author| literal(author)).collect();
        let translated = |text: String| reference(&format!("{id}:pack-description"), &text, &[]);
        row.about(
            Some(literal(&description)).filter(|text| !text.is_empty()).map(translated).unwrap_or_default(),
        )
        .about(listed("pack-by", &authors))
        .about(listed("pack-changes", &changed))
    }

    /// The manager is only reached from the title, so no game is under way.
    pub(super) fn switch_pack(&mut self, id: &str) -> Result<(), AppError> {
        let mut off = self.profile.settings.list(setting::PACKS_OFF);
        if off.extract_if(.., |other| other == id).count() == 0 {
            off.push(id.to_owned());
        }
        self.profile.set(setting::PACKS_OFF, store::Value::List(off));
        let (packs, levels) = (self.packs(), self.shelf.levels());
        if let Some(complaint) = self
            .profile
            .saves
            .iter()
            .filter(|save| save.packs.contains_key(id))
            .find_map(|save| missing_packs(save, &packs))
        {
            self.warn(complaint);
        }
        let preview = Preview { mode: self.options.mode.clone(), level: 1, levels };
        self.spare = None;
        if self.demonstrate(&preview).is_err() {
            (self.options.mode, self.options.level) = (Options::default().mode, 1);
            self.demonstrate(&Preview { mode: Options::default().mode, ..preview })?;
        }
        let rules = self.rules();
        self.profile.check_options(&rules);
        self.assets = Assets::load(&rules, &rules.packs[0].files)?;
        self.stage.scene.sprites = self.assets.sprites.clone();
        (self.spare, self.menus.failed_preview, self.assets_are_new) = (None, None, true);
        Ok(())
    }
}
