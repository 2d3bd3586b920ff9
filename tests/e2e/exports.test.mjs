// Taking work elsewhere: models, pictures, tables, and whatever does not fit in a link.

import assert from 'node:assert/strict';

import { file, give, saveNetwork, saveTable } from './support/files.mjs';
import { assertNear, eventually, scenario } from './support/index.mjs';
import { classify, numpy } from './support/python.mjs';

const REVIEWS = ["It isn't good, and it isn't bad. A film, a long film.", 'Not bad at all: 7.5 of 10, zzzz', 'zzzz'];

async function assertReproduced(student, reviews) {
  const { name, bytes, snippet } = await saveNetwork(student);
  assert(snippet.includes(`"${name}"`));
  const { probabilities } = await classify(bytes, ...reviews);
  for (const [index, review] of reviews.entries()) {
    await student.fill('review', review);
    await eventually(async () => assertNear(await student.value('prediction'), probabilities[index], 1e-5));
  }
  return file(name, bytes);
}

scenario('exports: NumPy reproduces each ready-trained review classifier', async (student) => {
  let saved;
  for (const model of ['bayes', 'logistic', 'embedding']) {
    await student.open(`reviews?model=${model}`);
    saved = await assertReproduced(student, REVIEWS);
  }
  await student.open('digits?tab=files');
  await give(student, saved, 'network-file');
  assert.match(await student.get('error').innerText(), /This is a text classifier/);
});

scenario('exports: NumPy reproduces classifiers of one’s own texts, with each weighting', async (student) => {
  const rows = ['good fine film,pos', 'not bad film,pos', 'not good at all,neg', 'bad dull film,neg'];
  await student.open('reviews');
  await give(student, file('own.csv', `text,label\n${`${rows.join('\n')}\n`.repeat(10)}`));
  await eventually(() => assert.match(student.page.url(), /data=my-/));
  const data = student.page.url().match(/data=(my-\w+)/)[1];
  for (const weighting of ['count', 'tfidf', 'tfidf-log']) {
    await student.open(`reviews?model=logistic&ngrams=2&data=${data}&weighting=${weighting}`);
    await student.train();
    await assertReproduced(student, ['Not bad, not bad, but dull']);
  }
});

/** Follows the snippet's comment on the inputs. `value` gives an input's value from its name. */
function inputsOf(snippet, value) {
  return snippet.match(/# Inputs: (.*)/)[1].split(', ').map((input) => {
    const [, name, mean, deviation] = input.match(/^\((.+) - (\S+)\) \/ (\S+)$/) ?? [0, input.replace(' (0 or 1)', ''), 0, 1];
    return (value(name) - mean) / deviation;
  });
}

scenario('exports: NumPy reproduces the restaurant network’s test R², from the saved table', async (student) => {
  await student.open('features?tab=data');
  const test = (await saveTable(student, 'Synthetic restaurants')).filter(([set]) => set === 'test');
  await student.open('features?tab=units&speed=max');
  await student.train();
  const { bytes, snippet } = await saveNetwork(student);
  const inputs = test.map(([, dishes, price, wine, code, seats, size]) =>
    inputsOf(snippet, (name) => ({ dishes, price, wine, seats, size, [`code ${code}`]: 1 })[name] ?? 0));
  const { outputs } = await numpy(bytes, inputs);
  const popularity = test.map((row) => Number(row[7]));
  const total = (term) => popularity.reduce((sum, y, row) => sum + term(y, row), 0);
  const mean = total((y) => y) / test.length;
  const fit = 1 - total((y, row) => (y - outputs[row][0]) ** 2) / total((y) => (y - mean) ** 2);
  assertNear(fit, await student.value('learned-test'), 1e-4);
});

