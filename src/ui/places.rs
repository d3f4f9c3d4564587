//! Where the parts of a page go, for drawing them and for pointing at them.

use glam::Vec2;

use super::{Gesture, Page, Style, Value};
use crate::scene::Layout;

pub(super) const ROW: f32 = 42.0;
pub(super) const LINE: f32 = 24.0;
pub(super) const TRANSPORT: f32 = 96.0;
const MARGIN: f32 = 28.0;
const KEY_COLUMNS: usize = 13;
const WIDE_KEYS: usize = 3;

/// In pixels.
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
}

/// What is under a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Row(usize, Gesture),
    Back,
    /// By this many rows.
    Scroll(isize),
}

#[derive(Default)]
pub struct Places {
    /// The rows in view, each with its number.
    pub rows: Vec<(usize, Area)>,
    pub back: Option<Area>,
    /// The buttons that scroll, each with how far.
    pub scrollers: Vec<(isize, Area)>,
    /// For the title and its lines.
    pub(super) heading: Area,
    /// The card, or the bar.
    pub(super) panel: Area,
    pub(super) picture: Option<Area>,
    pub(super) about: Area,
    unit: f32,
}

impl Places {
    pub fn of(page: &Page, layout: &Layout) -> Self {
        let (unit, room) = (layout.unit, layout.size / layout.unit);
        let area = |x: f32, y: f32, width: f32, height: f32| Area {
            corner: Vec2::new(x, y) * unit,
            size: Vec2::new(width, height) * unit,
        };
        let places = match page.style {
            Style::List | Style::Title => Self::list(page, room, area),
            Style::Card => Self::card(page, room, area),
            Style::Keyboard => Self::keyboard(page, room, area),
            Style::Transport => Self::transport(page, room, area),
        };
        Self { unit, ..places }
    }

    fn list(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let (is_title, count) = (page.style == Style::Title, page.rows.len());
        let content = Vec2::new((room.x - 2.0 * MARGIN).min(1180.0), room.y.min(760.0));
        let Vec2 { x: left, y: top } = (room - content) / 2.0;
        let (rows_top, rows_bottom) = match is_title {
            true => {
                (top + 130.0 + (content.y - 130.0 - ROW * count as f32).max(0.0) / 2.0 - 8.0, top + content.y)
            }
            false => (top + 92.0, top + content.y - 66.0),
        };
        let fit = (((rows_bottom - rows_top) / ROW) as usize).max(1);
        let first = page
            .scroll
            .min(count.saturating_sub(fit))
            .clamp((page.selected + 1).saturating_sub(fit), page.selected);
        let tallest = 0.64 * (rows_bottom - rows_top);
        let aside_width = if is_title { 0.61 * content.x } else { (0.44 * content.x).min(tallest / 0.75) };
        let (width, aside) = (content.x - aside_width - MARGIN, left + content.x - aside_width);
        let picture = match is_title {
            true => area(aside, top + MARGIN, aside_width, content.y - 2.0 * MARGIN),
            false => area(aside, rows_top + 5.0, aside_width, 0.75 * aside_width),
        };
        let about_top = rows_top + 0.75 * aside_width + 20.0;
        let footer = top + content.y - 56.0;
        let more = [(-1, first > 0, 100.0), (1, first + fit < count, 46.0)];
        Self {
            rows: (first..count)
                .take(fit)
                .map(|row| (row, area(left, rows_top + ROW * (row - first) as f32, width, ROW)))
                .collect(),
            back: (!is_title).then(|| area(left, footer, 130.0, ROW)),
            scrollers: (more.into_iter().filter(|&(_, wanted, _)| wanted && !is_title))
                .map(|(way, _, inset)| {
                    (way * (fit as isize - 1).max(1), area(left + width - inset, footer, 46.0, ROW))
                })
                .collect(),
            heading: if is_title {
                area(left, rows_top - 120.0, width, 104.0)
            } else {
                area(left, top + 20.0, content.x, 60.0)
            },
            picture: Some(picture),
            about: area(aside, about_top, aside_width, top + content.y - 16.0 - about_top),
            ..Self::default()
        }
    }

    fn card(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let (width, heading) = ((room.x - 2.0 * MARGIN).min(540.0), 84.0 + LINE * page.lines.len() as f32);
        let pitch = ((room.y - heading - 44.0) / page.rows.len() as f32).min(ROW);
        let height = heading + pitch * page.rows.len() as f32 + 28.0;
        let Vec2 { x: left, y: top } = (room - Vec2::new(width, height)) / 2.0;
        let row =
            |row| (row, area(left + 24.0, top + heading + 8.0 + pitch * row as f32, width - 48.0, pitch));
        Self {
            rows: (0..page.rows.len()).map(row).collect(),
            heading: area(left + 20.0, top + 14.0, width - 40.0, heading - 14.0),
            panel: area(left, top, width, height),
            ..Self::default()
        }
    }

