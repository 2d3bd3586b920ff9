//! People's ratings against the model's cosines, and where the two disagree most.

use runtime::Artefact;
use ui::export;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Shape};
use ui::widgets::{Plot, Reveal, SaveCsv, Segmented};
use yew::prelude::*;

use super::{Settings, explore};
use crate::{ScoredPair, Side};

const WORST: usize = 8;

pub fn show(settings: &Settings, set: &Artefact, test: &str, pairs: &[ScoredPair]) -> Html {
    let mut pairs: Vec<&ScoredPair> =
        pairs.iter().filter(|pair| !(settings.classroom && pair.is_obscene)).collect();
    if pairs.is_empty() {
        return html!(<div class="empty">{"Every pair has an obscene word, so all are hidden."}</div>);
    }
    if settings.side == Side::Low {
        pairs.reverse();
    }
    let open = pairs.iter().copied().find(|pair| Some(pair.index) == settings.pair);
    let figure = scatter(format!("{} on {test}", set.name), &pairs, open);
    let onpick = settings.setter(|s, index: u32| s.pair = Some(index as usize));
    html! {
        <div class="columns">
            <Plot name="scatter" {figure} aspect=1.25 tallest=22.0 {onpick} />
            <section class="card stack" data-name="disagreements">
                {worst(settings, &pairs)}
                <Reveal of={format!("{:?}", settings.pair)}>{open.map(|pair| open_pair(settings, set, pair))}</Reveal>
            </section>
        </div>
    }
}

fn name(pair: &ScoredPair) -> String {
    pair.words.join(" – ")
}

/// The worst come first in `pairs`.
fn scatter(title: String, pairs: &[&ScoredPair], open: Option<&ScoredPair>) -> Figure {
    let dot = |pair: &ScoredPair| Dot::from([pair.rating, pair.cosine]).id(pair.index as u32);
    let labelled = |pair: &ScoredPair| Dot { label: name(pair), ..dot(pair) };
    let (worst, rest) = pairs.split_at(WORST.min(pairs.len()));
    Figure::new(title, Axis::new("People’s rating"), Axis::new("Cosine of the two vectors"))
        .with(
            Mark::dots(rest.iter().map(|pair| dot(pair).note(name(pair))))
                .size(2.8)
                .alpha(0.5)
                .named("Pairs"),
        )
        .with_all(open.map(|pair| {
            Mark::dots([labelled(pair)])
                .ink(Ink::Text)
                .shape(Shape::Diamond)
                .size(7.0)
                .named("Open")
        }))
        .with(
            Mark::dots(worst.iter().filter(|&&pair| Some(pair) != open).map(|pair| labelled(pair)))
                .class(0)
                .named("Largest disagreements"),
        )
}

fn worst(settings: &Settings, pairs: &[&ScoredPair]) -> Html {
    let row = |&pair: &&ScoredPair| {
        let index = pair.index;
        html! {
            <tr>
                <th scope="row">
                    <button class="small quiet" data-testid="disagreement" data-words={pair.words.join(" ")}
                        data-value={pair.disagreement().to_string()} translate="no"
                        aria-pressed={(settings.pair == Some(index)).to_string()}
                        onclick={settings.setter(move |s, _| s.pair = Some(index))}>{name(pair)}</button>
                </th>
                <td class="number">{numbers::fixed(pair.rating, 2)}</td>
                <td class="number">{numbers::fixed(pair.cosine, 2)}</td>
            </tr>
        }
    };
    let saved: Vec<ScoredPair> = pairs.iter().copied().cloned().collect();
    let rows = move |()| {
        let row = |ScoredPair { words: [a, b], rating, cosine, .. }: &ScoredPair| {
            [a.as_str().into(), b.as_str().into(), (*rating).into(), (*cosine).into()]
        };
        export::table(["First word", "Second word", "Rating", "Cosine"], saved.iter().map(row))
    };
    html! {
        <>
            <div class="with-button">
                <Segmented<Side> name="side" label="The largest disagreements" value={settings.side}
                    help="Lists the pairs that the vectors find much more alike than people do, or much less."
                    onchange={settings.setter(|s, side| s.side = side)} />
                <SaveCsv title="Pairs" {rows} />
            </div>
            <table class="data evaluate-list">
                <thead><tr>
                    <th scope="col">{"Pair"}</th>
                    <th scope="col" class="number">{"People"}</th>
                    <th scope="col" class="number">{"Cosine"}</th>
                </tr></thead>
                <tbody>{for pairs.iter().take(WORST).map(row)}</tbody>
            </table>
        </>
    }
}

fn open_pair(settings: &Settings, set: &Artefact, pair: &ScoredPair) -> Html {
    let [people, model] = pair.percentiles.map(|share| numbers::fixed(100.0 * share, 0));
    let link =
        |word: &String| html!(<a href={explore(settings, set, word)} translate="no">{word}</a>);
    let [a, b] = pair.words.each_ref().map(link);
    html! {
        <p class="callout" data-testid="pair" data-words={pair.words.join(" ")}>
            {"People rate "}{a}{" and "}{b}{format!(" higher than {people}% of the pairs. ")}
            {format!("Their cosine is higher than that of {model}%. Each word links to its neighbours.")}
        </p>
    }
}
