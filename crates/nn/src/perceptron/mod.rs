//! The perceptron: `y = 1[w·x + b ≥ 0]`.
//!
//! It fires on one side of a straight line, so it cannot compute XOR. Two hidden units can move
//! the inputs to where a third can: see [`TwoLayers`]. [`Run`] is the rule by which one unit learns.

mod gate;
mod line;
mod rule;

pub use gate::{Gate, INPUTS};
pub use rule::{Outcome, Run, Visit};

/// A threshold unit with two inputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub weights: [f32; 2],
    pub bias: f32,
}

impl Unit {
    pub const fn new(w1: f32, w2: f32, bias: f32) -> Self {
        Self { weights: [w1, w2], bias }
    }

    /// `[w₁, w₂, b]`
    pub fn parameters(self) -> [f32; 3] {
        [self.weights[0], self.weights[1], self.bias]
    }

    /// `a = w·x + b`
    pub fn sum(self, x: [f32; 2]) -> f32 {
        rounded(self.weights[0] * x[0] + self.weights[1] * x[1] + self.bias)
    }

    /// `y = 1[a ≥ 0]`
    pub fn fires(self, x: [f32; 2]) -> bool {
        self.sum(x) >= 0.0
    }

    /// The truth table that it computes.
    pub fn gate(self) -> Gate {
        Gate(INPUTS.map(|x| self.fires(x)))
    }
}

impl From<[f32; 3]> for Unit {
    fn from([w1, w2, bias]: [f32; 3]) -> Self {
        Self::new(w1, w2, bias)
    }
}

/// Rounds to four decimals. In binary, 0.7 + 0.2 − 0.9 is just below 0, and the unit would not fire.
fn rounded(value: f32) -> f32 {
    // Adding 0 turns −0 into 0.
    (value * 1e4).round() / 1e4 + 0.0
}

/// Two hidden threshold units, and a third that reads them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TwoLayers {
    pub hidden: [Unit; 2],
    pub output: Unit,
}

impl TwoLayers {
    /// `h₁` is AND, `h₂` is OR, and `y` is "OR but not AND".
    pub const XOR: Self = Self {
        hidden: [Unit::new(1.0, 1.0, -1.5), Unit::new(1.0, 1.0, -0.5)],
        output: Unit::new(-1.0, 1.0, -0.5),
    };

    /// `(h₁, h₂)`
    pub fn features(self, x: [f32; 2]) -> [f32; 2] {
        self.hidden.map(|unit| f32::from(unit.fires(x)))
    }

    pub fn fires(self, x: [f32; 2]) -> bool {
        self.output.fires(self.features(x))
    }

    pub fn gate(self) -> Gate {
        Gate(INPUTS.map(|x| self.fires(x)))
    }

    /// Two rows with different targets that the hidden units send to the same point. While there
    /// are any, no output unit can be right about both.
    pub fn clash(self, target: Gate) -> Option<[usize; 2]> {
        let h = INPUTS.map(|x| self.features(x));
        let mut pairs = (0..4).flat_map(|i| (i + 1..4).map(move |j| [i, j]));
        pairs.find(|&[i, j]| h[i] == h[j] && target.0[i] != target.0[j])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn and_or_and_a_third_unit_compute_xor() {
        let net = TwoLayers::XOR;
        assert_eq!(INPUTS.map(|x| net.features(x)), [[0., 0.], [0., 1.], [0., 1.], [1., 1.]]);
        assert_eq!(net.gate(), Gate([false, true, true, false]));
        assert_eq!(net.clash(Gate::XOR), None);
        assert_eq!(TwoLayers { hidden: [net.hidden[1]; 2], ..net }.clash(Gate::XOR), Some([1, 3]));
    }

    #[test]
    fn the_best_line_gets_three_of_xor_and_xnor_and_all_of_the_rest() {
        let grid = || (-6..=6).map(|half| half as f32 / 2.0);
        for gate in Gate::all() {
            let units = grid().flat_map(|w1| {
                grid().flat_map(move |w2| grid().map(move |b| Unit::new(w1, w2, b)))
            });
            let best = units.map(|unit| unit.gate().agreement(gate)).max();
            assert_eq!(best, Some(if [Gate::XOR, Gate::XNOR].contains(&gate) { 3 } else { 4 }));
        }
    }

    #[test]
    fn a_sum_that_is_zero_on_paper_fires() {
        for (a, b) in (1..30).flat_map(|a| (1..30).map(move |b| (a as f32, b as f32))) {
            assert!(Unit::new(a / 10.0, b / 10.0, -(a + b) / 10.0).fires([1.0, 1.0]));
        }
    }
}
