//! What was read from a file, and the controls that change how it is read.

use std::rc::Rc;

use formats::input::Question;
use formats::preview::{Role, TablePreview};
use runtime::files::Summary;
use yew::prelude::*;

use super::columns::ColumnsDialog;
use super::intake::{Intake, Loaded};
use super::wording;
use crate::plots::{Ink, Shade};
use crate::widgets::{Dropdown, Fold, Icon, Pixels, Switch};

pub fn summary(name: &str, Loaded { name: file, summary, seconds, memory }: &Loaded) -> Html {
    html! {
        <p class="file-summary" role="status" data-testid={format!("{name}-summary")}
            data-rows={summary.rows.to_string()} data-columns={summary.columns.to_string()}
            data-seconds={seconds.to_string()} data-memory={memory.to_string()}>
            {"Read "}<strong translate="no">{file}</strong>{format!(": {}.", summary.counts)}
        </p>
    }
}

pub fn dismiss(name: &str, intake: &Rc<Intake>) -> Html {
    let (shown, intake) = (intake.shown.borrow(), intake.clone());
    html! {
        if shown.error.is_some() || shown.notice.is_some() {
            <button class="quiet small" data-testid={format!("{name}-dismiss")} onclick={move |_| intake.dismiss()}>
                {Icon::Close}{"Dismiss the message"}
            </button>
        }
    }
}

/// For a table: how many of its rows are used, and the way to its columns.
pub fn table(name: &AttrValue, intake: &Rc<Intake>, is_open: &UseStateHandle<bool>) -> Html {
    let shown = intake.shown.borrow();
    let (table, is_read) = (&shown.table, shown.error.is_none());
    let left_out: usize = table.rows_left_out.iter().map(|(_, rows)| rows).sum();
    let open = is_open.setter();
    html! { <>
        if !table.columns.is_empty() {
            if is_read {
                <p class="file-summary" data-testid={format!("{name}-rows")}
                    data-used={table.rows_used.to_string()} data-left-out={left_out.to_string()}>
                    {single_roles(table)}{wording::row_counts(table)}
                </p>
            }
            <button data-testid={format!("{name}-columns")} onclick={move |_| open.set(true)}>
                {"Choose the columns"}
            </button>
        }
        if **is_open {
            {dialog(name, intake, is_open.setter())}
        }
    </> }
}

/// "Label: species. "
fn single_roles(table: &TablePreview) -> Html {
    let is_only = |role| table.columns.iter().filter(|column| column.role == role).count() == 1;
    let is_named =
        |role| !matches!(role, Role::Ignored | Role::Feature | Role::Category) && is_only(role);
    html! {
        for column in table.columns.iter().filter(|column| is_named(column.role)) {
            {column.role.label()}{": "}<strong translate="no">{&column.name}</strong>{". "}
        }
    }
}

fn dialog(name: &AttrValue, intake: &Rc<Intake>, open: UseStateSetter<bool>) -> Html {
    let shown = intake.shown.borrow();
    let (for_role, for_link) = (intake.clone(), intake.clone());
    let onrole = move |(column, role)| for_role.give_role(column, role);
    let onlink = Callback::from(move |()| for_link.put_choices_in_link());
    let onlink = Some(onlink).filter(|_| intake.has_choices_for_link());
    // The headings answer the questions about columns.
    let others = shown
        .questions
        .iter()
        .filter(|it| !it.key.ends_with("-column") && !it.key.starts_with("use-"));
    html! {
        <ColumnsDialog {name} table={shown.table.clone()} error={shown.error.clone()} notice={shown.notice.clone()}
            {onrole} {onlink} onclose={move |()| open.set(false)}>
            {others.map(|it| question(name, it, intake)).collect::<Html>()}
        </ColumnsDialog>
    }
}

/// The preview and the questions. After an error the questions are in plain sight.
pub fn details(name: &str, intake: &Rc<Intake>) -> Html {
    let shown = intake.shown.borrow();
    let questions: Html = shown.questions.iter().map(|it| question(name, it, intake)).collect();
    let label = if shown.questions.is_empty() { "Preview" } else { "Preview and options" };
    match &shown.loaded {
        Some(Loaded { summary, .. }) if shown.error.is_none() => html! {
            <Fold name={format!("{name}-details")} {label}>{preview(name, summary)}{questions}</Fold>
        },
        _ => questions,
    }
}

fn question(name: &str, question: &Question, intake: &Rc<Intake>) -> Html {
    let Question { key, label, options, answer } = question.clone();
    let (name, intake) = (format!("{name}-{key}"), intake.clone());
    let onanswer = Callback::from(move |answer| intake.answer(key.clone(), answer));
    if options.is_empty() {
        return html!(<Switch {name} {label} value={answer == 1} onchange={onanswer.reform(usize::from)} />);
    }
    let options: Vec<_> = (0..).map(|index: usize| index.to_string()).zip(options).collect();
    let onchange = onanswer.reform(|index: String| index.parse().unwrap_or_default());
    html!(<Dropdown {name} {label} {options} value={answer.to_string()} {onchange} />)
}

fn preview(name: &str, Summary { preview, picture, .. }: &Summary) -> Html {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        html!(<tr>for cell in cells { <@{tag}>{cell}</@> }</tr>)
    };
    let id = format!("{name}-preview");
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label="The first rows" data-testid={id}>
            if let Some(values) = picture.clone() {
                <Pixels {values} shade={Shade::Amount(0.0, 1.0, Ink::Text)} label="The first images" />
            }
            <table class="data" translate="no">{for preview.iter().enumerate().map(row)}</table>
        </div>
    }
}
