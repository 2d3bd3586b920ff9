//! The movie reviews.
