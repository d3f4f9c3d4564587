//! The look and the camera as a snapshot stores them. Neither is in a game's hash.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::convert::{FormatError, Storable};
use crate::sim::{self, Art, LookPart, Name};

/// A colour, written as `#rrggbb`.
type Color = String;

stored_struct! {
    struct Look for sim::Look {
        backdrop: Option<Name>,
        background: Option<Color>,
        accent: Option<Color>,
        paddle_color: Option<Color>,
        paddle_sprite: Option<Name>,
        ball_sprite: Option<Name>,
        life_icon: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        margins: Option<Margins>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        parts: BTreeMap<LookPart, Style>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        items_of: BTreeMap<Name, Style>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        effects: BTreeMap<Name, Style>,
    }

    struct Margins for sim::Margins {
        left: f32,
        right: f32,
        top: f32,
        bottom: f32,
    }

    struct Style for sim::Style {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shown: Option<bool>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        color: Option<Color>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label_color: Option<Color>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        font: Option<Name>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sprite: Option<Name>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        art: Option<Art>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        scale: Option<f32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        length: Option<f32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        strength: Option<f32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        params: Option<Vec<f32>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        set_by: Option<Name>,
    }

    struct Camera for sim::Camera {
        set_by: Name,
        width: Option<f32>,
        height: Option<f32>,
        goal: CameraView,
        follows: Option<CameraTarget>,
        lag: f32,
        glide_from: CameraView,
        glide_start: u64,
        glide_ticks: u64,
    }
    transient { travel }

    struct CameraView for sim::CameraView {
        center: [f32; 2],
        zoom: f32,
    }
}

impl Storable for Arc<Art> {
    type Stored = Art;

    fn to_stored(&self) -> Art {
        Art::clone(self)
    }

    fn from_stored(stored: Art) -> Result<Self, FormatError> {
        Ok(stored.into())
    }
}

stored_enum! {
    enum CameraTarget for sim::CameraTarget { Ball, Paddle(seat: usize), Handle(id: u64), }
}
