//! What a lab says about itself, and the parts of the course.

use std::cell::Cell;

use yew::Html;

use super::Challenge;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Networks,
    Counts,
    Predictions,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Networks, Self::Counts, Self::Predictions];

    pub fn title(self) -> &'static str {
        match self {
            Self::Networks => "Neural networks",
            Self::Counts => "Text as counts",
            Self::Predictions => "Text as predictions",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Networks => {
                "From one unit that draws a line to a network that reads your handwriting."
            }
            Self::Counts => "Count the words, weigh the counts, and find what the table is hiding.",
            Self::Predictions => {
                "Learn a vector for each word, explore it, judge it, and put it to work."
            }
        }
    }
}

/// Each lab has one, named `LAB`.
#[derive(Debug)]
pub struct Lab {
    /// Its name in a link, and the name of its folder.
    pub key: &'static str,
    pub part: Part,
    pub title: &'static str,
    pub question: &'static str,
    pub challenges: &'static [Challenge],
    /// Its URL keys.
    pub keys: fn() -> Vec<&'static str>,
    pub view: fn() -> Html,
}

impl PartialEq for Lab {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Lab {
    pub fn find(key: &str) -> Option<&'static Self> {
        labs().iter().find(|lab| lab.key == key)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        labs().iter().take_while(|lab| lab.key != self.key).count() + 1
    }
}

thread_local!(static LABS: Cell<&'static [Lab]> = const { Cell::new(&[]) });

/// The shell calls this once, at the start.
pub fn set_labs(labs: &'static [Lab]) {
    LABS.set(labs);
}

/// In the order of the course.
pub fn labs() -> &'static [Lab] {
    LABS.get()
}
