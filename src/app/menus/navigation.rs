//! Moving through a menu, by direction or by pointing.

use glam::{UVec2, Vec2};

use super::{Action, Menu};
use crate::app::Live;
use crate::app::input::Device;
use crate::ui::{Gesture, Hit, Places, Screen, Style, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// -1 is up, and 1 down.
    Along(isize),
    /// -1 is left, and 1 right.
    Across(isize),
    Accept,
    Back,
}

impl Live {
    fn laid_out(&self, size: UVec2) -> Option<(Menu, Places)> {
        let menu = self.menu()?;
        let places = Places::of(&menu.page, &self.layout(size));
        Some((menu, places))
    }

    fn select(&mut self, row: usize, size: UVec2) {
        if std::mem::replace(&mut self.menus.visit_mut().selected, row) != row {
            self.menus.click = Some("menu_move");
        }
        let first = self.laid_out(size).and_then(|(_, places)| Some(places.rows.first()?.0));
        self.menus.visit_mut().scroll = first.unwrap_or(0);
    }

    pub(in crate::app) fn navigate(&mut self, way: Way, size: UVec2) {
        let Some((menu, places)) = self.laid_out(size) else { return };
        let (selected, count) = (menu.page.selected, menu.actions.len().max(1));
        let toward = |way: Vec2| places.neighbour(selected, way).unwrap_or(selected);
        match (way, menu.page.style) {
            (Way::Back, _) => self.go_back(),
            (Way::Accept, Style::Transport) => self.act(Action::Hold, Gesture::Accept),
            (Way::Across(way), Style::Transport) => self.act(Action::Seek, Gesture::Step(way)),
            (Way::Along(way), Style::Transport) => self.act(Action::Speed, Gesture::Step(-way)),
            (Way::Across(way), Style::Keyboard) => self.select(toward(Vec2::X * way as f32), size),
            (Way::Along(way), Style::Keyboard) => self.select(toward(Vec2::Y * way as f32), size),
            (Way::Accept, _) => self.act(menu.selected(), Gesture::Accept),
            (Way::Along(way), _) => self.select((selected + count).saturating_add_signed(way) % count, size),
            (Way::Across(way), _) if self.screen() == Screen::Sets => self.select(
                selected.saturating_add_signed(way * places.rows.len() as isize).min(count - 1),
                size,
            ),
            (Way::Across(way), _) => {
                let steps = |row: &usize| {
                    matches!(
                        menu.page.rows[*row].value,
                        Value::Choice(_) | Value::Slider(..) | Value::Switch(_)
                    )
                };
                // From the entries of a table or a chapter, it turns to the next one.
                let heading = [Screen::Guide, Screen::Scores].contains(&self.screen()).then_some(0);
                if let Some(row) =
                    [selected].into_iter().chain(heading).filter(|row| *row < menu.actions.len()).find(steps)
                {
                    self.act(menu.actions[row].clone(), Gesture::Step(way));
                }
            }
        }
    }

    pub(in crate::app) fn hover(&mut self, pixel: Vec2, size: UVec2) {
        let Some((menu, places)) = self.laid_out(size).filter(|_| self.menus.capturing.is_none()) else {
            return;
        };
        if let Some((row, share)) =
            self.menus.sliding.and_then(|row| Some((row, places.slide(&menu.page, row, pixel)?)))
        {
            self.act(menu.actions[row].clone(), Gesture::Slide(share));
        } else if let Some(Hit::Row(row, _)) = places.hit(&menu.page, pixel) {
            self.select(row, size);
        }
    }

    /// Starts dragging the slider at a pixel, if there is one.
    pub(in crate::app) fn grab_slider(&mut self, pixel: Vec2, size: UVec2) {
        if let Some(Hit::Row(row, Gesture::Slide(_))) =
            self.laid_out(size).and_then(|(menu, places)| places.hit(&menu.page, pixel))
        {
            self.select(row, size);
            self.menus.sliding = Some(row);
            self.hover(pixel, size);
        }
    }

    pub(in crate::app) fn click(&mut self, pixel: Vec2, size: UVec2) {
        let Some((menu, places)) = self.laid_out(size) else { return };
        match places.hit(&menu.page, pixel) {
            Some(Hit::Row(_, Gesture::Slide(_))) => self.grab_slider(pixel, size),
            Some(Hit::Row(row, gesture)) => {
                self.select(row, size);
                // A finger cannot hover, so its first tap on a level only shows it.
                let is_level = [Screen::Levels, Screen::Sets].contains(&self.screen())
                    && matches!(menu.actions[row], Action::Start(_) | Action::Set(_));
                if !(is_level && self.inputs.device == Device::Touch && row != menu.page.selected) {
                    self.act(menu.actions[row].clone(), gesture);
                }
            }
            Some(Hit::Scroll(rows)) => self.scroll(rows, size),
            Some(Hit::Back) => self.go_back(),
            // The panel of an error has no button of its own.
            None => self.inputs.problems_hidden = true,
        }
    }

    pub(crate) fn scroll(&mut self, rows: isize, size: UVec2) {
        let Some((menu, places)) = self.laid_out(size) else { return };
        let (Some(&(first, _)), shown) = (places.rows.first(), places.rows.len()) else { return };
        let first = first.saturating_add_signed(rows).min(menu.actions.len() - shown);
        let visit = self.menus.visit_mut();
        (visit.scroll, visit.selected) = (first, menu.page.selected.clamp(first, first + shown - 1));
    }

    pub(in crate::app) fn go_back(&mut self) {
        self.menus.click = Some("menu_back");
        match self.screen() {
            Screen::Pause => self.act(Action::GoOn, Gesture::Accept),
            Screen::Results => self.go_to_title(),
            _ if self.menus.path.len() == 1 => {}
            _ => {
                self.stop_watching();
                self.menus.path.pop();
                self.menus.sliding = None;
            }
        }
    }

    pub(in crate::app) fn go_to_title(&mut self) {
        if !self.may_leave() {
            return;
        }
        self.leave_game();
        self.profile.refresh();
        self.menus.players = 1;
        self.menus.jump_to(Screen::Title);
        self.follow_menus();
    }
}
