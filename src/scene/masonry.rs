//! Keeps the pictures of bricks at rest from frame to frame, so that only a change costs anything.
//!
//! It finds changes by comparing the world's bricks with those it last saw, which holds through
//! rewinds, reloads and editors without their help.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use glam::IVec2;

use super::art::MAX_QUADS;
use super::bricks::{Lighting, SETTLED, is_lively, is_tile};
use super::flourishes::Highlights;
use super::{Canvas, Palette, paint};
use crate::render::{Atlas, Label, Mosaic, Quad, Tile};
use crate::script::{BrickDef, Rules};
use crate::sim::{Brick, BrickKind, Bricks, Id, Layout};

/// All that the kept pictures depend on, besides the bricks.
struct Source {
    rules: Weak<Rules>,
    sprites: Weak<Atlas>,
    layout: Layout,
    kinds: Vec<BrickKind>,
    palette: Palette,
}

#[derive(Default)]
pub(super) struct Masonry {
    source: Option<Source>,
    seen: Vec<Brick>,
    /// Tiny plain bricks, and the column and row of its first cell.
    mosaic: Option<(Mosaic, IVec2)>,
    quads: Arc<Vec<Quad>>,
    /// Each brick's part of `quads`. A part that is given up is blank until a brick of its length needs it.
    places: HashMap<Id, Range<usize>>,
    spare: HashMap<usize, Vec<usize>>,
    /// In field units.
    labels: BTreeMap<Id, Vec<Label>>,
    /// The bricks that are drawn afresh in each frame, and so not kept.
    moving: BTreeSet<Id>,
}

impl Masonry {
    pub fn draw(&mut self, canvas: &mut Canvas, level_age: f32, highlights: &Highlights) {
        let (game, bricks) = (canvas.game, &canvas.game.world.bricks);
        let kinds: Vec<_> = bricks.kinds().iter().map(|kind| game.rules.brick(&kind.id)).collect();
        let kind_of = |brick: &Brick| kinds[brick.kind as usize];
        self.catch_up(canvas, &kinds);
        for brick in highlights.ids().filter_map(|id| bricks.get(id)) {
            self.lift(brick);
            self.moving.insert(brick.id);
        }
        for id in self.moving.extract_if(.., |&id| !highlights.has(id)).collect::<Vec<_>>() {
            bricks.get(id).into_iter().for_each(|brick| self.lay(canvas, brick, kind_of(brick)));
        }

        let lighting = Lighting::new(game, level_age, highlights);
        if lighting.is_dark() {
            return bricks.all().iter().for_each(|brick| canvas.lit_brick(brick, kind_of(brick), &lighting));
        }
        canvas.frame.mosaic =
            self.mosaic.as_ref().map(|(mosaic, _)| Mosaic { age: level_age.min(SETTLED), ..mosaic.clone() });
        let mut afresh: Vec<_> = self.moving.iter().copied().collect();
        if level_age < SETTLED {
            afresh.extend(self.places.keys());
            afresh.sort_unstable();
        } else {
            canvas.frame.kept = self.quads.clone();
            for label in self.labels.values().flatten() {
                canvas.write(&label.text, label.at, label.size, label.max_width, label.color);
            }
        }
        for brick in afresh.into_iter().filter_map(|id| bricks.get(id)) {
            canvas.lit_brick(brick, kind_of(brick), &lighting);
        }
    }

    fn catch_up(&mut self, canvas: &Canvas, kinds: &[Option<&BrickDef>]) {
        let (rules, bricks) = (&canvas.game.rules, &canvas.game.world.bricks);
        let now = bricks.all();
        let same_source = self.source.as_ref().is_some_and(|source| {
            source.rules.as_ptr() == Rc::as_ptr(rules)
                && source.sprites.as_ptr() == Rc::as_ptr(canvas.sprites)
                && source.layout == *bricks.layout()
                && bricks.kinds().starts_with(&source.kinds)
                && source.palette == canvas.palette
        });
        let shared = self.seen.len().min(now.len());
        let pairs = self.seen.iter().zip(now).enumerate();
        let mut changed: Vec<_> =
            pairs.filter(|(_, (old, new))| old != new).map(|(index, _)| index).collect();
        changed.extend(shared..self.seen.len().max(now.len()));
        let come = || changed.iter().filter_map(|&index| now.get(index));
        let is_tiled = |brick: &&Brick| is_tile(kinds[brick.kind as usize], bricks.layout());

        // With most of them changed it is another level.
        if !same_source
            || changed.len() > now.len() / 2 + 8
            || come().filter(is_tiled).any(|brick| self.cell_of(brick).is_none())
        {
            *self = Self { mosaic: mosaic_round(now.iter().filter(is_tiled), bricks), ..Self::default() };
            now.iter().for_each(|brick| self.lay(canvas, brick, kinds[brick.kind as usize]));
        } else if changed.is_empty() {
            return;
        } else {
            for &index in &changed {
                // A brick may only have moved to another place in the list.
                if let Some(old) = self.seen.get(index).copied().filter(|old| bricks.get(old.id) != Some(old))
                {
                    self.lift(&old);
                }
            }
            come().for_each(|brick| self.lay(canvas, brick, kinds[brick.kind as usize]));
        }
        self.seen.truncate(now.len());
        let known = self.seen.len();
        changed.iter().filter(|&&index| index < known).for_each(|&index| self.seen[index] = now[index]);
        self.seen.extend_from_slice(&now[known..]);
        self.source = Some(Source {
            rules: Rc::downgrade(rules),
            sprites: Rc::downgrade(canvas.sprites),
            layout: *bricks.layout(),
            kinds: bricks.kinds().to_vec(),
            palette: canvas.palette,
        });
    }

