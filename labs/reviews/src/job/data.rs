//! Opening the texts: the shipped reviews as they are, or a student's own by tokenising them.

use formats::labelled::LabelledTexts;
use runtime::{Flow, Inputs, Job, JobError, Progress};
use text::classify::{Collection, CollectionBuilder, LabelError, Split, two_classes};

use super::steps::Desk;
use crate::{REVIEWS, SplitTask};

fn labels(file: &LabelledTexts) -> impl Iterator<Item = &str> {
    file.classes.of_rows.iter().map(|&class| file.classes.names[class as usize].as_str())
}

/// Takes the next of `inputs`, which is the artefact called `id`.
pub async fn open<S>(
    id: &str,
    inputs: &mut Inputs,
    desk: &Desk<S>,
) -> Result<Collection, JobError> {
    if id == REVIEWS {
        return inputs.next_packed();
    }
    let file: LabelledTexts = inputs.next_packed()?;
    let split = two_classes(labels(&file))?;
    let positive = labels(&file).map(|label| label == split.classes[1]);
    let texts: Vec<_> = file.texts.iter().zip(positive).collect();
    let mut builder = CollectionBuilder::new(split);
    desk.each("Cutting the texts into words", &texts, |&(text, y)| builder.push(text, y)).await;
    Ok(builder.finish()?)
}

pub struct SplitJob(Result<Split, LabelError>);

impl Job for SplitJob {
    type Task = SplitTask;

    fn new(_: SplitTask, mut inputs: Inputs) -> Result<Self, JobError> {
        Ok(Self(two_classes(labels(&inputs.next_packed()?))))
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> Result<Split, String> {
        self.0.clone().map_err(|error| error.to_string())
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) {}
}
