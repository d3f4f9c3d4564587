//! Numbers and colours that a script offers for tuning in the studio.

use super::place::Place;
use crate::sim::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct Tunable {
    pub name: String,
    pub place: Place,
    pub value: Tuning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tuning {
    Number { value: f64, min: f64, max: f64, step: f64 },
    Color(Color),
}
