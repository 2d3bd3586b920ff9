//! Thousands of words on one map, by PCA, t-SNE or UMAP.

mod figure;
mod long_lists;
mod matching;
mod selection;

use std::rc::Rc;

use matching::Matches;
use selection::{Selection, use_lasso};
use ui::export::{self, Cell};
use ui::job::{Job, Launch, use_job, use_pace};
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
    let picked = long_lists::use_words(&panel.settings.picked);
    let only = long_lists::use_words(&panel.settings.map.only);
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
    let query = use_query(panel);
    let task = MapTask {
        vectors: panel.task.vectors.clone(),
        classroom: settings.classroom && panel.task.has_list,
        metric: settings.metric,
        map: MapSettings { only: only.to_vec(), ..settings.map.clone() },
        query,
    };
    let job = use_job(task.clone(), Launch::Prepared);
    use_pace(&job, (!settings.hurry).then_some(STEPS_A_SECOND));
    let run = MapTask { query: String::new(), ..task };
    use_run_on_change(&job, &run);
    let map_number = use_map_number(run);

    let now = job.snapshot().filter(|_| !panel.has_failed());
    let (lassoing, lasso) = (use_state(|| false), use_lasso(settings, now.clone()));
    let current = now.as_deref().filter(|_| !job.is_stale());
    use_notice(current.and_then(|now| now.spot.clone().err()));
    challenges::use_map_challenge(current);
    let mapped = now.as_ref().map(|now| now.words.clone()).unwrap_or_default();
    let selected =
        use_memo((mapped.clone(), picked.clone()), |(mapped, list)| Matches::of(list, mapped));
    let wanted = use_memo((mapped, only.clone()), |(mapped, list)| Matches::of(list, mapped));
    let left_out = current.and_then(|_| wanted.missing_words());
    use_notice(
        left_out.map(|words| format!("Not in these vectors, or hidden as obscene: {words}.")),
    );
    let Some(now) = now else {
        return placeholder();
    };
    let words = now.words.clone();
    let onpick = settings
        .setter(move |s, id: u32| s.query = words.get(id as usize).cloned().unwrap_or_default());
    let figure = figure::draw(&now, &selected.places).with_all(lasso.outline());
    html! {
        <div class="words-split reversed">
            <Plot name={panel.id("map")} {figure} zoom={map_number.to_string()} {onpick} aspect=0.95 tallest=29.0
                onpointer={lassoing.then_some(lasso.onpointer)} draws={*lassoing} />
            <div class="stack">
                <section class="card stack">
                    if now.projection != Projection::Pca {
                        <Transport controls={job.controls()} name={panel.id("train")} verb="Run" step="One step" />
                    }
                    {chart::distortion(panel, now.kept, now.variance, remark(&now))}
                    <div class="toolbar">
                        <Switch name={panel.id("lasso")} label="Draw a loop to select" value={*lassoing}
                            help="Drag all the way around some words on the map."
                            onchange={move |on| lassoing.set(on)} />
                        {save(&now, "Map", (0..now.words.len()).collect())}
                    </div>
                </section>
                <Selection panel={panel.clone()} {now} picked={picked.clone()} matches={selected} />
                {long_lists::picker(settings, panel.id("selection-file"))}
            </div>
        </div>
    }
}

/// A kept run is found again by its task, and another tab may have changed the query. So the first
/// drawing asks for the old query, and the next one changes it.
#[hook]
fn use_query(panel: &Panel) -> String {
    let is_first_drawing = use_state_eq(|| true);
    let old = panel.map_query.borrow().clone().filter(|_| *is_first_drawing);
    let remembered = panel.map_query.clone();
    use_effect_with(panel.settings.query.clone(), move |query| {
        remembered.replace(Some(query.clone()));
        is_first_drawing.set(false);
    });
    old.unwrap_or_else(|| panel.settings.query.clone())
}

/// Starts the run when a control chooses t-SNE or changes its settings. A link only prepares it.
#[hook]
fn use_run_on_change(job: &Job<MapTask>, run: &MapTask) {
    let visit = route::current().visit;
    let same_visit = use_mut_ref(|| None).replace(Some(visit)) == Some(visit);
    // Decided when the task changes, since the effect may run one drawing later.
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
fn use_map_number(run: MapTask) -> u32 {
    let count = use_mut_ref(|| 0);
    *use_memo(run, |_| count.replace_with(|count| *count + 1))
}

fn remark(now: &MapSnapshot) -> &'static str {
    match (now.projection, now.iteration) {
        (Projection::Pca, _) => "The colours are groups that were found with the whole vectors.",
        (_, 0) => "This is the starting map, from PCA. Press Run to move the words.",
        _ => "The sizes of the groups, and the gaps between them, mean little.",
    }
}

/// The words at these places, with their coordinates.
fn save(now: &Rc<MapSnapshot>, title: &str, places: Vec<usize>) -> Html {
    let (title, now) = (format!("{title} of {}", figure::title(now, places.len())), now.clone());
    let rows = move |()| {
        let row = |&place: &usize| -> [Cell; 4] {
            let ([x, y], group) =
                (now.places[place], &now.group_names[usize::from(now.groups[place])]);
            [now.words[place].as_str().into(), x.into(), y.into(), group.as_str().into()]
        };
        export::table(["Word", "x", "y", "Cluster"], places.iter().map(row))
    };
    html!(<SaveCsv {title} {rows} />)
}
