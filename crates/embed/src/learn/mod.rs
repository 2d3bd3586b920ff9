//! Learning vectors by prediction.
