//! A student's own labelled texts, and which two of their labels the classifiers tell apart.

use formats::labelled::LabelledTexts;
use runtime::Artefact;
use runtime::files::{FileKind, Limits};
use text::classify::{FEWEST_PER_CLASS, Split};
use ui::job::{Launch, use_job};
use ui::numbers::whole;
use ui::page::use_error;
use ui::store::use_own;
use ui::widgets::{Dropdown, FileDrop, Switch};
use yew::prelude::*;

use super::Settings;
use super::controls::SettingsProps;
use crate::{LabelCounts, LabelsTask, REVIEWS, split};

#[component]
pub fn OwnTexts(SettingsProps { settings }: &SettingsProps) -> Html {
    let data = &settings.recipe.data;
    let choose = settings.setter(|s, id| {
        (s.recipe.data, s.recipe.labels) = (id, Default::default());
        s.classifier.clear();
    });
    let limits =
        Limits { classes: 2..=usize::MAX, rows_per_class: FEWEST_PER_CLASS, ..Limits::NONE };
    let own = use_own::<LabelledTexts>().into_iter().map(|texts| (texts.id, texts.name));
    let mut options: Vec<_> =
        [(REVIEWS.into(), "Film reviews".into())].into_iter().chain(own).collect();
    if options.iter().all(|(id, _)| id != data) {
        options.push((data.clone(), data.clone()));
    }
    html! {
        <div class="stack own-texts">
            if options.len() > 1 {
                <Dropdown name="data" label="Texts" {options} value={data.clone()} onchange={&choose}
                    help="The labelled texts that the classifiers are trained and tested on." />
            }
            if data != REVIEWS {
                <Labels settings={settings.clone()} />
                <Switch name="emoji" label="Emoji are words" value={settings.recipe.emoji}
                    help="Otherwise they are left out, like punctuation."
                    onchange={settings.setter(|s, on| s.recipe.emoji = on)} />
            }
            <FileDrop kind={FileKind::LabelledTexts} {limits} onload={choose.reform(|texts: Artefact| texts.id)} />
        </div>
    }
}

/// Says how the texts will be split, or why they cannot be learned from.
#[component]
fn Labels(SettingsProps { settings }: &SettingsProps) -> Html {
    let job = use_job(LabelsTask(settings.recipe.data.clone()), Launch::AtOnce);
    let counts = job.snapshot().filter(|_| !job.is_stale());
    let result = counts.as_ref().map(|counts| split(counts, &settings.recipe.labels));
    use_error(result.clone().and_then(|result| Some(result.err()?.to_string())));
    let Some((counts, result)) = counts.zip(result) else { return Html::default() };
    let chosen = result.as_ref().map_or(&settings.recipe.labels, |split| &split.classes);
    html! {
        <>
            if counts.len() > 2 { {for [1, 0].map(|class| menu(settings, &counts, chosen, class))} }
            if let Ok(split) = &result { {summary(split, &counts)} }
        </>
    }
}

fn menu(settings: &Settings, counts: &LabelCounts, chosen: &[String; 2], class: usize) -> Html {
    let (name, label) = [("negative-label", "Against"), ("positive-label", "Label to find")][class];
    let options: Vec<_> = counts
        .iter()
        .map(|(label, count)| (label.clone(), format!("{label} ({})", whole(*count))))
        .collect();
    let before = chosen.clone();
    let onchange = settings.setter(move |s, label: String| {
        s.recipe.labels = before.clone();
        // Choosing the other menu's label swaps the two.
        if label == before[1 - class] {
            s.recipe.labels.reverse();
        }
        s.recipe.labels[class] = label;
    });
    html! {
        <Dropdown {name} {label} {options} value={chosen[class].clone()} {onchange}
            help="The classifiers tell two labels apart. Texts with other labels are left out." />
    }
}

fn summary(
    Split { classes: [negative, positive], training, test }: &Split,
    counts: &LabelCounts,
) -> Html {
    let (training, test) = (training[0] + training[1], test[0] + test[1]);
    let left_out = counts.iter().map(|(_, count)| count).sum::<usize>() - training - test;
    html! {
        <p class="hint" data-testid="split" data-training={training.to_string()} data-test={test.to_string()}
            data-left-out={left_out.to_string()}>
            {format!("“{positive}” against “{negative}”: {} texts to train on, ", whole(training))}
            {format!("and the last fifth of each class, {}, to test on.", whole(test))}
            if left_out > 0 { {format!(" Left out, with other labels: {}.", whole(left_out))} }
            if test < 100 { {" With so few, the test accuracy is only a rough guide."} }
        </p>
    }
}
