//! The pages that are not labs.

mod home;
mod missing;

pub use missing::Missing;
use yew::html;

use crate::shell::Screen;

/// The keys and titles of those that the menu lists.
pub const LISTED: &[(&str, &str)] = &[("", "Home")];

pub fn page(key: &str) -> Option<Screen> {
    let (title, view, style) = match key {
        "" => (
            "Neural networks and word vectors, live",
            html!(<home::Home />),
            include_str!("home.css"),
        ),
        _ => return None,
    };
    Some(Screen { title, view, lesson: "", style })
}