    fn keyboard(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let (letters, key) = (
            page.rows.len().saturating_sub(WIDE_KEYS),
            ((room.x - 3.0 * MARGIN) / KEY_COLUMNS as f32).min(52.0),
        );
        let (width, lines) = (key * KEY_COLUMNS as f32, letters.div_ceil(KEY_COLUMNS) as f32);
        let size = Vec2::new(width + 40.0, 176.0 + key * (lines + 1.0));
        let Vec2 { x: left, y: top } = (room - size) / 2.0 + 20.0;
        let place = |row: usize| match row.checked_sub(letters) {
            None => area(
                left + key * (row % KEY_COLUMNS) as f32,
                top + 130.0 + key * (row / KEY_COLUMNS) as f32,
                key,
                key,
            ),
            Some(wide) => area(
                left + width * wide as f32 / WIDE_KEYS as f32,
                top + 138.0 + key * lines,
                width / WIDE_KEYS as f32,
                key,
            ),
        };
        Self {
            rows: (0..page.rows.len()).map(|row| (row, place(row))).collect(),
            heading: area(left, top - 6.0, width, 60.0),
            about: area(left, top + 62.0, width, 54.0),
            panel: area(left - 20.0, top - 20.0, size.x, size.y),
            ..Self::default()
        }
    }

    fn transport(page: &Page, room: Vec2, area: impl Fn(f32, f32, f32, f32) -> Area) -> Self {
        let (width, top) = ((room.x - 2.0 * MARGIN).min(900.0), room.y - TRANSPORT);
        let (left, pitch) = ((room.x - width) / 2.0, width / (page.rows.len().max(2) - 1) as f32);
        let place = |row: usize| match row.checked_sub(1) {
            None => area(left, top + 4.0, width, ROW),
            Some(button) => area(left + pitch * button as f32, top + 6.0 + ROW, pitch, ROW),
        };
        Self {
            rows: (0..page.rows.len()).map(|row| (row, place(row))).collect(),
            panel: area(0.0, top, room.x, TRANSPORT),
            ..Self::default()
        }
    }

    /// The part of a row that a choice or a slider takes.
    pub(super) fn control(&self, row: &Area) -> Area {
        let width = (0.48 * row.size.x).min(row.size.x - 190.0 * self.unit).max(0.4 * row.size.x);
        Area { corner: row.at(1.0, 0.0) - Vec2::X * (width + 12.0 * self.unit), size: row.size.with_x(width) }
    }

    /// A slider's track, which leaves room for its words.
    pub(super) fn track(&self, row: &Area, style: Style) -> Area {
        let (control, words) = (self.control(row), if style == Style::Transport { 120.0 } else { 60.0 });
        Area { size: control.size - Vec2::X * words * self.unit, ..control }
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
            let gesture = match page.rows[row].value {
                Value::Slider(..) if across > -0.1 => {
                    self.slide(page, row, pixel).map_or(Gesture::Accept, Gesture::Slide)
                }
                Value::Choice(_) if page.style != Style::Transport && (0.0..0.3).contains(&across) => {
                    Gesture::Step(-1)
                }
                _ => Gesture::Accept,
            };
            Hit::Row(row, gesture)
        });
        let on_scroller =
            self.scrollers.iter().find(|(_, area)| area.contains(pixel)).map(|&(rows, _)| Hit::Scroll(rows));
        on_row.or(on_scroller).or(self.back.filter(|area| area.contains(pixel)).map(|_| Hit::Back))
    }

    /// The nearest row that lies in this direction from another.
    pub(crate) fn neighbour(&self, from: usize, way: Vec2) -> Option<usize> {
        let start = self.rows.iter().find(|(row, _)| *row == from)?.1.center();
        let ahead = self
            .rows
            .iter()
            .map(|(row, area)| (*row, area.center() - start))
            .filter(|(_, to)| to.dot(way) > 1.0);
        // Sideways it stays on its line. Up or down, the next line comes before a straighter one beyond it.
        let ahead = ahead.filter(|(_, to)| way.x == 0.0 || to.y.abs() < 1.0);
        let cost = |to: &Vec2| to.dot(way) + 0.1 * to.perp_dot(way).abs();
        ahead.min_by(|(_, a), (_, b)| cost(a).total_cmp(&cost(b))).map(|(row, _)| row)
    }
}
