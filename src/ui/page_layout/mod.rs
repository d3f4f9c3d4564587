//! Where the parts of a page go, for drawing them and for pointing at them.

mod card;
mod cells;
mod lines;
mod list;
mod phone;

use glam::Vec2;

pub(super) use cells::Region;
use lines::Lines;

use super::{Gesture, Page, Row, Style, Value};
use crate::scene::Layout;

/// The least width and height of anything that is tapped on a phone.
pub(super) const TOUCH_TARGET: f32 = 44.0;
const ROW_HEIGHT: f32 = 42.0;
const PHONE_ROW_HEIGHT: f32 = 52.0;
/// A row that is narrower than this has its value under its label, as all do on a phone.
const NARROW_ROW: f32 = 340.0;
/// The least width of a tab.
const TAB_WIDTH: f32 = 110.0;
/// What a headline adds to the height of a card.
pub(super) const HEADLINE_HEIGHT: f32 = 54.0;
/// What a progress bar adds to the height of a card.
const PROGRESS_HEIGHT: f32 = 34.0;
const TRANSPORT_HEIGHT: f32 = 96.0;
/// What a row's line of detail adds to its height. The main action adds as much.
const DETAIL_HEIGHT: f32 = 16.0;
pub(super) const PANEL_HEIGHT: f32 = 116.0;
const PANEL_GAP: f32 = 8.0;
const MARGIN: f32 = 28.0;
const KEY_COLUMNS: usize = 13;

fn headline_height(page: &Page) -> f32 {
    match page.progress {
        Some(_) => PROGRESS_HEIGHT,
        None if page.headline.is_empty() => 0.0,
        None => HEADLINE_HEIGHT,
    }
}

/// How many of a keyboard's keys have one letter, and how many wide ones follow them.
fn key_counts(page: &Page) -> (usize, usize) {
    let letters = page.rows.iter().take_while(|row| row.label.chars().count() == 1).count();
    (letters, page.rows.len() - letters)
}

/// A rectangle, in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Area {
    pub(crate) fn around(center: Vec2, size: Vec2) -> Self {
        Self { corner: center - size / 2.0, size }
    }

    /// The pixel at a place in it, from (0, 0) at its top left to (1, 1).
    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        self.corner + self.size * Vec2::new(x, y)
    }

    pub fn center(&self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    pub fn contains(&self, pixel: Vec2) -> bool {
        pixel.cmpge(self.corner).all() && pixel.cmplt(self.corner + self.size).all()
    }

    /// The same area, without a margin on each side.
    pub(super) fn inset(&self, margin: Vec2) -> Self {
        Self::around(self.center(), (self.size - 2.0 * margin).max(Vec2::ZERO))
    }

    /// A strip across its top, and the rest.
    pub(super) fn cut_top(&self, height: f32) -> (Self, Self) {
        let rest = Self {
            corner: self.corner + Vec2::Y * height,
            size: self.size.with_y((self.size.y - height).max(0.0)),
        };
        (Self { size: self.size.with_y(height), ..*self }, rest)
    }

    /// A strip across its bottom, and the rest.
    pub(super) fn cut_bottom(&self, height: f32) -> (Self, Self) {
        let (rest, strip) = self.cut_top((self.size.y - height).max(0.0));
        (strip, rest)
    }

    /// A strip down its left side, and the rest.
    pub(super) fn cut_left(&self, width: f32) -> (Self, Self) {
        let rest = Self {
            corner: self.corner + Vec2::X * width,
            size: self.size.with_x((self.size.x - width).max(0.0)),
        };
        (Self { size: self.size.with_x(width), ..*self }, rest)
    }

    /// The largest area in its middle that is so many times as wide as it is high.
    pub(super) fn fitted(&self, aspect: f32) -> Self {
        Self::around(self.center(), Vec2::new(aspect, 1.0) * self.size.y.min(self.size.x / aspect))
    }

    /// How many square pixels both cover.
    pub(super) fn overlap(&self, other: &Self) -> f32 {
        let shared = self.at(1.0, 1.0).min(other.at(1.0, 1.0)) - self.corner.max(other.corner);
        shared.max(Vec2::ZERO).element_product()
    }
}

/// What is under a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Row(usize, Gesture),
    Back,
    /// A button that scrolls by this many lines.
    Scroll(isize),
}

