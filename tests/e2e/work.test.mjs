// Keeping work: across reloads, tabs and releases, and when the browser will not keep it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { file } from './support/files.mjs';
import { eventually, scenario } from './support/index.mjs';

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
