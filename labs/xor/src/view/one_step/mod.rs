//! One training step on one point, stage by stage.

mod formulas;
mod stages;

use nn::plane::{Goal, Trace};
use ui::job::use_answer;
use ui::plots::{Dot, Ink, Mark};
use ui::widgets::{Dropdown, Formula, NumberField, Plot};
use yew::prelude::*;

use super::diagram::{Diagram, Part};
use super::{RunProps, boundary};
use crate::{Answer, Query};

#[component]
pub fn OneStep(run: &RunProps) -> Html {
    let RunProps { settings, job, now, .. } = run;
    let points = &now.scene.training;
    let index = settings.point.min(points.len()).saturating_sub(1);
    let answer = use_answer(job, points.get(index).copied().map(Query::Trace));
    let unit = use_state_eq(|| 0);
    if points.is_empty() {
        return html!(<p class="empty">{"There is no point to follow. Draw some on the Network tab."}</p>);
    }
    // For a moment after a change of shape, the answer is about the old network.
    let trace = match answer.as_deref() {
        Some(Answer::Trace(trace)) if trace.before.widths() == now.network.widths() => trace,
        _ => return Html::default(),
    };
    let depth = trace.sums.len();
    let stages = stages::stages(depth);
    let place = settings.stage.min(stages.len()) - 1;
    let chosen = stages[place].layer(depth).map(|layer| Part {
        column: layer + 1,
        unit: (*unit).min(trace.sums[layer].len() - 1),
        from: None,
    });
    let choose = Callback::from(move |chosen| unit.set(chosen));
    let onchoose = {
        let choose = choose.clone();
        move |part: Option<Part>| part.iter().for_each(|part| choose.emit(part.unit))
    };
    html! {
        <div class="one-step">
            {working(run, trace, (&stages, place), chosen, &choose)}
            <section class="card network-card">
                <div class="card-head"><h2>{"The point’s way through the network"}</h2></div>
                <Diagram now={now.clone()} {chosen} {onchoose}
                    point_values={stages[place].point_values(trace)} />
            </section>
            {picker(run, index)}
        </div>
    }
}

fn picker(RunProps { settings, now, .. }: &RunProps, index: usize) -> Html {
    let scene = &now.scene;
    let point = scene.training[index];
    let dot = || Mark::dots([Dot::from(point.at).id(index as u32)]);
    let own = match scene.encoder.goal {
        Goal::Class(_) => dot().class(point.target as usize),
        Goal::Number => dot().ink(Ink::Text),
    };
    let figure = boundary::plane("Pick a point", scene)
        .with_all(boundary::field(now, false).map(|mark| mark.named("")))
        .with_all(boundary::dots(scene, &scene.training, 6.0))
        .with_all([dot().ink(Ink::Text).size(11.0).faint().named("Picked"), own.size(5.5)]);
    html! {
        <Plot name="pick" {figure} aspect=1.3 onpick={settings.setter(|s, id: u32| s.point = id as usize + 1)}>
            <div class="in-head">
                <NumberField<usize> name="point" label="No." range={1..=scene.training.len()}
                    help="Which training point to follow." value={index + 1}
                    onchange={settings.setter(|s, point| s.point = point)} />
            </div>
        </Plot>
    }
}

fn working(
    RunProps { settings, now, .. }: &RunProps,
    trace: &Trace,
    (stages, place): (&[stages::Stage], usize),
    chosen: Option<Part>,
    choose: &Callback<usize>,
) -> Html {
    let (depth, stage) = (trace.sums.len(), stages[place]);
    let (title, sentence) = stage.words(depth);
    let go = |place: usize| settings.slider(move |s, _: MouseEvent| s.stage = place + 1);
    let units = chosen.filter(|part| trace.sums[part.column - 1].len() > 1).map(|part| {
        let option = |unit: usize| (unit.to_string(), Part { unit, ..part }.short_name(now));
        let options: Vec<_> = (0..trace.sums[part.column - 1].len()).map(option).collect();
        let onchange = choose.reform(|key: String| key.parse().unwrap_or(0));
        let (value, help) = (part.unit.to_string(), "The unit whose numbers are shown.");
        html!(<Dropdown name="unit" label="For" {help} {options} {value} {onchange} />)
    });
    html! {
        <section class="card working" data-testid="working"
            data-before={trace.losses[0].to_string()} data-after={trace.losses[1].to_string()}>
            <div class="card-head">
                <h2 aria-live="polite">
                    <span class="hint">{format!("{} of {}", place + 1, stages.len())}</span>{title}
                </h2>
                {units}
                <div class="row">
                    <button data-testid="stage-back" disabled={place == 0} onclick={go(place.saturating_sub(1))}>
                        {"Previous"}
                    </button>
                    <button class="primary" data-testid="stage-next" onclick={go((place + 1) % stages.len())}>
                        {if place + 1 == stages.len() { "Start again" } else { "Next stage" }}
                    </button>
                </div>
            </div>
            <p class="hint">{sentence}</p>
            <div class="formulas">
                for tex in stage.formulas(trace, chosen.map_or(0, |part| part.unit)) {
                    <p>for tex in formulas::pieces(&tex) { <Formula {tex} inline=true /> }</p>
                }
            </div>
        </section>
    }
}
