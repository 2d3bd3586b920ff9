//! What was in `chalknet::widgets`.

use runtime::Artefact;
use runtime::released::files::FileKind;
use runtime::released::recode;
pub use ui::widgets::*;
use yew::html::IntoPropValue;
use yew::prelude::*;

macro_rules! icons {
    ($($name:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Icon {
            $($name),*
        }

        impl From<Icon> for Html {
            fn from(icon: Icon) -> Self {
                match icon {
                    $(Icon::$name => ui::widgets::Icon::$name.into()),*
                }
            }
        }
    };
}

icons! {
    Chalknet, Play, Pause, Step, Reset, Dice, Plus, Minus, Fit, Down, More, Link, Present,
    Theme, Tick, Close, Save, Load
}

impl IntoPropValue<Html> for Icon {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

#[derive(Clone, Properties, PartialEq)]
pub struct FileDropProps {
    pub kind: FileKind,
    pub onload: Callback<Artefact>,
    #[prop_or(AttrValue::Static("file"))]
    pub name: AttrValue,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

#[component]
pub fn FileDrop(props: &FileDropProps) -> Html {
    let FileDropProps { kind, onload, name, label, hint } = props.clone();
    let kind: runtime::files::FileKind = recode(&kind);
    html!(<ui::widgets::FileDrop {kind} {onload} {name} {label} {hint} />)
}
