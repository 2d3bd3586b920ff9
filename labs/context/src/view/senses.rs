//! One word in several sentences, beside the single vector that skip-gram gives it.

use linalg::Matrix;
use runtime::Kind;
use transformer::minilm::LAYERS;
use ui::course::use_challenge;
use ui::job::{Launch, use_job};
use ui::numbers;
use ui::page::use_notice;
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Shape};
use ui::widgets::{ArtefactSelect, Classroom, Fold, Plot, TextArea, use_veil};
use yew::prelude::*;

use super::download::use_download;
use super::parts::{
    PanelProps, TabProps, cuts_notice, layer_slider, prompt, result, strip, unit_limit, waiting,
    word_field,
};
use crate::MOST_SENTENCES;
use crate::job::senses::{Senses, SensesTask, Sentence};
use crate::job::single_vector::SingleVectorTask;

#[component]
pub fn SensesTab(TabProps { settings, model }: &TabProps) -> Html {
    let vectors = settings.vectors.clone();
    let single = html!(<WithoutContext settings={settings.clone()} />);
    let single =
        use_download(&vectors).before("vectors", "the word vectors to compare with", single);
    html! {
        <div class="bench controls-first">
            <div class="controls">
                {word_field(settings)}
                <TextArea name="sentences" label="Sentences" rows=8 value={settings.sentences.clone()}
                    help={format!("One on each line, and at most {MOST_SENTENCES}. Each needs the word.")}
                    oninput={settings.slider(|s, text| s.sentences = text)} />
                {layer_slider(settings)}
                <Fold name="more" label="More settings">
                    <ArtefactSelect name="vectors" label="Compare with" kind={Kind::Vectors} value={vectors.clone()}
                        help="A model that has only one vector for each word."
                        onchange={settings.setter(|s, id| s.vectors = id)} />
                    <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
                </Fold>
            </div>
            <div class="stage">
                {model.before_model(html!(<InContext settings={settings.clone()} />))}
                {single}
            </div>
        </div>
    }
}

#[component]
fn InContext(PanelProps { settings }: &PanelProps) -> Html {
    let task = SensesTask { word: settings.word.clone(), sentences: settings.sentences.clone() };
    let (job, layer) = (use_job(task, Launch::AtOnce), settings.layer);
    let (senses, task) = result(&job).unzip();
    let sentences = senses.iter().flat_map(|senses| &senses.sentences);
    use_notice(cuts_notice(sentences.filter(|sentence| sentence.is_cut).count()));
    let cosines = senses.iter().flat_map(|senses| senses.layers.get(LAYERS)).map(|at| &at.cosines);
    let is_met = cosines.flat_map(Matrix::values).any(|&cosine| cosine < 0.6);
    use_challenge("far-senses", is_met && layer == LAYERS && !job.is_stale());

    let Some((senses, task)) = senses.zip(task) else { return waiting(&job) };
    let word = task.word.trim();
    if word.is_empty() {
        return prompt("Type a word to follow.");
    } else if senses.layers.is_empty() {
        return prompt(format!("Type at least two sentences that have the word “{word}”."));
    }
    html! {
        <>
            <div class="columns">
                <Plot name="paths" figure={paths(&senses, word, layer)} aspect=1.7 />
                <Plot name="cosines" figure={cosines_by_layer(&senses, layer)} aspect=1.7 />
            </div>
            {table(&senses, word, layer)}
        </>
    }
}

/// The sentences that have the word, in the order of the matrices' rows, with their numbers.
fn with_word(senses: &Senses) -> impl Iterator<Item = (usize, &Sentence)> {
    (1..).zip(&senses.sentences).filter(|(_, sentence)| sentence.has_word)
}

fn paths(senses: &Senses, word: &str, layer: usize) -> Figure {
    // The axes reach every layer, so they stay still while the dots move.
    let values = senses.layers.iter().flat_map(|at| at.points.values());
    let reach = 1.2 * values.fold(0.01, |most: f32, value| most.max(value.abs()));
    let axis = |label| Axis::new(label).range(-reach, reach).without_ticks();
    let title = format!("The vectors of “{word}” at layer {layer}");
    let mut figure = Figure::new(title, axis("First direction"), axis("Second direction"));
    for (row, (number, sentence)) in with_word(senses).enumerate() {
        let point = |layer: usize| [0, 1].map(|axis| senses.layers[layer].points[(row, axis)]);
        let dot = Dot::labelled(point(layer), number.to_string()).note(&sentence.text);
        let name = format!("{number}. {}", sentence.text.chars().take(60).collect::<String>());
        let (ink, shape) = (Ink::Series(row), Shape::class(row));
        figure = figure
            .with(Mark::paths([(0..=layer).map(point).collect()]).ink(ink).alpha(0.6))
            .with(Mark::dots([dot]).named(name).ink(ink).shape(shape).size(6.0));
    }
    figure.equal()
}

