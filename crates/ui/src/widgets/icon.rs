//! Line icons on a 24 × 24 grid. They are decoration: the button names itself.

use yew::html::IntoPropValue;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Chalknet,
    Play,
    Pause,
    Step,
    Reset,
    Dice,
    Plus,
    Minus,
    Fit,
    Down,
    More,
    Link,
    Present,
    Theme,
    Tick,
    Close,
    Save,
    Load,
    Code,
    Help,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Chalknet => {
                "M7.5 7l9 4M7.5 17l9-4M5 8.5v7M2.5 6a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M2.5 18a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M16.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
            }
            Self::Play => "M7 5v14l12-7z",
            Self::Pause => "M7 5h3v14H7zM14 5h3v14h-3z",
            Self::Step => "M6 6v12l9-6zM18 6v12",
            Self::Reset => "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
            Self::Dice => {
                "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.2M12 12h.2M15.5 15.5h.2"
            }
            Self::Plus => "M12 5v14M5 12h14",
            Self::Minus => "M5 12h14",
            Self::Fit => "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
            Self::Down => "M7 10l5 5 5-5",
            Self::More => "M5 12h.6M11.7 12h.6M18.4 12h.6",
            Self::Link => {
                "M9.5 14.5l5-5M11 6.5l1-1a4.5 4.5 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.5 4.5 0 0 1 5.5 12l1-1"
            }
            Self::Present => "M3 5h18v11H3zM12 16v4M8 20h8",
            Self::Theme => "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
            Self::Tick => "M6 12.5l4 4 8-9",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Save => "M12 4v11M7 10l5 5 5-5M5 20h14",
            Self::Code => "M9 7l-5 5 5 5M15 7l5 5-5 5",
            Self::Help => "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18h.1",
            Self::Load => "M12 15V4M7 9l5-5 5 5M5 20h14",
        }
    }
}

impl From<Icon> for Html {
    fn from(icon: Icon) -> Self {
        let solid = matches!(icon, Icon::Play | Icon::Pause).then_some("solid");
        html! {
            <svg class={classes!("icon", solid)} viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon.path()} />
            </svg>
        }
    }
}

impl IntoPropValue<Html> for Icon {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}
