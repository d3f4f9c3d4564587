//! Writes figures and their changes as the terminal, the page and the studio all show them.

use super::attempt::{Changes, Metric};
use super::statistics::{Difference, Interval};
use crate::pack::with_commas;

pub fn heading(metric: Metric) -> &'static str {
    match metric {
        Metric::ClearRate => "Clear rate",
        Metric::Seconds => "Time",
        Metric::LivesLost => "Lives lost",
        Metric::LivesLeft => "Lives left",
        Metric::Score => "Score",
        Metric::LastBricksSeconds => "Last bricks",
    }
}

/// A metric's value without its unit.
fn number(metric: Metric, value: f64) -> String {
    match metric {
        Metric::ClearRate => with_commas((100.0 * value).round() as i64),
        Metric::LivesLost | Metric::LivesLeft => decimals(value, 2),
        Metric::Seconds | Metric::LastBricksSeconds if value.abs() < 9.95 => decimals(value, 1),
        _ => with_commas(value.round() as i64),
    }
}

fn decimals(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    let is_zero = digits.chars().all(|digit| matches!(digit, '0' | '.'));
    if value < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

fn signed(metric: Metric, value: f64) -> String {
    let number = number(metric, value);
    if number.contains(|digit| matches!(digit, '1'..='9')) && value > 0.0 {
        format!("+{number}")
    } else {
        number
    }
}

fn unit(metric: Metric) -> &'static str {
    match metric {
        Metric::ClearRate => "%",
        Metric::Seconds | Metric::LastBricksSeconds => " s",
        _ => "",
    }
}

pub fn figure(metric: Metric, value: f64) -> String {
    number(metric, value) + unit(metric)
}

pub fn range(metric: Metric, [low, high]: Interval) -> String {
    format!("{}–{}", number(metric, low), number(metric, high))
}

pub fn change(metric: Metric, value: f64) -> String {
    signed(metric, value) + if metric == Metric::ClearRate { " pp" } else { unit(metric) }
}

pub fn change_range(metric: Metric, [low, high]: Interval) -> String {
    format!("{} to {}", signed(metric, low), signed(metric, high))
}

/// Lists the significant changes, each like "time +12 s (+8.1 to +16)".
pub fn real_changes(changes: &Changes) -> String {
    let phrase = |(&metric, test): (&Metric, &Difference)| {
        let interval =
            test.interval.map(|ends| format!(" ({})", change_range(metric, ends))).unwrap_or_default();
        format!("{} {}{interval}", heading(metric).to_lowercase(), change(metric, test.change))
    };
    changes.iter().filter(|(_, test)| test.real).map(phrase).collect::<Vec<_>>().join(", ")
}
