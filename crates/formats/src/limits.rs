//! The most that the readers take. Each is checked before memory is set aside for it.

const MB: u64 = 1_000_000;

/// Files chosen at once, or inside one archive.
pub const FILES: usize = 20_000;

pub const PASTED_CHARACTERS: usize = 10_000_000;

// Sizes in bytes, once unpacked.
pub const TABLE_BYTES: u64 = 100 * MB;
/// As it is on disk. A workbook is held whole.
pub const WORKBOOK_BYTES: u64 = 30 * MB;
pub const IMAGE_TABLE_BYTES: u64 = 2_000 * MB;
pub const CORPUS_BYTES: u64 = 200 * MB;
pub const DOCUMENTS_BYTES: u64 = 50 * MB;
pub const NETWORK_BYTES: u64 = 100 * MB;
/// Vectors and images are streamed, so their first rows can be read from a file this large.
pub const STREAMED_BYTES: u64 = 16_000 * MB;

pub const TABLE_CELLS: usize = 5_000_000;
pub const TABLE_COLUMNS: usize = 2_000;
pub const CLASSES: usize = 100;
pub const DOCUMENTS: usize = 200_000;
pub const CORPUS_WORDS: usize = 2_000_000;
pub const IMAGES: usize = 250_000;
pub const LAYERS: usize = 500;
pub const WORDS: usize = 1_000_000;
pub const SELECTED_WORDS: usize = 10_000;
pub const DIMENSIONS: usize = 4_096;
/// Words × dimensions: 240 MB as `f32`.
pub const COORDINATES: usize = 60_000_000;
/// One line of a vector file, in bytes.
pub const VECTOR_LINE: usize = 1_000_000;
