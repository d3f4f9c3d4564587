//! Finds a place for a notice or for the panel of problems that covers nothing that the player is using.

use glam::Vec2;

use super::{Area, Arrangement, PageLayout, ScreenLayout, Status, Style, touch_buttons};
use crate::rules::Game;
use crate::scene::{Layout, Panels};

/// The gap between a notice and its neighbour, in units of the HUD.
const GAP: f32 = 4.0;
/// The gap between the panel of problems and the window's edges, in units of the HUD.
const MARGIN: f32 = 16.0;

/// A horizontal edge that a box can stand on or hang from, in pixels.
#[derive(Clone, Copy)]
struct Edge {
    middle: Vec2,
    width: f32,
    hangs: bool,
}

pub(super) struct Placement {
    /// All that should stay in view.
    taken: Vec<Area>,
    /// How many of those, from the first, are a page's controls, which matter most.
    controls: usize,
    window: Area,
    /// The game's picture beside a list, which can be covered.
    picture: Option<Area>,
    unit: f32,
}

impl Placement {
    /// `whole` lays the menus out, and `in_play` the field.
    pub fn new(status: &Status, game: &Game, whole: &Layout, in_play: &Layout) -> Self {
        let world = &game.world;
        let window = Area { corner: Vec2::ZERO, size: whole.size };
        let mut placement = Self { taken: Vec::new(), controls: 0, window, picture: None, unit: whole.unit };
        let taken = &mut placement.taken;
        if let Some(page) = status.page {
            let places = PageLayout::of(page, whole);
            taken.extend(places.rows.iter().map(|(_, area)| *area).chain(places.back));
            taken.extend(places.scrollers.iter().map(|(_, area)| *area));
            placement.controls = taken.len();
            match page.style {
                // A phone, or a page of cells, has no other room for it than where the description is.
                Style::List if whole.is_phone() || page.arrangement != Arrangement::Rows => {}
                Style::List | Style::Keyboard => taken.push(places.about),
                Style::Transport => taken.push(places.panel),
                Style::Title | Style::Card => {}
            }
            let is_over_about = !whole.is_phone() && page.arrangement != Arrangement::Rows;
            let picture = places.picture.map(|picture| match is_over_about && places.about.size.y > 0.0 {
                true => Area { size: places.about.at(1.0, 1.0) - picture.corner, ..picture },
                false => picture,
            });
            placement.picture = picture.map(|picture| match whole.panels {
                Panels::Upright => Area {
                    corner: picture.corner.with_x(MARGIN * whole.unit),
                    size: picture.size.with_x(whole.size.x - 2.0 * MARGIN * whole.unit),
                },
                _ => picture,
            });
        } else if let Some(offer) = world.offers.front() {
            taken.extend(
                ScreenLayout::of(offer, game, status.language, in_play, status.comfort.text_size).taken(),
            );
        } else if let Some(prompts) = status.prompts {
            // A paddle can be anywhere along its line, and the reminder of the keys is below it.
            for (_, paddle) in world.paddles().filter(|(_, paddle)| paddle.faces_up()) {
                let seen = in_play.through_camera(world, 1.0, status.comfort.shake);
                let top = seen.across_field(0.0, paddle.top() / world.field().y).y;
                let corner = in_play.offset.with_y(top.min(in_play.across_field(0.0, 1.0).y));
                taken.push(Area { corner, size: in_play.across_field(1.0, 1.0) - corner });
            }
            if in_play.panels == Panels::Upright {
                taken.push(Area {
                    corner: Vec2::ZERO,
                    size: in_play.size.with_y(in_play.across_field(0.0, 1.0).y),
                });
            }
            taken.extend(prompts.buttons.iter().flat_map(|actions| touch_buttons(in_play, actions.len())));
        }
        placement
    }

    /// Places the panel of problems, at the top if it can. `fit` is given the greatest width, and returns the
    /// panel's size with its contents.
    pub fn problems<T>(&mut self, fit: impl Fn(f32) -> (Vec2, T)) -> (Area, T) {
        let over_picture =
            self.picture.map(|area| Edge { middle: area.at(0.5, 0.0), width: area.size.x, hangs: true });
        let edges = [self.across(MARGIN * self.unit, true)].into_iter().chain(over_picture);
        self.place(edges.collect(), fit)
    }

    /// Places a notice, at the bottom if it can. `fit` is as for [`Self::problems`].
    pub fn notice<T>(&mut self, fit: impl Fn(f32) -> (Vec2, T)) -> (Area, T) {
        let gap = GAP * self.unit;
        let over_picture =
            self.picture.map(|area| Edge { middle: area.at(0.5, 1.0), width: area.size.x, hangs: false });
        let edges = [self.across(self.window.size.y - gap, false)]
            .into_iter()
            .chain(over_picture)
            .chain([self.across(gap, true)]);
        self.place(edges.collect(), fit)
    }

    fn across(&self, y: f32, hangs: bool) -> Edge {
        let width = self.window.size.x - 2.0 * MARGIN * self.unit;
        Edge { middle: self.window.center().with_y(y), width, hangs }
    }

    /// Takes the first of the `edges` where nothing is covered, or else one just below something that is
    /// taken. If every place covers something, it takes the one that covers least.
    fn place<T>(&mut self, mut edges: Vec<Edge>, fit: impl Fn(f32) -> (Vec2, T)) -> (Area, T) {
        let mut bottoms: Vec<_> = self.taken.iter().map(|area| area.at(0.0, 1.0).y).collect();
        bottoms.sort_by(f32::total_cmp);
        bottoms.dedup();
        edges.extend(bottoms.into_iter().map(|y| self.across(y + GAP * self.unit, true)));
        let area_at = |edge: &Edge| {
            let (size, _) = fit(edge.width);
            Area { corner: edge.middle - size * Vec2::new(0.5, if edge.hangs { 0.0 } else { 1.0 }), size }
        };
        let cost = |edge: &&Edge| {
            let area = area_at(edge);
            let covered = |areas: &[Area]| areas.iter().map(|taken| taken.overlap(&area)).sum::<f32>() as u32;
            let is_in_window = self.window.contains(area.corner) && self.window.contains(area.at(1.0, 1.0));
            (!is_in_window, covered(&self.taken[..self.controls]), covered(&self.taken))
        };
        let edge = edges.iter().min_by_key(cost).unwrap_or(&edges[0]);
        let area = area_at(edge);
        self.taken.push(area);
        (area, fit(edge.width).1)
    }
}
