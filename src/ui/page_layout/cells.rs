//! Lays out the rows that a page shows as pictures, several to a line, and moves between them. Lengths are in units.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::{Area, Lines, PageLayout};
use crate::ui::{Arrangement, Page};

/// A section's heading above its first line.
const HEADING: f32 = 32.0;
/// A map that is at least this wide has each heading beside its region, in a plate of this width.
const WIDE_MAP: (f32, f32) = (720.0, 168.0);
/// The least size of a place on a map, and the greatest height.
const STOP: (Vec2, f32) = (Vec2::new(56.0, 72.0), 130.0);
/// The room at each side of a region, where the path turns.
const TURN: f32 = 12.0;
const SMALLEST_TILE: Vec2 = Vec2::new(104.0, 108.0);
/// The width of a tile when they do not all fit.
const USUAL_TILE: f32 = 165.0;
/// What a tile's name adds to the height of its picture.
const TILE_NAME: f32 = 32.0;
const GALLERY_CELL: Vec2 = Vec2::new(112.0, 92.0);
/// Lines grow by up to this factor to fill their room.
const MOST_STRETCH: f32 = 1.3;

/// The part of a section that is in view.
pub(in crate::ui) struct Region {
    pub section: usize,
    pub area: Area,
    /// Where its name goes, unless that has scrolled away.
    pub heading: Option<Area>,
}

/// One control, or some cells of one section.
struct Line {
    rows: Range<usize>,
    /// How many places it has. The last line of a section may not fill them.
    columns: usize,
    section: Option<usize>,
    height: f32,
    has_heading: bool,
    /// Whether it runs from right to left, as every other line of a map does.
    is_reversed: bool,
}

impl Line {
    fn heading(&self) -> f32 {
        if self.has_heading { HEADING } else { 0.0 }
    }

    /// Where the middle of a row is along it, from 0 to 1.
    fn across(&self, row: usize) -> f32 {
        let share = ((row - self.rows.start) as f32 + 0.5) / self.columns as f32;
        if self.is_reversed { 1.0 - share } else { share }
    }
}

/// The height nearest to `wanted` of which a whole number fit in `room`, and no less than `least`.
fn dividing(room: f32, wanted: f32, least: f32) -> f32 {
    let count = (room / wanted).round().min((room / least).floor());
    if count >= 1.0 { room / count } else { room.max(super::TOUCH_TARGET) }
}

/// The columns and the height that give tiles the largest pictures. They all fit if they can.
fn tile_grid(count: usize, room: Vec2) -> (usize, f32) {
    let tile = |columns: usize| {
        let size = room / Vec2::new(columns as f32, count.div_ceil(columns) as f32);
        (columns, size.with_y(size.y.min(size.x + TILE_NAME)))
    };
    let picture = |size: &Vec2| (0.75 * size.x).min(size.y - TILE_NAME);
    let fitting = (1..=count.min(12)).map(tile).filter(|(_, size)| size.cmpge(SMALLEST_TILE).all());
    match fitting.max_by(|(_, a), (_, b)| picture(a).total_cmp(&picture(b))) {
        Some((columns, size)) => (columns, size.y),
        None => {
            let columns = ((room.x / USUAL_TILE).round() as usize).max(1);
            (columns, dividing(room.y, 0.7 * room.x / columns as f32 + TILE_NAME, SMALLEST_TILE.y))
        }
    }
}

/// Breaks a page's cells into lines. `room` leaves out any plates beside them.
fn cell_lines(page: &Page, room: Vec2, has_plates: bool) -> Vec<Line> {
    let start = page.control_count();
    let (most_columns, height) = match page.arrangement {
        Arrangement::Map => (((room.x / STOP.0.x) as usize).max(1), STOP.0.y),
        Arrangement::Gallery => {
            (((room.x / GALLERY_CELL.x).round() as usize).max(1), GALLERY_CELL.y.min(room.y - HEADING))
        }
        _ => tile_grid(page.rows.len() - start, room),
    };
    let is_map = page.arrangement == Arrangement::Map;
    let (mut lines, mut start) = (Vec::<Line>::new(), start);
    for cells in page.rows[start..].chunk_by(|a, b| a.section() == b.section()) {
        let (section, end) = (cells[0].section(), start + cells.len());
        let is_named = section.is_some_and(|section| !page.sections[section].name.is_empty());
        // A region's lines are as even as they can be, so that its path ends near a side.
        let columns =
            if is_map { cells.len().div_ceil(cells.len().div_ceil(most_columns)) } else { most_columns };
        for first in (start..end).step_by(columns) {
            let has_heading = is_named && first == start && !has_plates;
            let is_reversed = is_map && lines.len() % 2 == 1;
            lines.push(Line {
                rows: first..end.min(first + columns),
                columns,
                section,
                height,
                has_heading,
                is_reversed,
            });
        }
        start = end;
    }
    lines
}

