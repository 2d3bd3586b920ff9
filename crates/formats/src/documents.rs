//! Named texts. Several files are a document each; a single file is a document a line.

use serde::{Deserialize, Serialize};

use crate::packed::Packed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The file's name, or "Line 3".
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Documents(pub Vec<Document>);

impl Packed for Documents {
    const NAME: &'static str = "documents";
}
