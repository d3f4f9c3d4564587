//! Where the parts of a page go on a phone. Its rows are in one column, which scrolls if it does not fit.

use glam::Vec2;

use super::card::CardText;
use super::{
    Area, DETAIL_HEIGHT, KEY_COLUMNS, Lines, PANEL_GAP, PANEL_HEIGHT, PHONE_ROW_HEIGHT, PageLayout,
    TOUCH_TARGET, headline_height, key_counts,
};
use crate::ui::{Arrangement, Page, Style};

const MARGIN: f32 = 8.0;
/// The height of the bar that has the Back button and the title.
const HEADER: f32 = 52.0;
const BUTTON: f32 = 48.0;
/// The rows of a short list grow to this height.
const TALLEST_ROW: f32 = 76.0;
const WIDEST_COLUMN: f32 = 460.0;
const CARD_TITLE: f32 = 56.0;
/// The width of the count of medals in the header.
const TALLY: f32 = 96.0;
const LOWEST_PANEL: f32 = 88.0;

/// Makes an area in pixels from its left, top, width and height in units.
type ToPixels<'a> = &'a dyn Fn(f32, f32, f32, f32) -> Area;

fn has_details(page: &Page) -> bool {
    page.style == Style::Card && page.rows.iter().any(|row| !row.detail.is_empty())
}

/// How many of a page's rows fit in a height, and how high each is.
fn rows_within(page: &Page, height: f32) -> (usize, f32) {
    let usual = PHONE_ROW_HEIGHT + if has_details(page) { DETAIL_HEIGHT } else { 0.0 };
    // Rows are squeezed a little if that saves scrolling.
    let squeezed = (height / page.rows.len().max(1) as f32).min(usual);
    if squeezed >= usual - (PHONE_ROW_HEIGHT - TOUCH_TARGET) + 1.0 {
        return (page.rows.len().max(1), squeezed);
    }
    (((height / usual) as usize).max(1), usual)
}

impl PageLayout {
    /// `room` is the size of the screen, in units.
    pub(super) fn on_phone(page: &Page, room: Vec2, unit: f32, area: ToPixels) -> Self {
        let is_upright = room.y > room.x;
        match page.style {
            Style::List if page.arrangement != Arrangement::Rows => {
                Self::phone_cells(page, room, is_upright).in_pixels(unit)
            }
            Style::List | Style::Title if is_upright => Self::upright_list(page, room, area),
            Style::List | Style::Title => Self::sideways_list(page, room, area),
            Style::Card => Self::phone_card(page, room, is_upright, area),
            Style::Keyboard => Self::phone_keyboard(page, room, area),
            Style::Transport => Self::phone_transport(page, room, is_upright, area),
        }
    }

    /// A page with so many of its rows in view, each of one height, from `corner` down.
    fn with_column(
        self,
        page: &Page,
        corner: Vec2,
        width: f32,
        (count, pitch): (usize, f32),
        area: ToPixels,
    ) -> Self {
        let scrolling = Lines::of_rows(page, count);
        let place =
            |row: usize| area(corner.x, corner.y + pitch * (row - scrolling.first) as f32, width, pitch);
        Self {
            rows: scrolling.in_view().map(|row| (row, place(row))).collect(),
            scrolled: area(corner.x, corner.y, width, pitch * count as f32),
            line_height: area(0.0, 0.0, 0.0, pitch).size.y,
            scrolling,
            ..self
        }
    }

