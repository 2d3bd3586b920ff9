//! Labelled images in the [packed](crate::packed) container.

use crate::packed::Packed;

impl Packed for nn::digits::Images {
    const NAME: &'static str = "labelled images";
}
