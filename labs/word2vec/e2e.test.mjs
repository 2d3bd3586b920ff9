import assert from 'node:assert/strict';

import { assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { python } from '../../tests/e2e/support/python.mjs';

const neighbours = async (student, fits) => (await student.all('neighbour')).filter(fits).map(({ word }) => word);
const nearest = async (student, word) => (await student.all('row')).find((row) => row.word === word).nearest;

async function bring(student, text) {
  await student.get('file').setInputFiles({ name: 'own.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await student.page.waitForURL(/corpus=my-/);
  await student.settle();
}

scenario('word2vec: CBOW trains to scores, and its vectors open in words', async (student) => {
  await student.open('word2vec?corpus=shakespeare&model=cbow&epochs=3&seed=7&watch=king%20unicornx');
  assert.equal(await student.state(), 'ready');
  assert.match(await student.get('left-out').innerText(), /unicornx/);
  assert.deepEqual(await student.all('wordsim'), [{ testid: 'wordsim' }]);
  await student.train();
  // gensim scores the saved vectors by itself.
  await student.get('save-vectors').getByRole('button').click();
  const { bytes } = await student.download(() => student.get('save-binary').click());
  const theirs = await python('scores.py', bytes);
  for (const score of ['wordsim', 'simlex', 'analogy']) assertNear(await student.value(score), theirs[score].value, 0.005);
  assert((await student.value('words-per-second')) > 0);

  await student.click('watching');
  await student.fill('watch', 'two');
  await eventually(async () => assert((await neighbours(student, ({ of }) => of === 'two')).includes('three')));
  assert.equal(await student.state(), 'done');
  const wordsim = await student.value('wordsim');
  await student.click('tab-cost');
  await student.click('tab-scale');
  assert.equal(await student.value('wordsim'), wordsim);
  await student.click('explore');
  assert.match(student.page.url(), /words\?vectors=my-/);
  await student.enter('query', 'two');
  await eventually(async () => assert((await student.all('result')).some(({ word }) => word === 'three')));
});

scenario('word2vec: a pasted text is a corpus', async (student) => {
  await student.open('word2vec?dimensions=10&watch=tea');
  await student.click('file-paste');
  await student.fill('file-text', 'we drink hot tea daily\nwe drink hot coffee daily\nthey drive fast cars home\n'.repeat(200));
  await student.click('file-read');
  await student.page.waitForURL(/corpus=my-/);
  await student.get('small-text').waitFor();
  await student.train();
  assert.equal((await neighbours(student, () => true))[0], 'coffee');
  assert.equal(await student.get('learned-nothing').count(), 0);
  await student.click('explore');
  assert.match(await student.get('vectors').locator(':checked').innerText(), /^Skip-gram on (?!my-).+, window 5$/);
});

scenario('word2vec: a text that teaches nothing is told so before training', async (student) => {
  await student.open('word2vec');
  await bring(student, 'just a few words');
  await eventually(async () => assert.match(await student.get('error').innerText(), /No word reaches the minimum count of 5/));
  await student.click('more');
  await student.enter('min-count', 1);
  await eventually(async () => assert.match(await student.get('error').innerText(), /too small to learn from/));
});

scenario('word2vec: divergence and unusable sentences are explained', async (student) => {
  await student.open('word2vec?rate=10');
  await student.click('train');
  await student.until('failed');
  assert.match(await student.get('error').innerText(), /diverged.*Lower the learning rate from 10/);
  await student.open('word2vec?tab=slowly&sentences=alone');
  assert.match(await student.get('error').innerText(), /nothing to predict/);
});

scenario('word2vec: a run that learns nothing does not pass for a result', async (student) => {
  await student.open('word2vec?sample=0.0000000001');
  assert.match(await student.get('error').innerText(), /Subsampling skips almost the whole text/);
  await student.open('word2vec?rate=0.0001&epochs=1&dimensions=10');
  await student.train();
  assert.match(await student.get('learned-nothing').innerText(), /The loss did not fall/);
});

scenario('word2vec: a running training survives a change of tab', async (student) => {
  await student.open('word2vec?tab=slowly&speed=30');
  await student.click('train');
  await eventually(async () => assert((await student.value('steps')) >= 5));
  const steps = await student.value('steps');
  await student.click('tab-cost');
  await student.click('tab-slowly');
  await eventually(async () => assert((await student.value('steps')) > steps));
});

scenario('word2vec: the diagram’s probabilities follow from the two tables', async (student) => {
  await student.open('word2vec?tab=slowly&objective=softmax');
  await student.click('step');
  await eventually(async () => assert.equal(await student.value('steps'), 1));
  const { bytes } = await student.download(() => student.page.getByRole('button', { name: 'Save as CSV: The two tables' }).click());
  const rows = bytes.toString().trim().split('\r\n').slice(1).map((line) => line.split(',').slice(1, 6).map(Number));
  const [, h1, h2] = rows.find(([x]) => x === 1);
  const powers = rows.map(([, , , c1, c2]) => Math.exp(c1 * h1 + c2 * h2));
  const [total, shown] = [powers.reduce((a, b) => a + b), await student.all('probability')];
  assert.equal(shown.length, 12);
  shown.forEach(({ value }, word) => assertNear(Number(value), powers[word] / total, 1e-5));
});

scenario('word2vec: a slow step moves the window and draws its negatives', async (student) => {
  await student.open('word2vec?tab=slowly&slow-negatives=3');
  assert.deepEqual(await student.get('pair').allTextContents(), ['the → king']);
  assert.equal(await student.get('negative').count(), 3);
  await student.click('step');
  await eventually(async () => assert.deepEqual(await student.get('pair').allTextContents(), ['king → the', 'king → drinks']));
  assert.equal(await student.value('scored'), 4);
});

scenario('word2vec: counting and predicting can both be run live', async (student) => {
  await student.open('word2vec?tab=counting&corpus=shakespeare&dimensions=16&epochs=1&q=king');
  await student.click('train');
  await student.page.locator('[data-source=live]').waitFor();
  for (const side of [0, 1]) assert((await student.value(`seconds-${side}`)) > 0);
});

experiments('word2vec', {
  'Watch the words settle': async (student) => {
    await student.train();
    assert((await student.value('wordsim')) > 0.5);
    // An untrained model gives each of a pair's six words probability ½.
    assert((await student.value('loss')) < 0.6 * 6 * Math.LN2);
    const months = /^(january|february|april|may|june|july|august|september|october|november|december)$/;
    assert((await neighbours(student, ({ of }) => of === 'march')).filter((word) => months.test(word)).length >= 4);
  },
  'Take it one step at a time': async (student) => {
    assert.equal(await student.value('scored'), 12);
    await student.train();
    assert.deepEqual([await nearest(student, 'king'), await nearest(student, 'queen')], ['queen', 'king']);
  },
  'Count the cost': async (student) => assertNear(await student.value('saving'), 7500, 1),
  'Pool the context': async (student) => {
    assert.deepEqual(await student.get('pair').allTextContents(), ['king + drinks → the']);
  },
  'Fit the counts': async (student) => {
    await student.train();
    const score = await student.value('wordsim');
    assert(score > 0.1 && score < 0.4, `${score}`);
  },
  'Compare two windows': async (student) => {
    assert.equal(await student.get('source').getAttribute('data-source'), 'baked');
    const [shortScore, longScore] = [await student.value('wordsim-0'), await student.value('wordsim-1')];
    const [short, long] = await Promise.all(['0', '1'].map((wanted) => neighbours(student, ({ side }) => side === wanted)));
    assert(short.includes('dentist') && !long.includes('dentist') && !short.includes('hospital') && long.includes('hospital'), `${short} / ${long}`);
    assert(longScore > shortScore);
  },
  'Set counting against predicting': async (student) => {
    const both = async (name) => [await student.value(`${name}-0`), await student.value(`${name}-1`)];
    const [analogy, wordsim, coherence] = [await both('analogy'), await both('wordsim'), await both('coherence')];
    assertNear(wordsim[0], wordsim[1], 0.1);
    assert(analogy[1] > analogy[0] && coherence[0] > coherence[1], `${analogy} ${coherence}`);
    assert(wordsim[1] >= 0.61 && (await student.value('simlex-1')) >= 0.3 && analogy[1] >= 0.23);
  },
});

lesson('word2vec', {
  'guess-a-nearby-word': (student) => student.click('step'),
  'move-the-vectors': async (student) => {
    for (let steps = 0; steps < 10; steps++) await student.click('step');
  },
  'train-it': (student) => student.train(),
  'the-softmax-is-slow': (student) => student.get('vocabulary').press('End'),
  'train-on-real-text': (student) => student.train(),
  'teach-it-a-new-word': async (student) => {
    await student.fill('sentences', `${await student.get('sentences').inputValue()}\nthe prince drinks red wine`);
    await student.train();
  },
  'many-good-answers': async (student) => {
    await student.enter('seed', 2);
    await student.train();
    assert.equal(await nearest(student, 'king'), 'queen');
  },
  'count-first-then-fit': (student) => student.train(),
});

challenges('word2vec', {
  prince: async (student) => {
    await student.open('word2vec?tab=slowly&speed=max');
    await student.fill('sentences', `${await student.get('sentences').inputValue()}\nthe prince drinks red wine`);
    await student.train();
  },
  'twenty-dimensions': async (student) => {
    await student.open('word2vec?dimensions=20');
    await student.train();
    assert((await student.value('wordsim')) > 0.35);
    await student.open('word2vec?dimensions=20&window=10&epochs=10');
    await student.train();
  },
  strangers: async (student) => {
    await student.open('word2vec?tab=windows');
    assert(!(await student.isSolved('strangers')));
    await student.fill('query', 'darwin');
  },
});
