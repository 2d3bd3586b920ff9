import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';

import { ROOT, assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { file, give, saveNetwork } from '../../tests/e2e/support/files.mjs';

const HAS_PRETRAINED = existsSync(`${ROOT}/static/data/pretrained.bin`);

const accuracy = (student) => student.value('test-accuracy');

/** Each classifier's probability. An empty list would pass any `every`, so all three must be there. */
async function verdicts(student) {
  const all = (await student.all('verdict')).map(({ value }) => Number(value));
  assert.equal(all.filter((p) => p >= 0 && p <= 1).length, 3);
  return all;
}

async function trained(student, query) {
  await student.open(`reviews?${query}`);
  await student.train();
  return accuracy(student);
}

/** A table of `count` messages, whose labels go round `labels`. */
function messages(labels, count) {
  const texts = ['see you at lunch', 'win a free prize now', 'the meeting has moved'];
  const row = (_, i) => `"${texts[i % labels.length]}, message ${i}",${labels[i % labels.length]}`;
  return file('messages.csv', ['text,label', ...Array.from({ length: count }, row)].join('\n'));
}

scenario('reviews: it opens on three trained classifiers that judge what is typed', async (student) => {
  await student.open('reviews?model=embedding');
  assert.equal(await student.state(), 'ready');
  assert.equal(await student.value('parameters'), 160_289);
  assert.deepEqual((await student.all('layer')).map(({ value }) => Number(value)), [160_000, 0, 272, 17]);
  await student.fill('review', 'An awful, <b>boring</b> waste of time.');
  assert((await verdicts(student)).every((p) => p < 0.1));
  assert.equal(await student.page.locator('.tinted b').count(), 0);
  await student.fill('review', 'A wonderful, moving film.');
  assert((await student.value('prediction')) > 0.9);
  for (const model of ['bayes', 'logistic', 'embedding']) {
    await student.choose('model', model);
    assertNear(1 / (1 + Math.exp(-(await student.value('score')))), await student.value('prediction'), 1e-5);
  }
  await student.fill('review', 'Zzyzx 猫');
  assert.match(await student.get('notice').innerText(), /knows none of these words/);
});

for (const [model, least] of [['logistic', 0.87], ['embedding', 0.865]]) {
  scenario(`reviews: training ${model} in the browser repeats the shipped result`, async (student) => {
    await student.open(`reviews?model=${model}`);
    const shipped = await accuracy(student);
    await student.train();
    assert(shipped >= least);
    assert.equal(await accuracy(student), shipped);
  });
}

scenario('reviews: a classifier survives a reload, and its vectors open in words', async (student) => {
  const before = await trained(student, 'model=embedding&epochs=1&size=5000');
  await student.page.reload();
  await eventually(async () => assert.equal(await accuracy(student), before));
  assert.equal(await student.get('method').getAttribute('data-outdated'), 'false');
  await student.click('open-vectors');
  assert.match(student.page.url(), /#\/words\?vectors=my-/);
  await student.enter('query', 'awful');
  assert((await student.all('result')).length > 0);
});

scenario('reviews: the most confident mistakes can be read and edited', async (student) => {
  await student.open('reviews?tab=mistakes');
  const confidence = (await student.all('mistake')).map(({ value }) => Math.abs(Number(value)));
  assert.equal(confidence.length, 20);
  assert.deepEqual(confidence, confidence.toSorted((a, b) => b - a));
  const second = Number((await student.all('mistake'))[1].value);
  await student.get('mistake').nth(1).click();
  await student.click('edit-mistake');
  assertNear(await student.value('prediction'), 1 / (1 + Math.exp(-second)), 1e-4);
});

scenario('reviews: a student’s texts are explained or learned from', async (student) => {
  await student.open('reviews');
  const shipped = await accuracy(student);
  for (const [table, reason] of [
    [messages(['ham'], 30), /one class|one label|same label/i],
    [messages(['ham', 'spam'], 6), /Too few texts/],
  ]) {
    await student.get('file').setInputFiles(table);
    await eventually(async () => assert.match(await student.get('error').innerText(), reason));
    assert.equal(await accuracy(student), shipped);
    assert.deepEqual([await student.get('file-summary').count(), await student.get('data').count()], [0, 0]);
  }
  await student.get('file').setInputFiles(messages(['ham', 'spam'], 50));
  await student.page.waitForURL(/data=my-/);
  await student.fill('review', 'a free prize');
  assert.equal(await student.get('split').getAttribute('data-test'), '10');
  for (const model of ['bayes', 'logistic', 'embedding']) {
    await student.choose('model', model);
    await student.train();
    assert.equal(await accuracy(student), 1);
    assert((await student.value('prediction')) > 0.5);
    assert.match(await student.get('method').innerText(), /from 40 texts: all \d\d words/);
  }
});

scenario('reviews: two of three labels can be chosen, and untrained texts stay in the menu', async (student) => {
  await student.open('reviews?model=bayes&review=the%20meeting');
  await student.get('file').setInputFiles(messages(['ham', 'spam', 'work'], 60));
  await student.get('split').waitFor();
  const texts = await student.get('data').inputValue();
  await student.choose('data', 'reviews');
  await student.choose('data', texts);
  await student.choose('positive-label', 'work');
  assert.deepEqual(await student.all('split'), [{ testid: 'split', training: '32', test: '8', leftOut: '20' }]);
  await student.train();
  assert.match(await student.get('prediction').innerText(), /^9\d(\.\d)?% work$/);
});

scenario('reviews: a saved classifier loads back, and gives the same answers', async (student) => {
  const figures = () => Promise.all(['prediction', 'score', 'test-accuracy', 'parameters'].map((id) => student.value(id)));
  const saved = [];
  for (const model of ['bayes', 'embedding']) {
    await student.open(`reviews?model=${model}`);
    await eventually(async () => assert.equal((await verdicts(student)).length, 3));
    saved.push({ expected: await figures(), ...(await saveNetwork(student)) });
  }
  await student.open('reviews');
  const logistic = await accuracy(student);
  for (const { expected, name, bytes } of saved) {
    await give(student, file(name, bytes), 'classifier-file');
    await eventually(async () => assert.deepEqual(await figures(), expected));
    assert.match(await student.get('method').innerText(), new RegExp(`saved classifier, ${name}`));
  }
  await student.page.reload();
  await eventually(async () => assert.deepEqual(await figures(), saved[1].expected));
  await student.click('tab-mistakes');
  assert.equal(await student.get('mistake').count(), 20);
  await student.click('tab-classify');
  await student.get('verdict').getByRole('button', { name: 'Logistic regression' }).click();
  await eventually(async () => assert.equal(await accuracy(student), logistic));
});

experiments('reviews', {
  'Work it by hand': async (student) => {
    const odds = (2 * 1 * 2 ** 3 * 3 ** 2) / 16 ** 6 / ((3 * 3 ** 2 * 2 ** 2) / 20 ** 6);
    assertNear(await student.value('hand-linear'), Math.log(odds), 1e-5);
    await student.fill('positive', 'a dull but great film');
    assertNear(await student.value('hand-linear'), await student.value('hand-log-odds'), 1e-5);
    await student.fill('positive', '');
    assert.match(await student.get('hand-problem').innerText(), /no positive sentence/);
  },
  'Take the smoothing away': async (student) => {
    assert((await student.value('hand-prediction')) < 0.01);
    await student.get('smoothing').fill('4');
    await student.settle();
    assertNear(await student.value('hand-prediction'), 0.5, 0.1);
  },
  'Count 20,000 reviews': async (student) => {
    await student.train();
    assertNear(await accuracy(student), 0.81, 0.005);
    await student.click('all-weights');
    await student.page.getByRole('cell', { name: 'boll', exact: true }).waitFor();
  },
  'Add pairs of words': async (student) => {
    assert((await verdicts(student)).every((p) => p > 0.5));
    assertNear(await accuracy(student), 0.88, 0.005);
    await student.train();
    assert((await student.value('prediction')) < 0.5);
    assertNear(await accuracy(student), 0.9, 0.005);
  },
  'Watch the weights vanish': async (student) => {
    await student.train();
    const l1 = await student.all('stop');
    assert.deepEqual([l1[0].nonzero, l1.at(-1).training], ['0', '1']);
    assert((await student.value('best-validation')) > Number(l1.at(-1).validation) + 0.02);
    await student.open('reviews?tab=penalties&features=1000');
    await student.train();
    const l2 = await student.all('stop');
    assert(l2.every(({ nonzero }) => nonzero === '1000'));
    assert(Number(l2[0].length) < Number(l2.at(-1).length) / 10);
  },
  'Keep only 300 words': async (student) => {
    await student.train();
    assertNear(await accuracy(student), 0.86, 0.005);
    assertNear(await trained(student, 'features=300'), 0.79, 0.005);
  },
  'Let it overfit': async (student) => {
    const [stopped, lowest] = [await accuracy(student), await student.value('kept-loss')];
    await student.train();
    assert(stopped > 0.87 && (await student.value('training-accuracy')) > 0.99);
    assert((await student.value('validation-loss')) > 1.5 * lowest);
    assertNear(await accuracy(student), 0.85, 0.005);
  },
  'Start from pretrained vectors': async (student) => {
    // A site may be built without them, and must then say so.
    if (!HAS_PRETRAINED) {
      await student.click('train');
      return assert.match(await student.get('error').innerText(), /no data called “pretrained”/);
    }
    await student.train();
    assert.equal(await student.value('trainable'), 2081);
    assertNear(await student.value('training-accuracy'), await student.value('validation-accuracy'), 0.03);
    assertNear(await accuracy(student), 0.81, 0.005);
  },
  'Measure the learning curves': async (student) => {
    await student.train();
    const points = await student.all('point');
    const curve = (line) => points.filter((point) => Number(point.line) === line).map(({ value }) => Number(value));
    const [bayes, logistic, learned, frozen] = [0, 1, 2, 3].map(curve);
    assert(logistic.length === 9 && logistic.every((value, i) => value > bayes[i]));
    const gainSince2000 = (values) => values[8] - values[5];
    assert(gainSince2000(bayes) < Math.min(gainSince2000(logistic), gainSince2000(learned)));
    assert(bayes[8] - bayes[6] < 0.005 && logistic[8] - logistic[6] > 0.01);
    assert.deepEqual([bayes, learned, frozen].map(({ length }) => length), [9, 9, HAS_PRETRAINED ? 9 : 0]);
    if (HAS_PRETRAINED) assert(frozen[0] > learned[0] && frozen[8] < learned[8]);
  },
  'Try sarcasm': async (student) => {
    assert((await verdicts(student)).every((p) => p > 0.5));
  },
});

challenges('reviews', {
  'split-jury': (student) => student.fill('review', 'Seagal is great.'),
  'few-weights': (student) => trained(student, 'features=500&selection=information'),
  'no-relu': async (student) => assertNear(await trained(student, 'model=embedding&relu=off'), 0.877, 0.01),
  'few-trainable': (student) => trained(student, 'model=embedding&vocabulary=1000&dimensions=2'),
  'learning-curves': async (student) => {
    await student.click('tab-curves');
    await student.train();
  },
});

scenario('reviews: obscenities in the texts are covered until the switch is off', async (student) => {
  const praise = Array.from({ length: 10 }, (_, i) => `lovely warm film number ${i},good`);
  const abuse = Array.from({ length: 10 }, (_, i) => `shit dull film number ${i},bad`);
  await student.open('reviews?model=bayes');
  await student.get('file').setInputFiles({ name: 'rude.csv', mimeType: 'text/csv', buffer: Buffer.from(['text,label', ...praise, ...abuse].join('\n')) });
  await student.get('split').waitFor();
  await student.train();
  await student.click('all-weights');
  const tables = student.page.locator('[data-control=all-weights]');
  await tables.getByText('••••').waitFor();
  assert.doesNotMatch(await tables.innerText(), /shit/);
  await student.click('more');
  await student.click('classroom');
  await tables.getByText('shit').waitFor();
});

lesson('reviews', {
  'from-words-to-a-score': (student) => student.fill('review', 'An awful, boring waste.'),
  'multiply-or-add': (student) => student.fill('sentence', 'a dull film'),
  'why-add-1': (student) => student.fill('smoothing', '4'),
  'pairs-of-words': (student) => student.train(),
  'a-penalty-on-large-weights': (student) => student.train(),
  'fewer-words': (student) => student.train(),
  'too-much-training': (student) => student.train(),
  'start-from-trained-vectors': (student) => student.train(),
});
