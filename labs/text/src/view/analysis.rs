//! The documents, taken through the pipeline and into a weighted matrix.

use linalg::SparseMatrix;
use text::counts::{Excerpt, Facts, Margins, Query, Weighting, column_lengths, term_document};
use text::pipeline::{Pipeline, Token};
use text::{CorpusBuilder, Tokeniser, Vocabulary};

/// How many places are quoted for one count.
const MOST_EXCERPTS: usize = 5;

#[derive(PartialEq)]
pub struct Analysis {
    pub documents: Vec<String>,
    pub pipeline: Pipeline,
    pub tokeniser: Tokeniser,
    pub weighting: Weighting,
    /// Each document's terms, in order.
    pub terms: Vec<Vec<Token>>,
    /// Commonest first.
    pub vocabulary: Vocabulary,
    pub counts: SparseMatrix,
    pub margins: Margins,
    pub weights: SparseMatrix,
    pub lengths: Vec<f32>,
}

impl Analysis {
    pub fn new(text: &str, pipeline: Pipeline, weighting: Weighting, emoji: bool) -> Self {
        let tokeniser = Tokeniser { emoji, ..pipeline.tokeniser_for(text) };
        let documents: Vec<String> = text.lines().map(str::to_owned).collect();
        let terms: Vec<Vec<Token>> =
            documents.iter().map(|line| pipeline.terms_by(tokeniser, line)).collect();
        let mut builder = CorpusBuilder::default();
        terms.iter().for_each(|line| builder.push_tokens(line.iter().map(|token| &token.text)));
        let corpus = builder.finish();
        let counts =
            term_document(corpus.lines().map(|line| line.iter().copied()), corpus.vocabulary.len());
        let margins = Margins::of(&counts, 1.0);
        let weights = weighting.apply(&counts, &margins);
        let (lengths, vocabulary) = (column_lengths(&weights), corpus.vocabulary);
        Self {
            documents,
            pipeline,
            tokeniser,
            weighting,
            terms,
            vocabulary,
            counts,
            margins,
            weights,
            lengths,
        }
    }

    pub fn row_of(&self, term: &str) -> Option<usize> {
        self.vocabulary.id(term).map(|id| id as usize)
    }

    pub fn term(&self, row: usize) -> String {
        self.vocabulary.words()[row].clone()
    }

    /// A document's vector.
    pub fn column(&self, document: usize) -> Vec<f32> {
        (0..self.weights.rows()).map(|row| self.weights.get(row, document)).collect()
    }

    pub fn facts(&self, row: usize, document: usize) -> Facts {
        self.margins.facts(row, document, self.counts.get(row, document))
    }

    /// Its number and its first few words.
    pub fn title(&self, document: usize) -> String {
        let text = &self.documents[document];
        let end = text.char_indices().nth(36).map_or(text.len(), |(end, _)| end);
        format!("d{}: {}{}", document + 1, &text[..end], if end < text.len() { "…" } else { "" })
    }

    pub fn query(&self, text: &str) -> Query {
        let terms: Vec<String> = self
            .pipeline
            .terms_by(self.tokeniser, text)
            .into_iter()
            .map(|token| token.text)
            .collect();
        Query::new(&terms, |term| self.row_of(term), &self.margins, self.weighting)
    }

    /// Every document with its score, best first.
    pub fn ranking(&self, query: &Query) -> Vec<(usize, f32)> {
        let mut ranked: Vec<_> =
            query.scores(&self.weights, &self.lengths).into_iter().enumerate().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// The document, or its beginning, with the terms that are `wanted` marked.
    pub fn marked(&self, document: usize, wanted: impl Fn(&str) -> bool) -> Excerpt {
        let mut spans: Vec<_> = self.terms[document]
            .iter()
            .filter(|token| wanted(&token.text))
            .map(|token| token.span.clone())
            .collect();
        spans.sort_by_key(|span| span.start);
        Excerpt::new(&self.documents[document], &spans)
    }

    /// Each place where a term was counted. A short document is quoted once.
    pub fn excerpts(&self, term: &str, document: usize) -> Vec<Excerpt> {
        let text = &self.documents[document];
        let places =
            self.terms[document].iter().filter(|token| token.text == term).take(MOST_EXCERPTS);
        let each: Vec<_> =
            places.map(|token| Excerpt::new(text, std::slice::from_ref(&token.span))).collect();
        if each.len() > 1 && text.len() < 160 {
            vec![self.marked(document, |other| other == term)]
        } else {
            each
        }
    }

    /// Why the numbers may not be what a student expects.
    pub fn caveat(&self) -> Option<String> {
        let all = 0..self.documents.len();
        let empty = all.clone().find(|&document| self.terms[document].is_empty());
        let weightless = all.clone().find(|&document| self.lengths[document] == 0.0);
        let is_negative = || self.weights.each_row().flatten().any(|entry| entry.1 < 0.0);
        let zero = "Its vector is all zeros, so its cosine is taken to be 0.";
        Some(match (self.documents.len(), empty, weightless) {
            (0, ..) => "There are no documents. Type one on each line.".into(),
            (_, Some(document), _) => format!("Document {} has no terms. {zero}", document + 1),
            (1, ..) if self.weighting.has_idf() => {
                "With one document, the IDF cannot tell which terms are rare. Add another.".into()
            }
            (_, _, Some(document)) => {
                format!("Every term of document {} has an IDF of 0. {zero}", document + 1)
            }
            _ if is_negative() => {
                "Smoothed TF-IDF is negative for a term that is in every document (df = N).".into()
            }
            _ => return None,
        })
    }
}
