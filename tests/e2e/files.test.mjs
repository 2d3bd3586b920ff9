// A student's files going into the real labs, and exports going into the real readers.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { file, give, saveNetwork } from './support/files.mjs';
import { PHONE, assertNear, eventually, scenario } from './support/index.mjs';
import { gensim, numpy } from './support/python.mjs';

const input = (name) => file(name, readFileSync(new URL(`../inputs/${name}`, import.meta.url)));

async function assertRead(student, rows, columns, picker = 'file') {
  assert.deepEqual(await student.get('error').allInnerTexts(), []);
  const [summary] = await student.all(`${picker}-summary`);
  assert.deepEqual([Number(summary.rows), Number(summary.columns)], [rows, columns]);
}

async function neighbours(student, query) {
  await student.enter('query', query);
  return (await student.all('result')).map(({ word, value }) => [word, Number(value)]);
}

/** Sends a `paste` or `drop` event to the widget, with this text or with a file of it. */
async function send(student, type, text, asFile = false) {
  await student.get('file').evaluate((picker, [type, text, asFile]) => {
    const data = new DataTransfer();
    if (asFile) data.items.add(new File([text], 'dropped.csv'));
    else data.setData('text/plain', text);
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    picker.dispatchEvent(type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options));
  }, [type, text, asFile]);
  await student.settle();
}

async function saveVectors(student, format) {
  await student.get('save-vectors').getByRole('button').click();
  return student.download(() => student.click(`save-${format}`));
}

/** An IDX file of bytes with this shape. */
function idx(shape, values) {
  const header = Buffer.from([0, 0, 8, shape.length, ...shape.flatMap((size) => [0, 0, size >> 8, size & 255])]);
  return Buffer.concat([header, Buffer.from(values)]);
}

scenario('files: points read the same however they were saved, and they train', async (student) => {
  for (const name of ['.csv', '-excel-europe.csv', '-title-no-header.csv', '-pandas-index.csv', '.xlsx', '.npz', '-utf16.txt']) {
    await student.open('xor?speed=max&layers=8&epochs=3000');
    await give(student, input(`points${name}`));
    await assertRead(student, 4, 2);
    assert.match(student.page.url(), /data=my-/);
  }
  await student.train();
  assert.equal(await student.value('accuracy'), 1);
});

scenario('files: a broken file names its line and leaves the work as it was', async (student) => {
  await student.open('xor?speed=max&epochs=50');
  await student.train();
  const [address, loss] = [student.page.url(), await student.value('loss')];
  await give(student, input('points-word-in-number.csv'));
  assert.match(await student.get('error').innerText(), /line 3, column “y”/);
  assert.deepEqual([student.page.url(), await student.value('loss'), await student.state()], [address, loss, 'done']);
  await student.click('file-dismiss');
  assert.equal(await student.get('error').count(), 0);
});

scenario('files: points come by drop, by paste and by typing', async (student) => {
  await student.open('xor');
  await send(student, 'drop', '1,2,a\n3,4,b\n', true);
  await assertRead(student, 2, 2);
  await send(student, 'paste', 'x\ty\tlabel\n1\t2\ta\n3\t4\tb\n5\t6\ta\n');
  await assertRead(student, 3, 2);
  await student.click('file-paste');
  await student.fill('file-text', '5 1 a\n3 4 b\n6 2 a\n7 7 b');
  await student.click('file-read');
  await assertRead(student, 4, 2);
  await send(student, 'paste', '1'.repeat(10_000_001));
  assert.match(await student.get('error').innerText(), /limit is 10,000,000/);
});

scenario('files: columns can be chosen, and incomplete rows skipped', async (student) => {
  await student.open('xor');
  await give(student, file('flowers.csv', 'a,b,c,species\n1,2,30,rose\n4,,60,iris\n7,8,90,iris\n'));
  await assertRead(student, 2, 2);
  assert.match(await student.get('notice').innerText(), /column “c”.*Skipped 1 incomplete row/s);
  await student.click('file-details');
  await student.click('file-skip');
  assert.match(await student.get('error').innerText(), /line 3, column “b”: the value is missing/);
  await student.choose('file-y-column', '2');
  await assertRead(student, 3, 2);
  await student.click('file-details');
  assert.match(await student.get('file-preview').innerText(), /4\s+60\s+iris/);
});

