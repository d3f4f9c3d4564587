//! The way into a game and out of it: the title, modes, levels, saves, the pause and the results.

use super::{Action, Menu};
use crate::app::Live;
use crate::app::saving::missing_packs;
use crate::pack::{Format, figure, literal};
use crate::script::Rules;
use crate::sim::{Name, Outcome};
use crate::store::{self, SaveSummary};
use crate::ui::{Emblem, Row, Screen, Style, Value, say, say_of, say_with};

impl Live {
    pub(super) fn rules(&self) -> std::rc::Rc<Rules> {
        self.stage.session.game().rules.clone()
    }

    /// Its id, if its pack is gone.
    pub(super) fn mode_name(&self, mode: &str) -> String {
        self.rules().definition(mode).map_or_else(|| literal(mode), |mode| mode.name.clone())
    }

    /// A mode's name, and that of the set of levels that was played in it.
    pub(super) fn game_name(&self, mode: &str, levels: Option<&String>) -> String {
        let mode = self.mode_name(mode);
        levels.map_or_else(|| mode.clone(), |levels| format!("{mode}  ·  {}", literal(levels)))
    }

    /// The chosen mode's levels that are listed, each with its number and whether a game can start there.
    fn levels(&self) -> Vec<(u32, Name, bool)> {
        let (mode, progress, loose) =
            (&self.options.mode, &self.profile.progress, self.shelf.levels().is_some());
        let levels = (1..).zip(self.rules().progression(mode).unwrap_or_default());
        let is_open = |number, id: &Name| {
            loose || number == 1 || number == self.options.level || progress.of(mode, id).unlocked
        };
        levels.map(|(number, id)| (number, id.clone(), is_open(number, &id))).collect()
    }

    /// The furthest level to go on from that is past the first and no further than `most`, with its name.
    fn furthest_level(&self, most: u32) -> Option<(u32, String)> {
        let (number, id, _) =
            self.levels().into_iter().rfind(|&(number, _, open)| open && (2..=most).contains(&number))?;
        Some((number, self.rules().levels.get(&id)?.plan.name.clone()))
    }

    pub(super) fn title_menu(&self) -> Menu {
        let mut menu = Menu::new(Style::Title, "Rebote".to_owned());
        let (packs, saves) = (self.packs(), &self.profile.saves);
        let at_level = |level: u32| Value::Text(say_of("level", level));
        // With `--level` or `--levels`, the player has said what they came for.
        let asked = self.options.level > 1 || packs.iter().any(|pack| pack.loose);
        let save = saves
            .iter()
            .find(|save| !asked && save.mode == self.options.mode && missing_packs(save, &packs).is_none());
        let world = self.furthest_level((self.levels().len() as u32).saturating_sub(1)).filter(|_| !asked);
        match (save, world) {
            (Some(save), _) => menu
                .add(Row::new(say("continue")).with(at_level(save.level)), Action::Resume(save.id.clone())),
            (_, Some((level, _))) => {
                menu.add(Row::new(say("continue")).with(at_level(level)), Action::Start(level))
            }
            _ => menu.add(
                Row::new(say("play")).with(Value::Text(self.mode_name(&self.options.mode))),
                Action::Start(self.options.level),
            ),
        }
        menu.add(Row::new(say("new-game")), Action::open(Screen::Modes));
        if !saves.is_empty() {
            menu.add(Row::new(say("saves")), Action::open(Screen::Saves));
        }
        for (name, screen) in [
            ("scores", Screen::Scores),
            ("guide", Screen::Guide),
            ("packs", Screen::Packs),
            ("settings", Screen::Settings),
        ] {
            menu.add(Row::new(say(name)), Action::open(screen));
        }
        menu.add(Row::new(say("quit")), Action::Quit);
        menu
    }

    pub(super) fn modes_menu(&self) -> Menu {
        let mut menu = Menu::new(Style::List, say("new-game"));
        for mode in self.rules().modes_in_order() {
            let best =
                self.profile.scores.ranked(&self.table_for(&mode.id)).first().map(|best| figure(best.score));
            let row = Row::new(&mode.name)
                .about(&mode.description)
                .about(best.map(|best| say_of("best", best)).unwrap_or_default());
            menu.add(row, Action::Mode(mode.id.to_string()));
        }
        menu.add(Row::new(say("sets")).about(say("sets.description")), Action::open(Screen::Sets));
        menu
    }

    pub(super) fn levels_menu(&self) -> Menu {
        let (rules, mode) = (self.rules(), &self.options.mode);
        let set = self.shelf.levels().map(|files| literal(&files.title()));
        let mut menu = Menu::new(Style::List, set.clone().unwrap_or_else(|| self.mode_name(mode)));
        let description = rules.definition(mode).map(|mode| mode.description.clone()).unwrap_or_default();
        menu.add(Row::new(say("start")).about(description), Action::Start(self.options.level));
        if set.is_none() && rules.mode_for(Format::Lbreakout).is_some_and(|own| **own == **mode) {
            menu.add(Row::new(say("sets")).about(say("sets.description")), Action::open(Screen::Sets));
        }
        rules.ranked_settings(mode).for_each(|(id, _)| self.add_pack_setting(&mut menu, id));
        let players = Row::new(say("players")).with(Value::Choice(self.menus.players.to_string()));
        menu.add(players.about(say("players.description")), Action::Players);

        let levels = self.levels();
        for (number, id, open) in levels.iter().filter(|_| levels.len() > 1) {
            let (Some(level), won) = (rules.levels.get(id), &self.profile.progress.of(mode, id).medals)
            else {
                continue;
            };
            let mut row = Row { dim: !open, ..Row::new(format!("{number}   {}", level.plan.name)) };
            row = row.about(&level.plan.description).about(if *open { String::new() } else { say("locked") });
            row = row.about(if level.plan.author.is_empty() {
                String::new()
            } else {
                say_of("pack-by", level.plan.author.clone())
            });
            let mut emblems = Vec::new();
            for (id, medal) in rules.medals_of(mode) {
                let has = won.contains(&**id);
                row = row.about(format!(
                    "{} {}: {}",
                    if has { "✓" } else { "○" },
                    medal.name,
                    medal.description
                ));
                emblems.push(has.then(|| Emblem {
                    glyph: medal.glyph.clone(),
                    color: medal.color,
                    bad: false,
                }));
            }
            let value = if *open || !won.is_empty() {
                Value::Emblems(emblems)
            } else {
                Value::Text(say("locked-short"))
            };
            menu.add(row.with(value), if *open { Action::Start(*number) } else { Action::Locked(*number) });
        }
        menu
    }

