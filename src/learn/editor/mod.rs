//! `#/learn/write`: a lesson's text, with the live lesson beside it.

mod draft;
mod names;
mod toolbar;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use lesson::{Lesson, Mistake};
use ui::page::guided::{self, LessonKeys, LessonRoute};
use ui::store::state;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::load::{OpenLesson, Source, use_loading};
use super::own_file::OwnFile;
use super::player::{LearnProps, Player, outside_steps};

/// The lesson follows the text once the typing has paused for this long.
const PAUSE_MS: u32 = 400;
const MOST_MISTAKES: usize = 20;

#[component]
pub fn Editor(LearnProps { at }: &LearnProps) -> Html {
    let (draft, area, caret_line) = (draft::use_draft(), use_node_ref(), use_state_eq(|| None));
    let open = use_latest_lesson(&draft);
    let caret_step =
        open.as_ref().zip(*caret_line).map(|(open, line)| open.lesson.step_on_line(line));
    use_effect_with((open.clone(), caret_step), |(open, caret_step)| {
        open.iter().zip(*caret_step).for_each(|(open, index)| show_afresh(&open.lesson, index));
    });
    let follow_caret = Callback::from({
        let (area, caret_line) = (area.clone(), caret_line.setter());
        move |()| caret_line.set(area.cast().as_ref().and_then(line_of_caret))
    });
    let oninput = follow_caret.reform(|event: InputEvent| {
        draft::set_text(&event.target_unchecked_into::<HtmlTextAreaElement>().value());
    });
    let mistakes = open.iter().flat_map(|open| &open.lesson.mistakes).take(MOST_MISTAKES);
    let preview = match open.clone().filter(|open| !open.lesson.steps.is_empty()) {
        Some(open) => html!(<Player at={with_known_step(at, &open.lesson, caret_step)} {open} />),
        None => outside_steps(html!(<h1>{"The lesson will show here"}</h1>)),
    };
    html! {
        <div class="editor-page">
            <aside class="editor" aria-label="Write a lesson">
                <toolbar::Toolbar draft={draft.clone()} />
                <textarea ref={area.clone()} data-testid="lesson-text" aria-label="The lesson’s Markdown"
                    translate="no" spellcheck="false" value={draft.markdown} {oninput}
                    onkeyup={follow_caret.reform(|_| ())} onclick={follow_caret.reform(|_| ())} />
                <div class="editor-mistakes" role="status">
                    {for mistakes.map(|mistake| mistake_button(mistake, &area, &follow_caret))}
                </div>
                <names::Names />
            </aside>
            <div class="editor-preview">{preview}</div>
        </div>
    }
}

/// The last lesson stays on screen while the next is read.
#[hook]
fn use_latest_lesson(draft: &OwnFile) -> Option<Rc<OpenLesson>> {
    let (settled, latest) = (use_state(|| Rc::new(draft.clone())), use_mut_ref(|| None));
    use_effect_with(draft.clone(), {
        let settled = settled.setter();
        move |draft| {
            let draft = Rc::new(draft.clone());
            let pause = Timeout::new(PAUSE_MS, move || settled.set(draft));
            move || drop(pause)
        }
    });
    let open = use_loading(Source::Draft((*settled).clone()), |source: Source| async move {
        // What was answered or achieved belongs to the text before.
        state::remove(&source.work_key());
        source.open(true).await
    });
    if open.is_some() {
        *latest.borrow_mut() = open;
    }
    latest.borrow().clone()
}

/// A step's id changes while its title is typed.
fn with_known_step(at: &LessonRoute, lesson: &Lesson, caret_step: Option<usize>) -> LessonRoute {
    let mut at = at.clone();
    if lesson.find(&at.keys.step).is_none() {
        at.keys.step = (caret_step.unwrap_or(0) + 1).to_string();
    }
    at
}

/// Shows a step as a student first sees it.
fn show_afresh(lesson: &Lesson, index: usize) {
    let (Some(LessonRoute { keys, .. }), Some(step)) = (guided::current(), lesson.steps.get(index))
    else {
        return;
    };
    if lesson.find(&keys.step).is_some_and(|shown| shown != index) || !keys.lab.is_empty() {
        guided::open(LessonKeys { step: step.id.clone(), ..LessonKeys::default() });
    }
}

/// A text area counts in UTF-16.
fn line_of_caret(area: &HtmlTextAreaElement) -> Option<usize> {
    let caret = area.selection_start().ok()?? as usize;
    Some(
        area.value().encode_utf16().take(caret).filter(|&unit| unit == u16::from(b'\n')).count()
            + 1,
    )
}

fn select_line(area: &HtmlTextAreaElement, line: usize) {
    let text = area.value();
    let mut lengths = text.split_inclusive('\n').map(|line| line.encode_utf16().count() as u32);
    let start: u32 = lengths.by_ref().take(line - 1).sum();
    // The focus scrolls to a caret, but not to a selection.
    let _ = area.set_selection_range(start, start);
    let _ = area.focus();
    let _ = area.set_selection_range(start, start + lengths.next().unwrap_or(1) - 1);
}

fn mistake_button(mistake: &Mistake, area: &NodeRef, moved: &Callback<()>) -> Html {
    let (area, line) = (area.clone(), mistake.line);
    let onclick =
        moved.reform(move |_| area.cast().iter().for_each(|area| select_line(area, line)));
    html!(<button data-testid="lesson-mistake" data-line={line.to_string()} {onclick}>{mistake.to_string()}</button>)
}
