//! The panel of settings: the vectors, then what the current tab needs.

use std::rc::Rc;

use embed::explore::Metric;
use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use ui::numbers;
use ui::store::use_artefacts;
use ui::widgets::{
    ArtefactSelect, Classroom, Dropdown, FileDrop, Fold, NumberField, SaveVectors, Seed, Segmented,
    Slider, Switch, TextArea, TextField,
};
use yew::prelude::*;

use super::Settings;
use crate::{ExploreTask, Projection, Tab};

const NEIGHBOURS: &[f32] = &[5.0, 10.0, 15.0, 20.0, 30.0, 50.0, 100.0, 200.0];
const COUNTS: [usize; 6] = [200, 500, 1000, 2000, 5000, 10_000];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Settings,
    pub task: Rc<ExploreTask>,
}

#[component]
pub fn Controls(ControlsProps { settings, task }: &ControlsProps) -> Html {
    let others = use_artefacts(Kind::Vectors).into_iter().map(|set| (set.id, set.name));
    let others: Vec<_> = [(String::new(), "Nothing".into())].into_iter().chain(others).collect();
    let onload = settings.setter(|s, set: Artefact| {
        (s.vectors, s.picked, s.map.only) = (set.id, Vec::new(), Vec::new());
    });
    html! {
        <div class="controls">
            <ArtefactSelect name="vectors" label="Vectors" kind={Kind::Vectors} value={task.vectors.clone()}
                onchange={settings.setter(|s, id| s.vectors = id)} />
            <Dropdown name="versus" label="Compare with" options={others} value={settings.versus.clone()}
                onchange={settings.setter(|s, id| s.versus = id)} />
            {for_tab(settings)}
            <Segmented<Metric> name="metric" label="Nearness" value={settings.metric} onchange={settings.setter(|s, metric| s.metric = metric)} />
            <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            <FileDrop kind={FileKind::Vectors} {onload} />
            <SaveVectors id={task.vectors.clone()} />
        </div>
    }
}

fn for_tab(settings: &Settings) -> Html {
    let inputs = html! {
        <Switch name="inputs" label="Let the inputs back in" value={settings.inputs} onchange={settings.setter(|s, on| s.inputs = on)} />
    };
    let axis = |axis: usize, name: &'static str, label: &'static str| html!(<TextField {name} {label} value={settings.axes[axis].clone()} oninput={settings.slider(move |s, pairs| s.axes[axis] = pairs)} />);
    match settings.tab {
        Tab::Near => html! {
            <>
                <Slider name="k" label="Neighbours" stops={NEIGHBOURS} value={settings.k as f32} onchange={settings.slider(|s, k| s.k = k as usize)} />
                {inputs}
            </>
        },
        Tab::Map => for_map(settings),
        Tab::Analogies => html! {
            <>
                <TextArea name="pairs" label="Pairs, one a line" rows=7 value={settings.pairs.clone()} oninput={settings.slider(|s, pairs| s.pairs = pairs)} />
                {inputs}
            </>
        },
        Tab::Axes => html! {
            <>
                {axis(0, "x", "Left to right")}
                {axis(1, "y", "Bottom to top")}
                <TextArea name="words" label="Words to place" rows=3 value={settings.plotted.clone()} placeholder="The 300 commonest"
                    hint="An axis of several pairs, between commas, is their mean." oninput={settings.slider(|s, words| s.plotted = words)} />
            </>
        },
        Tab::Odd => Html::default(),
    }
}

fn for_map(settings: &Settings) -> Html {
    let map = &settings.map;
    let mut counts = COUNTS.to_vec();
    counts.extend((!COUNTS.contains(&map.count)).then_some(map.count));
    let counts: Vec<_> = counts
        .into_iter()
        .map(|count| (count.to_string(), format!("The {} commonest", numbers::whole(count))))
        .collect();
    html! {
        <>
            <Segmented<Projection> name="projection" label="Projection" value={map.projection}
                onchange={settings.setter(|s, projection| s.map.projection = projection)} />
            if map.only.is_empty() {
                <Dropdown name="count" label="Words" options={counts} value={map.count.to_string()}
                    onchange={settings.setter(|s, count: String| s.map.count = count.parse().unwrap_or(s.map.count))} />
            } else {
                <button data-testid="all-words" onclick={settings.setter(|s, _| s.picked = std::mem::take(&mut s.map.only))}>{"Back to all the words"}</button>
            }
            if map.projection != Projection::Pca {
                <Fold name="more" label="Its settings">
                    if map.projection == Projection::Tsne {
                        <NumberField<f32> name="perplexity" label="Perplexity" range={2.0..=100.0} value={map.perplexity}
                            onchange={settings.setter(|s, perplexity| s.map.perplexity = perplexity)} />
                    } else {
                        <NumberField<usize> name="neighbours" label="Neighbours" range={2..=100} value={map.neighbours}
                            onchange={settings.setter(|s, neighbours| s.map.neighbours = neighbours)} />
                    }
                    <NumberField<u32> name="epochs" label="Steps" range={10..=5000} value={map.iterations} onchange={settings.setter(|s, steps| s.map.iterations = steps)} />
                    <Seed value={map.seed} onchange={settings.setter(|s, seed| s.map.seed = seed)} />
                    <Switch name="hurry" label="Run flat out" value={settings.hurry} onchange={settings.setter(|s, on| s.hurry = on)} />
                </Fold>
            }
        </>
    }
}
