//! Scores settings of the `reviews` lab on the validation reviews, which is how its defaults were
//! chosen. The test reviews are thrown away first. Each argument is the query of a link:
//!
//! ```text
//! cargo run --release -p jobs --example validate_reviews -- model=bayes 'ngrams=2&strength=1e-5'
//! ```

use std::error::Error;
use std::io::Read;

use embed::sentiment::Classifier;
use formats::packed::{pack, unpack};
use lab_reviews::job::Stepped;
use lab_reviews::{REVIEWS, ReviewsSettings, TrainTask};
use runtime::Job;
use runtime::link;
use text::classify::{Collection, Example, hold_out};

fn shipped(id: &str) -> std::io::Result<Vec<u8>> {
    let (file, mut bytes) = (std::fs::File::open(format!("static/data/{id}.bin"))?, Vec::new());
    flate2::read::GzDecoder::new(file).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn main() -> Result<(), Box<dyn Error>> {
    let reviews: Collection = unpack(&shipped(REVIEWS)?)?;
    let parts = hold_out(&reviews.training.iter().collect::<Vec<_>>());
    let [training, test]: [Vec<Example>; 2] = parts.map(|part| part.into_iter().cloned().collect());
    let test_texts = vec![String::new(); test.len()];
    let reviews = pack(&Collection { training, test, test_texts, ..reviews });

    for query in std::env::args().skip(1) {
        let (ReviewsSettings { recipe, .. }, bad) = link::read(&query);
        if let Some(bad) = bad.into_iter().next() {
            return Err(bad.into());
        }
        let mut inputs = vec![reviews.clone()];
        inputs.extend(recipe.given_vectors().map(shipped).transpose()?);
        let mut job = runtime::finish::<Stepped<_>>(TrainTask(recipe), inputs).map_err(|e| e.0)?;
        let classifier: Classifier = unpack(&job.take_made().pop().ok_or("no classifier")?.bytes)?;
        println!("{:.2}%  {query}", 100.0 * classifier.report.tested.accuracy());
    }
    Ok(())
}
