//! What the lab's tables share.

use yew::prelude::*;

/// A table's head. The columns from `first_number` on hold numbers.
pub fn headings<'a>(names: impl IntoIterator<Item = &'a str>, first_number: usize) -> Html {
    let heading = |(column, name): (usize, &str)| {
        html! {
            <th scope="col" class={(column >= first_number).then_some("number")}>{name}</th>
        }
    };
    html!(<thead><tr>{for names.into_iter().enumerate().map(heading)}</tr></thead>)
}
