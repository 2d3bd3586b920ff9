//! What surrounds every lab: the address bar, the status, the messages and the theme.

pub mod guided;
pub mod history_entry;
mod messages;
pub mod route;
mod settings;
pub mod status;
pub mod theme;

pub use messages::{Messages, Status};
pub use settings::{Linked, edited_query, setting, use_settings};
pub use status::{use_error, use_notice};
