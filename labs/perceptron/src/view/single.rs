//! The first tab: one unit, moved by hand or by the rule.

use linalg::Matrix;
use nn::perceptron::{Gate, INPUTS, Outcome, Run, Unit};
use runtime::State;
use ui::course::use_challenge;
use ui::job::Controls;
use ui::page::Linked;
use ui::plots::Ink;
use ui::tex::{number, term};
use ui::widgets::{Fold, Format, Formula, Slider, Stat, Transport, Wiring};
use yew::prelude::*;

use super::plane::{self, Line, Plane};
use super::player::{use_rule, use_smooth_motion};
use super::truth_table::{TruthTable, input_neurons, neuron};
use super::{TabProps, controls, point_name, rule};
use crate::{PerceptronSettings, Tab};

const RATES: &[f32] = &[0.05, 0.1, 0.2, 0.5, 1.0];
const SPEEDS: &[f32] = &[1.5, 3.0, 6.0, 12.0, 30.0];
/// How many of the rule's earlier lines stay in the picture.
const TRAIL: usize = 5;

#[component]
pub fn Single(TabProps { settings }: &TabProps) -> Html {
    let target = settings.gate;
    let (run, buttons) = use_rule(settings);
    let (unit, output, by_hand) = (run.unit, run.unit.gate(), run.visits.is_empty());
    let drawn = use_smooth_motion(unit, !by_hand);

    // A row that is picked holds until the rule moves on.
    let picked = use_state(|| (3, 0));
    let visit = run.visits.last().filter(|_| picked.1 != run.visits.len());
    let row = visit.map_or(picked.0, |visit| visit.row);
    let visits = run.visits.len();
    let onrow = Callback::from(move |row| picked.set((row, visits)));

    let cycles = matches!(run.outcome, Some(Outcome::Cycles { .. }));
    use_challenge("nand", target == Gate::NAND && settings.is_solved_by_hand());
    use_challenge("rule-on-xor", cycles && target == Gate::XOR);
    use_challenge("other-gate", cycles && target != Gate::XOR);

    let moves = run.visits.iter().rev().filter(|visit| visit.error != 0.0).take(TRAIL);
    let trail = moves
        .zip(1..)
        .map(|(visit, age)| plane::stroke(visit.before).faint().alpha(0.8 / age as f32));
    let backdrop: Vec<_> = plane::sides(drawn).into_iter().chain(trail).collect();
    let lines = vec![Line { unit: drawn, name: "The line", ink: Ink::Text }];
    let onchange = settings.slider(|s, (_, unit)| s.set_unit(unit));
    let ontarget = settings.setter(|s, gate| s.set_gate(gate));
    let scores = vec![("Score", INPUTS.map(|x| unit.sum(x)))];
    html! {
        <div class="bench">
            <div class="stage">
                {toolbar(&run, buttons, settings)}
                <div class="columns">
                    <Plane name="plane" title="Drag the line, or turn it by its arrow" axes={["x₁", "x₂"]}
                        places={INPUTS} {lines} {backdrop} {target} {output} {row} {onchange} />
                    <div class="stack">
                        {diagram(unit, INPUTS[row])}
                        <TruthTable working={scores} {output} {target} {row} {onrow} {ontarget} />
                    </div>
                </div>
                if !by_hand { <rule::Record {run} /> }
            </div>
            {panel(settings, unit)}
        </div>
    }
}

fn toolbar(run: &Run, controls: Controls, settings: &Linked<PerceptronSettings>) -> Html {
    let live = if controls.state == State::Running { "off" } else { "polite" };
    let accuracy = run.unit.gate().agreement(run.target) as f64 / 4.0;
    html! {
        <div class="toolbar">
            <Transport {controls} verb="Run the rule" step="Check one point" />
            <div class="callout commentary" data-testid="verdict" aria-live={live}>
                <span>{comment(run, settings.from_rule)}</span>
                {next_button(run, settings)}
            </div>
            <Stat name="accuracy" label="Accuracy" format={Format::PERCENT} value={accuracy} />
        </div>
    }
}

