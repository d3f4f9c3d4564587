//! The event loop in a page. It never blocks, and ends only with the page.

use std::cell::OnceCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use gilrs::Gilrs;
use web_sys::HtmlCanvasElement;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowId};

use super::page;
use super::page_studio::PageStudio;
use crate::app::error::{AppError, report};
use crate::app::host::Request;
use crate::app::input::PadEvent;
use crate::app::live::Live;
use crate::app::platform::frames::Frames;
use crate::app::platform::pad_events;
use crate::app::platform::window::GameWindow;
use crate::audio::Mixer;
use crate::render::{RenderError, Screen};
use crate::store::{Value, setting};
use crate::system::clock::Instant;
use crate::system::log;
use crate::system::user::standalone::game_name;

/// A browser sends no events for a gamepad, so they are polled: often while there is one, and seldom until then.
const PAD_INTERVAL: Duration = Duration::from_millis(16);
const NO_PAD_INTERVAL: Duration = Duration::from_millis(500);

/// An event from the page, or from work that had to wait.
pub(super) enum Wake {
    Graphics(Box<Result<Screen, RenderError>>),
    /// The browser has taken WebGL away.
    GraphicsLost,
    GraphicsRestored,
    File(String),
    /// The text that was pasted, or `None` if the clipboard could not be read.
    Paste(Option<String>),
    Warning(String),
    /// Whether the text that was to be copied is on the clipboard.
    Copied(bool),
    PointerLock(bool),
    /// What is printed on the key of this name.
    KeyLabel(String, char),
    Pause,
    Redraw,
}

thread_local! {
    static PROXY: OnceCell<EventLoopProxy<Wake>> = const { OnceCell::new() };
}

/// Does nothing if the game did not start.
pub(super) fn send(wake: Wake) {
    PROXY.with(|proxy| proxy.get().map(|proxy| proxy.send_event(wake)));
}

/// Hands the game to the browser, and returns at once.
pub(super) fn spawn(
    mut live: Live,
    studio: Option<Rc<dyn PageStudio>>,
    canvas: HtmlCanvasElement,
) -> Result<(), AppError> {
    let event_loop =
        EventLoop::with_user_event().build().map_err(|error| AppError::Failed(error.to_string()))?;
    PROXY.with(|proxy| _ = proxy.set(event_loop.create_proxy()));
    // A page can fill the screen only when the player has just asked it to.
    if live.profile.settings.flag(setting::FULL_SCREEN) {
        live.profile.set(setting::FULL_SCREEN, Value::Flag(false));
    }
    event_loop.spawn_app(App {
        live,
        studio,
        canvas: Some(canvas),
        bare_window: None,
        window: None,
        mixer: OnceCell::new(),
        pads: pad_events::open().inspect_err(|cause| log!("Gamepads cannot be read: {cause}")).ok(),
        frames: Frames::start(),
        files: Vec::new(),
        problems_reported: 0,
        has_drawn: false,
    });
    Ok(())
}

/// The whole of an error, as a terminal would show it.
pub(super) fn describe(error: &AppError) -> String {
    match error {
        AppError::Content(problems) => {
            problems.iter().map(|problem| problem.report(false)).collect::<Vec<_>>().join("\n")
        }
        AppError::Usage(message) | AppError::Failed(message) => message.clone(),
    }
}

struct App {
    live: Live,
    studio: Option<Rc<dyn PageStudio>>,
    /// The canvas, until it has become the window.
    canvas: Option<HtmlCanvasElement>,
    /// The window, while it waits for graphics to be started on it.
    bare_window: Option<Arc<Window>>,
    /// It is `None` while there are no graphics.
    window: Option<GameWindow>,
    /// It is opened when the player first presses something, and stays `None` if that fails.
    mixer: OnceCell<Option<Mixer>>,
    pads: Option<Gilrs>,
    frames: Frames,
    /// The files that have been dropped or picked. They wait here while there is no renderer to check their shaders.
    files: Vec<String>,
    /// How many of the assets' problems the console has had. The browser can refuse a shader at any time.
    problems_reported: usize,
    has_drawn: bool,
}

impl App {
    fn start_graphics(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = self.bare_window.take() {
            let opening = Screen::open(window, event_loop.owned_display_handle());
            wasm_bindgen_futures::spawn_local(async { send(Wake::Graphics(Box::new(opening.await))) });
        }
    }

    fn take_graphics(&mut self, screen: Result<Screen, RenderError>) {
        let screen = match screen {
            Ok(screen) => screen,
            // This error's own advice is for a desktop.
            Err(RenderError::NoAdapter) => return page::cannot_draw(""),
            Err(error) => return page::cannot_draw(&error.to_string()),
        };
        log!("Drawing with {}", screen.gpu().name());
        let panels = self.studio.clone().map(|studio| studio.panels(&screen));
        match GameWindow::new(screen, panels, &mut self.live) {
            Ok(window) => self.window = Some(window),
            Err(error) => page::cannot_draw(&describe(&error)),
        }
        self.frames = Frames::start();
    }

    fn stop_graphics(&mut self) {
        if let Some(window) = self.window.take() {
            self.live.pause();
            self.bare_window = Some(window.close());
        }
    }

