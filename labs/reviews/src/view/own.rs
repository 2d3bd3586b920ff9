//! A student's own labelled texts. They replace the reviews only once they are known to be usable.

use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use text::classify::Split;
use ui::job::{Launch, use_job};
use ui::numbers::whole;
use ui::page::status::use_error;
use ui::store::use_artefacts;
use ui::widgets::{Dropdown, FileDrop};
use yew::prelude::*;

use super::controls::SettingsProps;
use crate::{REVIEWS, SplitTask};

#[component]
pub fn OwnTexts(SettingsProps { settings }: &SettingsProps) -> Html {
    let candidate = use_state_eq(|| None::<String>);
    let stored = use_artefacts(Kind::Data);
    let data = &settings.recipe.data;
    let choose = {
        let (candidate, set) = (candidate.setter(), settings.setter(|s, id| s.recipe.data = id));
        Callback::from(move |id: String| {
            candidate.set(None);
            set.emit(id);
        })
    };
    // The texts in use, and any that a kept classifier was trained on.
    let is_texts = |one: &&Artefact| {
        Artefact::is_own(&one.id)
            && (one.id == *data || stored.iter().any(|other| other.provenance.contains(&one.id)))
    };
    let own = stored.iter().filter(is_texts).map(|one| (one.id.clone(), one.name.clone()));
    let mut options: Vec<_> =
        [(REVIEWS.into(), "Film reviews".into())].into_iter().chain(own).collect();
    if options.iter().all(|(id, _)| id != data) {
        options.push((data.clone(), data.clone()));
    }
    let checked = (*candidate).clone().or((data != REVIEWS).then(|| data.clone()));
    let is_new = candidate.is_some();
    html! {
        <div class="stack own-texts">
            if options.len() > 1 {
                <Dropdown name="data" label="Texts" {options} value={data.clone()} onchange={choose.clone()} />
            }
            if let Some(id) = checked {
                <Check {id} onusable={is_new.then_some(choose)} />
            }
            <FileDrop kind={FileKind::LabelledTexts} onload={move |texts: Artefact| candidate.set(Some(texts.id))} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CheckProps {
    id: String,
    onusable: Option<Callback<String>>,
}

/// Says how the texts will be split, or why they cannot be learned from.
#[component]
fn Check(CheckProps { id, onusable }: &CheckProps) -> Html {
    let job = use_job(SplitTask(id.clone()), Launch::AtOnce);
    let outcome = job.snapshot().filter(|_| !job.is_stale());
    let split = outcome.as_deref().and_then(|outcome| outcome.as_ref().ok());
    use_error(outcome.as_deref().and_then(|outcome| outcome.clone().err()));
    use_effect_with((id.clone(), split.is_some() && onusable.is_some()), {
        let onusable = onusable.clone();
        move |(id, admit)| onusable.iter().filter(|_| *admit).for_each(|hear| hear.emit(id.clone()))
    });
    let Some(Split { classes: [negative, positive], training, test }) = split else {
        return Html::default();
    };
    let (training, test) = (training[0] + training[1], test[0] + test[1]);
    html! {
        <p class="hint" data-testid="split" data-training={training.to_string()} data-test={test.to_string()}>
            {format!("“{positive}” against “{negative}”: {} texts to train on, and the last fifth of each class, {}, to test on.", whole(training), whole(test))}
            if test < 100 { {" With so few, the test accuracy is only a rough guide."} }
        </p>
    }
}
