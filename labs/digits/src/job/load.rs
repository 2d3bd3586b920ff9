//! Opening and checking what the jobs are built from.

use formats::packed::pack;
use nn::Network;
use nn::digits::{Images, classes_of};
use runtime::{Inputs, JobError, Kind, Made};

use crate::{Data, HELD_OUT, MAX_CLASSES, untrained};

#[derive(Debug, thiserror::Error)]
pub enum DataError {
    #[error("The images have {0} classes, and this lab takes at most {MAX_CLASSES}.")]
    Classes(usize),
    #[error("At least {HELD_OUT} images are needed, and this set has {0}.")]
    Few(usize),
    #[error("The network knows {classes} classes, so it cannot learn the label {label}.")]
    Label { classes: usize, label: usize },
    #[error("There is nothing to learn yet. Draw a digit and label it.")]
    NoDrawings,
}

fn images(inputs: &mut Inputs) -> Result<Images, JobError> {
    let images: Images = inputs.next_packed()?;
    match (images.len(), images.classes()) {
        (count, _) if count < HELD_OUT => Err(DataError::Few(count).into()),
        (_, classes) if classes > MAX_CLASSES => Err(DataError::Classes(classes).into()),
        _ => Ok(images),
    }
}

/// The next input's training images, and its test images if it has to supply them too.
pub fn training_images(inputs: &mut Inputs, data: &Data) -> Result<(Images, Images), JobError> {
    let mut images = images(inputs)?;
    // Every sixth rather than the last sixth, because some files are sorted by label.
    let held_out = images.extract(|index| data.is_divided() && index % HELD_OUT == HELD_OUT - 1);
    Ok((images, held_out))
}

pub fn test_images(inputs: &mut Inputs, data: &Data) -> Result<Images, JobError> {
    if data.is_divided() { Ok(training_images(inputs, data)?.1) } else { images(inputs) }
}

/// The network, and how many classes it tells apart.
pub fn network(id: &str, inputs: &mut Inputs) -> Result<(Network, usize), JobError> {
    let network = untrained::network(id).map_or_else(|| inputs.next_packed(), Ok)?;
    let classes = classes_of(&network)?;
    Ok((network, classes))
}

pub fn artefact(network: &Network, how: &str, provenance: String) -> Made {
    let widths: Vec<_> = network.widths().iter().map(usize::to_string).collect();
    let name = format!("Network {}, {how}", widths.join("-"));
    Made { kind: Kind::Network, name, provenance, bytes: pack(network) }
}
