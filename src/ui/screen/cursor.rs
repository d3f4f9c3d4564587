//! Moving over a screen or an offer, by direction or by pointing.

use glam::Vec2;

use super::layout::{ScreenLayout, Stop};
use crate::sim::{Offer, World};
use crate::ui::Area;

/// How far a notch of the wheel scrolls, in units.
const NOTCH: f32 = 60.0;
/// The room that is kept in view above and below the cursor, in units.
const CLEARANCE: f32 = 20.0;

/// Where the player is on a screen. It is no part of the game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ScreenCursor {
    /// The number of the screen that it was last moved on, and the tick.
    moved_on: (Option<u64>, u64),
    /// With none, it is on the card that the screen has selected.
    stop: Option<usize>,
    /// In pixels. With none, it is wherever shows the stop.
    scroll: Option<f32>,
}

/// What comes of an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ScreenPick {
    Moved,
    Card(usize),
    /// The player tried to pick a card that is disabled.
    Refused,
}

impl ScreenCursor {
    /// The cursor for the offer that is showing. It starts afresh on a new one, and keeps its scrolling over a redraw.
    pub fn in_world(self, world: &World) -> Self {
        let moved_on = (world.offers.front().and_then(Offer::screen_number), world.tick);
        let is_same_screen =
            moved_on == self.moved_on || (moved_on.0.is_some() && moved_on.0 == self.moved_on.0);
        Self {
            moved_on,
            stop: self.stop.filter(|_| moved_on == self.moved_on),
            scroll: self.scroll.filter(|_| is_same_screen),
        }
    }

    /// Of the cards of a plain offer, the one that it is on.
    pub fn offered_card(&self) -> usize {
        self.stop.unwrap_or(0)
    }

    pub(super) fn stop(&self, places: &ScreenLayout) -> usize {
        let selected = places.offer.screen.as_ref().map(|screen| screen.selected);
        let own = self
            .stop
            .or_else(|| places.stops.iter().position(|stop| stop.card == selected && selected.is_some()));
        own.unwrap_or(0).min(places.stops.len().saturating_sub(1))
    }

    pub(super) fn scroll(&self, places: &ScreenLayout) -> f32 {
        let at_first =
            || places.stops.get(self.stop(places)).map_or(0.0, |stop| scroll_to_show(stop, 0.0, places));
        self.scroll.unwrap_or_else(at_first).clamp(0.0, places.max_scroll)
    }

    /// Where each stop is just now, whether or not it is in view.
    pub fn shown_stops(&self, places: &ScreenLayout) -> impl Iterator<Item = Area> {
        let scroll = Vec2::Y * self.scroll(places);
        let shown = move |stop: &Stop| match stop.scrolls {
            true => Area { corner: stop.area.corner - scroll, ..stop.area },
            false => stop.area,
        };
        places.stops.iter().map(shown)
    }

    pub fn scroll_by(&mut self, pixels: f32, places: &ScreenLayout) {
        self.scroll = Some((self.scroll(places) + pixels).clamp(0.0, places.max_scroll));
    }

    pub fn turn_wheel(&mut self, notches: isize, places: &ScreenLayout) {
        self.scroll_by(notches as f32 * NOTCH * places.unit, places);
    }

    /// Moves to the nearest stop in a direction. Where that would pass over something unseen, it scrolls instead.
    pub fn step(&mut self, direction: Vec2, places: &ScreenLayout) -> Option<ScreenPick> {
        let (from, scroll) = (self.stop(places), self.scroll(places));
        let next = neighbour(from, direction, places);
        let end = if direction.y < 0.0 { 0.0 } else { places.max_scroll };
        let page = places.view.size.y;
        let (wanted, is_near) = match next.map(|next| &places.stops[next]) {
            Some(stop) if stop.scrolls => {
                let unseen = (stop.area.center().y - scroll - places.view.center().y) * direction.y;
                (scroll_to_show(stop, scroll, places), unseen - stop.area.size.y / 2.0 < page)
            }
            _ if direction.y == 0.0 => (scroll, true),
            _ => (end, (end - scroll).abs() < 0.3 * page),
        };
        if !is_near {
            self.scroll_by(0.6 * page * direction.y, places);
            return None;
        }
        self.scroll = Some(wanted);
        self.select(next?, places)
    }

