//! Names from the first release, kept so that programs written for it still work.
#![allow(deprecated)]

use crate::baskets::{self, Baskets};
use crate::input::{Answers, File, ReadError, ReadLog};

#[deprecated = "use `ReadLog`"]
pub type Reading = ReadLog;

#[deprecated = "use `VectorBlocks`"]
pub type Gathered = crate::vectors::VectorBlocks;

impl ReadLog {
    /// As released, an incomplete row and a vector file shorter than its header are errors.
    #[deprecated = "use `ReadLog::with_answers`"]
    pub fn new(answers: Answers) -> Self {
        Self::with_answers([vec![("skip".into(), 0), ("short".into(), 0)], answers].concat())
    }
}

impl File<'_> {
    #[deprecated = "use `File::unpack`"]
    pub fn unzip(chosen: &[Self], log: &mut ReadLog) -> Result<Vec<Self>, ReadError> {
        Self::unpack(chosen, log)
    }
}

#[deprecated = "use `read_named`"]
pub fn read_baskets(files: &[File], log: &mut ReadLog) -> Result<Baskets, ReadError> {
    baskets::read_named(files, log).map(|named| named.baskets)
}