/** Saves a picture both ways, and gives the SVG's words, the count of its images and the PNG's colours. */
async function savePicture(student, title) {
  const save = async (id) => {
    await student.page.getByLabel(`Save the picture: ${title}`).first().click();
    return (await student.download(() => student.click(id))).bytes;
  };
  const [svg, png] = [String(await save('save-svg')), await save('save-png')];
  assert.equal(svg.match(/var\(|color\(|okl(ab|ch)\(| class=/)?.[0], undefined);
  return student.page.evaluate(async ([svg, png]) => {
    const parsed = new DOMParser().parseFromString(svg.replace(/ style="[^"]*"/g, ''), 'image/svg+xml');
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return {
      words: [...parsed.querySelectorAll('text')].map((text) => text.textContent),
      images: parsed.querySelectorAll('image').length,
      colours: new Set(new Uint32Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer)).size,
    };
  }, [svg, png.toString('base64')]);
}

scenario('exports: diagrams and galleries are saved as SVG and PNG', async (student) => {
  await student.open('perceptron?weights=0.4,1.2,-0.3');
  const unit = await savePicture(student, 'Two inputs');
  assert(unit.words.includes('1.2') && unit.colours > 20, JSON.stringify(unit));
  await student.open('digits?tab=inside');
  const weights = await savePicture(student, 'The first layer’s weights');
  assert.deepEqual([weights.images, weights.words.at(-1), weights.colours > 100], [40, 'Unit 40', true]);
});

scenario('exports: the xor network is saved as a drawing, and its seeds as a gallery', async (student) => {
  await student.open('xor?layers=3,2');
  const network = await savePicture(student, 'The network');
  assert.deepEqual([network.images, network.colours > 100], [0, true]);
  assert(['x₁', 'x₂', 'Below 0'].every((name) => network.words.some((word) => word.trim() === name)), network.words.join());
  await student.open('xor?tab=seeds&epochs=20');
  await student.train('sweep');
  assert.equal((await savePicture(student, 'Seeds')).images, 100);
});

scenario('exports: a table of one’s own trains in features, and its names stay text', async (student) => {
  const rows = Array.from({ length: 300 }, (_, n) => [(n * 37) % 200, n % 7]).map(([a, b]) => [a, b, 1e5 + (a - 100) ** 2]);
  await student.open('features?tab=own&speed=max&l1=0&units=6');
  await give(student, file('own.csv', `<b>a</b>,b&c,price\n${rows.join('\n')}`));
  await student.train();
  assert((await student.value('raw-test')) < 0.1 && (await student.value('learned-test')) > 0.95);
  assert((await savePicture(student, 'With a hidden layer')).words.includes('<b>a</b>'));
  const { bytes, snippet } = await saveNetwork(student);
  const { outputs } = await numpy(bytes, [inputsOf(snippet, (name) => (name === 'b&c' ? 3 : 150))]);
  assertNear(outputs[0][0], 102_500, 400);

  await give(student, file('few.csv', 'a,b,price\n1,2,3.5\n2,3,4.5\n3,4,7\n'));
  assert.match(await student.get('error').innerText(), /from 10 to 100,000 rows.*has 3 rows/);
});

scenario('exports: small tables have CSV files too', async (student) => {
  await student.open('reviews?tab=mistakes');
  const counts = (await saveTable(student, 'Confusion matrix')).slice(1).flatMap((row) => row.slice(1));
  assert.deepEqual(counts, (await student.all('confusion')).map(({ value }) => value));
  await student.open('text?tab=vectors&documents=dog%20bites%20dog');
  assert.deepEqual((await saveTable(student, 'One-hot vectors')).at(-1).slice(1).sort(), ['1', '2']);
  await student.open('counts?matrix=textbook&tab=svd');
  const rebuilt = (await saveTable(student, 'The reconstruction in view')).slice(1).flatMap((row) => row.slice(1));
  assert.deepEqual(rebuilt.map(Number), (await student.all('rebuilt')).map(({ value }) => Number(value)));
});

scenario('exports: a selection too long for a link is kept, and its file loads again', async (student) => {
  const words = Array.from({ length: 600 }, (_, n) => `${n ? 'w' : '='}${n}${'x'.repeat(200)}`);
  await student.open('words?tab=map');
  await give(student, file('long.txt', words.map((word, n) => `${word} ${n % 25} ${n % 24} 9\n`).join('')));
  const address = student.page.url().split('#/')[1];
  await student.click('lasso');
  await student.get('map').scrollIntoViewIfNeeded();
  const [{ mouse }, { x, y, width, height }] = [student.page, await student.get('map').boundingBox()];
  await mouse.move(x + 70, y + 20);
  await mouse.down();
  for (const [across, down] of [[1, 0], [1, 1], [0, 1]]) await mouse.move(x + across * width, y + down * height);
  await mouse.up();
  assert.match(await student.get('selection-kept').innerText(), /do not fit in a link/);
  const count = await student.value('selection');
  assert(count > 500 && student.page.url().length < 200);

  const { name, bytes } = await student.download(() => student.get('selection').getByTestId('save-csv').click());
  await student.open(address);
  await student.click('selection-files');
  await give(student, file(name, bytes), 'selection-file');
  assert.equal(await student.value('selection'), count);
  await student.click('isolate');
  await student.page.getByLabel(`Save as CSV: Map of ${count} words`).waitFor();
  await student.click('all-words');
  await give(student, file('two.txt', `'${words[0]}\n${words[7]}`), 'selection-file');
  await eventually(async () => assert.equal(await student.value('selection'), 2));
  assert(student.page.url().includes(words[7]));
});

for (const [address, box, ending] of [['text', 'documents', 'open-in-counts'], ['counts?matrix=own', 'text', 'type-instead']]) {
  scenario(`exports: ${address.split('?')[0]} offers a file of typing that does not fit in a link`, async (student) => {
    await student.open(address);
    await student.fill(box, 'A short text');
    assert.equal(await student.get('save-typed').count(), 0);
    await student.fill(box, `${'the cat sat '.repeat(300)}\n`.repeat(30));
    assert.match(await student.get('notice').innerText(), /to fit in a link/);
    const { name, bytes } = await student.download(() => student.click('save-typed'));
    await give(student, file(name, bytes));
    assert.equal((await student.all('file-summary'))[0].rows, '30');
    await student.get(ending).waitFor();
  });
}
