//! Predicts each bit of a level's text. This is part of version 1 of the format, and must never change.
//!
//! The method is context mixing, as in Matt Mahoney's PAQ. Each context counts the bits that have followed it, and
//! their predictions are summed as log odds, with weights that are learnt on the way. It uses only whole numbers, so
//! every machine agrees.

use super::contexts::{CONTEXTS, History, Surroundings};

/// A probability is a number of parts in this many.
pub const ONE: i32 = 1 << 12;
/// Log odds are in 256ths, and no larger than this.
const MAX_LOG_ODDS: i32 = 2047;
/// The logistic function, for log odds from -8 to 8 in halves.
const LOGISTIC: [i32; 33] = [
    1, 2, 4, 6, 10, 17, 27, 45, 74, 120, 194, 311, 488, 747, 1102, 1546, 2048, 2550, 2994, 3349, 3608, 3785,
    3902, 3976, 4022, 4051, 4069, 4079, 4086, 4090, 4092, 4094, 4095,
];
const SLOT_BITS: u32 = 20;
/// A counter forgets old bits once it has seen this many.
const MAX_COUNT: u8 = 60;
/// A context's weight depends on how many bits it has seen, up to this many, and on whether they were all alike.
const WEIGHED_COUNTS: usize = 4;
/// Weights are in 65,536ths.
const FIRST_WEIGHT: i32 = 14_000;
const MAX_WEIGHT: i32 = 1 << 19;
const LEARNING_RATE: i32 = 6;

#[derive(Clone, Copy, Default)]
struct Counter {
    /// The bits of the context's hash that did not choose the slot.
    check: u16,
    /// The probability of a 1, in 65,536ths.
    probability: u16,
    count: u8,
    /// A bit for each of the two values that it has seen.
    seen: u8,
}

pub struct Model {
    history: History,
    surroundings: Surroundings,
    /// A 1, followed by the bits of this byte so far.
    partial: u32,
    counters: Vec<Counter>,
    /// Grids and other text each have their own.
    weights: [[[i32; 2 * WEIGHED_COUNTS]; CONTEXTS]; 2],
    /// The log odds of each probability.
    log_odds: Vec<i32>,
}

impl Model {
    /// A model that has read `primer.txt`, and so knows what levels are like.
    pub fn primed() -> Self {
        let all: Vec<_> = (-MAX_LOG_ODDS..MAX_LOG_ODDS).map(probability_of).collect();
        let history = History::new();
        let mut model = Self {
            surroundings: history.surroundings(),
            history,
            partial: 1,
            counters: vec![Counter::default(); 1 << SLOT_BITS],
            weights: [[[FIRST_WEIGHT; _]; _]; _],
            log_odds: (0..ONE)
                .map(|wanted| all.partition_point(|&p| p < wanted) as i32 - MAX_LOG_ODDS)
                .collect(),
        };
        // Git may check the file out with Windows' line ends.
        for &byte in include_bytes!("primer.txt").iter().filter(|&&byte| byte != b'\r') {
            model.next_byte(|position, _| byte >> position & 1 == 1);
        }
        model
    }

    /// Goes through a byte, and returns it. `bit` is given each bit's position, from 7 down, and the probability
    /// that it is set, and says whether it is.
    pub fn next_byte(&mut self, mut bit: impl FnMut(u32, i32) -> bool) -> u8 {
        for position in (0..8).rev() {
            self.next_bit(|probability| bit(position, probability));
        }
        let byte = std::mem::replace(&mut self.partial, 1) as u8;
        self.history.push(byte);
        self.surroundings = self.history.surroundings();
        byte
    }

    fn next_bit(&mut self, bit: impl FnOnce(i32) -> bool) {
        let weights = &mut self.weights[usize::from(self.history.is_in_grid())];
        let inputs = self.surroundings.contexts(self.partial).map(|context| {
            let (slot, check) = ((context >> (32 - SLOT_BITS)) as usize, context as u16);
            let counter = &mut self.counters[slot];
            if counter.count == 0 || counter.check != check {
                *counter = Counter { check, probability: 1 << 15, count: 0, seen: 0 };
                return (slot, 0, 0);
            }
            let weight =
                2 * (usize::from(counter.count).min(WEIGHED_COUNTS) - 1) + usize::from(counter.seen == 3);
            (slot, weight, self.log_odds[usize::from(counter.probability >> 4)])
        });
        let mut sum = 0;
        for (&(_, weight, log_odds), weights) in inputs.iter().zip(&*weights) {
            sum += (weights[weight] * log_odds) >> 8;
        }
        let probability = probability_of(sum >> 8);
        let bit = i32::from(bit(probability));

        let error = (bit * ONE - probability) * LEARNING_RATE;
        for (&(slot, weight, log_odds), weights) in inputs.iter().zip(weights) {
            weights[weight] =
                (weights[weight] + ((log_odds * error + (1 << 13)) >> 14)).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            let counter = &mut self.counters[slot];
            let old = i32::from(counter.probability);
            counter.probability =
                (old + (bit * 65_535 - old) * 2 / (2 * i32::from(counter.count) + 3)) as u16;
            counter.count = MAX_COUNT.min(counter.count + 1);
            counter.seen |= 1 << bit;
        }
        self.partial = self.partial << 1 | bit as u32;
    }
}

/// It is never 0 or [`ONE`], so any bit can be coded.
fn probability_of(log_odds: i32) -> i32 {
    let above_least = log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS) + MAX_LOG_ODDS + 1;
    let (step, part) = (above_least as usize / 128, above_least % 128);
    (LOGISTIC[step] * (128 - part) + LOGISTIC[step + 1] * part + 64) / 128
}
