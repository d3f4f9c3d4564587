//! One frame's work, and when the next frame is due.

use std::time::Duration;

use winit::event_loop::ControlFlow;

use super::window::GameWindow;
use crate::app::live::Live;
use crate::store::setting;
use crate::system::clock::Instant;

/// Vsync or the player's cap sets the pace. With neither, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(2);
const LOWEST_CAP: i64 = 15;
/// A frame that is due later than this is only for the studio's panels, so an event brings it forward.
const LONGEST_PACE: Duration = Duration::from_millis(1000 / LOWEST_CAP as u64 + 1);
/// The wait after a frame that could not be shown.
const RETRY: Duration = Duration::from_millis(50);

pub(super) struct Frames {
    last: Instant,
    /// When the next frame is due. It is `None` while the picture is still, or cannot be seen.
    next: Option<Instant>,
    /// Whether the next frame follows the last as soon as it may, so that the time between them tests the device.
    is_continuous: bool,
}

impl Frames {
    /// The first frame is due at once, and the game's time starts now.
    pub fn start() -> Self {
        let now = Instant::now();
        Self { last: now, next: Some(now), is_continuous: false }
    }

    pub fn is_continuous(&self) -> bool {
        self.is_continuous
    }

    /// Something has happened that may change the picture.
    pub fn wake(&mut self) {
        if self.next.is_none_or(|due| due > Instant::now() + LONGEST_PACE) {
            *self = Self::start();
        }
    }

    /// Lets time pass in the game and draws it. Call it when the window is asked to redraw.
    pub fn run(&mut self, window: &mut GameWindow, live: &mut Live) {
        self.wake();
        let now = Instant::now();
        let interval = now - std::mem::replace(&mut self.last, now);
        let cap = Some(live.profile.settings.number(setting::FRAME_CAP)).filter(|&cap| cap > 0);
        let pace = cap.map_or(SHORTEST_FRAME, |cap| Duration::from_secs(1) / cap.max(LOWEST_CAP) as u32);
        if self.is_continuous() {
            window.judge_frame(live, interval, pace);
        }

        let seconds = interval.as_secs_f64();
        // A running game moves first, so that the studio's panels draw over it as it will be shown. A stopped one
        // moves after them, so that a step that they ask for shows in this frame.
        if live.is_stopped_in_studio() {
            window.run_panels(live);
            live.advance(seconds, live.viewport(window.size()));
        } else {
            live.advance(seconds, live.viewport(window.size()));
            window.run_panels(live);
        }
        live.count_frame(seconds as f32);

        // The next frame is timed from when this one was due, so that lateness does not add up.
        let next = (self.next.unwrap_or(now) + pace).max(now + pace / 2);
        let was_shown = window.draw(live);
        self.is_continuous = was_shown && live.is_moving();
        self.next = if !was_shown {
            Some(now + RETRY)
        } else if self.is_continuous {
            Some(next)
        } else {
            window.panels_due_in().and_then(|wait| now.checked_add(wait)).map(|due| due.max(next))
        };
    }

    /// Asks for a frame if one is due, and returns how long the event loop may sleep.
    pub fn schedule(&mut self, window: &GameWindow) -> ControlFlow {
        self.next.take_if(|_| !window.is_visible());
        match self.next {
            Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
            Some(_) => {
                window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        }
    }
}
