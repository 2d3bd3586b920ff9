//! Every lesson of the course, against the rules for a beginner's lesson.

#![cfg(not(target_arch = "wasm32"))]

use std::fs::read_to_string;

use chalknet::labs::LABS;
use chalknet::learn::{names, path};
use lesson::review::{Listed, faults};
use lesson::{Glossary, LabNames, Lesson};

fn read(lab: &str, file: &str) -> Option<String> {
    read_to_string(format!("labs/{lab}/{file}")).ok()
}

#[test]
fn every_lesson_keeps_the_rules() {
    let known: Vec<LabNames> = LABS
        .iter()
        .map(|lab| LabNames { manual: read(lab.key, "README.md"), ..names(lab) })
        .collect();
    let listed = LABS.iter().map(|lab| {
        let mut lesson = Lesson::parse(&read(lab.key, "lesson.md").unwrap());
        lesson.check_names(&known);
        Listed { lab: lab.key.into(), is_core: path::minutes(lab).is_some(), lesson }
    });
    let glossary = Glossary::parse(&read_to_string("static/pages/glossary.md").unwrap());
    let faults = faults(&listed.collect::<Vec<_>>(), &glossary, read);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_pages_have_no_mistakes() {
    for page in ["glossary", "credits"] {
        let markdown = read_to_string(format!("static/pages/{page}.md")).unwrap();
        assert_eq!(lesson::document(&markdown).1, [], "{page}");
    }
}