scenario('files: each column’s role shows, can be changed, and goes into a link', async (student) => {
  const roles = () => student.get('file-table').locator('select').evaluateAll((all) => all.map((it) => it.value));
  await student.open('features?tab=own');
  await give(student, input('points-id-and-outcome.csv'));
  await assertRead(student, 14, 5);
  assert.match(await student.get('file-rows').innerText(), /Label: Passed. Used 14 rows. Left out: none/);
  await student.click('file-columns');
  assert.deepEqual(await roles(), ['ignored', 'label', 'feature', 'feature', 'ignored', 'category']);
  await student.savePicture('files/columns');
  await student.choose('file-role-5', 'ignored');
  await assertRead(student, 14, 2);
  await student.click('file-link-choices');
  await student.click('file-columns-done');
  assert.match(decodeURIComponent(student.page.url()), /read=Campus:ignored/);

  await student.page.setViewportSize(PHONE);
  await student.open('features?tab=own&read=Sleep:label,Campus:ignored');
  await give(student, input('points-id-and-outcome.csv'));
  await student.click('file-columns');
  assert.deepEqual(await roles(), ['ignored', 'feature', 'feature', 'label', 'ignored', 'ignored']);
  await student.savePicture('files/columns on a phone');
  const { x, width } = await student.page.getByRole('dialog').boundingBox();
  assert(x >= 0 && x + width <= PHONE.width);
  await student.click('file-columns-done');
  await student.get('file-table').waitFor({ state: 'detached' });
  await student.savePicture('files/summary on a phone');
});

scenario('files: a file that a lab cannot use is not read, not kept, and changes nothing', async (student) => {
  const classes = Array.from({ length: 26 }, (_, n) => `${n}.5,1,class ${n % 13}`).join('\n');
  for (const [lab, content, cause] of [
    ['xor', classes, /from 2 to 12 classes, and the file has 13/],
    ['reviews', 'text,label\nfine film,pos\ndull film,neg\n', /Too few texts.*at least 5/],
  ]) {
    await student.open(lab);
    const address = student.page.url();
    await give(student, file('unfit.csv', content));
    assert.match(await student.get('error').innerText(), cause);
    assert.deepEqual([student.page.url(), await student.get('file-summary').count()], [address, 0]);
  }
  await student.open('work');
  assert.doesNotMatch(await student.page.locator('main').innerText(), /unfit\.csv/);
});

scenario('files: every shape of vector file has kitten next to cat', async (student) => {
  const shapes = {
    'vectors-gensim.txt': 4, 'vectors-gensim.bin': 4, 'vectors-no-header.txt': 4, 'vectors-trailing-space-crlf.vec': 4,
    'vectors-newlines.bin': 4, 'vectors-cut-character.bin': 5, 'vectors-spaces-in-token.txt': 7, 'vectors-duplicate.txt': 4,
    'vectors.txt.gz': 4, 'vectors.zip': 4, 'vectors-zero-and-markup.txt': 6,
  };
  await student.open('words');
  for (const [name, words] of Object.entries(shapes)) {
    await give(student, input(name));
    await assertRead(student, words, 3);
    const found = await neighbours(student, 'cat');
    assert.equal(found[0][0], 'kitten', name);
    assertNear(found[0][1], 0.8, 1e-6);
    assert(found.every(([, cosine]) => Number.isFinite(cosine)));
  }
  await student.click('file-details');
  assert.match(await student.get('file-preview').innerText(), /<b>bold<\/b>/);
  assert.equal(await student.get('file-preview').locator('b').count(), 0);
  await give(student, input('vectors-short-row.txt'));
  assert.match(await student.get('error').innerText(), /line 3 has 2 values, not 3/);
  assert.equal((await neighbours(student, 'cat'))[0][0], 'kitten');
});

scenario('files: the Projector’s two files come together or one after the other', async (student) => {
  await student.open('words');
  await give(student, [input('projector-vectors.tsv'), input('projector-labels-short.tsv')]);
  assert.match(await student.get('error').innerText(), /4 vectors but 3 labels/);
  await give(student, input('projector-vectors.tsv'));
  assert.match(await student.get('error').innerText(), /file of labels/);
  await give(student, input('projector-labels-header.tsv'));
  await assertRead(student, 4, 3);
  assert.equal((await neighbours(student, 'cat'))[0][0], 'kitten');
});

scenario('files: too many vectors are refused, and the first are offered', async (student) => {
  await student.open('words');
  const rows = Array.from({ length: 12_000 }, (_, row) => `w${row} 1 ${row}\n`);
  await give(student, file('huge.vec.gz', gzipSync(`2000000 2\n${rows.join('')}`)));
  assert.match(await student.get('error').innerText(), /limit at 2 dimensions is 1,000,000/);
  await student.choose('file-first', '1');
  await assertRead(student, 10_000, 2);
});

