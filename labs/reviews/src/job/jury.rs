//! Trained classifiers, ready to judge whatever is typed.

use embed::sentiment::{Classifier, Report};
use runtime::{Flow, Inputs, Job, JobError, Progress};
use text::classify::Verdict;

use crate::JuryTask;

pub struct JuryJob([Option<Classifier>; 3]);

impl JuryJob {
    fn each<T>(&self, ask: impl Fn(&Classifier) -> T) -> [Option<T>; 3] {
        self.0.each_ref().map(|member| member.as_ref().map(&ask))
    }
}

impl Job for JuryJob {
    type Task = JuryTask;

    fn new(JuryTask(ids): JuryTask, mut inputs: Inputs) -> Result<Self, JobError> {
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

    fn answer(&mut self, text: String) -> (String, [Option<Verdict>; 3]) {
        let verdicts = self.each(|classifier| classifier.reader.judge(&text));
        (text, verdicts)
    }
}
