//! Choices, blanks and written answers, and the feedback that an answer gets.

use lesson::{Link, Node, Verdict, plain_text};
use ui::watched::{Watched, use_watch};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::prose::Prose;
use super::step_text::StepText;

/// In characters.
const LONGEST_ESSAY: usize = 5000;

thread_local! {
    /// The step and the blank that is being typed in. Half a number should not be called wrong.
    static TYPING: Watched<Option<(usize, usize)>> = Watched::default();
}

fn set_typing(now: Option<(usize, usize)>) {
    TYPING.with(|typing| typing.change(|typing| *typing = now));
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right(_) => "right",
        Verdict::Noted(_) => "noted",
        Verdict::Wrong(_) | Verdict::NotANumber => "wrong",
    }
}

/// It is there before the answer, so that a screen reader announces what appears in it.
fn feedback(text: &StepText, verdict: Option<Verdict>) -> Html {
    let said = verdict.map(|verdict| {
        let (opening, rest): (_, &[Node]) = match verdict {
            Verdict::Right(rest) => ("Right.", rest),
            Verdict::Wrong([]) => ("Not yet. Try again.", &[]),
            Verdict::Wrong(rest) => ("Not quite.", rest),
            Verdict::Noted(rest) => ("Your answer is kept.", rest),
            Verdict::NotANumber => ("Type a number, such as 3, −0.5 or 3/4.", &[]),
        };
        html! {
            <p class="lesson-feedback" data-testid="learn-feedback" data-verdict={name(verdict)}>
                <strong>{opening}</strong>{" "}{text.all(rest)}
            </p>
        }
    });
    html!(<div class="lesson-reply" role="status">{said}</div>)
}

pub fn choice(text: &StepText, index: usize) -> Html {
    let (step, chosen) = (text.step(), text.done().choices.get(&index).copied());
    let choice = &step.choices[index];
    let verdict = chosen.and_then(|chosen| choice.judge(chosen));
    let button = |option: usize| {
        let (is_chosen, edited) = (chosen == Some(option), text.clone());
        let onclick = move |_| edited.edit(|work| work.choices.extend([(index, option)]));
        html! {
            <button data-testid="learn-choice" aria-pressed={is_chosen.to_string()} {onclick}
                data-verdict={verdict.filter(|_| is_chosen).map(name)}>
                <span>{text.label(&choice.options[option].text)}</span>
            </button>
        }
    };
    let question = step.body.windows(2).find(|pair| pair[1] == Node::Choice(index));
    let label = question.map_or("Choose one".into(), |pair| plain_text(&pair[..1]));
    html! {
        <div class="lesson-choice" role="group" aria-label={label}>
            <div class="lesson-options">{for (0..choice.options.len()).map(button)}</div>
            {feedback(text, verdict)}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct BlankProps {
    pub text: StepText,
    pub index: usize,
}

/// Each key that is typed is kept, so an answer needs no Enter to survive.
#[component]
pub fn Blank(&BlankProps { ref text, index }: &BlankProps) -> Html {
    let typed = text.done().blanks.remove(&index).unwrap_or_default();
    let is_right = text.step().blanks[index].judge(&typed).is_some_and(Verdict::is_accepted);
    let edited = text.clone();
    let oninput = move |event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        set_typing(Some((edited.index, index)));
        edited.edit(|work| drop(work.blanks.insert(index, typed)));
    };
    html! {
        <input type="text" class="lesson-blank" data-testid="learn-answer" data-done={is_right.to_string()}
            aria-label={format!("Answer {}, a number", index + 1)} placeholder="?" maxlength="40" autocomplete="off"
            value={typed} {oninput} onchange={|_| set_typing(None)} onblur={|_| set_typing(None)} />
    }
}

#[component]
fn BlankFeedback(&BlankProps { ref text, index }: &BlankProps) -> Html {
    use_watch(&TYPING);
    let is_typing = TYPING.with(|typing| *typing.get() == Some((text.index, index)));
    let typed = text.done().blanks.remove(&index).unwrap_or_default();
    let verdict = text.step().blanks[index].judge(&typed);
    let waits = is_typing && verdict.is_some_and(|verdict| !verdict.is_accepted());
    html! {
        <>
            {feedback(text, verdict.filter(|_| !waits))}
            if waits { <p class="hint">{"Press Enter to check."}</p> }
        </>
    }
}

/// Each key that is typed is kept.
fn essay(text: &StepText, index: usize, question: &[Node]) -> Html {
    let (value, edited) = (text.done().written.remove(&index).unwrap_or_default(), text.clone());
    let is_full = value.encode_utf16().count() >= LONGEST_ESSAY;
    let oninput = move |event: InputEvent| {
        // A textarea has the same `value` property.
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        edited.edit(|work| drop(work.written.insert(index, typed)));
    };
    html! {
        <>
            <textarea class="lesson-essay" data-testid="learn-written" aria-label={plain_text(question)} rows="4"
                placeholder="Your answer, in your own words" maxlength={LONGEST_ESSAY.to_string()} {value} {oninput} />
            if is_full { <p class="hint" role="status">{format!("An answer ends at {LONGEST_ESSAY} characters.")}</p> }
        </>
    }
}

/// The feedback for each blank within a node, and the box for each written answer.
pub fn feedback_after(text: &StepText, node: &Node) -> Html {
    match node {
        Node::Blank(index) => html!(<BlankFeedback text={text.clone()} index={*index} />),
        Node::Link(Link::Essay(index), question) => essay(text, *index, question),
        _ => node.children().iter().map(|child| feedback_after(text, child)).collect(),
    }
}
