//! What surrounds every lab: the address bar, the header, the status and the messages.

mod app;
pub mod board;
mod header;
pub mod route;
mod settings;
mod status;
pub mod theme;

pub use app::{Screen, start};
pub use board::{use_error, use_notice};
pub use settings::{Linked, edited_query, use_settings};
pub use status::{Messages, Status};
