import assert from 'node:assert/strict';

import { PHONE, assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { python } from '../../tests/e2e/support/python.mjs';

/** A set's `{ value, coverage }` under each test's key. */
async function scores(student, set) {
  const own = (await student.all('score')).filter(({ vectors }) => vectors === set);
  return Object.fromEntries(own.map(({ test, value, coverage }) => [test, { value: Number(value), coverage: Number(coverage) }]));
}

async function press(student, id, attributes) {
  const filter = Object.entries(attributes).map(([name, value]) => `[data-${name}="${value}"]`).join('');
  await student.page.locator(`[data-testid=${id}]${filter}`).click();
  await student.settle();
}

/** Trains the review classifier on each set, and gives the accuracies. */
async function classify(student, sets) {
  for (const vectors of sets) await press(student, 'classify', { vectors });
  await eventually(async () => assert.equal((await student.all('extrinsic')).length, sets.length), 240_000);
  const results = await student.all('extrinsic');
  return sets.map((set) => Number(results.find(({ vectors }) => vectors === set).value));
}

async function load(student, id, text) {
  const before = student.page.url();
  await student.get(id).setInputFiles({ name: 'own.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await eventually(() => assert.notEqual(student.page.url(), before));
  await student.settle();
}

scenario('evaluate: the scores are gensim’s, on the vectors that the lab exports', async (student) => {
  await student.open('evaluate?vectors=skipgram');
  await student.get('save-vectors').getByRole('button').click();
  const { bytes } = await student.download(() => student.get('save-binary').click());
  const [ours, theirs] = [await scores(student, 'skipgram'), await python('scores.py', bytes)];
  for (const test of ['wordsim', 'simlex', 'analogy']) {
    assertNear(ours[test].value, theirs[test].value, 0.005);
    assertNear(ours[test].coverage, theirs[test].coverage, 1e-4);
  }
  const pretrained = await scores(student, 'pretrained');
  for (const [test, reference] of [['wordsim', 0.707], ['simlex', 0.495], ['analogy', 0.828]]) {
    assertNear(pretrained[test].value, reference, 0.005);
  }
});

scenario('evaluate: a student’s own vectors are scored on their own lists', async (student) => {
  await student.open('evaluate');
  const shipped = (await student.all('set')).map(({ id }) => id);
  await student.open(`evaluate?without=${shipped.join(',')}`);
  await load(student, 'vectors-file', 'Man 1 0 0\nking 1 1 0\nwoman 0 0 1\nqueen 0 1 1\n');
  await load(student, 'file', 'man\tking\t9\nking\tqueen\t5\nman\twoman\t1\nman\tdog\t2\n');
  await load(student, 'file', ': royal\nman king woman queen\nman king dog cat\n');
  const [{ id }] = await student.all('set');
  const own = Object.entries(await scores(student, id)).filter(([test]) => test.startsWith('my-'));
  assert.deepEqual(own.map(([, score]) => score), [{ value: 1, coverage: 0.75 }, { value: 1, coverage: 0.5 }]);
  assert.deepEqual((await student.all('section')).map(({ name }) => name), ['royal']);

  const { bytes } = await student.download(() => student.page.getByRole('button', { name: 'Save as CSV: Scores' }).click());
  assert.match(bytes.toString(), /,1,0\.75,1,0\.5,,\r\n$/);
});

scenario('evaluate: one set is downloaded at first, a mistyped one is named, and a pressed score comes into view', async (student) => {
  const fetched = [];
  student.page.on('request', (request) => fetched.push(request.url()));
  const large = () => fetched.filter((url) => /skipgram|window-1|ppmi|reviews/.test(url) && url.includes('.bin'));
  await student.open('evaluate?vectors=skipgarm');
  assert.match(await student.get('notice').innerText(), /no vectors named “skipgarm”, so “Pretrained/);
  assert((await scores(student, 'pretrained')).wordsim.value > 0.7);
  assert.match(await student.get('classify').first().innerText(), /\d MB/);
  assert.deepEqual(large(), []);
  await press(student, 'score', { vectors: 'pretrained', test: 'simlex' });
  const { y, height } = await student.get('scatter').boundingBox();
  assert(y >= 0 && y + height <= PHONE.height, `the picture is at ${y}`);
  await press(student, 'score', { vectors: 'reviews-vectors', test: 'simlex' });
  await press(student, 'score', { vectors: 'pretrained', test: 'wordsim' });
  assert((await scores(student, 'reviews-vectors')).wordsim.coverage > 0.1);
  assert.equal(large().length, 1);
}, { viewport: PHONE });

scenario('evaluate: a mistake’s link gives the same answer in words', async (student) => {
  await student.open('evaluate?vectors=skipgram&without=pretrained&test=analogy&section=1');
  const links = await student.get('mistake').evaluateAll((all) => all.map((li) => [li.dataset.word, li.querySelector('a').hash.slice(2)]));
  assert.equal(links.length, 10);
  for (const [guess, link] of links) {
    await student.open(link);
    await eventually(async () => assert.equal((await student.all('result'))[0]?.word, guess, link));
  }
});

scenario('evaluate: the set that lacks the shared words is the one that is named', async (student) => {
  await student.open('evaluate?without=skipgram,window-1,window-10,ppmi,reviews-vectors&shared=on');
  await load(student, 'vectors-file', 'aardvark 1 0\nzymurgy 0 1\n');
  await press(student, 'score', { vectors: 'pretrained', test: 'wordsim' });
  assert.match(await student.get('no-details').innerText(), /“own.*” covers the least of WordSim-353: 0%/);
});

experiments('evaluate', {
  'Related is not similar': async (student) => {
    const { wordsim, simlex } = await scores(student, 'skipgram');
    assert(wordsim.value > 0.6 && simlex.value < 0.4);
    const opposites = ['easy difficult', 'short long', 'narrow broad', 'accept reject', 'bottom top'];
    assert((await student.all('disagreement')).filter(({ words }) => opposites.includes(words)).length >= 2);
  },
  'Look inside an average': async (student) => {
    const sections = (await student.all('section')).filter(({ vectors }) => vectors === 'pretrained');
    const accuracy = (section) => Number(sections.find(({ name }) => name === section).value);
    assert((await scores(student, 'pretrained')).analogy.value > 0.8);
    assert(accuracy('gram8-plural') > 0.95 && accuracy('currency') === 0);
  },
  'Sit the same examination': async (student) => {
    const analogies = (await student.all('score')).filter(({ test }) => test === 'analogy');
    assert.equal(new Set(analogies.map(({ coverage }) => coverage)).size, 1);
    assert.equal(analogies.toSorted((a, b) => b.value - a.value)[0].vectors, 'pretrained');
  },
  'Good for what?': async (student) => {
    assert((await scores(student, 'reviews-vectors')).wordsim.value < 0.2);
    const [pretrained, sentiment] = await classify(student, ['pretrained', 'reviews-vectors']);
    assert(sentiment > pretrained && pretrained > 0.6, `${sentiment} against ${pretrained}`);
    await student.open('');
    await student.open('evaluate');
    assert.equal(await student.value('extrinsic'), pretrained);
  },
});

lesson('evaluate', {
  'two-kinds-of-alike': (student) => student.click('disagreement'),
  'an-average-can-hide-a-failure': (student) => press(student, 'section', { name: 'currency' }),
  'make-it-fair': async (student) => {
    const before = (await scores(student, 'skipgram')).analogy.value;
    await student.click('shared');
    await eventually(async () => assert((await scores(student, 'skipgram')).analogy.value > before));
  },
  'use-them-for-a-real-job': (student) => classify(student, ['pretrained', 'reviews-vectors']),
});

challenges('evaluate', {
  'level-field': async (student) => {
    // Making the prediction has scored the set that it is about.
    const before = (await scores(student, 'skipgram')).analogy.value;
    await student.click('shared');
    assert((await scores(student, 'skipgram')).analogy.value > before);
  },
  unlike: async (student) => {
    await press(student, 'score', { vectors: 'skipgram', test: 'simlex' });
    for (const pair of await student.get('disagreement').all()) await pair.click();
  },
  'weak-spot': async (student) => {
    await press(student, 'score', { vectors: 'pretrained', test: 'analogy' });
    await press(student, 'section', { vectors: 'pretrained', name: 'currency' });
    assert((await student.all('mistake')).length > 0);
  },
  'real-task': (student) => classify(student, ['pretrained', 'reviews-vectors']),
}, {
  'real-task': (student) => classify(student, ['pretrained', 'reviews-vectors']),
});
