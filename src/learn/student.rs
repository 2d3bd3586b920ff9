//! The student's id. In a lecturer's own lesson it gives the seed of their runs and exercises.

use lesson::{Lesson, Setup};
use marking::student::{self, LONGEST_ID};
use ui::course::Lab;
use ui::page::{guided, route};
use ui::store::{KeptState, state, use_kept};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::step_text::StepText;

const ID: &str = "learn/student-id";

#[hook]
pub fn use_id() -> KeptState<String> {
    use_kept(ID, String::new)
}

/// `None` without an id, and in the course's own lessons.
fn seed() -> Option<u32> {
    let id = state::get::<String>(ID).filter(|id| !id.trim().is_empty())?;
    guided::current().is_some_and(|at| at.page == "learn").then(|| student::seed(&id))
}

#[hook]
pub fn use_seed() -> Option<u32> {
    state::use_changes();
    seed()
}

/// The query of one of a step's links, as this student gets it.
pub fn seeded(lesson: &Lesson, index: usize, Setup { lab, query, .. }: &Setup) -> String {
    let seed = seed().and_then(|seed| seed_for(lesson, index, lab, seed));
    seed.map_or_else(|| query.clone(), |seed| student::with_seed(query, seed))
}

/// The seed that the runs of a step must have in this lab, if any.
pub fn seed_for(lesson: &Lesson, index: usize, lab: &str, seed: u32) -> Option<u32> {
    let has_seed = Lab::find(lab).is_some_and(|lab| (lab.keys)().contains(&"seed"));
    (has_seed && student::seeds_step(lesson, index)).then_some(seed)
}

/// Whether a lab's query has this seed. A link leaves out the default, which is 1.
pub fn has_seed(query: &str, seed: u32) -> bool {
    let given = query.rsplit('&').find_map(|pair| pair.strip_prefix("seed="));
    given.unwrap_or("1").parse() == Ok(seed)
}

/// Puts the student's seed back when the id changes, or a control gives the lab another.
#[hook]
pub fn use_student_seed(text: &StepText) {
    let (seed, route) = (use_seed(), route::use_route());
    let seed = seed.and_then(|seed| seed_for(&text.open.lesson, text.index, &route.page, seed));
    use_effect_with((seed, route), |(seed, _)| {
        let query = route::lab_query();
        if let Some(seed) = seed.filter(|&seed| !has_seed(&query, seed)) {
            route::open_as(
                &route::current().page,
                &student::with_seed(&query, seed),
                route::is_given(),
            );
        }
    });
}

#[component]
pub fn StudentId() -> Html {
    let id = use_id();
    let oninput = id
        .setter()
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let hint = match id.trim() {
        "" => "If this is homework, enter it first. It gives you your own numbers.".into(),
        id => format!("Your runs and exercises have the seed {}.", student::seed(id)),
    };
    html! {
        <div class="field">
            <label>
                <span class="field-label">{"Your student id"}</span>
                <input type="text" data-testid="student-id" autocomplete="off" autocapitalize="off" spellcheck="false"
                    maxlength={LONGEST_ID.to_string()} value={(*id).clone()} {oninput} />
            </label>
            <p class="hint">{hint}</p>
        </div>
    }
}
