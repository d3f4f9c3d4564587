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

impl Devices {
    pub fn touch(&mut self, id: u64, touch: Touch, at: Vec2, situation: &Situation) -> Vec<Intent> {
        self.last_used = Some(Device::Touch);
        self.unattended = false;
        self.finger.take_if(|finger| finger.picture_size != situation.layout.size);
        let finger = self.finger.filter(|finger| finger.id == id && finger.screen == situation.screen);
        match (touch, finger) {
            (Touch::Down, _) => self.put_finger_down(id, at, situation),
            (Touch::Moved, Some(finger)) => self.drag(finger, at, situation),
            (Touch::Moved, None) => Vec::new(),
            (Touch::Up | Touch::Cancelled, _) => {
                self.all_controls().for_each(|controls| controls.lift_finger(id));
                self.finger.take_if(|finger| finger.id == id);
                let is_tap =
                    |finger: Finger| !finger.dragged && finger.began_in_play == situation.is_playing();
                if situation.is_sliding {
                    vec![Intent::StopSliding]
                } else if touch == Touch::Up && finger.is_some_and(is_tap) {
                    // A tap on a slider sets it, and must not leave it held.
                    self.tap(id, at, situation).into_iter().chain([Intent::StopSliding]).collect()
                } else {
                    finger.map(|_| Intent::StopSliding).into_iter().collect()
                }
            }
        }
    }

    fn put_finger_down(&mut self, id: u64, at: Vec2, situation: &Situation) -> Vec<Intent> {
        let is_seated = situation.is_seated(Controller::Touch);
        let actions = if is_seated { situation.named_actions() } else { Vec::new() };
        let is_playing = situation.is_playing();
        let has_buttons = is_playing && (is_seated || situation.layout.is_phone());
        // The first button pauses, and the others are the actions'.
        match touch_buttons(&situation.layout, actions.len())
            .position(|area| has_buttons && area.contains(at))
        {
            Some(0) => return vec![Intent::Pause],
            Some(button) if situation.actions_on_launch().contains(&actions[button - 1].0) => {
                self.press_launch(id, situation)
            }
            Some(button) => {
                self.controls_of(Controller::Touch, situation).touch_action(id, actions[button - 1].0.clone())
            }
            None if is_playing && self.finger.is_some_and(|finger| finger.screen == Screen::Game) => {
                self.press_launch(id, situation)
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
                    picture_size: situation.layout.size,
                    began_in_play: is_playing,
                });
                // On a phone, this may be the start of scrolling, so a slider waits for a sideways drag.
                let grab =
                    (!situation.layout.is_phone()).then_some(Intent::Navigate(Navigation::GrabSlider(at)));
                return [Intent::Edit(Edit::CancelCapture)].into_iter().chain(grab).collect();
            }
        }
        Vec::new()
    }

    /// Launches, and holds the actions that are on the launch button until this finger is lifted.
    fn press_launch(&mut self, finger: u64, situation: &Situation) {
        let controls = self.controls_of(Controller::Touch, situation);
        controls.launch();
        situation.actions_on_launch().into_iter().for_each(|action| controls.touch_action(finger, action));
    }

    fn drag(&mut self, mut finger: Finger, at: Vec2, situation: &Situation) -> Vec<Intent> {
        let (layout, moved, was_dragged) = (&situation.layout, at - finger.start, finger.dragged);
        finger.dragged |= moved.length() > TAP_REACH * layout.unit;
        let starts_sideways = finger.dragged && !was_dragged && moved.x.abs() > moved.y.abs();
        let mut grab = None;
        let navigation = if situation.is_playing() {
            let pixels = (at - finger.last) * situation.settings.factor(setting::TOUCH_SPEED);
            self.controls_of(Controller::Touch, situation).push(pixels);
            finger.last = at;
            None
        } else if situation.is_sliding {
            Some(Navigation::Hover(at))
        } else if starts_sideways
            && layout.is_phone()
            && !situation.is_reading
            && situation.screen != Screen::Game
        {
            grab = Some(Navigation::GrabSlider(finger.start));
            Some(Navigation::Hover(at))
        } else {
            finger.dragged.then(|| Navigation::Drag((std::mem::replace(&mut finger.last, at) - at).y))
        };
        self.finger = Some(finger);
        grab.into_iter().chain(navigation).map(Intent::Navigate).collect()
    }

    fn tap(&mut self, finger: u64, at: Vec2, situation: &Situation) -> Option<Intent> {
        if self.ends_double_click(at, situation) {
            return None;
        }
        // A phone has no key that hides the panel of problems. The pack manager does not show it.
        if situation.layout.is_phone() && situation.shows_problems && situation.screen != Screen::Packs {
            return Some(Intent::ToggleProblems);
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
            self.press_launch(finger, situation);
            self.controls_of(Controller::Touch, situation).lift_finger(finger);
            return None;
        }
        situation.point_on_offer(at, Controller::Touch, Navigation::Tap(at))
    }
}
