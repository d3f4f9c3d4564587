//! What the player has stored, as far as this copy of the game knows it.

mod auto_quality;
mod carried_packs;
mod pack_profiles;
mod pending_writes;
mod transfer;

use std::collections::{BTreeMap, BTreeSet};

pub use auto_quality::AutoQuality;
pub(super) use transfer::Archive;

use super::host::Host;
use super::input::{KeyLabels, is_key_name};
use crate::pack::{Files, Problem, decode};
use crate::render::Quality;
use crate::rules::Rules;
use crate::scene::{DisplayOptions, Palette};
use crate::session::Replay;
use crate::sim::Name;
use crate::store::{
    Fault, FileError, Fingerprint, Home, Progress, SaveSummary, Score, Scores, Setting, SettingChange,
    Settings, Value, WriteOutcome, daily_seed, setting,
};
use carried_packs::CarriedPacks;
use pack_profiles::PackProfiles;
use pending_writes::PendingWrites;

/// The value of the language setting that stands for the system's.
pub const AUTOMATIC_LANGUAGE: &str = "auto";

pub struct Profile {
    pub home: Home,
    pub settings: Settings,
    pub progress: Progress,
    pub scores: Scores,
    /// The summary of each save, newest first.
    pub saves: Vec<SaveSummary>,
    /// The quality, unless the player has chosen one.
    pub tier: AutoQuality,
    /// What the platform can do. The platform sets it.
    pub host: Host,
    pub(super) key_labels: KeyLabels,
    pub(super) packs: PackProfiles,
    /// What the player has yet to be told.
    pub(super) file_errors: Vec<FileError>,
    /// The chapter at which the guide was left. It is not stored.
    pub(super) guide_chapter: usize,
    /// The command line's language, which overrides the setting until the player changes that.
    language_override: Option<String>,
    system_language: String,
    pending: PendingWrites,
    carried_packs: CarriedPacks,
    /// The ids of the installed modes that have a table for each day.
    daily_modes: BTreeSet<String>,
    /// The installed modes' `earlier_unlocks`, each as the mode, the earlier level and the one that it opens.
    earlier_unlocks: Vec<[Name; 3]>,
}

impl Profile {
    pub(super) fn open(home: Home, language_override: Option<String>, system_language: String) -> Self {
        let mut file_errors = Vec::new();
        let settings = home.settings(decode, &mut file_errors);
        let (progress, scores) = (home.read(&mut file_errors), home.read(&mut file_errors));
        let saves = home.saves(&mut file_errors);
        let mut profile = Self {
            packs: PackProfiles::open(&home, &saves),
            settings,
            progress,
            scores,
            saves,
            home,
            tier: AutoQuality::default(),
            host: Host::default(),
            key_labels: KeyLabels::default(),
            file_errors,
            guide_chapter: 0,
            language_override,
            system_language,
            pending: PendingWrites::default(),
            carried_packs: CarriedPacks::default(),
            daily_modes: BTreeSet::new(),
            earlier_unlocks: Vec::new(),
        };
        profile.check_keys();
        profile.check_language();
        profile
    }

    fn check_keys(&mut self) {
        let halves = [setting::LEFT_KEYS_LEFT.section, setting::RIGHT_KEYS_LEFT.section];
        for section in [setting::LEFT.section, Settings::ACTIONS].into_iter().chain(halves) {
            self.reject_settings(section, |_, value| {
                let Value::List(keys) = value else { return None };
                keys.iter()
                    .any(|key| !is_key_name(key))
                    .then(|| "[\"space\", \"z\", \"mouse_left\", \"pad_south\", …]".to_owned())
            });
        }
    }

    fn check_language(&mut self) {
        self.reject_settings(setting::LANGUAGE.section, |key, value| {
            let is_tag =
                |tag: &str| tag.split(['-', '_']).next().is_some_and(|first| (2..=3).contains(&first.len()));
            let wrong = key == setting::LANGUAGE.key
                && matches!(value, Value::Text(tag) if tag != AUTOMATIC_LANGUAGE && !is_tag(tag));
            wrong.then(|| "\"auto\" | \"en\" | \"es\" | …".to_owned())
        });
    }

    /// Call it when other packs are on. Rejects the values that their settings cannot have, but keeps those of absent
    /// packs.
    pub(super) fn follow_rules(&mut self, rules: &Rules) {
        self.reject_settings(Settings::OPTIONS, |id, value| {
            let Value::Text(text) = value else { return None };
            rules.settings.get(id)?.parse(text).err()
        });
        let daily_modes = rules.modes().filter(|mode| rules.is_daily(&mode.id));
        self.daily_modes = daily_modes.map(|mode| mode.id.to_string()).collect();
        self.move_daily_scores();

        self.earlier_unlocks.clear();
        for id in rules.modes().map(|mode| &mode.id) {
            let entries = rules.mode(id).into_iter().flat_map(|mode| &mode.earlier_unlocks);
            self.earlier_unlocks
                .extend(entries.map(|(earlier, level)| [id, earlier, level].map(Name::clone)));
        }
        self.add_progress(&self.with_gained_levels(self.progress.clone()));
    }

