//! The Shapes page: bricks that are placed freely, in groups.

mod clock;
mod commands;
mod faults;
mod keyboard;
mod model;
mod mouse;
mod overlay;
mod page;
mod panels;
mod pointer;
mod presets;
mod settings;
mod workspace;
mod zoom;

use std::rc::Rc;

use egui::Ui;

use super::canvas::Canvas;
use super::document::Document;
use crate::pack::Paint;
use crate::sim::{Camera, LevelPlan, Motion, PlannedGroup};
use crate::studio::StudioContext;
use clock::Clock;
use mouse::Mouse;
use overlay::Overlay;
use page::Page;
use settings::Settings;
use workspace::Workspace;
use zoom::Zoom;

/// A slow frame moves the clock on by no more seconds than this.
const LONGEST_FRAME: f32 = 0.25;

#[derive(Default)]
pub struct ShapeTools {
    settings: Settings,
    copied: String,
    clock: Clock,
    mouse: Mouse,
    zoom: Zoom,
    workspace: Option<Workspace>,
    /// The groups as they are to be drawn now, each standing still.
    shown: Vec<PlannedGroup>,
    /// This number goes up whenever `shown` changes.
    picture_version: u64,
}

impl ShapeTools {
    /// Call it when another level is opened. The settings and what was copied stay.
    pub fn forget_level(&mut self) {
        (self.workspace, self.mouse, self.clock, self.zoom) = Default::default();
    }

    fn page<'a>(&'a mut self, document: &'a mut Document, paint: &'a mut Paint) -> (Page<'a>, &'a mut Mouse) {
        let workspace = self.workspace.get_or_insert_with(|| Workspace::open(document));
        if workspace.follow(document) {
            self.mouse = Mouse::default();
        }
        workspace.arrangement.tick = self.clock.tick();
        let (settings, clock, copied) = (&mut self.settings, &mut self.clock, &mut self.copied);
        (Page { workspace, document, settings, clock, copied, paint }, &mut self.mouse)
    }

    /// Shows the page's controls. The palette takes the room that is left under them.
    pub fn panel(&mut self, ui: &mut Ui, document: &mut Document, paint: &mut Paint, cx: &StudioContext) {
        let (mut page, mouse) = self.page(document, paint);
        keyboard::handle_keys(ui.ctx(), &mut page, mouse.gesture.is_some());
        panels::side_panel(ui, &mut page, cx);
    }

    /// Shows the clock and the snapping, under the field.
    pub fn bar(&mut self, ui: &mut Ui) {
        let cycle = self.workspace.as_ref().map_or(1.0, |open| clock::cycle_seconds(&open.arrangement.tree));
        panels::bar(ui, &mut self.clock, cycle, &mut self.settings, &mut self.zoom);
    }

    /// Applies the pointer to the field, and draws the guides over it.
    pub fn canvas(
        &mut self,
        canvas: &Canvas,
        document: &mut Document,
        paint: &mut Paint,
        cx: &StudioContext,
    ) {
        let context = &canvas.response.ctx;
        self.zoom.handle_pointer(canvas, document.field());
        let (mut page, mouse) = self.page(document, paint);
        let preview = mouse.handle_events(canvas, &mut page);
        let (kept, gesture) = (page.arrangement(), mouse.gesture);
        let shown = preview.trial.as_ref().unwrap_or(kept);
        let ((mut planned, ids), placed) = (shown.tree.plan(), shown.placed());
        let outline = cx.session.game().outline_for(&page.document.plan());
        let faults = &faults::find(shown, &planned, &placed, outline.as_ref());
        let overlay = Overlay {
            canvas,
            settings: page.settings,
            shown,
            kept,
            placed: &placed,
            faults,
            preview: &preview,
            gesture,
        };
        overlay.draw(page.workspace.refusal.as_ref());

        for (group, id) in planned.iter_mut().zip(ids) {
            let pose = shown.tree.groups[&id].poses()(shown.tick);
            group.motion = Motion { at: pose.position, angle: pose.angle, ..Motion::default() };
        }
        if planned != self.shown {
            self.shown = planned;
            self.picture_version += 1;
        }
        if self.clock.is_playing && !gesture.is_some_and(|gesture| gesture.action.holds_the_clock()) {
            self.clock.advance(context.input(|input| input.stable_dt).min(LONGEST_FRAME).into());
            context.request_repaint();
        }
    }

    /// The level as this page shows it: at the clock's time, with what the pointer is about to do.
    pub fn picture(&self, plan: &LevelPlan) -> Rc<LevelPlan> {
        LevelPlan { groups: self.shown.clone(), ..plan.clone() }.into()
    }

    /// The view of the field, if it has been zoomed.
    pub fn camera(&self) -> Option<Camera> {
        self.zoom.camera.clone()
    }

    pub fn picture_version(&self) -> u64 {
        self.picture_version
    }
}
