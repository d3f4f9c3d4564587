//! Changes JSON so that it still parses, which a fuzzer's own changes to a zip almost never would.

use serde_json::{Value, json};

use super::dice::Dice;

const WHOLE: [i64; 14] =
    [0, 1, -1, 2, 5, 255, 1023, 8192, 1_000_000, 1 << 30, (1 << 31) - 1, (1 << 32) - 1, i64::MAX, i64::MIN];
const FRACTIONS: [f64; 14] = [0.0, 1e-40, 0.5, 1.0, 100.0, 1e3, 8192.0, 2e4, 5e4, 1e5, 1e7, 1e20, 1e30, 3e38];
const WORDS: [&str; 12] = [
    "",
    ":",
    "base:",
    "none:such",
    "base:campaign",
    "base:one_hit",
    "run",
    "../a",
    "\u{e000}é\u{e002}\u{e002}",
    "won",
    "#ffffff",
    "\0\n",
];

pub fn mutate(root: &mut Value, dice: &mut Dice) {
    for _ in 0..=dice.below(4) {
        let other = dice.one_in(8).then(|| somewhere(root, dice).clone());
        let value = somewhere(root, dice);
        match other {
            Some(other) => *value = other,
            None => change(value, dice),
        }
    }
}

/// Picks a value at any depth. Each branch is as likely as any other, however much is under it.
fn somewhere<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len())).unwrap_or(0);
    if count == 0 || dice.one_in(12) {
        return value;
    }
    let position = dice.below(count);
    match value {
        Value::Array(items) => somewhere(&mut items[position], dice),
        Value::Object(fields) => somewhere(fields.values_mut().nth(position).unwrap(), dice),
        other => other,
    }
}

fn change(value: &mut Value, dice: &mut Dice) {
    let whole = |dice: &mut Dice| if dice.one_in(6) { json!(u64::MAX) } else { json!(dice.pick(&WHOLE)) };
    let fraction = |dice: &mut Dice| json!(dice.pick(&FRACTIONS) * dice.pick(&[1.0, -1.0]));
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) if number.is_f64() => *value = fraction(dice),
        Value::Number(number) if dice.one_in(3) => {
            *value = json!(number.as_i64().unwrap_or(0).saturating_add(i64::from(dice.byte() as i8)));
        }
        Value::Number(_) => *value = whole(dice),
        Value::String(text) if dice.one_in(8) => *text = format!("{text:.20}").repeat(dice.byte().into()),
        Value::String(_) => *value = json!(dice.pick(&WORDS)),
        Value::Array(items) if !items.is_empty() => match (dice.below(4), dice.below(items.len())) {
            (0, position) => drop(items.remove(position)),
            (1, position) => items.push(items[position].clone()),
            (2, _) => items.reverse(),
            _ => items.clear(),
        },
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(dice.below(fields.len())).cloned().unwrap();
            let moved = fields.remove(&key).filter(|_| dice.one_in(2));
            fields.extend(moved.map(|moved| (dice.pick(&WORDS).to_string(), moved)));
        }
        _ => {
            let (word, number) = (json!(dice.pick(&WORDS)), whole(dice));
            let (list, map) = (json!([word]), json!({ "base": number }));
            *value = dice.pick(&[word, number, list, map, json!(true), json!(3e38), json!(0.5)]).clone();
        }
    }
}
