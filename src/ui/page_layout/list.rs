//! Lays out the title and the pages that fill the screen. Lengths are in units, until `in_pixels`.

use glam::Vec2;

use super::{Area, Lines, MARGIN, PageLayout};
use crate::ui::{Arrangement, Page};

/// The most of a window that a page uses.
const LARGEST: Vec2 = Vec2::new(1400.0, 860.0);
/// A window with less height than this gets a smaller header and margins.
const LOW: f32 = 560.0;
const BUTTON: f32 = 50.0;
/// The least and the greatest height of a row in a list.
const LIST_ROW: (f32, f32) = (48.0, 122.0);
/// The height of a control beside or below cells.
const CONTROL: f32 = 48.0;
/// What the main action adds to the height of its row, if there is room.
const PRIMARY: f32 = 16.0;
/// The least room that controls leave for the game and the description, or else they scroll with the cells.
const LEAST_PREVIEW: f32 = 90.0;
const TITLE_ROW: f32 = 48.0;
/// The least and the greatest height of the logo.
const LOGO: (f32, f32) = (96.0, 290.0);

/// Rows one below another from the top of `area`, each with its height.
fn stack(area: Area, rows: impl IntoIterator<Item = (usize, f32)>) -> Vec<(usize, Area)> {
    let mut rest = area;
    let place = |(row, height)| {
        let own;
        (own, rest) = rest.cut_top(height);
        (row, own)
    };
    rows.into_iter().map(place).collect()
}

impl PageLayout {
    /// The logo is across the top, over the rows and the game.
    pub(super) fn title(page: &Page, room: Vec2) -> Self {
        let margin = if room.y < LOW { 10.0 } else { 24.0 };
        let content = Area::around(room / 2.0, (room - 2.0 * Vec2::new(MARGIN, margin)).min(LARGEST));
        // The first row is half as high again as the others.
        let shares = page.rows.len() as f32 + 0.6;
        let (logo, body) =
            content.cut_top((content.size.y - TITLE_ROW * shares.max(8.6)).clamp(LOGO.0, LOGO.1));
        let body = body.cut_top(margin / 2.0).1;
        let pitch = (body.size.y / shares).min(1.3 * TITLE_ROW);
        let body = Area::around(
            body.center(),
            Vec2::new(body.size.x.min(480.0 + 4.0 / 3.0 * pitch * shares), pitch * shares),
        );
        let (rows, side) = body.cut_left((0.5 * body.size.x).min(452.0));
        let heights = (0..page.rows.len()).map(|row| (row, if row == 0 { 1.6 * pitch } else { pitch }));
        Self {
            rows: stack(rows, heights),
            heading: logo,
            picture: Some(side.cut_left(MARGIN).1.inset(Vec2::new(0.0, 5.0))),
            ..Self::default()
        }
    }

    /// Under the header, the rows or the cells are on the left. On the right are the game and the description.
    pub(super) fn in_window(page: &Page, room: Vec2) -> Self {
        let is_low = room.y < LOW;
        let content = Area::around(room / 2.0, (room - Vec2::X * 2.0 * MARGIN).min(LARGEST));
        let (header, body) = content.cut_top(if is_low { 62.0 } else { 90.0 });
        let body = body.cut_bottom(if is_low { 10.0 } else { 24.0 }).1;
        let side_width = match page.arrangement {
            Arrangement::Rows => (0.46 * body.size.x).min(0.92 * body.size.y),
            Arrangement::Poster => (0.37 * body.size.x).max(240.0),
            Arrangement::Gallery => (0.34 * body.size.x).max(220.0),
            Arrangement::Tiles if page.control_count() == 0 => (0.35 * body.size.x).max(220.0),
            _ => (0.31 * body.size.x).max(220.0),
        };
        let (main, side) = body.cut_left(body.size.x - side_width - 22.0);
        let bar = Area::around(header.center(), header.size.with_y(BUTTON));
        let (back, heading) = bar.cut_left(BUTTON);
        let mut places = Self { back: Some(back), heading, ..Self::default() };
        places.side_by_side(page, main, side.cut_left(22.0).1);

        if !page.medals.is_empty() {
            (places.heading, places.tally) = heading.cut_left(heading.size.x - side_width);
        }
        let (lines, end) = (&places.scrolling, main.at(1.0, 0.0).x);
        let distance = (lines.in_view().len() as isize - 1).max(1);
        let buttons = [(-distance, lines.first > 0, 2.0), (distance, lines.first < lines.last_first(), 1.0)];
        if lines.last_first() > 0 {
            places.heading.size.x = end - 2.0 * BUTTON - heading.corner.x;
        }
        let button = |from_end: f32| Area { corner: back.corner.with_x(end - from_end * BUTTON), ..back };
        places.scrollers = buttons
            .into_iter()
            .filter(|it| it.1)
            .map(|(rows, _, from_end)| (rows, button(from_end)))
            .collect();
        places
    }

