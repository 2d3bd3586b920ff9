//! A live diagram of the network: the image, each hidden layer, the scores and the probabilities.
//!
//! There are too many connections to draw. It draws those that carry most for this image: the
//! largest values of weight × output.

use linalg::top_k;
use nn::Layer;
use nn::digits::{PIXELS, SIDE};
use ui::numbers;
use ui::widgets::SavePicture;
use yew::prelude::*;

use super::PanelProps;
use super::forward::{ForwardPass, largest};
use super::probabilities::whole_percent;
use super::svg::{Rectangle, frame, label, shaded};
use crate::Names;

const CONNECTIONS_PER_LAYER: usize = 24;
const TOP: f32 = 30.0;
const HEIGHT: f32 = 190.0;
const IMAGE_SIDE: f32 = 70.0;
/// The hidden layers share the room between these two.
const HIDDEN: [f32; 2] = [76.0, 244.0];
/// Where the output units, their scores and the bars of their probabilities are.
const OUTPUTS: f32 = 262.0;
const SCORES: f32 = 306.0;
const BARS: [f32; 2] = [322.0, 38.0];

/// A layer's units as squares, row by row.
struct Grid {
    corner: [f32; 2],
    columns: usize,
    cell: f32,
}

impl Grid {
    fn new(units: usize, columns: usize, middle: f32, width: f32) -> Self {
        let rows = units.div_ceil(columns) as f32;
        let cell = (width / columns as f32).min(HEIGHT / rows).min(12.0);
        let corner = [middle - cell * columns as f32 / 2.0, TOP + (HEIGHT - cell * rows) / 2.0];
        Self { corner, columns, cell }
    }

    fn place(&self, unit: usize) -> Rectangle {
        let [x, y] = [unit % self.columns, unit / self.columns].map(|at| at as f32 * self.cell);
        [self.corner[0] + x, self.corner[1] + y, self.cell, self.cell]
    }

    fn centre(&self, unit: usize) -> [f32; 2] {
        let [x, y, side, _] = self.place(unit);
        [x + side / 2.0, y + side / 2.0]
    }
}

#[component]
pub fn NetworkDiagram(PanelProps { settings, networks, pad, .. }: &PanelProps) -> Html {
    let Some(model) = &networks.model else { return Html::default() };
    let blank = || ForwardPass::of([0.0; PIXELS], Some(model));
    let pass = pad.pass.clone().unwrap_or_else(blank);
    let widths: Vec<_> = model.network.widths().iter().map(usize::to_string).collect();
    let description =
        format!("The network {}, with the values for the image on the pad", widths.join("-"));
    html! {
        <div class="card stack" data-name="network">
            <div class="card-head">
                <h2>{"The network, for this image"}</h2>
                <SavePicture title="The digit network" of=".digits-diagram" />
            </div>
            <svg class="digits-diagram" viewBox="-2 0 402 224" role="img" aria-label={description}>
                {drawing(&model.network.layers, &pass, settings.names)}
            </svg>
            <p class="hint">
                {"A square is a unit: the stronger its colour, the larger its output. Only the strongest \
                  connections are drawn. Blue raises the next unit, and dashed orange lowers it."}
            </p>
        </div>
    }
}

