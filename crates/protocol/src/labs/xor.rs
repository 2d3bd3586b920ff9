pub use lab_xor::*;
use nn::plane::{Point, Space, Trace};
use runtime::{Choice, frozen};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Network")]
    Network,
    #[strum(message = "Hidden space")]
    Hidden,
    #[strum(message = "One step")]
    Step,
    #[strum(message = "Many seeds")]
    Seeds,
}

impl From<lab_xor::Tab> for Tab {
    fn from(tab: lab_xor::Tab) -> Self {
        Self::from_key(tab.key()).unwrap_or(Self::Network)
    }
}

impl From<Tab> for lab_xor::Tab {
    fn from(tab: Tab) -> Self {
        Self::from_key(tab.key()).unwrap_or(Self::Network)
    }
}

frozen!(settings XorSettings(lab_xor::XorSettings) {
    task: PlaneTask, speed: Speed, tab: Tab, show_test: bool, sharp: bool, point: usize,
    stage: usize, pass: f32,
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Spaces,
    Trace(Point),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Spaces(Box<Scene>, Vec<Space>),
    Trace(Box<Trace>),
}

frozen!(message PlaneTask(lab_xor::PlaneTask) {
    data: DataPlan, model: Model, training: Training, seed: u32, edits: Vec<Edit>,
});
frozen!(task PlaneTask(lab_xor::PlaneTask), PlaneSnapshot, Query => Answer);

frozen!(message SweepTask(lab_xor::SweepTask) { run: PlaneTask, seeds: Vec<u32> });
frozen!(task SweepTask(lab_xor::SweepTask), Vec<Outcome>, () => ());

impl SweepTask {
    pub fn deal(run: &PlaneTask, workers: usize) -> Vec<Self> {
        lab_xor::SweepTask::deal(&run.clone().into(), workers).into_iter().map(Self::from).collect()
    }
}