    /// Opens the levels that modes have gained since `progress` was stored, where it had earned them.
    fn with_gained_levels(&self, mut progress: Progress) -> Progress {
        for [mode, earlier, level] in &self.earlier_unlocks {
            progress.open_for_earlier_unlock(mode, earlier, level);
        }
        progress
    }

    /// Release 1 ranked all of a daily mode's days together. This moves each such score to the table of its own day.
    fn move_daily_scores(&mut self) {
        let is_undated =
            |score: &&Score| self.daily_modes.contains(&score.table.mode) && score.table.seed().is_none();
        for score in self.scores.all().iter().filter(is_undated).cloned().collect::<Vec<_>>() {
            // A run can end days after it began, so its time says which day's it is only if its replay is gone.
            let seed =
                self.replay_of(&score.id).map_or_else(|_| daily_seed(score.time), |replay| replay.end.seed);
            self.store_score(Score { table: score.table.with_seed(seed), ..score });
        }
    }

    /// Where `expected` returns what a value should have been, uses the default instead and tells the player.
    fn reject_settings(&mut self, section: &str, expected: impl Fn(&str, &Value) -> Option<String>) {
        let wrong = self
            .settings
            .section(section)
            .filter_map(|(key, value, line)| Some((key.to_owned(), line?, expected(key, value)?)));
        for (key, line, expected) in wrong.collect::<Vec<_>>() {
            self.settings.put(section, &key, None);
            let fault = Fault::BadSetting { line, key: format!("{section}.{key}"), expected: Some(expected) };
            self.file_errors.push(FileError { file: self.home.settings_path(), fault });
        }
    }

    /// Takes in what other copies of the game have stored.
    pub(super) fn refresh(&mut self) {
        self.try_pending_writes();
        let mut file_errors = Vec::new();
        let scores: Scores = self.home.read(&mut file_errors);
        // Where nothing can be written, this copy's own scores are all that there is.
        if scores != Scores::default() {
            self.scores = scores;
            for score in &self.pending.scores {
                self.scores.insert(score.clone());
            }
            self.move_daily_scores();
        }
        self.progress.merge(&self.home.read(&mut file_errors));
        self.saves = self.home.saves(&mut file_errors);
        self.packs.refresh();
        // The player was told of any other trouble when the files were first read.
        file_errors.retain(|file_error| matches!(file_error.fault, Fault::SetAside(_)));
        self.file_errors.append(&mut file_errors);
    }

    fn try_pending_writes(&mut self) {
        let are_profiles_stored = self.packs.store(&mut self.file_errors);
        self.pending.try_all(&self.home, are_profiles_stored, &mut self.file_errors);
    }

    /// Takes in the results of the background writes that have ended.
    pub(super) fn poll_writes(&mut self) {
        self.pending.poll(&self.home, &mut self.file_errors);
    }

    pub(super) fn is_writing(&self) -> bool {
        self.pending.is_writing()
    }

    /// Writes all that is still to be written, and waits for it.
    pub(super) fn finish_writes(&mut self) {
        // A write that is under way ends first, so that it gets another try if it fails.
        self.pending.wait(&self.home, &mut self.file_errors);
        self.try_pending_writes();
        self.pending.wait(&self.home, &mut self.file_errors);
    }

    pub fn set(&mut self, setting: &Setting, value: Value) {
        if self.settings.get(setting) != value {
            self.change(SettingChange::of(setting, value));
        }
    }

    pub(super) fn toggle(&mut self, flag: &Setting) {
        self.set(flag, Value::Flag(!self.settings.flag(flag)));
    }

    pub(super) fn change(&mut self, SettingChange { section, key, value }: SettingChange) {
        self.settings.put(section, &key, value.clone());
        self.pending.settings.insert((section.to_owned(), key), value);
        self.try_pending_writes();
    }

    /// The language as it was chosen: a tag, or [`AUTOMATIC_LANGUAGE`].
    pub(super) fn chosen_language(&self) -> String {
        self.language_override.clone().unwrap_or_else(|| self.settings.text(setting::LANGUAGE))
    }

    pub(super) fn choose_language(&mut self, language: String) {
        self.language_override = None;
        self.set(setting::LANGUAGE, Value::Text(language));
    }

    /// The language to show, like `es` or `pt-BR`.
    pub(super) fn language(&self) -> String {
        let chosen = self.chosen_language();
        if chosen == AUTOMATIC_LANGUAGE { self.system_language.clone() } else { chosen }
    }

    pub(super) fn add_progress(&mut self, gained: &Progress) {
        if self.progress.merge(gained) {
            self.pending.progress = Some(self.progress.clone());
            self.try_pending_writes();
        }
    }

    /// Stores the score at once, and its replay in the background.
    pub(super) fn add_score(&mut self, score: Score, replay: Replay) {
        // This score may push an earlier one off its table, whose replay must be there to be deleted.
        self.pending.wait(&self.home, &mut self.file_errors);
        self.pending.add_replay(score.id.clone(), replay);
        self.store_score(score);
    }

