//! Classifying texts.
