//! The Log tab: the run's events, and the lines that its scripts printed.

use egui::{Label, RichText, ScrollArea, Sense, Ui};

use super::theme::{ACCENT, CHANGED, MUTED};
use super::widgets::{clock, filter_box};
use super::{PlaybackControls, StudioContext};
use crate::rules::Game;
use crate::session::{Command, Entry, LogItem};
use crate::sim::{EventKind, Subject};

#[derive(Default)]
pub(super) struct EventLog {
    filter: String,
    shows_bounces: bool,
}

pub(super) fn describe(entry: &Entry, game: &Game) -> String {
    let rules = &game.rules;
    match &entry.what {
        LogItem::Event(event) => {
            let about = match &event.subject {
                Subject::Brick(brick) => brick.kind.to_string(),
                Subject::Actor { actor, .. } => actor.kind.id.to_string(),
                Subject::Action(id) | Subject::PowerUp { id, .. } => id.to_string(),
                Subject::Batch(batch) => format!("×{}", batch.occurrences.len()),
                Subject::Custom { data, .. } => rules.describe((**data).clone()),
                _ => String::new(),
            };
            let points = if event.points == 0 { String::new() } else { format!(" {:+}", event.points) };
            let seat =
                event.seat.filter(|_| game.world.seat_count() > 1).map(|seat| format!("seat {}: ", seat + 1));
            format!("{}{} {about}{points}", seat.unwrap_or_default(), event.name())
        }
        LogItem::More(count) => format!("and {count} more"),
        LogItem::Printed(line) => line.clone(),
        LogItem::Reloaded => "new rules".to_owned(),
        LogItem::Command(Command::Grant(id)) => format!("granted {id}"),
        LogItem::Command(Command::Jump(level)) => format!("jumped to level {level}"),
        LogItem::Command(Command::Play(id)) => format!("started {id}"),
        LogItem::Command(Command::Lua(code)) => format!("> {code}"),
    }
}

impl EventLog {
    pub fn show(&mut self, ui: &mut Ui, playback: &mut PlaybackControls, cx: &mut StudioContext) {
        let passes = filter_box(ui, &mut self.filter, "Filter events and printed lines");
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.shows_bounces, "Bounces");
            ui.weak("Click a line to go to its tick.");
        });
        let game = cx.session.game();
        let is_bounce = |entry: &Entry| match &entry.what {
            LogItem::Event(event) => matches!(event.kind, EventKind::WallHit | EventKind::ActorTurned),
            _ => false,
        };
        let shown = |entry: &&Entry| {
            (self.shows_bounces || !is_bounce(entry))
                && (self.filter.is_empty() || passes(&describe(entry, &game)))
        };
        let entries: Vec<_> = playback.timeline.log().iter().filter(shown).collect();
        let now = cx.session.world().tick;
        let mut clicked_tick = None;
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show_rows(
            ui,
            13.0,
            entries.len(),
            |ui, rows| {
                for entry in &entries[rows] {
                    let color = match entry.what {
                        _ if entry.tick > now => MUTED.gamma_multiply(0.7),
                        LogItem::Printed(_) => ACCENT,
                        LogItem::Reloaded | LogItem::Command(_) => CHANGED,
                        _ => ui.visuals().text_color(),
                    };
                    let text = RichText::new(format!("{} {}", clock(entry.tick), describe(entry, &game)))
                        .monospace()
                        .size(11.0)
                        .color(color);
                    let is_event = matches!(entry.what, LogItem::Event(_));
                    let mut line = ui.add(
                        Label::new(text).truncate().show_tooltip_when_elided(!is_event).sense(Sense::click()),
                    );
                    if let LogItem::Event(event) = &entry.what {
                        line = line.on_hover_ui(|ui| _ = ui.monospace(cx.session.describe_event(event)));
                    }
                    if line.clicked() {
                        clicked_tick = Some(entry.tick);
                    }
                }
            },
        );
        drop(game);
        if let Some(tick) = clicked_tick {
            playback.playing = false;
            playback.seek(cx.session, tick);
        }
    }
}
