//! The numbers of a drawing, and how they change over time.

use crate::sim::Color;

/// One of a drawing's numbers. Each can be tweened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    X,
    Y,
    Width,
    Height,
    Size,
    Stroke,
    Scale,
    Angle,
    Opacity,
    Brightness,
    /// The colour is in sRGB, from 0 to 255.
    Red,
    Green,
    Blue,
}

impl Channel {
    pub const COLOR: [Self; 3] = [Self::Red, Self::Green, Self::Blue];
    /// Each channel, in order, with its name.
    pub const ALL: [(Self, &str); 13] = [
        (Self::X, "x"),
        (Self::Y, "y"),
        (Self::Width, "width"),
        (Self::Height, "height"),
        (Self::Size, "size"),
        (Self::Stroke, "stroke"),
        (Self::Scale, "scale"),
        (Self::Angle, "angle"),
        (Self::Opacity, "opacity"),
        (Self::Brightness, "brightness"),
        (Self::Red, "red"),
        (Self::Green, "green"),
        (Self::Blue, "blue"),
    ];

    /// Its value until a script sets it. A drawing's extent and colour depend on what it shows, and so have none.
    fn usual(self) -> Option<f32> {
        match self {
            Self::X | Self::Y | Self::Angle => Some(0.0),
            Self::Scale | Self::Opacity | Self::Brightness => Some(1.0),
            Self::Stroke => Some(2.0),
            _ => None,
        }
    }

    /// The least and the most that it can be.
    pub const fn range(self) -> (f64, f64) {
        match self {
            Self::X | Self::Y | Self::Angle => (-1e5, 1e5),
            Self::Width | Self::Height => (0.0, 1e4),
            Self::Size | Self::Stroke => (0.0, 1000.0),
            Self::Scale => (0.0, 100.0),
            Self::Opacity => (0.0, 1.0),
            Self::Brightness => (0.0, 3.0),
            Self::Red | Self::Green | Self::Blue => (0.0, 255.0),
        }
    }

    fn clamp(self, value: f32) -> f32 {
        value.clamp(self.range().0 as f32, self.range().1 as f32)
    }

    pub(super) fn admits(self, value: f32) -> bool {
        self.clamp(value) == value
    }
}

/// A value for each channel that has been set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Numbers(pub [Option<f32>; Channel::ALL.len()]);

impl Numbers {
    pub fn get(&self, channel: Channel) -> Option<f32> {
        self.0[channel as usize].or(channel.usual())
    }

    /// For a channel that always has a value.
    pub fn value(&self, channel: Channel) -> f32 {
        self.get(channel).unwrap_or(0.0)
    }

    pub fn set(&mut self, channel: Channel, value: f32) {
        self.0[channel as usize] = Some(value);
    }

    /// The channels that have been set, with their names and values.
    pub fn given(&self) -> impl Iterator<Item = (Channel, &'static str, f32)> + use<> {
        Channel::ALL
            .into_iter()
            .zip(self.0)
            .filter_map(|((channel, name), value)| Some((channel, name, value?)))
    }

    pub fn color(&self) -> Option<Color> {
        self.get(Channel::Red)?;
        Some(Color(Channel::COLOR.map(|channel| self.value(channel).round() as u8)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ease {
    Linear,
    In,
    Out,
    InOut,
    /// It goes a little past its end, and comes back.
    Back,
    Bounce,
}

impl Ease {
    fn apply(self, share: f32) -> f32 {
        let left = 1.0 - share;
        match self {
            Self::Linear => share,
            Self::In => share.powi(3),
            Self::Out => 1.0 - left.powi(3),
            Self::InOut => share * share * (3.0 - 2.0 * share),
            Self::Back => 1.0 + left * left * (1.7 - 2.7 * left),
            Self::Bounce => {
                // It falls, and then makes three hops. Each is half as long as the last, and so a quarter as high.
                let hops = [(0.0, 1.0), (1.5, 0.25), (2.25, 0.0625), (2.625, 0.015_625)];
                let heights = hops.map(|(peak, height): (f32, f32)| height - (2.75 * share - peak).powi(2));
                1.0 - heights.into_iter().fold(0.0, f32::max)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TweenMode {
    Once,
    Loop,
    ToAndFro,
}

/// When and how a tween runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The tick at which it starts, and how many it takes to get to its end.
    pub start: u64,
    pub ticks: u64,
    pub ease: Ease,
    pub mode: TweenMode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween {
    pub channel: Channel,
    pub from: f32,
    pub to: f32,
    pub timing: Timing,
}

impl Tween {
    /// Its value at a moment, in ticks.
    pub(super) fn value_at(&self, moment: f64) -> f32 {
        let Timing { start, ticks, ease, mode } = self.timing;
        let laps = (moment - start as f64).max(0.0) / ticks.max(1) as f64;
        let share = match mode {
            TweenMode::Once if laps >= 1.0 => return self.to,
            TweenMode::Once => laps,
            TweenMode::Loop => laps.fract(),
            TweenMode::ToAndFro => 1.0 - (laps % 2.0 - 1.0).abs(),
        };
        self.channel.clamp(self.from + (self.to - self.from) * ease.apply(share as f32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ease_runs_from_its_start_to_its_end_without_a_jump() {
        for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Back, Ease::Bounce] {
            let values: Vec<_> = (0..=1000).map(|step| ease.apply(step as f32 / 1000.0)).collect();
            assert!(values[0].abs() < 1e-5 && (values[1000] - 1.0).abs() < 1e-5, "{ease:?}");
            assert!(values.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01), "{ease:?}");
        }
    }
}
