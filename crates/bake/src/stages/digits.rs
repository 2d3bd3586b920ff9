//! The data of the `digits` lab: MNIST, and the network that reads the pad until a student trains one.

use anyhow::Result;
use formats::packed::pack;
use lab_digits::{MNIST, MNIST_TEST, SHIPPED};
use nn::digits::{Evaluation, Training, TrainingSettings};
use runtime::Kind;

use crate::sources::mnist;
use crate::stage::{Product, Stage, StageInputs};

pub const STAGES: &[Stage] = &[
    Stage {
        name: "digits",
        needs: &["mnist"],
        wants: &[],
        after: &[],
        sources: &[
            "bake/src/sources/mnist.rs",
            "bake/src/stages/digits.rs",
            "linalg/src",
            "nn/src/activation.rs",
            "nn/src/backprop.rs",
            "nn/src/digits",
            "nn/src/loss.rs",
            "nn/src/network.rs",
            "nn/src/optimiser.rs",
            "nn/src/trainer.rs",
        ],
        make: network,
    },
    Stage {
        name: "mnist",
        needs: &["mnist"],
        wants: &[],
        after: &[],
        sources: &[
            "bake/src/sources/mnist.rs",
            "bake/src/stages/digits.rs",
            "nn/src/digits/images.rs",
        ],
        make: images,
    },
];

/// Two files, so that testing a network does not download the training images.
fn images(inputs: &StageInputs) -> Result<Vec<Product>> {
    let [training, test] = mnist::read(inputs.package("mnist")?)?;
    let credit = "Handwritten digits from MNIST (LeCun, Cortes and Burges).";
    Ok(vec![
        Product::new(MNIST, Kind::Data, "MNIST’s training images", credit, pack(&training)),
        Product::new(MNIST_TEST, Kind::Data, "MNIST’s test images", credit, pack(&test)),
    ])
}

fn network(inputs: &StageInputs) -> Result<Vec<Product>> {
    let [images, test] = mnist::read(inputs.package("mnist")?)?;
    let settings = TrainingSettings::shipped();
    let provenance = format!(
        "Trained for {} epochs on MNIST’s images, slightly distorted, and on digits drawn by a program.",
        settings.epochs
    );
    let mut training = Training::new(settings, images);
    while !training.is_done() {
        training.step();
    }
    let network = training.network();
    eprintln!(
        "    digits: {:.2}% of the test images",
        100.0 * Evaluation::of(network, &test).accuracy()
    );
    Ok(vec![Product::new(SHIPPED, Kind::Network, "Ready-trained", &provenance, pack(network))])
}
