//! Turns a corpus into PPMI + SVD word vectors.

use embed::latent::{PpmiSettings, PpmiSvd};
use runtime::{Flow, Inputs, Job, JobError, Kind, Made, Progress};

use crate::{PpmiSnapshot, PpmiTask};

pub struct PpmiJob {
    task: PpmiTask,
    work: PpmiSvd,
    made: Option<Made>,
}

impl Job for PpmiJob {
    type Task = PpmiTask;

    fn new(task: PpmiTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let work = PpmiSvd::new(&inputs.next_packed()?, task.settings)?;
        Ok(Self { task, work, made: None })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        self.work.proceed();
        let Some(vectors) = self.work.vectors() else { return Ok(Flow::Continue) };
        let PpmiTask { corpus, settings: PpmiSettings { window, smoothing, scaled, .. } } =
            &self.task;
        self.made = Some(Made {
            kind: Kind::Vectors,
            name: format!("PPMI + SVD on {corpus}, window {window}"),
            provenance: format!(
                "Counted in this browser from the corpus “{corpus}”: window {window}, PPMI with \
                 context smoothing {smoothing}, {} dimensions of {}.",
                vectors.dimensions(),
                if *scaled { "UΣ" } else { "U" },
            ),
            bytes: formats::vectors::pack(&vectors),
        });
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> PpmiSnapshot {
        let builder = self.work.builder();
        PpmiSnapshot { step: builder.step(), values: builder.latent().svd.values.clone() }
    }

    fn progress(&self) -> Progress {
        let builder = self.work.builder();
        Progress::new(builder.step().doing(), builder.progress())
    }

    fn answer(&mut self, (): ()) {}

    fn take_made(&mut self) -> Vec<Made> {
        self.made.take().into_iter().collect()
    }
}
