//! The Inspect tab: the game's stats and state, and buttons that grant a power-up or jump to a level.

use egui::{CollapsingHeader, ComboBox, DragValue, RichText, Ui};

use super::handler_costs::HandlerCosts;
use super::theme::ACCENT;
use super::widgets::{definition_link, filter_box};
use super::{PanelRequests, PlaybackControls, StudioContext, switched_off};
use crate::pack::with_commas;
use crate::rules::{Body, Game, Rules, StatBreakdown, StatPart, pack_of};
use crate::session::Command;
use crate::sim::{Name, Owner};

const MAX_STATES: usize = 100;
const MAX_LEVEL: u32 = 1000;

#[derive(Default)]
pub(super) struct Inspector {
    pub shows_shapes: bool,
    pub costs: HandlerCosts,
    filter: String,
    powerup: Option<Name>,
    level: u32,
}

impl Inspector {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
        requests: &mut PanelRequests,
    ) {
        switched_off::show(ui, playback, cx, requests);
        ui.horizontal(|ui| self.grant_controls(ui, playback, cx));
        ui.horizontal(|ui| self.jump_controls(ui, playback, cx));
        ui.checkbox(&mut self.shows_shapes, "Collision shapes");
        ui.separator();
        let seat = playback.seat();
        show_seats(ui, &cx.session.game(), seat);
        let passes = filter_box(ui, &mut self.filter, "Filter stats, state and handlers");
        let explanations = || {
            cx.session
                .game()
                .stat_breakdowns_of(seat)
                .into_iter()
                .filter(|explanation| passes(&explanation.id))
        };
        let rules = cx.session.game().rules.clone();
        let is_default =
            |explanation: &StatBreakdown| explanation.parts.is_empty() && explanation.base_from.is_none();
        CollapsingHeader::new("Stats").default_open(true).show(ui, |ui| {
            explanations()
                .filter(|explanation| !is_default(explanation))
                .for_each(|explanation| show_stat(ui, &explanation, &rules, requests));
            ui.collapsing("At their defaults", |ui| {
                explanations()
                    .filter(is_default)
                    .for_each(|explanation| show_stat(ui, &explanation, &rules, requests))
            });
        });
        CollapsingHeader::new("State").default_open(true).show(ui, |ui| {
            let (mut states, game) = (cx.session.states(), cx.session.game());
            states.tables = states.tables.map_text(|text| game.rules.translations.readable(text));
            let mut shown = states.described().filter(|(definition, ..)| passes(definition));
            for (definition, owner, describe) in shown.by_ref().take(MAX_STATES) {
                let title = RichText::new(format!("{definition}{}", owner_name(&game, owner))).weak();
                definition_link(ui, title, definition, &rules, requests);
                ui.label(RichText::new(format!("{:.600}", describe())).monospace().size(11.0));
            }
            let more = shown.count();
            if more > 0 {
                ui.weak(format!("{more} more: use the filter"));
            }
        });
        CollapsingHeader::new("Cost of handlers")
            .default_open(true)
            .show(ui, |ui| self.costs.show(ui, &passes, &rules, requests));
    }

    fn grant_controls(&mut self, ui: &mut Ui, playback: &mut PlaybackControls, cx: &mut StudioContext) {
        let game = cx.session.game();
        let rules = game.rules.clone();
        let mut powerups: Vec<_> = rules
            .definitions
            .iter()
            .filter(|definition| matches!(definition.body, Body::PowerUp(_)))
            .map(|definition| &definition.id)
            .collect();
        powerups.sort_by_key(|id| {
            (rules.packs.iter().rev().position(|pack| pack.id() == pack_of(id)), !game.has(id), *id)
        });
        drop(game);
        let Some(chosen) =
            self.powerup.clone().filter(|id| powerups.contains(&id)).or(powerups.first().copied().cloned())
        else {
            return;
        };
        if ui.button("Grant").clicked() {
            playback.grant(cx.session, &chosen);
        }
        ComboBox::from_id_salt("power-up").width(200.0).height(420.0).selected_text(&*chosen).show_ui(
            ui,
            |ui| {
                for id in powerups {
                    ui.selectable_value(&mut self.powerup, Some(id.clone()), &**id);
                }
            },
        );
    }

    fn jump_controls(&mut self, ui: &mut Ui, playback: &mut PlaybackControls, cx: &mut StudioContext) {
        let rules = cx.session.game().rules.clone();
        let levels = cx.session.game().progression();
        self.level =
            self.level.clamp(1, levels.as_ref().map_or(MAX_LEVEL, |levels| levels.len().max(1) as u32));
        if ui.button("Jump to level").clicked() {
            playback.start(cx.session, &Command::Jump(self.level));
        }
        let Some(levels) = levels else {
            ui.add(DragValue::new(&mut self.level));
            return;
        };
        let name = |number: u32| {
            let level = levels.get(number as usize - 1).and_then(|id| rules.levels.get(id));
            format!("{number}  {}", level.map(|level| cx.in_english(&level.plan.name)).unwrap_or_default())
        };
        ComboBox::from_id_salt("level").width(156.0).height(420.0).selected_text(name(self.level)).show_ui(
            ui,
            |ui| {
                for number in 1..=levels.len() as u32 {
                    ui.selectable_value(&mut self.level, number, name(number));
                }
            },
        );
    }
}

