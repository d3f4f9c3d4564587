//! Caches the quads and tiles of bricks at rest from frame to frame, so that only a change costs anything.
//!
//! It finds changes by comparing the world's bricks with those that it last saw. So rewinds, reloads and
//! editors do not have to report what they change.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::art::MAX_QUADS;
use super::bricks::{ALL_ARRIVED_SECONDS, Lighting, is_animated, is_tile};
use super::canvas::Canvas;
use super::colors::paint;
use super::palette::Palette;
use super::transient_effects::Highlights;
use crate::render::{Atlas, Label, Mosaic, Polygons, Quad, Tile};
use crate::rules::{BrickDef, Rules};
use crate::sim::{Art, Brick, BrickKind, Bricks, Color, Id, Layout, LookPart, Pose, Solid};

/// All that the cache depends on, besides the bricks. If any of it changes, the cache is rebuilt.
struct CacheKey {
    rules: Weak<Rules>,
    sprites: Weak<Atlas>,
    polygons: Polygons,
    glyph_revision: u32,
    layout: Layout,
    kinds: Vec<BrickKind>,
    palette: Palette,
    styles: BrickStyles,
}

/// For each part of the look that bricks are drawn with: whether it is shown, its colour and its art.
type BrickStyles = [(bool, Option<Color>, Option<Arc<Art>>); 4];

fn styles_of(canvas: &Canvas) -> BrickStyles {
    [LookPart::Bricks, LookPart::UnbreakableBricks, LookPart::Pips, LookPart::Cracks]
        .map(|part| canvas.look.part(part))
        .map(|style| (style.is_shown(), style.color, style.art.clone()))
}

#[derive(Default)]
pub(super) struct BrickCache {
    key: Option<CacheKey>,
    /// The world's bricks as they were in the last frame.
    seen: Vec<Brick>,
    /// The tiny plain bricks, and the column and row of the mosaic's first cell.
    mosaic: Option<(Mosaic, IVec2)>,
    quads: Arc<Vec<Quad>>,
    /// Each brick's range of `quads`. A range that is freed stays blank until a brick needs one of that length.
    ranges: HashMap<Id, Range<usize>>,
    /// The shape and the place that each brick with a body had when it was cached.
    bodies: FxHashMap<Id, (Solid, Pose)>,
    /// The starts of the freed ranges, by length.
    free_ranges: HashMap<usize, Vec<usize>>,
    /// The text on each brick, placed in field units.
    labels: BTreeMap<Id, Vec<Label>>,
    /// The bricks that are drawn again in each frame, and so are not cached.
    uncached: BTreeSet<Id>,
    /// The things that had text drawn on them in the last frame, in order.
    lettered: Vec<Id>,
}

impl BrickCache {
    pub fn draw(&mut self, canvas: &mut Canvas, level_age: f32, highlights: &Highlights, between: f32) {
        let game = canvas.game;
        let bricks = &game.world.bricks;
        let kinds: Vec<_> = bricks.kinds().iter().map(|kind| game.rules.brick(&kind.id)).collect();
        let kind_of = |brick: &Brick| kinds[brick.kind as usize];
        let was_lettered = std::mem::take(&mut self.lettered);
        self.update(canvas, &kinds);
        // A script can change a brick's picture without changing the brick, by drawing on it or by animating it.
        let drawings = &game.world.drawings;
        let mut restyled: Vec<_> =
            drawings.animations().iter().filter_map(|(target, _)| target.handle()).collect();
        self.lettered.extend(drawings.lettered());
        if self.lettered != was_lettered {
            for (one, other) in [(&self.lettered, &was_lettered), (&was_lettered, &self.lettered)] {
                restyled.extend(one.iter().filter(|id| other.binary_search(id).is_err()));
            }
        }
        let changed_bodies = bricks.bodies().filter(|(brick, body)| {
            self.bodies
                .get(&brick.id)
                .is_some_and(|(shape, pose)| *pose != body.pose || *shape != body.outline)
        });
        let changed_bodies: Vec<_> = changed_bodies.map(|(brick, _)| brick).collect();
        for brick in highlights.ids().chain(restyled).filter_map(|id| bricks.get(id)).chain(changed_bodies) {
            self.remove(brick);
            self.uncached.insert(brick.id);
        }
        for id in self.uncached.extract_if(.., |&id| !highlights.contains(id)).collect::<Vec<_>>() {
            if let Some(brick) = bricks.get(id) {
                self.insert(canvas, brick, kind_of(brick));
            }
        }

        let lighting = Lighting::new(game, level_age, highlights, between);
        if lighting.is_dark() {
            for brick in bricks.all() {
                canvas.brick_in_world(brick, kind_of(brick), &lighting);
            }
            return;
        }
        canvas.frame.mosaic = self
            .mosaic
            .as_ref()
            .map(|(mosaic, _)| Mosaic { age: level_age.min(ALL_ARRIVED_SECONDS), ..mosaic.clone() });
        let mut to_draw: Vec<_> = self.uncached.iter().copied().collect();
        if level_age < ALL_ARRIVED_SECONDS {
            to_draw.extend(self.ranges.keys());
            to_draw.sort_unstable();
        } else {
            canvas.frame.kept = self.quads.clone();
            for label in self.labels.values().flatten() {
                canvas.write(&label.text, label.at, label.size, label.max_width, label.color);
            }
        }
        for brick in to_draw.into_iter().filter_map(|id| bricks.get(id)) {
            canvas.brick_in_world(brick, kind_of(brick), &lighting);
        }
    }

