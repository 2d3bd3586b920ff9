//! The last column of the table: a review classifier, trained on one set of vectors.

use std::collections::BTreeMap;

use runtime::{Artefact, State};
use ui::job::{Launch, use_job};
use ui::numbers;
use ui::store::{KeptState, use_kept};
use ui::widgets::Icon;
use yew::prelude::*;

use super::scoreboard::{percent, score_text};
use crate::{Extrinsic, ExtrinsicTask};

/// By the id of the vectors.
pub type Accuracies = BTreeMap<String, Extrinsic>;

#[hook]
pub fn use_accuracies() -> KeptState<Accuracies> {
    use_kept("evaluate/review-accuracies", Accuracies::new)
}

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub set: Artefact,
    /// The size of the reviews, if training must download them.
    pub download: Option<u32>,
    /// Hears that training has ended.
    pub onfinish: Callback<()>,
}

#[component]
pub fn Review(ReviewProps { set, download, onfinish }: &ReviewProps) -> Html {
    let (job, accuracies) =
        (use_job(ExtrinsicTask::new(&set.id), Launch::OnPlay), use_accuracies());
    let finished = job.shown_task().zip(job.snapshot().and_then(|result| *result));
    use_effect_with(finished, {
        let (accuracies, onfinish) = (accuracies.clone(), onfinish.clone());
        move |finished| {
            if let Some((task, result)) =
                finished.clone().filter(|(task, _)| !accuracies.contains_key(&task.vectors))
            {
                accuracies.update(|all| all.extend([(task.vectors, result)]));
                onfinish.emit(());
            }
        }
    });
    let (controls, id) = (job.controls(), set.id.clone());
    match (accuracies.get(&id), job.state()) {
        (Some(&Extrinsic { accuracy, coverage }), _) => html! {
            <span class="evaluate-score" style={format!("--share:{accuracy}")} data-testid="extrinsic" data-vectors={id}
                data-value={accuracy.to_string()} data-coverage={coverage.to_string()}>
                {score_text(percent(accuracy), coverage)}
            </span>
        },
        (None, State::Loading | State::Running) => html! {
            <button class="small quiet" aria-label={format!("Stop training on {}", set.name)}
                onclick={controls.reset.reform(|_| ())}>
                <progress aria-hidden="true" max="1" value={job.progress().share.unwrap_or(0.0).to_string()} />
                {Icon::Close}
            </button>
        },
        (None, _) => html! {
            <button class="small quiet" data-testid="classify" data-vectors={id}
                onclick={controls.play.reform(|_| ())}>
                {Icon::Play}{"Train"}
                <span class="visually-hidden">{format!(" the review classifier on {} ", set.name)}</span>
                if let Some(size) = *download { <small class="hint">{numbers::bytes(size.into())}</small> }
            </button>
        },
    }
}
