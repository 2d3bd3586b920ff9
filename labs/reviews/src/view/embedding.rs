//! What the Classify tab shows of an embedding classifier: its curves, its vectors and its layers.

use embed::sentiment::{Shape, TrainingHistory};
use runtime::link;
use ui::export::{self, Cell};
use ui::numbers;
use ui::page::route;
use ui::widgets::{Format, Plot, SaveCsv, SaveVectors, Stat, Veil};
use yew::prelude::*;

use super::figures;
use super::tables::headings;

pub fn curves(history: &TrainingHistory) -> Html {
    html! {
        <div class="stack">
            <Plot name="losses" figure={figures::losses(history)} aspect=3.1 />
            <Plot name="accuracies" figure={figures::accuracies(history)} aspect=3.1 />
        </div>
    }
}

/// `vectors` is the id of the vectors that it learned.
pub fn details(
    history: &TrainingHistory,
    classes: &[String; 2],
    veil: &Veil,
    vectors: Option<String>,
) -> Html {
    let in_words = |id: &str| route::href("words", &format!("vectors={}", link::escape(id)));
    html! {
        <div class="columns">
            <Plot name="map" figure={figures::map(history, classes, veil)} aspect=1.25 zoom="map">
                if let Some(id) = vectors {
                    <div class="row">
                        <a class="button" data-testid="open-vectors" href={in_words(&id)}>{"Explore these vectors"}</a>
                        <SaveVectors {id} />
                    </div>
                }
            </Plot>
            <div class="stack">{layers(history.shape)}{checkpoints(history)}</div>
        </div>
    }
}

fn checkpoints(history: &TrainingHistory) -> Html {
    let kept = &history.curve[history.kept];
    let last = history.curve.last().unwrap_or(kept);
    let stat = |name: &'static str, label: &'static str, format, value: f32| {
        html! {
            <Stat {name} {label} {format} value={f64::from(value)} />
        }
    };
    html! {
        <div class="card stack">
            <h2>{"At the end of training"}</h2>
            <div class="stats">
                {stat("training-accuracy", "Training accuracy", Format::PERCENT, last.training.accuracy)}
                {stat("validation-accuracy", "Validation accuracy", Format::PERCENT, last.validation.accuracy)}
                {stat("validation-loss", "Validation loss", Format::DECIMALS, last.validation.loss)}
            </div>
            <h2>{"The weights that are kept"}</h2>
            <div class="stats">
                <Stat name="kept-epoch" label="Weights from epoch" value={f64::from(kept.epoch)} />
                {stat("kept-accuracy", "Validation accuracy", Format::PERCENT, kept.validation.accuracy)}
                {stat("kept-loss", "Validation loss", Format::DECIMALS, kept.validation.loss)}
            </div>
        </div>
    }
}

/// The table of parameters.
fn layers(shape: Shape) -> Html {
    const HEADINGS: [&str; 3] = ["Layer", "Weights and biases", "Parameters"];
    let Shape { dimensions: e, hidden: h, .. } = shape;
    let table = if shape.frozen { "Embedding (frozen)" } else { "Embedding" };
    let layers = [
        (table, format!("{} × {e}", numbers::whole(shape.words))),
        ("Mean over the words", "none".to_owned()),
        ("Hidden layer", format!("{e} × {h} + {h}")),
        ("Output", format!("{h} + 1")),
    ];
    let rows: Vec<_> = layers.into_iter().zip(shape.layers()).collect();
    let cells = rows
        .iter()
        .map(|((name, sum), n)| [(*name).into(), sum.as_str().into(), Cell::Number(*n as f32)]);
    let csv = export::table(HEADINGS, cells);
    html! {
        <div class="card" data-name="layers">
            <div class="card-head">
                <h2>{"Where the parameters are"}</h2>
                <SaveCsv title="Parameters" rows={move |()| csv.clone()} />
            </div>
            <table class="data">
                {headings(HEADINGS, 2)}
                <tbody>
                    for ((name, sum), n) in rows {
                        <tr>
                            <td>{name}</td>
                            <td>{sum}</td>
                            <td class="number" data-testid="layer" data-value={n.to_string()}>{numbers::whole(n)}</td>
                        </tr>
                    }
                    <tr>
                        <th scope="row" colspan="2">{"In all"}</th>
                        <td class="number"><strong>{numbers::whole(shape.parameters())}</strong></td>
                    </tr>
                </tbody>
            </table>
        </div>
    }
}
