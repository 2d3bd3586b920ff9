//! The confusion matrix: how many test images of each class were read as each class.

use ui::export::{self, Cell};
use ui::plots::Ink;
use ui::widgets::SaveCsv;
use yew::prelude::*;

use crate::Names;

/// `[label, guess]`
pub type Place = [u8; 2];

pub fn cells(confusion: &[Vec<u32>]) -> impl Iterator<Item = (Place, u32)> {
    (0..=u8::MAX).zip(confusion).flat_map(|(label, row)| {
        (0..=u8::MAX).zip(row).map(move |(guess, &count)| ([label, guess], count))
    })
}

pub fn described(names: Names, [label, guess]: Place) -> String {
    format!("{} read as {}", names.of(label.into()), names.of(guess.into()))
}

pub fn matrix(
    confusion: &[Vec<u32>],
    names: Names,
    open: Option<Place>,
    onopen: &Callback<Place>,
) -> Html {
    let mistakes = cells(confusion).filter(|([label, guess], _)| label != guess);
    let worst = mistakes.map(|(_, count)| count).max().unwrap_or(0).max(1);
    let cell = |&(place @ [label, guess], count): &(Place, u32)| {
        let tint = match label == guess {
            true => Ink::POSITIVE.tint(0.4),
            false => Ink::NEGATIVE.tint(0.1 + count as f32 / worst as f32),
        };
        html! {
            <td>
                if count > 0 {
                    <button data-testid="confusion" data-label={label.to_string()} data-guess={guess.to_string()}
                        data-value={count.to_string()} aria-label={format!("{count}: {}", described(names, place))}
                        aria-pressed={(open == Some(place)).to_string()} style={format!("background: {tint}")}
                        onclick={onopen.reform(move |_| place)}>{count}</button>
                }
            </td>
        }
    };
    let (classes, all) = (confusion.len(), Vec::from_iter(cells(confusion)));
    let saved = all.clone();
    let row = move |&([label, guess], count): &(Place, u32)| {
        [names.of(label.into()).into(), names.of(guess.into()).into(), Cell::Number(count as f32)]
    };
    let rows = move |()| export::table(["Label", "Guess", "Images"], saved.iter().map(row));
    html! {
        <div class="card">
            <div class="card-head"><h2>{"Confusion matrix"}</h2><SaveCsv title="Confusion matrix" {rows} /></div>
            <div class="scroll" tabindex="0" role="group" aria-label="Confusion matrix">
                <table class={classes!("digits-confusion", (names == Names::Fashion).then_some("words"))}>
                    <caption class="hint">{"Rows are the right answers. Columns are the network’s guesses."}</caption>
                    <thead><tr><td />for guess in 0..classes { <th scope="col">{names.of(guess)}</th> }</tr></thead>
                    <tbody>
                        for (label, row) in all.chunks(classes).enumerate() {
                            <tr><th scope="row">{names.of(label)}</th>{for row.iter().map(cell)}</tr>
                        }
                    </tbody>
                </table>
            </div>
        </div>
    }
}
