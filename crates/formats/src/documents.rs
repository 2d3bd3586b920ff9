//! Collections of documents.
