//! A plot's menu: its values as a table, and the plot as a file.

use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlDialogElement};
use yew::prelude::*;

use crate::export;
use crate::page::theme::use_palette;
use crate::plots::{Figure, Point, Window, to_picture, to_svg};
use crate::widgets::{Icon, Menu, Table};

#[derive(Properties, PartialEq)]
pub struct ActionsProps {
    pub figure: Figure,
    pub size: Point,
    pub view: Option<Window>,
}

#[component]
pub fn Actions(ActionsProps { figure, size, view }: &ActionsProps) -> Html {
    let (size, view, palette) = (*size, *view, use_palette());
    // The table is of the moment when it was asked for, so that it holds still while it is read.
    let (table, dialog) = (use_state(|| None), use_node_ref());
    use_effect_with((dialog.clone(), table.is_some()), |(dialog, _)| {
        dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let item = |id: &'static str, label: &'static str, act: Box<dyn Fn(&Figure)>| {
        let figure = figure.clone();
        html!(<button class="quiet" data-testid={id} onclick={move |_| act(&figure)}>{label}</button>)
    };
    let name = |figure: &Figure, extension: &str| export::file_name(&figure.title, extension);
    let show = table.setter();
    let save_png = move |figure: &Figure| {
        let name = name(figure, "png");
        let save = Closure::once_into_js(move |blob: Option<Blob>| {
            blob.iter().for_each(|blob| export::save_blob(&name, blob))
        });
        to_picture(figure, size, view, &palette).map(|canvas| canvas.to_blob(save.unchecked_ref()));
    };
    let close = {
        let table = table.setter();
        Callback::from(move |()| table.set(None))
    };
    html! {
        <>
            <Menu label={format!("Table and exports: {}", figure.title)} summary={Icon::More} class="plot-menu">
                {item("show-table", "Show as a table", Box::new(move |figure| show.set(Some(figure.table()))))}
                {item("save-svg", "Save as SVG", Box::new(move |figure| {
                    export::save(&name(figure, "svg"), to_svg(figure, size, view, &palette).as_bytes())
                }))}
                {item("save-png", "Save as PNG", Box::new(save_png))}
                {item("save-csv", "Save as CSV", Box::new(move |figure| {
                    export::save(&name(figure, "csv"), export::csv(&figure.table()).as_bytes())
                }))}
            </Menu>
            if let Some(rows) = (*table).clone() {
                <dialog ref={dialog} class="stack" aria-label={figure.title.clone()} onclose={close.reform(|_| ())}>
                    <Table title={figure.title.clone()} {rows} />
                    <button onclick={close.reform(|_| ())}>{"Close"}</button>
                </dialog>
            }
        </>
    }
}