/// The area of each part of a page.
#[derive(Default)]
pub struct PageLayout {
    /// The rows in view, each with its number.
    pub rows: Vec<(usize, Area)>,
    pub back: Option<Area>,
    /// The buttons that scroll, each with the number of lines that it scrolls by.
    pub scrollers: Vec<(isize, Area)>,
    /// The title, and on a card in a window the lines under it.
    pub(super) heading: Area,
    /// A card's lines of text, each with its middle. On a phone they have been wrapped.
    pub(super) lines: Vec<(String, Vec2)>,
    /// The size of their text, in units.
    pub(super) line_size: f32,
    /// The background of a card or a keyboard, or the bar of playback controls.
    pub(super) panel: Area,
    /// The players' panels on a card.
    pub(super) players: Vec<Area>,
    /// Where the game is shown, if it shares the screen with a list.
    pub(super) picture: Option<Area>,
    /// The selected row's description, or a keyboard's field of text.
    pub(super) about: Area,
    /// Where the count of medals goes.
    pub(super) tally: Area,
    pub(super) poster: Option<Area>,
    pub(super) regions: Vec<Region>,
    /// A table's vacant places.
    pub(super) vacancies: Vec<Area>,
    pub(crate) scrolling: Lines,
    /// Where the lines that scroll are shown.
    pub(super) scrolled: Area,
    /// How far a finger drags to scroll by a line.
    pub(crate) line_height: f32,
    /// Where each of the page's cells is along its line, from 0 to 1.
    across: Vec<f32>,
    unit: f32,
    is_on_phone: bool,
}

impl PageLayout {
    pub fn of(page: &Page, layout: &Layout) -> Self {
        let (unit, room) = (layout.unit, layout.size / layout.unit);
        let area = |x: f32, y: f32, width: f32, height: f32| Area {
            corner: Vec2::new(x, y) * unit,
            size: Vec2::new(width, height) * unit,
        };
        let places = match page.style {
            _ if layout.is_phone() => Self::on_phone(page, room, unit, &area),
            Style::List => Self::in_window(page, room).in_pixels(unit),
            Style::Title => Self::title(page, room).in_pixels(unit),
            Style::Card => Self::card(page, room, area),
            Style::Keyboard => Self::keyboard(page, room, area),
            Style::Transport => Self::transport(page, room, area),
        };
        Self { unit, is_on_phone: layout.is_phone(), ..places }
    }

    fn keyboard(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let (letters, wide_keys) = key_counts(page);
        let key_size = ((room.x - 3.0 * MARGIN) / KEY_COLUMNS as f32).min(52.0);
        let width = key_size * letters.clamp(1, KEY_COLUMNS) as f32;
        let lines = letters.div_ceil(KEY_COLUMNS) as f32;
        let size = Vec2::new(width + 40.0, 176.0 + key_size * (lines + 1.0));
        let Vec2 { x: left, y: top } = (room - size) / 2.0 + 20.0;
        let row_area = |row: usize| match row.checked_sub(letters) {
            None => area(
                left + key_size * (row % KEY_COLUMNS) as f32,
                top + 130.0 + key_size * (row / KEY_COLUMNS) as f32,
                key_size,
                key_size,
            ),
            Some(wide) => area(
                left + width * wide as f32 / wide_keys as f32,
                top + 138.0 + key_size * lines,
                width / wide_keys as f32,
                key_size,
            ),
        };
        Self {
            rows: (0..page.rows.len()).map(|row| (row, row_area(row))).collect(),
            heading: area(left, top - 6.0, width, 60.0),
            about: area(left, top + 62.0, width, 54.0),
            panel: area(left - 20.0, top - 20.0, size.x, size.y),
            ..Self::default()
        }
    }

    fn transport(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let width = (room.x - 2.0 * MARGIN).min(900.0);
        let left = (room.x - width) / 2.0;
        let top = room.y - TRANSPORT_HEIGHT;
        let pitch = width / (page.rows.len().max(2) - 1) as f32;
        let row_area = |row: usize| match row.checked_sub(1) {
            None => area(left, top + 4.0, width, ROW_HEIGHT),
            Some(button) => area(left + pitch * button as f32, top + 6.0 + ROW_HEIGHT, pitch, ROW_HEIGHT),
        };
        Self {
            rows: (0..page.rows.len()).map(|row| (row, row_area(row))).collect(),
            panel: area(0.0, top, room.x, TRANSPORT_HEIGHT),
            ..Self::default()
        }
    }

    /// Whether a row has its value under its label, and large buttons.
    pub(super) fn is_narrow(&self, row: &Area) -> bool {
        self.is_on_phone || row.size.x < NARROW_ROW * self.unit
    }

    /// The area of each of a row's tabs, if it has tabs and room for them.
    pub(super) fn tabs(&self, row: &Row, area: &Area) -> Option<Vec<Area>> {
        let count = row.tabs.as_ref()?.0.len();
        let size = area.size.with_x(area.size.x / count as f32);
        let tab = |number| Area { corner: area.at(number as f32 / count as f32, 0.0), size };
        (size.x >= TAB_WIDTH * self.unit).then(|| (0..count).map(tab).collect())
    }