fn panel(settings: &Linked<PerceptronSettings>, unit: Unit) -> Html {
    let top_speed = settings.speed.is_none().then_some(AttrValue::Static("top speed"));
    let set_rate = settings.slider(|s, rate| {
        s.keep_rule_result();
        s.rate = rate;
    });
    let set_unit = settings.slider(|s, unit| s.set_unit(unit));
    html! {
        <div class="controls">
            {controls::gates("gate", settings.gate, settings.setter(|s, gate| s.set_gate(gate)))}
            {controls::weights("weights", "Weights and bias".into(), unit, set_unit)}
            <Fold name="more" label="The rule’s settings">
                <Slider name="rate" label="Learning rate η" stops={RATES} value={settings.rate} onchange={set_rate}
                    help="How much one mistake changes the weights and the bias." />
                <Slider name="speed" label="Points a second" stops={SPEEDS} reading={top_speed}
                    help="How fast the rule runs. The result is the same at any speed."
                    value={settings.speed.unwrap_or(f32::MAX)}
                    onchange={settings.slider(|s, speed| s.speed = Some(speed))} />
            </Fold>
        </div>
    }
}

fn diagram(unit: Unit, x: [f32; 2]) -> Html {
    let ([w1, w2, b], fires) = (unit.parameters().map(term), unit.fires(x));
    let tex = format!(
        r"{w1} \cdot {} + {w2} \cdot {} + {b} = {} {} 0, \quad y = {}",
        x[0],
        x[1],
        number(unit.sum(x)),
        if fires { r"\ge" } else { "<" },
        u8::from(fires),
    );
    let columns = vec![input_neurons(x), vec![neuron("y", unit, x, Ink::POSITIVE)]];
    let weights = vec![Matrix::new(2, 1, unit.weights.to_vec())];
    html! {
        <div class="card one-unit" data-name="unit">
            <div class="card-head">
                <h2>{format!("At {} the output is {}", point_name(x), u8::from(fires))}</h2>
            </div>
            <Wiring label="Two inputs, joined to one unit by its weights" {columns} {weights}
                height=120.0 numbered=true />
            <Formula {tex} />
        </div>
    }
}

/// What just happened.
fn comment(run: &Run, from_rule: bool) -> String {
    let (target, right) = (run.target, run.unit.gate().agreement(run.target));
    let passes = run.mistakes().len();
    match (run.outcome, run.visits.last()) {
        (Some(Outcome::Converged), _) => {
            "All four points are right, so the rule has stopped. It has converged.".into()
        }
        (Some(Outcome::Cycles { since }), _) => format!(
            "After pass {passes}, the weights are the same as before pass {since}. The rule would cycle for ever."
        ),
        (None, Some(visit)) => rule::describe(visit),
        _ if right == 4 && from_rule && target == Gate::NAND => {
            "All four, with the rule’s help. Press Reset to find a line yourself.".into()
        }
        _ if right == 4 => format!("All four are right. This line computes {}.", target.name()),
        _ if run.unit.direction().is_none() => "With both weights at 0 there is no line.".into(),
        _ if right == 3 && !target.is_separable() => "3 of 4, and no line does better.".into(),
        _ => format!(
            "{right} of 4 are right for {}. The circles belong on the blue side, and the squares on the orange.",
            target.name()
        ),
    }
}

/// What to try next.
fn next_button(run: &Run, settings: &Linked<PerceptronSettings>) -> Option<Html> {
    let (target, right) = (run.target, run.unit.gate().agreement(run.target));
    let go_to = |gate| settings.setter(move |s, _| s.set_gate(gate));
    let (label, onclick) = match target {
        _ if run.outcome.is_none() && !run.visits.is_empty() => return None,
        Gate::AND if right == 4 => ("Try OR", go_to(Gate::OR)),
        Gate::OR if right == 4 => ("Try XOR", go_to(Gate::XOR)),
        _ if !target.is_separable() && (right == 3 || run.outcome.is_some()) => (
            "Add hidden units",
            settings.setter(move |s, _| (s.tab, s.goal) = (Tab::Hidden, target)),
        ),
        _ => return None,
    };
    Some(html!(<button class="small" data-testid="next" {onclick}>{label}</button>))
}
