//! The network drawn: an edge for each weight, and in each unit its output across the plane.

mod figure;
mod layout;
mod paint;

use std::rc::Rc;

use gloo::utils::window;
use layout::Layout;
use linalg::Matrix;
use nn::{Network, Output};
use paint::Painter;
use runtime::Choice;
use ui::numbers::{short, whole};
use ui::page::route::use_framing;
use ui::page::theme::use_palette;
use ui::plots::{Ink, Palette, Shade, draw_queue, to_svg};
use ui::widgets::use_size;
use yew::prelude::*;

use crate::PlaneSnapshot;

/// How strongly the largest output colours its unit.
const STRENGTH: f32 = 0.85;

/// A unit, or one edge into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    /// 0 for the inputs, then the layers.
    pub column: usize,
    pub unit: usize,
    /// For an edge, the unit that it comes from.
    pub from: Option<usize>,
}

impl Part {
    pub fn is_in(self, network: &Network) -> bool {
        let widths = network.widths();
        widths.get(self.column).is_some_and(|&units| self.unit < units)
            && self.from.is_none_or(|from| from < widths[self.column - 1])
    }

    pub fn name(self, now: &PlaneSnapshot) -> String {
        match self.column {
            0 => format!("Input {}", self.short_name(now)),
            column if column < now.network.layers.len() => {
                format!("Layer {column}, unit {}", self.unit + 1)
            }
            _ if now.network.output == Output::Softmax => {
                format!("Output for {}", now.scene.names[self.unit])
            }
            _ => "Output".into(),
        }
    }

    /// Its name within its column.
    pub fn short_name(self, now: &PlaneSnapshot) -> String {
        match self.column {
            0 => now.scene.encoder.features[self.unit].label().into(),
            _ => format!("Unit {}", self.unit + 1),
        }
    }

    /// The colours of its map, whose largest value is `peak`.
    fn shade(self, now: &PlaneSnapshot, peak: f32) -> Shade {
        let end = peak / STRENGTH;
        if self.column + 1 == now.maps.len() && now.network.output == Output::Softmax {
            Shade::Amount(0.0, end, Ink::class(self.unit))
        } else {
            Shade::Signed(-end, end)
        }
    }

    /// Whether pointing at this lights an edge.
    fn lights(self, edge: Part) -> bool {
        let leaves = edge.column == self.column + 1 && edge.from == Some(self.unit);
        edge == self || (self.from.is_none() && (leaves || Part { from: None, ..edge } == self))
    }
}

/// One point's way through the network, shown in place of the maps.
#[derive(Clone, Debug, PartialEq)]
pub struct PointValues {
    /// For each column, the values that are known so far.
    pub values: Vec<Vec<f32>>,
    /// What each column's values are.
    pub headings: Vec<&'static str>,
    pub edges: Option<EdgeNumbers>,
}

/// The numbers to write on those edges of one layer that touch the chosen unit.
#[derive(Clone, Debug, PartialEq)]
pub struct EdgeNumbers {
    /// The column that the edges run into: the chosen unit's own, or the next.
    pub column: usize,
    /// Shaped like the layer's weights.
    pub values: Matrix,
    pub meaning: &'static str,
}

#[derive(Properties, PartialEq)]
pub struct DiagramProps {
    pub now: Rc<PlaneSnapshot>,
    pub chosen: Option<Part>,
    pub onchoose: Callback<Option<Part>>,
    #[prop_or_default]
    pub onhover: Callback<Option<Part>>,
    #[prop_or_default]
    pub point_values: Option<PointValues>,
    /// Goes above the columns. Each `over-column` is placed by its `--along`, from 0 to 1.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Diagram(props: &DiagramProps) -> Html {
    let DiagramProps { now, chosen, point_values, children, .. } = props;
    let (holder, canvas, palette) = (use_node_ref(), use_node_ref(), use_palette());
    let scale = use_framing().magnification();
    let size = use_size(&holder).map(|pixels| pixels / scale);
    let hover = use_state_eq(|| None::<Part>);
    let weights: Vec<_> = now.network.layers.iter().map(|layer| &layer.weights).collect();
    let layout = Rc::new(Layout::new(&weights, size));
    let hovered = hover.filter(|part| part.is_in(&now.network));
    use_effect({
        let (canvas, layout, now) = (canvas.clone(), layout.clone(), now.clone());
        let (point_values, focus) = (point_values.clone(), [*chosen, hovered]);
        move || {
            let Some(canvas) = canvas.cast().filter(|_| size[0] > 0.0) else { return };
            let sheet = (size, scale * window().device_pixel_ratio() as f32);
            draw_queue::draw(
                canvas,
                Box::new(move |canvas| {
                    if let Some(painter) = Painter::new(canvas, sheet, &palette, &layout) {
                        draw(&painter, &now, point_values.as_ref(), focus);
                    }
                }),
            );
        }
    });
    let point = {
        let layout = layout.clone();
        Callback::from(move |event: MouseEvent| {
            layout.part_at([event.offset_x(), event.offset_y()].map(|x| x as f32 / scale))
        })
    };
    let set_hover = props.onhover.reform(move |part| {
        hover.set(part);
        part
    });
    let [onmousemove, onclick] = [&set_hover, &props.onchoose].map(|hears| {
        let point = point.clone();
        hears.reform(move |event| point.emit(event))
    });
    let (depth, widths) = (weights.len(), now.network.widths());
    let shape = widths.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let label =
        format!("A network whose columns have {shape} units. “Edit weights” lists its weights.");
    let ends = [(0, "Inputs"), (depth, "Output")];
    let headings: Vec<_> = point_values.as_ref().map_or(ends.to_vec(), |point_values| {
        point_values.headings.iter().copied().enumerate().collect()
    });
    let note = match point_values {
        Some(values) => values.edges.as_ref().map_or("", |edges| edges.meaning),
        None => "Squares: outputs over the plane. Bars: biases.",
    };
    let (class, style) =
        (classes!("diagram-sheet", (depth > 5).then_some("deep")), format!("--depth:{depth}"));
    let along = |column: usize| format!("--along:{}", column as f32 / depth as f32);
    html! {
        <div class="diagram-and-legend" data-name="diagram">
            <div class="scroll diagram" tabindex="0" role="group" aria-label="The network’s diagram">
                <div {class} {style}>
                    <div class="column-heads">
                        for (column, heading) in headings {
                            <span class="over-column hint" style={along(column)}>{heading}</span>
                        }
                        {children.clone()}
                    </div>
                    <div ref={holder} class="plot-area">
                        <canvas ref={canvas} data-testid="diagram" role="img" aria-label={label}
                            class={classes!(hovered.map(|_| "picks"))}
                            {onmousemove} {onclick} onmouseleave={set_hover.reform(|_| None)} />
                        if let Some(part) = hovered { {tooltip(part, now, &layout, size)} }
                    </div>
                </div>
            </div>
            {legend(layout.edges.len(), weights.iter().map(|w| w.values().len()).sum(), note)}
        </div>
    }
}