    /// Brings the cache up to date with the world's bricks.
    fn update(&mut self, canvas: &Canvas, kinds: &[Option<&BrickDef>]) {
        let (rules, bricks) = (&canvas.game.rules, &canvas.game.world.bricks);
        let current = bricks.all();
        let same_key = self.key.as_ref().is_some_and(|key| {
            key.rules.as_ptr() == Rc::as_ptr(rules)
                && key.sprites.as_ptr() == Rc::as_ptr(canvas.sprites)
                && key.polygons == canvas.frame.polygons
                && key.glyph_revision == canvas.sprites.glyphs.revision()
                && key.layout == *bricks.layout()
                && bricks.kinds().starts_with(&key.kinds)
                && key.palette == canvas.palette
                && key.styles == styles_of(canvas)
        });
        let common_length = self.seen.len().min(current.len());
        let pairs = self.seen.iter().zip(current).enumerate();
        let mut changed: Vec<_> =
            pairs.filter(|(_, (old, new))| !looks_the_same(old, new)).map(|(index, _)| index).collect();
        changed.extend(common_length..self.seen.len().max(current.len()));
        let new_bricks = || changed.iter().filter_map(|&index| current.get(index));
        let is_tiled = |brick: &&Brick| is_tile(brick, kinds[brick.kind as usize], bricks.layout());

        // If most of the bricks have changed, this is another level, so the cache is rebuilt.
        if !same_key
            || changed.len() > current.len() / 2 + 8
            || new_bricks().filter(is_tiled).any(|brick| self.tile_index(brick).is_none())
        {
            *self =
                Self { mosaic: mosaic_around(current.iter().filter(is_tiled), bricks), ..Self::default() };
            for brick in current {
                self.insert(canvas, brick, kinds[brick.kind as usize]);
            }
        } else if changed.is_empty() {
            return;
        } else {
            for &index in &changed {
                // A brick that has merely moved to another place in the list keeps its picture.
                if let Some(old) = self.seen.get(index).copied().filter(|old| bricks.get(old.id) != Some(old))
                {
                    self.remove(&old);
                }
            }
            for brick in new_bricks() {
                self.insert(canvas, brick, kinds[brick.kind as usize]);
            }
        }
        self.seen.truncate(current.len());
        let known = self.seen.len();
        for &index in changed.iter().filter(|&&index| index < known) {
            self.seen[index] = current[index];
        }
        self.seen.extend_from_slice(&current[known..]);
        self.key = Some(CacheKey {
            rules: Rc::downgrade(rules),
            sprites: Rc::downgrade(canvas.sprites),
            polygons: canvas.frame.polygons.clone(),
            glyph_revision: canvas.sprites.glyphs.revision(),
            layout: *bricks.layout(),
            kinds: bricks.kinds().to_vec(),
            palette: canvas.palette,
            styles: styles_of(canvas),
        });
    }

