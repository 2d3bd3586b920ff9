import assert from 'node:assert/strict';

import { assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';

/** For each sub-score, the unit that follows it most closely, and how closely. */
async function matches(student, source) {
  const cells = (await student.all('correlation')).filter((cell) => cell.source === source);
  return ['food', 'walk', 'noise'].map((score) => {
    const units = cells.filter((cell) => cell.score === score).map(({ unit, value }) => ({ unit, r: Math.abs(Number(value)) }));
    return units.sort((a, b) => b.r - a.r)[0];
  });
}

async function buildGoodRecipe(student) {
  await student.click('tab-build');
  await student.fill('wine', '15');
  await student.click('walkable-107');
  await student.choose('noise', 'ratio');
  await student.fill('noise-cut', '0.7');
}

scenario('features: the hidden layer beats raw inputs, and a new recipe keeps its run', async (student) => {
  await student.open('features?speed=max');
  assert.equal(await student.state(), 'ready');
  await student.train();
  const learned = await student.value('learned-test');
  assert(learned > (await student.value('raw-test')) + 0.1);
  await student.click('improve');
  await student.click('solution');
  await student.click('tab-compare');
  assert((await student.value('hand-test')) > 0.9);
  assert.equal(await student.value('learned-test'), learned);
});

scenario('features: the data says that it is synthetic, and saves whole', async (student) => {
  await student.open('features?tab=data&restaurants=50');
  const { name, bytes } = await student.download(() => student.get('save-csv').click());
  assert.equal(name, 'synthetic-restaurants.csv');
  assert.equal(bytes.toString().trim().split('\r\n').length, 1 + 50 + 400);
});

scenario('features: a constant sub-score and the fewest restaurants still give numbers', async (student) => {
  await student.open('features?walkable=&restaurants=10&units=8&l1=1&speed=max');
  await student.train();
  for (const model of ['raw', 'hand', 'learned']) assert(Number.isFinite(await student.value(`${model}-test`)));
  await student.click('tab-units');
  assert.equal((await matches(student, 'yours'))[1].r, 0);
});

scenario('features: an unknown postal code is refused with the limit', async (student) => {
  await student.open('features?walkable=101,999');
  assert.match(await student.get('notice').innerText(), /“walkable”.*from 101 to 108/);
});

scenario('features: a table with categories and three classes trains on all its columns, and the run is kept', async (student) => {
  // The colour tells “a” from the others, and only the size tells “b” from “c”.
  const row = (_, n) => `${n % 3 ? 'red' : 'blue'},${(n % 3 === 2 ? 20.5 : 10.5) + (n % 7)},${'abc'[n % 3]}`;
  const buffer = Buffer.from(['colour,size,label', ...Array.from({ length: 150 }, row)].join('\n'));
  await student.open('features?tab=own&speed=max');
  await student.get('file').setInputFiles({ name: 'three.csv', mimeType: 'text/csv', buffer });
  await student.train();
  const accuracies = () => Promise.all(['raw-test', 'learned-test'].map((id) => student.value(id)));
  assert.deepEqual(await accuracies(), [1, 1]);
  await student.click('tab-compare');
  await student.click('tab-own');
  await eventually(async () => assert.deepEqual(await accuracies(), [1, 1]));
});

scenario('features: sub-scores that a button gave away solve no challenge', async (student) => {
  await student.open('features?speed=max');
  await student.get('experiment').getByText('Let three units find them').click();
  await student.train();
  await student.click('tab-build');
  await student.click('first-draft');
  await student.click('solution');
  await student.fill('wine', '16');
  assert((await student.value('hand-training')) > 0.9);
  assert.deepEqual([await student.isSolved('engineer'), await student.isSolved('line-up')], [false, false]);
});

experiments('features', {
  'Treat the postal code as a number': async (student) => {
    assert((await student.value('raw-test')) < 0.65);
    await student.click('one-hot');
    assertNear(await student.value('raw-test'), 0.75, 0.02);
  },
  'Use a good recipe': async (student) => {
    assert((await student.value('hand-test')) > 0.9);
    assert((await student.value('raw-test')) < 0.8);
  },
  'Let three units find them': async (student) => {
    await student.train();
    assert((await student.value('learned-test')) > 0.9);
    const best = await matches(student, 'yours');
    assert(best.every(({ r }) => r > 0.95));
    assert.equal(new Set(best.map(({ unit }) => unit)).size, 3);
  },
  'Give it only two': async (student) => {
    await student.train();
    assert((await matches(student, 'true')).some(({ r }) => r < 0.8));
  },
  'Take most of the data away': async (student) => {
    await student.train();
    assert((await student.value('learned-training')) > 0.97);
    assert((await student.value('learned-test')) < (await student.value('hand-test')) - 0.2);
  },
});

challenges('features', {
  engineer: buildGoodRecipe,
  'little-data': async (student) => {
    await buildGoodRecipe(student);
    await student.click('tab-compare');
    await student.fill('restaurants', '2');
    await student.train();
  },
  'line-up': async (student) => {
    await student.train();
    assert(!(await student.isSolved('line-up')));
    await buildGoodRecipe(student);
  },
});

lesson('features', {
  'a-code-is-not-an-amount': (student) => student.click('one-hot'),
  'build-a-feature': async (student) => {
    await student.choose('noise', 'ratio');
    await student.fill('noise-cut', '0.7');
  },
  'let-a-network-find-them': (student) => student.train(),
  'too-few-units': (student) => student.train(),
  'learning-needs-data': (student) => student.train(),
});
