//! An outline as a mode, a level or a script writes it.

use glam::{DVec2, Vec2};
use serde::Deserialize;
use serde::de::{self, Deserializer};

use super::outline::{Goal, Outline, OutlineShape};
use super::polygon::Polygon;
use crate::sim::MAX_SEATS;

/// The keys `outline` and `goals`. With neither, the field is release 1's.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct OutlinePlan {
    #[serde(rename = "outline")]
    pub shape: Option<OutlineShape>,
    pub goals: Option<Vec<GoalPlan>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "GoalFields")]
pub struct GoalPlan {
    pub place: GoalPlace,
    /// The seat that defends it, from 0.
    pub seat: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GoalPlace {
    /// The edges that the centre sees at this angle, or the quarter of a circle round it.
    Towards(f64),
    /// The edge of a polygon that starts at the point with this index.
    Edge(usize),
    Between {
        from: f64,
        to: f64,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { side = \"top\", seat = 2 }")]
struct GoalFields {
    side: Option<SideName>,
    edge: Option<i64>,
    from: Option<f64>,
    to: Option<f64>,
    seat: Option<i64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SideName {
    Top = 0,
    Right = 90,
    #[serde(alias = "floor")]
    Bottom = 180,
    Left = 270,
}

#[derive(Debug, thiserror::Error)]
pub enum OutlineError {
    #[error("a goal needs one of `side`, `edge`, or both `from` and `to`")]
    NoPlace,
    #[error("a goal's `from` and `to` must be different angles, from -{most} to {most}", most = Goal::MAX_ANGLE)]
    Angles,
    #[error("a goal's `seat` must be from 1 to {MAX_SEATS}, not {0}")]
    Seat(i64),
    #[error("a goal's `edge` counts from 1, so it cannot be {0}")]
    EdgeNumber(i64),
    #[error("a goal's `edge` needs an `outline` beside it that is a list of points")]
    EdgeWithoutPolygon,
    #[error("a goal is on edge {edge}, but the outline has {count} edges")]
    NoSuchEdge { edge: usize, count: usize },
    #[error("there can be {most} goals, but here are {0}", most = Outline::MAX_GOALS)]
    TooManyGoals(usize),
    #[error("point {number} of the outline is outside the {} × {} field", field.x, field.y)]
    OutsideField { number: usize, field: Vec2 },
    #[error("the outline must be at least {} units across", 2.0 * Outline::MIN_INNER_RADIUS)]
    TooSmall,
}

impl OutlineError {
    /// The key that is at fault.
    pub fn key(&self) -> &'static str {
        if matches!(self, Self::OutsideField { .. } | Self::TooSmall) { "outline" } else { "goals" }
    }
}

impl TryFrom<GoalFields> for GoalPlan {
    type Error = OutlineError;

    fn try_from(GoalFields { side, edge, from, to, seat }: GoalFields) -> Result<Self, OutlineError> {
        let place = match (side, edge, from, to) {
            (Some(side), None, None, None) => GoalPlace::Towards(f64::from(side as i16)),
            (None, Some(edge @ ..=0), None, None) => return Err(OutlineError::EdgeNumber(edge)),
            (None, Some(edge), None, None) => GoalPlace::Edge(edge as usize - 1),
            (None, None, Some(from), Some(to)) if Goal::are_ends(from, to) => GoalPlace::Between { from, to },
            (None, None, Some(_), Some(_)) => return Err(OutlineError::Angles),
            _ => return Err(OutlineError::NoPlace),
        };
        let index = |seat: i64| {
            (1..=MAX_SEATS as i64).contains(&seat).then(|| seat as u8 - 1).ok_or(OutlineError::Seat(seat))
        };
        Ok(Self { place, seat: seat.map(index).transpose()? })
    }
}

impl OutlinePlan {
    /// Checks that it makes sense in a field of this size.
    pub fn check(&self, field: Vec2) -> Result<(), OutlineError> {
        let goals = self.goals.as_deref().unwrap_or_default();
        if goals.len() > Outline::MAX_GOALS {
            return Err(OutlineError::TooManyGoals(goals.len()));
        }
        let points =
            if let Some(OutlineShape::Polygon(polygon)) = &self.shape { polygon.points() } else { &[] };
        for goal in goals {
            match goal.place {
                _ if let Some(seat) = goal.seat.filter(|&seat| usize::from(seat) >= MAX_SEATS) => {
                    return Err(OutlineError::Seat(i64::from(seat) + 1));
                }
                GoalPlace::Towards(angle) if !(0.0..360.0).contains(&angle) => {
                    return Err(OutlineError::Angles);
                }
                GoalPlace::Between { from, to } if !Goal::are_ends(from, to) => {
                    return Err(OutlineError::Angles);
                }
                GoalPlace::Edge(_) if points.is_empty() => return Err(OutlineError::EdgeWithoutPolygon),
                GoalPlace::Edge(edge) if edge >= points.len() => {
                    return Err(OutlineError::NoSuchEdge {
                        edge: edge.saturating_add(1),
                        count: points.len(),
                    });
                }
                _ => {}
            }
        }
        // A corner that was worked out with a sine can be a little outside.
        if let Some(index) =
            points.iter().position(|point| point.distance(point.clamp(Vec2::ZERO, field)) > 0.01)
        {
            return Err(OutlineError::OutsideField { number: index + 1, field });
        }
        let is_too_small = |shape: &OutlineShape| {
            Outline::new(shape.clone(), Vec::new(), field).inner_radius() < Outline::MIN_INNER_RADIUS
        };
        if self.shape.as_ref().is_some_and(is_too_small) { Err(OutlineError::TooSmall) } else { Ok(()) }
    }

    /// The outline that this gives in place of `outer`, as a level's does in place of its mode's. A new shape does not
    /// keep the goals of the old one. With no goals given, the bottom is the goal.
    pub fn build_over(&self, outer: Option<&Outline>, field: Vec2) -> Option<Outline> {
        if *self == Self::default() {
            return outer.cloned();
        }
        let shape = self.shape.as_ref().or(outer.map(Outline::shape)).unwrap_or(&OutlineShape::Rectangle);
        let walls = Outline::new(shape.clone(), Vec::new(), field);
        let plans =
            self.goals.as_deref().unwrap_or(&[GoalPlan { place: GoalPlace::Towards(180.0), seat: None }]);
        let goals = plans.iter().filter_map(|&GoalPlan { place, seat }| {
            let (from, to) = ends_of(place, &walls)?;
            Some(Goal { from, to, seat })
        });
        Some(Outline::new(shape.clone(), goals.collect(), field))
    }
}

/// The angles between which a goal lies, clockwise.
fn ends_of(place: GoalPlace, outline: &Outline) -> Option<(f64, f64)> {
    let corners = outline.corners();
    match place {
        GoalPlace::Between { from, to } => Some((from, to)),
        GoalPlace::Edge(index) => {
            let ends = [corners.get(index)?, &corners[(index + 1) % corners.len()]];
            let [first, second] = ends.map(|corner| outline.angle_to(corner.as_dvec2()));
            Some(if (second - first).rem_euclid(360.0) < 180.0 { (first, second) } else { (second, first) })
        }
        GoalPlace::Towards(angle) if corners.is_empty() => Some((angle - 45.0, angle + 45.0)),
        GoalPlace::Towards(angle) => {
            /// A corner within this many degrees is straight ahead, so both of its edges count.
            const AHEAD: f64 = 0.5;
            let gap = |sign: f64| {
                let turn = |corner: DVec2| {
                    (sign * (outline.angle_to(corner) - angle) - AHEAD).rem_euclid(360.0) + AHEAD
                };
                corners.iter().map(|corner| turn(corner.as_dvec2())).fold(360.0, f64::min)
            };
            Some((angle - gap(-1.0), angle + gap(1.0)))
        }
    }
}

/// A shape is a word, or a list of points.
impl<'de> Deserialize<'de> for OutlineShape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct WordOrPoints;

        impl<'de> de::Visitor<'de> for WordOrPoints {
            type Value = OutlineShape;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("\"circle\", \"rectangle\" or a list of points")
            }

            fn visit_str<E: de::Error>(self, word: &str) -> Result<OutlineShape, E> {
                match word {
                    "circle" => Ok(OutlineShape::Circle),
                    "rectangle" => Ok(OutlineShape::Rectangle),
                    _ => Err(E::invalid_value(de::Unexpected::Str(word), &self)),
                }
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, points: A) -> Result<OutlineShape, A::Error> {
                let points = Vec::deserialize(de::value::SeqAccessDeserializer::new(points))?;
                Polygon::new(points, Outline::MAX_POINTS)
                    .map(OutlineShape::Polygon)
                    .map_err(de::Error::custom)
            }
        }
        deserializer.deserialize_any(WordOrPoints)
    }
}
