//! Reads the arguments of `game.tunable`.

use mlua::{Lua, Value};

use crate::rules::schema::Ty;
use crate::rules::{Names, Place, Tunable, Tuning};
use crate::script::api::check::{Args, Checker, Fault, FromScript};
use crate::script::api::schema::{TUNABLE, TunableRange};
use crate::sim::Color;

enum NumberOrColor {
    Number(f64),
    Color(Color),
}

impl FromScript for NumberOrColor {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Color => Color::convert(checker, ty, value).map(Self::Color),
            _ => f64::convert(checker, ty, value).map(Self::Number),
        }
    }
}

pub(super) fn read_tunable(lua: &Lua, given: &[Value; 4], place: Place) -> mlua::Result<Tunable> {
    let checker = Checker { lua, names: &Names::default(), pack: &place.pack, file_pack: None };
    let args = Args::new("game.", &TUNABLE, given)?;
    let name = args.read(&checker, None)?;
    let value = args.read(&checker, None)?;
    let range: Option<TunableRange> = args.read(&checker, Some(None))?;
    let value = match (value, range) {
        (NumberOrColor::Number(value), Some(TunableRange { min, max, step })) if min < max => {
            let is_whole = given[1].is_integer() && min.fract() == 0.0 && max.fract() == 0.0;
            let usual_step = if is_whole { 1.0 } else { 10f64.powf((max - min).log10().round() - 2.0) };
            Tuning::Number {
                value,
                min: min.min(value),
                max: max.max(value),
                step: step.unwrap_or(usual_step),
            }
        }
        (NumberOrColor::Number(_), Some(_)) => return Err(args.error("`min` must be below `max`")),
        (NumberOrColor::Number(_), None) => {
            return Err(args.error("a number needs a range, like { min = 0, max = 10 }"));
        }
        (NumberOrColor::Color(_), Some(_)) => return Err(args.error("a colour has no range")),
        (NumberOrColor::Color(color), None) => Tuning::Color(color),
    };
    Ok(Tunable { name, place, value })
}
