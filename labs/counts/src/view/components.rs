//! What each component stands for: the rows and columns at its two ends.

use embed::latent::Side;
use runtime::Choice;
use ui::export::Cell;
use ui::job::use_answer;
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::SaveCsv;
use yew::prelude::*;

use super::TabProps;
use super::no_answer::no_answer;
use crate::{Answer, COMPONENTS_A_PAGE, Component, Overview, Question};

const SIDES: [Side; 2] = [Side::Rows, Side::Columns];

#[component]
pub(super) fn Components(TabProps { job, overview, .. }: &TabProps) -> Html {
    let page = use_state(|| 0);
    let first = if *page < overview.k { *page } else { 0 };
    let answer = use_answer(job, Some(Question::Components(first)));
    let Some(Answer::Components(components)) = answer.as_deref() else {
        return no_answer(answer.as_deref());
    };
    let turn = |label: &'static str, to: Option<usize>| {
        let page = page.clone();
        let onclick = move |_| page.set(to.unwrap_or(0));
        html!(<button class="small" disabled={to.is_none()} {onclick}>{label}</button>)
    };
    let saved = components.clone();
    html! {
        <>
            <div class="toolbar">
                <p class="hint">{"The highest and lowest numbers in each column of U and of V. Some show a topic."}</p>
                <div class="row">
                    {turn("Earlier", first.checked_sub(COMPONENTS_A_PAGE))}
                    {turn("Later", Some(first + COMPONENTS_A_PAGE).filter(|&next| next < overview.k))}
                    <SaveCsv title="Components" rows={move |()| table(&saved)} />
                </div>
            </div>
            <div class="columns counts-components" data-name="components">
                {for components.iter().map(|component| card(overview, component))}
            </div>
        </>
    }
}

fn card(overview: &Overview, Component { index, ends }: &Component) -> Html {
    let list = |side: Side| {
        let entries = &ends[side as usize];
        let largest = entries.iter().fold(1e-9, |most: f32, entry| most.max(entry.1.abs()));
        let line = |(label, value): &(String, f32)| {
            let (ink, share) = (Ink::by_sign(*value).tint(0.6), 100.0 * value.abs() / largest);
            html! {
                <li data-testid={format!("top-{}", side.key())} data-label={label.clone()}
                    data-value={value.to_string()} title={label.clone()} translate="no"
                    style={format!("background: linear-gradient(90deg, {ink} {share}%, transparent 0)")}>
                    <span>{label}</span><span>{numbers::fixed(*value, 2)}</span>
                </li>
            }
        };
        html!(<div><p class="hint">{overview.matrix.plural(side)}</p><ol>{for entries.iter().map(line)}</ol></div>)
    };
    let sigma = overview.values.get(*index).copied().unwrap_or(0.0);
    html! {
        <section class="card counts-component" data-testid="component">
            <div class="card-head">
                <h2>{format!("Component {}", index + 1)}</h2>
                <span class="hint">{format!("σ = {}", numbers::short(sigma))}</span>
            </div>
            {for SIDES.map(list)}
        </section>
    }
}

fn table(components: &[Component]) -> Vec<Vec<Cell>> {
    let mut lines = vec![["Component", "Side", "Label", "Coordinate"].map(Cell::from).to_vec()];
    for (Component { index, ends }, side) in
        components.iter().flat_map(|component| SIDES.map(|side| (component, side)))
    {
        let line = |(label, value): &(String, f32)| {
            vec![
                (1.0 + *index as f32).into(),
                side.key().into(),
                label.as_str().into(),
                (*value).into(),
            ]
        };
        lines.extend(ends[side as usize].iter().map(line));
    }
    lines
}