    /// A page with cells or a poster, in units.
    fn phone_cells(page: &Page, room: Vec2, is_upright: bool) -> Self {
        let in_units = |x, y, width, height| Area { corner: Vec2::new(x, y), size: Vec2::new(width, height) };
        let content =
            Area::around(room / 2.0, Vec2::new((room.x - 2.0 * MARGIN).min(1000.0), room.y - MARGIN));
        let side_width = if is_upright { 0.0 } else { (0.36 * content.size.x).max(222.0) };
        let (main, side) = content.cut_left(content.size.x - side_width);
        let mut places = Self::header(main.corner.x, main.size.x, &in_units);
        if !page.medals.is_empty() {
            (places.heading, places.tally) = places.heading.cut_left(places.heading.size.x - TALLY);
        }
        let main = main.cut_top(HEADER - MARGIN / 2.0).1;
        if is_upright {
            places.stacked(page, main.cut_bottom(MARGIN).1);
        } else {
            places.side_by_side(page, main, side.cut_left(MARGIN).1);
        }
        places
    }

    /// A page that has only the Back button and the title, in a bar of this width.
    fn header(left: f32, width: f32, area: ToPixels) -> Self {
        Self {
            back: Some(area(left, HEADER - BUTTON, BUTTON, BUTTON)),
            heading: area(left + BUTTON, HEADER - BUTTON, width - BUTTON, BUTTON),
            ..Self::default()
        }
    }

    /// The game and the description are above the rows, which are then in reach of a thumb.
    fn upright_list(page: &Page, room: Vec2, area: ToPixels) -> Self {
        let width = (room.x - 2.0 * MARGIN).min(WIDEST_COLUMN + 100.0);
        let (left, bottom) = ((room.x - width) / 2.0, room.y - 2.0 * MARGIN);
        let picture =
            |top: f32, bottom: f32| Some(area(left + 6.0, top, width - 12.0, (bottom - top).max(1.0)));
        if page.style == Style::Title {
            let title = (0.19 * room.y).clamp(70.0, 190.0);
            let fit @ (count, pitch) = rows_within(page, bottom - title - 0.14 * room.y);
            let rows_top = bottom - pitch * count as f32;
            return Self {
                heading: area(left + MARGIN, 2.0 * MARGIN, width - 2.0 * MARGIN, title - 2.0 * MARGIN),
                picture: picture(title + MARGIN, rows_top - 2.0 * MARGIN),
                ..Self::default()
            }
            .with_column(page, Vec2::new(left, rows_top), width, fit, area);
        }
        // Where the rows start does not depend on how many there are, or they would move under the finger.
        let rows_top = bottom - PHONE_ROW_HEIGHT * (0.52 * room.y / PHONE_ROW_HEIGHT).floor();
        let (count, pitch) = rows_within(page, bottom - rows_top + 0.5);
        let pitch = pitch.max(((bottom - rows_top) / count as f32).min(TALLEST_ROW));
        let has_about = page.rows.iter().any(|row| !row.about.is_empty());
        let about = if has_about { (0.46 * (rows_top - HEADER)).min(104.0) } else { 0.0 };
        Self {
            picture: picture(HEADER + MARGIN, rows_top - about - 12.0),
            about: area(left + 3.0, rows_top - about - 4.0, width - 6.0, about),
            ..Self::header(left, width, area)
        }
        .with_column(page, Vec2::new(left, rows_top), width, (count, pitch), area)
    }

    fn sideways_list(page: &Page, room: Vec2, area: ToPixels) -> Self {
        let content = (room.x - 2.0 * MARGIN).min(1000.0);
        let (left, width) = ((room.x - content) / 2.0, (0.54 * content).min(WIDEST_COLUMN));
        let (side_left, side) = (left + width + 20.0, content - width - 26.0);
        let bottom = room.y - MARGIN;
        if page.style == Style::Title {
            let title = (0.33 * room.y).min(170.0);
            let fit @ (count, pitch) = rows_within(page, bottom - MARGIN);
            return Self {
                heading: area(side_left, MARGIN, side, title - MARGIN),
                picture: Some(area(side_left, title + MARGIN, side, bottom - title - 2.0 * MARGIN)),
                ..Self::default()
            }
            .with_column(
                page,
                Vec2::new(left, (room.y - pitch * count as f32) / 2.0),
                width,
                fit,
                area,
            );
        }
        let has_about = page.rows.iter().any(|row| !row.about.is_empty());
        let picture = (0.75 * side).min(if has_about { 0.48 * room.y } else { room.y - 24.0 });
        Self {
            picture: Some(area(side_left, 12.0, side, picture)),
            about: area(side_left, picture + 22.0, side, bottom - picture - 22.0),
            ..Self::header(left, width, area)
        }
        .with_column(page, Vec2::new(left, HEADER), width, rows_within(page, bottom - HEADER), area)
    }

