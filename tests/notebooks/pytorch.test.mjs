// Runs each notebook, and prints what it reaches beside the page. PyTorch is too large for CI.

import { file, give } from '../e2e/support/files.mjs';
import { assertNear, scenario } from '../e2e/support/index.mjs';
import { runNotebook } from '../e2e/support/notebook.mjs';

const LOSS = ['Training loss', 'loss'];
const ACCURACY = ['Test accuracy', 'test-accuracy'];
const WORDSIM = ['WordSim-353', 'wordsim'];

/** With one batch an epoch, nothing in an `xor` run is random, so the two must agree closely. */
const ONE_BATCH = 'batch=10000&epochs=100&speed=max';

const RUNS = [
  ['xor?speed=max', LOSS, 0.001],
  [`xor?data=circles&classes=3&layers=5,4&activation=relu,elu&optimiser=adam&rate=0.01&${ONE_BATCH}`, LOSS, 0.005],
  [`xor?data=hills&features=x1,x2,x1x1,sin2&optimiser=momentum&rate=0.03&l1=0.001&l2=0.01&${ONE_BATCH}`, LOSS, 0.001],
  [`xor?data=moons&loss=squared&activation=sigmoid&${ONE_BATCH}`, LOSS, 0.001],
  ['digits', ACCURACY, 0.006],
  ['digits?layers=64&optimiser=momentum&images=6000&distort=on', ACCURACY, 0.03],
  ['word2vec', WORDSIM, 0.08],
  ['word2vec?model=cbow', WORDSIM, 0.08],
  ['reviews?model=bayes', ACCURACY, 0.002],
  ['reviews?model=logistic', ACCURACY, 0.005],
  ['reviews?model=logistic&penalty=l1&ngrams=2&selection=information&features=5000', ACCURACY, 0.01],
  ['reviews?model=embedding', ACCURACY, 0.015],
  ['reviews?model=embedding&vectors=skipgram', ACCURACY, 0.02],
];

async function compare(student, name, [label, id], tolerance) {
  await student.train();
  const inPage = await student.value(id);
  if (name.startsWith('digits')) await student.click('tab-files');
  const inNotebook = (await runNotebook(student))(label);
  console.log(`${name}: ${label} is ${inPage.toFixed(4)} in the page, and ${inNotebook} in the notebook`);
  assertNear(inNotebook, inPage, tolerance);
}

for (const [link, figure, tolerance] of RUNS) {
  scenario(link, async (student) => {
    await student.open(link);
    await compare(student, link, figure, tolerance);
  });
}

// On so small a corpus, one seed of GloVe can be far from the others.
scenario('word2vec?model=glove, beside the mean of five seeds', async (student) => {
  const scores = [];
  for (const seed of [5, 4, 3, 2, 1]) {
    await student.open(`word2vec?model=glove&seed=${seed}`);
    await student.train();
    scores.push(await student.value('wordsim'));
  }
  const inNotebook = (await runNotebook(student))('WordSim-353');
  console.log(`GloVe: WordSim-353 is ${scores.join(', ')} in the page, and ${inNotebook} in the notebook`);
  assertNear(inNotebook, scores.reduce((sum, score) => sum + score) / scores.length, 0.08);
});

scenario('a student’s own texts are saved beside the notebook', async (student) => {
  const row = (at) => (at % 2 ? `a fine film number ${at},good` : `a dull film number ${at},bad`);
  await student.open('reviews?model=bayes');
  await give(student, file('texts.csv', ['text,label', ...Array.from({ length: 60 }, (_, at) => row(at))].join('\n')));
  await compare(student, 'own texts', ACCURACY, 0);
});
