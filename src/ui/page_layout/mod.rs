//! Where the parts of a page go, for drawing them and for pointing at them.

mod phone;

use glam::Vec2;

use super::{Gesture, Page, Row, Style, Value};
use crate::scene::Layout;

/// The least width and height of anything that is tapped on a phone.
pub(super) const TOUCH_TARGET: f32 = 44.0;
const ROW_HEIGHT: f32 = 42.0;
const PHONE_ROW_HEIGHT: f32 = 52.0;
const LINE_HEIGHT: f32 = 24.0;
const TRANSPORT_HEIGHT: f32 = 96.0;
/// What a row's line of detail adds to its height.
const DETAIL_HEIGHT: f32 = 18.0;
pub(super) const PANEL_HEIGHT: f32 = 116.0;
const PANEL_GAP: f32 = 8.0;
const MARGIN: f32 = 28.0;
const KEY_COLUMNS: usize = 13;
const WIDE_KEYS: usize = 3;

/// The usual height of a row, in pixels.
pub(crate) fn row_height(layout: &Layout) -> f32 {
    layout.unit * if layout.is_phone() { PHONE_ROW_HEIGHT } else { ROW_HEIGHT }
}

/// The first row in view, of a page that shows so many.
fn first_in_view(page: &Page, rows_in_view: usize) -> usize {
    page.scroll
        .min(page.rows.len().saturating_sub(rows_in_view))
        .clamp((page.selected + 1).saturating_sub(rows_in_view), page.selected)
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
    /// A button that scrolls by this many rows.
    Scroll(isize),
}

