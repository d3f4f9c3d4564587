//! The game as the rules see it, and buttons that interfere with it.

use egui::{CollapsingHeader, ComboBox, DragValue, RichText, Ui};

use super::costs::Costs;
use super::theme::ACCENT;
use super::{Deck, Desk, filter_box};
use crate::script::{Body, Game, StatPart, StatStory, pack_of};
use crate::session::Command;
use crate::sim::{Name, Owner};

const MAX_STATES: usize = 100;
const MAX_LEVEL: u32 = 1000;

#[derive(Default)]
pub(super) struct Inspector {
    pub shows_shapes: bool,
    pub costs: Costs,
    filter: String,
    powerup: Option<Name>,
    level: u32,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, deck: &mut Deck, desk: &mut Desk) {
        ui.horizontal(|ui| self.grant(ui, deck, desk));
        ui.horizontal(|ui| self.jump(ui, deck, desk));
        ui.checkbox(&mut self.shows_shapes, "Collision shapes");
        ui.separator();
        let passes = filter_box(ui, &mut self.filter, "Filter stats, state and handlers");
        let stories = || desk.session.game().explain_stats().into_iter().filter(|story| passes(&story.id));
        let is_plain = |story: &StatStory| story.parts.is_empty() && story.base_from.is_none();
        CollapsingHeader::new("Stats").default_open(true).show(ui, |ui| {
            stories().filter(|story| !is_plain(story)).for_each(|story| stat(ui, &story));
            ui.collapsing("At their defaults", |ui| {
                stories().filter(is_plain).for_each(|story| stat(ui, &story))
            });
        });
        CollapsingHeader::new("State").default_open(true).show(ui, |ui| {
            let (states, game) = (desk.session.states(), desk.session.game());
            let mut shown = states.described().filter(|(definition, ..)| passes(definition));
            for (definition, owner, describe) in shown.by_ref().take(MAX_STATES) {
                ui.label(RichText::new(format!("{definition}{}", owner_name(&game, owner))).weak());
                ui.label(RichText::new(format!("{:.600}", describe())).monospace().size(11.0));
            }
            Some(shown.count())
                .filter(|&more| more > 0)
                .into_iter()
                .for_each(|more| _ = ui.weak(format!("{more} more: use the filter")));
        });
        CollapsingHeader::new("Cost of handlers")
            .default_open(true)
            .show(ui, |ui| self.costs.show(ui, &passes));
    }

    fn grant(&mut self, ui: &mut Ui, deck: &mut Deck, desk: &mut Desk) {
        let (rules, game) = (desk.session.game().rules.clone(), desk.session.game());
        let mut all: Vec<_> = rules
            .definitions
            .iter()
            .filter(|definition| matches!(definition.body, Body::PowerUp(_)))
            .map(|definition| &definition.id)
            .collect();
        all.sort_by_key(|id| {
            (rules.packs.iter().rev().position(|pack| pack.id() == pack_of(id)), !game.has(id), *id)
        });
        drop(game);
        let Some(chosen) =
            self.powerup.clone().filter(|id| all.contains(&id)).or(all.first().copied().cloned())
        else {
            return;
        };
        if ui.button("Grant").clicked() {
            // It is among the power-ups, so there is nothing to go wrong.
            let _ = deck.obey(desk.session, &Command::Grant(chosen.to_string()));
        }
        ComboBox::from_id_salt("power-up").width(200.0).height(420.0).selected_text(&*chosen).show_ui(
            ui,
            |ui| {
                all.into_iter()
                    .for_each(|id| _ = ui.selectable_value(&mut self.powerup, Some(id.clone()), &**id));
            },
        );
    }

    fn jump(&mut self, ui: &mut Ui, deck: &mut Deck, desk: &mut Desk) {
        let (rules, levels) = (desk.session.game().rules.clone(), desk.session.game().progression());
        self.level =
            self.level.clamp(1, levels.as_ref().map_or(MAX_LEVEL, |levels| levels.len().max(1) as u32));
        if ui.button("Jump to level").clicked() {
            deck.start(desk.session, &Command::Jump(self.level));
        }
        let Some(levels) = levels else { return drop(ui.add(DragValue::new(&mut self.level))) };
        let name = |number: u32| {
            let level = levels.get(number as usize - 1).and_then(|id| rules.levels.get(id));
            format!("{number}  {}", level.map(|level| desk.words(&level.plan.name)).unwrap_or_default())
        };
        ComboBox::from_id_salt("level").width(156.0).height(420.0).selected_text(name(self.level)).show_ui(
            ui,
            |ui| {
                (1..=levels.len() as u32)
                    .for_each(|number| _ = ui.selectable_value(&mut self.level, number, name(number)));
            },
        );
    }
}

fn stat(ui: &mut Ui, StatStory { id, base, base_from, parts, value }: &StatStory) {
    let short = |number: f64| (number * 1e3).round() / 1e3;
    ui.horizontal(|ui| {
        ui.label(&**id);
        ui.label(RichText::new(short(*value).to_string()).monospace().color(ACCENT));
    });
    let from =
        base_from.as_ref().map_or("the default".to_owned(), |pack| format!("the mode, by pack {pack}"));
    let parts: Vec<_> =
        parts.iter().filter(|part| (part.modifier.add, part.modifier.mul) != (0.0, 1.0)).collect();
    let lines = parts.iter().map(|StatPart { definition, pack, modifier }| {
        let add = (modifier.add != 0.0).then(|| format!("{:+} ", short(modifier.add)));
        let mul = (modifier.mul != 1.0).then(|| format!("×{} ", short(modifier.mul)));
        format!("{}{}from {definition}, by pack {pack}", add.unwrap_or_default(), mul.unwrap_or_default())
    });
    if !parts.is_empty() || base_from.is_some() {
        let lines: Vec<_> = [format!("{} from {from}", short(*base))]
            .into_iter()
            .chain(lines.take(MAX_STATES))
            .map(|line| format!("    {line}"))
            .collect();
        ui.label(RichText::new(lines.join("\n")).size(11.5).weak());
    }
}

fn owner_name(Game { world, .. }: &Game, owner: Owner) -> String {
    let Owner::Handle(id) = owner else { return String::new() };
    match world.bricks.get(id) {
        Some(brick) => format!(", for the brick in column {}, row {}", brick.column + 1, brick.row + 1),
        None if id == world.level_handle => ", for the level".to_owned(),
        None => format!(", for handle {id}"),
    }
}
