//! Reads a table and trains both models on it, as the tab `own` does:
//!
//! ```text
//! cargo run --release -p lab-features --example score_table -- iris.csv 'units=8' 'seed=3'
//! ```
//!
//! Each argument after the file is the query of a link to the lab, and gives one line: the linear
//! model's test score, the network's, the numbers of rows and inputs, and then the test rows from 0.
//! A score is the accuracy, or R² if the label is an amount.

use formats::input::{File, ReadLog};
use formats::{packed, points};
use lab_features::FeaturesSettings;
use lab_features::job::{TableJob, split_rows};
use runtime::{Job, link};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("Give a table, and then one or more queries.")?;
    let bytes = std::fs::read(&path)?;
    let points = points::read(&[File::new(path, &bytes)], &mut ReadLog::default())?;
    eprintln!("{} from {}", points.label_column, points.columns.join(", "));
    let (rows, inputs) = (points.features.rows(), points.features.columns());
    for query in arguments {
        let (settings, bad_keys) = link::read::<FeaturesSettings>(&query);
        if let Some(bad_key) = bad_keys.first() {
            return Err(bad_key.to_string().into());
        }
        let job = runtime::finish::<TableJob>(settings.table_task(), vec![packed::pack(&points)]);
        let results = job.map_err(|error| error.0)?.snapshot().showings;
        let [linear, learned] = results.map(|model| model.accuracy.unwrap_or(model.fit[1]));
        let [_, test] = split_rows(rows, settings.task.seed);
        let test: Vec<_> = test.iter().map(usize::to_string).collect();
        println!("{linear} {learned} {rows} {inputs} {}", test.join(" "));
    }
    Ok(())
}