    /// Fills `main` with the rows or the cells, and `side` with the game, the description and any controls.
    pub(super) fn side_by_side(&mut self, page: &Page, main: Area, side: Area) {
        let side = match page.arrangement {
            Arrangement::Rows => {
                self.place_rows(page, main);
                side
            }
            _ => {
                let (side, is_pinned) = self.pin_controls(page, side, LEAST_PREVIEW);
                self.place_main(page, main, is_pinned);
                side
            }
        };
        let side = side.inset(Vec2::splat(3.0));
        let about = match page.arrangement {
            Arrangement::Map => (0.55 * side.size.y).min(190.0),
            _ if page.rows.iter().all(|row| row.about.is_empty()) => 0.0,
            _ => (0.45 * side.size.y).min(160.0),
        };
        let (picture, rest) = side.cut_top((0.75 * side.size.x).min(side.size.y - about));
        if about > 0.0 {
            (self.picture, self.about) = (Some(picture), rest.cut_top(10.0).1);
        } else {
            self.picture = Some(side);
        }
    }

    /// On an upright phone, the game and the description share a strip between the cells and the controls.
    pub(super) fn stacked(&mut self, page: &Page, body: Area) {
        let height = (if page.medals.is_empty() { 0.18 } else { 0.2 } * body.size.y).clamp(84.0, 170.0);
        let (rest, is_pinned) = self.pin_controls(page, body, height + 120.0);
        let (strip, main) = rest.cut_bottom(height);
        self.place_main(page, main, is_pinned);
        let strip = strip.inset(Vec2::new(3.0, 5.0));
        let (picture, about) = strip.cut_left((strip.size.y / 0.75).min(0.4 * strip.size.x));
        (self.picture, self.about) = (Some(picture), about.cut_left(8.0).1);
    }

    /// Puts the controls at the bottom of `area` if that leaves enough. Returns the rest, and whether it did.
    fn pin_controls(&mut self, page: &Page, area: Area, least_left: f32) -> (Area, bool) {
        let count = if page.arrangement == Arrangement::Gallery { 0 } else { page.control_count() };
        let spare = area.size.y - least_left - CONTROL * count as f32;
        if count == 0 || spare < 0.0 {
            return (area, count == 0);
        }
        let extra = if spare > 200.0 { PRIMARY } else { 0.0 };
        let heights =
            (0..count).map(|row| (row, CONTROL + if page.rows[row].is_primary { extra } else { 0.0 }));
        let (controls, rest) = area.cut_bottom(heights.clone().map(|(_, height)| height).sum());
        self.rows = stack(controls, heights);
        (rest.cut_bottom(4.0).1, true)
    }

    /// Puts the cells or the poster in `area`, with the controls unless those are pinned elsewhere.
    fn place_main(&mut self, page: &Page, mut area: Area, is_pinned: bool) {
        if page.arrangement == Arrangement::Gallery {
            let tabs;
            (tabs, area) = area.cut_top(CONTROL + 4.0);
            self.rows.push((0, tabs));
        } else if page.arrangement == Arrangement::Poster && is_pinned {
            self.poster = Some(area.inset(Vec2::splat(3.0)));
        }
        self.place_cells(page, area, (!is_pinned).then_some(CONTROL));
    }

    /// The rows grow to fill `area`, and a table's vacant places take any room that is left.
    fn place_rows(&mut self, page: &Page, area: Area) {
        let most = ((area.size.y / LIST_ROW.0) as usize).max(1);
        let (before, names) = &page.vacancies;
        let vacant = names.len().min(most.saturating_sub(page.rows.len()));
        let pitch = (area.size.y / (page.rows.len() + vacant).clamp(1, most) as f32).min(LIST_ROW.1);
        self.scrolling = Lines::of_rows(page, most);
        let place = |line: usize| Area {
            corner: area.corner + Vec2::Y * pitch * line as f32,
            size: area.size.with_y(pitch),
        };
        let line_of = |row: usize| row - self.scrolling.first + if row >= *before { vacant } else { 0 };
        self.rows = self.scrolling.in_view().map(|row| (row, place(line_of(row)))).collect();
        self.vacancies = (0..vacant).map(|number| place(before + number)).collect();
        (self.scrolled, self.line_height) = (area, pitch);
    }

    /// Converts what the functions of this file have laid out.
    pub(super) fn in_pixels(mut self, unit: f32) -> Self {
        let areas = (self.rows.iter_mut().map(|(_, area)| area))
            .chain(self.scrollers.iter_mut().map(|(_, area)| area))
            .chain(
                self.regions
                    .iter_mut()
                    .flat_map(|region| region.heading.iter_mut().chain([&mut region.area])),
            )
            .chain(
                self.back
                    .iter_mut()
                    .chain(&mut self.picture)
                    .chain(&mut self.poster)
                    .chain(&mut self.vacancies),
            )
            .chain([&mut self.heading, &mut self.about, &mut self.tally, &mut self.scrolled]);
        areas.for_each(|area| *area = Area { corner: area.corner * unit, size: area.size * unit });
        Self { line_height: self.line_height * unit, ..self }
    }
}