fn drawing(layers: &[Layer], pass: &ForwardPass, names: Names) -> Html {
    let room = (HIDDEN[1] - HIDDEN[0]) / pass.hidden.len() as f32;
    let middle = |layer: usize| HIDDEN[0] + (layer as f32 + 0.5) * room;
    let mut grids = vec![Grid::new(PIXELS, SIDE, IMAGE_SIDE / 2.0, IMAGE_SIDE)];
    for (layer, outputs) in pass.hidden.iter().enumerate() {
        let columns = (outputs.len() as f32 / 8.0).sqrt().ceil() as usize;
        grids.push(Grid::new(outputs.len(), columns, middle(layer), 0.4 * room));
    }
    let classes = pass.likeliest();
    let height_of = |row: usize| TOP + (row as f32 + 0.5) * HEIGHT / classes.len() as f32;
    let connections = layers.iter().enumerate().map(|(l, layer)| {
        let inputs = if l == 0 { &pass.input[..] } else { &pass.hidden[l - 1] };
        let end = |unit: usize| match grids.get(l + 1) {
            Some(grid) => Some(grid.centre(unit)),
            None => Some([OUTPUTS - 8.0, height_of(classes.binary_search(&unit).ok()?)]),
        };
        strongest_connections(layer, inputs, &grids[l], end)
    });
    let sizes: Vec<_> = pass.hidden.iter().map(|outputs| outputs.len().to_string()).collect();
    html! {
        <>
            <g data-name="inputs">
                {label("784 inputs", [IMAGE_SIDE / 2.0, 8.0], "strong")}
                {frame([0.0, grids[0].corner[1], IMAGE_SIDE, IMAGE_SIDE], "paper")}
                {shaded(&pass.input[..], |pixel| grids[0].place(pixel), "ink")}
            </g>
            <g data-name="hidden-layers">
                if !sizes.is_empty() { {label("Hidden units", [(HIDDEN[0] + HIDDEN[1]) / 2.0, 8.0], "strong")} }
                {for sizes.iter().enumerate().map(|(layer, size)| label(size, [middle(layer), 21.0], "note"))}
                {for pass.hidden.iter().zip(&grids[1..]).map(|(outputs, grid)| hidden_layer(outputs, grid))}
            </g>
            <g>{for connections}</g>
            {outputs(pass, &classes, names, height_of)}
        </>
    }
}

fn hidden_layer(outputs: &[f32], grid: &Grid) -> Html {
    let (scale, place) = (largest(outputs), |unit| grid.place(unit));
    let side = |sign: f32| Vec::from_iter(outputs.iter().map(|z| sign * z / scale));
    html! {
        <>
            {shaded(&vec![1.0; outputs.len()], place, "paper")}
            {shaded(&side(1.0), place, "positive")}
            {shaded(&side(-1.0), place, "negative")}
        </>
    }
}

/// `end` gives the place of a unit of `layer`, if the diagram has it.
fn strongest_connections(
    layer: &Layer,
    inputs: &[f32],
    grid: &Grid,
    end: impl Fn(usize) -> Option<[f32; 2]>,
) -> Html {
    let carried = |from: usize, to: usize| inputs[from] * layer.weights[(from, to)];
    let active = (0..inputs.len()).filter(|&from| inputs[from] != 0.0);
    let all = active.flat_map(|from| (0..layer.units()).map(move |to| (from, to)));
    let sizes = all.map(|(from, to)| ((from, to), carried(from, to).abs()));
    let line = |((from, to), _)| {
        let ([x1, y1], [x2, y2]) = (grid.centre(from), end(to)?);
        let class = if carried(from, to) < 0.0 { "lowers" } else { "raises" };
        Some(html!(<path {class} d={format!("M{x1} {y1}L{x2} {y2}")} />))
    };
    top_k(sizes, CONNECTIONS_PER_LAYER).into_iter().filter_map(line).collect()
}

fn outputs(
    pass: &ForwardPass,
    classes: &[usize],
    names: Names,
    height_of: impl Fn(usize) -> f32,
) -> Html {
    let rows = || classes.iter().enumerate().map(|(row, &class)| (class, height_of(row)));
    let weight = |class| if pass.guess() == Some(class) { "end strong" } else { "end" };
    let score = |(class, y): (usize, f32)| {
        html! {
            <>
                <circle class="paper" cx={OUTPUTS.to_string()} cy={y.to_string()} r="8" />
                {label(String::from_iter(names.of(class).chars().take(2)), [OUTPUTS, y], "strong")}
                {label(numbers::fixed(pass.scores[class], 1), [SCORES, y], weight(class))}
            </>
        }
    };
    let probability = |(class, y): (usize, f32)| {
        let (p, [left, width]) = (pass.probabilities[class], BARS);
        html! {
            <>
                {frame([left, y - 5.0, width, 10.0], "paper")}
                {frame([left, y - 5.0, p * width, 10.0], "bar")}
                {label(whole_percent(p), [398.0, y], weight(class))}
            </>
        }
    };
    html! {
        <>
            <g data-name="scores">{label("Scores", [SCORES, 8.0], "end strong")}{for rows().map(score)}</g>
            <g data-name="probabilities">
                {label("Probabilities", [398.0, 8.0], "end strong")}
                {for rows().map(probability)}
            </g>
        </>
    }
}
