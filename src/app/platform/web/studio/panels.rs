//! The studio's panels in a page, with the browser's clipboard and a bar for the stored work.

use std::rc::Rc;
use std::time::Duration;

use glam::UVec2;
use winit::event::WindowEvent;
use winit::keyboard::ModifiersState;
use winit::window::Window;

use super::Shared;
use super::bar::Bar;
use crate::app::live::Live;
use crate::app::platform::egui_host::EguiHost;
use crate::app::platform::panel_host::PanelHost;
use crate::app::platform::web::page;
use crate::render::{Gpu, Renderer, Screen};

pub(super) struct PagePanels {
    egui: EguiHost,
    shared: Rc<Shared>,
    bar: Bar,
}

impl PagePanels {
    pub fn new(shared: Rc<Shared>, screen: &Screen) -> Self {
        Self { egui: EguiHost::new(screen), shared, bar: Bar::default() }
    }
}

impl PanelHost for PagePanels {
    fn handle_event(&mut self, window: &Window, event: &WindowEvent, live: &Live) -> bool {
        match event {
            // egui cannot tell here that it is on a Mac, where Command does what Ctrl does elsewhere.
            WindowEvent::ModifiersChanged(modifiers) if modifiers.state().super_key() => {
                let state = (modifiers.state() - ModifiersState::SUPER) | ModifiersState::CONTROL;
                self.egui.handle_event(window, &WindowEvent::ModifiersChanged(state.into()), live)
            }
            _ => self.egui.handle_event(window, event, live),
        }
    }

    fn run(&mut self, window: &Window, live: &mut Live, renderer: &mut Renderer) {
        let pasted =
            self.shared.pasted.take().into_iter().map(|text| egui::Event::Paste(text.replace("\r\n", "\n")));
        self.egui.state.egui_input_mut().events.extend(pasted);
        let mut work = self.shared.work.borrow_mut();
        let mode = live.stage.session.options().mode.clone();
        let copied = self.egui.show(window, |ui| {
            work.restore(live, renderer);
            self.bar.show(ui, &mut work, live);
            live.show_studio(ui, renderer);
            work.follow(ui, live, renderer);
        });
        if live.stage.session.options().mode != mode {
            page::remember_mode(&live.stage.session.options().mode);
        }
        self.egui.update_pictures(live, renderer);
        if let Some(text) = copied {
            page::write_clipboard(&text);
        }
    }

    fn due_in(&self) -> Duration {
        self.egui.due_in()
    }

    fn draw(&mut self, gpu: &Gpu, view: &wgpu::TextureView, size: UVec2) {
        self.egui.draw(gpu, view, size);
    }
}
