import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { SITE } from '../../tests/e2e/support/server.mjs';

const words = async (student, id = 'result') => (await student.all(id)).map(({ word }) => word);

/** The rows of the CSV file that a button saves, without the headings. */
async function saved(student, button) {
  const { bytes } = await student.download(() => button.click());
  return bytes.toString().trim().split('\r\n').slice(1).map((line) => line.split(','));
}

const savedAs = (student, title) => saved(student, student.page.getByRole('button', { name: `Save as CSV: ${title}` }));

/** Each word on the small map, with its place. */
async function charted(student) {
  const plot = student.page.locator('figure', { has: student.get('map') });
  await plot.getByRole('button', { name: 'Table and exports' }).click();
  const rows = await saved(student, plot.getByTestId('save-csv'));
  return Object.fromEntries(rows.map(([, word, x, y]) => [word, [Number(x), Number(y)]]));
}

async function load(student, text) {
  const before = student.page.url();
  await student.get('file').setInputFiles({ name: 'vectors.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await eventually(() => assert.notEqual(student.page.url(), before));
  await student.settle();
}

async function project(student, projection) {
  await student.get('projection').locator(`[data-key=${projection}]`).click();
  await student.page.getByRole('heading', { name: new RegExp(`by ${projection.replace('ts', 't-s')}`, 'i') }).waitFor();
  await student.until('done');
}

scenario('words: neighbours come best first, and a click walks to one', async (student) => {
  await student.open('words?q=piano');
  const cosines = (await student.all('result')).map(({ value }) => Number(value));
  assert.deepEqual(cosines, cosines.toSorted((a, b) => b - a));
  assert(cosines.length === 15 && (await words(student)).includes('violin'));
  await student.page.locator('[data-testid=result][data-word=violin]').click();
  await student.settle();
  assert.equal(await student.get('query').inputValue(), 'violin');

  const map = await student.get('map').boundingBox();
  const spots = Array.from({ length: 200 }, (_, i) => [map.x + 90 + 26 * (i % 20), map.y + 60 + 26 * Math.floor(i / 20)]);
  for (const [x, y] of spots) {
    await student.page.mouse.click(x, y);
    if (!student.page.url().endsWith('violin')) break;
  }
  assert(!student.page.url().endsWith('violin'));
});

scenario('words: typing offers completions, and an unknown word gets suggestions', async (student) => {
  await student.open('words');
  await student.fill('query', 'king - man + wom');
  await eventually(async () => assert((await words(student, 'completion')).includes('woman')));
  for (let presses = (await words(student, 'completion')).indexOf('woman'); presses >= 0; presses--) {
    await student.get('query').press('ArrowDown');
  }
  await student.get('query').press('Enter');
  await student.settle();
  assert.equal(await student.get('query').inputValue(), 'king - man + woman');

  await student.enter('query', 'Paris - frnace + italy');
  assert.match(await student.get('notice').innerText(), /no word “frnace”/);
  assert.deepEqual(await words(student), []);
  await student.click('suggestion');
  assert.equal((await words(student))[0], 'rome');
});

scenario('words: our own skip-gram vectors give queen, and hide obscenities until told not to', async (student) => {
  await student.open('words?vectors=skipgram&q=king%20-%20man%20%2B%20woman');
  assert.equal((await words(student))[0], 'queen');
  await student.enter('query', 'nudity');
  const hidden = await words(student);
  await student.click('classroom');
  assert(!hidden.includes('sex') && (await words(student)).includes('sex'));
});

scenario('words: the presets work or fail as labelled', async (student) => {
  await student.open('words?tab=analogies');
  for (let preset = 0; preset < 7; preset++) {
    await student.get('example').nth(preset).click();
    await student.settle();
    const right = await student.value('right');
    assert(preset < 4 ? right > 0.8 : right < 0.3, `preset ${preset}: ${right}`);
    assert.equal((await student.all('trial')).length, 7);
  }
});

scenario('words: a lasso selects words, which can be saved and mapped alone', async (student) => {
  await student.open('words?tab=map&count=500&hurry=on');
  await student.click('lasso');
  const { x, y, width, height } = await student.get('map').boundingBox();
  const corners = [[0.5, 0.05], [0.95, 0.05], [0.95, 0.9], [0.5, 0.9]];
  for (const [i, [across, down]] of corners.entries()) {
    await student.page.mouse.move(x + across * width, y + down * height);
    if (i === 0) await student.page.mouse.down();
  }
  await student.page.mouse.up();
  const count = await student.value('selection');
  const [all, picked] = [await savedAs(student, 'Map'), await savedAs(student, 'Selection')];
  const leftmost = Math.min(...picked.map((row) => Number(row[1])));
  assert(all.length === 500 && count > 20 && count < 480);
  assert.deepEqual(picked, all.filter((row) => Number(row[1]) >= leftmost));

  await student.click('isolate');
  await project(student, 'umap');
  assert.deepEqual((await savedAs(student, 'Map')).map(([word]) => word), picked.map(([word]) => word));
});

scenario('words: every projection works on a file of four words', async (student) => {
  await student.open('words?hurry=on');
  await load(student, 'cat 1 0 0\nkitten 0.8 0.6 0\n<unk> 0 0 0\n<b>bold</b> -1 0 0\n');
  const [{ rows, columns }] = await student.all('file-summary');
  assert.deepEqual([rows, columns], ['4', '3']);
  await student.enter('query', 'cat');
  assert.deepEqual(await words(student), ['kitten', '<unk>', '<b>bold</b>']);
  assertNear(await student.value('result'), 0.8, 1e-6);
  assert.equal(await student.page.locator('.stage b').count(), 0);

  await student.click('tab-map');
  for (const projection of ['pca', 'tsne', 'umap']) {
    if (projection !== 'pca') await project(student, projection);
    const places = (await savedAs(student, 'Map')).flatMap(([, x, y]) => [x, y]);
    assert(places.length === 8 && places.every((value) => Number.isFinite(parseFloat(value))), projection);
  }
});

scenario('words: words with capitals, spaces and signs can be searched', async (student) => {
  await student.open('words');
  await load(student, 'Paris 1 0 0\nNew_York 0.8 0.6 0\nC++ 0 0 1\n. . . 0 0.6 0.8\n');
  for (const [query, nearest] of [['paris', 'New_York'], ['new york', 'Paris'], ['c++', '. . .'], ['. . . - Paris', 'C++']]) {
    await student.enter('query', query);
    assert.equal((await words(student))[0], nearest, query);
  }
});

scenario('words: a site without the pretrained vectors or the word list opens on skip-gram', async (student) => {
  const release = readdirSync(SITE).find((name) => name.startsWith('app-'));
  const listed = readFileSync(join(SITE, release, 'static/data/catalogue.bin'), 'latin1');
  const renamed = listed.replace('pretrained', 'unobtained').replace('obscenities', 'unavailable');
  student.server.intercept = (path, response) =>
    path.endsWith('/catalogue.bin') && Boolean(response.end(renamed, 'latin1'));
  await student.open('words');
  assert.match((await student.get('notice').allInnerTexts()).join(), /without the pretrained vectors/);
  assert.equal(await student.get('vectors').inputValue(), 'skipgram');
  await student.click('retry');
  assert.equal((await words(student)).length, 15);
  assert(await student.get('unfiltered').isVisible());
});

scenario('words: a map is named by what drew it, and survives a search on another tab', async (student) => {
  await student.open('words?tab=map&projection=tsne&count=200&epochs=50&hurry=on');
  await student.page.getByRole('heading', { name: '200 words by PCA' }).waitFor();
  const start = await savedAs(student, 'Map of 200 words by PCA');
  await student.train();
  const finished = await savedAs(student, 'Map of 200 words by t-SNE');
  assert.notDeepEqual(finished, start);
  await student.click('tab-near');
  await student.enter('query', 'time');
  await student.click('tab-map');
  await student.get('true-neighbours').waitFor();
  assert.deepEqual(await savedAs(student, 'Map of 200 words by t-SNE'), finished);
});

scenario('words: a selection’s file matches in any case, and a straight drag is explained', async (student) => {
  await student.open('words?tab=map');
  await student.click('selection-files');
  const buffer = Buffer.from('France\nLondon\nGermany\nParis\nViolin\n');
  await student.get('selection-file').setInputFiles({ name: 'places.txt', mimeType: 'text/plain', buffer });
  await eventually(async () => assert.equal(await student.value('selection'), 4));
  assert.match(await student.get('selection-missing').innerText(), /Not on this map: “Violin”/);
  await student.click('lasso');
  await student.get('map').hover({ position: { x: 150, y: 150 } });
  await student.page.mouse.down();
  await student.get('map').hover({ position: { x: 300, y: 150 } });
  await student.page.mouse.up();
  assert.match(await student.get('notice').innerText(), /Drag all the way around/);
  await student.click('isolate');
  await eventually(async () => assert.equal((await savedAs(student, 'Map of 5 words')).length, 5));
});

scenario('words: two sets are compared on the same word, whatever the size of their numbers', async (student) => {
  await student.open('words?versus=pretrained&k=10');
  const others = 'of and cat dog red blue one two up down'.split(' ').map((word, n) => `${word} 4e20 ${3 + n}e20\n`);
  await load(student, `the 1e20 0\n${others.join('')}`);
  await eventually(async () => assert.equal(await student.page.getByRole('heading', { name: 'Nearest to the' }).count(), 2));
  assertNear(await student.value('result'), 0.8, 1e-6);
});

experiments('words', {
  'Hot and cold': async (student) => assert((await words(student)).includes('cold')),
  'Measure with a ruler': async (student) => {
    const found = await words(student);
    assert(['he', 'one', 'you'].every((word) => found.includes(word)));
  },
  'Short window, long window': async (student) => {
    const [short, long] = [await words(student), await words(student, 'versus-result')];
    assert(short.includes('clinic') && !short.includes('patients') && long.includes('patients'), `${short} / ${long}`);
  },
  'Draw the parallelogram': async (student) => {
    assert.deepEqual([await student.value('rank'), await student.value('rank-without-sum')], [1, 1]);
    const { king, man, woman, queen, 'the sum': sum } = await charted(student);
    for (const axis of [0, 1]) {
      assertNear(sum[axis], king[axis] - man[axis] + woman[axis], 1e-4);
      assert(queen[axis] < 0.8 * sum[axis]);
    }
  },
  'Allow the input words': async (student) => {
    const questions = await student.get('trial').getByRole('button').allTextContents();
    assert((await words(student, 'trial')).some((answer, i) => questions[i].split(' ').includes(answer)));
    await student.click('inputs');
    assert.equal(await student.value('right'), 1);
  },
  'A relation with no arrow': async (student) => {
    assert((await student.value('agreement')) < 0.1 && (await student.value('right')) === 0);
    const { car, wheel, tree, branch, book, page } = await charted(student);
    assert(car[0] < wheel[0] && tree[0] < branch[0] && book[0] < page[0]);
  },
  'Find a prejudice': async (student) => {
    const { nurse, engineer } = await charted(student);
    assert(nurse[0] > 0.1 && engineer[0] < -0.1);
    assert.equal(await student.get('extreme').count(), 0);
    await student.click('extremes');
    assert.equal(await student.get('extreme').count(), 32);
  },
  'Which is the odd one?': async (student) => assert.deepEqual(await words(student, 'odd-one'), ['cod']),
  'Cast a shadow': async (student) => {
    assert((await student.value('kept')) < 0.05);
    assert.match(await student.get('true-neighbours').innerText(), /song/);
  },
  'Let the words move': async (student) => {
    assert.equal(await student.state(), 'ready');
    await student.train();
    assertNear(await student.value('kept'), 0.4, 0.1);
  },
});

lesson('words', {
  'the-nearest-words': (student) => student.enter('query', 'football'),
  'predict-a-neighbour': (student) => student.enter('query', 'hot'),
  'does-the-sum-matter': (student) => student.enter('query', 'italy - france + paris = rome'),
  'a-hidden-rule': async (student) => {
    await student.click('inputs');
    assert.equal((await words(student))[0], 'king');
  },
  'a-better-map': (student) => student.train(),
  'distance-or-cosine': (student) => student.get('metric').getByText('Cosine').click(),
  'the-analogy-as-a-formula': (student) => student.click('inputs'),
  'how-the-words-are-moved': (student) => student.train(),
});

challenges('words', {
  inputs: async (student) => {
    await student.enter('query', 'king - man + woman');
    await student.click('inputs');
    assert.equal((await words(student))[0], 'king');
  },
  earned: (student) => student.enter('query', 'paris - france + italy = rome'),
  faithful: async (student) => {
    await student.open('words?tab=map&hurry=on');
    await project(student, 'tsne');
  },
  disagree: async (student) => {
    await student.open('words?versus=skipgram&k=10');
    for (const word of ['light', 'mark', 'bar']) await student.enter('query', word);
  },
});
