//! Trained classifiers, ready to classify whatever is typed.

use embed::sentiment::{Classifier, Report};
use runtime::{Flow, Inputs, Job, JobError, Progress};
use text::classify::Explanation;

use crate::ExplainTask;

pub struct ExplainJob([Option<Classifier>; 3]);

impl ExplainJob {
    fn each<T>(&self, ask: impl Fn(&Classifier) -> T) -> [Option<T>; 3] {
        self.0.each_ref().map(|classifier| classifier.as_ref().map(&ask))
    }
}

impl Job for ExplainJob {
    type Task = ExplainTask;

    fn new(ExplainTask(ids): ExplainTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let [bayes, logistic, embedding] =
            ids.map(|id| id.map(|_| inputs.next_packed()).transpose());
        Ok(Self([bayes?, logistic?, embedding?]))
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> [Option<Report>; 3] {
        self.each(|classifier| classifier.report.clone())
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, text: String) -> (String, [Option<Explanation>; 3]) {
        let explanations = self.each(|classifier| classifier.reader.explain(&text));
        (text, explanations)
    }
}