scenario('files: a long read shows progress, and cancelling it changes nothing', async (student) => {
  await student.open('words');
  const address = student.page.url();
  // 8 GB of blank lines is long enough on any computer. Progress goes by the packed bytes, so the
  // first lines are not compressed.
  const start = gzipSync(`cat 1 0${'\n'.repeat(12_000_000)}`, { level: 0 });
  const blanks = gzipSync(Buffer.alloc(4_000_000, '\n'));
  const endless = Buffer.concat([start, ...Array(2000).fill(blanks)]);
  await student.get('file').setInputFiles(file('endless.gz', endless));
  await student.get('status').locator('progress').waitFor({ state: 'attached' });
  await student.click('cancel');
  assert.match(await student.get('notice').innerText(), /Cancelled/);
  assert.deepEqual([student.page.url(), await student.get('file-summary').count()], [address, 0]);
});

scenario('files: gensim loads our vectors and finds the same neighbours', async (student) => {
  await student.open('words?vectors=skipgram&classroom=off');
  const queries = ['river', 'music', 'king - man + woman'];
  for (const layout of ['text', 'binary']) {
    const theirs = await gensim((await saveVectors(student, layout)).bytes, layout, ...queries);
    for (const query of queries) {
      const ours = (await neighbours(student, query)).slice(0, 10);
      assert.deepEqual(ours.map(([word]) => word), theirs.neighbours[query].map(([word]) => word));
      ours.forEach(([, cosine], rank) => assertNear(cosine, theirs.neighbours[query][rank][1], 1e-5));
    }
  }
});

scenario('files: every export of vectors loads again as the same artefact', async (student) => {
  await student.open('words');
  await give(student, input('vectors-gensim.txt'));
  const id = () => student.page.url().match(/vectors=(my-\w+)/)[1];
  const [original, exports] = [id(), []];
  for (const format of ['text', 'binary', 'projector-vectors', 'projector-labels']) {
    const { name, bytes } = await saveVectors(student, format);
    exports.push(file(name, bytes));
  }
  for (const files of [exports[0], exports[1], exports.slice(2)]) {
    await student.open('words?vectors=pretrained');
    await give(student, files);
    assert.equal(id(), original);
  }
});

scenario('files: safetensors and NumPy reproduce the xor network, which loads again', async (student) => {
  for (const activation of ['sigmoid', 'tanh', 'relu', 'elu', 'linear', 'step']) {
    await student.open(`xor?data=xor&layers=4,3&activation=${activation}&speed=max&epochs=200`);
    await student.train();
    const { name, bytes, snippet } = await saveNetwork(student);
    const { outputs, parameters } = await numpy(bytes, [[0, 0], [0, 1], [1, 0], [1, 1]]);
    const losses = outputs.map(([p], point) => -Math.log([1, 2].includes(point) ? p : 1 - p));
    const loss = await student.value('loss');
    assertNear(losses.reduce((sum, each) => sum + each) / 4, loss, 1e-5);
    assert.equal(parameters, await student.value('parameters'));
    assert.match(snippet, new RegExp(`Linear\\(2, 4\\).*Linear\\(4, 3\\).*Linear\\(3, 1\\).*${name}`, 's'));

    await student.open('xor?data=xor');
    if (!(await student.get('network-file').isVisible())) await student.click('more-files');
    await give(student, file(name, bytes), 'network-file');
    await eventually(async () => assertNear(await student.value('loss'), loss, 1e-6));
  }
});

scenario('files: NumPy reproduces the digit network’s probabilities', async (student) => {
  await student.open('digits?tab=files');
  const { name, bytes } = await saveNetwork(student);
  // Bars and crosses, labelled with whatever NumPy makes of them.
  const images = Array.from({ length: 60 }, (_, n) =>
    Array.from({ length: 784 }, (_, i) => (Math.abs((i % 28) - 6 - (n % 15)) < 2 || Math.abs(i / 28 - 5 - n / 3) < 1.5 ? 255 : 0)));
  const { outputs, parameters } = await numpy(bytes, images.map((image) => image.map((ink) => ink / 255)));
  const labels = outputs.map((row) => row.indexOf(Math.max(...row)));
  assert.equal(parameters, await student.value('parameters'));
  assert(new Set(labels).size > 2);
  await give(student, file(name, bytes), 'network-file');
  await assertRead(student, 3, 784, 'network-file');
  await give(student, [file('images', idx([60, 28, 28], images.flat())), file('labels', idx([60], labels))], 'test-file');
  await eventually(async () => assert.equal(await student.value('test-accuracy'), 1));
});

