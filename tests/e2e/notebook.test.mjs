// The notebook that needs no PyTorch. `cargo xtask test notebooks` runs the others.

import assert from 'node:assert/strict';

import { assertNear, scenario } from './support/index.mjs';
import { runNotebook } from './support/notebook.mjs';

scenario('word2vec: the notebook fetches the corpus, and gensim learns about as well as the page', async (student) => {
  const code = encodeURIComponent('king queen "); raise SystemExit #\n# %% {x} \\');
  await student.open(`word2vec?dimensions=30&min-count=8&watch=${code}`);
  await student.train();
  const figure = await runNotebook(student);
  assert.equal(figure('Vocabulary'), await student.value('vocabulary-size'));
  assertNear(figure('WordSim-353'), await student.value('wordsim'), 0.08);
});