    /// A browser lets sound start only as the player presses something. `web/page/sound.js` keeps it running.
    fn start_sound(&self) {
        self.mixer.get_or_init(|| Mixer::open().inspect_err(|cause| log!("There is no sound: {cause}")).ok());
    }

    /// A hidden page can be closed without another word.
    fn save(&mut self) {
        self.live.set_focused(false);
        if let Some(studio) = &self.studio {
            studio.store_work(&mut self.live);
        } else if let Err(problem) = self.live.close() {
            self.live.warn(problem.to_string());
        }
    }

    fn poll_pads(&mut self) {
        let (Some(pads), Some(window)) = (&mut self.pads, &self.window) else { return };
        let mut was_pressed = false;
        while let Some(event) = pads.next_event() {
            if let Some((pad, event)) = pad_events::translate(pads, event) {
                was_pressed |= matches!(event, PadEvent::Button(_, true));
                if window.handle_pad_event(&mut self.live, pad.into(), event) {
                    self.frames.wake();
                }
            }
        }
        if was_pressed {
            self.start_sound();
        }
    }

    fn next_poll(&self) -> Option<Instant> {
        let has_pad = self.pads.as_ref()?.gamepads().next().is_some();
        Some(Instant::now() + if has_pad { PAD_INTERVAL } else { NO_PAD_INTERVAL })
    }
}

impl ApplicationHandler<Wake> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(canvas) = self.canvas.take() else { return };
        match event_loop
            .create_window(Window::default_attributes().with_title(game_name()).with_canvas(Some(canvas)))
        {
            Ok(window) => self.bare_window = Some(Arc::new(window)),
            Err(error) => page::cannot_draw(&error.to_string()),
        }
        self.start_graphics(event_loop);
    }

    /// The player has left the page, and the browser keeps it in case they come back.
    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.save();
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.save();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::Occluded(true) => self.save(),
            WindowEvent::MouseInput { state, .. } if state.is_pressed() => self.start_sound(),
            WindowEvent::KeyboardInput { ref event, .. } if event.state.is_pressed() => self.start_sound(),
            WindowEvent::Touch(Touch { phase: TouchPhase::Ended, .. }) => self.start_sound(),
            _ => {}
        }
        if event == WindowEvent::RedrawRequested {
            self.poll_pads();
        }
        let Some(window) = &mut self.window else { return };
        if event == WindowEvent::RedrawRequested {
            self.frames.run(window, &mut self.live);
            let problems = &self.live.assets.problems;
            problems
                .iter()
                .skip(std::mem::replace(&mut self.problems_reported, problems.len()))
                .for_each(report);
            if window.is_visible() && !std::mem::replace(&mut self.has_drawn, true) {
                page::started();
            }
        } else if window.handle_event(&mut self.live, event) {
            self.frames.wake();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Some(window) = &self.window {
            window.handle_device_event(&mut self.live, event);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        match wake {
            Wake::Graphics(screen) => self.take_graphics(*screen),
            Wake::GraphicsLost => self.stop_graphics(),
            Wake::GraphicsRestored => self.start_graphics(event_loop),
            Wake::File(path) => self.files.push(path),
            Wake::Paste(None) => self.live.report_no_clipboard(),
            Wake::Paste(Some(text)) => match &self.studio {
                Some(studio) => studio.paste(text),
                None => self.live.paste(&text),
            },
            Wake::Warning(text) => self.live.warn(text),
            Wake::Copied(is_copied) => self.live.report_copy(is_copied),
            Wake::PointerLock(is_locked) => {
                if let Some(window) = &mut self.window {
                    window.set_pointer_locked(&mut self.live, is_locked);
                }
            }
            Wake::KeyLabel(key, printed) => self.live.label_key(&key, printed),
            Wake::Pause => self.live.pause(),
            Wake::Redraw => {}
        }
        self.frames.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.as_ref().is_some_and(GameWindow::has_lost_device) {
            self.stop_graphics();
            self.start_graphics(event_loop);
        }
        if !self.frames.is_continuous() {
            self.poll_pads();
        }
        let next_poll = self.next_poll();
        let Some(window) = &mut self.window else { return event_loop.set_control_flow(ControlFlow::Wait) };
        for path in self.files.drain(..) {
            match &self.studio {
                Some(studio) => studio.take_file(Path::new(&path), &mut self.live),
                None => self.live.take_file(Path::new(&path), &mut window.renderer),
            }
            page::discard(&path);
        }
        for request in self.live.take_requests() {
            match request {
                Request::PickFiles => page::pick_files(),
                Request::Download { name, bytes } => page::offer_download(&name, bytes),
                Request::Copy(text) => page::copy_text(&text),
                Request::Paste => page::paste_text(),
                Request::OpenStudio => page::open_studio(None),
            }
        }
        page::set_saving_clip(self.live.is_saving_clip());
        window.follow(&mut self.live);
        match self.mixer.get_mut().and_then(Option::as_mut) {
            Some(mixer) => self.live.sound(mixer),
            None => self.live.stage.scene.notes.clear(),
        }
        let next_frame = match self.frames.schedule(window) {
            ControlFlow::WaitUntil(due) => Some(due),
            _ => None,
        };
        let next_poll = next_poll.filter(|_| window.is_visible() && !self.frames.is_continuous());
        let due = next_frame.into_iter().chain(next_poll).min();
        event_loop.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
