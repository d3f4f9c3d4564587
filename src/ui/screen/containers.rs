//! Lays out rows, columns and grids. An item is given a width, and takes the height that it needs.

use glam::Vec2;

use super::cards::NARROWEST_ON_PHONE;
use super::leaves::Widths;
use super::pieces::{Block, Composer, Shape};
use crate::scene::paint;
use crate::sim::{Item, ItemKind};
use crate::ui::colors::muted;

/// No screen's contents are wider than this.
pub const WIDEST_CONTENTS: f32 = 1180.0;
const GAP: f32 = 14.0;
const PICTURE_GAP: f32 = 7.0;
const PANEL_PADDING: f32 = 16.0;
/// The widest that each icon's share of a row is, where links run between them.
const MAP_CELL: f32 = 150.0;
/// A container moves to a line of its own before it gets narrower than this.
const NARROWEST_CONTAINER: f32 = 260.0;

fn are_all(items: &[Item], kind: ItemKind) -> bool {
    items.iter().all(|item| item.kind == kind)
}

/// Icons have room round them already, and pictures read as one group.
fn gap_across(items: &[Item]) -> f32 {
    match items.first().map(|first| first.kind).filter(|&kind| are_all(items, kind)) {
        Some(ItemKind::Icon) => 4.0,
        Some(ItemKind::Picture) => PICTURE_GAP,
        _ => GAP,
    }
}

/// The fewest columns that hold `count` items in as few lines as `most` columns do, so that the lines are about equally
/// long.
fn even_columns(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most.max(1)).max(1)).max(1)
}

impl<'a> Composer<'a> {
    pub fn widths(&self, item: &'a Item) -> Widths {
        let padding = if item.has_panel { 2.0 * PANEL_PADDING } else { 0.0 };
        let side_by_side = |count: usize, each: Widths| {
            let preferred = count as f32 * (each.preferred + GAP) - GAP;
            Widths::between(each.least.max(NARROWEST_CONTAINER), preferred.max(0.0))
        };
        let Widths { least, preferred } = match item.kind {
            ItemKind::Column => self.widest(&item.items),
            ItemKind::Row | ItemKind::Grid
                if item.columns.is_none()
                    && !item.items.is_empty()
                    && are_all(&item.items, ItemKind::Card) =>
            {
                let each = self.widest(&item.items);
                let fitting = (WIDEST_CONTENTS + GAP) / (each.least + GAP);
                side_by_side(even_columns(item.items.len(), fitting as usize), each)
            }
            ItemKind::Grid => side_by_side(
                item.items.len().min(item.columns.unwrap_or(usize::MAX)),
                self.widest(&item.items),
            ),
            ItemKind::Row => {
                let each = item.items.iter().map(|item| self.widths(item));
                let (least, sum) = each.fold((NARROWEST_CONTAINER, -GAP), |(least, sum), own| {
                    (least.max(own.least), sum + own.preferred + GAP)
                });
                Widths::between(least, sum.max(0.0))
            }
            ItemKind::Icon if self.has_links => Widths { preferred: MAP_CELL, ..self.leaf_widths(item) },
            _ => self.leaf_widths(item),
        };
        Widths::between(least + padding, preferred + padding)
    }

    pub fn widest(&self, items: &'a [Item]) -> Widths {
        items.iter().map(|item| self.widths(item)).fold(Widths::between(0.0, 0.0), |widest, own| Widths {
            least: widest.least.max(own.least),
            preferred: widest.preferred.max(own.preferred),
        })
    }

