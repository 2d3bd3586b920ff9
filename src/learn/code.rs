//! A Rust function, shown in the page. The site ships the source files that its lessons name.

use lesson::{code, path};
use ui::store::asset;
use ui::widgets::Icon;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::load::{fetch_text, use_loading};

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    /// From the root of the project.
    pub file: String,
    pub function: String,
    pub children: Html,
}

/// A lesson names code from its lab's folder.
pub fn file(lab: &str, relative: &str) -> String {
    path::resolve(&format!("labs/{lab}/lesson.md"), relative)
}

#[component]
pub fn CodeLink(CodeProps { file, function, children }: &CodeProps) -> Html {
    let open = use_state_eq(|| false);
    let (is_open, set) = (*open, Callback::from(move |now| open.set(now)));
    html! {
        <>
            <button class="small lesson-code" data-testid="code" aria-haspopup="dialog" onclick={set.reform(|_| true)}>
                {Icon::Code}{children.clone()}
            </button>
            if is_open {
                <Listing file={file.clone()} function={function.clone()} onclose={set.reform(|()| false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ListingProps {
    file: String,
    function: String,
    onclose: Callback<()>,
}

#[component]
fn Listing(ListingProps { file, function, onclose }: &ListingProps) -> Html {
    let source = use_loading(file.clone(), |file: String| fetch_text(&asset(&file)));
    let dialog = use_node_ref();
    use_effect_with((dialog.clone(), source.is_some()), |(dialog, _)| {
        dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let Some(source) = source else { return Html::default() };
    let text = code::function(&source, function)
        .unwrap_or_else(|| format!("// This file has no function called {function}."));
    let close = {
        let dialog = dialog.clone();
        move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
    };
    html! {
        <dialog ref={dialog} class="lesson-listing" aria-label={format!("The function {function}")}
            onclose={onclose.reform(|_| ())}>
            <div class="card-head">
                <span><strong>{function}</strong>{", in the Rust file "}<code>{file}</code></span>
                <button data-testid="close-code" onclick={close}>{"Close"}</button>
            </div>
            <pre class="scroll" tabindex="0" translate="no" data-testid="listing">{for text.lines().map(line)}</pre>
        </dialog>
    }
}

fn line(text: &str) -> Html {
    let (code, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
    html!(<>{code}<span class="lesson-comment">{comment}</span>{"\n"}</>)
}
