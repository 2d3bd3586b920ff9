import assert from 'node:assert/strict';

import { file } from '../../tests/e2e/support/files.mjs';
import { PHONE, assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { layoutFaults } from '../../tests/e2e/support/learn.mjs';

const values = async (student, id) => (await student.all(id)).map(({ value }) => Number(value));
const labels = async (student, id) => (await student.all(id)).map(({ label }) => label);
const row = async (student, name) => (await student.all('cell')).filter((cell) => cell.row === name).map(({ value }) => Number(value));

function assertAllNear(found, expected, tolerance) {
  assert.equal(found.length, expected.length);
  found.forEach((value, i) => assertNear(value, expected[i], tolerance));
}

scenario('counts: a number leads to its formula and to the lines of the play', async (student) => {
  await student.open('counts?matrix=textbook&weighting=tfidf');
  assert.equal((await values(student, 'singular-value')).length, 4);
  await student.get('cell').nth(1).click();
  await student.page.keyboard.press('ArrowRight');
  await eventually(async () => assert.match(await student.get('inspector').textContent(), /battle.*Julius Caesar.*3\.96/));
  await student.click('in-the-plays');
  await eventually(async () => assert.match(await student.get('excerpt').locator('mark').first().textContent(), /battle/i));
});

scenario('counts: a large table scrolls to its far corner with few cells, and is searched and saved', async (student) => {
  await student.open('counts?matrix=plays&weighting=count');
  await student.get('cell-sheet').evaluate((sheet) => sheet.scrollTo(1e7, 1e7));
  await eventually(async () => assert.equal((await student.all('cell')).at(-1).column, 'Timon of Athens'));
  assert((await student.all('cell')).length <= 240);
  await student.fill('rows', 'others');
  await eventually(async () => assert.equal((await student.all('cell'))[0].row, 'others'));
  assert.deepEqual(await row(student, 'others_'), []);
  await student.fill('rows', 'falstaff, romeo');
  await eventually(async () => assert.match((await student.all('cell'))[0].column, /Henry IV|Merry Wives/));
  const { bytes } = await student.download(() => student.get('save-csv').first().click());
  assert.match(String(bytes), /romeo,Romeo and Juliet,\d+/);
});

scenario('counts: own files are counted, and the vectors open in words', async (student) => {
  await student.open('counts');
  await student.get('file').setInputFiles([file('a.txt', 'Cats purr.'), file('b.txt', 'Dogs bark.')]);
  await eventually(async () => assert.deepEqual((await student.all('shape')).map(({ rows, columns }) => [rows, columns]), [['4', '2']]));
  await student.choose('matrix', 'baskets');
  await student.get('file').setInputFiles(file('orders.csv', 'order,item\nAna,tea\nAna,milk\nBen,tea\nBen,lemon\nChen,milk\n'));
  await eventually(async () => assert.equal((await student.all('shape'))[0]?.columns, '3'));
  await student.settle();
  assert.deepEqual((await student.all('cell')).slice(0, 3).map(({ column }) => column), ['Ana', 'Ben', 'Chen']);
  await student.click('open-rows');
  await student.page.waitForURL(/#\/words\?vectors=my-/);
});

scenario('counts: a book loses its licence, and an obscenity stays out of sight until it is asked for', async (student) => {
  const paragraphs = 'A _very_ hot\ntea.\n\nBollocks, cold\ntea.';
  const marked = (edge) => `*** ${edge} OF THE PROJECT GUTENBERG EBOOK TEA ***`;
  const rows = async () => [...new Set((await student.all('cell')).map((cell) => cell.row))].sort();
  await student.open('counts?matrix=own&weighting=count');
  await student.get('file').setInputFiles(file('tea.txt', ['Title', marked('START'), paragraphs, marked('END'), 'Terms'].join('\n\n')));
  await eventually(async () => assert.deepEqual(await rows(), ['a', 'cold', 'hot', 'tea', 'very']));
  assert.deepEqual(await row(student, 'tea'), [1, 1]);
  await student.get('cell').nth(1).click();
  await eventually(async () => assert.equal(await student.get('excerpt').innerText(), '••••••••, cold tea.'));
  await student.click('classroom');
  await eventually(async () => assert((await rows()).includes('bollocks')));
});

scenario('counts: degenerate input is explained', async (student) => {
  const says = async (address, id, pattern) => {
    await student.open(`counts?${address}`);
    await eventually(async () => assert.match(await student.get(id).innerText(), pattern));
    assert.doesNotMatch(await student.page.locator('.stage').innerHTML(), /NaN/);
  };
  await says('weighting=count&rank=9&tab=svd', 'notice', /has rank 4/);
  await says('matrix=own&text=a%20b', 'notice', /one document/);
  await says('matrix=own&text=a%20b%0A%0Ac&tab=map', 'notice', /Empty columns: 1 of 3/);
  await says('matrix=own&tab=search&query=zebra', 'explanation', /No term of the query/);
  await says('matrix=own&tab=search&weighting=tfidf-smooth&text=a%20b%0Aa%20c%0Ad&query=a', 'explanation', /in 2 of the 3 documents/);
  await says('matrix=baskets&tab=neighbours&pairs=a,x,y%0Ab,y,z%0Ac,z&rank=3', 'explanation', /0 because rank 3 is the full rank/);
  await says('matrix=farms&tab=neighbours&of=apple', 'explanation', /No product .* “apple”/);
  assert.equal(await student.get('suggestion').first().innerText(), 'apples');
  await says('matrix=own&text=', 'error', /nothing to count/);
});

scenario('counts: on a phone the working of a picked number is in view, and the game waits to download', async (student) => {
  const isInView = async () => {
    const { y } = await student.get('inspector').locator('h2').boundingBox();
    assert(y > 0 && y < PHONE.height - 150, `the working starts at ${y}`);
  };
  await student.open('counts?matrix=farms');
  await student.click('cell');
  await isInView();
  await student.open('counts?matrix=farms&tab=neighbours&of=cocoa');
  await student.click('direct');
  await isInView();

  const fetched = [];
  student.page.on('request', (request) => fetched.push(request.url()));
  await student.open('counts?tab=guess');
  await student.get('clue').waitFor();
  assert.deepEqual(fetched.filter((url) => /ppmi|summaries/.test(url)), []);
  await student.click('load-model');
  await student.get('model-guess').first().waitFor();
}, { viewport: PHONE });

lesson('counts', {
  'more-often-than-chance': (student) => student.choose('weighting', 'pmi'),
  'add-more-patterns': async (student) => {
    const marked = await student.get('factors').locator('.marked').evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.value)));
    const [count, rebuilt, u, sigma, v] = marked;
    assertAllNear([count, u * sigma * v, rebuilt], [114, 114.48, 114.48], 0.01);
    await student.fill('rank', '4');
    await eventually(async () => assert.deepEqual(await layoutFaults(student), []));
    await student.savePicture('counts-acted/rank-4');
    await student.fill('rank', '2');
  },
  'words-with-similar-contexts': (student) => student.fill('of', 'guitar'),
  'play-against-the-vectors': async (student) => {
    for (let clue = 1; clue < 4; clue += 1) await student.click('next-clue');
  },
  'why-we-reweight-first': (student) => student.choose('weighting', 'tfidf'),
});

