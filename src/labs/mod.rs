//! The labs. Each is a folder with a `View`, its `CHALLENGES`, a `lesson.md` and a `style.css`.

pub mod activations;
pub mod brown;
pub mod counts;
pub mod digits;
pub mod evaluate;
pub mod features;
pub mod perceptron;
pub mod reviews;
pub mod text;
pub mod word2vec;
pub mod words;
pub mod xor;

use yew::html;

use crate::course::Lab;
use crate::shell::Screen;

macro_rules! screen {
    ($lab:ident $(, $shared_style:literal)?) => {
        Screen {
            title: Lab::find(stringify!($lab))?.title,
            view: html!(<$lab::View />),
            lesson: include_str!(concat!(env!("OUT_DIR"), "/labs/", stringify!($lab), "/lesson.html")),
            style: concat!($(include_str!($shared_style),)? include_str!(concat!(stringify!($lab), "/style.css"))),
        }
    };
}

// A function for each page module, so that each links only its own labs.

pub fn start(key: &str) -> Option<Screen> {
    Some(match key {
        "xor" => screen!(xor),
        _ => return None,
    })
}

pub fn networks(key: &str) -> Option<Screen> {
    Some(match key {
        "perceptron" => screen!(perceptron),
        "activations" => screen!(activations),
        "features" => screen!(features),
        "digits" => screen!(digits),
        _ => return None,
    })
}

pub fn language(key: &str) -> Option<Screen> {
    Some(match key {
        "text" => screen!(text, "../widgets/working.css"),
        "counts" => screen!(counts, "../widgets/working.css"),
        "word2vec" => screen!(word2vec),
        "words" => screen!(words),
        "brown" => screen!(brown),
        "evaluate" => screen!(evaluate),
        "reviews" => screen!(reviews),
        _ => return None,
    })
}
