//! Opening the texts: the shipped reviews as they are, or a student's own by tokenising them.

use formats::labelled::LabelledTexts;
use runtime::{Flow, Inputs, Job, JobError, Progress};
use text::Tokeniser;
use text::classify::{Collection, CollectionBuilder};

use super::procedure::Reporter;
use crate::{ClassifierSettings, LabelCounts, LabelsTask, REVIEWS, split};

fn count_labels(file: &LabelledTexts) -> LabelCounts {
    let mut counts: LabelCounts = file.classes.names.iter().map(|name| (name.clone(), 0)).collect();
    file.classes.of_rows.iter().for_each(|&class| counts[class as usize].1 += 1);
    counts
}

/// Takes the next of `inputs`, which is the texts that `settings` name.
pub async fn open_texts<S>(
    settings: &ClassifierSettings,
    inputs: &mut Inputs,
    reporter: &Reporter<S>,
) -> Result<Collection, JobError> {
    if settings.data == REVIEWS {
        return inputs.next_packed();
    }
    let file: LabelledTexts = inputs.next_packed()?;
    let split = split(&count_labels(&file), &settings.labels)?;
    let labels = file.classes.of_rows.iter().map(|&class| &file.classes.names[class as usize]);
    let chosen = file.texts.iter().zip(labels).filter(|(_, label)| split.classes.contains(label));
    let texts: Vec<_> = chosen.map(|(text, label)| (text, *label == split.classes[1])).collect();
    let tokeniser = Tokeniser { emoji: settings.emoji, ..Tokeniser::suited_to_all(&file.texts) };
    let mut builder = CollectionBuilder::with_rules(split, tokeniser);
    reporter.each("Cutting the texts into words", &texts, |&(text, y)| builder.push(text, y)).await;
    Ok(builder.finish()?)
}

pub struct LabelsJob(LabelCounts);

impl Job for LabelsJob {
    type Task = LabelsTask;

    fn new(_: LabelsTask, mut inputs: Inputs) -> Result<Self, JobError> {
        Ok(Self(count_labels(&inputs.next_packed()?)))
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> LabelCounts {
        self.0.clone()
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) {}
}
