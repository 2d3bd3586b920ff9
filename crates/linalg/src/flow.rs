//! What one step of a long computation says about the next.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// There is more to do.
    Continue,
    Done,
}

impl Flow {
    pub fn done_if(done: bool) -> Self {
        if done { Self::Done } else { Self::Continue }
    }
}
