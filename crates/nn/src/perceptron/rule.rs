//! The perceptron rule. It visits the rows in turn, and at a row `x` with target `t` and output `y`:
//!
//! ```text
//! w ← w + η (t − y) x        b ← b + η (t − y)
//! ```
//!
//! A pass without a mistake ends it. If no line is right, the weights stay bounded (the perceptron
//! cycling theorem) and move in steps of `η`, so they must come back to where they have been.

use super::{Gate, INPUTS, Unit, rounded};

impl Unit {
    /// The rule's move at `x`, where `error` is `t − y`.
    pub fn corrected(self, x: [f32; 2], error: f32, rate: f32) -> Self {
        Self {
            weights: [0, 1].map(|i| rounded(self.weights[i] + rate * error * x[i])),
            bias: rounded(self.bias + rate * error),
        }
    }
}

/// What the rule did at one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub row: usize,
    /// `t − y`: 0 if the unit was right.
    pub error: f32,
    pub before: Unit,
    pub after: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Converged,
    /// The last pass ended on the weights that this pass, counted from 1, began with.
    Cycles {
        since: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub unit: Unit,
    pub target: Gate,
    /// `η`
    pub rate: f32,
    pub visits: Vec<Visit>,
    pub outcome: Option<Outcome>,
}

impl Run {
    pub fn new(unit: Unit, target: Gate, rate: f32) -> Self {
        Self { unit, target, rate, visits: Vec::new(), outcome: None }
    }

    /// Visits the next row, unless the run is over.
    pub fn step(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        let (row, before) = (self.visits.len() % INPUTS.len(), self.unit);
        let x = INPUTS[row];
        let error = f32::from(self.target.0[row]) - f32::from(before.fires(x));
        self.unit = before.corrected(x, error, self.rate);
        self.visits.push(Visit { row, error, before, after: self.unit });
        if row + 1 == INPUTS.len() {
            self.outcome = self.outcome_of_pass();
        }
    }

    fn outcome_of_pass(&self) -> Option<Outcome> {
        if self.mistakes().next_back() == Some(0) {
            return Some(Outcome::Converged);
        }
        let repeated =
            self.visits.chunks(INPUTS.len()).position(|pass| pass[0].before == self.unit);
        repeated.map(|pass| Outcome::Cycles { since: pass + 1 })
    }

    /// The number of mistakes in each pass.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        let passes = self.visits.chunks(INPUTS.len());
        passes.map(|pass| pass.iter().filter(|visit| visit.error != 0.0).count())
    }
}

#[cfg(test)]
mod tests {
    use linalg::Random;

    use super::*;

    #[test]
    fn a_mistake_moves_the_weights_by_the_input() {
        let mut run = Run::new(Unit::new(0.0, 0.0, -1.0), Gate::OR, 0.5);
        run.step();
        assert_eq!(run.unit, Unit::new(0.0, 0.0, -1.0));
        run.step();
        assert_eq!(run.unit, Unit::new(0.0, 0.5, -0.5));
    }

    #[test]
    fn from_any_start_it_converges_if_a_line_exists_and_cycles_if_not() {
        let mut random = Random::new(1);
        for gate in Gate::all().flat_map(|gate| [gate; 100]) {
            let start = Unit::from([0; 3].map(|_| random.between(-10.0, 10.0)));
            let mut run = Run::new(start, gate, random.between(0.05, 1.0));
            (0..10_000).for_each(|_| run.step());
            let converged = run.outcome.expect("an end") == Outcome::Converged;
            assert_eq!([converged, run.unit.gate() == gate], [gate.is_separable(); 2]);
        }
    }
}
