//! The field as the editor's pages get it: what to draw with, and the pointer's events that are meant for it.

use egui::{Event, Popup, Response};

use crate::rules::{BrickStyle, Rules};
use crate::studio::field_painter::FieldPainter;

pub struct Canvas<'a> {
    pub response: &'a Response,
    pub field: &'a FieldPainter,
    /// This frame's events, without the presses that were not on the field or that closed a popup. Tools read
    /// these and not the pointer's state, so that a slow frame loses no click.
    pub events: Vec<Event>,
}

impl<'a> Canvas<'a> {
    /// `covered` says whether a popup or a dialog was open as the frame began.
    pub fn new(response: &'a Response, field: &'a FieldPainter, covered: bool) -> Self {
        let mut events = response.ctx.input(|input| input.events.clone());
        events.retain(|event| {
            let Event::PointerButton { pos, pressed: true, .. } = *event else { return true };
            let on_field = response.rect.contains(pos)
                && response.ctx.layer_id_at(pos).is_none_or(|layer| layer == response.layer_id);
            if on_field && covered {
                // A popup closes itself only on a click, and this press may become a drag.
                Popup::close_all(&response.ctx);
            }
            if on_field {
                // The keys go back to the tools.
                response.ctx.memory_mut(|memory| memory.stop_text_input());
            }
            on_field && !covered
        });
        Self { response, field, events }
    }
}

/// Whether the picture shows nothing for a kind of brick, so that the editor must outline it.
pub fn is_invisible(rules: &Rules, kind: &str) -> bool {
    rules.brick(kind).is_none_or(|brick| {
        brick.style == BrickStyle::Hidden
            || (brick.style == BrickStyle::None && brick.breakable.art.0.is_empty())
    })
}
