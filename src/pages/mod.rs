//! The pages that are not labs.

pub(crate) mod exercises;
pub mod home;
mod missing;
mod work;

pub use missing::Missing;
pub use work::ExportReminder;
use yew::{Html, html};

use crate::learn::Page;

/// What a page gives the shell.
pub struct Screen {
    pub title: &'static str,
    pub view: Html,
    pub style: &'static str,
    #[doc(hidden)]
    pub lesson: &'static str,
}

impl Screen {
    pub fn new(title: &'static str, view: Html, style: &'static str) -> Self {
        Self { title, view, style, lesson: "" }
    }
}

/// The keys and titles of those that the menu lists.
pub const LISTED: &[(&str, &str)] = &[
    ("", "Home"),
    ("exercises", "Exercises"),
    ("glossary", "Glossary"),
    ("work", "My work"),
    ("credits", "Data and credits"),
];

pub fn page(key: &str) -> Option<Screen> {
    let (title, view, style) = match key {
        "exercises" => (
            "Work it by hand",
            html!(<exercises::Exercises />),
            include_str!("exercises/style.css"),
        ),
        "glossary" => {
            ("Notation and glossary", html!(<Page name="glossary" />), include_str!("glossary.css"))
        }
        "work" => ("My work", html!(<work::Work />), include_str!("work/style.css")),
        "credits" => ("Data and credits", html!(<Page name="credits" />), ""),
        "mark" => return Some(crate::mark::screen()),
        "" => return Some(home::screen()),
        _ => return None,
    };
    Some(Screen::new(title, view, style))
}
