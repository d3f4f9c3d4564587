//! What can be done to the selection with a button or a key.

use egui::{Key, KeyboardShortcut, Modifiers};
use glam::DVec2;

use super::model::{Arrangement, Flip, Item, Refusal, Side};
use crate::pack::Paint;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    SelectAll,
    SelectParents,
    Duplicate,
    Delete,
    Group,
    Ungroup,
    Repaint,
    Flip(Flip),
    MirrorCopy,
    Nudge(DVec2),
    Turn(f64),
    Align(DVec2, Side),
    Distribute(DVec2),
    /// Adds so many copies to each selected ring.
    GrowRings(i32),
    FitArcs,
    BreakRings,
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// The commands that have a button, each with its label, its key and its help.
pub const BUTTONS: [(Command, &str, KeyboardShortcut, &str); 9] = [
    (Command::Group, "Group", with_ctrl(Key::G), "Makes a group, which can spin and follow a path"),
    (Command::Ungroup, "Ungroup", KeyboardShortcut::new(COMMAND_SHIFT, Key::G), "Takes a group apart"),
    (Command::SelectParents, "Up", alone(Key::U), "Selects the group round it, as a double click does"),
    (Command::Duplicate, "Duplicate", with_ctrl(Key::D), "Copies it, as a drag with Alt does"),
    (Command::Delete, "Delete", alone(Key::Delete), "Takes the selection away"),
    (Command::Repaint, "Repaint", alone(Key::F), "Gives it the palette's kind and colour"),
    (Command::Flip(Flip::LeftRight), "Flip ↔", alone(Key::H), "Spins and paths flip too"),
    (Command::Flip(Flip::UpDown), "Flip ↕", alone(Key::J), "Spins and paths flip too"),
    (Command::MirrorCopy, "Mirror", alone(Key::M), "Adds an image across the middle of the field"),
];

const fn alone(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn with_ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

impl Command {
    pub fn run(self, arrangement: &mut Arrangement, paint: &Paint) -> Result<(), Refusal> {
        match self {
            Self::SelectAll => arrangement.select_all(),
            Self::SelectParents => arrangement.select_parents(),
            Self::Duplicate => {
                arrangement.duplicate();
                arrangement.move_off_others();
            }
            Self::Delete => arrangement.delete(),
            Self::Group => _ = arrangement.group(),
            Self::Ungroup => {
                if arrangement.selected().iter().all(|(item, _)| matches!(item, Item::Brick(_))) {
                    arrangement.select_parents();
                }
                arrangement.ungroup();
            }
            Self::Repaint => {
                for id in arrangement.selected_bricks() {
                    let brick = arrangement.brick_mut(id);
                    (brick.kind, brick.color) = paint.clone();
                }
            }
            Self::Flip(flip) => arrangement.flip(flip),
            Self::MirrorCopy => arrangement.add_mirror_image(),
            Self::Nudge(by) => arrangement.translate(by),
            Self::Turn(degrees) => arrangement.turn(degrees),
            Self::Align(axis, side) => arrangement.align(axis, side),
            Self::Distribute(axis) => arrangement.distribute(axis),
            Self::GrowRings(by) => {
                let only = arrangement.only_brick().map(|(id, _)| vec![id]);
                for id in only.unwrap_or_else(|| arrangement.selected_rings()) {
                    arrangement
                        .set_ring_count(id, arrangement.tree.bricks[&id].ring.saturating_add_signed(by))?;
                }
            }
            Self::FitArcs => {
                arrangement.selected_rings().into_iter().try_for_each(|id| arrangement.fit_arcs(id))?
            }
            Self::BreakRings => {
                let bricks: Vec<_> = arrangement
                    .selected_rings()
                    .into_iter()
                    .flat_map(|id| arrangement.break_ring(id))
                    .collect();
                arrangement.select(bricks.into_iter().map(Item::Brick));
            }
        }
        Ok(())
    }
}