fn cosines_by_layer(senses: &Senses, layer: usize) -> Figure {
    let first = with_word(senses).next().map_or(1, |(number, _)| number);
    let line = |(row, (number, _)): (usize, (usize, &Sentence))| {
        let points = senses.layers.iter().enumerate();
        let points = points.map(|(layer, at)| [layer as f32, at.cosines[(0, row)]]);
        Mark::line(points).named(format!("Sentence {number}")).ink(Ink::Series(row))
    };
    let single = Mark::line([[0.0, 1.0], [LAYERS as f32, 1.0]]).ink(Ink::Text).faint();
    let title = format!("Cosine to the word in sentence {first}");
    Figure::new(title, Axis::new("Layer").whole(), Axis::new("Cosine"))
        .with(Mark::vertical(layer as f32))
        .with_all(with_word(senses).enumerate().skip(1).map(line))
        .with(single.named("With one vector for a word, as in skip-gram"))
}

fn table(senses: &Senses, word: &str, layer: usize) -> Html {
    let title = format!("Cosines between the vectors of “{word}” at layer {layer}");
    let missing = (1..).zip(&senses.sentences).filter(|(_, sentence)| !sentence.has_word);
    html! {
        <section class="card" data-name="pairs">
            <h2>{&title}</h2>
            <div class="scroll" tabindex="0" role="group" aria-label={title}>
                <table class="data pairs">
                    <thead><tr>
                        <th scope="col">{"Sentence, and the word’s vector as colours"}</th>
                        for (number, _) in with_word(senses) { <th scope="col" class="number">{number}</th> }
                    </tr></thead>
                    <tbody>{for (0..).zip(with_word(senses)).map(|row| table_row(senses, layer, row))}</tbody>
                </table>
            </div>
            for (number, _) in missing {
                <p class="hint" data-testid="missing">
                    {format!("Sentence {number} is left out. The model did not read “{word}” in it.")}
                </p>
            }
        </section>
    }
}

fn table_row(
    senses: &Senses,
    layer: usize,
    (row, (number, sentence)): (usize, (usize, &Sentence)),
) -> Html {
    let (at, name) = (&senses.layers[layer], format!("The word’s vector in sentence {number}"));
    let cell = |(column, (other, _)): (usize, (usize, &Sentence))| {
        let cosine = at.cosines[(row, column)];
        let style = format!("background:{}", Ink::Accent.tint(2.0 * (cosine - 0.6).max(0.0)));
        html! {
            if column == row {
                <td class="number">{"1"}</td>
            } else {
                <td class="number" data-testid="pair-cosine" data-pair={format!("{number}-{other}")}
                    data-value={cosine.to_string()} {style}>{numbers::fixed(cosine, 3)}</td>
            }
        }
    };
    html! {
        <tr>
            <th scope="row">
                <p translate="no">{format!("{number}. {}", sentence.text)}</p>
                {strip(at.vectors.row(row), unit_limit(at.vectors.row(row)), name)}
            </th>
            {for with_word(senses).enumerate().map(cell)}
        </tr>
    }
}

#[component]
fn WithoutContext(PanelProps { settings }: &PanelProps) -> Html {
    let task = SingleVectorTask { vectors: settings.vectors.clone(), word: settings.word.clone() };
    let (job, veil) = (use_job(task, Launch::AtOnce), use_veil(settings.classroom));
    let names = ui::store::use_artefacts(Kind::Vectors);
    let Some((single, task)) = result(&job) else { return waiting(&job) };
    let name = names.iter().find(|it| it.id == task.vectors).map_or("Word vectors", |it| &it.name);
    let word = task.word.trim();
    html! {
        <section class="card stack" data-name="vectors">
            <h2>{format!("{name}: the same vector in every sentence")}</h2>
            if let Some(single) = &*single {
                {strip(&single.vector, unit_limit(&single.vector), format!("The vector of {word}"))}
                <p class="hint">{format!("The neighbours of “{word}”, with their cosines:")}</p>
                <div class="pieces" translate="no">
                    for (other, cosine) in &single.neighbours {
                        <span class="piece" data-testid="neighbour" data-word={veil.over(other)}>
                            {format!("{} {}", veil.over(other), numbers::fixed(*cosine, 2))}
                        </span>
                    }
                </div>
            } else if !word.is_empty() {
                <p class="hint">{format!("These vectors have no “{word}”. They cannot build a word from pieces.")}</p>
            }
        </section>
    }
}
