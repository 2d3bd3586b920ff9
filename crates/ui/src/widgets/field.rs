//! What every control sits in.

use yew::prelude::*;

use crate::page::route::use_framing;

#[derive(Properties, PartialEq)]
pub struct ControlProps {
    pub name: AttrValue,
    pub children: Html,
}

/// Shows its children unless the link hides `name`. It adds no element.
#[component]
pub fn Control(ControlProps { name, children }: &ControlProps) -> Html {
    if use_framing().hide.iter().any(|hidden| hidden == name.as_str()) {
        Html::default()
    } else {
        children.clone()
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub name: AttrValue,
    pub label: AttrValue,
    /// The current value, at the end of the label's line.
    #[prop_or_default]
    pub reading: Option<AttrValue>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
    /// Whether it holds several controls, each with a name of its own, rather than one input.
    #[prop_or_default]
    pub group: bool,
    pub children: Html,
}

#[component]
pub fn Field(
    FieldProps { name, label, reading, hint, help, group, children }: &FieldProps,
) -> Html {
    let heading = html! {
        <span class="field-label">
            {label}
            if let Some(reading) = reading {
                <span class="reading-value" aria-hidden="true">{reading}</span>
            }
        </span>
    };
    html! {
        <Control {name}>
            <div class="field" data-control={name} title={help}>
                if *group {
                    <div role="group" aria-label={label} aria-description={help}>{heading}{children.clone()}</div>
                } else {
                    <label>{heading}{children.clone()}</label>
                }
                {help_line(help)}
                if let Some(hint) = hint {
                    <p class="hint">{hint}</p>
                }
            </div>
        </Control>
    }
}

/// The style sheet shows it in Learn, and after "Explain the controls".
pub(super) fn help_line(help: &Option<AttrValue>) -> Html {
    html!(if let Some(help) = help { <p class="control-help">{help}</p> })
}