/// Lists the seats if there are several, and marks the one whose stats are shown.
fn show_seats(ui: &mut Ui, Game { world, .. }: &Game, chosen: usize) {
    if world.seat_count() == 1 {
        return;
    }
    for seat in 0..world.seat_count() {
        let effects = world.effects.iter().filter(|effect| effect.seat == seat).take(MAX_STATES);
        let effects: String = effects.map(|effect| format!(", {}", effect.powerup)).collect();
        let lives =
            if world.is_out(seat) { "out".to_owned() } else { format!("♥ {}", world.lives_of(seat)) };
        let line = RichText::new(format!(
            "Seat {}: {}, {lives}{effects}",
            seat + 1,
            with_commas(world.own_score_of(seat))
        ));
        ui.label(if seat == chosen { line.color(ACCENT) } else { line });
    }
    ui.weak(format!("The stats and Grant are seat {}'s. Choose another under the game.", chosen + 1));
    ui.separator();
}

/// Shows a stat's value, and what each part of it comes from.
fn show_stat(
    ui: &mut Ui,
    StatBreakdown { id, base, base_from, parts, value }: &StatBreakdown,
    rules: &Rules,
    requests: &mut PanelRequests,
) {
    let rounded = |number: f64| (number * 1e3).round() / 1e3;
    ui.horizontal(|ui| {
        ui.label(&**id);
        ui.label(RichText::new(rounded(*value).to_string()).monospace().color(ACCENT));
    });
    let from =
        base_from.as_ref().map_or("the default".to_owned(), |pack| format!("the mode, by pack {pack}"));
    let parts: Vec<_> = parts.iter().filter_map(|part| Some((part.change()?, part))).collect();
    if parts.is_empty() && base_from.is_none() {
        return;
    }
    let small = |line: String| RichText::new(format!("    {line}")).size(11.5).weak();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(small(format!("{} from {from}", rounded(*base))));
        for (change, StatPart { definition, pack, .. }) in parts.into_iter().take(MAX_STATES) {
            let line = small(format!("{change} from {definition}, by pack {pack}"));
            definition_link(ui, line, definition, rules, requests);
        }
    });
}

fn owner_name(Game { world, .. }: &Game, owner: Owner) -> String {
    let Owner::Handle(id) = owner else { return String::new() };
    match world.bricks.get(id) {
        Some(brick) if !brick.has_cell() => {
            let center = world.bricks.center(brick);
            format!(", for the brick at {:.0}, {:.0}", center.x, center.y)
        }
        Some(brick) => format!(", for the brick in column {}, row {}", brick.column + 1, brick.row + 1),
        None if owner == Owner::PROFILE => ", its profile".to_owned(),
        None if id == world.level_handle => ", for the level".to_owned(),
        None => format!(", for handle {id}"),
    }
}
