//! Values as a program for the first release builds them: field by field.

#![allow(deprecated)]

use text::pipeline::{Language, Pipeline};

#[test]
fn a_pipeline_has_three_fields() {
    let pipeline = Pipeline { switches: [true; 6], language: Language::English, grams: 1 };
    let terms = pipeline.terms("The running Cats").into_iter().map(|token| token.text);
    assert_eq!(terms.collect::<Vec<_>>(), ["run", "cat"]);
}

#[test]
fn progress_has_two_fields() {
    let progress = protocol::Progress { label: "Epoch".into(), share: Some(0.5) };
    assert_eq!(progress, protocol::Progress::new("Epoch", 0.5));
}

#[test]
fn a_screen_has_four_fields() {
    let chalknet::shell::Screen { title, view: _, lesson: _, style: _ } =
        chalknet::pages::page("work").unwrap();
    assert_eq!(title, "My work");
}
