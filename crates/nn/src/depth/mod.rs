//! What depth does to a network.
