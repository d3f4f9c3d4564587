//! Sprites whose picture is a sheet of frames.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::rules::schema::{Field, Shape, Ty, default, optional};

/// These limits are what a quad has room to say.
const MAX_FRAMES: u32 = 1024;
const MAX_EACH_WAY: u32 = 64;

pub(crate) const FRAME: Ty = Ty::Integer(1, MAX_FRAMES as i64);
const FRAMES_A_SECOND: Ty = Ty::Number(0.0, 120.0);

const ANIMATION: Shape = Shape {
    name: "SpriteAnimation",
    groups: &[&[
        default("from", FRAME, "1", "Its first frame."),
        optional(
            "to",
            FRAME,
            "Its last frame, which can be before `from`. If left out, it is the sheet's last.",
        ),
        optional("fps", FRAMES_A_SECOND, "Its frames a second. If left out, they are the sprite's."),
        default("loop", Ty::Bool, "false", "Whether it repeats until another is started."),
        default(
            "hold",
            Ty::Bool,
            "false",
            "Whether it stays on its last frame, in place of going back to the usual animation.",
        ),
    ]],
};

#[derive(Deserialize)]
pub(crate) struct SpriteDef {
    frames: u32,
    columns: Option<u32>,
    #[serde(flatten)]
    usual: Animation,
    pub animations: BTreeMap<String, Animation>,
}

#[derive(Deserialize)]
pub(crate) struct Animation {
    from: u32,
    to: Option<u32>,
    fps: Option<f64>,
    #[serde(rename = "loop")]
    loops: bool,
    #[serde(default)]
    hold: bool,
}

impl SpriteDef {
    pub const FIELDS: &[Field] = &[
        default(
            "frames",
            FRAME,
            "1",
            "How many frames the picture holds. They are all one size, and are numbered from 1, row by row.",
        ),
        optional(
            "columns",
            Ty::Integer(1, MAX_EACH_WAY as i64),
            "How many frames are in a row. If left out, all are in one row.",
        ),
        default("from", FRAME, "1", "The first frame of its usual animation."),
        optional("to", FRAME, "The last frame of its usual animation. If left out, it is the sheet's last."),
        default("fps", FRAMES_A_SECOND, "12", "Its frames a second. At 0 it stays on its first frame."),
        default(
            "loop",
            Ty::Bool,
            "true",
            "Whether its usual animation repeats. If not, it plays as its drawing, actor, shot or level starts, and stays on its last frame.",
        ),
        default(
            "animations",
            Ty::Map(None, &Ty::Record(&ANIMATION)),
            "{}",
            "Other animations by name, for `ctx:animate` and a drawing's `animation`.",
        ),
    ];

    /// The field at fault and what is wrong with it, if the fields do not fit together.
    pub fn error(&self) -> Option<(&'static str, String)> {
        if self.grid().iter().any(|&count| count > MAX_EACH_WAY) {
            return Some((
                "frames",
                format!("a sheet can have {MAX_EACH_WAY} columns and as many rows; set `columns`"),
            ));
        }
        let named = self.animations.values().map(|animation| ("animations", animation));
        named.chain([("to", &self.usual)]).find_map(|(field, animation)| {
            let last = animation.from.max(animation.to.unwrap_or(0));
            (last > self.frames)
                .then(|| (field, format!("there is no frame {last}: `frames` is {}", self.frames)))
        })
    }

    pub fn frame_count(&self) -> u32 {
        self.frames
    }

    /// The numbers of columns and rows.
    pub fn grid(&self) -> [u32; 2] {
        let columns = self.columns.unwrap_or(self.frames);
        [columns, self.frames.div_ceil(columns)]
    }

    /// Whether its usual animation has more than one frame to show.
    pub fn is_animated(&self) -> bool {
        self.usual.fps != Some(0.0) && self.usual.from != self.usual.to.unwrap_or(self.frames)
    }

    pub fn loops(&self) -> bool {
        self.usual.loops
    }

    /// The frame of the usual animation this many seconds after its start, counting from 0.
    pub fn usual_frame(&self, seconds: f64) -> u32 {
        self.frame_in(&self.usual, seconds).0
    }

    /// The same for a named animation. `None` if there is no such animation, or if it is over.
    pub fn named_frame(&self, name: &str, seconds: f64) -> Option<u32> {
        let animation = self.animations.get(name)?;
        let (frame, is_over) = self.frame_in(animation, seconds);
        (animation.hold || !is_over).then_some(frame)
    }

    fn frame_in(&self, animation: &Animation, seconds: f64) -> (u32, bool) {
        let (from, to) = (animation.from, animation.to.unwrap_or(self.frames));
        let (count, played) =
            (from.abs_diff(to) + 1, seconds * animation.fps.or(self.usual.fps).unwrap_or(0.0));
        let step =
            if animation.loops { (played % f64::from(count)) as u32 } else { (played as u32).min(count - 1) };
        let frame = if from <= to { from + step } else { from - step };
        (frame - 1, !animation.loops && played >= f64::from(count))
    }
}
