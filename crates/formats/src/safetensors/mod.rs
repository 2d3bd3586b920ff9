//! A network as safetensors: the length of a JSON header as a little-endian `u64`, the header, then
//! each tensor's values.
//!
//! Tensors are named and shaped as in PyTorch's `nn.Sequential` of `Linear` layers with an activation
//! after each: `0.weight` is units × inputs, then come `0.bias`, `2.weight` and so on. The header's
//! metadata names each layer's activation, and the output function.
//!
//! ```
//! use formats::input::{File, ReadLog};
//! use nn::{Activation, Network, Output};
//! let mut random = linalg::Random::new(1);
//! let network = Network::random(2, &[(3, Activation::Tanh)], 1, Output::Sigmoid, &mut random);
//! let bytes = formats::safetensors::write(&network, "x, y");
//! let read = formats::safetensors::read(&[File::new("", &bytes)], &mut ReadLog::default());
//! assert_eq!(read, Ok(network));
//! ```

mod classifier;
mod order;
mod read;
mod read_classifier;
mod write;

pub use classifier::{classifier_snippet, write_classifier};
pub use read::read;
pub use read_classifier::read_classifier;
pub use write::{pytorch_snippet, write};

const OUTPUTS: [(nn::Output, &str); 3] = [
    (nn::Output::Sigmoid, "sigmoid"),
    (nn::Output::Softmax, "softmax"),
    (nn::Output::Linear, "linear"),
];
