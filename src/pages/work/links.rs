//! Where a kept item can be opened.

use lab_features::{MAX_FEATURES, MAX_ROWS, MIN_ROWS};
use runtime::Kind;
use runtime::files::FileKind;
use ui::store::own::Kept;

/// A kind of file, a lab that can use it, and the query that opens it there, less the id at its end.
const USES: &[(FileKind, &str, &str)] = &[
    (FileKind::Vectors, "words", "vectors="),
    (FileKind::Vectors, "evaluate", "vectors="),
    (FileKind::Vectors, "reviews", "model=embedding&vectors="),
    (FileKind::Corpus, "word2vec", "corpus="),
    (FileKind::Corpus, "counts", "matrix=words&corpus="),
    (FileKind::Corpus, "brown", "corpus="),
    (FileKind::Plane, "perceptron", "tab=own&points="),
    (FileKind::Plane, "xor", "data="),
    (FileKind::Points, "features", "tab=own&table="),
    (FileKind::Images, "digits", "tab=files&data="),
    (FileKind::Documents, "text", "file="),
    (FileKind::Documents, "counts", "matrix=own&text-file="),
    (FileKind::Documents, "context", "tab=search&source="),
    (FileKind::Baskets, "counts", "matrix=baskets&pairs-file="),
    (FileKind::LabelledTexts, "reviews", "data="),
    (FileKind::Classifier, "reviews", "classifier="),
    (FileKind::WordList, "evaluate", "lists="),
    (FileKind::Selection, "words", "tab=map&picked="),
];

/// Labs and their queries. The first is the best place to open the item. `size` is that of its points.
pub fn places(
    kept: &Kept,
    suits: &dyn Fn(FileKind) -> bool,
    size: Option<[usize; 2]>,
) -> Vec<(String, String)> {
    let Kept { artefact, lab: origin, query, .. } = kept;
    let id = &artefact.id;
    let fits_features = matches!(size, Some([MIN_ROWS..=MAX_ROWS, 0..=MAX_FEATURES]));
    let uses =
        USES.iter().filter(|&&(kind, lab, _)| suits(kind) && (lab != "features" || fits_features));
    let mut places: Vec<_> =
        uses.map(|&(_, lab, key)| (lab.to_owned(), format!("{key}{id}"))).collect();
    let first = match (artefact.kind, origin.as_str()) {
        (Kind::Vectors | Kind::Corpus, _) => return places,
        (Kind::Network, "xor") => format!("{query}&network={id}").trim_start_matches('&').into(),
        (Kind::Network, _) => format!("model={id}"),
        (Kind::Data, _) => match places.iter().find(|(lab, _)| lab == origin) {
            Some((_, naming_it)) if !query.contains(id) => naming_it.clone(),
            _ => query.clone(),
        },
    };
    places.retain(|(lab, _)| lab != origin);
    places.insert(0, (origin.clone(), first));
    places
}
