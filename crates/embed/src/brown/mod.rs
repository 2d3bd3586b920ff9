//! Brown clusters: a binary tree of words, from which classes stand next to which.
//!
//! ```
//! use embed::brown::{Clusterer, Tree};
//! let corpus = text::Corpus::from_lines(["the cat runs", "the dog runs", "a cat sits", "a dog sits"]);
//! let mut clusterer = Clusterer::new(&corpus, 6, 3).unwrap();
//! while clusterer.advance(&corpus) {}
//! let tree = Tree::new(clusterer.history()).unwrap();
//! let path = |word| &tree.nodes[tree.leaf_of[corpus.vocabulary.id(word).unwrap() as usize]].path;
//! assert_eq!(path("cat"), path("dog"));
//! ```

mod active;
mod clusterer;
mod history;
mod tree;

pub use clusterer::{Clusterer, TooLittleText};
pub use history::{History, Merge};
pub use tree::{Node, Tree};