    /// The title, the lines and the players' panels are above the rows, or beside them on a sideways phone.
    fn phone_card(page: &Page, room: Vec2, is_upright: bool, area: ToPixels) -> Self {
        const PADDING: f32 = 10.0;
        let most = room - 2.0 * (MARGIN + PADDING) + Vec2::Y * MARGIN;
        let share = if has_details(page) { 0.63 } else { 0.54 };
        let title = CARD_TITLE + headline_height(page);
        let is_bare = page.lines.is_empty() && page.panels.is_empty();
        let is_stacked = is_upright || (is_bare && rows_within(page, most.y - title).0 >= page.rows.len());
        let width =
            if is_stacked { most.x.min(WIDEST_COLUMN) } else { (share * most.x).min(WIDEST_COLUMN - 60.0) };
        let text_width = if is_stacked { width } else { (most.x - width - PADDING).min(width) };

        // The text leaves room for at least two rows.
        let text_room =
            most.y - title - if is_stacked { 2.0 * rows_within(page, 0.0).1 + PADDING } else { 0.0 };
        let panel_lines = page.panels.len().div_ceil(2) as f32;
        let lines_room = Vec2::new(text_width - 12.0, text_room - panel_lines * (LOWEST_PANEL + PANEL_GAP));
        let CardText { lines, size: line_size, height: lines_height } =
            CardText::wrapped(page, lines_room, 16.0);
        let panels_top = title + lines_height + if lines.is_empty() { 0.0 } else { PANEL_GAP };
        let rows_wanted = if is_stacked { PHONE_ROW_HEIGHT * page.rows.len() as f32 } else { 0.0 };
        let panel_height = ((most.y - panels_top - rows_wanted) / panel_lines.max(1.0) - PANEL_GAP)
            .clamp(LOWEST_PANEL, PANEL_HEIGHT);
        let text_height = panels_top + panel_lines * (panel_height + PANEL_GAP);

        let fit @ (count, pitch) = rows_within(page, if is_stacked { most.y - text_height } else { most.y });
        let rows_height = pitch * count as f32;
        let size = match is_stacked {
            true => Vec2::new(width, text_height + rows_height),
            false => Vec2::new(text_width + PADDING + width, text_height.max(rows_height)),
        };
        let corner = (room - size) / 2.0;
        let (top, rows_corner) = match is_stacked {
            true => (corner.y, corner + Vec2::Y * text_height),
            false => (
                (room.y - text_height) / 2.0,
                Vec2::new(corner.x + size.x - width, (room.y - rows_height) / 2.0),
            ),
        };
        let line = |(text, middle)| (text, area(corner.x, top + title + middle, text_width, 0.0).center());
        let panel_width = (text_width - 5.0 - PANEL_GAP) / 2.0;
        let player = |player: usize| {
            let x = corner.x + 2.5 + (panel_width + PANEL_GAP) * (player % 2) as f32;
            area(
                x,
                top + panels_top + (panel_height + PANEL_GAP) * (player / 2) as f32,
                panel_width,
                panel_height,
            )
        };
        Self {
            heading: area(corner.x, top, text_width, CARD_TITLE),
            lines: lines.into_iter().map(line).collect(),
            line_size,
            players: (0..page.panels.len()).map(player).collect(),
            panel: area(
                corner.x - PADDING,
                corner.y - PADDING,
                size.x + 2.0 * PADDING,
                size.y + 2.0 * PADDING,
            ),
            ..Self::default()
        }
        .with_column(page, rows_corner, width, fit, area)
    }