scenario('files: IDX images load, transpose, and are refused when broken', async (student) => {
  await student.open('digits?tab=files');
  await give(student, input('not-idx-images-idx3-ubyte.gz'));
  assert.match(await student.get('error').innerText(), /a web page, not IDX/);
  await give(student, input('truncated-images-idx3-ubyte'));
  assert.match(await student.get('error').innerText(), /2 images promised, 1 complete/);
  const pixels = Array.from({ length: 60 * 784 }, (_, i) => i % 251);
  await give(student, file('images.gz', gzipSync(idx([60, 28, 28], pixels))));
  await give(student, file('labels', idx([60], pixels.slice(0, 60).map((n) => n % 3))));
  await assertRead(student, 60, 784);
  const address = student.page.url();
  await student.click('file-details');
  await student.click('file-transpose');
  assert.notEqual(student.page.url(), address);
});

scenario('files: images shaped as EMNIST’s letters are turned upright, and train', async (student) => {
  // Letter k is a bar along row k. The files hold each image by columns, and count the labels from 1.
  const labels = Array.from({ length: 520 }, (_, n) => 1 + (n % 26));
  const bars = (line) => idx([520, 28, 28], labels.flatMap((k) => Array.from({ length: 784 }, (_, i) => (line(i) === k ? 255 : 0))));
  const named = (images, stem) => [file(`${stem}-images-idx3-ubyte.gz`, gzipSync(images)), file(`${stem}-labels-idx1-ubyte.gz`, gzipSync(idx([520], labels)))];
  await student.open('digits?tab=files&layers=64&epochs=20&distort=off');
  await give(student, named(bars((i) => Math.floor(i / 28)), 'upright'), 'test-file');
  await give(student, named(bars((i) => i % 28), 'emnist-letters-train'));
  assert.match(student.page.url(), /test=my-/);
  assert.match(await student.get('file-summary').innerText(), /520 images, 26 classes/);
  assert.match(await student.get('notice').innerText(), /transposed/);
  await student.train();
  await eventually(async () => assert((await student.value('test-accuracy')) > 0.9));
});

scenario('files: the perceptron rule finds a line through one’s own points, if there is one', async (student) => {
  const rows = Array.from({ length: 90 }, (_, n) => [1000 + 100 * (n % 3) + (n % 40), (n % 7) / 100, 'abc'[n % 3]]);
  await student.open('perceptron?tab=own&speed=max');
  await give(student, file('own.csv', rows.join('\n')));
  await student.train();
  assert.match(await student.get('verdict').innerText(), /No line in 100 passes/);
  await student.choose('class', '2');
  await eventually(async () => assert.match(await student.get('verdict').innerText(), /^90 points/));
  await student.train();
  const [w1, w2, b] = await Promise.all(['w1', 'w2', 'b'].map((id) => student.value(id)));
  assert(rows.every(([x, y, name]) => w1 * x + w2 * y + b >= 0 === (name === 'c')));
  await give(student, file('amounts.csv', '1,2,0.5\n2,3,1.5\n3,1,2.5\n'));
  assert.match(await student.get('error').innerText(), /tells classes apart/);
});

const TEXT = 'the cat sat on the mat\nthe dog sat on the rug\na cat and a dog met\n'.repeat(20);
const REVIEWS = `text,label\n${'"good, fine film",pos\nbad dull film,neg\n'.repeat(10)}`;

for (const [address, content, rows] of [
  ['text', TEXT, 60],
  ['counts', TEXT, 60],
  ['word2vec', TEXT, 60],
  ['brown?classes=4', TEXT, 60],
  ['evaluate', 'cat,dog,8\ncar,road,5\nking,cabbage,0\n', 3],
  ['reviews', REVIEWS, 20],
]) {
  scenario(`files: ${address.split('?')[0]} takes a file of its kind`, async (student) => {
    await student.open(address);
    await give(student, file('own.txt', content));
    await eventually(async () => assert.match(student.page.url(), /=my-|documents=the/));
    await student.settle();
    assert.equal((await student.all('file-summary'))[0].rows, String(rows));
    assert.deepEqual(await student.get('error').allInnerTexts(), []);
  });
}
