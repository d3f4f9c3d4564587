//! Drawings as a snapshot stores them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::convert::{FormatError, Storable, is_default};
use super::owner::Owner;
use crate::sim::{self, Name};

#[derive(Clone, Serialize, Deserialize)]
pub struct Drawings {
    list: Vec<Drawing>,
    animations: Vec<(Target, Playing)>,
    last_serial: u64,
}

/// A game that has never drawn anything stores nothing.
impl Storable for sim::Drawings {
    type Stored = Option<Drawings>;

    fn to_stored(&self) -> Self::Stored {
        (!self.is_empty() || self.last_serial() > 0).then(|| Drawings {
            list: self.all().iter().map(Storable::to_stored).collect(),
            animations: self.animations().iter().map(Storable::to_stored).collect(),
            last_serial: self.last_serial(),
        })
    }

    fn from_stored(stored: Self::Stored) -> Result<Self, FormatError> {
        let Some(Drawings { list, animations, last_serial }) = stored else { return Ok(Self::default()) };
        Self::from_parts(Vec::from_stored(list)?, Vec::from_stored(animations)?, last_serial)
            .ok_or_else(|| FormatError::Invalid("its drawings are out of range or out of order".to_owned()))
    }
}

stored_struct! {
    struct Drawing for sim::Drawing {
        definition: Name,
        name: Name,
        target: Target,
        owner: Owner,
        #[serde(default, skip_serializing_if = "is_default")]
        until: Option<u64>,
        serial: u64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        layer: Option<DrawLayer>,
        #[serde(default, skip_serializing_if = "is_default")]
        order: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        anchor: Option<[f32; 2]>,
        #[serde(default, skip_serializing_if = "is_default")]
        align: Option<[f32; 2]>,
        #[serde(default, skip_serializing_if = "is_default")]
        upright: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        is_advice: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        hidden: bool,
        numbers: BTreeMap<String, f32>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        tweens: Vec<Tween>,
        #[serde(default, skip_serializing_if = "is_default")]
        text: Option<Name>,
        #[serde(default, skip_serializing_if = "is_default")]
        font: Option<Name>,
        #[serde(default, skip_serializing_if = "is_default")]
        wrap: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        outline: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        points: Option<Vec<[f32; 2]>>,
        #[serde(default, skip_serializing_if = "is_default")]
        dash: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        gap: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        art: Option<sim::Art>,
        #[serde(default, skip_serializing_if = "is_default")]
        sprite: Option<Name>,
        #[serde(default, skip_serializing_if = "is_default")]
        playing: Playing,
    }
    transient { last_move }

    #[derive(Default, PartialEq)]
    struct Playing for sim::Playing {
        frame: Option<u32>,
        animation: Option<String>,
        since: u64,
    }

    struct Tween for sim::Tween {
        channel: String,
        from: f32,
        to: f32,
        timing: Timing,
    }

    struct Timing for sim::Timing {
        start: u64,
        ticks: u64,
        ease: Ease,
        mode: TweenMode,
    }
}

stored_enum! {
    enum Target for sim::Target { Field, Screen, Paddle { seat: usize, number: usize }, Thing(id: u64), }
    enum DrawLayer for sim::DrawLayer { Back, Bricks, Actors, Front, }
    enum Ease for sim::Ease { Linear, In, Out, InOut, Back, Bounce, }
    enum TweenMode for sim::TweenMode { Once, Loop, ToAndFro, }
}

impl Storable for sim::Channel {
    type Stored = String;

    fn to_stored(&self) -> String {
        Self::ALL[*self as usize].1.to_owned()
    }

    fn from_stored(stored: String) -> Result<Self, FormatError> {
        let known = Self::ALL.into_iter().find(|(_, name)| *name == stored).map(|(channel, _)| channel);
        known.ok_or_else(|| FormatError::Invalid("a drawing has a number of an unknown name".to_owned()))
    }
}

impl Storable for sim::Numbers {
    type Stored = BTreeMap<String, f32>;

    fn to_stored(&self) -> Self::Stored {
        self.given().map(|(_, name, value)| (name.to_owned(), value)).collect()
    }

    fn from_stored(stored: Self::Stored) -> Result<Self, FormatError> {
        let mut numbers = Self::default();
        for (name, value) in stored {
            numbers.set(sim::Channel::from_stored(name)?, value);
        }
        Ok(numbers)
    }
}
