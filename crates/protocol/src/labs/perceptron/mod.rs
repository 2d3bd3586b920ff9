//! The `perceptron` lab.
