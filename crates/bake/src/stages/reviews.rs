//! The data of the `reviews` lab: the tokenised reviews, and the three classifiers that it opens with.

use anyhow::{Result, anyhow};
use formats::packed::pack;
use lab_reviews::job::Stepped;
use lab_reviews::{ClassifierSettings, Model, REVIEWS, SHIPPED_VECTORS, TrainTask};
use runtime::{Choice, Job, Kind};
use text::classify::{CollectionBuilder, Split};

use crate::sources::reviews::{self, Review};
use crate::stage::{Product, Stage, StageInputs};

pub const STAGES: &[Stage] = &[
    Stage {
        name: "reviews",
        needs: &["reviews"],
        wants: &[],
        after: &[],
        sources: &[
            "bake/src/sources/reviews.rs",
            "bake/src/stages/reviews.rs",
            "text/src/classify/collection.rs",
            "text/src/corpus.rs",
            "text/src/tokens.rs",
            "text/src/vocabulary.rs",
        ],
        make: tokenised,
    },
    Stage {
        name: "review-classifiers",
        needs: &["reviews"],
        wants: &[],
        after: &["reviews"],
        sources: &[
            "bake/src/stages/reviews.rs",
            "embed/src/sentiment",
            "../labs/reviews/src/job",
            "linalg/src",
            "nn/src",
            "../labs/reviews/src/classifier.rs",
            "../labs/reviews/src/description.rs",
            "text/src/classify",
        ],
        make: classifiers,
    },
];

fn tokenised(inputs: &StageInputs) -> Result<Vec<Product>> {
    let [training, test] = reviews::read(inputs.package("reviews")?)?;
    let sizes = |part: &[Review]| [0, 1].map(|y| part.iter().filter(|one| one.label == y).count());
    let classes = ["negative".into(), "positive".into()];
    let split = Split { classes, training: sizes(&training), test: sizes(&test) };
    let mut builder = CollectionBuilder::shipped(split);
    training.iter().chain(&test).for_each(|one| builder.push(&one.text, one.label == 1));
    let provenance = "The training half of the Large Movie Review Dataset (Maas et al., 2011): \
                      20,000 reviews to learn from, and the last 2,500 of each class to test on.";
    Ok(vec![Product::new(
        REVIEWS,
        Kind::Data,
        "Film reviews",
        provenance,
        pack(&builder.finish()?),
    )])
}

fn classifiers(inputs: &StageInputs) -> Result<Vec<Product>> {
    let mut products = Vec::new();
    for model in Model::ALL {
        let task = TrainTask(ClassifierSettings::default().with_model(model));
        let job = runtime::finish::<Stepped<_>>(task, vec![inputs.bytes(REVIEWS)?]);
        for made in job.map_err(|error| anyhow!(error.0))?.take_made() {
            let (id, name) = match made.kind {
                Kind::Vectors => (SHIPPED_VECTORS.into(), "Sentiment, from film reviews"),
                _ => (model.shipped(), model.label()),
            };
            products.push(Product::new(&id, made.kind, name, &made.provenance, made.bytes));
        }
    }
    Ok(products)
}