/// The diagram for a file, with as much room as its layers need whatever the screen has.
pub fn svg(now: &PlaneSnapshot, palette: &Palette) -> String {
    let weights: Vec<_> = now.network.layers.iter().map(|layer| &layer.weights).collect();
    let widest = now.network.widths().into_iter().max().unwrap_or(1).clamp(3, 16);
    let size = [110.0 + 200.0 * weights.len() as f32, 56.0 * widest as f32];
    to_svg(&figure::figure(now, &Layout::new(&weights, size), size), size, None, palette)
}

fn draw(
    painter: &Painter,
    now: &PlaneSnapshot,
    point_values: Option<&PointValues>,
    [chosen, hovered]: [Option<Part>; 2],
) {
    if let Some(point_values) = point_values {
        let edges = point_values.edges.as_ref();
        let is_lit = |edge: Part| {
            edges.is_some_and(|edges| edges.column == edge.column)
                && chosen.is_some_and(|c| c.lights(edge))
        };
        painter.edges(Some(&is_lit));
        if let Some(edges) = edges {
            painter.edge_numbers(&edges.values, &is_lit);
        }
        painter.numbers(point_values);
    } else {
        match hovered {
            Some(part) => painter.edges(Some(&|edge| part.lights(edge))),
            None => painter.edges(None),
        }
        painter.maps(now);
    }
    painter.frames(chosen.into_iter().chain(hovered.filter(|part| part.from.is_none())));
    painter.input_names(now);
}

fn tooltip(part: Part, now: &PlaneSnapshot, layout: &Layout, size: [f32; 2]) -> Html {
    let layer = part.column.checked_sub(1).map(|layer| &now.network.layers[layer]);
    let (heading, line, at) = match layer.zip(part.from) {
        Some((layer, from)) => (
            format!("Weight {}", short(layer.weights[(from, part.unit)])),
            Some("Click to edit".to_owned()),
            layout::along(layout.curve(part), 0.5),
        ),
        None => {
            let (tile, bias) = (layout.tile(part), layer.map(|layer| layer.biases[part.unit]));
            (part.name(now), bias.map(|bias| format!("Bias {}", short(bias))), tile.centre)
        }
    };
    // It opens towards the middle, where there is room.
    let side = |axis: usize, [near, far]: [&str; 2], gap: u8| match 100.0 * at[axis] / size[axis] {
        share @ ..50.0 => format!("{near}:calc({share}% + {gap}px)"),
        share => format!("{far}:calc({}% + {gap}px)", 100.0 - share),
    };
    let style = format!("{};{}", side(0, ["left", "right"], 30), side(1, ["top", "bottom"], 6));
    html!(<div class="tooltip" {style}><strong>{heading}</strong>{line}</div>)
}

fn legend(drawn: usize, weights: usize, note: &str) -> Html {
    let swatch = |ink: usize, dashed: bool| {
        html! {
            <svg viewBox="-9 -6 18 12" aria-hidden="true" style={format!("stroke:var(--series-{ink})")}>
                <path d="M-9 0H9" stroke-width="3" stroke-dasharray={dashed.then_some("7 3")} />
            </svg>
        }
    };
    html! {
        <ul class="legend">
            <li>{swatch(0, false)}{"Weight above 0"}</li>
            <li>{swatch(1, drawn <= 100)}{"Below 0"}</li>
            if drawn < weights {
                <li>{format!("The strongest {drawn} of {} are drawn", whole(weights))}</li>
            } else if !note.is_empty() {
                <li>{note}</li>
            }
        </ul>
    }
}