    /// The buttons at the end of a narrow row that go to the previous choice and to the next.
    pub(super) fn arrows(&self, row: &Area) -> [Area; 2] {
        let size = row.size.with_x(TOUCH_TARGET * self.unit);
        [2.0, 1.0].map(|from_end| Area { corner: row.at(1.0, 0.0) - Vec2::X * from_end * size.x, size })
    }

    /// The part of a row that a choice or a slider takes.
    pub(super) fn control(&self, row: &Area) -> Area {
        let width = (0.48 * row.size.x).min(row.size.x - 190.0 * self.unit).max(0.4 * row.size.x);
        Area { corner: row.at(1.0, 0.0) - Vec2::X * (width + 12.0 * self.unit), size: row.size.with_x(width) }
    }

    /// Whether a pixel is on the part of a row that its choice takes.
    pub(crate) fn is_on_control(&self, row: usize, pixel: Vec2) -> bool {
        let is_on = |area| match self.is_narrow(area) {
            true => self.arrows(area).iter().any(|arrow| arrow.contains(pixel)),
            false => self.control(area).contains(pixel),
        };
        self.rows.iter().any(|(shown, area)| *shown == row && is_on(area))
    }

    /// A slider's track, which leaves room for the text of its value.
    pub(super) fn track(&self, row: &Area, style: Style) -> Area {
        let control = self.control(row);
        if self.is_narrow(row) {
            // The text is elsewhere, and the knob must stay inside the row.
            let whole = if style == Style::Transport { *row } else { control };
            let inset = if style == Style::Transport { 20.0 } else { 10.0 };
            return Area::around(whole.center(), whole.size - Vec2::X * 2.0 * inset * self.unit);
        }
        let text_width = if style == Style::Transport { 120.0 } else { 60.0 };
        Area { size: control.size - Vec2::X * text_width * self.unit, ..control }
    }

    /// The share of a row's slider that is left of a pixel.
    pub(crate) fn slide(&self, page: &Page, row: usize, pixel: Vec2) -> Option<f32> {
        let (_, area) = self.rows.iter().find(|(shown, _)| *shown == row)?;
        let track = self.track(area, page.style);
        Some(((pixel.x - track.corner.x) / track.size.x).clamp(0.0, 1.0))
    }

    pub fn hit(&self, page: &Page, pixel: Vec2) -> Option<Hit> {
        let on_row = self.rows.iter().find(|(_, area)| area.contains(pixel)).map(|&(row, area)| {
            let control = self.control(&area);
            let across = (pixel.x - control.corner.x) / control.size.x;
            let is_all_slider = self.is_on_phone && page.style == Style::Transport;
            let tab = self
                .tabs(&page.rows[row], &area)
                .and_then(|tabs| tabs.iter().position(|tab| tab.contains(pixel)));
            if let (Some(tab), Some((_, open))) = (tab, &page.rows[row].tabs) {
                return Hit::Row(row, Gesture::Step(tab as isize - *open as isize));
            }
            let steps_back = match self.is_narrow(&area) {
                true => self.arrows(&area)[0].contains(pixel),
                false => (0.0..0.3).contains(&across),
            };
            let gesture = match page.rows[row].value {
                Value::Slider(..) if across > -0.1 || is_all_slider => {
                    self.slide(page, row, pixel).map_or(Gesture::Accept, Gesture::Slide)
                }
                Value::Choice(_) if page.style != Style::Transport && steps_back => Gesture::Step(-1),
                _ => Gesture::Accept,
            };
            Hit::Row(row, gesture)
        });
        let on_scroller =
            self.scrollers.iter().find(|(_, area)| area.contains(pixel)).map(|&(rows, _)| Hit::Scroll(rows));
        on_row.or(on_scroller).or(self.back.filter(|area| area.contains(pixel)).map(|_| Hit::Back))
    }

    /// The nearest row that lies in this direction from another.
    pub(crate) fn neighbour(&self, from: usize, direction: Vec2) -> Option<usize> {
        let start = self.rows.iter().find(|(row, _)| *row == from)?.1.center();
        let ahead = self
            .rows
            .iter()
            .map(|(row, area)| (*row, area.center() - start))
            .filter(|(_, to)| to.dot(direction) > 1.0);
        // A sideways move stays on its line. A move up or down prefers the next line to a better aligned row
        // beyond it.
        let ahead = ahead.filter(|(_, to)| direction.x == 0.0 || to.y.abs() < 1.0);
        let cost = |to: &Vec2| to.dot(direction) + 0.1 * to.perp_dot(direction).abs();
        ahead.min_by(|(_, a), (_, b)| cost(a).total_cmp(&cost(b))).map(|(row, _)| row)
    }
}