    fn block(&self, item: &'a Item, width: f32) -> Block<'a> {
        let padding = if item.has_panel { PANEL_PADDING.min(0.05 * width) } else { 0.0 };
        let inner = (width - 2.0 * padding).max(1.0);
        let contents = match item.kind {
            ItemKind::Column => self.column(&item.items, inner),
            ItemKind::Grid => self.grid(&item.items, inner, item.columns),
            ItemKind::Row => self.row(&item.items, inner),
            _ => return self.leaf(item, inner),
        };
        if !item.has_panel {
            return contents;
        }
        let mut block = Block::default();
        block.put(contents, Vec2::splat(padding));
        block.height += padding;
        block.on(Shape::Panel, width, item.color.map_or(muted(), paint))
    }

    fn gap_down(&self) -> f32 {
        if self.has_links { 26.0 } else { GAP }
    }

    pub fn column(&self, items: &'a [Item], width: f32) -> Block<'a> {
        let (mut column, mut above) = (Block::default(), None);
        for item in items {
            let gap = match (above.replace(item.kind), item.kind) {
                (Some(ItemKind::Text), ItemKind::Text) => 6.0,
                (Some(ItemKind::Heading), _) | (Some(ItemKind::Button), ItemKind::Button) => 8.0,
                (_, ItemKind::Heading) => 22.0,
                _ => self.gap_down(),
            };
            column.stack(self.block(item, width).stretched(0.0), 0.0, gap);
        }
        column
    }

    fn grid(&self, items: &'a [Item], width: f32, most: Option<usize>) -> Block<'a> {
        let is_narrow = self.is_on_phone && width < 2.0 * NARROWEST_ON_PHONE + GAP;
        let most = if is_narrow && are_all(items, ItemKind::Card) { Some(1) } else { most };
        let (cell, gap) = (self.widest(items), gap_across(items));
        // An icon's name needs more room than a map can spare it.
        let least = if are_all(items, ItemKind::Icon) { cell.least + 40.0 } else { cell.least };
        let fitting = (((width + gap) / (least + gap)) as usize).clamp(1, items.len().max(1));
        // Unless the script has asked for a number, the lines are made about equally long.
        let columns = match most {
            Some(most) if most <= fitting => most,
            _ => even_columns(items.len(), fitting),
        };
        let share = (width + gap) / columns as f32 - gap;
        let fills =
            (columns == 1 && (most == Some(1) || share < 2.0 * least + gap)) || items.iter().any(grows);
        let each = if fills { share } else { share.min(cell.preferred) };
        let mut grid = Block::default();
        for line in items.chunks(columns) {
            grid.stack(self.side_by_side(line, &vec![each; line.len()], width, gap), 0.0, self.gap_down());
        }
        grid
    }

    pub fn row(&self, items: &'a [Item], width: f32) -> Block<'a> {
        if are_all(items, ItemKind::Card) {
            return self.grid(items, width, None);
        }
        let (widths, gap): (Vec<_>, _) =
            (items.iter().map(|item| self.widths(item)).collect(), gap_across(items));
        let (mut row, mut first) = (Block::default(), 0);
        let (most, gap_down) = match are_all(items, ItemKind::Picture) {
            true => {
                let fitting = (width + gap) / (self.widest(items).least + gap);
                (even_columns(items.len(), fitting as usize), gap)
            }
            false => (items.len(), self.gap_down()),
        };
        while first < items.len() {
            let mut used = -gap;
            let fits = |own: &&Widths| {
                used += own.least + gap;
                used <= width
            };
            let end = first + widths[first..].iter().take(most).take_while(fits).count().max(1);
            let line = &items[first..end];
            let shares = share_out(line, &widths[first..end], width - gap * (line.len() - 1) as f32);
            row.stack(self.side_by_side(line, &shares, width, gap), 0.0, gap_down);
            first = end;
        }
        row
    }

    /// Puts items of these widths in the middle of one line, and makes them all as tall as the tallest.
    fn side_by_side(&self, items: &'a [Item], widths: &[f32], width: f32, gap: f32) -> Block<'a> {
        let blocks: Vec<_> = items.iter().zip(widths).map(|(item, &own)| self.block(item, own)).collect();
        let height = blocks.iter().map(|block| block.height).fold(0.0, f32::max);
        let mut x = (width + gap - widths.iter().map(|own| own + gap).sum::<f32>()) / 2.0;
        let mut line = Block::default();
        for (block, own) in blocks.into_iter().zip(widths) {
            line.put(block.stretched(height), Vec2::X * x);
            x += own + gap;
        }
        line
    }
}

/// Whether an item takes more than the width that it prefers, if there is any to spare.
fn grows(item: &Item) -> bool {
    !item.kind.is_choice() && item.kind != ItemKind::Picture
}

/// Each item gets its least width, then as much of what it prefers as there is, and then a part of the rest if it grows.
fn share_out(items: &[Item], widths: &[Widths], room: f32) -> Vec<f32> {
    let least: f32 = widths.iter().map(|own| own.least).sum();
    let preferred: f32 = widths.iter().map(|own| own.preferred).sum();
    let granted = ((room - least) / (preferred - least).max(1.0)).clamp(0.0, 1.0);
    let spare = (room - preferred).max(0.0) / items.iter().filter(|item| grows(item)).count().max(1) as f32;
    let share = |(item, own): (&Item, &Widths)| {
        (own.least + granted * (own.preferred - own.least) + if grows(item) { spare } else { 0.0 }).min(room)
    };
    items.iter().zip(widths).map(share).collect()
}
