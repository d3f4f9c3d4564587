//! Draws what a page says about its selected row, and its count of medals.

use glam::Vec2;

use super::map::medal_count;
use crate::render::{Font, Quad};
use crate::ui::colors::{bright, gold, muted, panel};
use crate::ui::layer_builder::LayerBuilder;
use crate::ui::{Area, Arrangement, Emblem, Page, Pictogram, Row};

/// The sizes that a description is tried at, in turn.
const SIZES: [f32; 8] = [20.0, 18.0, 16.0, 15.0, 14.0, 13.0, 12.0, 11.0];
/// The distance between lines and between paragraphs, as shares of the text's size.
const LINE_PITCH: f32 = 1.36;
const PARAGRAPH_GAP: f32 = 0.42;
/// The room for a medal before its text, as a share of the text's size.
const MEDAL_INDENT: f32 = 1.75;
/// The width of the count of one kind of medal.
const COUNT_WIDTH: f32 = 104.0;

/// How much is said about a level's medals.
#[derive(Clone, Copy, PartialEq)]
enum Medals {
    Explained,
    Named,
    Hidden,
}

struct Paragraph<'a> {
    lines: Vec<String>,
    /// The medal that it explains, and whether that has been won.
    medal: Option<(&'a Emblem, bool)>,
}

impl LayerBuilder<'_> {
    /// Draws a row's name, its description and its medals, at the largest size that fits.
    pub(super) fn details(&mut self, page: &Page, row: &Row, panel_area: &Area) {
        let unit = self.layout.unit;
        if panel_area.size.min_element() < 30.0 * unit {
            return;
        }
        let background = Quad::new(panel_area.center(), panel_area.size, panel() * 0.82);
        self.layer.quads.push(background.rounded(12.0 * unit).rimmed(unit, self.accent.lit(0.08)));
        let is_small = panel_area.size.y < 130.0 * unit || panel_area.size.x < 280.0 * unit;
        let mut area =
            panel_area.inset(if is_small { Vec2::new(10.0, 6.0) } else { Vec2::new(18.0, 12.0) } * unit);

        let (width, title_size) = (area.size.x / unit, if is_small { 16.0 } else { 25.0 });
        let fits = |size: f32, height: f32, medals: Medals| {
            let paragraphs = self.paragraphs(page, row, width, size, medals);
            let lines: usize = paragraphs.iter().map(|paragraph| paragraph.lines.len()).sum();
            size * (LINE_PITCH * lines as f32 + PARAGRAPH_GAP * (paragraphs.len() as f32 - 1.0)) <= height
        };
        // A cell is known by its name, while a row of a list shows its own and can do without it.
        let under_title = area.size.y / unit - 1.5 * title_size;
        let has_title = page.arrangement != Arrangement::Rows || fits(14.0, under_title, Medals::Hidden);
        let height = if has_title { under_title } else { area.size.y / unit };
        let medals =
            [Medals::Explained, Medals::Named].into_iter().find(|&medals| fits(12.0, height, medals));
        let medals = medals.unwrap_or(Medals::Hidden);
        let sizes = &SIZES[if is_small { 3 } else { usize::from(page.arrangement == Arrangement::Rows) }..];
        let size = sizes.iter().copied().find(|&size| fits(size, height, medals)).unwrap_or(11.0);
        if has_title {
            let title;
            (title, area) = area.cut_top(1.5 * title_size * unit);
            // Tabs describe the first of the cells under them.
            let name = &page.rows.get(1).filter(|_| row.tabs.is_some()).unwrap_or(row).label;
            let name = self.lines_within(name, 1.25 * width, title_size, 1).concat();
            self.write(
                self.label(name, title.at(0.0, 0.42), title_size, Font::Bold, self.accent)
                    .aligned(0.0)
                    .within(title.size.x),
            );
        }

        let mut y = LINE_PITCH * size / 2.0;
        for (number, Paragraph { lines, medal }) in
            self.paragraphs(page, row, width, size, medals).into_iter().enumerate()
        {
            let is_bright = medal.map_or(number == 0, |(_, is_won)| is_won);
            let color = if is_bright { bright() } else { muted().lit(1.3) };
            if let Some((emblem, is_won)) = medal {
                self.medal(is_won.then_some(emblem), self.offset(area.corner, 0.7 * size, y), 0.74 * size);
            }
            let indent = if medal.is_some() { MEDAL_INDENT * size } else { 0.0 };
            for line in lines {
                if y + 0.5 * size <= height {
                    let line =
                        self.label(line, self.offset(area.corner, indent, y), size, Font::Regular, color);
                    self.write(line.aligned(0.0).within((width - indent) * unit));
                }
                y += LINE_PITCH * size;
            }
            y += PARAGRAPH_GAP * size;
        }
    }

    fn paragraphs<'p>(
        &self,
        page: &'p Page,
        row: &Row,
        width: f32,
        size: f32,
        medals: Medals,
    ) -> Vec<Paragraph<'p>> {
        let about =
            row.about.iter().map(|text| Paragraph { lines: self.wrap(text, width, size), medal: None });
        let shown = page.medals.iter().zip(row.medals()).filter(|_| medals != Medals::Hidden);
        let of_medals = shown.map(|(medal, won)| {
            let mut text = format!("{}{}", if won.is_some() { "✓ " } else { "" }, medal.name);
            if medals == Medals::Explained {
                text = format!("{text}: {}", medal.description);
            }
            Paragraph {
                lines: self.wrap(&text, width - MEDAL_INDENT * size, size),
                medal: Some((&medal.emblem, won.is_some())),
            }
        });
        about.chain(of_medals).collect()
    }

    /// How many of each medal have been won, or of all together if there is room for only one count.
    pub(super) fn tally(&mut self, page: &Page, area: &Area) {
        let (unit, kinds) = (self.layout.unit, page.medals.len());
        if area.size.x <= 0.0 {
            return;
        }
        let is_split = area.size.x >= COUNT_WIDTH * kinds as f32 * unit;
        let counts: Vec<_> = if is_split { (0..kinds).map(Some).collect() } else { vec![None] };
        let width = (area.size.x / counts.len() as f32).min(1.3 * COUNT_WIDTH * unit);
        for (from_end, kind) in counts.into_iter().rev().enumerate() {
            let center = area.at(1.0, 0.5) - Vec2::X * width * (from_end as f32 + 0.5);
            let chip = Area::around(center, Vec2::new(width - 6.0 * unit, 36.0 * unit));
            self.layer
                .quads
                .push(Quad::new(center, chip.size, panel() * 0.8).pill().rimmed(unit, muted().lit(0.1)));
            let (symbol, text) = chip.cut_left(33.0 * unit);
            match kind {
                Some(kind) => self.medal(Some(&page.medals[kind].emblem), symbol.at(0.56, 0.5), 13.0),
                None => self.pictogram(Pictogram::Trophy, symbol.at(0.6, 0.5), 17.0, gold()),
            }
            let count = self.label(
                medal_count(page.rows.iter(), kind),
                text.at(0.46, 0.5),
                17.0,
                Font::Bold,
                bright(),
            );
            self.write(count.within(text.size.x - 8.0 * unit));
        }
    }
}
