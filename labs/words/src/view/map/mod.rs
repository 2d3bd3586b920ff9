//! Thousands of words on one map, by PCA, t-SNE or UMAP.

mod figure;
mod kept;
mod selection;

use std::rc::Rc;

use selection::{Selection, use_lasso};
use ui::export::Cell;
use ui::job::{Job, Launch, use_job, use_pace};
use ui::numbers;
use ui::page::{route, use_notice};
use ui::widgets::{Plot, SaveCsv, Switch, Transport};
use yew::prelude::*;

use super::panel::{Panel, PanelProps};
use super::{challenges, chart};
use crate::{MapSettings, MapSnapshot, MapTask, Projection};

/// Slow enough to watch the clusters form.
const STEPS_A_SECOND: f32 = 120.0;

#[component]
pub fn Map(PanelProps { panel }: &PanelProps) -> Html {
    let picked = kept::use_words(&panel.settings.picked);
    let only = kept::use_words(&panel.settings.map.only);
    match only {
        Some(only) => {
            html!(<Opened panel={panel.clone()} picked={picked.unwrap_or_default()} {only} />)
        }
        None => placeholder(),
    }
}

fn placeholder() -> Html {
    html!(<div class="empty words-empty">{"The map will appear here."}</div>)
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    panel: Panel,
    picked: Rc<Vec<String>>,
    only: Rc<Vec<String>>,
}

#[component]
fn Opened(OpenedProps { panel, picked, only }: &OpenedProps) -> Html {
    let settings = &panel.settings;
    let task = MapTask {
        vectors: panel.task.vectors.clone(),
        classroom: settings.classroom && panel.task.has_list,
        metric: settings.metric,
        map: MapSettings { only: only.to_vec(), ..settings.map.clone() },
        query: settings.query.clone(),
    };
    let job = use_job(task.clone(), Launch::Prepared);
    use_pace(&job, (!settings.hurry).then_some(STEPS_A_SECOND));
    let run = MapTask { query: String::new(), ..task };
    use_run_on_change(&job, &run);
    let edition = use_edition(run);

    let now = job.snapshot().filter(|_| !panel.has_failed());
    let (lassoing, lasso) = (use_state(|| false), use_lasso(settings, now.clone()));
    use_notice(now.as_ref().filter(|_| !job.is_stale()).and_then(|now| now.spot.clone().err()));
    challenges::use_map_challenge(now.as_deref().filter(|_| !job.is_stale()));
    let Some(now) = now else {
        return placeholder();
    };
    let words = now.words.clone();
    let onpick = settings
        .setter(move |s, id: u32| s.query = words.get(id as usize).cloned().unwrap_or_default());
    let figure = figure::draw(&now, picked).with_all(lasso.outline());
    html! {
        <div class="words-split reversed">
            <Plot name={panel.id("map")} {figure} zoom={edition.to_string()} {onpick} aspect=0.95 tallest=29.0
                onpointer={lassoing.then_some(lasso.onpointer)} draws={*lassoing} />
            <div class="stack">
                <section class="card stack">
                    if now.projection != Projection::Pca {
                        <Transport controls={job.controls()} name={panel.id("train")} verb="Run" step="One step" />
                    }
                    {chart::distortion(panel, now.kept, now.variance, remark(&now))}
                    <div class="toolbar">
                        <Switch name={panel.id("lasso")} label="Drag to select" value={*lassoing} onchange={move |on| lassoing.set(on)} />
                        {save(&now, "Map", (0..now.words.len()).collect())}
                    </div>
                </section>
                <Selection panel={panel.clone()} {now} picked={picked.clone()} />
                {kept::picker(settings, panel.id("selection-file"))}
            </div>
        </div>
    }
}

/// Choosing t-SNE, or changing its settings, is asking to see it. A link only prepares it.
#[hook]
fn use_run_on_change(job: &Job<MapTask>, run: &MapTask) {
    let visit = route::current().visit;
    let same_visit = use_mut_ref(|| None).replace(Some(visit)) == Some(visit);
    // Settled at the change itself, since the effect may run only after a further drawing.
    let by_control = *use_memo(run.clone(), |_| same_visit);
    let play = job.controls().play;
    use_effect_with(run.clone(), move |run| {
        if by_control && run.map.projection != Projection::Pca {
            play.emit(());
        }
    });
}

/// Counts the different maps, so that each starts zoomed out.
#[hook]
fn use_edition(run: MapTask) -> u32 {
    let count = use_mut_ref(|| 0);
    *use_memo(run, |_| count.replace_with(|count| *count + 1))
}

fn remark(now: &MapSnapshot) -> &'static str {
    match (now.projection, now.iteration) {
        (Projection::Pca, _) => {
            "Colours are clusters found in the full space. PCA is the flat shadow that keeps the most variance."
        }
        (_, 0) => "This is the starting point, from PCA. Press Run to move the words.",
        _ => {
            "Colours are clusters found in the full space. The sizes of clumps and the gaps between them mean little."
        }
    }
}

/// The words at these places, with their coordinates.
fn save(now: &Rc<MapSnapshot>, title: &str, places: Vec<usize>) -> Html {
    let (title, now) = (format!("{title} of {} words", numbers::whole(places.len())), now.clone());
    let rows = move |()| {
        let row = |&place: &usize| {
            let ([x, y], group) =
                (now.places[place], &now.group_names[usize::from(now.groups[place])]);
            vec![now.words[place].as_str().into(), x.into(), y.into(), group.as_str().into()]
        };
        [["Word", "x", "y", "Cluster"].map(Cell::from).to_vec()]
            .into_iter()
            .chain(places.iter().map(row))
            .collect()
    };
    html!(<SaveCsv {title} {rows} />)
}
