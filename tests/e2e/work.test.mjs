// Keeping work: across reloads, tabs and releases, and when the browser will not keep it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { file, give } from './support/files.mjs';
import { PHONE, eventually, scenario } from './support/index.mjs';

const VECTORS = file('pets.txt', 'cat 1 0 0\nkitten 0.8 0.6 0\ncar 0 0 1\nbus 0 0.1 1\n');
const VERSION_1 = readFileSync(new URL('fixtures/version-1.chalknet', import.meta.url));

async function loadVectors(student) {
  await student.open('words');
  await student.get('file').setInputFiles(VECTORS);
  await student.get('file-summary').waitFor({ state: 'attached' });
  await eventually(() => assert.match(student.page.url(), /vectors=my-/));
}

async function assertOpens(student) {
  await student.click('open');
  await student.enter('query', 'cat');
  await eventually(async () => assert.equal((await student.all('result'))[0].word, 'kitten'));
}

/** Reads the database directly, after writing `records` to it. */
const database = (student, records = []) =>
  student.page.evaluate(async (records) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opened = await done(indexedDB.open(`chalknet:${location.pathname}`));
    const store = opened.transaction('records', 'readwrite').objectStore('records');
    for (const { bytes, ...record } of records) store.put(bytes ? { ...record, blob: new Blob([new Uint8Array(bytes)]) } : record);
    const all = await done(store.getAll());
    opened.close();
    return all.map(({ blob, ...record }) => ({ ...record, size: blob?.size }));
  }, records);

const holds = (student, count) => eventually(async () => assert.equal((await database(student)).length, count));
const lists = (student, count) => eventually(async () => assert.equal(await student.get('kept').count(), count));

async function remove(student) {
  await student.click('delete');
  await student.click('delete');
}

scenario('work survives a reload, and can be renamed, exported, deleted and imported', async (student) => {
  await loadVectors(student);
  await student.open('work');
  await student.enter('name', '<b>Pets</b>');
  await eventually(async () => assert.equal((await database(student))[0].name, '<b>Pets</b>'));
  await student.page.reload();
  assert.equal(await student.get('name').inputValue(), '<b>Pets</b>');

  const { name, bytes } = await student.download(() => student.click('export'));
  await remove(student);
  await holds(student, 0);
  await student.get('file').setInputFiles(file(name, bytes.subarray(0, -1)));
  assert.match(await student.get('error').innerText(), /Nothing was imported.*cut short/);
  await student.get('file').setInputFiles(file(name, bytes));
  await lists(student, 1);
  await assertOpens(student);
});

scenario('answers to exercises survive a reload, belong to their seed, and travel in an export', async (student) => {
  const answer = () => student.page.locator('[data-testid^=answer-]').first();
  const shows = (text) => eventually(async () => assert.equal(await answer().inputValue(), text));
  await student.open('exercises?seed=7');
  await answer().fill('3/4');
  await answer().press('Enter');
  await holds(student, 1);
  await student.page.reload();
  await shows('3/4');
  await student.open('exercises?seed=8');
  await shows('');

  await student.open('work');
  const { name, bytes } = await student.download(() => student.click('export-all'));
  await remove(student);
  await holds(student, 0);
  await student.get('file').setInputFiles(file(name, bytes));
  assert.equal(await student.value('answers'), 1);
  await student.open('exercises?seed=7');
  await shows('3/4');
});

scenario('every type in a version 1 file opens in its lab', async (student) => {
  await student.open('work');
  await student.get('file').setInputFiles(file('version-1.chalknet', VERSION_1));
  await student.get('kept').first().waitFor();
  const links = await student.get('open').evaluateAll((all) => all.map((link) => link.hash.slice(2)));
  assert.equal(links.length, VERSION_1.toString('latin1').split('CHALK\x01').length - 1);
  for (const link of links) {
    await student.open(link);
    assert.deepEqual([await student.state(), await student.get('error').allInnerTexts()], ['ready', []], link);
  }
});

scenario('version 1 records are read, and those of a later version are left alone', async (student) => {
  await student.open('work');
  // Two words with two coordinates each, as version 1 packs them.
  const coordinates = Buffer.from(new Float32Array([1, 0, 0.8, 0.6]).buffer).toString('latin1');
  const packed = `CHALK\x01\x0cword vectors\x02\x03cat\x06kitten\x00\x02\x02\x04${coordinates}`;
  const about = { kind: 'vectors', name: 'Pets', provenance: 'A test.', lab: 'words', query: '', made: 0 };
  const later = { id: 'my-0000000000ff', version: 2, shape: 'unknown' };
  await database(student, [
    { id: 'my-000000000001', version: 1, ...about, bytes: [...Buffer.from(packed, 'latin1')] },
    { id: 'challenge/xor/nine-parameters', version: 1, prediction: null, solution: 'layers=2' },
    later,
  ]);
  await student.page.reload();
  assert.match(await student.get('notice').innerText(), /newer Chalknet stored 1 record/);
  await assertOpens(student);

  await student.open('');
  assert.equal(await student.value('solved'), 1);
  const report = (await student.download(() => student.click('export-progress'))).bytes.toString();
  assert(report.includes(`,yes,,${student.server.url}#/xor?layers=2`));
  assert.deepEqual((await database(student)).find(({ id }) => id === later.id), { ...later, size: undefined });
});

