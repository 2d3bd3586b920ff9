//! A table's first rows under the role of each column, as in a spreadsheet's import.

use formats::input::counted;
use formats::preview::{Column, Role, TablePreview};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::wording;
use crate::widgets::Dropdown;

/// A table of pixels has too many columns to draw at once.
const COLUMNS_A_PAGE: usize = 40;

#[derive(Properties, PartialEq)]
pub struct ColumnsDialogProps {
    /// Starts each test id.
    pub name: AttrValue,
    pub table: TablePreview,
    pub error: Option<String>,
    /// The page's notice, which the dialog covers.
    pub notice: Option<String>,
    pub onrole: Callback<(usize, Role)>,
    /// `None` while the link already has all the choices.
    pub onlink: Option<Callback<()>>,
    pub onclose: Callback<()>,
    /// The other questions about the file.
    pub children: Html,
}

#[component]
pub fn ColumnsDialog(props: &ColumnsDialogProps) -> Html {
    let ColumnsDialogProps { name, table, error, notice, onlink, onclose, children, .. } = props;
    let (dialog, page) = (use_node_ref(), use_state_eq(|| 0));
    use_effect_with(dialog.clone(), |dialog| {
        dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let pages = table.columns.len().div_ceil(COLUMNS_A_PAGE);
    let first = COLUMNS_A_PAGE * (*page).min(pages.saturating_sub(1));
    // Closing it, unlike removing it, gives the focus back to the button that opened it.
    let close = {
        let dialog = dialog.clone();
        move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
    };
    html! {
        <dialog ref={dialog} class="stack file-columns" aria-label="Columns" onclose={onclose.reform(|_| ())}>
            <h2>{"Choose what each column is for"}</h2>
            <p class="hint">{explanation(&table.roles)}</p>
            if pages > 1 {
                {page_menu(name, table.columns.len(), first, page.setter())}
            }
            <div class="scroll" tabindex="0" role="group" aria-label="The first rows">{grid(props, first)}</div>
            if let Some(error) = error {
                <p class="callout" role="alert">{error}</p>
            } else {
                <p role="status">{wording::row_counts(table)}</p>
            }
            if let Some(notice) = notice {
                <p class="hint">{notice}</p>
            }
            <div class="row">{children.clone()}</div>
            <div class="row">
                <button class="primary" data-testid={format!("{name}-columns-done")} onclick={close}>{"Done"}</button>
                if let Some(onlink) = onlink {
                    <button data-testid={format!("{name}-link-choices")} onclick={onlink.reform(|_| ())}>
                        {"Put these choices in the link"}
                    </button>
                }
            </div>
        </dialog>
    }
}

fn explanation(roles: &[Role]) -> String {
    let meaning = |role: &Role| match role {
        Role::Label => Some("The label is what the model learns to predict."),
        Role::Feature => Some("A feature is a number that the model is given."),
        Role::Category => Some("A category becomes one feature, 0 or 1, for each of its values."),
        Role::X => Some("Across and Up are the two axes of the plot."),
        Role::Basket => Some("The basket column says which basket a row belongs to."),
        _ => None,
    };
    let meanings: Vec<_> = roles.iter().filter_map(meaning).collect();
    format!("These are the first rows of your file. {}", meanings.join(" "))
}

fn page_menu(name: &str, columns: usize, first: usize, page: UseStateSetter<usize>) -> Html {
    let option = |(page, first): (usize, usize)| {
        (page.to_string(), format!("{} to {}", first + 1, columns.min(first + COLUMNS_A_PAGE)))
    };
    let options: Vec<_> = (0..columns).step_by(COLUMNS_A_PAGE).enumerate().map(option).collect();
    let onchange = move |chosen: String| page.set(chosen.parse().unwrap_or(0));
    let (name, value) = (format!("{name}-columns-page"), (first / COLUMNS_A_PAGE).to_string());
    html!(<Dropdown {name} label="Columns" {options} {value} {onchange} />)
}

fn grid(props: &ColumnsDialogProps, first: usize) -> Html {
    let shown = || props.table.columns.iter().enumerate().skip(first).take(COLUMNS_A_PAGE);
    let rows = shown().next().map_or(0, |(_, column)| column.cells.len());
    html! {
        <table class="data" data-testid={format!("{}-table", props.name)}>
            <thead><tr>{for shown().map(|(index, column)| heading(props, index, column))}</tr></thead>
            <tbody translate="no">
                for row in 0..rows {
                    <tr>for (_, column) in shown() {
                        <td class={<&str>::from(column.role)}>{&column.cells[row]}</td>
                    }</tr>
                }
            </tbody>
        </table>
    }
}

fn heading(props: &ColumnsDialogProps, index: usize, column: &Column) -> Html {
    let key = |role: Role| <&str>::from(role).to_owned();
    let options: Vec<_> =
        props.table.roles.iter().map(|&it| (key(it), it.label().to_owned())).collect();
    let onchange =
        props.onrole.reform(move |key: String| (index, key.parse().unwrap_or(Role::Ignored)));
    let name = format!("{}-role-{index}", props.name);
    html! {
        <th scope="col">
            <Dropdown {name} label={column.name.clone()} {options} value={key(column.role)} {onchange} />
            if column.gaps > 0 {
                <span class="hint">{format!("Leaves out {}", counted(column.gaps, "row"))}</span>
            }
        </th>
    }
}
