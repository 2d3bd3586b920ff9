// The same words, sentences and settings as skipgram.py gives gensim.
const SETTINGS = { dimensions: 100, window: 5, negatives: 5, sample: 1e-3, minCount: 5, epochs: 2 };
const SENTENCE_WORDS = 1000;
const RUNS = 3;

export default async function (peer) {
  const words = (await (await fetch('/page/chalknet/corpus.txt')).text()).toLowerCase().match(/\p{L}+/gu);
  const sentences = [];
  for (let start = 0; start < words.length; start += SENTENCE_WORDS) sentences.push(words.slice(start, start + SENTENCE_WORDS));
  let best = Infinity;
  let vocabulary;
  for (let run = 0; run < RUNS; run++) {
    const model = peer.createSkipGram(sentences, SETTINGS);
    const start = performance.now();
    vocabulary = model.train();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  const quality = { corpusWords: words.length, vocabulary, epochs: SETTINGS.epochs };
  return { value: Math.round((SETTINGS.epochs * words.length) / best), quality };
}
