//! A live diagram: the rows of an image, laid end to end, are the network's 784 inputs.

use nn::digits::{Input, PIXELS, SIDE};
use ui::numbers;
use ui::widgets::{SavePicture, Slider};
use yew::prelude::*;

use super::PanelProps;
use super::svg::{frame, label, shaded};

/// The diagram is this wide, and the image is in its top left corner.
const WIDTH: f32 = 392.0;
const PIXEL: f32 = 5.0;
/// The top of the enlarged row, and the top of the strip of all inputs.
const ROW_TOP: f32 = 166.0;
const STRIP_TOP: f32 = 206.0;
const STRIP_HEIGHT: f32 = 18.0;

#[component]
pub fn Unrolled(PanelProps { settings, pad, .. }: &PanelProps) -> Html {
    let input = pad.pass.as_ref().map_or([0.0; PIXELS], |pass| *pass.input);
    let index = settings.pixel - 1;
    let (row, column, value) = (index / SIDE, index % SIDE, input[index]);
    let description = format!(
        "The pixel in row {}, column {} is input {}. Its value is {}.",
        row + 1,
        column + 1,
        index + 1,
        numbers::fixed(value, 2)
    );
    html! {
        <div class="card stack" data-name="unrolled">
            <div class="card-head">
                <h2>{"From pixels to 784 inputs"}</h2>
                <SavePicture title="From pixels to inputs" of=".digits-diagram" />
            </div>
            <svg class="digits-diagram" viewBox={format!("-2 -2 {} 246", WIDTH + 4.0)} role="img"
                aria-label={description} data-testid="pixel-value" data-value={value.to_string()}>
                <g data-name="image">{image(&input, index)}</g>
                {working(index, value)}
                <g data-name="one-row">{enlarged_row(&input, index)}</g>
                <g data-name="all-inputs">{strip(&input, index)}</g>
            </svg>
            <Slider name="pixel" label="Input number" min=1.0 max={PIXELS as f32} step=1.0
                value={settings.pixel as f32} help="Chooses the pixel that the diagram points at."
                onchange={settings.slider(|s, pixel| s.pixel = pixel as usize)} />
        </div>
    }
}

fn image(input: &Input, index: usize) -> Html {
    let place = |i: usize| [(i % SIDE) as f32 * PIXEL, (i / SIDE) as f32 * PIXEL, PIXEL, PIXEL];
    let side = SIDE as f32 * PIXEL;
    html! {
        <>
            {frame([0.0, 0.0, side, side], "paper")}
            {shaded(input, place, "ink")}
            {frame([0.0, place(index)[1], side, PIXEL], "band")}
            {frame(place(index), "chosen")}
        </>
    }
}

fn working(index: usize, value: f32) -> Html {
    let (rows_above, column) = (index / SIDE, index % SIDE + 1);
    html! {
        <>
            {label(format!("Row {}, column {column}", rows_above + 1), [160.0, 24.0], "start strong")}
            {label(format!("{rows_above} × 28 + {column} = input {}", index + 1), [160.0, 48.0], "start")}
            {label(format!("Its value is {}", numbers::fixed(value, 2)), [160.0, 84.0], "start strong")}
            {label("0 is paper, 1 is full ink", [160.0, 108.0], "start note")}
        </>
    }
}

fn enlarged_row(input: &Input, index: usize) -> Html {
    let (row, cell) = (index / SIDE, WIDTH / SIDE as f32);
    let place = |column: usize| [column as f32 * cell, ROW_TOP, cell, cell];
    html! {
        <>
            {label(format!("Row {}: 28 numbers", row + 1), [0.0, ROW_TOP - 10.0], "start note")}
            {for (0..SIDE).map(|column| frame(place(column), "paper"))}
            {shaded(&input[row * SIDE..][..SIDE], place, "ink")}
            {frame(place(index % SIDE), "chosen")}
        </>
    }
}

/// All the inputs, and a funnel from the enlarged row to its place among them.
fn strip(input: &Input, index: usize) -> Html {
    let thin = WIDTH / PIXELS as f32;
    let place = |i: usize| [i as f32 * thin, STRIP_TOP, thin, STRIP_HEIGHT];
    let (start, length) = (place(index / SIDE * SIDE)[0], SIDE as f32 * thin);
    let (top, below) = (ROW_TOP + WIDTH / SIDE as f32, STRIP_TOP + STRIP_HEIGHT + 11.0);
    html! {
        <>
            <path class="funnel" d={format!("M0 {top}H{WIDTH}L{} {STRIP_TOP}H{start}z", start + length)} />
            {frame([0.0, STRIP_TOP, WIDTH, STRIP_HEIGHT], "paper")}
            {shaded(input, place, "ink")}
            {frame([start, STRIP_TOP, length, STRIP_HEIGHT], "band")}
            {frame(place(index), "chosen")}
            {label("1", [0.0, below], "start note")}
            {label("All 28 rows, end to end", [WIDTH / 2.0, below], "note")}
            {label("784", [WIDTH, below], "end note")}
        </>
    }
}
