//! The list of the loaded packs' bricks or actors, each with its picture.

use std::collections::BTreeSet;

use egui::{Button, RichText, ScrollArea, Ui};

use super::document::Document;
use super::pictures::{PICTURE_SIZE, Pictures};
use crate::pack::Paint;
use crate::rules::{Category, Definition, Rules, pack_of};
use crate::sim::{Color, Name};
use crate::studio::StudioContext;
use crate::studio::widgets::filter_box;

#[derive(Default)]
pub struct Palette {
    pub pictures: Pictures,
    brick_filter: String,
    actor_filter: String,
}

/// The bricks or the actors, in the palette's order.
pub fn kinds_of<'a>(rules: &'a Rules, category: Category, level: &Name) -> Vec<&'a Definition> {
    // This goes by the saved level, so that the list stays still while the designer paints.
    let saved = rules.levels.get(level).into_iter();
    let used: BTreeSet<_> =
        saved.flat_map(|level| level.plan.brick_kinds().chain(rules.actors_in(level))).collect();
    let is_listed = |id: &Name| {
        if category == Category::Actor { rules.actor(id).is_some() } else { rules.brick(id).is_some() }
    };
    let mut kinds: Vec<_> = rules.definitions.iter().filter(|definition| is_listed(&definition.id)).collect();
    // The level's own kinds come first, then each pack's, starting with the last pack. Within a pack, those with a
    // description come first, since they are meant for any level.
    kinds.sort_by_key(|definition| {
        let pack = rules.packs.iter().rev().position(|pack| pack.id() == pack_of(&definition.id));
        (!used.contains(&definition.id), pack, definition.description.is_empty())
    });
    kinds
}

/// Shows the controls that give what is painted a colour of its own.
pub fn color_controls(ui: &mut Ui, rules: &Rules, (kind, color): &mut Paint) {
    let mut has_own = color.is_some();
    let usual = rules.breakable(kind).map(|brick| brick.color_at(brick.hits()));
    let mut own = color.or(usual).map_or([255; 3], |Color(own)| own);
    ui.checkbox(&mut has_own, "A colour of its own");
    has_own |= ui.color_edit_button_srgb(&mut own).changed();
    *color = has_own.then_some(Color(own));
}

impl Palette {
    /// Shows the list in the room that is left, and returns whether a kind was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        category: Category,
        chosen: &mut Name,
        document: &Document,
        cx: &StudioContext,
    ) -> bool {
        let filter =
            if category == Category::Actor { &mut self.actor_filter } else { &mut self.brick_filter };
        let passes = filter_box(ui, filter, &format!("Filter the {}s", category.noun()));
        let kinds = kinds_of(&document.rules, category, &document.id).into_iter();
        let named = kinds.map(|definition| (definition, cx.in_english(&definition.name)));
        let kinds: Vec<_> =
            named.filter(|(definition, name)| passes(&format!("{name} {}", definition.id))).collect();
        let mut clicked = false;
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.y = 1.0;
        let (list, height) =
            (ScrollArea::vertical().id_salt(category.noun()).auto_shrink(false), PICTURE_SIZE.y + 2.0);
        list.show_rows(ui, height, kinds.len(), |ui, rows| {
            for (definition, name) in &kinds[rows] {
                let picture = self.pictures.image(ui, &definition.id, cx);
                let row = Button::selectable(*chosen == definition.id, (picture, name.as_str()))
                    .right_text(RichText::new(&*definition.id).size(11.0).weak())
                    .min_size([ui.available_width(), height].into())
                    .truncate();
                let describe = |ui: &mut Ui| {
                    _ = ui.label(format!("{} {}", definition.id, cx.in_english(&definition.description)))
                };
                if ui.add(row).on_hover_ui(describe).clicked() {
                    *chosen = definition.id.clone();
                    clicked = true;
                }
            }
        });
        clicked
    }
}
