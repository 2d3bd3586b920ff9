//! The columns, clustered in `k` dimensions and drawn in two.

use embed::latent::Side;
use ui::job::use_answer;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark};
use ui::widgets::{Format, Plot, Slider, Stat};
use yew::prelude::*;

use super::TabProps;
use super::no_answer::no_answer;
use crate::{Answer, Cluster, CountsTab, MOST_CLUSTERS, Map, Place, Question};

/// Of more dots than this, only some are labelled; the rest are named on hover.
const MOST_LABELS: usize = 60;

#[component]
pub(super) fn MapTab(TabProps { settings, job, overview }: &TabProps) -> Html {
    let answer = use_answer(job, Some(Question::Map(settings.clusters)));
    let Some(Answer::Map(map)) = answer.as_deref() else { return no_answer(answer.as_deref()) };
    let labels: Vec<String> = map.places.iter().map(|place| place.label.clone()).collect();
    let onpick = settings.setter(move |s, place: u32| {
        (s.tab, s.side, s.of) =
            (CountsTab::Neighbours, Side::Columns, labels[place as usize].clone());
    });
    let nouns = overview.matrix.plural(Side::Columns);
    let cluster = |(index, Cluster { size, terms, examples }): (usize, &Cluster)| {
        let style = format!("border-color: {}", Ink::class(index).css());
        html! {
            <li data-testid="cluster" data-value={size.to_string()} {style}>
                <strong translate="no">{format!("{}. {}", index + 1, terms.join(", "))}</strong>
                <p class="hint">{format!("{}, such as {}", numbers::whole(*size), examples.join("; "))}</p>
            </li>
        }
    };
    let note = format!(
        "{} of the {} {nouns} are drawn. The flat picture keeps {} of their spread (variance). \
         Pick one to see its neighbours.",
        numbers::whole(map.places.len()),
        numbers::whole(overview.columns),
        numbers::percent(map.variance_kept),
    );
    let clusters = map.clusters.iter().enumerate().filter(|(_, found)| found.size > 0);
    html! {
        <div class="inspected">
            <Plot name="map" figure={figure(map, &nouns, overview.k)} aspect=1.2 tallest=28.0
                zoom={format!("{nouns}{}", overview.k)} {onpick}>
                <p class="hint">{note}</p>
            </Plot>
            <div class="card stack">
                <Slider name="clusters" label="Clusters" min=1.0 max={MOST_CLUSTERS.min(overview.columns) as f32}
                    step=1.0 help="How many groups of similar vectors to find, by k-means."
                    value={map.clusters.len() as f32}
                    onchange={settings.slider(|s, count: f32| s.clusters = count as usize)} />
                <ul class="excerpts counts-clusters">{for clusters.map(cluster)}</ul>
                {map.purity.map(purity)}
            </div>
        </div>
    }
}

fn purity(shares: [f32; 2]) -> Html {
    let [purity, baseline] = shares.map(|share| Some(f64::from(share)));
    html! {
        <>
            <div class="stats">
                <Stat name="purity" label="Purity" format={Format::PERCENT} value={purity} />
                <Stat name="baseline" label="With one cluster" format={Format::PERCENT} value={baseline} />
            </div>
            <p class="hint">
                {"Purity is the share that have their cluster’s commonest topic. The SVD was not told the topics."}
            </p>
        </>
    }
}

fn figure(map: &Map, nouns: &str, k: usize) -> Figure {
    let every = map.places.len().div_ceil(MOST_LABELS);
    let dot = |(i, Place { label, at, topic, .. }): (usize, &Place)| {
        let dot = if i % every == 0 {
            Dot::labelled(*at, label).note(topic)
        } else {
            Dot::from(*at).note(format!("{label} · {topic}").trim_end_matches([' ', '·']))
        };
        dot.id(i as u32)
    };
    let name = |cluster: usize| match map.clusters.len() {
        1 => format!("The {nouns}"),
        _ => format!("Cluster {}", cluster + 1),
    };
    let marks =
        (0..map.clusters.len()).filter(|&cluster| map.clusters[cluster].size > 0).map(|cluster| {
            let members =
                map.places.iter().enumerate().filter(|(_, place)| place.cluster == cluster);
            let mark = Mark::dots(members.map(dot)).class(cluster).named(name(cluster));
            if map.places.len() > 300 { mark.size(2.5).alpha(0.7) } else { mark }
        });
    let [x, y] = ["Direction of most variance", "Next direction"]
        .map(|name| Axis::new(name).without_ticks());
    Figure::new(format!("The {nouns} at rank {k}"), x, y).with_all(marks)
}
