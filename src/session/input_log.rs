//! Every seat's input at every tick, kept as runs of equal values.

use crate::sim::{Input, MAX_SEATS, SeatInput};

/// One tick's input for each seat. Those past the game's count of seats are ignored.
pub(crate) type TickInputs = [SeatInput; MAX_SEATS];

/// The inputs that a game acts on when it is given these. A seat that has none presses nothing.
pub(super) fn tick_inputs(given: &[SeatInput]) -> TickInputs {
    std::array::from_fn(|seat| given.get(seat).map_or(SeatInput::NONE, |input| input.sanitised()))
}

/// Each value, after the tick at which its run ends.
#[derive(Clone)]
struct Runs<T>(Vec<(u64, T)>);

impl<T: Copy + PartialEq> Runs<T> {
    fn ticks(&self) -> u64 {
        self.0.last().map_or(0, |(end, _)| *end)
    }

    fn push(&mut self, ticks: u64, value: T) {
        let end = self.ticks().saturating_add(ticks);
        match self.0.last_mut() {
            _ if ticks == 0 => {}
            Some(last) if last.1 == value => last.0 = end,
            _ => self.0.push((end, value)),
        }
    }

    /// The run that a tick is in, counting ticks from 0.
    fn at(&self, tick: u64) -> Option<(u64, T)> {
        self.0.get(self.0.partition_point(|(end, _)| *end <= tick)).copied()
    }

    fn truncate(&mut self, ticks: u64) {
        let cut = self.at(ticks);
        self.0.truncate(self.0.partition_point(|(end, _)| *end <= ticks));
        if let Some((_, value)) = cut {
            self.push(ticks - self.ticks(), value);
        }
    }

    fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(u64, T)>()
    }
}

/// One seat's inputs. Most games never change the values that `Input` lacks, so those have runs of their own.
#[derive(Clone)]
struct SeatLog {
    basic: Runs<Input>,
    /// Each value's `input` is [`Input::NONE`].
    rest: Runs<SeatInput>,
}

impl SeatLog {
    const EMPTY: Self = Self { basic: Runs(Vec::new()), rest: Runs(Vec::new()) };

    fn push(&mut self, ticks: u64, input: SeatInput) {
        self.basic.push(ticks, input.input);
        self.rest.push(ticks, SeatInput { input: Input::NONE, ..input });
    }

    /// The input at a tick, after the tick at which it next changes.
    fn at(&self, tick: u64) -> Option<(u64, SeatInput)> {
        let ((basic_end, input), (rest_end, rest)) = (self.basic.at(tick)?, self.rest.at(tick)?);
        Some((basic_end.min(rest_end), SeatInput { input, ..rest }))
    }
}

/// The inputs of a game from its start. Each seat has runs of its own, so one that stands still costs nothing.
#[derive(Clone)]
pub(super) struct InputLog(Vec<SeatLog>);

impl InputLog {
    pub fn new(seats: usize) -> Self {
        Self(vec![SeatLog::EMPTY; seats])
    }

    /// Builds a log from each seat's inputs, each after the number of ticks that it was held for.
    pub fn from_runs(seats: Vec<Vec<(u64, SeatInput)>>) -> Self {
        let mut log = Self::new(seats.len());
        for (seat, runs) in log.0.iter_mut().zip(seats) {
            runs.into_iter().for_each(|(ticks, input)| seat.push(ticks, input));
        }
        log
    }

    /// The opposite of [`Self::from_runs`].
    pub fn to_runs(&self) -> Vec<Vec<(u64, SeatInput)>> {
        let runs_of = |seat: &SeatLog| {
            let mut start = 0;
            let next =
                || seat.at(start).map(|(end, input)| (end - std::mem::replace(&mut start, end), input));
            std::iter::from_fn(next).collect()
        };
        self.0.iter().map(runs_of).collect()
    }

    pub fn seat_count(&self) -> usize {
        self.0.len()
    }

    pub fn ticks(&self) -> u64 {
        self.0.first().map_or(0, |seat| seat.basic.ticks())
    }

    pub fn push(&mut self, inputs: &TickInputs) {
        self.0.iter_mut().zip(inputs).for_each(|(seat, input)| seat.push(1, *input));
    }

    /// The inputs that take the game from this tick to the next, or `None` past the end of the log.
    pub fn at(&self, tick: u64) -> Option<TickInputs> {
        let mut inputs = [SeatInput::NONE; MAX_SEATS];
        for (input, seat) in inputs.iter_mut().zip(&self.0) {
            *input = seat.at(tick)?.1;
        }
        Some(inputs)
    }

    /// Keeps only the first `ticks`.
    pub fn truncate(&mut self, ticks: u64) {
        for seat in &mut self.0 {
            seat.basic.truncate(ticks);
            seat.rest.truncate(ticks);
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|seat| seat.basic.bytes() + seat.rest.bytes()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_gives_back_each_tick_after_any_cut_and_after_being_stored() {
        let inputs_at = |tick: u64| {
            let first = SeatInput::from(Input { axis: (tick / 3) as f32 / 10.0, ..Input::NONE });
            tick_inputs(&[SeatInput { pointer_y: Some((tick / 4) as f32), ..first }, SeatInput::NONE])
        };
        for kept in 0..=13 {
            let mut log = InputLog::new(2);
            (0..12).for_each(|tick| log.push(&inputs_at(tick)));
            log.truncate(kept);
            assert_eq!(log.to_runs()[1].len(), usize::from(kept > 0));
            let log = InputLog::from_runs(log.to_runs());
            assert_eq!(log.ticks(), kept.min(12));
            for tick in 0..14 {
                assert_eq!(log.at(tick), (tick < log.ticks()).then(|| inputs_at(tick)));
            }
        }
    }
}
