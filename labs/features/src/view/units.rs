//! The third tab: how the learned units line up with the sub-scores.

use std::rc::Rc;

use nn::restaurants::correlation;
use ui::export::Cell;
use ui::numbers;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{Format, Plot, SaveCsv, SaveNetwork, Stat, Transport};
use yew::prelude::*;

use super::compare::{network, unit_name};
use super::controls::Controls;
use super::linear::best_unit;
use super::{INKS, SCORES, TabProps};

const KEYS: [&str; 3] = ["food", "walk", "noise"];
const SOURCES: [&str; 2] = ["yours", "true"];

#[component]
pub fn Units(TabProps { settings, job, data, hand, snapshot }: &TabProps) -> Html {
    let yours = [0, 1, 2].map(|score| hand.features[1].column(score));
    let truths = use_memo(data.clone(), |data| {
        [0, 1, 2]
            .map(|score| data.sets.test.iter().map(|r| r.true_scores()[score]).collect::<Vec<_>>())
    });
    let saved = snapshot.as_ref().map(|snapshot| Rc::new(snapshot.network.clone()));
    let fit = snapshot.as_ref().map(|snapshot| f64::from(snapshot.fit[1]));
    let shown =
        snapshot.as_ref().map(|snapshot| (&snapshot.network, data.units(&snapshot.network)));
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <div class="row">
                        <Transport controls={job.controls()} step="One round" />
                        <SaveNetwork title="Restaurant network" network={saved} inputs={data.inputs.clone()} />
                    </div>
                    <Stat name="learned-test" label="Test R²" format={Format::DECIMALS} value={fit} />
                </div>
                if let Some((trained, units)) = shown {
                    <div class="columns">
                        <div class="card" data-name="unit-weights">
                            <div class="card-head"><h2>{"Which inputs each unit uses"}</h2></div>
                            {network(data, trained, 200.0)}
                        </div>
                        {table(&units, [&yours, &truths])}
                    </div>
                    <div class="columns models">
                        for (score, values) in yours.iter().enumerate() {
                            <Plot figure={scatter(&units, score, values)} tallest=13.0 />
                        }
                    </div>
                }
            </div>
            <Controls settings={settings.clone()} />
        </div>
    }
}

fn table(units: &[Vec<f32>], scores: [&[Vec<f32>; 3]; 2]) -> Html {
    let row = |unit: &Vec<f32>| {
        scores.iter().copied().flatten().map(|score| correlation(unit, score)).collect()
    };
    let rows: Vec<Vec<f32>> = units.iter().map(row).collect();
    let cell = |unit: usize, (column, &r): (usize, &f32)| {
        html! {
            <td data-testid="correlation" data-unit={unit.to_string()} data-source={SOURCES[column / 3]}
                data-score={KEYS[column % 3]} data-value={r.to_string()}
                style={format!("background:{}", Ink::by_sign(r).tint(r * r))}>{numbers::fixed(r, 2)}</td>
        }
    };
    let saved = rows.clone();
    let csv = move |()| {
        let headings =
            (0..6).map(|column| format!("{} ({})", KEYS[column % 3], SOURCES[column / 3]).into());
        let mut csv: Vec<Vec<Cell>> = vec![["Unit".into()].into_iter().chain(headings).collect()];
        for (unit, row) in saved.iter().enumerate() {
            csv.push(
                [unit_name(unit).into()].into_iter().chain(row.iter().map(|&r| r.into())).collect(),
            );
        }
        csv
    };
    html! {
        <div class="card stack" data-name="correlations">
            <div class="card-head">
                <h2>{"Correlation with each sub-score"}</h2>
                <SaveCsv title="Correlations" rows={csv} />
            </div>
            <table class="data correlations">
                <thead>
                    <tr>
                        <th scope="col" rowspan="2">{"Unit"}</th>
                        <th scope="colgroup" colspan="3">{"Yours"}</th>
                        <th scope="colgroup" colspan="3">{"The true ones"}</th>
                    </tr>
                    <tr>for key in [KEYS, KEYS].concat() { <th scope="col">{key}</th> }</tr>
                </thead>
                <tbody>
                    for (unit, row) in rows.iter().enumerate() {
                        <tr>
                            <th scope="row">{unit_name(unit)}</th>
                            {for row.iter().enumerate().map(|entry| cell(unit, entry))}
                        </tr>
                    }
                </tbody>
            </table>
            <p class="hint">
                {"On the test restaurants. −1 is as good a match as 1, because the next weight can be negative."}
            </p>
        </div>
    }
}

fn scatter(units: &[Vec<f32>], score: usize, values: &[f32]) -> Figure {
    let (unit, r) = best_unit(units, values);
    let title = format!("{} and {}: r = {}", SCORES[score], unit_name(unit), numbers::fixed(r, 2));
    let x = Axis::new(format!("Your {}", SCORES[score].to_lowercase()));
    let points = values.iter().zip(&units[unit]).map(|(&score, &output)| [score, output]);
    Figure::new(title, x, Axis::new(unit_name(unit)).range(-1.1, 1.1))
        .with(Mark::dots(points).ink(INKS[2]).size(2.2).alpha(0.5))
}
