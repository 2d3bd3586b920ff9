//! A small network as a diagram: units in columns, joined by their weights.

use linalg::Matrix;
use yew::prelude::*;

use super::SavePicture;
use crate::numbers;
use crate::plots::Ink;

/// Room beside the outer columns for names that do not fit in a unit: at least, and for each letter.
const NAME_ROOM: f32 = 58.0;
const LETTER_ROOM: f32 = 7.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Neuron {
    /// Inside it if it has one or two letters; otherwise beside it, or in a middle column above it.
    pub name: String,
    /// Written under it.
    pub note: String,
    /// Filled with this while it is active.
    pub lit: Option<Ink>,
}

impl Neuron {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

#[derive(Properties, PartialEq)]
pub struct WiringProps {
    /// What a screen reader hears.
    pub label: AttrValue,
    /// From the inputs to the output.
    pub columns: Vec<Vec<Neuron>>,
    /// Between each column and the next: a row for each unit of the first.
    pub weights: Vec<Matrix>,
    /// In pixels, before it is scaled to fit.
    #[prop_or(320.0)]
    pub width: f32,
    pub height: f32,
    /// Writes each weight on its edge. Otherwise it shows on hover.
    #[prop_or_default]
    pub numbered: bool,
    /// Names to write before some of those numbers, each with its edge's matrix, row and column.
    #[prop_or_default]
    pub named: Vec<([usize; 3], &'static str)>,
    /// So many of the first matrices only say what feeds what: grey where they are not 0.
    #[prop_or_default]
    pub fixed: usize,
}

/// A weight is blue if positive, orange and dashed if negative, and thicker the larger it is.
#[component]
pub fn Wiring(props: &WiringProps) -> Html {
    let WiringProps { label, columns, weights, width, height, numbered, named, fixed } = props;
    let largest = if *numbered { 17.0 } else { 12.0 };
    let radius = |column: &[Neuron]| (0.36 * height / column.len() as f32).min(largest);
    let is_long = |neuron: &Neuron| neuron.name.chars().count() > 2;
    let margin = |column: Option<&Vec<Neuron>>| match column {
        Some(column) if column.iter().any(is_long) => {
            let letters = column.iter().map(|neuron| neuron.name.chars().count()).max();
            radius(column) + NAME_ROOM.max(LETTER_ROOM * letters.unwrap_or(0) as f32)
        }
        _ if *numbered => largest + 18.0,
        _ => largest + 2.0,
    };
    let (left, right) = (margin(columns.first()), width - margin(columns.last()));
    let place = |column: usize, row: usize| {
        let across = column as f32 / (columns.len() - 1).max(1) as f32;
        [
            left + across * (right - left),
            height * (row as f32 + 0.45) / columns[column].len() as f32,
        ]
    };

    let (mut edges, mut labels, mut units) = (Vec::new(), Vec::new(), Vec::new());
    for (c, matrix) in weights.iter().enumerate() {
        for (index, &weight) in matrix.values().iter().enumerate() {
            let [from, to] =
                [place(c, index / matrix.columns()), place(c + 1, index % matrix.columns())];
            if c >= *fixed {
                edges.push(edge(from, to, weight, 0.3 * largest));
            } else if weight != 0.0 {
                edges.push(html!(<path class="fixed" d={segment(from, to)} />));
            }
            if *numbered {
                // Off the middle, where edges cross.
                let along = if matrix.columns() > 1 { 0.31 } else { 0.5 };
                let at = [0, 1].map(|axis| from[axis] + along * (to[axis] - from[axis]));
                let edge = [c, index / matrix.columns(), index % matrix.columns()];
                let name = named.iter().find(|(named, _)| *named == edge);
                let name = name.map_or(String::new(), |(_, name)| format!("{name} = "));
                labels.push(tag(&(name + &numbers::short(weight)), at));
            }
        }
    }
    for (c, column) in columns.iter().enumerate() {
        for (row, neuron) in column.iter().enumerate() {
            let ([x, y], radius) = (place(c, row), radius(column));
            let fill = neuron.lit.map(|ink| format!("fill:{};stroke:{}", ink.tint(0.8), ink.css()));
            units.push(html!(<circle cx={x.to_string()} cy={y.to_string()} r={radius.to_string()} style={fill} />));
            labels.push(match c {
                _ if !is_long(neuron) => text(&neuron.name, [x, y], "middle", "name"),
                0 => text(&neuron.name, [x - radius - 4.0, y], "end", "note"),
                _ if c + 1 == columns.len() => {
                    text(&neuron.name, [x + radius + 4.0, y], "start", "note")
                }
                _ => text(&neuron.name, [x, y - radius - 8.0], "middle", "halo"),
            });
            labels.push(text(&neuron.note, [x, y + radius + 10.0], "middle", "halo note"));
        }
    }
    html! {
        <div class="wired">
            <svg class="wiring" viewBox={format!("0 0 {width} {height}")} role="img" aria-label={label}>
                <g>{for edges}</g><g>{for units}</g><g>{for labels}</g>
            </svg>
            <SavePicture title={label} of=".wiring" />
        </div>
    }
}

fn segment([x1, y1]: [f32; 2], [x2, y2]: [f32; 2]) -> String {
    format!("M{x1} {y1}L{x2} {y2}")
}

fn edge(from: [f32; 2], to: [f32; 2], weight: f32, thickest: f32) -> Html {
    // In steps, so that a frame of training restyles only the few edges that have visibly changed.
    let strength = (32.0 * weight.abs() / (1.0 + weight.abs())).round() / 32.0;
    let style = format!(
        "stroke:{};stroke-width:{:.2};opacity:{:.2}",
        Ink::by_sign(weight).css(),
        0.5 + strength * thickest,
        (0.18 + 2.0 * strength).min(0.9),
    );
    html! {
        <path d={segment(from, to)} {style} stroke-dasharray={(weight < 0.0).then_some("7 2.5")}>
            <title>{numbers::short(weight)}</title>
        </path>
    }
}

/// A number in a box, so that the edge under it cannot be taken for a minus sign.
fn tag(number: &str, [x, y]: [f32; 2]) -> Html {
    let width = 8.0 + 6.4 * number.chars().count() as f32;
    html! {
        <>
            <rect x={(x - width / 2.0).to_string()} y={(y - 8.0).to_string()}
                width={width.to_string()} height="16" rx="5" />
            {text(number, [x, y], "middle", "")}
        </>
    }
}

fn text(words: &str, [x, y]: [f32; 2], anchor: &'static str, class: &'static str) -> Html {
    html! {
        if !words.is_empty() {
            <text x={x.to_string()} y={y.to_string()} text-anchor={anchor} {class}>{words}</text>
        }
    }
}
