//! The runs that have ended since the lab was opened.

use nn::digits::Recipe;
use runtime::Choice;
use ui::export::Cell;
use ui::job::Job;
use ui::numbers;
use yew::prelude::*;

use crate::TrainTask;

#[derive(Clone, PartialEq)]
pub struct Run {
    pub task: TrainTask,
    pub widths: Vec<usize>,
    pub parameters: usize,
    pub accuracy: f64,
}

/// Oldest first. A run that is repeated is listed once, since it gives the same numbers.
#[hook]
pub fn use_runs(jobs: [&Job<TrainTask>; 2]) -> Vec<Run> {
    let runs = use_mut_ref(Vec::<Run>::new);
    let mut runs = runs.borrow_mut();
    for run in jobs.into_iter().filter_map(ended) {
        if !runs.contains(&run) {
            runs.push(run);
        }
    }
    runs.clone()
}

fn ended(job: &Job<TrainTask>) -> Option<Run> {
    let now = job.snapshot()?;
    let outcome = now.outcome.as_ref()?;
    let (widths, parameters) = (outcome.network.widths(), outcome.network.parameters());
    Some(Run { task: job.shown_task()?, widths, parameters, accuracy: outcome.accuracy })
}

impl Run {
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
            (recipe.batch != Recipe::default().batch)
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