/// The area of each part of a page.
#[derive(Default)]
pub struct PageLayout {
    /// The rows in view, each with its number.
    pub rows: Vec<(usize, Area)>,
    pub back: Option<Area>,
    /// The buttons that scroll, each with the number of rows that it scrolls by.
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
            _ if layout.is_phone() => Self::on_phone(page, room, &area),
            Style::List | Style::Title => Self::list(page, room, area),
            Style::Card => Self::card(page, room, area),
            Style::Keyboard => Self::keyboard(page, room, area),
            Style::Transport => Self::transport(page, room, area),
        };
        Self { unit, is_on_phone: layout.is_phone(), ..places }
    }

    fn list(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let is_title = page.style == Style::Title;
        let count = page.rows.len();
        let content = Vec2::new((room.x - 2.0 * MARGIN).min(1180.0), room.y.min(760.0));
        let Vec2 { x: left, y: top } = (room - content) / 2.0;
        let (rows_top, rows_bottom) = if is_title {
            (
                top + 130.0 + (content.y - 130.0 - ROW_HEIGHT * count as f32).max(0.0) / 2.0 - 8.0,
                top + content.y,
            )
        } else {
            (top + 92.0, top + content.y - 66.0)
        };
        let rows_in_view = (((rows_bottom - rows_top) / ROW_HEIGHT) as usize).max(1);
        let first = first_in_view(page, rows_in_view);
        let tallest = 0.64 * (rows_bottom - rows_top);
        let side_width = if is_title { 0.61 * content.x } else { (0.44 * content.x).min(tallest / 0.75) };
        let width = content.x - side_width - MARGIN;
        let side_left = left + content.x - side_width;
        let picture = if is_title {
            area(side_left, top + MARGIN, side_width, content.y - 2.0 * MARGIN)
        } else {
            area(side_left, rows_top + 5.0, side_width, 0.75 * side_width)
        };
        let about_top = rows_top + 0.75 * side_width + 20.0;
        let footer = top + content.y - 56.0;
        // Each scroll button has a direction, whether any rows lie that way, and a distance from the right
        // edge.
        let scroll_buttons = [(-1, first > 0, 100.0), (1, first + rows_in_view < count, 46.0)];
        Self {
            rows: (first..count)
                .take(rows_in_view)
                .map(|row| (row, area(left, rows_top + ROW_HEIGHT * (row - first) as f32, width, ROW_HEIGHT)))
                .collect(),
            back: (!is_title).then(|| area(left, footer, 130.0, ROW_HEIGHT)),
            scrollers: (scroll_buttons.into_iter().filter(|&(_, wanted, _)| wanted && !is_title))
                .map(|(direction, _, inset)| {
                    (
                        direction * (rows_in_view as isize - 1).max(1),
                        area(left + width - inset, footer, 46.0, ROW_HEIGHT),
                    )
                })
                .collect(),
            heading: if is_title {
                area(left, rows_top - 120.0, width, 104.0)
            } else {
                area(left, top + 20.0, content.x, 60.0)
            },
            picture: Some(picture),
            about: area(side_left, about_top, side_width, top + content.y - 16.0 - about_top),
            ..Self::default()
        }
    }

    fn card(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let panels = page.panels.len() as f32;
        let usual_width = if page.rows.iter().any(|row| !row.detail.is_empty()) { 660.0 } else { 540.0 };
        let width = (room.x - 2.0 * MARGIN).min(f32::max(usual_width, 48.0 + 150.0 * panels));
        let text = 84.0 + LINE_HEIGHT * page.lines.len() as f32;
        let panels_top = if page.lines.is_empty() { text } else { text + PANEL_GAP };
        let heading = if page.panels.is_empty() { text } else { panels_top + PANEL_HEIGHT };
        let wanted = |row: &Row| if row.detail.is_empty() { ROW_HEIGHT } else { ROW_HEIGHT + DETAIL_HEIGHT };
        let wanted_above = |row: usize| page.rows[..row].iter().map(wanted).sum::<f32>();
        let squeeze = ((room.y - heading - 44.0) / wanted_above(page.rows.len())).min(1.0);
        let height = heading + squeeze * wanted_above(page.rows.len()) + 28.0;
        let Vec2 { x: left, y: top } = (room - Vec2::new(width, height)) / 2.0;
        let row = |row| {
            let y = top + heading + 8.0 + squeeze * wanted_above(row);
            (row, area(left + 24.0, y, width - 48.0, squeeze * wanted(&page.rows[row])))
        };
        let panel_pitch = (width - 52.0 + PANEL_GAP) / panels;
        let player = |player| {
            area(
                left + 26.0 + panel_pitch * player as f32,
                top + panels_top,
                panel_pitch - PANEL_GAP,
                PANEL_HEIGHT,
            )
        };
        let line = |number| area(left, top + 92.0 + LINE_HEIGHT * number as f32, width, 0.0).center();
        Self {
            lines: page.lines.iter().cloned().zip((0..page.lines.len()).map(line)).collect(),
            line_size: 17.0,
            rows: (0..page.rows.len()).map(row).collect(),
            players: (0..page.panels.len()).map(player).collect(),
            heading: area(left + 20.0, top + 14.0, width - 40.0, text - 14.0),
            panel: area(left, top, width, height),
            ..Self::default()
        }
    }

    fn keyboard(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let letters = page.rows.len().saturating_sub(WIDE_KEYS);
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
                left + width * wide as f32 / WIDE_KEYS as f32,
                top + 138.0 + key_size * lines,
                width / WIDE_KEYS as f32,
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

    /// The buttons at the end of a phone's row that go to the previous choice and to the next.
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
        let is_on = |area| match self.is_on_phone {
            true => self.arrows(area).iter().any(|arrow| arrow.contains(pixel)),
            false => self.control(area).contains(pixel),
        };
        self.rows.iter().any(|(shown, area)| *shown == row && is_on(area))
    }

    /// A slider's track, which leaves room for the text of its value.
    pub(super) fn track(&self, row: &Area, style: Style) -> Area {
        let control = self.control(row);
        if self.is_on_phone {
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
            let steps_back = match self.is_on_phone {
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
