//! What learning from one window costs, as the vocabulary grows.

use embed::learn::{Model, Objective, Sizes};
use runtime::Choice;
use ui::export::Cell;
use ui::numbers;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{Format, Plot, Slider, Stat, Table};
use yew::prelude::*;

use super::{TabProps, fields};

const VOCABULARIES: &[f32] = &[10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 2e4, 5e4, 1e5, 3e5, 1e6];
const METHODS: [(Model, Objective); 4] = [
    (Model::SkipGram, Objective::Softmax),
    (Model::Cbow, Objective::Softmax),
    (Model::SkipGram, Objective::Sampling),
    (Model::Cbow, Objective::Sampling),
];

const EXPLANATION: &str = "These are counts of multiplications, not times. A score needs one for \
    each dimension, and its two gradients need as many again each. Skip-gram makes one prediction \
    for every context word, and CBOW one for the whole window. The softmax scores every word of the \
    vocabulary. Sampling scores only the real word and the negatives.";

#[component]
pub fn Cost(TabProps { settings }: &TabProps) -> Html {
    let recipe = &settings.recipe;
    let sizes = Sizes {
        vocabulary: settings.vocabulary,
        dimensions: recipe.dimensions,
        context: 2 * recipe.window,
        negatives: recipe.negatives,
    };
    let [softmax, sampling] = [Objective::Softmax, Objective::Sampling]
        .map(|objective| sizes.cost(Model::SkipGram, objective));
    let title = format!("One window, with {} words", numbers::whole(sizes.vocabulary));
    html! {
        <div class="bench">
            <div class="stage">
                <div class="stats">
                    <Stat name="softmax-cost" label="Skip-gram, full softmax" format={Format::WHOLE} value={softmax} />
                    <Stat name="sampling-cost" label="Skip-gram, negative sampling" format={Format::WHOLE}
                        value={sampling} />
                    <Stat name="saving" label="Times cheaper" value={softmax / sampling} />
                </div>
                <div class="columns">
                    <Plot name="costs" figure={figure(sizes)} aspect=1.3 />
                    <div class="card stack">
                        <Table {title} rows={rows(sizes)} />
                        <p class="hint">{EXPLANATION}</p>
                    </div>
                </div>
            </div>
            <div class="controls">
                <Slider name="vocabulary" label="Vocabulary" stops={VOCABULARIES} value={sizes.vocabulary as f32}
                    help="How many different words the model knows."
                    onchange={settings.slider(|s, size: f32| s.vocabulary = size as usize)} />
                {fields::window(settings)}
                {fields::negatives(settings)}
                {fields::dimensions(settings)}
            </div>
        </div>
    }
}

fn name((model, objective): (Model, Objective)) -> String {
    format!("{}, {}", model.label(), objective.label().to_lowercase())
}

fn figure(sizes: Sizes) -> Figure {
    let curve = |method @ (model, objective): (Model, Objective)| {
        let cost =
            |size: f32| Sizes { vocabulary: size as usize, ..sizes }.cost(model, objective) as f32;
        let line =
            Mark::line(VOCABULARIES.iter().map(|&size| [size, cost(size)])).named(name(method));
        let line = line.ink(Ink::Series(usize::from(objective == Objective::Softmax)));
        if model == Model::Cbow { line.faint() } else { line }
    };
    Figure::new(
        "The cost of one window",
        Axis::new("Words in the vocabulary").log(),
        Axis::new("Multiplications").log(),
    )
    .with(Mark::vertical(sizes.vocabulary as f32))
    .with_all(METHODS.map(curve))
}

fn rows(sizes: Sizes) -> Vec<Vec<Cell>> {
    let cheapest = sizes.cost(Model::Cbow, Objective::Sampling);
    let row = |method @ (model, objective): (Model, Objective)| {
        let cost = sizes.cost(model, objective);
        vec![name(method).into(), (cost as f32).into(), ((cost / cheapest) as f32).into()]
    };
    let headings = ["Method", "Multiplications", "Times the cheapest"].map(Cell::from).to_vec();
    [headings].into_iter().chain(METHODS.map(row)).collect()
}
