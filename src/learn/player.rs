//! Learn: one step of a lesson at a time, beside the lab.

use std::rc::Rc;

use gloo::utils::document;
use lesson::{LessonWork, Setup, plain_text};
use ui::course::Lab;
use ui::page::guided::{self, LessonRoute};
use ui::page::{Messages, Status, route, use_notice};
use ui::store::state::{self, use_kept};
use ui::watched::fresh_id;
use ui::widgets::Icon;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::editor::Editor;
use super::goals::use_goals;
use super::help::Help;
use super::lab_pane::LabPane;
use super::load::{OpenLesson, Source, use_loading};
use super::own::{self, OwnLesson};
use super::prose::Prose;
use super::step_text::{StepText, mistakes};
use super::{hand_in, header, navigation, path, slides, student};
use crate::header::Header;

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    pub at: LessonRoute,
}

/// The pages `#/learn/<lab>` and `#/learn`.
#[component]
pub fn Learn(LearnProps { at }: &LearnProps) -> Html {
    let file = own::use_file();
    let source = match at.page.strip_prefix("learn/") {
        Some("write") => return html!(<Editor at={at.clone()} />),
        Some(lab) => Lab::find(lab).map(Source::Lab),
        None if at.keys.src.is_empty() => file.map(Source::File),
        None => Some(Source::Site(at.keys.src.clone())),
    };
    match source {
        Some(source) => html!(<Loader {source} at={at.clone()} />),
        None => outside_steps(html!(<OwnLesson />)),
    }
}

pub(super) fn outside_steps(content: Html) -> Html {
    html!(<><Header /><main tabindex="-1"><Messages />{content}</main></>)
}

#[derive(Properties, PartialEq)]
struct LoaderProps {
    source: Source,
    at: LessonRoute,
}

