//! Draws the cells that are pictures, and a page's poster.

use glam::Vec2;

use super::PADDING;
use crate::render::{Font, Quad, Rgba};
use crate::scene::paint;
use crate::ui::colors::{bright, muted, panel};
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::page_layout::Region;
use crate::ui::{Area, Icon, Page, Pictogram, Row};

const CORNER: f32 = 12.0;

impl LayerBuilder<'_> {
    pub(super) fn tile(&mut self, row: &Row, cell: &Area, selected: bool) {
        let (unit, icon) = (self.layout.unit, row.icon.as_ref());
        let margin = (0.03 * cell.size.x / unit).clamp(3.5, 7.0);
        let area = cell.inset(Vec2::splat(if selected { 0.3 * margin } else { margin } * unit));
        let (_, accent) = self.colors_of(icon);
        if selected {
            self.halo(&area, CORNER, accent);
        }
        self.backing(icon, &area, CORNER, 0.14);
        let (name, picture) = area.cut_bottom((0.2 * area.size.y).clamp(32.0 * unit, 46.0 * unit));
        icon.into_iter().for_each(|icon| self.icon(icon, &picture.inset(0.025 * picture.size), accent));
        if row.dim {
            self.layer.quads.push(Quad::new(area.center(), area.size, panel() * 0.86).rounded(CORNER * unit));
            self.pictogram(Pictogram::Lock, picture.center(), 26.0, muted());
        }
        let medals = row.medals();
        let fitting = ((area.size.x / unit / 22.0) as usize).saturating_sub(1);
        for (place, medal) in medals.iter().enumerate().take_while(|_| !row.dim).take(fitting) {
            self.medal_pip(medal.as_ref(), self.offset(area.corner, 16.0 + 20.0 * place as f32, 16.0), 8.0);
        }
        let plate = name.inset(Vec2::splat(4.0 * unit));
        let fill = if selected { accent.lit(0.16) } else { panel() * 0.55 };
        self.layer.quads.push(Quad::new(plate.center(), plate.size, fill).rounded((CORNER - 4.0) * unit));
        let size = (0.085 * cell.size.x / unit).clamp(15.0, 21.0);
        self.name(&row.label, &plate, size, if row.dim { muted() } else { bright() });
        if selected {
            let outline = Quad::new(area.center(), area.size, Rgba::CLEAR).rounded(CORNER * unit);
            self.layer.quads.push(outline.rimmed(3.0 * unit, accent.mix(Rgba::WHITE, 0.25)));
        }
    }

    pub(super) fn gallery_cell(&mut self, row: &Row, area: &Area, selected: bool) {
        let unit = self.layout.unit;
        self.row_background(area, selected);
        let (name, picture) = area.inset(Vec2::splat(5.0 * unit)).cut_bottom(30.0 * unit);
        let room =
            (picture.size - Vec2::new(26.0, 6.0) * unit).min(Vec2::new(76.0, 52.0) * unit).max(Vec2::ONE);
        row.icon.iter().for_each(|icon| {
            self.icon(icon, &Area::around(self.offset(picture.center(), 0.0, 3.0), room), bright())
        });
        self.name(&row.label, &name, 13.5, if selected { bright() } else { bright() * 0.8 });
    }

    /// Writes a cell's name in the middle of `area`, on two lines if one would have to shrink a lot.
    fn name(&mut self, name: &str, area: &Area, size: f32, color: Rgba) {
        const SMALL: f32 = 12.0;
        let room = area.size.x / self.layout.unit - 6.0;
        let (lines, size) = match self.width_of(name, size, Font::Bold) * SMALL / size > room {
            true if self.localised(name).contains(' ') => (self.lines_within(name, room, SMALL, 2), SMALL),
            _ => (vec![name.to_owned()], size),
        };
        let middle = (lines.len() as f32 - 1.0) / 2.0;
        for (number, line) in lines.into_iter().enumerate() {
            let at = self.offset(area.center(), 0.0, (number as f32 - middle) * 13.0);
            self.write(self.label(line, at, size, Font::Bold, color).within(room * self.layout.unit));
        }
    }

    /// A section's name, and a rule from there to the right.
    pub(super) fn section_heading(&mut self, page: &Page, region: &Region) {
        let (Some(area), section) = (region.heading, &page.sections[region.section]) else { return };
        let (unit, color) = (self.layout.unit, section.accent.map_or(self.accent, paint));
        let (start, end) =
            (self.offset(area.at(0.0, 0.6), 6.0, 0.0), self.offset(area.at(1.0, 0.6), -6.0, 0.0));
        self.write(
            self.label(&section.name, start, 16.0, Font::Bold, color).aligned(0.0).within(end.x - start.x),
        );
        let from = self.offset(start, self.width_of(&section.name, 16.0, Font::Bold) + 12.0, 0.0);
        if from.x < end.x {
            self.layer.quads.push(Quad::line(from, end, 1.5 * unit, color * 0.3).shaded(Rgba::CLEAR));
        }
    }

    /// One large picture, with some lines under it.
    pub(super) fn poster(&mut self, icon: &Icon, lines: &[String], area: &Area) {
        let (unit, room) = (self.layout.unit, area.size / self.layout.unit);
        self.backing(Some(icon), area, CORNER + 4.0, 0.25);
        let size = (room.x / 32.0).clamp(14.0, 21.0);
        let most = (0.4 * room.y / (1.4 * size)) as usize;
        let lines = self.lines_within(&lines.join("\n"), room.x - 3.0 * PADDING, size, most);
        let (text, picture) = area.cut_bottom((1.4 * size * lines.len() as f32 + PADDING) * unit);
        self.icon(icon, &picture.inset(0.03 * picture.size), self.accent);
        for (number, line) in lines.into_iter().enumerate() {
            let at = self.offset(text.at(0.5, 0.0), 0.0, 1.4 * size * (number as f32 + 0.45));
            self.write(
                self.label(line, at, size, Font::Regular, bright()).within(area.size.x - PADDING * unit),
            );
        }
    }
}
