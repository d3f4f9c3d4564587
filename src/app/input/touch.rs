//! Fingers. One drags the paddle from anywhere, so that it hides nothing, and a tap launches.

use glam::{UVec2, Vec2};

use super::{Device, GUARD_SECONDS};
use crate::app::Live;
use crate::sim::Name;
use crate::store::setting;
use crate::ui::{Screen, touch_buttons};

/// A finger that strays further than this many units of the HUD is dragging, not tapping.
const TAP_REACH: f32 = 14.0;
/// A drag of this many scrolls by a row.
const ROW: f32 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down,
    Moved,
    Up,
    Cancelled,
}

#[derive(Clone, Copy)]
pub(super) struct Finger {
    id: u64,
    start: Vec2,
    /// Where it was when its movement was last used.
    last: Vec2,
    dragged: bool,
    /// A touch that began on one screen does nothing on the next.
    screen: Screen,
}

impl Live {
    pub fn touch(&mut self, id: u64, touch: Touch, at: Vec2, size: UVec2) {
        (self.inputs.device, self.inputs.unattended) = (Device::Touch, false);
        let own = self.inputs.finger.filter(|finger| finger.id == id && finger.screen == self.screen());
        match (touch, own) {
            (Touch::Down, _) => self.put_finger_down(id, at, size),
            (Touch::Moved, Some(finger)) => self.drag(finger, at, size),
            (Touch::Moved, None) => {}
            (Touch::Up | Touch::Cancelled, _) => {
                self.inputs.controls.touched.retain(|(finger, _)| *finger != id);
                self.inputs.finger.take_if(|finger| finger.id == id);
                if self.menus.sliding.take().is_none()
                    && touch == Touch::Up
                    && own.is_some_and(|finger| !finger.dragged)
                {
                    self.tap(at, size);
                }
            }
        }
    }

    /// The mode's actions that get a button, each with its name.
    pub(super) fn named_actions(&self) -> Vec<(Name, String)> {
        let game = self.stage.session.game();
        game.actions()
            .filter(|(_, action)| !action.name.is_empty())
            .map(|(id, action)| (id.clone(), action.name.clone()))
            .collect()
    }

    fn put_finger_down(&mut self, id: u64, at: Vec2, size: UVec2) {
        let (actions, playing) = (self.named_actions(), self.is_playing());
        match touch_buttons(&self.layout(size), actions.len()).position(|area| playing && area.contains(at)) {
            Some(0) => self.pause(),
            Some(button) => self.inputs.controls.touch_action(id, actions[button - 1].0.clone()),
            None if playing && self.inputs.finger.is_some() => self.inputs.controls.launch(),
            None => {
                let cancelled = self.menus.capturing.take().is_some();
                self.inputs.finger =
                    Some(Finger { id, start: at, last: at, dragged: cancelled, screen: self.screen() });
                self.grab_slider(at, size);
            }
        }
    }

    fn drag(&mut self, mut finger: Finger, at: Vec2, size: UVec2) {
        let unit = self.layout(size).unit;
        finger.dragged |= finger.start.distance(at) > TAP_REACH * unit;
        if self.is_playing() {
            self.inputs
                .controls
                .push((at - finger.last).x * self.profile.settings.factor(setting::TOUCH_SPEED));
            finger.last = at;
        } else if self.menus.sliding.is_some() {
            self.hover(at, size);
        } else {
            let rows = ((finger.last - at).y / (ROW * unit)).trunc();
            finger.last.y -= rows * ROW * unit;
            self.scroll(rows as isize, size);
        }
        self.inputs.finger = Some(finger);
    }

    fn tap(&mut self, at: Vec2, size: UVec2) {
        if self.screen() != Screen::Game {
            self.click(at, size);
        } else if self.cards_on_offer() == 0 {
            self.inputs.controls.launch();
        } else if let Some(card) = self.card_at(at, size).filter(|_| self.waited > GUARD_SECONDS) {
            self.choose_card(card);
        }
    }
}
