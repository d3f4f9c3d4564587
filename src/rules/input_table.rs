//! Turns the table that a test or a bot's function writes for an input into the input itself, and back.

use serde_json::json;

use super::{Game, Json};
use crate::sim::SeatInput;

impl Game {
    /// Adds a table that has been checked against the schema to `input`. Its actions are held as well, and its other
    /// fields replace those of `input`. Also returns a message for the first action that this mode lacks.
    pub(crate) fn add_to_input(&self, mut input: SeatInput, table: &Json) -> (SeatInput, Option<String>) {
        let number = |key: &str| table[key].as_f64().map(|number| number as f32);
        // A pointer overrides the keys, so an earlier one must give way to them.
        input.input.pointer = number("pointer").or(input.input.pointer.filter(|_| table["axis"].is_null()));
        input.pointer_y = number("pointer_y").or(input.pointer_y.filter(|_| table["axis_y"].is_null()));
        input.input.axis = number("axis").unwrap_or(input.input.axis);
        input.axis_y = number("axis_y").unwrap_or(input.axis_y);
        input.input.launch = table["launch"].as_bool().unwrap_or(input.input.launch);

        let mut lacking = None;
        for id in table["actions"].as_array().into_iter().flatten() {
            match self.actions().position(|(known, _)| *id == **known) {
                Some(bit) => input.input.actions |= 1 << bit,
                None => _ = lacking.get_or_insert_with(|| format!("this mode has no action {id}")),
            }
        }
        for (id, value) in table["analogue"].as_object().into_iter().flatten() {
            match self.analogue_actions().position(|known| *id == **known) {
                Some(slot) => input.analogue[slot] = value.as_f64().unwrap_or(0.0) as f32,
                None => {
                    _ = lacking.get_or_insert_with(|| format!("this mode has no analogue action \"{id}\""))
                }
            }
        }
        (input, lacking)
    }

    /// The table that stands for `input`, without its card.
    pub(crate) fn input_table(&self, input: &SeatInput) -> Json {
        let held = self.actions().enumerate().filter(|(bit, _)| input.input.actions >> bit & 1 == 1);
        let values = self.analogue_actions().zip(input.analogue).filter(|&(_, value)| value > 0.0);
        let steering = |axis: f32| (axis != 0.0).then_some(axis);
        json!({
            "pointer": input.input.pointer,
            "pointer_y": input.pointer_y,
            "axis": steering(input.input.axis),
            "axis_y": steering(input.axis_y),
            "launch": input.input.launch,
            "actions": Json::from_iter(held.map(|(_, (id, _))| &**id)),
            "analogue": Json::from_iter(values.map(|(id, value)| (&**id, value))),
        })
    }
}
