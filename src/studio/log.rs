//! The events and the printed lines of the run.

use egui::{Label, RichText, ScrollArea, Sense, Ui};

use super::theme::{ACCENT, MUTED, OLD};
use super::{Deck, Desk, clock, filter_box};
use crate::session::{Command, Entry, Happening};
use crate::sim::{EventKind, Subject};

#[derive(Default)]
pub(super) struct Log {
    filter: String,
    shows_bounces: bool,
}

pub(super) fn describe(entry: &Entry) -> String {
    match &entry.what {
        Happening::Event(event) => {
            let about = match &event.subject {
                Subject::Brick(brick) => brick.kind.to_string(),
                Subject::Actor { actor, .. } => actor.kind.id.to_string(),
                Subject::Action(id) | Subject::PowerUp { id, .. } => id.to_string(),
                Subject::Batch(batch) => format!("×{}", batch.occurrences.len()),
                Subject::Custom { data, .. } => data.describe(&data.root),
                _ => String::new(),
            };
            let points = if event.points == 0 { String::new() } else { format!(" {:+}", event.points) };
            format!("{} {about}{points}", event.name())
        }
        Happening::More(count) => format!("and {count} more"),
        Happening::Printed(line) => line.clone(),
        Happening::Reloaded => "new rules".to_owned(),
        Happening::Obeyed(Command::Grant(id)) => format!("granted {id}"),
        Happening::Obeyed(Command::Jump(level)) => format!("jumped to level {level}"),
        Happening::Obeyed(Command::Play(id)) => format!("started {id}"),
        Happening::Obeyed(Command::Lua(code)) => format!("> {code}"),
    }
}

impl Log {
    pub fn show(&mut self, ui: &mut Ui, deck: &mut Deck, desk: &mut Desk) {
        let passes = filter_box(ui, &mut self.filter, "Filter events and printed lines");
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.shows_bounces, "Bounces");
            ui.weak("Click a line to go to its tick.");
        });
        let is_bounce = |entry: &Entry| matches!(&entry.what, Happening::Event(event) if matches!(event.kind, EventKind::WallHit | EventKind::ActorTurned));
        let shown = |entry: &&Entry| {
            (self.shows_bounces || !is_bounce(entry)) && (self.filter.is_empty() || passes(&describe(entry)))
        };
        let (entries, now, mut wanted): (Vec<_>, _, _) =
            (deck.timeline.log().iter().filter(shown).collect(), desk.session.world().tick, None);
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show_rows(
            ui,
            13.0,
            entries.len(),
            |ui, rows| {
                for entry in &entries[rows] {
                    let color = match entry.what {
                        _ if entry.tick > now => MUTED.gamma_multiply(0.7),
                        Happening::Printed(_) => ACCENT,
                        Happening::Reloaded | Happening::Obeyed(_) => OLD,
                        _ => ui.visuals().text_color(),
                    };
                    let text = RichText::new(format!("{} {}", clock(entry.tick), describe(entry)))
                        .monospace()
                        .size(11.0)
                        .color(color);
                    let is_event = matches!(entry.what, Happening::Event(_));
                    let mut line = ui.add(
                        Label::new(text).truncate().show_tooltip_when_elided(!is_event).sense(Sense::click()),
                    );
                    if let Happening::Event(event) = &entry.what {
                        line = line.on_hover_ui(|ui| _ = ui.monospace(desk.session.describe_event(event)));
                    }
                    wanted = if line.clicked() { Some(entry.tick) } else { wanted };
                }
            },
        );
        if let Some(tick) = wanted {
            deck.playing = false;
            deck.seek(desk.session, tick);
        }
    }
}
