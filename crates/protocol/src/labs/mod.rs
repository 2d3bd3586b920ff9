//! Each lab's settings, and the tasks that it gives to a worker.

pub mod activations;
pub mod brown;
pub mod counts;
pub mod digits;
pub mod evaluate;
pub mod features;
pub mod perceptron;
pub mod reviews;
pub mod text;
pub mod word2vec;
pub mod words;
pub mod xor;
