//! What was in `chalknet::shell`.

pub use ui::page::*;

pub use crate::pages::Screen;

#[deprecated = "use `chalknet::start`"]
pub fn start(_: runtime::released::Module, _: fn(&str) -> Option<Screen>) {
    crate::start();
}

pub mod board {
    use runtime::{Progress, State, frozen};
    use ui::page::status::{StatusEntry, StatusSlot, use_status};
    pub use ui::page::status::{flash, use_error, use_notice};
    use yew::prelude::*;

    frozen!(struct Posting(StatusEntry) {
        state: State, progress: Progress, error: Option<String>, notice: Option<String>,
        retry: Option<Callback<()>>, cancel: Option<Callback<()>>, seconds: f64, memory: f64,
    } + { ..Default::default() });
    frozen!(default Posting(StatusEntry));

    #[deprecated = "use `StatusSlot`"]
    #[derive(Debug, Default)]
    pub struct Pin(StatusSlot);

    impl Pin {
        pub fn post(&self, posting: Posting) {
            self.0.post(posting.into());
        }
    }

    #[hook]
    pub fn use_posting(posting: Posting) {
        use_status(posting.into());
    }
}

pub mod route {
    use ui::page::route as today;
    pub use ui::page::route::*;

    runtime::frozen!(settings Framing(today::Framing) {
        present: bool, embed: bool, hide: Vec<String>,
    });

    impl Framing {
        runtime::frozen!(methods today::Framing: magnification() -> f32);
    }

    pub fn framing() -> Framing {
        today::framing().into()
    }

    #[yew::hook]
    pub fn use_framing() -> Framing {
        today::use_framing().into()
    }

    pub fn reframe(wanted: Framing) {
        today::reframe(today::Framing { read: today::framing().read, ..wanted.into() });
    }
}
