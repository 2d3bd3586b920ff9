//! The confusion matrix, whose cells open their images.

use nn::digits::{Image, PIXELS, Verdict, to_input};
use ui::export::Cell;
use ui::job::{Job, use_answer};
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{SaveCsv, SavePicture};
use yew::prelude::*;

use super::Overlay;
use super::model::picture;
use crate::{ExamAnswer, ExamQuery, ExamTask, Names};

const PAGE: usize = 20;

/// A cell as `[label, guess]`, or else all the mistakes; and a page of its images.
type Choice = (Option<[u8; 2]>, usize);

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub names: Names,
    pub exam: Job<ExamTask>,
    pub onoverlay: Callback<Option<Overlay>>,
}

#[component]
pub fn Panel(PanelProps { names, exam, onoverlay }: &PanelProps) -> Html {
    let choice = use_state(Choice::default);
    let marks = exam.snapshot().and_then(|marks| (*marks).clone());
    let confusion = marks.map(|marks| marks.confusion).unwrap_or_default();
    let (cell, page) = *choice;
    let listed =
        |&(place, _): &([u8; 2], u32)| cell.map_or(place[0] != place[1], |cell| cell == place);
    let count = cells(&confusion).filter(listed).map(|(_, count)| count as usize).sum::<usize>();
    let page = page.min(count.saturating_sub(1) / PAGE);
    let answer = use_answer(exam, Some(ExamQuery::Images { cell, skip: page * PAGE, take: PAGE }));
    if confusion.is_empty() {
        return html!(<p class="empty">{"The network has not been tested yet."}</p>);
    }

    let choose = Callback::from(move |chosen| choice.set(chosen));
    let title = cell.map_or("All mistakes".into(), |cell| described(*names, cell));
    let turn = |text: &'static str, to: Option<usize>| {
        let onclick = choose.reform(move |_| (cell, to.unwrap_or(page)));
        html!(<button class="small" disabled={to.is_none()} {onclick}>{text}</button>)
    };
    html! {
        <div class="columns digits-mistakes">
            {matrix(&confusion, *names, cell, &choose)}
            <div class="card stack">
                <div class="card-head">
                    <h2>{format!("{title}: {}", numbers::whole(count))}</h2>
                    if cell.is_some() {
                        <button class="quiet small" onclick={choose.reform(|_| (None, 0))}>{"All mistakes"}</button>
                    }
                    <SavePicture title={title.clone()} of=".digits-gallery" />
                </div>
                <div class="digits-gallery">
                    if let Some(ExamAnswer::Images(images, verdicts)) = answer.as_deref() {
                        {for images.images().iter().zip(verdicts).map(|(image, verdict)| tile(image, verdict, *names, onoverlay))}
                    }
                </div>
                <div class="toolbar">
                    <p class="hint">{"Label → guess, surest first. Pick one to feed it to the network."}</p>
                    <div class="row">
                        {turn("Previous", page.checked_sub(1))}
                        {turn("Next", Some(page + 1).filter(|next| next * PAGE < count))}
                    </div>
                </div>
            </div>
        </div>
    }
}

fn cells(confusion: &[Vec<u32>]) -> impl Iterator<Item = ([u8; 2], u32)> {
    (0..=u8::MAX).zip(confusion).flat_map(|(label, row)| {
        (0..=u8::MAX).zip(row).map(move |(guess, &count)| ([label, guess], count))
    })
}

fn described(names: Names, [label, guess]: [u8; 2]) -> String {
    format!("{} read as {}", names.of(label.into()), names.of(guess.into()))
}

fn tile(
    image: &Image,
    verdict: &Verdict,
    names: Names,
    onpick: &Callback<Option<Overlay>>,
) -> Html {
    let mut input = [0.0; PIXELS];
    to_input(image, &mut input);
    let &Verdict { label, guess, confidence } = verdict;
    let sure =
        format!("{}, {} sure", described(names, [label, guess]), numbers::percent(confidence));
    html! {
        <button data-testid="test-image" data-label={label.to_string()} data-guess={guess.to_string()} title={sure.clone()}
            onclick={onpick.reform(move |_| Some(Overlay::Image(Box::new(input))))}>
            {picture(&input, sure)}
            {format!("{} → {}", names.of(label.into()), names.of(guess.into()))}
        </button>
    }
}

fn matrix(
    confusion: &[Vec<u32>],
    names: Names,
    open: Option<[u8; 2]>,
    choose: &Callback<Choice>,
) -> Html {
    let mistakes = cells(confusion).filter(|([label, guess], _)| label != guess);
    let worst = mistakes.map(|(_, count)| count).max().unwrap_or(0).max(1);
    let cell = |(place @ [label, guess], count): ([u8; 2], u32)| {
        let tint = if label == guess {
            Ink::POSITIVE.tint(0.4)
        } else {
            Ink::NEGATIVE.tint(0.1 + count as f32 / worst as f32)
        };
        html! {
            <td>
                if count > 0 {
                    <button data-testid="confusion" data-label={label.to_string()} data-guess={guess.to_string()} data-value={count.to_string()}
                        aria-label={format!("{count}: {}", described(names, place))} aria-pressed={(open == Some(place)).to_string()}
                        style={format!("background: {tint}")} onclick={choose.reform(move |_| (Some(place), 0))}>{count}</button>
                }
            </td>
        }
    };
    let (classes, all) = (confusion.len(), Vec::from_iter(cells(confusion)));
    let saved = confusion.to_vec();
    let rows = move |()| {
        let row = |([label, guess], count): ([u8; 2], u32)| {
            vec![
                names.of(label.into()).into(),
                names.of(guess.into()).into(),
                Cell::Number(count as f32),
            ]
        };
        [["Label", "Guess", "Images"].map(Cell::from).to_vec()]
            .into_iter()
            .chain(cells(&saved).map(row))
            .collect()
    };
    html! {
        <div class="card">
            <div class="card-head"><h2>{"Confusion matrix"}</h2><SaveCsv title="Confusion matrix" {rows} /></div>
            <div class="scroll" tabindex="0" role="group" aria-label="Confusion matrix">
                <table class={classes!("digits-confusion", (names == Names::Fashion).then_some("words"))}>
                    <caption class="hint">{"Rows are the true labels, columns the network’s guesses."}</caption>
                    <thead><tr><td />for guess in 0..classes { <th scope="col">{names.of(guess)}</th> }</tr></thead>
                    <tbody>
                        for (label, row) in all.chunks(classes).enumerate() {
                            <tr><th scope="row">{names.of(label)}</th>{for row.iter().copied().map(cell)}</tr>
                        }
                    </tbody>
                </table>
            </div>
        </div>
    }
}
