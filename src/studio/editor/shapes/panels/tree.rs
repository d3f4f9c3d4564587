//! The tree of groups, in which items are selected, and dragged into other groups.

use egui::collapsing_header::CollapsingState;
use egui::{Button, Response, RichText, Sense, Stroke, StrokeKind, Ui};

use crate::pack::{GroupId, one_line};
use crate::studio::editor::shapes::model::{Arrangement, Item};
use crate::studio::editor::shapes::page::Page;
use crate::studio::theme::ACCENT;

/// No more of a group's bricks than this are listed. The rest can be selected on the field.
const MAX_LISTED_BRICKS: usize = 200;

/// What the designer has done in the tree.
enum Choice {
    Select(Item),
    /// An item has been dropped on a group, or on the field.
    Drop(Item, Option<GroupId>),
}

pub fn group_tree(ui: &mut Ui, page: &mut Page) {
    let (arrangement, mut choice) = (page.arrangement(), None);
    ui.spacing_mut().item_spacing.y = 1.0;
    let top = ui.add(
        Button::selectable(false, RichText::new("Groups").strong())
            .min_size([ui.available_width(), 0.0].into()),
    );
    let top =
        top.on_hover_text("Drag a line onto a group to put it inside, or onto this line to take it out");
    accept_drop(ui, &top, None, &mut choice);
    for id in arrangement.tree.children(None) {
        group_lines(ui, arrangement, id, &mut choice);
    }
    let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
    let arrangement = &mut page.workspace.arrangement;
    match choice {
        Some(Choice::Select(item)) if !adds => arrangement.select([item]),
        Some(Choice::Select(item)) => {
            let was_selected = arrangement.selection.remove(&item).is_some();
            if !was_selected {
                arrangement.selection.insert(item, 0);
            }
        }
        Some(Choice::Drop(item, target))
            if arrangement.has(item) && Some(item) != target.map(Item::Group) =>
        {
            page.change(|arrangement| {
                if !arrangement.selection.contains_key(&item) {
                    arrangement.select([item]);
                }
                arrangement.nest_in(target)
            });
        }
        _ => {}
    }
}

/// A group's name, or else the comment above it, or else what it is.
pub fn group_title(arrangement: &Arrangement, id: GroupId) -> String {
    let tree = &arrangement.tree;
    let usual = || match tree.groups[&id].at {
        _ if arrangement.is_plain(id) => "Ungrouped".to_owned(),
        at => format!("Group at {}, {}", at.x, at.y),
    };
    tree.groups[&id].name.as_deref().or(tree.title_of(id)).map_or_else(usual, one_line)
}

pub fn brick_count(count: u32) -> String {
    if count == 1 { "1 brick".to_owned() } else { format!("{count} bricks") }
}

fn group_lines(ui: &mut Ui, arrangement: &Arrangement, id: GroupId, choice: &mut Option<Choice>) {
    let (tree, group) = (&arrangement.tree, &arrangement.tree.groups[&id]);
    let count: u32 = tree.bricks_of(id).map(|brick| tree.bricks[&brick].ring).sum();
    let marks = [(group.spin > 0.0, "↻ "), (group.spin < 0.0, "↺ "), (group.path.is_some(), "↝ ")];
    let marks: String = marks.into_iter().filter_map(|(has, mark)| has.then_some(mark)).collect();
    let state = CollapsingState::load_with_default_open(
        ui.ctx(),
        ui.make_persistent_id((&*arrangement.level, id)),
        false,
    );
    let header = state.show_header(ui, |ui| {
        let line = line(
            ui,
            arrangement,
            Item::Group(id),
            group_title(arrangement, id),
            format!("{marks} {}", brick_count(count)),
            choice,
        );
        accept_drop(ui, &line, Some(id), choice);
    });
    header.body(|ui| {
        for inner in tree.children(Some(id)) {
            group_lines(ui, arrangement, inner, choice);
        }
        for inner in tree.bricks_of(id).take(MAX_LISTED_BRICKS) {
            let brick = &tree.bricks[&inner];
            let kind = brick.kind.rsplit(':').next().unwrap_or_default();
            let title = if brick.ring > 1 { format!("{kind} × {}", brick.ring) } else { kind.to_owned() };
            line(
                ui,
                arrangement,
                Item::Brick(inner),
                title,
                format!("{}, {}", brick.at.x, brick.at.y),
                choice,
            );
        }
    });
}

fn line(
    ui: &mut Ui,
    arrangement: &Arrangement,
    item: Item,
    title: String,
    detail: String,
    choice: &mut Option<Choice>,
) -> Response {
    let button = Button::selectable(arrangement.selection.contains_key(&item), title)
        .right_text(RichText::new(detail).weak())
        .min_size([ui.available_width(), 0.0].into())
        .truncate()
        .sense(Sense::click_and_drag());
    let response = ui.add(button);
    response.dnd_set_drag_payload(item);
    if response.clicked() {
        *choice = Some(Choice::Select(item));
    }
    response
}

fn accept_drop(ui: &Ui, response: &Response, target: Option<GroupId>, choice: &mut Option<Choice>) {
    if response.dnd_hover_payload::<Item>().is_some() {
        ui.painter().rect_stroke(response.rect, 2.0, Stroke::new(1.5, ACCENT), StrokeKind::Inside);
    }
    if let Some(item) = response.dnd_release_payload::<Item>() {
        *choice = Some(Choice::Drop(*item, target));
    }
}
