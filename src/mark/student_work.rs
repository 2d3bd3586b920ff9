//! One student's answers, with a box for the lecturer's own points.

use std::rc::Rc;

use marking::gradebook::number;
use marking::{Finding, Kind, Marked, Question, Sheet};
use ui::page::route;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::Marker;

#[derive(Properties, PartialEq)]
pub struct StudentWorkProps {
    pub marker: Rc<Marker>,
    pub sheet: Sheet,
    /// The next student who has an answer left to mark.
    pub next: Option<String>,
    /// The index of a question, and its points. `None` takes them back.
    pub ongive: Callback<(usize, Option<f32>)>,
    pub onshow: Callback<Option<String>>,
}

#[component]
pub fn StudentWork(
    StudentWorkProps { marker, sheet, next, ongive, onshow }: &StudentWorkProps,
) -> Html {
    let (questions, card) = (&marker.questions, use_node_ref());
    use_effect_with(card.clone(), |card| {
        let first = |card: HtmlElement, selector| card.query_selector(selector).ok()?;
        let find = |selector| card.cast().and_then(|card| first(card, selector));
        let target = find("[data-finding=open] input").or_else(|| find("h2"));
        target.map(|it| wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(it).focus());
    });
    let (points, total) = (number(sheet.points(questions)), number(Question::total(questions)));
    let to_next = next.clone().map(|next| onshow.reform(move |_| Some(next.clone())));
    html! {
        <section ref={card} class="card stack student-work" data-testid="student-work">
            <div class="card-head">
                <h2 tabindex="-1">{format!("{}: {points} of {total}", sheet.student)}</h2>
                <button class="quiet small" onclick={onshow.reform(|_| None)}>{"Close"}</button>
            </div>
            <p class="hint">{format!("Seed {}. From {}", marking::student::seed(&sheet.student), sheet.file)}</p>
            for (index, (question, mark)) in questions.iter().zip(&sheet.marks).enumerate() {
                {answer(question, mark, ongive.reform(move |points| (index, points)))}
            }
            if let Some(onclick) = to_next {
                <button class="primary" data-testid="next-to-mark" {onclick}>{"Next student to mark"}</button>
            }
        </section>
    }
}

fn answer(question: &Question, mark: &Marked, ongive: Callback<Option<f32>>) -> Html {
    let (finding, words) = match mark.finding {
        Finding::Right => ("right", "Right"),
        Finding::Wrong => ("wrong", "Wrong"),
        Finding::Unanswered => ("unanswered", "Not done"),
        Finding::Noted => ("noted", "No points"),
        Finding::Open if mark.given.is_some() => ("marked", "Marked by you"),
        Finding::Open => ("open", "For you to mark"),
    };
    let link = mark.answer.split_once('?').filter(|_| question.kind == Kind::Goal);
    let note = match question.kind {
        Kind::Goal => mark.note.clone(),
        _ if mark.finding == Finding::Right || mark.note.is_empty() => String::new(),
        _ => format!("The right answer: {}", mark.note),
    };
    let is_given =
        matches!(question.kind, Kind::Goal | Kind::Written) && mark.finding != Finding::Unanswered;
    html! {
        <div class="answer" data-testid="answer" data-number={question.number.clone()} data-finding={finding}>
            <p><strong>{&question.number}</strong>{" "}{&question.text}</p>
            if let Some((lab, query)) = link {
                <a href={route::address(lab, query)} target="_blank">{&mark.answer}</a>
            } else if !mark.answer.is_empty() {
                <blockquote>{&mark.answer}</blockquote>
            }
            <p class="hint"><strong class="finding">{words}{". "}</strong>{note}</p>
            if is_given { <Points question={question.clone()} mark={mark.clone()} {ongive} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PointsProps {
    question: Question,
    mark: Marked,
    ongive: Callback<Option<f32>>,
}

/// Points are kept as they are typed. What is not a number within the limits counts as none.
#[component]
fn Points(PointsProps { question, mark, ongive }: &PointsProps) -> Html {
    let (typed, most) = (use_state(|| mark.given.map(number).unwrap_or_default()), question.points);
    let read = move |text: &str| {
        let points = text.trim().replace(',', ".").parse::<f32>().ok();
        points.filter(|points| (0.0..=most).contains(points)).map(f32::abs)
    };
    let is_bad = !typed.trim().is_empty() && read(&typed).is_none();
    let (value, placeholder) =
        ((*typed).clone(), (mark.finding != Finding::Open).then(|| number(mark.points(question))));
    let oninput = ongive.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        typed.set(text.clone());
        read(&text)
    });
    html! {
        <label class="points">
            <input type="text" inputmode="decimal" autocomplete="off" data-testid="points"
                aria-label={format!("Points for {}", question.number)} aria-invalid={is_bad.to_string()}
                {value} {placeholder} {oninput} />
            {format!("of {}", number(most))}
            if is_bad { <span role="alert">{format!("Type a number from 0 to {}.", number(most))}</span> }
        </label>
    }
}