#[component]
fn Loader(LoaderProps { source, at }: &LoaderProps) -> Html {
    match use_loading(source.clone(), |source: Source| source.open(true)) {
        None => outside_steps(html!(<><h1 class="visually-hidden">{"A lesson"}</h1><Status /></>)),
        Some(open) if open.lesson.steps.is_empty() => {
            outside_steps(html!(<>{mistakes(open.lesson.mistakes.iter())}<OwnLesson /></>))
        }
        Some(open) => html!(<Player {open} at={at.clone()} />),
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct PlayerProps {
    pub open: Rc<OpenLesson>,
    pub at: LessonRoute,
}

#[component]
pub(super) fn Player(PlayerProps { open, at }: &PlayerProps) -> Html {
    // In the editor each new text starts its step afresh.
    let edition = use_memo(open.clone(), |_| fresh_id());
    let seed = student::use_seed();
    let open = &*use_memo((open.clone(), seed), |(open, seed)| open.for_student(*seed));
    let (work, framing) =
        (use_kept(&open.source.work_key(), LessonWork::default), route::use_framing());
    let arrival = use_memo((open.clone(), at.visit), |_| arrive(open, at, &work));
    let index = arrival.0;
    use_notice(arrival.1.clone());
    // An experiment's button, later in the step, may show other parts than the step opened with.
    let pressed = use_state(|| None::<(u32, Setup)>);
    let tried =
        pressed.as_ref().filter(|(visit, _)| *visit == at.visit).map(|(_, setup)| setup.clone());
    let ontry = use_callback(at.visit, move |(setup, _): (Setup, Element), &visit| {
        route::frame_lab(&setup.query);
        route::open_as(&setup.lab, &setup.query, navigation::gives_settings(&setup));
        pressed.set(Some((visit, setup)));
    });
    let turn = use_callback((open.clone(), index), |by: isize, (open, index)| {
        let has_turned = slides::turn_page(by);
        if let Some(to) = index.checked_add_signed(by).filter(|_| !has_turned) {
            navigation::go(&open.lesson, *index, to);
        }
    });
    slides::use_clicker(framing.present, turn.clone());

    let own_setup = open.lesson.setup_at(index);
    let page = route::use_route().page;
    let lab = Lab::find(&page);
    let mut setups = tried.iter().chain(own_setup).filter(|setup| setup.lab == page);
    let show =
        setups.find(|setup| !setup.show.is_empty()).map(|it| it.show.clone()).unwrap_or_default();
    let text = StepText { open: open.clone(), index, work, in_article: false, ontry };
    html! {
        <div class={classes!("learn", "learn-page", framing.present.then_some("slides"))}>
            if !framing.embed { {header::header(&text, lab.is_some())} }
            <main tabindex="-1" class={classes!("learn", lab.map(|lab| format!("lab-{}", lab.key)))}>
                <div class="learn-card">
                    <StepView key={format!("{edition} {index}")} ..text.clone() />
                </div>
                <div class="learn-side">
                    <Messages />
                    if let Some(lab) = lab { <LabPane {lab} {show} /> }
                    <Status />
                </div>
                <nav class="learn-nav" aria-label="Steps">
                    {navigation::buttons(&text, &turn)}
                    if framing.present && lab.is_some() { {full_screen_button()} }
                </nav>
            </main>
        </div>
    }
}

fn full_screen_button() -> Html {
    html! {
        <button data-testid="full-screen" aria-label="Full screen" onclick={|_| slides::toggle_full_screen()}
            title="Full screen. For one panel, point at it and press F">{Icon::Fit}</button>
    }
}

/// Finds the step that the address names, and sets the lab for it. Gives its index, and any notice.
fn arrive(open: &OpenLesson, at: &LessonRoute, work: &LessonWork) -> (usize, Option<String>) {
    let (lesson, wanted) = (&open.lesson, &at.keys.step);
    let found = lesson.find(if wanted.is_empty() { &work.place } else { wanted });
    let index = found.unwrap_or(0);
    let id = &lesson.steps[index].id;
    lesson.setup_at(index).iter().for_each(|setup| route::frame_lab(&setup.query));
    match (at.keys.lab.split_once('?'), lesson.setup_at(index)) {
        (Some((lab, query)), _) => guided::set_scene(id, lab, query, route::is_given()),
        (None, Some(setup)) => {
            let query = student::seeded(lesson, index, setup);
            guided::set_scene(id, &setup.lab, &query, navigation::gives_settings(setup));
        }
        (None, None) => guided::set_scene(id, "", "", false),
    }
    let is_lost = found.is_none() && !wanted.is_empty();
    (index, is_lost.then(|| format!("This lesson has no step “{wanted}”. This is its first step.")))
}

#[component]
fn StepView(text: &StepText) -> Html {
    let (lesson, step, heading) = (&text.open.lesson, text.step(), use_node_ref());
    let activity = use_goals(text);
    student::use_student_seed(text);
    use_effect_with((), {
        let (text, heading) = (text.clone(), heading.clone());
        move |()| on_open(&text, &heading)
    });
    let is_done = text.done().completes(step);
    let goals = match text.done().goals.len() {
        0 => String::new(),
        met => format!("Goals reached: {met} of {}.", step.goals.len()),
    };
    let pip = |(index, step): (usize, &lesson::Step)| {
        let is_done = text.work.has_done(step).then_some("done");
        html!(<i class={classes!(is_done, (index == text.index).then_some("here"))} />)
    };
    html! {
        <section class="learn-text" data-testid="learn-step" data-id={step.id.clone()} data-done={is_done.to_string()}
            data-index={(text.index + 1).to_string()} data-total={lesson.steps.len().to_string()}
            aria-labelledby="learn-title" tabindex="0">
            <div class="learn-position">
                <span class="eyebrow">{navigation::position(lesson, text.index)}</span>
                <span class="learn-pips" aria-hidden="true">{for lesson.main_steps().enumerate().map(pip)}</span>
            </div>
            <h2 ref={heading} id="learn-title" tabindex="-1">{text.all(&step.title)}</h2>
            {text.body()}
            <Help text={text.clone()} {activity} />
            {hand_in::panel(text)}
            <p class="visually-hidden" role="status">{goals}</p>
        </section>
    }
}

/// Keeps the student's place, and takes a screen reader to the new step.
fn on_open(text: &StepText, heading: &NodeRef) {
    let (lesson, step) = (&text.open.lesson, text.step());
    text.work.update(|work| {
        work.place.clone_from(&step.id);
        work.edit(lesson, step, |_| ());
    });
    if let Source::Lab(lab) = text.open.source {
        state::put(path::LAST_LESSON, &lab.key);
    }
    document().set_title(&format!("{} · {} · Chalknet", plain_text(&step.title), lesson.title));
    let is_writing = matches!(text.open.source, Source::Draft(_));
    if !is_writing && guided::current().is_some_and(|at| at.visit > 0) {
        heading.cast::<HtmlElement>().map(|heading| heading.focus());
    }
}
