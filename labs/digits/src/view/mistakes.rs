//! The Mistakes tab. A cell of the confusion matrix opens its images, and an image goes on the pad.

use nn::digits::{Image, Prediction};
use ui::job::use_answer;
use ui::numbers;
use ui::widgets::SavePicture;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::PanelProps;
use super::confusion::{Place, cells, described, matrix};
use super::forward::{input_of, picture};
use super::pad_content::Overlay;
use crate::{TestAnswer, TestQuery};

const PAGE: usize = 20;

#[derive(Clone, Copy, Default, PartialEq)]
struct Listed {
    /// `None` is all the mistakes.
    cell: Option<Place>,
    page: usize,
}

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let (test, names) = (&props.test, props.settings.names);
    let (listed, gallery) = (use_state(Listed::default), use_node_ref());
    let results = test.snapshot().filter(|_| !test.is_stale()).and_then(|it| (*it).clone());
    let confusion = results.map(|results| results.confusion).unwrap_or_default();
    let cell = listed.cell;
    let is_listed = |place: Place| cell.map_or(place[0] != place[1], |cell| cell == place);
    let count: usize = cells(&confusion).filter(|it| is_listed(it.0)).map(|it| it.1 as usize).sum();
    let page = listed.page.min(count.saturating_sub(1) / PAGE);
    let answer = use_answer(test, Some(TestQuery::Images { cell, skip: page * PAGE, take: PAGE }));
    let images: Vec<_> = match answer.as_deref() {
        Some(TestAnswer::Images(images, predictions)) => {
            images.images().iter().zip(predictions).collect()
        }
        _ => Vec::new(),
    };
    // On a phone the images are below the matrix.
    use_effect_with((cell, images.len(), gallery.clone()), |(cell, _, gallery)| {
        if let Some(gallery) = gallery.cast::<Element>().filter(|_| cell.is_some()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            gallery.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    if confusion.is_empty() {
        return html!(<p class="empty">{"The network has not been tested yet."}</p>);
    }

    let list = Callback::from(move |chosen| listed.set(chosen));
    let title = cell.map_or("All mistakes".into(), |cell| described(names, cell));
    let turn = |text: &'static str, to: Option<usize>| {
        let onclick = list.reform(move |_| Listed { cell, page: to.unwrap_or(page) });
        html!(<button class="small" disabled={to.is_none()} {onclick}>{text}</button>)
    };
    html! {
        <div class="columns digits-mistakes">
            {matrix(&confusion, names, cell, &list.reform(|cell| Listed { cell: Some(cell), page: 0 }))}
            <div ref={gallery} class="card stack">
                <div class="card-head">
                    <h2 data-name="mistake-count">{format!("{title}: {}", numbers::whole(count))}</h2>
                    if cell.is_some() {
                        <button class="quiet small" onclick={list.reform(|_| Listed::default())}>{"Show all"}</button>
                    }
                    <SavePicture title={title.clone()} of=".digits-gallery" />
                </div>
                <div class="digits-gallery">{for images.iter().map(|&image| tile(props, image))}</div>
                <p class="hint">{"Right answer → guess, most confident first. Pick one to put it on the pad."}</p>
                <div class="row">
                    {turn("Previous", page.checked_sub(1))}
                    {turn("Next", Some(page + 1).filter(|next| next * PAGE < count))}
                    {next_image_button(props, &images)}
                </div>
            </div>
        </div>
    }
}

fn put_on_pad(
    props: &PanelProps,
    (image, prediction): (&Image, &Prediction),
) -> Callback<MouseEvent> {
    let overlay = Overlay::TestImage { input: input_of(image), label: prediction.label };
    props.pad.set_overlay.reform(move |_| Some(overlay.clone()))
}

/// Goes through the listed images, one at a time.
fn next_image_button(props: &PanelProps, images: &[(&Image, &Prediction)]) -> Html {
    let on_pad = props.pad.pass.as_ref().map(|pass| &pass.input);
    let current = images.iter().position(|(image, _)| Some(&input_of(image)) == on_pad);
    let next = images.get(current.map_or(0, |current| (current + 1) % images.len()));
    let onclick = next.map(|&image| put_on_pad(props, image));
    html!(<button data-testid="next-image" disabled={next.is_none()} {onclick}>{"Put one on the pad"}</button>)
}

fn tile(props: &PanelProps, (image, prediction): (&Image, &Prediction)) -> Html {
    let (names, &Prediction { label, guess, confidence }) = (props.settings.names, prediction);
    let sure =
        format!("{}, {} sure", described(names, [label, guess]), numbers::percent(confidence));
    html! {
        <button data-testid="test-image" data-label={label.to_string()} data-guess={guess.to_string()}
            title={sure.clone()} onclick={put_on_pad(props, (image, prediction))}>
            {picture(&input_of(image), sure)}
            {format!("{} → {}", names.of(label.into()), names.of(guess.into()))}
        </button>
    }
}
