//! A large download waits for a press on a button that says its size.

use runtime::State;
use ui::numbers;
use ui::page::status::{StatusEntry, use_status};
use ui::store::{LARGEST_UNASKED, is_at_hand, use_shipped};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Download {
    /// It is not yet known whether the browser has the file.
    Checking,
    Offered {
        size: u32,
        onpress: Callback<MouseEvent>,
    },
    /// A job may ask for the file.
    Allowed,
}

#[hook]
pub fn use_download(id: &str) -> Download {
    // With its id, so that the answer for one file is never used for another.
    let answer = use_state_eq(|| None::<(String, bool)>);
    use_effect_with(id.to_owned(), {
        let answer = answer.setter();
        |id| {
            let id = id.clone();
            spawn_local(async move { answer.set(Some((id.clone(), is_at_hand(&id).await))) });
        }
    });
    let is_allowed = answer.as_ref().filter(|(of, _)| of == id).map(|&(_, is_allowed)| is_allowed);
    let state = if is_allowed.is_some() { State::Ready } else { State::Loading };
    use_status(StatusEntry { state, ..StatusEntry::default() });
    let (Some(shipped), Some(is_allowed)) = (use_shipped(), is_allowed) else {
        return Download::Checking;
    };
    let size = shipped.iter().find(|file| file.id == id).map_or(0, |file| file.size);
    if is_allowed || size <= LARGEST_UNASKED {
        return Download::Allowed;
    }
    let id = id.to_owned();
    let onpress = Callback::from(move |_| answer.set(Some((id.clone(), true))));
    Download::Offered { size, onpress }
}

impl Download {
    /// The button `load-<name>` until it is pressed, and then `content`, whose job gets the file.
    pub fn before(&self, name: &'static str, label: &str, content: Html) -> Html {
        let (size, onclick) = match self {
            Self::Checking => return Html::default(),
            Self::Allowed => return content,
            Self::Offered { size, onpress } => (numbers::bytes(f64::from(*size)), onpress),
        };
        html! {
            <div class="empty download" data-name={name}>
                <div class="transport">
                    <button class="primary" data-testid={format!("load-{name}")} {onclick}>
                        {format!("Load {label} ({size})")}
                    </button>
                </div>
                <p>{"It is downloaded once, and kept in this browser. What you type stays on your device."}</p>
            </div>
        }
    }

    pub fn before_model(&self, content: Html) -> Html {
        self.before("model", "the transformer", content)
    }
}
