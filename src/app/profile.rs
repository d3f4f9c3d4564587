//! What the player has stored, as far as this copy of the game knows it.

use std::collections::BTreeMap;

use super::Tier;
use super::backlog::Backlog;
use super::input::is_key_name;
use crate::pack::decode;
use crate::render::Quality;
use crate::scene::{Comfort, Palette};
use crate::script::Rules;
use crate::store::{Fault, Home, Progress, SaveSummary, Scores, Setting, Settings, Trouble, Value, setting};

pub struct Profile {
    pub home: Home,
    pub settings: Settings,
    pub progress: Progress,
    pub scores: Scores,
    /// Newest first.
    pub saves: Vec<SaveSummary>,
    /// The quality, unless the player has chosen one.
    pub tier: Tier,
    /// What the player has yet to be told.
    pub(super) troubles: Vec<Trouble>,
    pub(super) backlog: Backlog,
}

impl Profile {
    pub(super) fn open(home: Home) -> Self {
        let mut troubles = Vec::new();
        let settings = home.settings(decode, &mut troubles);
        let (progress, scores, saves) =
            (home.read(&mut troubles), home.read(&mut troubles), home.saves(&mut troubles));
        let (tier, backlog) = Default::default();
        let mut profile = Self { home, settings, progress, scores, saves, tier, troubles, backlog };
        for section in [setting::LEFT.section, Settings::ACTIONS] {
            profile.refuse(section, |_, value| {
                let Value::List(keys) = value else { return None };
                keys.iter()
                    .any(|key| !is_key_name(key))
                    .then(|| "[\"space\", \"z\", \"mouse_left\", \"pad_south\", …]".to_owned())
            });
        }
        profile.refuse(setting::LANGUAGE.section, |key, value| {
            let is_tag =
                |tag: &str| tag.split(['-', '_']).next().is_some_and(|first| (2..=3).contains(&first.len()));
            let wrong = key == setting::LANGUAGE.key
                && matches!(value, Value::Text(tag) if tag != "auto" && !is_tag(tag));
            wrong.then(|| "\"auto\" | \"en\" | \"es\" | …".to_owned())
        });
        profile
    }

    /// Names the values that the loaded packs' settings cannot have. Those of absent packs are kept.
    pub(super) fn check_options(&mut self, rules: &Rules) {
        self.refuse(Settings::OPTIONS, |id, value| {
            let Value::Text(text) = value else { return None };
            rules.settings.get(id)?.parse(text).err()
        });
    }

    /// Goes back to the default wherever `expected` says what a value should have been.
    fn refuse(&mut self, section: &str, expected: impl Fn(&str, &Value) -> Option<String>) {
        let wrong = self
            .settings
            .section(section)
            .filter_map(|(key, value, line)| Some((key.to_owned(), line?, expected(key, value)?)));
        for (key, line, expected) in wrong.collect::<Vec<_>>() {
            self.settings.put(section, &key, None);
            let fault = Fault::BadSetting { line, key: format!("{section}.{key}"), expected: Some(expected) };
            self.troubles.push(Trouble { file: self.home.settings_path(), fault });
        }
    }

    /// Takes in what other copies of the game have stored.
    pub(super) fn refresh(&mut self) {
        self.store_backlog();
        // Most of it the player has been told already.
        let mut troubles = Vec::new();
        let (scores, progress) = (self.home.read::<Scores>(&mut troubles), self.home.read(&mut troubles));
        // Where nothing can be written, this copy's own scores are all that there is.
        if scores != Scores::default() {
            self.scores = scores;
            self.backlog.scores.iter().for_each(|(score, _)| drop(self.scores.insert(score.clone())));
        }
        self.progress.merge(&progress);
        self.saves = self.home.saves(&mut troubles);
        self.troubles
            .extend(troubles.into_iter().filter(|trouble| matches!(trouble.fault, Fault::SetAside(_))));
    }

    pub fn set(&mut self, setting: &Setting, value: Value) {
        if self.settings.get(setting) != value {
            self.put(setting.section, setting.key, Some(value));
        }
    }

    pub(super) fn put(&mut self, section: &str, key: &str, value: Option<Value>) {
        self.backlog.settings.insert((section.to_owned(), key.to_owned()), value.clone());
        self.store_backlog();
        self.settings.put(section, key, value);
    }

    pub(super) fn add_progress(&mut self, gained: &Progress) {
        if self.progress.merge(gained) {
            self.backlog.progress = true;
            self.store_backlog();
        }
    }

    /// The packs' settings, by id.
    pub(super) fn options(&self) -> BTreeMap<String, String> {
        let texts = self.settings.section(Settings::OPTIONS).filter_map(|(id, value, _)| {
            if let Value::Text(text) = value { Some((id.to_owned(), text.clone())) } else { None }
        });
        texts.collect()
    }

    pub(super) fn comfort(&self) -> Comfort {
        let settings = &self.settings;
        Comfort {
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

    pub(super) fn is_assisted(&self) -> bool {
        self.settings.number(setting::GAME_SPEED) < 100 || self.settings.flag(setting::AIM_GUIDE)
    }
}
