//! The lab's trainers on the command line, for the scripts in `quality/`.
//!
//! ```sh
//! gunzip < static/data/wikipedia.bin | word2vec text > text.txt
//! word2vec train 'model=cbow&rate=0.025' < text.txt > vectors.bin
//! ```

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};

use formats::word2vec::{Format, write};
use lab_word2vec::Word2VecSettings;
use text::{Corpus, CorpusBuilder};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let convert = |act: &dyn Fn(Vec<u8>) -> Result<Vec<u8>, Box<dyn Error>>| {
        let mut input = Vec::new();
        stdin().read_to_end(&mut input)?;
        Ok(stdout().write_all(&act(input)?)?)
    };
    match &arguments[..] {
        [command] if command == "text" => convert(&as_text),
        [command, keys] if command == "train" => convert(&|text| train(keys, text)),
        _ => Err("Give `text`, or `train` and the lab's URL keys.".into()),
    }
}

/// A shipped corpus as lines of words.
fn as_text(packed: Vec<u8>) -> Result<Vec<u8>, Box<dyn Error>> {
    let corpus: Corpus = formats::packed::unpack(&packed)?;
    let spell = |&word| corpus.vocabulary.word(word);
    let lines = corpus.lines().map(|line| Vec::from_iter(line.iter().map(spell)).join(" ") + "\n");
    Ok(lines.collect::<String>().into_bytes())
}

/// From words between spaces to vectors in word2vec's binary format.
fn train(keys: &str, text: Vec<u8>) -> Result<Vec<u8>, Box<dyn Error>> {
    let (settings, bad_values) = runtime::link::read::<Word2VecSettings>(keys);
    if let Some(bad) = bad_values.first() {
        return Err(format!("{bad:?}").into());
    }
    let mut corpus = CorpusBuilder::default();
    for line in String::from_utf8(text)?.lines() {
        corpus.push_tokens(line.split_terminator(' '));
    }
    let (corpus, recipe) = (corpus.finish(), &settings.recipe);
    recipe.check_subsampling(&corpus, recipe.vocabulary_size(&corpus)?)?;
    let vectors = embed::learn::learn(&corpus, recipe)?;
    let mut file = Vec::new();
    write(&vectors, Format::Binary, &mut Default::default(), &mut |part, _| file.extend(part));
    Ok(file)
}
