//! From text to a sentence vector, with the files that the site ships.

use formats::packed::unpack;
use transformer::{Model, Tokens, WordPiece};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Encoder {
    wordpiece: WordPiece,
    model: Model,
}

#[wasm_bindgen]
impl Encoder {
    #[wasm_bindgen(constructor)]
    pub fn new(vocabulary: &[u8], model: &[u8]) -> Result<Self, JsError> {
        let wordpiece = WordPiece::new(unpack::<Vec<String>>(vocabulary)?.into())?;
        Ok(Self { wordpiece, model: unpack(model)? })
    }

    pub fn count_tokens(&self, text: &str) -> usize {
        self.tokenise(text).list.len()
    }

    pub fn encode(&self, text: &str) -> Vec<f32> {
        self.model.sentence_vector(&self.tokenise(text).ids())
    }

    fn tokenise(&self, text: &str) -> Tokens {
        self.wordpiece.tokenise(text, self.model.position_vectors.rows())
    }
}
