//! What a finger means. It drags the paddle from anywhere, so that it hides nothing, and a tap launches.

use glam::Vec2;

use super::devices::{Devices, Finger};
use super::intent::{Edit, Intent, Navigation, Touch};
use super::names::Device;
use super::seating::Controller;
use super::situation::Situation;
use crate::store::setting;
use crate::ui::{Screen, touch_buttons};

/// A finger that strays further than this many units of the HUD is dragging, not tapping.
const TAP_REACH: f32 = 14.0;
/// A drag of this many units of the HUD scrolls by a row.
const ROW: f32 = 42.0;

impl Devices {
    pub fn touch(&mut self, id: u64, touch: Touch, at: Vec2, situation: &Situation) -> Vec<Intent> {
        self.last_used = Device::Touch;
        self.unattended = false;
        let finger = self.finger.filter(|finger| finger.id == id && finger.screen == situation.screen);
        match (touch, finger) {
            (Touch::Down, _) => self.put_finger_down(id, at, situation),
            (Touch::Moved, Some(finger)) => Vec::from_iter(self.drag(finger, at, situation)),
            (Touch::Moved, None) => Vec::new(),
            (Touch::Up | Touch::Cancelled, _) => {
                self.all_controls().for_each(|controls| controls.lift_finger(id));
                self.finger.take_if(|finger| finger.id == id);
                let is_tap =
                    |finger: Finger| !finger.dragged && finger.began_in_play == situation.is_playing();
                if situation.is_sliding {
                    vec![Intent::StopSliding]
                } else if touch == Touch::Up && finger.is_some_and(is_tap) {
                    Vec::from_iter(self.tap(at, situation))
                } else {
                    Vec::new()
                }
            }
        }
    }

    fn put_finger_down(&mut self, id: u64, at: Vec2, situation: &Situation) -> Vec<Intent> {
        let actions = situation.named_actions();
        let is_playing = situation.is_playing();
        let has_buttons = is_playing && situation.is_seated(Controller::Touch);
        // The first button pauses, and the others are the actions'.
        match touch_buttons(&situation.layout, actions.len())
            .position(|area| has_buttons && area.contains(at))
        {
            Some(0) => return vec![Intent::Pause],
            Some(button) => {
                self.controls_of(Controller::Touch, situation).touch_action(id, actions[button - 1].0.clone())
            }
            None if is_playing && self.finger.is_some_and(|finger| finger.screen == Screen::Game) => {
                self.controls_of(Controller::Touch, situation).launch()
            }
            None => {
                // A touch that cancels the wait for a key does not also count as a tap.
                let dragged = situation.is_capturing;
                self.finger = Some(Finger {
                    id,
                    start: at,
                    last: at,
                    dragged,
                    screen: situation.screen,
                    began_in_play: is_playing,
                });
                return vec![Intent::Edit(Edit::CancelCapture), Intent::Navigate(Navigation::GrabSlider(at))];
            }
        }
        Vec::new()
    }

    fn drag(&mut self, mut finger: Finger, at: Vec2, situation: &Situation) -> Option<Intent> {
        let unit = situation.layout.unit;
        finger.dragged |= finger.start.distance(at) > TAP_REACH * unit;
        let navigation = if situation.is_playing() {
            let pixels = (at - finger.last) * situation.settings.factor(setting::TOUCH_SPEED);
            self.controls_of(Controller::Touch, situation).push(pixels);
            finger.last = at;
            None
        } else if situation.is_sliding {
            Some(Navigation::Hover(at))
        } else if situation.is_reading || situation.screen == Screen::Game {
            finger.dragged.then(|| Navigation::Drag((std::mem::replace(&mut finger.last, at) - at).y))
        } else {
            let rows = ((finger.last - at).y / (ROW * unit)).trunc();
            finger.last.y -= rows * ROW * unit;
            Some(Navigation::Scroll(rows as isize))
        };
        self.finger = Some(finger);
        navigation.map(Intent::Navigate)
    }

    fn tap(&mut self, at: Vec2, situation: &Situation) -> Option<Intent> {
        if self.ends_double_click(at, situation) {
            return None;
        }
        if situation.screen == Screen::Join && situation.seating.seat_of(Controller::Touch).is_none() {
            return Some(Intent::Join {
                controller: Controller::Touch,
                otherwise: Some(Navigation::Tap(at)),
            });
        }
        if situation.screen != Screen::Game {
            return Some(Intent::Navigate(Navigation::Tap(at)));
        }
        if situation.stage.cards_on_offer() == 0 {
            self.controls_of(Controller::Touch, situation).launch();
            return None;
        }
        situation.point_on_offer(at, Controller::Touch, Navigation::Tap(at))
    }
}