    /// A brick's index in the mosaic's tiles. `None` if it is outside them or on their empty border.
    fn tile_index(&self, brick: &Brick) -> Option<usize> {
        let (mosaic, first) = self.mosaic.as_ref()?;
        let (cell, cells) = (IVec2::new(brick.column, brick.row) - first, mosaic.cells.as_ivec2());
        let inside = cell.cmpgt(IVec2::ZERO).all() && cell.cmplt(cells - 1).all();
        inside.then(|| (cell.y * cells.x + cell.x) as usize)
    }

    fn set_tile(&mut self, brick: &Brick, tile: Tile) {
        if let (Some(cell), Some((mosaic, _))) = (self.tile_index(brick), &mut self.mosaic)
            && mosaic.tiles[cell] != tile
        {
            Arc::make_mut(&mut mosaic.tiles)[cell] = tile;
        }
    }

    /// Caches a brick's picture, unless it is already cached or must be drawn in each frame.
    fn insert(&mut self, canvas: &Canvas, brick: &Brick, kind: Option<&BrickDef>) {
        let Some(definition) = kind else { return };
        let bricks = &canvas.game.world.bricks;
        if self.uncached.contains(&brick.id) || self.ranges.contains_key(&brick.id) {
            return;
        }
        if is_tile(brick, kind, bricks.layout()) {
            let color = brick.color.unwrap_or_else(|| definition.breakable.color_at(bricks.hits_left(brick)));
            return self.set_tile(brick, Tile::of(canvas.palette.shifted(paint(color))));
        }
        let body = bricks.body(brick);
        let is_moving = body.is_some_and(|body| body.sweep.from != body.sweep.to);
        if is_moving || is_animated(canvas, definition, brick) || self.quads.len() > MAX_QUADS {
            self.uncached.insert(brick.id);
            return;
        }
        let mut scratch = canvas.scratch();
        scratch.brick_in_world(brick, kind, &Lighting::at_rest(&Highlights::default()));
        let (mut picture, labels) = (scratch.frame.quads, scratch.text_layer.labels);
        picture.iter_mut().for_each(|quad| canvas.palette.shift(quad));
        let quads = Arc::make_mut(&mut self.quads);
        let start = self.free_ranges.get_mut(&picture.len()).and_then(Vec::pop).unwrap_or(quads.len());
        let range = start..start + picture.len();
        quads.resize(quads.len().max(range.end), Quad::default());
        quads[range.clone()].copy_from_slice(&picture);
        self.ranges.insert(brick.id, range);
        self.bodies.extend(body.map(|body| (brick.id, (body.outline.clone(), body.pose))));
        if !labels.is_empty() {
            self.labels.insert(brick.id, labels);
        }
    }

    fn remove(&mut self, brick: &Brick) {
        if brick.is_on_grid() {
            self.set_tile(brick, Tile::default());
        }
        self.bodies.remove(&brick.id);
        self.labels.remove(&brick.id);
        if let Some(range) = self.ranges.remove(&brick.id) {
            self.free_ranges.entry(range.len()).or_default().push(range.start);
            Arc::make_mut(&mut self.quads)[range].fill(Quad::default());
        }
    }
}

/// Whether two states of a brick have one picture, apart from its body. The cell under a brick that is off the grid
/// changes as it moves, and does not count.
fn looks_the_same(old: &Brick, new: &Brick) -> bool {
    old == new || (!old.has_cell() && *old == Brick { column: old.column, row: old.row, ..*new })
}

/// An empty mosaic that is large enough for these bricks, and its first cell. `None` if there are no bricks.
fn mosaic_around<'a>(tiled: impl Iterator<Item = &'a Brick>, bricks: &Bricks) -> Option<(Mosaic, IVec2)> {
    let cells = tiled.map(|brick| IVec2::new(brick.column, brick.row)).map(|cell| (cell - 1, cell + 1));
    let (first, last) = cells.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let cells = (last - first + 1).as_uvec2();
    let &Layout { origin, cell, gap, .. } = bricks.layout();
    let tiles = Arc::new(vec![Tile::default(); cells.element_product() as usize]);
    let corner = origin + first.as_vec2() * cell - gap / 2.0;
    Some((Mosaic { tiles, cells, corner, pitch: cell, gap, age: 0.0 }, first))
}
