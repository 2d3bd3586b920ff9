//! Which challenges the student has solved, and how.

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::{Lab, labs};
use crate::export::Cell;
use crate::page::route;
use crate::store::records::{self, Record};

const PREFIX: &str = "challenge/";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The option that the student chose.
    pub prediction: Option<usize>,
    /// The lab's query at the moment it was solved.
    pub solution: Option<String>,
}

/// Every attempt, under `<lab>/<challenge>`.
pub struct Attempts(pub Vec<(String, Attempt)>);

impl Attempts {
    pub fn load() -> Self {
        let read = |(id, record): (String, Record)| {
            let prediction = record.get("prediction").as_f64().map(|option| option as usize);
            (
                id[PREFIX.len()..].to_owned(),
                Attempt { prediction, solution: record.text("solution") },
            )
        };
        Self(records::records(PREFIX).map(read).collect())
    }

    pub fn at(&self, key: &str) -> Attempt {
        self.0
            .iter()
            .find(|(kept, _)| kept == key)
            .map(|(_, attempt)| attempt.clone())
            .unwrap_or_default()
    }

    pub fn solved(&self, lab: &Lab) -> usize {
        lab.challenges
            .iter()
            .filter(|challenge| challenge.is_solved(&self.at(&key(lab, challenge.id))))
            .count()
    }

    /// To hand in: every challenge, with a link that replays its solution.
    pub fn report(&self) -> Vec<Vec<Cell>> {
        let mut rows =
            vec![["Lab", "Challenge", "Solved", "Prediction", "Link"].map(Cell::from).to_vec()];
        for (lab, challenge) in labs()
            .iter()
            .flat_map(|lab| lab.challenges.iter().map(move |challenge| (lab, challenge)))
        {
            let attempt = self.at(&key(lab, challenge.id));
            let solution = attempt.solution.as_ref().filter(|_| challenge.is_solved(&attempt));
            let chosen = challenge
                .prediction
                .as_ref()
                .zip(attempt.prediction)
                .and_then(|(asked, option)| asked.options.get(option));
            let link = solution.map(|query| route::absolute(lab.key, query)).unwrap_or_default();
            let solved = if solution.is_some() { "yes" } else { "no" };
            rows.push(
                [lab.title, challenge.goal, solved, chosen.unwrap_or(&""), &link]
                    .map(Cell::from)
                    .to_vec(),
            );
        }
        rows
    }
}

pub fn key(lab: &Lab, challenge: &str) -> String {
    format!("{}/{challenge}", lab.key)
}

pub fn record(key: &str, Attempt { prediction, solution }: Attempt) {
    let prediction = prediction.map_or(JsValue::NULL, |option| (option as u32).into());
    let solution = solution.map_or(JsValue::NULL, JsValue::from);
    Record::new(&format!("{PREFIX}{key}"))
        .with("prediction", prediction)
        .with("solution", solution)
        .put();
}

pub fn forget_all() {
    records::records(PREFIX).for_each(|(id, _)| records::remove(&id));
}
