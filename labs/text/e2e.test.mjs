import assert from 'node:assert/strict';

import { file } from '../../tests/e2e/support/files.mjs';
import { assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';

const order = async (student) => (await student.all('result')).map(({ index }) => Number(index));
const scores = async (student) => (await student.all('result')).map(({ value }) => Number(value));
const tokens = (student, stage) => student.get(`after-${stage}`).getByTestId('token').allTextContents();
const column = async (student, name) => (await student.all('cell')).filter((cell) => cell.column === name).map((cell) => cell.value);

scenario('text: a score opens into its terms, their weights and their sentences', async (student) => {
  await student.open('text?weighting=tfidf');
  const parts = (await student.all('contribution')).map(({ value }) => Number(value));
  assertNear(parts.reduce((sum, part) => sum + part), (await scores(student))[0], 1e-6);
  await student.get('weight').nth(3).click();
  assert.match(await student.get('working').last().textContent(), /0\.693/);
  assert.equal(await student.get('excerpt').locator('mark').textContent(), 'has');
});

scenario('text: degenerate input is explained under every weighting', async (student) => {
  for (const weighting of ['count', 'tf', 'tfidf', 'tfidf-smooth', 'tfidf-log']) {
    for (const tab of ['search', 'tokens', 'vectors', 'arrows']) {
      await student.open(`text?weighting=${weighting}&tab=${tab}&documents=a%20b%0A...&query=zebra`);
      assert.match(await student.get('notice').innerText(), /Document 2 has no terms/);
      assert.doesNotMatch(await student.page.locator('.stage').innerHTML(), /NaN/);
    }
  }
  await student.open('text?weighting=tfidf&documents=a%20b&query=zebra');
  assert.match(await student.get('notice').innerText(), /one document/);
  assert.match(await student.get('explanation').innerText(), /No term of the query/);
  await student.fill('documents', '');
  assert.match(await student.get('notice').innerText(), /no documents/);
});

scenario('text: files become documents, and a long one goes on to counts', async (student) => {
  await student.open('text?tab=tokens');
  await student.get('file').setInputFiles(file('old.txt', Buffer.from('tezgüino naïve café', 'latin1')));
  await eventually(async () => assert.deepEqual(await tokens(student, 'punctuation'), ['tezgüino', 'naïve', 'café']));
  await student.get('file').setInputFiles(file('long.txt', Buffer.from('cats purr\ndogs bark\n'.repeat(1500))));
  await student.click('open-in-counts');
  await eventually(async () => assert.equal((await student.all('shape'))[0]?.columns, '3000'));
});

scenario('text: a kept file opens on its own documents, and finds its words', async (student) => {
  await student.open('text?query=喜欢');
  const documents = '我们 喜欢 音乐\n他们 欢迎 朋友';
  await student.get('file').setInputFiles(file('spaced.txt', documents));
  await eventually(async () => assert.equal(await student.get('documents').inputValue(), documents));
  assert.deepEqual((await scores(student)).map((score) => score > 0), [true, false]);
  await student.open('work');
  await student.page.locator('main a[href^="#/text"]').first().click();
  await eventually(async () => assert.equal(await student.get('documents').inputValue(), documents));
  await student.page.goBack();
  await student.page.waitForURL(/#\/work/);

  await student.open('text?tab=tokens&documents=_so_%20good%20👍');
  assert.deepEqual(await tokens(student, 'punctuation'), ['so', 'good']);
  await student.click('emoji');
  assert.deepEqual(await tokens(student, 'punctuation'), ['so', 'good', '👍']);
});

lesson('text', {
  'ignore-small-differences': async (student) => {
    await student.click('stop');
    await student.click('stem');
  },
  'the-order-is-lost': (student) => student.fill('grams', '2'),
  'documents-are-arrows': (student) => student.click('twice'),
  'from-1-to-0': (student) => student.fill('documents', 'cats\ndogs'),
  'fix-the-search': async (student) => {
    await student.fill('documents', `${await student.get('documents').inputValue()}\nMy sister has watched it.`);
  },
  'other-scripts': (student) => student.click('normalise'),
});

experiments('text', {
  'Watch the pipeline': async (student) => {
    assert.equal((await tokens(student, 'segment')).length, 10);
    assert.deepEqual(await tokens(student, 'stem'), ['dog', 'run', 'dog', 'run']);
  },
  'Try other scripts': async (student) => {
    assert.deepEqual(await tokens(student, 'punctuation'), ['हिन्दी', 'भाषा', '猫', 'café', 'café']);
    await student.click('normalise');
    assert.equal(await student.value('vocabulary'), 5);
  },
  'Lose the word order': async (student) => {
    assert.deepEqual(await column(student, 'd1'), await column(student, 'd2'));
    await student.fill('grams', '2');
    assert.notDeepEqual(await column(student, 'd1'), await column(student, 'd2'));
  },
  'Repeat a document': async (student) => {
    await student.click('twice');
    assertNear(await student.value('distance'), await student.value('length'), 1e-6);
    assertNear(await student.value('cosine'), 1, 1e-6);
  },
  'Ask about Tenet': async (student) => {
    assert.deepEqual(await order(student), [0, 1]);
    assert.deepEqual((await scores(student)).map((score) => score.toFixed(4)), ['0.4472', '0.2041']);
  },
  'Switch to TF-IDF': async (student) => assert.deepEqual(await order(student), [0, 1]),
  'Show it what is common': async (student) => assert.equal((await order(student))[0], 1),
  'Ask with a synonym': async (student) => assert.deepEqual(await scores(student), [0, 0]),
});

challenges('text', {
  'mend-tenet': async (student) => {
    await student.choose('weighting', 'tfidf');
    await student.get('preset').nth(1).click();
  },
  'far-but-parallel': async (student) => {
    await student.fill('documents', 'cats cats cats cats cats purr');
    await student.click('tab-arrows');
    await student.click('twice');
  },
  'no-word-in-common': async (student) => {
    await student.fill('documents', 'running dogs');
    await student.fill('query', 'dog runs');
    await student.click('stem');
  },
  'word-order': async (student) => {
    await student.fill('documents', 'dog bites man\nman bites dog');
    await student.fill('grams', '2');
  },
});
