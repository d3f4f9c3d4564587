//! The panel under the level editor, which lets the bots play the level and shows how they did.

mod figures;
mod maps;
mod run;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Align, Button, ComboBox, Key, Label, Layout, Modifiers, ProgressBar, RichText, Sense, Ui};

use super::document::Document;
use crate::pack::Files;
use crate::session::balance::{LevelGames, LevelTally};
use crate::session::{Session, Skill, Timeline};
use crate::sim::Name;
use crate::studio::error_panel::place_in_stack;
use crate::studio::field_painter::FieldPainter;
use crate::studio::theme::{BAD, CHANGED};
use crate::studio::{PanelRequests, is_pack};
use maps::MapView;
use run::Run;

const SKILLS: [(Skill, &str); 2] = [(Skill::Casual, "Casual"), (Skill::Expert, "Expert")];
const COUNTS: [u64; 6] = [5, 10, 20, 50, 100, 200];
/// The default of `rebote balance`.
const USUAL_COUNT: u64 = 20;
const MAX_FAILURES_SHOWN: usize = 2;

/// The games of one press of the button, and what has come of them so far.
struct Results {
    games: Arc<LevelGames>,
    tally: LevelTally,
}

/// The rules and the version of the level that the results were last compared with.
struct Checked {
    packs: Rc<[Files]>,
    version: u64,
    is_outdated: bool,
}

pub(super) struct BotTrial {
    skill: Skill,
    count: u64,
    run: Option<Run>,
    latest: Option<Results>,
    previous: Option<Results>,
    /// The latest and the previous results of the levels that are not open.
    of_other_levels: BTreeMap<Name, (Results, Option<Results>)>,
    checked: Option<Checked>,
    map: MapView,
}

impl Default for BotTrial {
    fn default() -> Self {
        Self {
            skill: Skill::Casual,
            count: USUAL_COUNT,
            run: None,
            latest: None,
            previous: None,
            of_other_levels: BTreeMap::new(),
            checked: None,
            map: MapView::default(),
        }
    }
}

