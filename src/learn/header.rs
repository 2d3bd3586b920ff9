//! The bar above a lesson. All that a step does not need is in one menu.

use lesson::plain_text;
use ui::course::Lab;
use ui::page::guided::{self, LessonKeys};
use ui::page::route;
use ui::widgets::{Icon, Menu};
use yew::prelude::*;

use super::load::Source;
use super::own::{self, LessonFiles};
use super::step_text::StepText;
use super::{copy_step, navigation};
use crate::header::{CopyLink, ExplainButton, PresentButton, brand, theme_button};

pub fn header(text: &StepText, has_lab: bool) -> Html {
    let title = match (&text.open.source, text.open.lesson.title.as_str()) {
        (Source::Lab(lab), "") => lab.title,
        (_, "") => "A lesson",
        (_, title) => title,
    };
    let is_own = matches!(text.open.source, Source::Site(_) | Source::File(_));
    html! {
        <header class="top learn-top">
            if is_own { <LessonFiles hidden=true takes_drops=true /> }
            {brand()}
            <h1>{title}</h1>
            if has_lab { <ExploreLink /> }
            <Menu class="learn-menu" label="Steps and options" summary={html!(<>{"Steps"}{Icon::Down}</>)}>
                <ol>{for (0..text.open.lesson.steps.len()).map(|index| step_button(text, index))}</ol>
                <div class="learn-options">
                    <button class="quiet" data-testid="learn-restart" onclick={|_| restart()}>
                        {Icon::Reset}{"Put this step’s settings back"}
                    </button>
                    if is_own {
                        <button class="quiet" onclick={|_| own::choose()}>{Icon::Load}{"Open another lesson"}</button>
                    }
                    {Lab::find(&route::current().page).map(copy_step::button)}
                    <ExplainButton />
                    <CopyLink />
                    <PresentButton />
                    {theme_button()}
                </div>
            </Menu>
        </header>
    }
}

#[component]
fn ExploreLink() -> Html {
    let lab = route::use_route().page;
    let href = route::href(&lab, &route::lab_query());
    let onclick = move |event: MouseEvent| {
        if !event.ctrl_key() && !event.meta_key() {
            event.prevent_default();
            guided::explore();
        }
    };
    html! {
        <a class="button" data-testid="learn-explore" title="Open the whole lab with these settings" {href} {onclick}>
            {"Explore"}
        </a>
    }
}

fn restart() {
    if let Some(here) = guided::current() {
        guided::open(LessonKeys { lab: String::new(), ..here.keys });
    }
}

fn step_button(text: &StepText, index: usize) -> Html {
    let (open, from) = (text.open.clone(), text.index);
    let step = &text.open.lesson.steps[index];
    let is_done = text.work.has_done(step);
    html! {
        <li>
            <button class="quiet" data-testid="learn-jump" data-done={is_done.to_string()}
                aria-current={(index == from).then_some("step")}
                onclick={move |_| navigation::go(&open.lesson, from, index)}>
                <span class="tick" role="img" aria-label={if is_done { "Done:" } else { "To do:" }}>{Icon::Tick}</span>
                {plain_text(&step.title)}
                if step.is_optional { <small>{"optional"}</small> }
            </button>
        </li>
    }
}
