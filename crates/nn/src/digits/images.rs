//! A set of labelled 28×28 grey images, such as MNIST.

use linalg::Random;
use serde::{Deserialize, Serialize};

pub const SIDE: usize = 28;
pub const PIXELS: usize = SIDE * SIDE;

/// Row by row from the top left. 0 is paper and 255 is full ink.
pub type Image = [u8; PIXELS];

/// An image as a network sees it: 0 is paper and 1 is full ink.
pub type Input = [f32; PIXELS];

#[inline]
pub fn to_input(image: &[u8], input: &mut [f32]) {
    input.iter_mut().zip(image).for_each(|(x, &grey)| *x = f32::from(grey) * (1.0 / 255.0));
}

pub fn to_image(input: &Input) -> Image {
    input.map(|ink| (ink * 255.0 + 0.5) as u8)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Images {
    #[serde(with = "serde_bytes")]
    pixels: Vec<u8>,
    #[serde(with = "serde_bytes")]
    labels: Vec<u8>,
}

#[derive(Deserialize)]
struct Unchecked {
    #[serde(with = "serde_bytes")]
    pixels: Vec<u8>,
    #[serde(with = "serde_bytes")]
    labels: Vec<u8>,
}

impl TryFrom<Unchecked> for Images {
    type Error = ImagesError;

    fn try_from(Unchecked { pixels, labels }: Unchecked) -> Result<Self, ImagesError> {
        Self::new(pixels, labels)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ImagesError {
    #[error("The pixels do not make a whole number of 28×28 images.")]
    Ragged,
    #[error("There are {images} images but {labels} labels. Are the two files a pair?")]
    Unpaired { images: usize, labels: usize },
}

impl Images {
    /// `pixels` holds one [`Image`] after another, and `labels` the class of each.
    pub fn new(pixels: Vec<u8>, labels: Vec<u8>) -> Result<Self, ImagesError> {
        let images = pixels.len() / PIXELS;
        if !pixels.len().is_multiple_of(PIXELS) {
            Err(ImagesError::Ragged)
        } else if images != labels.len() {
            Err(ImagesError::Unpaired { images, labels: labels.len() })
        } else {
            Ok(Self { pixels, labels })
        }
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }

    pub fn images(&self) -> &[Image] {
        self.pixels.as_chunks().0
    }

    pub fn labels(&self) -> &[u8] {
        &self.labels
    }

    /// One more than the highest label.
    pub fn classes(&self) -> usize {
        self.labels.iter().max().map_or(0, |&highest| usize::from(highest) + 1)
    }

    pub fn push(&mut self, image: &Image, label: u8) {
        self.pixels.extend_from_slice(image);
        self.labels.push(label);
    }

    /// At most `count` images, always the same ones. They are drawn at random, because a file's
    /// order may follow its labels or its writers.
    pub fn sample(&self, count: usize) -> Self {
        let (mut order, mut sample) = (Vec::from_iter(0..self.len()), Self::default());
        Random::new(0).shuffle(&mut order);
        for &index in order.iter().take(count) {
            sample.push(&self.images()[index], self.labels[index]);
        }
        sample
    }

    /// Removes the images whose indices are chosen, and returns them.
    pub fn extract(&mut self, chosen: impl Fn(usize) -> bool) -> Self {
        let mut extracted = Self::default();
        for index in 0..self.len() {
            if chosen(index) {
                extracted.push(&self.images()[index], self.labels[index]);
            } else if !extracted.is_empty() {
                let place = index - extracted.len();
                self.pixels.copy_within(index * PIXELS..(index + 1) * PIXELS, place * PIXELS);
                self.labels[place] = self.labels[index];
            }
        }
        self.labels.truncate(self.len() - extracted.len());
        self.pixels.truncate(self.len() * PIXELS);
        extracted
    }

    /// Swaps every image's rows and columns. EMNIST's files need it.
    pub fn transpose(&mut self) {
        for image in self.pixels.as_chunks_mut::<PIXELS>().0 {
            let before = *image;
            *image = std::array::from_fn(|i| before[i % SIDE * SIDE + i / SIDE]);
        }
    }
}
