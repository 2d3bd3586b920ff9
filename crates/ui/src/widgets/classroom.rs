//! Keeping obscenities off a classroom's screen.

use std::rc::Rc;

use embed::explore::Obscenities;
use formats::packed::unpack;
use yew::prelude::*;

use super::Switch;
use crate::store::{use_has_data, use_loaded};

#[derive(Properties, PartialEq)]
pub struct ClassroomProps {
    pub value: bool,
    pub onchange: Callback<bool>,
}

/// The switch, or on a site without the list, a line that says so.
#[component]
pub fn Classroom(ClassroomProps { value, onchange }: &ClassroomProps) -> Html {
    let has_list = use_has_data(Obscenities::ID);
    html! {
        if has_list != Some(false) {
            <Switch name="classroom" label="Hide obscenities" value={*value} {onchange}
                help="Keeps very rude words off the screen." />
        } else {
            <p class="hint" data-testid="unfiltered">
                {"This site was built without its list of obscenities, so none are hidden."}
            </p>
        }
    }
}

/// For text that cannot leave a word out, such as a review. The default covers nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Veil(Option<Rc<Obscenities>>);

impl Veil {
    /// The text, with a dot for each letter of an obscenity.
    pub fn over(&self, text: &str) -> String {
        self.0.as_ref().map_or_else(|| text.to_owned(), |list| list.cover(text))
    }
}

#[hook]
pub fn use_veil(is_on: bool) -> Veil {
    let has_list = use_has_data(Obscenities::ID);
    let id = (has_list == Some(true)).then(|| Obscenities::ID.to_owned());
    let list = use_loaded(id, |bytes| unpack::<Vec<String>>(bytes).map(Obscenities::new));
    Veil(list.filter(|_| is_on))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_covered() {
        let veil = Veil(Some(Rc::new(Obscenities::new(["heck"]))));
        assert_eq!(veil.over("Heck, a café check. HECKS!"), "••••, a café check. •••••!");
    }
}