impl BotTrial {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        (session, timeline): (&Session, &Timeline),
        requests: &mut PanelRequests,
    ) {
        self.follow_level(&document.id);
        self.collect_results(ui);
        self.check_for_changes(document, timeline);
        ui.add_space(5.0);
        ui.horizontal_wrapped(|ui| {
            if self.buttons(ui) {
                self.start(document, session, timeline);
                ui.request_repaint();
            }
            self.status(ui);
        });
        if let Some(latest) = &self.latest {
            figures::show(ui, latest, self.previous.as_ref());
            show_failures(ui, &latest.tally, requests);
            ui.horizontal(|ui| self.map.controls(ui, &latest.tally));
        }
        ui.add_space(2.0);
    }

    /// Draws the chosen map over a field of this size.
    pub fn draw_map(&mut self, field: &FieldPainter, size: glam::Vec2) {
        if let Some(latest) = &self.latest {
            self.map.draw(field, size, &latest.tally, self.is_outdated());
        }
    }

    /// Returns whether the games should start.
    fn buttons(&mut self, ui: &mut Ui) -> bool {
        let (label, help) = match self.run {
            Some(_) => ("Stop", "Keeps the games that have ended (Ctrl+B)"),
            None => ("Let the bots play", "Measures the level as it is here, saved or not (Ctrl+B)"),
        };
        let clicked = ui.add(Button::new(label).min_size([116.0, 0.0].into())).on_hover_text(help).clicked();
        let pressed = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::B)) || clicked;
        for (skill, name) in SKILLS {
            ui.selectable_value(&mut self.skill, skill, name).on_hover_text("Which bot plays");
        }
        let counts =
            ComboBox::from_id_salt("games").width(84.0).selected_text(format!("{} games", self.count));
        counts.show_ui(ui, |ui| {
            for count in COUNTS {
                ui.selectable_value(&mut self.count, count, format!("{count} games"));
            }
        });
        pressed && self.run.take().is_none()
    }

    fn status(&mut self, ui: &mut Ui) {
        let Some(latest) = &self.latest else { return };
        if let Some(run) = &self.run {
            let (played, count) = (latest.tally.count(), run.count());
            let bar = ProgressBar::new(played as f32 / count as f32).desired_width(150.0).corner_radius(3.0);
            ui.add(bar.text(format!("{played} of {count} played")));
        }
        let note = match &latest.tally.maps {
            _ if self.is_outdated() => {
                RichText::new("Out of date: the level or the rules have changed").color(CHANGED)
            }
            Some(maps) => RichText::new(match (&maps.setting.mode_name, maps.setting.number) {
                (mode, Some(number)) => format!("As level {number} of {mode}"),
                (mode, None) => format!("In {mode}, which does not list it"),
            })
            .weak(),
            None => RichText::default(),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Close").on_hover_text("Forgets these figures").clicked() {
                (self.run, self.latest, self.previous) = (None, None, None);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(note).truncate()));
        });
    }

    fn start(&mut self, document: &Document, session: &Session, timeline: &Timeline) {
        let games = Arc::new(LevelGames {
            packs: packs_with(document, timeline),
            level: document.id.clone(),
            options: session.options().clone(),
            seats: session.seat_count(),
            skill: self.skill,
        });
        self.run = Some(Run::start(games.clone(), self.count));
        let replaced = self.latest.replace(Results { games, tally: LevelTally::default() });
        // A run that gave no figures is not worth comparing with.
        self.previous = replaced.filter(|replaced| replaced.tally.maps.is_some()).or(self.previous.take());
        self.checked = None;
    }

    /// Stops the games of a level that has been closed, and brings back the results of the one that is open.
    fn follow_level(&mut self, open: &Name) {
        if let Some(closed) = self.latest.take_if(|latest| latest.games.level != *open) {
            self.of_other_levels.insert(closed.games.level.clone(), (closed, self.previous.take()));
            self.run = None;
        }
        if let Some((latest, previous)) = self.of_other_levels.remove(open) {
            (self.latest, self.previous, self.checked) = (Some(latest), previous, None);
        }
    }

    fn collect_results(&mut self, ui: &Ui) {
        let (Some(run), Some(latest)) = (&mut self.run, &mut self.latest) else { return };
        let (played, has_more) = run.poll(ui.ctx());
        played.into_iter().for_each(|game| latest.tally.add(game));
        self.run.take_if(|_| !has_more);
    }

    fn is_outdated(&self) -> bool {
        self.checked.as_ref().is_some_and(|checked| checked.is_outdated)
    }

    /// Compares the files themselves, so that results are up to date again once a change is undone.
    fn check_for_changes(&mut self, document: &Document, timeline: &Timeline) {
        let Some(latest) = &self.latest else { return };
        let (packs, version) = (timeline.shared_latest_packs(), document.version());
        if self
            .checked
            .as_ref()
            .is_none_or(|last| last.version != version || !Rc::ptr_eq(&last.packs, &packs))
        {
            let is_outdated = packs_with(document, timeline) != latest.games.packs;
            self.checked = Some(Checked { packs, version, is_outdated });
        }
    }
}

/// The newest packs, which have the sliders' values, with the level as it is in the editor.
fn packs_with(document: &Document, timeline: &Timeline) -> Vec<Files> {
    let mut packs = timeline.latest_packs().to_vec();
    if let Some(pack) = packs.iter_mut().find(|pack| is_pack(pack, &document.file.pack)) {
        pack.contents.insert(document.file.name.clone(), document.to_bytes().into());
    }
    packs
}

fn show_failures(ui: &mut Ui, tally: &LevelTally, requests: &mut PanelRequests) {
    for failure in tally.failures.iter().take(MAX_FAILURES_SHOWN) {
        let when = match (failure.seed, failure.games) {
            (None, _) => "No game can start".to_owned(),
            (Some(seed), 1) => format!("An error ended the game with seed {seed}"),
            (Some(seed), games) => format!("An error ended {games} games, the first with seed {seed}"),
        };
        let text = RichText::new(format!("{when}: {}", failure.problem)).color(BAD);
        let line = Label::new(text).truncate().show_tooltip_when_elided(false).sense(Sense::click());
        let line = ui.add(line).on_hover_ui(|ui| _ = ui.monospace(failure.problem.report(false)));
        if line.clicked()
            && let Some(place) = failure.problem.context().and_then(|context| place_in_stack(&context))
        {
            requests.show_script(place);
        }
    }
}