    fn save_lines(&self, save: &SaveSummary) -> Vec<String> {
        let standing =
            format!("{}  ·  {}", say_of("level", save.level), say_of("points", figure(save.score)));
        let players = (save.players > 1).then(|| say_of("so-many-players", save.players));
        [Some(standing), Some(store::date_of(save.time)), players, missing_packs(save, &self.packs())]
            .into_iter()
            .flatten()
            .collect()
    }

    pub(super) fn saves_menu(&self) -> Menu {
        let (mut menu, packs) = (Menu::new(Style::List, say("saves")), self.packs());
        for save in &self.profile.saves {
            let dim = missing_packs(save, &packs).is_some();
            let value = Value::Text(if dim { say("pack-missing") } else { say_of("level", save.level) });
            let row = Row {
                about: self.save_lines(save),
                dim,
                ..Row::new(self.game_name(&save.mode, save.levels.as_ref())).with(value)
            };
            menu.add(row, Action::Open(Screen::Save, save.id.clone()));
        }
        menu
    }

    pub(super) fn save_menu(&self, id: &str) -> Menu {
        let save = self.profile.saves.iter().find(|save| save.id == id);
        let mut menu = Menu::new(
            Style::Card,
            save.map_or_else(|| say("saves"), |save| self.game_name(&save.mode, save.levels.as_ref())),
        );
        if let Some(save) = save {
            menu.page.lines = self.save_lines(save);
            let dim = missing_packs(save, &self.packs()).is_some();
            menu.add(Row { dim, ..Row::new(say("continue")) }, Action::Resume(id.to_owned()));
            menu.add(
                Row::new(say(if self.menus.visit().warned { "delete-surely" } else { "delete" })),
                Action::Delete(id.to_owned()),
            );
        }
        menu.add(Row::new(say("back")), Action::Back);
        menu
    }

    pub(super) fn pause_menu(&self) -> Menu {
        let turn = self
            .party
            .as_ref()
            .filter(|party| party.players.len() > 1)
            .map(|party| say_of("player", party.turn + 1));
        let mut menu = Menu::new(Style::Card, turn.unwrap_or_else(|| say("paused")));
        menu.add(Row::new(say("go-on")), Action::GoOn);
        menu.add(Row::new(say("guide")), Action::open(Screen::Guide));
        menu.add(Row::new(say("settings")), Action::open(Screen::Settings));
        menu.add(Row::new(say("save-and-title")), Action::Title);
        menu.add(Row::new(say("save-and-quit")), Action::Quit);
        menu
    }

    pub(super) fn results_menu(&self) -> Menu {
        let (session, world) = (&self.stage.session, self.stage.session.world());
        let players: Vec<_> =
            self.party.iter().flat_map(|party| party.players.iter().zip(party.stages(&self.stage))).collect();
        let (alone, won) = (players.len() == 1, session.outcome() == Some(Outcome::Won));
        let title = world.ending.title.clone().filter(|_| alone);
        let mut menu =
            Menu::new(Style::Card, title.unwrap_or_else(|| say(if alone && won { "won" } else { "lost" })));
        let (mut ranked, mut unsigned) = (String::new(), Vec::new());
        for (number, (player, stage)) in (1usize..).zip(&players) {
            let (world, who) = (stage.session.world(), (!alone).then(|| say_of("player", number)));
            let place = player.score.as_ref().and_then(|id| Some((id, self.profile.scores.place_of(id)?)));
            let parts = [
                who.clone(),
                Some(say_of("points", figure(world.score))),
                Some(say_of("level", world.level)),
                place.map(|(_, place)| say_of("place", place)),
            ];
            menu.page.lines.push(parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "));
            if let Some(score) = place.and_then(|(id, _)| self.profile.scores.get(id)) {
                let row = Row::new(who.map_or_else(|| say("sign"), |who| say_of("sign-as", who)));
                unsigned.push((row.with(Value::Text(literal(&score.name))), score.id.clone()));
                ranked = score.id.clone();
            }
        }
        menu.page.lines.extend(world.ending.prompt.clone());
        unsigned.into_iter().for_each(|(row, id)| menu.add(row, Action::Open(Screen::Name, id)));
        let reached =
            self.furthest_level(world.level).filter(|(level, _)| !won && *level > session.options().level);
        if let Some((level, name)) = reached {
            menu.add(
                Row::new(say_with("go-on-from", [("level", level.into()), ("name", name.into())])),
                Action::Start(level),
            );
        }
        menu.add(Row::new(say("again")), Action::Again);
        if alone {
            menu.add(Row::new(say("watch")), Action::WatchLast);
        }
        menu.add(Row::new(say("scores")), Action::Open(Screen::Scores, ranked));
        menu.add(Row::new(say("title")), Action::Title);
        menu
    }
}
