//! Draws a mode's levels as places on a path that winds through a region for each chapter.

use std::f32::consts::{FRAC_PI_4, PI};

use glam::Vec2;

use super::wallpaper::at_light;
use crate::render::{Font, Quad, Rgba};
use crate::scene::paint;
use crate::ui::colors::{bright, gold, muted, panel};
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::page_layout::Region;
use crate::ui::{Area, Emblem, Page, PageLayout, Pictogram, Row};

/// The height that a chapter's art and scenery are measured in.
const ART_HEIGHT: f32 = 100.0;
/// How many pieces the path has where it turns into the next line.
const TURN_PIECES: u8 = 12;

/// A level that is in view.
struct Stop<'a> {
    row: &'a Row,
    cell: Area,
    at: Vec2,
    /// In units.
    radius: f32,
    color: Rgba,
    is_selected: bool,
}

/// How many medals some levels have won, and how many they have in all.
pub(super) fn medal_count<'a>(rows: impl Iterator<Item = &'a Row>, only: Option<usize>) -> String {
    let medals = rows.flat_map(|row| row.medals().iter().enumerate());
    let medals = medals.filter(|(place, _)| only.is_none_or(|only| only == *place));
    let (won, all) =
        medals.fold((0, 0), |(won, all), (_, medal)| (won + usize::from(medal.is_some()), all + 1));
    format!("{won}/{all}")
}

