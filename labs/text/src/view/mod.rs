//! The `text` lab: documents become tokens, vectors and search results.

mod analysis;
mod arrows;
mod challenges;
mod controls;
mod file;
mod search;
mod tokens;
mod vectors;

use std::rc::Rc;

use analysis::Analysis;
use challenges::CHALLENGES;
use ui::page::{Linked, use_notice, use_settings};
use ui::widgets::{Dropdown, Tabs};
use yew::prelude::*;

use crate::{TextSettings, TextTab};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "text",
    part: ui::course::Part::Counts,
    title: "Text as vectors",
    question: "How does a sentence become a list of numbers?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<TextSettings>,
    view: || html!(<View />),
};

/// What every tab is given. There is at least one document.
#[derive(Properties, Clone, PartialEq)]
struct TabProps {
    settings: Linked<TextSettings>,
    analysis: Rc<Analysis>,
}

impl TabProps {
    /// The two documents in focus, kept among those that there are.
    fn pair(&self) -> [usize; 2] {
        self.settings
            .pair
            .map(|document| document.min(self.analysis.documents.len().saturating_sub(1)))
    }

    fn document_menu(&self, which: usize, label: &'static str) -> Html {
        let options: Vec<_> = (0..self.analysis.documents.len())
            .map(|d| (d.to_string(), self.analysis.title(d)))
            .collect();
        let onchange =
            self.settings.setter(move |s, key: String| s.pair[which] = key.parse().unwrap_or(0));
        let (name, value) = (["a", "b"][which], self.pair()[which].to_string());
        html!(<Dropdown {name} {label} {options} {value} {onchange} help="Chooses the document to show." />)
    }
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<TextSettings>();
    let analysis = use_memo(
        (settings.documents.clone(), settings.pipeline, settings.weighting, settings.emoji),
        |(text, pipeline, weighting, emoji)| Analysis::new(text, *pipeline, *weighting, *emoji),
    );
    use_notice(analysis.caveat());
    let props = TabProps { settings: settings.clone(), analysis };
    challenges::use_challenges(&props);
    let tab = match settings.tab {
        TextTab::Search => html!(<search::Search ..props />),
        _ if props.analysis.documents.is_empty() => {
            html!(<p class="empty">{"Type a document above."}</p>)
        }
        TextTab::Tokens => html!(<tokens::Tokens ..props />),
        TextTab::Vectors => html!(<vectors::Vectors ..props />),
        TextTab::Arrows => html!(<arrows::Arrows ..props />),
    };
    html! {
        <div class="bench">
            <div class="stage">
                <file::OpenFile settings={settings.clone()} />
                <controls::Documents settings={settings.clone()} />
                <Tabs<TextTab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
                    {tab}
                </Tabs<TextTab>>
            </div>
            <controls::Controls {settings} />
        </div>
    }
}
