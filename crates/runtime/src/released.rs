//! Names that earlier releases had. Nothing of ours uses them.

#![allow(deprecated)]

use strum::IntoStaticStr;

use crate::Task;
use crate::files::{FileKind, FileTask};
use crate::message::Reply;

/// It has no effect: the site has one page module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Module {
    Start,
    Networks,
    Language,
}

#[deprecated = "renamed to `FileTask`"]
pub type Errand = FileTask;

#[deprecated = "use `FileTask::NAME`"]
pub const NAME: &str = FileTask::NAME;

impl FileTask {
    #[deprecated = "one worker reads every kind of file"]
    pub fn module(&self) -> Module {
        use FileKind::{Images, Network, Plane, Points};
        match self {
            Self::Read { kind: Plane | Points | Images | Network, .. } => Module::Networks,
            _ => Module::Language,
        }
    }
}

impl Reply {
    #[deprecated = "renamed to `NeedsRestart`"]
    #[allow(non_upper_case_globals)]
    pub const Outgrown: Self = Self::NeedsRestart;
}
