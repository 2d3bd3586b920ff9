//! The first tab: one unit, moved by hand or by the rule.

use linalg::Matrix;
use nn::perceptron::{Gate, INPUTS, Outcome, Run, Unit};
use runtime::State;
use ui::course::use_challenge;
use ui::page::Linked;
use ui::plots::Ink;
use ui::tex::{number, term};
use ui::widgets::{Fold, Format, Formula, Slider, Stat, Transport, Wiring};
use yew::prelude::*;

use super::board::{self, Board, Line};
use super::player::{use_glide, use_player};
use super::truth::{Truth, input_neurons, neuron};
use super::{TabProps, controls, point_name, rule};
use crate::{PerceptronSettings, Tab};

const RATES: &[f32] = &[0.05, 0.1, 0.2, 0.5, 1.0];
const SPEEDS: &[f32] = &[1.0, 2.0, 3.0, 6.0, 12.0, 30.0];
/// How many of the rule's earlier lines linger.
const TRAIL: usize = 5;

#[component]
pub fn Single(TabProps { settings }: &TabProps) -> Html {
    let target = settings.gate;
    let (run, buttons) = use_player(Run::new(settings.unit, target, settings.rate), settings.speed);
    let (unit, output, by_hand) = (run.unit, run.unit.gate(), run.visits.is_empty());
    let drawn = use_glide(unit, !by_hand);

    // A row that is picked holds until the rule moves on.
    let picked = use_state(|| (3, 0));
    let visit = run.visits.last().filter(|_| picked.1 != run.visits.len());
    let row = visit.map_or(picked.0, |visit| visit.row);
    let visits = run.visits.len();
    let onrow = Callback::from(move |row| picked.set((row, visits)));

    let cycles = matches!(run.outcome, Some(Outcome::Cycles { .. }));
    use_challenge("nand", by_hand && target == Gate::NAND && output == target);
    use_challenge("rule-on-xor", cycles && target == Gate::XOR);
    use_challenge("other-gate", cycles && target != Gate::XOR);

    let moves = run.visits.iter().rev().filter(|visit| visit.error != 0.0).take(TRAIL);
    let trail = moves
        .zip(1..)
        .map(|(visit, age)| board::stroke(visit.before).faint().alpha(0.8 / age as f32));
    let backdrop: Vec<_> = board::sides(drawn).into_iter().chain(trail).collect();
    let lines = vec![Line { unit: drawn, name: "w·x + b = 0", ink: Ink::Text }];
    let onchange = settings.slider(|s, (_, unit)| s.unit = unit);
    let ontarget = settings.setter(|s, gate| s.gate = gate);
    let is_running = buttons.state == State::Running;
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={buttons} verb="Run the rule" step="One row" />
                    <div class="callout commentary" data-testid="verdict" aria-live={if is_running { "off" } else { "polite" }}>{verdict(&run, settings)}</div>
                    <Stat name="accuracy" label="Accuracy" format={Format::PERCENT} value={output.agreement(target) as f64 / 4.0} />
                </div>
                <div class="columns">
                    <Board name="plane" title="Drag the line, or turn it by its arrow" axes={["x₁", "x₂"]} places={INPUTS}
                        {lines} {backdrop} {target} {output} {row} {onchange} />
                    <div class="stack">
                        {diagram(unit, INPUTS[row])}
                        <Truth working={vec![("w·x + b", INPUTS.map(|x| unit.sum(x)))]} {output} {target} {row} {onrow} {ontarget} />
                    </div>
                </div>
                if !by_hand { <rule::Record {run} /> }
            </div>
            {panel(settings, unit)}
        </div>
    }
}

fn panel(settings: &Linked<PerceptronSettings>, unit: Unit) -> Html {
    let flat_out = settings.speed.is_none().then_some(AttrValue::Static("flat out"));
    html! {
        <div class="controls">
            {controls::gates("gate", settings.gate, settings.setter(|s, gate| s.gate = gate))}
            {controls::weights("weights", "Weights and bias".into(), unit, settings.slider(|s, unit| s.unit = unit))}
            <Fold name="more" label="The rule’s settings">
                <Slider name="rate" label="Learning rate η" stops={RATES} value={settings.rate} onchange={settings.slider(|s, rate| s.rate = rate)} />
                <Slider name="speed" label="Rows a second" stops={SPEEDS} value={settings.speed.unwrap_or(f32::MAX)} reading={flat_out}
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
    html! {
        <div class="card one-unit">
            <div class="card-head"><h2>{format!("At {} the unit {}", point_name(x), if fires { "fires" } else { "stays off" })}</h2></div>
            <Wiring label="Two inputs, joined to one unit by its weights" {columns} weights={vec![Matrix::new(2, 1, unit.weights.to_vec())]} height=120.0 numbered=true />
            <Formula {tex} />
        </div>
    }
}

/// What just happened, and a button for what to try next.
fn verdict(run: &Run, settings: &Linked<PerceptronSettings>) -> Html {
    let (target, right) = (run.target, run.unit.gate().agreement(run.target));
    let passes = run.mistakes().len();
    let words = match (run.outcome, run.visits.last()) {
        (Some(Outcome::Converged), _) => {
            format!("Pass {passes} had no mistakes: the rule has converged.")
        }
        (Some(Outcome::Cycles { since }), _) => {
            format!(
                "Pass {passes} ended on the weights that pass {since} began with: the rule will cycle for ever."
            )
        }
        (None, Some(visit)) => rule::narration(visit),
        _ if right == 4 => format!("All four. This line computes {}.", target.name()),
        _ if run.unit.direction().is_none() => "With both weights at 0 there is no line.".into(),
        _ if right == 3 && !target.is_separable() => "3 of 4, and no line does better.".into(),
        _ => {
            format!("{right} of 4. Get the circles on the blue side and the squares on the orange.")
        }
    };
    let button = |label: &'static str, onclick: Callback<MouseEvent>| html!(<button class="small" data-testid="next" {onclick}>{label}</button>);
    let unit = board::tidy(run.unit);
    let go_to = |gate| settings.setter(move |s, _| (s.gate, s.unit) = (gate, unit));
    let next = match target {
        _ if run.outcome.is_none() && !run.visits.is_empty() => None,
        Gate::AND if right == 4 => Some(button("Now OR", go_to(Gate::OR))),
        Gate::OR if right == 4 => Some(button("Now XOR", go_to(Gate::XOR))),
        _ if !target.is_separable() && (right == 3 || run.outcome.is_some()) => Some(button(
            "Add hidden units",
            settings.setter(move |s, _| (s.tab, s.goal) = (Tab::Hidden, target)),
        )),
        _ => None,
    };
    html!(<><span>{words}</span>{next}</>)
}