scenario('a second tab sees the first one’s work, and the first sees its changes', async (student) => {
  const second = await student.context.newPage();
  await second.goto(`${student.server.url}#/work`);
  await second.getByTestId('export-all').waitFor();
  await loadVectors(student);
  await second.getByTestId('name').fill('Renamed');
  await second.getByTestId('name').press('Enter');
  await student.open('work');
  await eventually(async () => assert.equal(await student.get('name').inputValue(), 'Renamed'));
});

scenario('what is listed is stored; deleting asks, can be undone, and holds in every tab', async (student) => {
  await student.open('work');
  await student.get('file').setInputFiles(file('version-1.chalknet', VERSION_1));
  await student.get('kept').first().waitFor();
  await student.page.reload();
  await lists(student, 11);
  assert.doesNotMatch(await student.page.locator('main').innerText(), /my-[0-9a-f]{12}/);

  await student.get('export-reminder').waitFor();
  await student.download(() => student.click('export-all'));
  assert.equal(await student.get('export-reminder').count(), 0);

  await student.get('delete').first().dblclick();
  await student.settle();
  await lists(student, 11);
  await student.click('delete');
  await lists(student, 10);
  await student.savePicture('files/my work');
  await student.page.setViewportSize(PHONE);
  await student.savePicture('files/my work on a phone');
  assert((await student.page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
  await student.click('undo');
  await lists(student, 11);

  const second = await student.context.newPage();
  await second.goto(`${student.server.url}#/work`);
  await second.getByTestId('name').first().fill('Half typed');
  await remove(student);
  await eventually(async () => assert.equal(await second.getByTestId('kept').count(), 10));
  await second.keyboard.press('Enter');
  await second.reload();
  await second.getByTestId('kept').first().waitFor();
  assert.equal(await second.getByTestId('kept').count(), 10);
});

scenario('a kept file is offered in every lab that can use it, and opens there', async (student) => {
  await student.open('xor');
  for (const y of [1, 2]) {
    await give(student, file('points.csv', `x,y,label\n${Array.from({ length: 40 }, (_, n) => `${n},${y * (n % 7)},${n % 2}`).join('\n')}`));
  }
  await student.open('perceptron?tab=own');
  await student.get('file-kept').selectOption({ label: 'points.csv (2)' });
  await student.page.waitForURL(/points=my-/);

  await student.open('text');
  await give(student, file('notes.txt', 'a red fox\na red hen\n'));
  await student.open('work');
  await student.get('file').setInputFiles(file('version-1.chalknet', VERSION_1));
  await lists(student, 14);
  await student.get('open-in').last().waitFor();
  const hashes = (all) => all.map((link) => link.hash.slice(2));
  const [notes, others] = [await student.get('open').evaluateAll(hashes), await student.get('open-in').evaluateAll(hashes)];
  await student.open(notes[0]);
  await eventually(async () => assert.match(await student.get('documents').inputValue(), /a red fox/));
  const oneOfEach = new Map(others.map((link) => [link.replace(/my-\w+/, ''), link]));
  assert(oneOfEach.size >= 6);
  const faults = [];
  for (const link of oneOfEach.values()) {
    // The corpus has only 8 words to put into classes.
    await student.open(link.replace('brown?', 'brown?classes=4&'));
    const ids = (await student.page.locator('main').innerText()).match(/my-[0-9a-f]{12}/g) ?? [];
    const messages = await student.get('error').or(student.get('notice').filter({ hasText: /default is used/ })).allInnerTexts();
    faults.push(...[...messages, ...ids].map((fault) => `${link}: ${fault}`));
  }
  assert.deepEqual(faults, []);
});

scenario('with storage full, leaving asks first, and the work is stored once there is room', async (student) => {
  await student.open('words');
  await student.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
  });
  await student.page.evaluate(REFUSALS.full);
  await loadVectors(student);
  await student.open('work');
  await student.get('unsaved').waitFor();
  const asks = () => student.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  assert(await asks());
  await student.page.evaluate(() => window.makeRoom());
  await holds(student, 1);
  await student.get('notice').waitFor({ state: 'detached' });
  assert(!(await asks()));
});

const REFUSALS = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  'not letting': () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  },
};

for (const [words, refuse] of Object.entries(REFUSALS)) {
  scenario(`storage that refuses (“${words}”) is reported, and the work stays in the tab`, async (student) => {
    await student.page.addInitScript(refuse);
    await loadVectors(student);
    await eventually(async () => assert((await student.get('notice').innerText()).includes(words)));
    await student.open('work');
    assert((await student.download(() => student.click('export-all'))).bytes.includes('kitten'));
    await assertOpens(student);
  });
}
