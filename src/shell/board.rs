//! Whatever has a state, an error or a notice pins it here. The page shows them merged, once.

use protocol::{Progress, State};
use yew::prelude::*;

use crate::watched::{Watched, fresh_id, use_watch};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Posting {
    pub state: State,
    pub progress: Progress,
    pub error: Option<String>,
    pub notice: Option<String>,
    /// Offered beside the error or the notice.
    pub retry: Option<Callback<()>>,
    /// Offered while loading.
    pub cancel: Option<Callback<()>>,
    /// How long the job has worked.
    pub seconds: f64,
    /// Its worker's memory, in bytes.
    pub memory: f64,
}

thread_local! {
    /// In the order of their pins. A map for so few would cost more to download than it saves.
    static BOARD: Watched<Vec<(usize, Posting)>> = Watched::default();
    static FLASH: Pin = Pin::default();
}

/// A place on the board. Dropping it takes its posting down.
#[derive(Debug)]
pub struct Pin(usize);

impl Default for Pin {
    fn default() -> Self {
        Self(fresh_id())
    }
}

impl Pin {
    pub fn post(&self, posting: Posting) {
        BOARD.with(|board| {
            let place = board.get().binary_search_by_key(&self.0, |&(pin, _)| pin);
            match place {
                Ok(at) if board.get()[at].1 != posting => board.change(|all| all[at].1 = posting),
                Err(at) if posting != Posting::default() => {
                    board.change(|all| all.insert(at, (self.0, posting)))
                }
                _ => {}
            }
        });
    }
}

impl Drop for Pin {
    fn drop(&mut self) {
        BOARD.with(|board| board.change(|board| board.retain(|&(pin, _)| pin != self.0)));
    }
}

/// A notice about something that just happened. The next change of settings clears it.
pub fn flash(notice: Option<String>) {
    FLASH.with(|pin| pin.post(Posting { notice, ..Posting::default() }));
}

/// Keeps a posting up for as long as the component is there.
#[hook]
pub fn use_posting(posting: Posting) {
    use_memo((), |()| Pin::default()).post(posting);
}

#[hook]
pub fn use_notice(notice: Option<String>) {
    use_posting(Posting { notice, ..Posting::default() });
}

/// An error that leaves the lab working, such as a file that could not be read.
#[hook]
pub fn use_error(error: Option<String>) {
    use_posting(Posting { error, ..Posting::default() });
}

#[hook]
pub(super) fn use_board() -> Vec<Posting> {
    use_watch(&BOARD);
    BOARD.with(|board| board.get().iter().map(|(_, posting)| posting.clone()).collect())
}
