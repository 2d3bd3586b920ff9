//! The lab's settings, and their URL keys.

use nn::perceptron::{Gate, Run, TwoLayers, Unit};
use runtime::link::{self, Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// No weight or bias is further from 0 than this.
pub const MAX_WEIGHT: f32 = 10.0;
/// More than the rule needs from any start.
const MAX_ROWS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "One unit")]
    Line,
    #[strum(message = "Two hidden units")]
    Hidden,
    #[strum(message = "Your own points")]
    Own,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PerceptronSettings {
    pub tab: Tab,
    /// What the single unit should compute.
    pub gate: Gate,
    /// Where the rule starts from.
    pub unit: Unit,
    /// How many rows the rule has checked since then.
    pub rows: usize,
    /// Whether `unit` came from an earlier run of the rule.
    pub from_rule: bool,
    pub rate: f32,
    /// Rows a second; `None` is as fast as possible.
    pub speed: Option<f32>,
    /// What the two layers should compute.
    pub goal: Gate,
    pub layers: TwoLayers,
    /// The id of the student's own points, or nothing.
    pub points: String,
    /// Which of their classes the unit should fire for.
    pub class: usize,
}

impl Default for PerceptronSettings {
    fn default() -> Self {
        Self {
            tab: Tab::Line,
            gate: Gate::AND,
            unit: Unit::new(0.4, 1.2, -0.3),
            rows: 0,
            from_rule: false,
            rate: 0.2,
            speed: Some(3.0),
            goal: Gate::XOR,
            points: String::new(),
            class: 1,
            layers: TwoLayers {
                hidden: [Unit::new(1.0, 0.0, -0.7), Unit::new(0.0, 1.0, -0.3)],
                output: Unit::new(1.0, 1.0, -0.5),
            },
        }
    }
}

impl PerceptronSettings {
    /// The rule's run so far.
    pub fn run(&self) -> Run {
        let mut run = Run::new(self.unit, self.gate, self.rate);
        (0..self.rows).for_each(|_| run.step());
        run
    }

    /// Makes the rule's line the new start. Call it before any change that would alter the run.
    pub fn keep_rule_result(&mut self) {
        let reached = self.run().unit;
        if reached != self.unit {
            (self.unit, self.from_rule) = (tidy(reached), true);
        }
        self.rows = 0;
    }

    pub fn set_unit(&mut self, unit: Unit) {
        self.keep_rule_result();
        self.unit = unit;
    }

    pub fn set_gate(&mut self, gate: Gate) {
        self.keep_rule_result();
        self.gate = gate;
    }

    /// Goes back to the start of the run. From there, it drops weights that the rule had found.
    pub fn reset(&mut self) {
        if self.rows == 0 && self.from_rule {
            (self.unit, self.from_rule) = (Self::default().unit, false);
        }
        self.rows = 0;
    }

    pub fn is_solved_by_hand(&self) -> bool {
        !self.from_rule && self.unit.gate() == self.gate
    }
}

/// Rounds to two decimals, within the limits: what a link can hold and a student can add up.
pub fn tidy(unit: Unit) -> Unit {
    let tidy = |p: f32| (100.0 * p.clamp(-MAX_WEIGHT, MAX_WEIGHT)).round() / 100.0 + 0.0;
    unit.parameters().map(tidy).into()
}

impl Settings for PerceptronSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.gate("gate", &mut self.gate);
        unit(keys, "weights", &mut self.unit);
        keys.number("rows", &mut self.rows, 0..=MAX_ROWS);
        keys.switch("from-rule", &mut self.from_rule);
        keys.number("rate", &mut self.rate, 0.05..=1.0);
        keys.speed(&mut self.speed);
        keys.gate("goal", &mut self.goal);
        unit(keys, "h1", &mut self.layers.hidden[0]);
        unit(keys, "h2", &mut self.layers.hidden[1]);
        unit(keys, "y", &mut self.layers.output);
        keys.text("points", &mut self.points, 100);
        keys.number("class", &mut self.class, 0..=formats::limits::CLASSES - 1);
    }
}

fn unit(keys: &mut Keys, key: &'static str, unit: &mut Unit) {
    let parse = |text: &str| {
        let numbers = text.split(',').map(|item| link::number(item, &(-MAX_WEIGHT..=MAX_WEIGHT)));
        let numbers: Option<Vec<f32>> = numbers.map(Result::ok).collect();
        let three = numbers.and_then(|numbers| <[f32; 3]>::try_from(numbers).ok());
        three.map(Unit::from).ok_or_else(|| {
            format!(
                "two weights and a bias between commas, each from -{MAX_WEIGHT} to {MAX_WEIGHT}"
            )
        })
    };
    keys.custom(key, unit, parse, |unit| unit.parameters().map(|p| p.to_string()).join(","));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_the_rule_on_nand() -> PerceptronSettings {
        PerceptronSettings { gate: Gate::NAND, rows: 1000, ..PerceptronSettings::default() }
    }

    #[test]
    fn the_rules_result_survives_a_link_and_a_new_gate() {
        let mut settings: PerceptronSettings =
            link::read(&link::write(&after_the_rule_on_nand())).0;
        assert_eq!(settings.run().unit.gate(), Gate::NAND);
        settings.set_gate(Gate::OR);
        assert_eq!(settings.run().unit.gate(), Gate::NAND);
    }

    #[test]
    fn the_rules_line_is_not_the_students_after_a_nudge() {
        let (mut settings, nand) = (after_the_rule_on_nand(), Unit::new(-1.0, -1.0, 1.5));
        settings.set_unit(nand);
        assert!(!settings.is_solved_by_hand());
        settings.reset();
        assert_eq!(settings.unit, PerceptronSettings::default().unit);
        settings.set_unit(nand);
        assert!(settings.is_solved_by_hand());
    }
}