impl PageLayout {
    /// Puts a page's cells in `area`. With a `control_height`, its controls come first and scroll with them.
    pub(super) fn place_cells(&mut self, page: &Page, area: Area, control_height: Option<f32>) {
        let is_map = page.arrangement == Arrangement::Map;
        let plate = if is_map && area.size.x >= WIDE_MAP.0 { WIDE_MAP.1 } else { 0.0 };
        let turn = if is_map { TURN } else { 0.0 };
        let (left, width) = (area.corner.x + plate + turn, area.size.x - plate - 2.0 * turn);
        let control = |row, height| Line {
            rows: row..row + 1,
            columns: 1,
            section: None,
            height,
            has_heading: false,
            is_reversed: false,
        };
        let mut lines: Vec<_> =
            (0..page.control_count()).filter_map(|row| Some(control(row, control_height?))).collect();
        lines.extend(cell_lines(page, area.size.with_x(width), plate > 0.0));

        let mut of_row = vec![None; page.rows.len()];
        self.across = vec![0.5; page.rows.len()];
        for (number, line) in lines.iter().enumerate() {
            for row in line.rows.clone() {
                (of_row[row], self.across[row]) = (Some(number), line.across(row));
            }
        }
        let heights = lines.iter().map(|line| line.height + line.heading()).collect();
        self.scrolling = Lines::new(page, heights, of_row, area.size.y);
        self.scrolled = area;

        let in_view = &lines[self.scrolling.in_view()];
        let room = area.size.y - in_view.iter().map(Line::heading).sum::<f32>();
        let used: f32 = in_view.iter().map(|line| line.height).sum();
        let most = match page.arrangement {
            Arrangement::Map => STOP.1 / STOP.0.y,
            _ if in_view.len() < lines.len() => MOST_STRETCH,
            _ => 1.0,
        };
        let stretch = (room / used).min(most);
        // Tiles that leave room over are in the middle of it.
        let spare = if page.arrangement == Arrangement::Tiles { room - stretch * used } else { 0.0 };
        let mut top = area.corner.y + spare.max(0.0) / 2.0;
        for line in in_view {
            let height = (stretch * line.height).max(super::TOUCH_TARGET);
            let whole =
                Area { corner: area.corner.with_y(top), size: area.size.with_y(height + line.heading()) };
            let (heading, rest) = whole.cut_top(line.heading());
            self.rows.extend(line.rows.clone().map(|row| {
                let center = Vec2::new(left + width * line.across(row), rest.center().y);
                let cell = Area::around(center, Vec2::new(width / line.columns as f32, height));
                (row, if page.rows[row].cell.is_some() { cell } else { rest })
            }));
            match (line.section, self.regions.last_mut()) {
                (Some(section), Some(last)) if last.section == section => last.area.size.y += whole.size.y,
                (Some(section), _) => {
                    let heading = if plate > 0.0 {
                        Some(whole.cut_left(plate).0)
                    } else {
                        line.has_heading.then_some(heading)
                    };
                    self.regions.push(Region { section, area: whole, heading });
                }
                (None, _) => {}
            }
            top += whole.size.y;
        }
        self.line_height = in_view.last().map_or(super::TOUCH_TARGET, |line| line.height);
        self.rows.sort_by_key(|(row, _)| *row);
    }

    /// The row that a step in a direction leads to, on a page with cells. The controls are above the first line and
    /// below the last, and at the sides of a map. Leaving them returns to `last_cell`.
    pub(crate) fn step_among_cells(&self, page: &Page, direction: IVec2, last_cell: Option<usize>) -> usize {
        let (from, controls, count) = (page.selected, page.control_count(), page.rows.len());
        let Some(line) = self.scrolling.line_of(from).filter(|_| from >= controls) else {
            let next =
                from.checked_add_signed(direction.y as isize).filter(|&row| row < controls && row != from);
            let in_view = self.rows.iter().map(|(row, _)| *row).filter(|&row| row >= controls);
            let cell = in_view.clone().find(|&row| Some(row) == last_cell).or(in_view.min());
            return next.or(cell).unwrap_or(controls.min(count - 1));
        };
        let offset = |row: usize| self.across[row] - self.across[from];
        let nearest = |rows: &mut dyn Iterator<Item = usize>| {
            rows.filter(|&row| row >= controls).min_by(|&a, &b| offset(a).abs().total_cmp(&offset(b).abs()))
        };
        let on_line = |line: usize| nearest(&mut self.scrolling.rows_on(line));
        if direction.x != 0 {
            let ahead = nearest(
                &mut self.scrolling.rows_on(line).filter(|&row| offset(row) * direction.x as f32 > 0.0),
            );
            let beyond = match page.arrangement {
                Arrangement::Map => 0,
                _ => from.saturating_add_signed(direction.x as isize).clamp(controls, count - 1),
            };
            return ahead.unwrap_or(beyond);
        }
        let beyond = match (direction.y < 0, controls) {
            (true, 0) => on_line(self.scrolling.count() - 1),
            (false, 0) => on_line(0),
            (true, _) => Some(controls - 1),
            (false, _) => Some(0),
        };
        line.checked_add_signed(direction.y as isize).and_then(on_line).or(beyond).unwrap_or(from)
    }
}
