//! The student's finished runs, kept in the browser.

use std::rc::Rc;

use nn::digits::TrainingSettings;
use runtime::Choice;
use serde::{Deserialize, Serialize};
use ui::export::Cell;
use ui::job::Job;
use ui::numbers;
use ui::store::use_kept;
use yew::prelude::*;

use crate::TrainTask;

/// This is stored, and postcard stores no field names: keep the order of the fields.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub task: TrainTask,
    /// Of the network that it made.
    pub id: String,
    pub widths: Vec<usize>,
    pub parameters: usize,
    /// On the last batches.
    pub training_accuracy: f32,
    pub accuracy: f64,
}

/// Oldest first. A run that is repeated is listed once, since it gives the same numbers.
#[hook]
pub fn use_runs(jobs: [&Job<TrainTask>; 2]) -> Rc<Vec<Run>> {
    let kept = use_kept("digits/runs", Vec::<Run>::new);
    let mut runs = (*kept).clone();
    for run in jobs.into_iter().filter_map(Run::of) {
        if !runs.contains(&run) {
            runs.push(run);
        }
    }
    use_effect_with(runs.clone(), move |runs| {
        if *runs != *kept {
            kept.set(runs.clone());
        }
    });
    Rc::new(runs)
}

impl Run {
    /// The job's run, if it has finished.
    pub fn of(job: &Job<TrainTask>) -> Option<Self> {
        let snapshot = job.snapshot()?;
        let outcome = snapshot.outcome.as_ref()?;
        Some(Self {
            task: job.shown_task()?,
            id: job.made().last()?.id.clone(),
            widths: outcome.network.widths(),
            parameters: outcome.network.parameters(),
            training_accuracy: snapshot.training.last()?.1.accuracy,
            accuracy: outcome.accuracy,
        })
    }

    pub const HEADINGS: [&str; 4] = ["Network", "Training", "Parameters", "Test accuracy, %"];

    pub fn row(&self) -> Vec<Cell> {
        let TrainTask { data, images, recipe } = &self.task;
        let widths: Vec<_> = self.widths.iter().map(usize::to_string).collect();
        let kind =
            if recipe.layers.is_empty() { "softmax regression" } else { recipe.activation.label() };
        let training = [
            Some(format!("{} at {}", recipe.method.label(), numbers::short(recipe.rate()))),
            Some(format!("{} epoch{}", recipe.epochs, if recipe.epochs == 1 { "" } else { "s" })),
            images.map(|images| format!("{} images", numbers::whole(images))),
            (recipe.batch != TrainingSettings::default().batch)
                .then(|| format!("batches of {}", recipe.batch)),
            (!recipe.decay).then(|| "constant rate".into()),
            (!data.is_mnist()).then(|| "your data".into()),
            recipe.distort.then(|| "distorted".into()),
            recipe.strokes.then(|| "generated digits".into()),
            Some(format!("seed {}", recipe.seed)),
        ];
        vec![
            format!("{}, {kind}", widths.join("-")).into(),
            training.into_iter().flatten().collect::<Vec<_>>().join(", ").into(),
            Cell::Number(self.parameters as f32),
            Cell::Number((100.0 * self.accuracy) as f32),
        ]
    }
}
