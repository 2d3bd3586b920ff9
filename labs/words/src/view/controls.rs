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
            <Dropdown name="versus" label="Compare with" help="Shows a second set of vectors beside the first."
                options={others} value={settings.versus.clone()} onchange={settings.setter(|s, id| s.versus = id)} />
            {for_tab(settings)}
            <Segmented<Metric> name="metric" label="Nearness" value={settings.metric}
                help="The cosine compares directions. Euclidean is the straight distance between two vectors."
                onchange={settings.setter(|s, metric| s.metric = metric)} />
            <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            <FileDrop kind={FileKind::Vectors} {onload} />
            <SaveVectors id={task.vectors.clone()} />
        </div>
    }
}

fn for_tab(settings: &Settings) -> Html {
    match settings.tab {
        Tab::Near => for_neighbours(settings),
        Tab::Map => for_map(settings),
        Tab::Analogies => html! {
            <>
                <TextArea name="pairs" label="Pairs, one on each line" rows=7 value={settings.pairs.clone()}
                    help="Each pair makes an arrow from its first word to its second."
                    oninput={settings.slider(|s, pairs| s.pairs = pairs)} />
                {allow_inputs(settings)}
            </>
        },
        Tab::Axes => for_axes(settings),
        Tab::Odd => Html::default(),
    }
}

fn allow_inputs(settings: &Settings) -> Html {
    html! {
        <Switch name="inputs" label="Allow the input words as answers" value={settings.inputs}
            help="The words of a sum are usually left out of its results."
            onchange={settings.setter(|s, on| s.inputs = on)} />
    }
}

fn for_neighbours(settings: &Settings) -> Html {
    html! {
        <>
            <Slider name="k" label="Neighbours" help="How many words to list." stops={NEIGHBOURS}
                value={settings.k as f32} onchange={settings.slider(|s, k| s.k = k as usize)} />
            // Only a link from the analogy test turns this on.
            if settings.as_test {
                <Switch name="as-test" label="Search as the analogy test does" value=true
                    help="Only the 30,000 commonest words can be answers, and never an input word."
                    onchange={settings.setter(|s, on| s.as_test = on)} />
            } else {
                {allow_inputs(settings)}
            }
        </>
    }
}

fn for_axes(settings: &Settings) -> Html {
    let help = "Two words make an axis. Several pairs, between commas, give their mean.";
    html! {
        <>
            for (axis, name, label) in [(0, "x", "Left to right"), (1, "y", "Bottom to top")] {
                <TextField {name} {label} {help} value={settings.axes[axis].clone()}
                    oninput={settings.slider(move |s, pairs| s.axes[axis] = pairs)} />
            }
            <TextArea name="words" label="Words to draw" rows=3 value={settings.plotted.clone()}
                placeholder="The 300 commonest" help="These words are placed on the two axes."
                oninput={settings.slider(|s, words| s.plotted = words)} />
        </>
    }
}

fn for_map(settings: &Settings) -> Html {
    let map = &settings.map;
    let mut counts = COUNTS.to_vec();
    counts.extend((!COUNTS.contains(&map.count)).then_some(map.count));
    let option =
        |count: usize| (count.to_string(), format!("The {} commonest", numbers::whole(count)));
    let options: Vec<_> = counts.into_iter().map(option).collect();
    let set_count =
        settings.setter(|s, count: String| s.map.count = count.parse().unwrap_or(s.map.count));
    let map_all = settings.setter(|s, _| s.picked = std::mem::take(&mut s.map.only));
    html! {
        <>
            <Segmented<Projection> name="projection" label="Method" value={map.projection}
                help="PCA makes a flat shadow. t-SNE and UMAP move the words to keep neighbours together."
                onchange={settings.setter(|s, projection| s.map.projection = projection)} />
            if map.only.is_empty() {
                <Dropdown name="count" label="Words" help="How many words are on the map." {options}
                    value={map.count.to_string()} onchange={set_count} />
            } else {
                <button data-testid="all-words" onclick={map_all}>{"Back to all the words"}</button>
            }
            if map.projection != Projection::Pca {
                <Fold name="more" label="More settings">{for_moving_map(settings)}</Fold>
            }
        </>
    }
}

fn for_moving_map(settings: &Settings) -> Html {
    let (map, help) = (&settings.map, "About how many neighbours pull on each word.");
    html! {
        <>
            if map.projection == Projection::Tsne {
                <NumberField<f32> name="perplexity" label="Perplexity" {help} range={2.0..=100.0} value={map.perplexity}
                    onchange={settings.setter(|s, perplexity| s.map.perplexity = perplexity)} />
            } else {
                <NumberField<usize> name="neighbours" label="Neighbours" {help} range={2..=100} value={map.neighbours}
                    onchange={settings.setter(|s, neighbours| s.map.neighbours = neighbours)} />
            }
            <NumberField<u32> name="epochs" label="Steps" help="How many times the words are moved." range={10..=5000}
                value={map.iterations} onchange={settings.setter(|s, steps| s.map.iterations = steps)} />
            <Seed value={map.seed} onchange={settings.setter(|s, seed| s.map.seed = seed)} />
            <Switch name="hurry" label="Run at full speed" help="The map is the same, but you cannot watch it form."
                value={settings.hurry} onchange={settings.setter(|s, on| s.hurry = on)} />
        </>
    }
}
