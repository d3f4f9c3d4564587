//! A PNG as a level: a brick for each pixel that is more opaque than not.

use std::collections::BTreeMap;

use glam::Vec2;

use super::raw_level::{OwnLayout, RawLevel, Row};
use crate::pack::Problem;
use crate::render::Sprite;
use crate::sim::Color;

const LARGEST_CELL: f32 = 32.0;
/// The room above the picture, as a share of the field's height.
const TOP_MARGIN: f32 = 0.06;
/// The most that the picture takes of the field's height.
const MAX_HEIGHT: f32 = 0.6;

pub(super) fn read(file: &str, png: &[u8], field: Vec2) -> Result<RawLevel, Problem> {
    let Sprite { size, pixels } = Sprite::decode(png).map_err(|message| Problem::new(file, message))?;
    let room = field * Vec2::new(1.0, MAX_HEIGHT);
    let side = ((room / size.as_vec2()).min_element().min(LARGEST_CELL) * 4.0).floor() / 4.0;
    if side < 1.0 {
        return Err(Problem::new(
            file,
            format!("it is {} × {}, and the field has room for {} × {}", size.x, size.y, room.x, room.y),
        ));
    }
    // Each colour gets a character. Letters come first, so that a converted picture is easy to edit. Then
    // come the ideographs and whatever follows them.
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
    Ok(RawLevel {
        name,
        bricks: rows.collect(),
        colors: symbols.into_iter().map(|(color, symbol)| (symbol, Color(color))).collect(),
        layout: Some(OwnLayout {
            cell: [side; 2],
            top: (field.y * TOP_MARGIN).floor(),
            left: None,
            gap: None,
        }),
        ..RawLevel::default()
    })
}