    /// Puts a name on a score and on its replay. Unless it is blank, it is remembered for the next score.
    pub(super) fn sign_score(&mut self, id: &str, name: String) {
        if let Some(score) = self.scores.get(id).filter(|score| score.name != name) {
            let score = Score { name: name.clone(), ..score.clone() };
            match self.replay_of(id) {
                Ok(mut replay) => {
                    replay.player.clone_from(&name);
                    self.add_score(score, replay);
                }
                // The player is told of a missing replay when they ask for it.
                Err(_) => self.store_score(score),
            }
        }
        if !name.is_empty() {
            self.set(setting::NAME, Value::Text(name));
        }
    }

    fn store_score(&mut self, score: Score) {
        self.scores.insert(score.clone());
        self.pending.scores.retain(|pending| pending.id != score.id);
        self.pending.scores.push(score);
        self.try_pending_writes();
    }

    /// A score's replay, whether or not its file is written yet, with the name that the score has now.
    pub(super) fn replay_of(&self, score: &str) -> Result<Replay, Problem> {
        let mut replay = match self.pending.replay(score) {
            Some(replay) => replay.clone(),
            None => Replay::open(&self.home.replay_of(score))?,
        };
        if let Some(score) = self.scores.get(score) {
            replay.player = score.name.clone();
        }
        Ok(replay)
    }

    /// The names of the packs that a save needs and that are not among `active`, if there are any.
    pub(super) fn missing_packs(&self, save: &SaveSummary, active: &[Files]) -> Option<String> {
        self.carried_packs.missing(&self.home, save, active)
    }

    /// The name of a mode that is not installed, from the rules that one of its saves or scores carries.
    pub(super) fn name_of_absent_mode(&self, mode: &str) -> Option<String> {
        self.carried_packs.mode_name(mode, &self.language(), || {
            let mut saves = self.saves.iter().filter(|save| save.mode == mode);
            let mut scores = self.scores.all().iter().filter(|score| score.table.mode == mode);
            let of_save = saves.find_map(|save| carried_packs::replays_of(&self.home, &save.id)?.pop());
            of_save.or_else(|| scores.find_map(|score| self.replay_of(&score.id).ok()))
        })
    }

    /// Deletes the save of a game that is over, as soon as its scores and profiles are stored.
    pub(super) fn retire_save(&mut self, id: String, fingerprint: Fingerprint) {
        self.pending.finished_saves.push((id, fingerprint));
        self.try_pending_writes();
    }

    /// Deletes a listed save. Returns false if it is kept because another window has played on it since.
    pub(super) fn delete_save(&mut self, id: &str) -> bool {
        let Some(save) = self.saves.iter().find(|save| save.id == id) else { return true };
        let deleted = self.home.delete_save(id, save.fingerprint);
        let was_changed = matches!(deleted, Ok(WriteOutcome::ChangedElsewhere));
        self.file_errors.extend(deleted.err());
        self.refresh();
        !was_changed
    }

    /// Deletes the saves of games that were left with nothing gained, which would only clutter the list.
    pub(super) fn delete_empty_saves(&mut self, active: &[Files]) {
        self.refresh();
        for save in &self.saves {
            let is_empty = save.score == 0 && save.level == 1 && save.players == 1;
            if is_empty && self.missing_packs(save, active).is_none() {
                self.file_errors.extend(self.home.delete_save(&save.id, save.fingerprint).err());
            }
        }
    }

    /// The stored values of the packs' settings, by id.
    pub(super) fn pack_settings(&self) -> BTreeMap<String, String> {
        let texts = self.settings.section(Settings::OPTIONS).filter_map(|(id, value, _)| {
            if let Value::Text(text) = value { Some((id.to_owned(), text.clone())) } else { None }
        });
        texts.collect()
    }

    pub(super) fn display_options(&self) -> DisplayOptions {
        let settings = &self.settings;
        DisplayOptions {
            shake: settings.factor(setting::SHAKE),
            glow: settings.factor(setting::GLOW),
            flashes: !settings.flag(setting::NO_FLASHES),
            aim_guide: settings.flag(setting::AIM_GUIDE),
            text_size: settings.factor(setting::TEXT_SIZE),
            palette: match settings.text(setting::PALETTE).as_str() {
                "protan" => Palette::Protan,
                "deutan" => Palette::Deutan,
                "tritan" => Palette::Tritan,
                _ => Palette::Standard,
            },
            quality: match settings.text(setting::QUALITY).as_str() {
                "low" => Quality::Low,
                "medium" => Quality::Medium,
                "high" => Quality::High,
                _ => self.tier.quality,
            },
        }
    }

    /// In a browser, whose folders mean nothing to the player, starts each path in the text from the data folder.
    pub(super) fn without_hidden_folders(&self, text: &str) -> String {
        if !self.host.is_browser {
            return text.to_owned();
        }
        text.replace(&*self.home.data_folder().join("").to_string_lossy(), "")
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.settings.number(setting::GAME_SPEED) < 100 || self.settings.flag(setting::AIM_GUIDE)
    }
}
