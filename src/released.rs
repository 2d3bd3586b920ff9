//! Paths that earlier releases had. New code uses the crate `ui`.

pub use ui::{course, export, job, numbers, plots, store, tex, widgets};

pub mod shell {
    pub use ui::page::*;

    pub use crate::pages::Screen;

    pub mod board {
        pub use ui::page::status::{
            StatusEntry as Posting, StatusSlot as Pin, flash, use_error, use_notice,
            use_status as use_posting,
        };
    }
}