    /// The keys are at the bottom. On a low screen, the text that has been typed takes the title's place.
    fn phone_keyboard(page: &Page, room: Vec2, area: ToPixels) -> Self {
        let (letters, wide_keys) = key_counts(page);
        let width = (room.x - MARGIN).min(KEY_COLUMNS as f32 * 60.0);
        let columns = ((width / TOUCH_TARGET) as usize).clamp(1, KEY_COLUMNS);
        // A few keys, such as the digits, go in two even lines.
        let columns = if letters <= KEY_COLUMNS { letters.div_ceil(2).clamp(1, columns) } else { columns };
        let (letter_lines, spare) = (letters.div_ceil(columns), letters.next_multiple_of(columns) - letters);
        // The wide keys share the last line of letters if one of their own does not fit.
        let is_shared =
            spare >= wide_keys && room.y - HEADER - 2.0 < TOUCH_TARGET * (letter_lines + 1) as f32;
        let lines = (letter_lines + usize::from(!is_shared)) as f32;
        let has_title = room.y - lines * TOUCH_TARGET >= 2.0 * HEADER + 2.0 * MARGIN;
        let keys_room = room.y - if has_title { 2.0 * (HEADER + MARGIN) } else { HEADER + 2.0 };
        let key = Vec2::new(width / columns as f32, (keys_room / lines).clamp(1.0, 56.0));
        let (left, top) = ((room.x - width) / 2.0, room.y - 2.0 - key.y * lines);
        let wide = if is_shared { key.x * spare as f32 } else { width } / wide_keys as f32;
        let wide_left = left + width - wide * wide_keys as f32;
        let place = |row: usize| match row.checked_sub(letters) {
            None => area(
                left + key.x * (row % columns) as f32,
                top + key.y * (row / columns) as f32,
                key.x,
                key.y,
            ),
            Some(number) => area(wide_left + wide * number as f32, top + key.y * (lines - 1.0), wide, key.y),
        };
        let header = Self::header(left, width, area);
        Self {
            rows: (0..page.rows.len()).map(|row| (row, place(row))).collect(),
            heading: if has_title { header.heading } else { Area::default() },
            about: match has_title {
                true => area(left + 3.0, (top + HEADER - BUTTON) / 2.0, width - 6.0, BUTTON),
                false => area(left + BUTTON + 3.0, HEADER - BUTTON + 2.0, width - BUTTON - 6.0, BUTTON - 4.0),
            },
            ..header
        }
    }

    /// On an upright phone, the buttons take two lines.
    fn phone_transport(page: &Page, room: Vec2, is_upright: bool, area: ToPixels) -> Self {
        let buttons = page.rows.len().max(2) - 1;
        let in_a_line = if is_upright { buttons.div_ceil(2) } else { buttons };
        let height = PHONE_ROW_HEIGHT + BUTTON * buttons.div_ceil(in_a_line) as f32 + MARGIN;
        let width = (room.x - 2.0 * MARGIN).min(900.0);
        let (left, top) = ((room.x - width) / 2.0, room.y - height + MARGIN / 2.0);
        let place = |row: usize| {
            let Some(button) = row.checked_sub(1) else { return area(left, top, width, PHONE_ROW_HEIGHT) };
            let line = button / in_a_line;
            let pitch = width / in_a_line.min(buttons - line * in_a_line) as f32;
            area(
                left + pitch * (button % in_a_line) as f32,
                top + PHONE_ROW_HEIGHT + BUTTON * line as f32,
                pitch,
                BUTTON,
            )
        };
        Self {
            rows: (0..page.rows.len()).map(|row| (row, place(row))).collect(),
            panel: area(0.0, room.y - height, room.x, height),
            ..Self::default()
        }
    }
}