    fn select(&mut self, stop: usize, places: &ScreenLayout) -> Option<ScreenPick> {
        let has_moved = stop != self.stop(places);
        (self.scroll, self.stop) = (Some(self.scroll(places)), Some(stop));
        has_moved.then_some(ScreenPick::Moved)
    }

    fn stop_at(&self, pixel: Vec2, places: &ScreenLayout) -> Option<usize> {
        let scrolled = pixel + Vec2::Y * self.scroll(places);
        places.stops.iter().position(|stop| match stop.scrolls {
            true => places.view.contains(pixel) && stop.area.contains(scrolled),
            false => stop.area.contains(pixel),
        })
    }

    pub fn hover(&mut self, pixel: Vec2, places: &ScreenLayout) -> Option<ScreenPick> {
        self.select(self.stop_at(pixel, places)?, places)
    }

    pub fn click(&mut self, pixel: Vec2, places: &ScreenLayout) -> Option<ScreenPick> {
        self.select(self.stop_at(pixel, places)?, places);
        self.pick(places)
    }

    /// A finger cannot hover, so its first tap on something with a tooltip only shows that.
    pub fn tap(&mut self, pixel: Vec2, places: &ScreenLayout) -> Option<ScreenPick> {
        let stop = self.stop_at(pixel, places)?;
        self.select(stop, places).filter(|_| places.stops[stop].has_tooltip()).or_else(|| self.pick(places))
    }

    /// Picks what the cursor is on. If that has been scrolled out of view, it is only brought back.
    pub fn accept(&mut self, places: &ScreenLayout) -> Option<ScreenPick> {
        let (stop, scroll) = (places.stops.get(self.stop(places))?, self.scroll(places));
        let shown = Area { corner: stop.area.corner - Vec2::Y * scroll, ..stop.area };
        if stop.scrolls && shown.overlap(&places.view) == 0.0 {
            self.scroll = Some(scroll_to_show(stop, scroll, places));
            return Some(ScreenPick::Moved);
        }
        self.pick(places)
    }

    fn pick(&mut self, places: &ScreenLayout) -> Option<ScreenPick> {
        self.scroll_by(0.0, places);
        let card = places.stops.get(self.stop(places))?.card?;
        match places.offer.can_choose(card) {
            true => Some(ScreenPick::Card(card)),
            false => places.offer.cards[card].terms.is_disabled.then_some(ScreenPick::Refused),
        }
    }
}

/// The scrolling nearest to `scroll` that shows a stop, or its top if it does not fit.
fn scroll_to_show(stop: &Stop, scroll: f32, places: &ScreenLayout) -> f32 {
    if !stop.scrolls {
        return scroll;
    }
    let clearance = CLEARANCE * places.unit;
    let least = stop.area.at(0.0, 1.0).y + clearance - places.view.at(0.0, 1.0).y;
    let most = stop.area.corner.y - clearance - places.view.corner.y;
    scroll.max(least).min(most).clamp(0.0, places.max_scroll)
}

/// The nearest stop in a direction. From the end of a line, left and right go on in reading order, so that every stop
/// can be reached.
fn neighbour(from: usize, direction: Vec2, places: &ScreenLayout) -> Option<usize> {
    // The footer counts as coming after the whole of the body.
    let area_of = |stop: &Stop| Area {
        corner: stop.area.corner + Vec2::Y * if stop.scrolls { 0.0 } else { places.max_scroll },
        ..stop.area
    };
    let (start, sideways) = (area_of(places.stops.get(from)?), direction.perp().abs());
    let cost = |stop: &Stop| {
        let area = area_of(stop);
        let to = area.center() - start.center();
        let gaps = to.abs() - (area.size + start.size) / 2.0;
        let (ahead, aside) = (gaps.dot(direction.abs()), gaps.dot(sideways));
        let is_in_line = aside < 0.0 || direction.x == 0.0;
        let is_ahead = to.dot(direction) > 0.0 && ahead > -1.0;
        (is_ahead && is_in_line).then(|| 4.0 * ahead + aside.max(0.0) + 0.1 * to.abs().dot(sideways))
    };
    let costs = places.stops.iter().enumerate().filter_map(|(stop, own)| Some((stop, cost(own)?)));
    let nearest = costs.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(stop, _)| stop);
    let in_order = from
        .checked_add_signed(direction.x as isize)
        .filter(|&next| next != from && next < places.stops.len());
    nearest.or(in_order)
}
