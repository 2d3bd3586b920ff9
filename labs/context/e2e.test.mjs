import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

import { file } from '../../tests/e2e/support/files.mjs';
import { ROOT, assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { python } from '../../tests/e2e/support/python.mjs';
import { TIMEOUT_MS } from '../../tests/e2e/support/student.mjs';

const REFERENCE = process.env.CHALKNET_REFERENCE ?? join(homedir(), '.cache/chalknet/reference');
/** The expected cosines are those of the float weights. Ours have 8 bits. */
const ROUNDING = 0.01;

const HARD_CASES = [
  'Tezgüino, crème brûlée and a naïve café in São Paulo',
  'cafe\u0301 with a combining accent, Ångström, İstanbul, Straße, ΟΔΥΣΣΕΥΣ',
  'Tiếng Việt có nhiều dấu. Zażółć gęślą jaźń.',
  'I love it 😍🎉 so much!!! 👨‍👩‍👧 family❤️time 🇫🇷',
  '我爱自然语言处理。東京タワーは高いです、ガギグ。 𠀀𠜎',
  '안녕하세요, 반갑습니다',
  'مرحبًا بالعالم שָׁלוֹם नमस्ते दुनिया สวัสดี Привет, ёжик',
  'Pneumonoultramicroscopicsilicovolcanoconiosis and Donaudampfschifffahrtsgesellschaftskapitän',
  `${'ab'.repeat(50)} fits, and ${'é'.repeat(101)} does not`,
  'It’s “quoted” — isn\'t it… ¿qué? «oui» 5€ $3.50 50% a_b^c`d|e~f ½ x² ™',
  'soft\u00adhyphen zero\u200bwidth no\u00a0break wide\u3000space private\ue000use \ufb01ne Ｆｕｌｌ',
  'Typed [MASK] and[SEP]are special, but [sep] and ##ing are not',
  'See https://example.org/a?b=c&d=1 or <b>write</b> to me@example.org',
  'a',
  `This is cut. ${'The river is very long. '.repeat(60)}`,
];

/** Sentences of a shipped collection, evenly spread. In its file, text lies between bytes that are no text. */
async function realSentences(id, count, having = /./) {
  const text = gunzipSync(await readFile(join(ROOT, `static/data/${id}.bin`))).toString();
  const all = text.match(/(?<=[.?!] )\p{Lu}[^\p{Cc}\ufffd.?!]{20,200}[.?!]/gu);
  const fitting = all.filter((sentence) => having.test(sentence));
  assert(fitting.length >= count, `${id} has only ${fitting.length} such sentences`);
  return Array.from({ length: count }, (_, i) => fitting[Math.floor((i * fitting.length) / count)]);
}

const load = (student) => student.click('load-model');
const tokens = async (student) => (await student.all('token')).map(({ token }) => token).join(' ');
const numbers = async (student, id, key) =>
  Object.fromEntries((await student.all(id)).map((data) => [data[key], Number(data.value)]));
const pairs = (student) => numbers(student, 'pair-cosine', 'pair');
const weights = (student) => numbers(student, 'weight', 'token');
const found = async (student, method) => (await student.all(`hit-${method}`)).map(({ document }) => Number(document));
const sum = (values) => values.reduce((total, value) => total + value);

async function compare(student, text, other) {
  await student.fill('text', text);
  await student.fill('other', other);
  return student.value('similarity');
}

scenario('context: the model waits for a press, and empty or long text is explained', async (student) => {
  const requests = [];
  student.context.on('request', (request) => requests.push(request.url()));
  await student.open('context');
  await student.fill('text', '<b>Hi</b> 🙂');
  assert.equal(await tokens(student), '[CLS] < b > hi < / b > [UNK] [SEP]');
  assert.match(await student.get('load-model').innerText(), /23 MB/);
  assert(!requests.some((url) => url.includes('minilm')));

  await load(student);
  assertNear(await compare(student, 'The same text', 'the SAME téxt'), 1, 1e-6);
  assertNear(await compare(student, '🙂', '😡'), 1, 1e-6);
  assert.match(await student.get('unknown-token').innerText(), /can be too high/);
  const last = await compare(student, 'A cat', 'A dog');
  assert.equal(await student.get('unknown-token').count(), 0);
  await student.fill('layer', '0');
  assert(Math.abs((await student.value('similarity')) - last) > 0.01);
  await student.fill('text', '  ');
  assert.match(await student.get('prompt').innerText(), /Type two sentences/);
  assert.equal(await student.get('similarity').count(), 0);
  await student.fill('text', 'word '.repeat(300));
  assert.equal(await student.get('token').count(), 256);
  assert.match(await student.get('notice').innerText(), /302 tokens.*256.*46 left out/);

  await student.click('tab-attention');
  assert.match(await student.get('prompt').innerText(), /Layer 0 has no attention/);
  await student.click('pick-head');
  assert.deepEqual([await student.get('weight').count(), await student.get('working-row').count()], [256, 24]);
  await student.open('context?tab=senses&word=river');
  assert.match(await student.get('prompt').innerText(), /at least two sentences/);
  await student.open('context?tab=map&word=qqqq');
  assert.match(await student.get('prompt').innerText(), /No sentence .* “qqqq”/);
  assert.equal(requests.filter((url) => url.includes('minilm')).length, 1);
});

scenario('context: a map and a search keep their work while another tab is open, and an error stays on its tab', async (student) => {
  await student.open('context?tab=map&word=tofu&dot=0');
  await load(student);
  const sentence = await student.get('use').first().innerText();
  await student.click('tab-search');
  const hits = await student.all('hit-vectors');
  let started = 0;
  student.page.on('worker', () => started++);
  await student.click('tab-map');
  assert.equal(await student.get('use').first().innerText(), sentence);
  await student.click('tab-search');
  assert.deepEqual([await student.all('hit-vectors'), started], [hits, 0]);

  await student.open('context?tab=map&word=tofu&corpus=sumaries');
  assert.match(await student.get('error').innerText(), /Did you mean “summaries”/);
  assert.equal(await student.get('map').count(), 0);
  await student.click('tab-subwords');
  assert.equal(await student.get('error').count(), 0);
});

scenario(
  'context: the download shows its progress, and the model then works offline',
  async (student) => {
    await student.open('context');
    const isKept = () => navigator.serviceWorker.controller?.state === 'activated';
    await student.page.waitForFunction(isKept, null, { timeout: TIMEOUT_MS });
    const model = await readFile(join(ROOT, 'static/data/minilm.bin'));
    let finish;
    student.server.intercept = (path, response) => {
      if (!path.includes('minilm')) return false;
      const half = model.length >> 1;
      response.writeHead(200, { 'Content-Length': model.length }).write(model.subarray(0, half));
      return (finish = () => response.end(model.subarray(half)));
    };
    await student.get('load-model').click();
    const progress = student.get('waiting').getByRole('progressbar');
    await eventually(async () => assertNear(Number(await progress.getAttribute('value')), 0.5, 0.05));
    finish();
    await student.settle();
    const similarity = await student.value('similarity');

    student.server.intercept = (_, response) => response.destroy();
    await student.page.reload();
    await student.settle();
    assert.equal(await student.value('similarity'), similarity);
  },
  { serviceWorkers: 'allow', expected: /Failed to load resource|Failed to fetch/ },
);

scenario('context: leaving a long search asks first', async (student) => {
  await student.open('context?tab=search');
  await load(student);
  const documents = Array.from({ length: 1000 }, (_, number) => `${number} ${'The river is very long. '.repeat(40)}`);
  await student.get('file').setInputFiles(file('rivers.txt', documents.join('\n')));
  await eventually(async () => assert(Number((await student.all('status'))[0].seconds) > 10), TIMEOUT_MS);
  const questions = [];
  student.page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await student.page.locator('header a').first().click();
  await eventually(() => assert.match(questions.join(), /still working/));
  await eventually(() => assert.match(student.page.url(), /#\/context\?/));
});

scenario('context: without the model the lab says why, and a damaged list of data is not taken for that', async (student) => {
  const catalogue = await readFile(join(ROOT, 'static/data/catalogue.bin'));
  const serveCatalogue = (bytes) => (student.server.intercept = (path, response) => path.endsWith('catalogue.bin') && response.end(bytes));
  serveCatalogue(catalogue.subarray(0, 99));
  await student.open('context');
  assert.match(await student.get('error').innerText(), /damaged/);
  assert.equal(await student.get('no-model').count(), 0);

  serveCatalogue(Buffer.from(catalogue.toString('latin1').replace('minilm', 'absent'), 'latin1'));
  await student.page.reload();
  assert.match(await student.get('no-model').innerText(), /built without the transformer/);
  await student.open('learn/context');
  assert(await student.get('no-model').isVisible());
});

scenario('context: the tokens and the vectors are those of the reference implementations', async (student) => {
  const real = [realSentences('summaries', 120), realSentences('summaries', 120, /\P{ASCII}/u), realSentences('plays', 60)];
  const texts = [...HARD_CASES, ...(await Promise.all(real)).flat()];
  await student.open('context?tab=search');
  await load(student);
  await student.click('more');
  await student.get('file').setInputFiles({ name: 'sentences.txt', mimeType: 'text/plain', buffer: Buffer.from(texts.join('\n')) });
  await student.get('save-vectors').getByText(`${texts.length} sentence vectors`).waitFor({ timeout: TIMEOUT_MS });
  assert.match(await student.get('notice').innerText(), /1 text is cut/);

  const { bytes } = await student.download(() => student.click('save-vectors'));
  const rows = await python('sentences.py', REFERENCE, bytes);
  assert.deepEqual(rows.map(({ text }) => text), texts.map((text) => text.trim()));
  assert.deepEqual(rows.filter(({ ours, theirs }) => ours !== theirs), []);
  const [worst] = rows.sort((a, b) => a.cosine - b.cosine);
  console.log(`${rows.length} sentences; the lowest cosine is ${worst.cosine.toFixed(4)}`);
  assert(worst.cosine >= 0.995, JSON.stringify(worst));
});

experiments('context', {
  'Cut a rare word': async (student) => {
    assert.equal(await tokens(student), '[CLS] te ##z ##gui ##no is un ##bel ##ie ##va ##bly strong [SEP]');
    assert.equal((await student.all('tries')).map((cut) => cut.found).join(' '), 'un ##bel ##ie ##va ##bly');
  },
  'Bank at layer 0': async (student) => {
    await load(student);
    assert(Object.values(await pairs(student)).every((cosine) => cosine > 0.9 && cosine < 0.999));
    await student.fill('sentences', 'river bank\nmoney bank');
    assertNear((await pairs(student))['1-2'], 1, 1e-6);
  },
  'Bank at layer 6': async (student) => {
    await load(student);
    const last = await pairs(student);
    assertNear(last['1-2'], 0.844, ROUNDING);
    assertNear(last['3-4'], 0.861, ROUNDING);
    assert(['1-3', '1-4', '2-3', '2-4'].every((pair) => last[pair] > 0.705 && last[pair] < 0.805));
    await student.fill('layer', '2');
    const second = await pairs(student);
    assert(second['1-3'] > Math.max(second['1-2'], second['1-4']));
  },
  'Map the word rock': async (student) => {
    await load(student);
    assert.equal(await student.value('uses'), 150);
    await student.page.locator('.plot-menu > button').click();
    const { bytes } = await student.download(() => student.click('save-csv'));
    const rows = bytes.toString().split('\r\n');
    const places = (about) => rows.filter((row) => about.test(row)).map((row) => Number(row.match(/,(-?\d\.\d+),-?\d\.\d+,/)[1]));
    const [music, stone] = [places(/\b(band|singer|musician)\b/), places(/\b(minerals?|igneous|sedimentary)\b/)];
    assert(music.length > 10 && stone.length > 10);
    assert(Math.min(...music) > Math.max(...stone) || Math.max(...music) < Math.min(...stone));
  },
  'The numbers for it': async (student) => {
    await load(student);
    const rows = await student.all('working-row');
    const total = sum(rows.map(({ score }) => Math.exp(score)));
    for (const { dot, score, weight } of rows) {
      assertNear(Number(score), dot / Math.sqrt(32), 1e-4);
      assertNear(Number(weight), Math.exp(score) / total, 1e-5);
    }
    assertNear(await student.value('mean-vector'), sum(rows.map(({ weight, first }) => weight * first)), 1e-5);
    assert((await weights(student)).animal > 0.5);
  },
  'Attention to the markers': async (student) => {
    await load(student);
    const shares = (await student.all('layer-share')).map(({ value }) => Number(value));
    assert(shares.length === 6 && shares.every((share) => share > 0.32 && share < 0.68), `${shares}`);
    assert.equal(Math.min(...shares), shares[0]);
  },
  'Too tired': async (student) => {
    await load(student);
    assert((await weights(student)).animal > 0.5);
  },
  'Too wide': async (student) => {
    await load(student);
    const { animal, street } = await weights(student);
    assert(animal > 0.5 && street < 0.05);
  },
  'A question about a film': async (student) => {
    await load(student);
    assertNear(await student.value('similarity'), 0.258, ROUNDING);
    assertNear(await compare(student, 'Who has watched Tenet?', 'Tenet was shown here last week.'), 0.672, ROUNDING);
  },
  'Dog bites man': async (student) => {
    await load(student);
    assertNear(await student.value('similarity'), 0.978, ROUNDING);
    const negated = await compare(student, 'The film was good.', 'The film was not good.');
    const reworded = await compare(student, 'The film was good.', 'I enjoyed the movie.');
    assertNear(negated, 0.793, ROUNDING);
    assertNear(reworded, 0.78, ROUNDING);
    assert(negated > reworded);
  },
  'Search for automobile': async (student) => {
    await load(student);
    assert.deepEqual(await found(student, 'keywords'), [2]);
    assert.deepEqual((await found(student, 'lsi')).slice(0, 3).sort(), [1, 2, 3]);
    await student.fill('query', 'physician');
    assert.deepEqual([await found(student, 'keywords'), await found(student, 'lsi')], [[], []]);
    assert.deepEqual((await found(student, 'vectors')).slice(0, 2), [4, 6]);
  },
  'Soup without meat': async (student) => {
    await load(student);
    assert.deepEqual([(await found(student, 'keywords'))[0], (await found(student, 'vectors'))[0]], [7, 7]);
    const lsi = await numbers(student, 'hit-lsi', 'document');
    assertNear(lsi[7], lsi[8], 0.05);
    await student.fill('query', 'from Rome to Paris');
    assert.deepEqual((await found(student, 'vectors')).slice(0, 2), [9, 10]);
  },
  'Bank through the layers': async (student) => {
    await load(student);
    for (const layer of [2, 3, 4, 5, 6]) {
      await student.fill('layer', String(layer));
      const at = await pairs(student);
      assert.equal(at['1-2'] > Math.max(at['1-3'], at['1-4']), layer >= 3, `layer ${layer}`);
    }
  },
  'One vector for bank': async (student) => {
    await student.click('load-vectors');
    const words = (await student.all('neighbour')).map(({ word }) => word);
    assert(words.includes('banks') && !words.includes('river'), `${words}`);
  },
});

async function pickHead(student, layer, head) {
  await student.page.locator(`[data-testid=pick-head][data-layer="${layer}"][data-head="${head}"]`).click();
  await student.settle();
}

lesson('context', {
  'longest-piece-first': (student) => student.fill('text', 'xylophonist'),
  'one-word-two-meanings': load,
  'layer-by-layer': (student) => student.fill('layer', '6'),
  'a-map-of-one-word': async (student) => {
    await student.get('map').press('n');
    await student.get('map').press('Enter');
    await eventually(async () => assert.match(await student.get('use').first().innerText(), /rock/i));
  },
  attention: (student) => student.get('from-token').getByText('it', { exact: true }).click(),
  'many-heads': (student) => pickHead(student, 1, 3),
  'one-vector-for-a-sentence': (student) => student.fill('other', 'Did anybody see Tenet?'),
  'three-ways-to-search': (student) => student.fill('query', 'physician'),
});

challenges('context', {
  'same-meaning': async (student) => {
    await load(student);
    await compare(student, 'A man is buying a car.', 'Some guy purchases an automobile.');
  },
  'far-senses': async (student) => {
    await student.click('tab-senses');
    await load(student);
    assert(!(await student.isSolved('far-senses')));
    await student.fill('word', 'left');
    await student.fill('sentences', 'She left the party early.\nTurn left at the corner.');
  },
  'previous-token': async (student) => {
    await student.click('tab-attention');
    await load(student);
    await pickHead(student, 1, 3);
  },
  'no-shared-word': async (student) => {
    await student.click('tab-search');
    await load(student);
    await student.get('hard-query').getByText('A word in no document').click();
    await student.settle();
    assert((await student.value('hit-vectors')) > 0.5 && !(await student.isSolved('no-shared-word')));
    await student.fill('query', 'vegetable stew');
  },
});