experiments('counts', {
  'Guess a word': async (student) => {
    for (let clue = 0; clue < 4; clue += 1) await student.click('next-clue');
    assert.equal((await student.all('clue')).at(-1).place, '1');
  },
  'Leave text behind': async (student) => {
    const found = await labels(student, 'latent');
    assert(['palm oil', 'rubber', 'coffee'].every((crop) => found.includes(crop)));
  },
  'Check the textbook': async (student) => {
    assert.deepEqual(await row(student, 'good'), [0, 0, 0, 0]);
    assertAllNear(await row(student, 'battle'), [0.074, 0, 0.22, 0.28], 0.003);
  },
  'Weigh by PPMI': async (student) => {
    assertAllNear(await row(student, 'battle'), [0, 0, 1.2253, 1.5201], 1e-4);
    assertAllNear(await row(student, 'fool'), [0.1029, 0.9514, 0, 0], 1e-4);
  },
  'Test that assumption': async (student) => {
    assertNear(await student.value('assumed'), await student.value('idf'), 1e-9);
    const first = await student.value('measured');
    await student.choose('document', '1');
    assert.notEqual(await student.value('measured'), first);
  },
  'Rebuild from two components': async (student) => {
    assertAllNear(await values(student, 'singular-value'), [186.05, 44.703, 8.959, 1.271], 1e-3);
    assertNear(await student.value('error-norm'), 9.0487, 1e-4);
  },
  'Find PCA inside it': async (student) => {
    const [, square, eigenvalue, share, variance] = await student.get('pca-table').locator('tbody tr').first().locator('td').allTextContents();
    // The largest eigenvalue of the centred table's C Cᵀ, by power iteration.
    const table = [[1, 0, 7, 13], [114, 80, 62, 89], [36, 58, 1, 4], [20, 15, 2, 3]];
    const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
    const centred = table.map((line) => line.map((value) => value - dot(line, [1, 1, 1, 1]) / 4));
    let [direction, expected] = [[1, 1, 1, 1], 0];
    for (let round = 0; round < 100; round += 1) {
      const next = centred.map((a) => dot(centred.map((b) => dot(a, b)), direction));
      expected = Math.hypot(...next);
      direction = next.map((value) => value / expected);
    }
    const shown = [square, eigenvalue, share, variance].map((text) => Number(text.replace(',', '')));
    assertAllNear(shown, [expected, expected, expected / 4, expected / 4], 0.001 * expected);
  },
  'Reduce raw counts': async (student) => {
    assert.deepEqual((await labels(student, 'top-rows')).slice(0, 3).sort(), ['and', 'i', 'the']);
    await student.choose('weighting', 'tfidf');
    await eventually(async () => assert(!(await labels(student, 'top-rows')).some((word) => ['and', 'i', 'the'].includes(word))));
  },
  'Search for a synonym': async (student) => {
    assert.equal((await student.all('latent'))[0].sharesNothing, 'true');
    assert.match(await student.get('excerpt').innerText(), /film/i);
    assert.doesNotMatch(await student.get('excerpt').innerText(), /movie/i);
    assert.deepEqual((await student.all('direct')).map((hit) => hit.sharesNothing), Array(9).fill('false'), 'nine summaries say “movie”');
    await student.get('direct').last().click();
    assert.match(await student.get('excerpt').locator('mark').first().innerText(), /^movie$/i);
  },
  'Map the summaries': async (student) => assert((await student.value('purity')) > 1.5 * (await student.value('baseline'))),
  'Count neighbourhoods': async (student) => {
    const words = (await student.get('excerpt').innerText()).trim().split(' ');
    assert(words.includes('river') && words.length <= 11);
  },
  'Count words with words': async (student) => assert((await labels(student, 'latent')).includes('spain')),
});

challenges('counts', {
  'no-information': async (student) => {
    await student.open('counts?weighting=pmi&table=1,2,3,4,2,4,6,8,3,6,9,12,5,10,15,7');
    await student.enter('count-15', 20);
  },
  'keep-most': async (student) => {
    await student.choose('matrix', 'plays');
    await eventually(async () => assert.equal((await student.all('singular-value')).length, 37));
    const squares = (await values(student, 'singular-value')).map((sigma) => sigma * sigma);
    const upTo = (k) => squares.slice(0, k).reduce((sum, square) => sum + square, 0);
    await student.fill('rank', String(squares.findIndex((_, k) => upTo(k) >= 0.8 * upTo(37))));
  },
  'only-lsi': (student) => student.open('counts?matrix=summaries&tab=search&query=cinematic'),
  'beat-the-model': async (student) => {
    for (let round = 2; !(await student.isSolved('beat-the-model')) && round < 12; round += 1) {
      await student.open(`counts?tab=guess&round=${round}&clues=7`);
      const [, word] = (await student.get('verdict').innerText()).match(/“(.+?)”/);
      await student.open(`counts?tab=guess&round=${round}`);
      await student.enter('guess', word);
    }
  },
});