impl LayerBuilder<'_> {
    pub(super) fn map(&mut self, page: &Page, places: &PageLayout) {
        places.regions.iter().for_each(|region| self.region(page, region));
        let unit = self.layout.unit;
        let stop = |&(index, cell): &(usize, Area)| {
            let (row, size) = (&page.rows[index], cell.size / unit);
            let own = row.cell?;
            let sway = ((size.y - 68.0) / 2.0).clamp(0.0, 9.0) * (1.25 * index as f32).sin();
            Some(Stop {
                row,
                cell,
                at: self.offset(cell.center(), 0.0, if own.is_boss { -3.0 } else { sway - 6.0 }),
                radius: (0.3 * size.x).min(0.25 * size.y).min(24.0),
                color: own
                    .section
                    .and_then(|section| page.sections[section].accent)
                    .map_or(self.accent, paint),
                is_selected: index == page.selected,
            })
        };
        let stops: Vec<_> = places.rows.iter().filter_map(stop).collect();
        stops.windows(2).for_each(|pair| self.path(&pair[0], &pair[1], places.scrolled.center().x));
        stops.iter().for_each(|stop| self.stop(stop));
    }

    fn region(&mut self, page: &Page, region: &Region) {
        let (unit, section) = (self.layout.unit, &page.sections[region.section]);
        let levels = || page.rows.iter().filter(|row| row.section() == Some(region.section));
        let light = if levels().all(|row| row.dim) { 0.55 } else { 1.0 };
        let accent = section.accent.map_or(self.accent, paint);
        let top = at_light(section.background.map_or(panel(), paint).mix(accent, 0.006), 0.085 * light);
        let area = region.area.inset(Vec2::new(2.0, 3.0) * unit);
        let land = Quad::new(area.center(), area.size, top).shaded(top.lit(0.25));
        self.layer.quads.push(land.rounded(14.0 * unit).rimmed(1.2 * unit, accent.lit(0.2 * light)));
        let (strip, _) = area
            .inset(Vec2::new(12.0, 1.2) * unit)
            .cut_bottom((area.size.y - 3.0 * unit).min(0.3 * area.size.x));
        self.art(&section.scenery, &strip, ART_HEIGHT, accent);

        let Some(heading) = region.heading else { return };
        let is_plate = heading.size.x < region.area.size.x / 2.0;
        let side = if is_plate { 62.0 } else { 28.0 };
        let middle = self.offset(heading.at(0.0, 0.5), 0.0, if is_plate { 0.0 } else { 6.0 });
        let picture = Area::around(
            self.offset(middle, if is_plate { 8.0 } else { 30.0 } + side / 2.0, 0.0),
            Vec2::splat(side * unit),
        );
        self.art(&section.art, &picture, ART_HEIGHT, accent);
        let start = if section.art.0.is_empty() {
            picture.at(0.2, 0.5)
        } else {
            self.offset(picture.at(1.0, 0.5), 6.0, 0.0)
        };
        let end = self.offset(heading.at(1.0, 0.5).with_y(start.y), if is_plate { 4.0 } else { -76.0 }, 0.0);
        let has_medals = !page.medals.is_empty();
        let name_at = self.offset(start, 0.0, if is_plate && has_medals { -11.0 } else { 0.0 });
        let name =
            self.label(&section.name, name_at, 18.0, Font::Bold, accent.mix(Rgba::WHITE, 0.2).lit(light));
        self.write(name.aligned(0.0).within(end.x - start.x - 10.0 * unit));
        if has_medals {
            let at = if is_plate { self.offset(start, 0.0, 12.0) } else { self.offset(end, -12.0, 0.0) };
            self.pictogram(Pictogram::Trophy, self.offset(at, 7.0, 0.0), 13.0, gold().lit(0.8 * light));
            let count = self.label(
                medal_count(levels(), None),
                self.offset(at, 19.0, 0.0),
                14.0,
                Font::Bold,
                bright().lit(0.8 * light),
            );
            self.write(count.aligned(0.0).within(52.0 * unit));
        }
    }

    /// The way from one level to the next. It is a lit road as far as the player has come, and then a row of dots.
    fn path(&mut self, from: &Stop, to: &Stop, middle: f32) {
        let unit = self.layout.unit;
        let is_turn = to.cell.corner.y > from.cell.corner.y + unit;
        let bulge = if is_turn {
            (0.5 * from.cell.size.x + 2.0 * unit).min(38.0 * unit).copysign(from.at.x - middle)
        } else {
            0.0
        };
        let pieces = if is_turn { TURN_PIECES } else { 6 };
        let point = |piece: u8| {
            let angle = PI * f32::from(piece) / f32::from(pieces);
            let along = if is_turn { (1.0 - angle.cos()) / 2.0 } else { angle / PI };
            from.at.lerp(to.at, along) + Vec2::X * bulge * angle.sin()
        };
        for piece in 0..pieces {
            let color = from.color.mix(to.color, f32::from(piece) / f32::from(pieces));
            if to.row.dim {
                self.layer.quads.push(Quad::circle(point(piece), 1.7 * unit, color.lit(0.3)));
            } else {
                self.layer.quads.push(Quad::line(point(piece), point(piece + 1), 4.5 * unit, color.lit(0.6)));
                self.layer.quads.push(Quad::circle(point(piece), 2.25 * unit, color.lit(0.6)));
            }
        }
    }

    fn stop(&mut self, &Stop { row, at, radius, color, is_selected, cell }: &Stop) {
        let (unit, own) = (self.layout.unit, row.cell.unwrap_or_default());
        let radius = radius * if is_selected { 1.12 } else { 1.0 };
        // A boss is a diamond under a crown, and any other level is round.
        let shape = |radius: f32, fill: Rgba| match own.is_boss {
            true => Quad::new(at, Vec2::splat(1.9 * radius * unit), fill)
                .rounded(0.3 * radius * unit)
                .rotated(FRAC_PI_4),
            false => Quad::circle(at, radius * unit, fill),
        };
        let is_complete = !row.medals().is_empty() && row.medals().iter().all(Option::is_some);
        let (fill, rim, ink) = match (row.dim, is_selected) {
            (true, _) => (
                panel().mix(color, 0.015),
                color.lit(if own.is_boss { 0.45 } else { 0.14 }),
                muted().lit(0.55),
            ),
            (false, true) => (color.mix(Rgba::WHITE, 0.15), Rgba::WHITE, panel()),
            (false, false) => (color.lit(0.2), if is_complete { gold() } else { color }, bright()),
        };
        if is_selected {
            let breath = if self.display.flashes { (3.0 * self.scene.time).sin() as f32 } else { 0.0 };
            self.layer.quads.extend([
                Quad::circle(at, 1.6 * radius * unit, color.additive() * 0.55).blurred(30.0 * unit),
                shape(radius + 5.0 + 0.8 * breath, Rgba::CLEAR).rimmed(2.2 * unit, bright()),
            ]);
        }
        self.layer.quads.push(
            shape(radius, fill)
                .shaded(fill.lit(0.45))
                .rimmed(if own.is_boss { 2.6 } else { 1.8 } * unit, rim),
        );
        if own.is_boss {
            let crown = if row.dim { color.lit(0.5) } else { gold() };
            self.pictogram(Pictogram::Crown, self.offset(at, 0.0, -1.28 * radius), 0.95 * radius, crown);
        }
        if row.dim {
            self.pictogram(Pictogram::Lock, at, 0.8 * radius, ink);
        } else if let Some(level) = own.level {
            self.write(
                self.label(level.to_string(), at, 0.92 * radius, Font::Bold, ink).within(1.6 * radius * unit),
            );
        }
        let medals = row.medals();
        if !row.dim || medals.iter().any(Option::is_some) {
            let pitch = ((cell.size.x / unit - 8.0) / medals.len().max(1) as f32).min(14.5);
            let y = radius * if own.is_boss { 1.15 } else { 1.0 } + if is_selected { 10.5 } else { 8.5 };
            for (place, medal) in medals.iter().enumerate() {
                let x = pitch * (place as f32 - (medals.len() - 1) as f32 / 2.0);
                self.medal_pip(medal.as_ref(), self.offset(at, x, y), 0.42 * pitch);
            }
        }
    }

    /// A medal that is too small for its symbol. One that is yet to be won is smaller still, and hollow.
    pub(super) fn medal_pip(&mut self, medal: Option<&Emblem>, at: Vec2, radius: f32) {
        let unit = self.layout.unit;
        self.layer.quads.push(match medal.map(|medal| paint(medal.color)) {
            Some(color) => Quad::circle(at, radius * unit, color)
                .shaded(color.lit(0.5))
                .rimmed(unit, color.mix(Rgba::WHITE, 0.5)),
            None => Quad::circle(at, 0.72 * radius * unit, panel()).rimmed(unit, muted().lit(0.45)),
        });
    }
}
