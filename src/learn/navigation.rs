//! Going from step to step, and on to the next lesson.

use lesson::{Lesson, Setup};
use ui::page::guided::{self, LessonKeys};
use ui::page::route;
use yew::prelude::*;

use super::load::Source;
use super::path;
use super::step_text::StepText;

/// Between two steps with the same settings the lab stays as the student left it, and a run goes on.
pub fn go(lesson: &Lesson, from: usize, to: usize) {
    let (Some(step), Some(here)) = (lesson.steps.get(to), guided::current()) else { return };
    let setups = lesson.setup_at(from).zip(lesson.setup_at(to));
    let stays = setups.is_some_and(|(old, new)| old.has_settings_of(new));
    let lab = if stays { here.keys.lab.clone() } else { String::new() };
    guided::open(LessonKeys { step: step.id.clone(), lab, ..here.keys });
}

/// Whether a link gives settings away. Choosing a tab solves no challenge.
pub fn gives_settings(setup: &Setup) -> bool {
    !route::without_tab(&setup.query).is_empty()
}

/// "Step 3 of 9". Optional steps are counted by themselves.
pub fn position(lesson: &Lesson, index: usize) -> String {
    let main = lesson.main_steps().count();
    match index.checked_sub(main) {
        None => format!("Step {} of {main}", index + 1),
        Some(further) => format!("Going further: {} of {}", further + 1, lesson.steps.len() - main),
    }
}

/// Back and Next. Next always works, so a step can be skipped.
pub fn buttons(text: &StepText, turn: &Callback<isize>) -> Html {
    let (lesson, index) = (&text.open.lesson, text.index);
    let (is_last, ends_main) =
        (index + 1 == lesson.steps.len(), index + 1 == lesson.main_steps().count());
    let is_ready = text.work.has_done(text.step()) || !text.step().has_tasks();
    html! {
        <>
            <button data-testid="learn-back" disabled={index == 0} onclick={turn.reform(|_| -1)}>{"Back"}</button>
            if !is_last {
                <button class={classes!("learn-next", (is_ready && !ends_main).then_some("primary"))}
                    data-testid="learn-next" onclick={turn.reform(|_| 1)}>
                    {if ends_main { "Go further" } else { "Next" }}
                </button>
            }
            if is_last || ends_main {
                {onwards(&text.open.source, if is_last { "learn-next" } else { "learn-next-lesson" })}
            }
        </>
    }
}

fn onwards(source: &Source, id: &'static str) -> Html {
    let Source::Lab(lab) = source else { return Html::default() };
    let (href, words, title) = match path::after(lab) {
        Some(next) => (path::href(next), "Next lesson", Some(next.title)),
        None => (route::href("", ""), "All the lessons", None),
    };
    html!(<a class="button primary learn-next" data-testid={id} {href} {title}>{words}</a>)
}
