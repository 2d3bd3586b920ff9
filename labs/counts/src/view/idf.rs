//! When the IDF is a PMI: the assumed value beside the one that the counts give.

use embed::latent::Side;
use text::counts::Facts;
use ui::job::use_answer;
use ui::plots::{Axis, Dot, Figure, Ink, Mark};
use ui::tex;
use ui::widgets::{Dropdown, Format, Plot, Stat, TextField, working};
use yew::prelude::*;

use super::TabProps;
use super::no_answer::{longer_name, no_answer_about};
use crate::{Answer, Question};

#[component]
pub(super) fn Idf(props: &TabProps) -> Html {
    let TabProps { settings, job, overview } = props;
    let answer = use_answer(job, Some(Question::Occurrences(settings.of.clone())));
    let picked = use_state(|| 0);
    let body = match answer.as_deref() {
        Some(Answer::Occurrences(term, places))
            if places.first().is_some_and(|(_, facts)| facts.df > 0.0) =>
        {
            let which = (*picked).min(places.len() - 1);
            let options: Vec<_> = places
                .iter()
                .enumerate()
                .map(|(i, (label, _))| (i.to_string(), label.clone()))
                .collect();
            let onpick = Callback::from(move |place: u32| picked.set(place as usize));
            let onchange = onpick.reform(|key: String| key.parse().unwrap_or(0));
            let label = format!("The {} to work out", overview.matrix.noun(Side::Columns));
            html! {
                <>
                    {longer_name(props, Side::Rows, term)}
                    <div class="inspected">
                        <Plot name="idf-plot" figure={figure(term, places, which)} {onpick}>
                            <Dropdown name="document" {label} {options} value={which.to_string()} {onchange}
                                help="Chooses the dot whose numbers are shown." />
                        </Plot>
                        {inspector(term, &places[which])}
                    </div>
                </>
            }
        }
        Some(Answer::Occurrences(term, _)) => {
            let why = format!("“{term}” is in no document, so it has no IDF.");
            html!(<p class="empty" data-testid="explanation">{why}</p>)
        }
        other => no_answer_about(props, other),
    };
    html! {
        <>
            <div class="card">
                <TextField name="of" label={format!("A {} of the matrix", overview.matrix.noun(Side::Rows))}
                    placeholder="Type one" help="The row whose IDF and PMI are compared."
                    value={settings.of.clone()} oninput={settings.slider(|s, text| s.of = text)} />
            </div>
            {body}
        </>
    }
}

fn figure(term: &str, places: &[(String, Facts)], which: usize) -> Figure {
    let dot = |(i, (label, facts)): (usize, &(String, Facts))| {
        Dot::labelled([facts.tf() as f32, facts.measured_pmi() as f32], label).id(i as u32)
    };
    let x = Axis::new("The term’s share of the document").with_zero();
    Figure::new(
        format!("PMI of “{term}” with documents that hold it"),
        x,
        Axis::new("PMI, natural log").with_zero(),
    )
    .with(
        Mark::horizontal(places[0].1.assumed_pmi() as f32)
            .ink(Ink::Series(1))
            .size(2.0)
            .named("Assumed: the IDF"),
    )
    .with(Mark::dots([dot((which, &places[which]))]).ink(Ink::Text).size(8.0).faint())
    .with(
        Mark::dots(places.iter().enumerate().filter(|&(i, _)| i != which).map(dot))
            .named("Measured from the counts"),
    )
    .with(Mark::dots([dot((which, &places[which])).at]))
}

fn inspector(term: &str, (label, facts): &(String, Facts)) -> Html {
    let [count, row, column, total, df, n] =
        [facts.count, facts.row_total, facts.column_total, facts.total, facts.df, facts.documents]
            .map(tex::number);
    let (assumed, measured) = (facts.assumed_pmi(), facts.measured_pmi());
    let idf = (facts.documents / facts.df).ln();
    let from_counts = format!(r"\ln \frac{{{count} / {row}}}{{{column} / {total}}}");
    let ratio = r"\displaystyle \ln \frac{p(d \mid w)}{p(d)}";
    html! {
        <div class="card stack explainer" data-testid="inspector">
            <h2>{format!("“{term}” and {label}")}</h2>
            <div class="stats">
                <Stat name="idf" label="IDF, ln(N ÷ df)" format={Format::DECIMALS} value={Some(idf)} />
                <Stat name="assumed" label="Assumed PMI" format={Format::DECIMALS} value={Some(assumed)} />
                <Stat name="measured" label="Measured PMI" format={Format::DECIMALS} value={Some(measured)} />
            </div>
            <p>{"If all documents were equally long, and each one that has the word used it equally often:"}</p>
            {working::equalities(ratio, [format!(r"\ln \frac{{1 / {df}}}{{1 / {n}}} = {}", tex::number(assumed))])}
            <p>{"Real documents differ in length, and in how often they use the word:"}</p>
            {working::equalities(ratio, [format!("{from_counts} = {}", tex::number(measured))])}
        </div>
    }
}
