//! Numbers and colours that a script offers for tuning.

use mlua::{Error, Lua, Value};
use serde::Deserialize;

use super::locate::Place;
use super::names::Names;
use super::schema::{ANY_NUMBER, Checker, LABEL, Shape, Signature, Ty, optional, required};
use super::{Json, ctx};
use crate::sim::Color;

const RANGE: Shape = Shape {
    name: "TunableRange",
    groups: &[&[
        required("min", ANY_NUMBER, "The slider's left end."),
        required("max", ANY_NUMBER, "Its right end."),
        optional(
            "step",
            Ty::Number(1e-9, 1e9),
            "Left out: 1 if the value and both ends are integers, else about a hundredth of the range.",
        ),
    ]],
};

pub(super) const SIGNATURE: Signature = Signature {
    name: "tunable",
    params: &[
        required(
            "name",
            LABEL,
            "What the studio calls it. Write it out as a string, different from the file's others.",
        ),
        required(
            "value",
            Ty::Either(&[ANY_NUMBER, Ty::Color]),
            "Write it out too, since the studio's Keep replaces it in the file.",
        ),
        optional("range", Ty::Record(&RANGE), "For a number. It grows to take the value in."),
    ],
    returns: Some(required("value", Ty::Plain, "The same value.")),
    doc: "Gives a number or a colour a control in the studio. Call it while the pack loads.",
};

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

impl Tunable {
    pub(super) fn declared(lua: &Lua, given: &[Value; 4], place: Place) -> mlua::Result<Self> {
        #[derive(Deserialize)]
        struct Range {
            min: f64,
            max: f64,
            step: Option<f64>,
        }
        let wrong = |message: String| Error::runtime(format!("game.tunable: {message}"));
        let checker =
            Checker { lua, names: &Names::default(), pack: &place.pack, functions: None, patching: false };
        let checked = ctx::check_arguments(&checker, &SIGNATURE, given).map_err(wrong)?;
        let value = match (checked[1].as_f64(), Range::deserialize(&checked[2])) {
            (Some(value), Ok(Range { min, max, step })) if min < max => {
                let whole = given[1].is_integer() && min.fract() == 0.0 && max.fract() == 0.0;
                let fine = || 10f64.powf((max - min).log10().round() - 2.0);
                Tuning::Number {
                    value,
                    min: min.min(value),
                    max: max.max(value),
                    step: step.unwrap_or_else(|| if whole { 1.0 } else { fine() }),
                }
            }
            (Some(_), Ok(_)) => return Err(wrong("`min` must be below `max`".to_owned())),
            (Some(_), Err(_)) => {
                return Err(wrong("a number needs a range, like { min = 0, max = 10 }".to_owned()));
            }
            (None, _) if checked[2] != Json::Null => return Err(wrong("a colour has no range".to_owned())),
            (None, _) => {
                Tuning::Color(Color::deserialize(&checked[1]).map_err(|error| wrong(error.to_string()))?)
            }
        };
        Ok(Self { name: checked[0].as_str().unwrap_or_default().to_owned(), place, value })
    }
}
