//! A PNG as a level: a brick for each pixel that is more opaque than not.

use std::collections::BTreeMap;

use glam::Vec2;

use super::foreign::{Found, Row};
use crate::pack::Problem;
use crate::render::Sprite;
use crate::sim::Color;

const LARGEST_CELL: f32 = 32.0;
/// Of the field's height: the room above the picture, and the most that it takes.
const ABOVE: f32 = 0.06;
const HEIGHT: f32 = 0.6;

pub(super) fn read(file: &str, png: &[u8], field: Vec2) -> Result<Found, Problem> {
    let Sprite { size, pixels } = Sprite::decode(png).map_err(|message| Problem::new(file, message))?;
    let room = field * Vec2::new(1.0, HEIGHT);
    let side = ((room / size.as_vec2()).min_element().min(LARGEST_CELL) * 4.0).floor() / 4.0;
    if side < 1.0 {
        return Err(Problem::new(
            file,
            format!("it is {} × {}, and the field has room for {} × {}", size.x, size.y, room.x, room.y),
        ));
    }
    // Letters first, so that a converted picture can be edited, then ideographs and whatever follows them.
    let mut unused =
        ('a'..='z').chain('A'..='Z').chain('\u{4e00}'..='\u{9fff}').chain('\u{20000}'..=char::MAX);
    let mut symbols = BTreeMap::new();
    let mut symbol = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
        ..128 => '.',
        _ => *symbols.entry([red, green, blue]).or_insert_with(|| unused.next().unwrap_or('a')),
    };
    let rows = pixels.chunks(size.x as usize).map(|row| Row {
        text: row.iter().map(&mut symbol).collect(),
        line: 0,
        column: 0,
    });
    let name = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Found {
        name,
        bricks: rows.collect(),
        colors: symbols.into_iter().map(|(color, symbol)| (symbol, Color(color))).collect(),
        placed: Some((side, (field.y * ABOVE).floor())),
        ..Found::default()
    })
}
