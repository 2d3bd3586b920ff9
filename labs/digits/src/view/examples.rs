//! The first few test images, each with its right answer.

use ui::job::use_answer;
use yew::prelude::*;

use super::PanelProps;
use super::forward::{input_of, picture};
use crate::{TestAnswer, TestQuery};

const SHOWN: usize = 30;

#[component]
pub fn Examples(PanelProps { settings, test, .. }: &PanelProps) -> Html {
    let answer = use_answer(test, Some(TestQuery::FirstImages(SHOWN)));
    let Some(TestAnswer::Images(images, _)) = answer.as_deref() else { return Html::default() };
    let tile = |(image, &label): (_, &u8)| {
        let name = settings.names.of(label.into());
        html! {
            <figure>
                {picture(&input_of(image), "A test image")}
                <figcaption class="hint" translate="no">{name}</figcaption>
            </figure>
        }
    };
    html! {
        <div class="card stack" data-name="examples">
            <h2>{"Some test images, and their right answers"}</h2>
            <div class="digits-examples">{for images.images().iter().zip(images.labels()).map(tile)}</div>
        </div>
    }
}
