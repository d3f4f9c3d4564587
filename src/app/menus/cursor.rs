//! Moving through any menu, by direction or by pointing. It knows nothing of what the rows do.

use glam::{IVec2, Vec2};

use super::menu::{Menu, Sideways};
use crate::app::input::Navigation;
use crate::scene::Layout;
use crate::ui::{Gesture, Hit, Page, PageLayout, Style, Value};

#[derive(Default)]
pub struct Cursor {
    pub selected: usize,
    /// The first line in view.
    pub scroll: usize,
    /// The row whose slider is being dragged.
    pub sliding: Option<usize>,
    /// The pixels that a finger has dragged the page by since it last scrolled.
    dragged: f32,
    /// The cell that was selected before a control was.
    last_cell: Option<usize>,
}

/// The result of one navigation input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    /// Another row is selected, and nothing more.
    Moved,
    Row(usize, Gesture),
    Back,
    /// A click was on nothing.
    Missed,
}

impl Cursor {
    /// Shows the cursor on a page that has just been built.
    pub fn place_on(&self, page: &mut Page) {
        page.selected = self.selected.min(page.rows.len().saturating_sub(1));
        page.scroll = self.scroll;
    }

    /// Ends a drag.
    pub fn let_go(&mut self) {
        (self.sliding, self.dragged) = (None, 0.0);
    }

    /// `menu` must have had the cursor placed on it.
    pub fn navigate<A>(
        &mut self,
        navigation: Navigation,
        menu: &mut Menu<A>,
        layout: &Layout,
    ) -> Option<Pick> {
        let page = &mut menu.page;
        let places = PageLayout::of(page, layout);
        let selected = page.selected;
        let count = page.rows.len().max(1);
        let neighbour = |direction: Vec2| places.neighbour(selected, direction).unwrap_or(selected);
        let last_cell = self.last_cell;
        let among_cells = |direction: IVec2| places.step_among_cells(page, direction, last_cell);
        let row = match navigation {
            Navigation::Back => return Some(Pick::Back),
            Navigation::Accept => return Some(Pick::Row(selected, Gesture::Accept)),
            Navigation::Horizontal(step) if page.style == Style::Keyboard => neighbour(Vec2::X * step as f32),
            Navigation::Vertical(step) if page.style == Style::Keyboard => neighbour(Vec2::Y * step as f32),
            Navigation::Vertical(step) if page.has_cells() => among_cells(IVec2::Y * step as i32),
            Navigation::Horizontal(step) if page.has_cells() && !has_steps(page, selected) => {
                among_cells(IVec2::X * step as i32)
            }
            Navigation::Vertical(step) => (selected + count).saturating_add_signed(step) % count,
            Navigation::Horizontal(step) if menu.sideways == Sideways::Paging => {
                selected.saturating_add_signed(step * places.rows.len() as isize).min(count - 1)
            }
            Navigation::Horizontal(step) => {
                let heading = (menu.sideways == Sideways::RowOrHeading).then_some(0);
                let row = [selected].into_iter().chain(heading).find(|&row| has_steps(page, row))?;
                return Some(Pick::Row(row, Gesture::Step(step)));
            }
            Navigation::Hover(pixel) => match (self.slide(page, &places, pixel), places.hit(page, pixel)) {
                (Some(pick), _) => return Some(pick),
                (None, Some(Hit::Row(row, _))) => row,
                _ => return None,
            },
            Navigation::GrabSlider(pixel) => {
                let is_on_slider = matches!(places.hit(page, pixel), Some(Hit::Row(_, Gesture::Slide(_))));
                return if is_on_slider { self.click(page, &places, pixel, layout) } else { None };
            }
            Navigation::Click(pixel) | Navigation::Tap(pixel) => {
                return self.click(page, &places, pixel, layout);
            }
            Navigation::Drag(pixels) => {
                if places.line_height > 0.0 {
                    let lines = ((self.dragged + pixels) / places.line_height).trunc();
                    self.dragged += pixels - lines * places.line_height;
                    self.scroll_by(lines as isize, page, &places);
                }
                return None;
            }
            Navigation::Scroll(rows) => {
                self.scroll_by(rows, page, &places);
                return None;
            }
        };
        self.select(row, page, layout).then_some(Pick::Moved)
    }

    /// Selects a row, and scrolls to it. Returns whether it was not selected already.
    fn select(&mut self, row: usize, page: &mut Page, layout: &Layout) -> bool {
        let has_moved = self.selected != row;
        if page.rows.get(page.selected).is_some_and(|row| row.cell.is_some()) {
            self.last_cell = Some(page.selected);
        }
        // The page may have scrolled to show the row that it opened on.
        self.scroll = PageLayout::of(page, layout).scrolling.first;
        self.selected = row;
        self.place_on(page);
        self.scroll = PageLayout::of(page, layout).scrolling.first;
        has_moved
    }

    /// Moves the slider that is being dragged, if there is one.
    fn slide(&self, page: &Page, places: &PageLayout, pixel: Vec2) -> Option<Pick> {
        let row = self.sliding?;
        Some(Pick::Row(row, Gesture::Slide(places.slide(page, row, pixel)?)))
    }

    fn click(&mut self, page: &mut Page, places: &PageLayout, pixel: Vec2, layout: &Layout) -> Option<Pick> {
        match places.hit(page, pixel) {
            Some(Hit::Row(row, gesture)) => {
                self.select(row, page, layout);
                if matches!(gesture, Gesture::Slide(_)) {
                    self.sliding = Some(row);
                }
                Some(Pick::Row(row, gesture))
            }
            Some(Hit::Scroll(rows)) => {
                self.scroll_by(rows, page, places);
                None
            }
            Some(Hit::Back) => Some(Pick::Back),
            None => Some(Pick::Missed),
        }
    }

    /// Scrolls, and keeps the selection among the rows in view.
    fn scroll_by(&mut self, lines: isize, page: &Page, places: &PageLayout) {
        (self.scroll, self.selected) = places.scrolling.scrolled_by(lines, page.selected);
    }
}

/// Whether left and right can change a row's value.
fn has_steps(page: &Page, row: usize) -> bool {
    page.rows
        .get(row)
        .is_some_and(|row| matches!(row.value, Value::Choice(_) | Value::Slider(..) | Value::Switch(_)))
}