    /// Its position in the mosaic's tiles, unless it is outside them or on their empty edge.
    fn cell_of(&self, brick: &Brick) -> Option<usize> {
        let (mosaic, first) = self.mosaic.as_ref()?;
        let (cell, cells) = (IVec2::new(brick.column, brick.row) - first, mosaic.cells.as_ivec2());
        let inside = cell.cmpgt(IVec2::ZERO).all() && cell.cmplt(cells - 1).all();
        inside.then(|| (cell.y * cells.x + cell.x) as usize)
    }

    fn set_tile(&mut self, brick: &Brick, tile: Tile) {
        if let (Some(cell), Some((mosaic, _))) = (self.cell_of(brick), &mut self.mosaic)
            && mosaic.tiles[cell] != tile
        {
            Arc::make_mut(&mut mosaic.tiles)[cell] = tile;
        }
    }

    /// Keeps a brick's picture, unless it has one or must be drawn afresh.
    fn lay(&mut self, canvas: &Canvas, brick: &Brick, kind: Option<&BrickDef>) {
        let (bricks, Some(definition)) = (&canvas.game.world.bricks, kind) else { return };
        if self.moving.contains(&brick.id) || self.places.contains_key(&brick.id) {
            return;
        }
        if is_tile(kind, bricks.layout()) {
            let color = brick.color.unwrap_or_else(|| definition.breakable.color_at(bricks.hits_left(brick)));
            return self.set_tile(brick, Tile::of(canvas.palette.shifted(paint(color))));
        }
        if is_lively(definition, brick) || self.quads.len() > MAX_QUADS {
            self.moving.insert(brick.id);
            return;
        }
        let mut sketch = canvas.sketch();
        sketch.lit_brick(brick, kind, &Lighting::at_rest(&Highlights::default()));
        let (mut picture, labels) = (sketch.frame.quads, sketch.words.labels);
        picture.iter_mut().for_each(|quad| canvas.palette.shift(quad));
        let quads = Arc::make_mut(&mut self.quads);
        let start = self.spare.get_mut(&picture.len()).and_then(Vec::pop).unwrap_or(quads.len());
        let place = start..start + picture.len();
        quads.resize(quads.len().max(place.end), Quad::default());
        quads[place.clone()].copy_from_slice(&picture);
        self.places.insert(brick.id, place);
        self.labels.extend((!labels.is_empty()).then_some((brick.id, labels)));
    }

    fn lift(&mut self, brick: &Brick) {
        self.set_tile(brick, Tile::default());
        self.labels.remove(&brick.id);
        if let Some(place) = self.places.remove(&brick.id) {
            self.spare.entry(place.len()).or_default().push(place.start);
            Arc::make_mut(&mut self.quads)[place].fill(Quad::default());
        }
    }
}

/// An empty mosaic that holds these bricks' cells, if there are any.
fn mosaic_round<'a>(tiled: impl Iterator<Item = &'a Brick>, bricks: &Bricks) -> Option<(Mosaic, IVec2)> {
    let cells = tiled.map(|brick| IVec2::new(brick.column, brick.row)).map(|cell| (cell - 1, cell + 1));
    let (first, last) = cells.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let (cells, &Layout { origin, cell, gap, .. }) = ((last - first + 1).as_uvec2(), bricks.layout());
    let tiles = Arc::new(vec![Tile::default(); cells.element_product() as usize]);
    let corner = origin + first.as_vec2() * cell - gap / 2.0;
    Some((Mosaic { tiles, cells, corner, pitch: cell, gap, age: 0.0 }, first))
}
