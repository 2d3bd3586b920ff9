//! A matrix of any size as a table of numbers to click. Only the cells near the view exist.

use linalg::Matrix;
use runtime::{Frame, Viewport};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::numbers;
use crate::page::guided;
use crate::plots::Ink;

/// A cell's height and width, then those of the headings, in rem. The style sheet has them too.
const CELL: [f32; 2] = [2.0, 5.25];
const HEADING: [f32; 2] = [2.75, 6.5];
/// So few columns are squeezed to fit a phone.
const FEW: usize = 4;

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    /// Each cell's test id.
    pub name: AttrValue,
    pub label: AttrValue,
    /// What the rows are.
    pub corner: AttrValue,
    pub frame: Frame,
    /// The piece that `frame` describes.
    pub values: Matrix,
    pub selected: Option<[usize; 2]>,
    pub onpick: Callback<[usize; 2]>,
    /// Asks for another piece.
    pub onscroll: Callback<Viewport>,
    /// It scrolls back to its corner when this changes.
    #[prop_or_default]
    pub home: AttrValue,
}

#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    let SheetProps { name, label, corner, frame, values, selected, onpick, onscroll, home } = props;
    // In a lesson it is a picture, not a field of buttons.
    let can_pick = guided::use_lesson().is_none();
    let scroller = use_node_ref();
    use_effect_with((scroller.clone(), home.clone()), |(scroller, _)| {
        scroller.cast::<Element>().iter().for_each(|sheet| sheet.scroll_to_with_x_and_y(0.0, 0.0));
    });
    // The shades are set by the corner, so that they hold still during a scroll.
    let largest = use_mut_ref(|| 1.0);
    if frame.first == [0, 0] {
        largest
            .replace(values.values().iter().fold(1e-9, |most: f32, value| most.max(value.abs())));
    }
    let largest = *largest.borrow();
    let [rows, columns] = &frame.labels;
    let [height, width] = [0, 1].map(|axis| HEADING[axis] + CELL[axis] * frame.totals[axis] as f32);
    let [top, left] = [0, 1].map(|axis| CELL[axis] * frame.first[axis] as f32);
    let is_here = |at: &[usize; 2]| {
        (0..2).all(|axis| frame.labels[axis].iter().any(|label| label.0 == at[axis]))
    };
    let tab_stop = selected
        .filter(is_here)
        .or(rows.first().zip(columns.first()).map(|(row, column)| [row.0, column.0]));

    let cell = |i: usize, j: usize| {
        let (at, value) = ([rows[i].0, columns[j].0], values[(i, j)]);
        // What is left of a 0 after a reconstruction would otherwise read as 3e−8.
        let shown = if value.abs() < 1e-5 * largest.min(10.0) { 0.0 } else { value };
        let tint = Ink::by_sign(shown).tint(0.8 * (shown.abs() / largest).sqrt().min(1.0));
        let tabindex = can_pick.then_some(if tab_stop == Some(at) { "0" } else { "-1" });
        html! {
            <td key={at[1]}>
                <@{if can_pick { "button" } else { "span" }} class={(shown == 0.0).then_some("zero")}
                    style={(shown != 0.0).then(|| format!("background: {tint}"))} data-testid={name}
                    data-row={rows[i].1.clone()} data-column={columns[j].1.clone()} data-value={value.to_string()}
                    aria-pressed={can_pick.then(|| (*selected == Some(at)).to_string())} {tabindex}
                    onclick={can_pick.then(|| onpick.reform(move |_| at))}>{numbers::short(shown)}</@>
            </td>
        }
    };
    let line = |(i, (index, text)): (usize, &(usize, String))| {
        html! {
            <tr key={*index}>
                <th scope="row" title={text.clone()}>{text}</th>
                <>{for (0..columns.len()).map(|j| cell(i, j))}</>
            </tr>
        }
    };
    let table_width = HEADING[1] + CELL[1] * columns.len() as f32;
    html! {
        <div ref={scroller} class={classes!("sheet", "scroll", (frame.totals[1] <= FEW).then_some("few"))}
            role="group" aria-label={label} data-testid={format!("{name}-sheet")} tabindex={(!can_pick).then_some("0")}
            onscroll={onscroll.reform(move |event: Event| follow(&event.target_unchecked_into(), [height, width]))}
            onkeydown={walk}>
            <div style={format!("height: {height}rem; width: {width}rem; padding: {top}rem 0 0 {left}rem")}>
                <table style={format!("width: {table_width}rem")} translate="no">
                    <thead><tr>
                        <th scope="col">{corner}</th>
                        for (_, text) in columns { <th scope="col" title={text.clone()}><span>{text}</span></th> }
                    </tr></thead>
                    <tbody>{for rows.iter().enumerate().map(line)}</tbody>
                </table>
            </div>
        </div>
    }
}

/// What to draw for the sheet's scroll position. Other sheets within one `.twin-sheets` keep step.
fn follow(sheet: &Element, size: [f32; 2]) -> Viewport {
    let place = [sheet.scroll_top(), sheet.scroll_left()];
    // A scroll that was only copied from the twin must not be copied back.
    let stamp = format!("{place:?}");
    if sheet.get_attribute("data-copied").as_ref() != Some(&stamp) {
        drop(sheet.remove_attribute("data-copied"));
        let twins = sheet
            .closest(".twin-sheets")
            .ok()
            .flatten()
            .and_then(|pair| pair.query_selector_all(".sheet").ok());
        let twins = twins.iter().flat_map(|list| {
            (0..list.length()).filter_map(|i| list.item(i)?.dyn_into::<Element>().ok())
        });
        for twin in twins.filter(|twin| twin != sheet) {
            drop(twin.set_attribute("data-copied", &stamp));
            twin.scroll_to_with_x_and_y(place[1].into(), place[0].into());
        }
    }
    let pixels = [sheet.scroll_height(), sheet.scroll_width()];
    let [row, column] = [0, 1].map(|axis| {
        (place[axis] as f32 / pixels[axis].max(1) as f32 * size[axis] / CELL[axis]) as usize
    });
    Viewport {
        first: [(row / 2 * 2).saturating_sub(4), column.saturating_sub(2)],
        ..Viewport::default()
    }
}

/// The arrow keys move from cell to cell.
fn walk(event: KeyboardEvent) {
    let next = || {
        let cell = event.target_unchecked_into::<Element>().parent_element()?;
        let in_row = |row: Option<Element>| {
            let place =
                std::iter::successors(Some(cell.clone()), Element::previous_element_sibling)
                    .count();
            row?.query_selector(&format!(":scope > :nth-child({place})")).ok()?
        };
        let next = match event.key().as_str() {
            "ArrowLeft" => cell.previous_element_sibling(),
            "ArrowRight" => cell.next_element_sibling(),
            "ArrowUp" => in_row(cell.parent_element()?.previous_element_sibling()),
            "ArrowDown" => in_row(cell.parent_element()?.next_element_sibling()),
            _ => None,
        };
        next?.first_element_child()?.dyn_into::<HtmlElement>().ok()
    };
    if let Some(button) = next() {
        event.prevent_default();
        drop(button.focus());
        button.click();
    }
}
