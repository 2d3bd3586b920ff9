// One visit in each of Chromium, Firefox and WebKit. Their drivers differ, so scripts in the page do the work.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import puppeteer from 'puppeteer-core';

import { serve } from './support/server.mjs';
import { TIMEOUT_MS, eventually, launch } from './support/student.mjs';
import { launchWebKit } from './support/webkit.mjs';

async function firstTab(browser) {
  const page = await browser.newPage();
  const [goto, reload, evaluate] = [page.goto, page.reload, page.evaluate].map((method) => method.bind(page));
  return { goto, reload, evaluate, close: () => browser.close() };
}

const launchFirefox = async (extraPrefsFirefox) =>
  firstTab(await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX, timeout: TIMEOUT_MS, extraPrefsFirefox }));

const ENGINES = { Chromium: async () => firstTab(await launch()), Firefox: launchFirefox, WebKit: launchWebKit };

function inPage({ id, action, value }) {
  const all = [...document.querySelectorAll(`[data-testid=${id}]`)];
  const [element] = all;
  if (!element) return [];
  if (action === 'click') element.click();
  if (action === 'type') element.value = value;
  if (action === 'give') {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0))], value.name));
    element.files = transfer.files;
  }
  if (value) element.dispatchEvent(new Event('change', { bubbles: true }));
  return all.map((one) => ({ ...one.dataset, text: one.matches('input') ? one.value : one.textContent }));
}

async function storedNames() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(`chalknet:${location.pathname}`));
  const records = await done(database.transaction('records').objectStore('records').getAll());
  database.close();
  return records.flatMap(({ name }) => name ?? []);
}

/** A seven in a thin pen, on a photo as large as a phone's. */
function photograph() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 3000 });
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: 'white', lineWidth: 6 });
  pen.fillRect(0, 0, 3000, 3000);
  pen.stroke(new Path2D('M 800 600 H 2200 L 1300 2500'));
  return { name: 'seven.png', base64: canvas.toDataURL().split(',')[1] };
}

async function arrive(context, start) {
  const server = await serve();
  context.after(() => server.close());
  const tab = await start();
  context.after(() => tab.close());
  /** Waits for the elements with this test id to pass `check`, and gives their data and texts. */
  const read = (id, check = () => true) =>
    eventually(async () => {
      const all = await tab.evaluate(inPage, { id });
      assert(all.length && check(all[0]), `${id}: ${JSON.stringify(all[0])}`);
      return all;
    }, TIMEOUT_MS);
  const act = (id, action, value) => read(id).then(() => tab.evaluate(inPage, { id, action, value }));
  const until = (wanted) => read('status', ({ state }) => state === wanted);
  async function open(address) {
    await tab.goto(`${server.url}#/${address}`);
    await eventually(async () => assert(await tab.evaluate((lab) => !!document.querySelector(lab === 'work' ? '.work' : `.lab-${lab}`), address.split('?')[0])));
  }
  return { tab, read, act, until, open };
}

async function loadPets({ open, act, read }) {
  await open('words?q=cat');
  await act('file', 'give', { name: 'pets.txt', base64: btoa('cat 1 0 0\nkitten 0.8 0.6 0\ncar 0 0 1\n') });
  await read('result', ({ word }) => word === 'kitten');
}

const numbers = {};

for (const [engine, start] of Object.entries(ENGINES)) {
  test(`${engine}: the three main labs, the transformer, a photo, and stored work`, async (context) => {
    const visit = await arrive(context, start);
    const { tab, read, act, until, open } = visit;
    const values = async (id) => (await read(id)).map(({ value }) => value);

    await open('xor?speed=max');
    await until('ready');
    await act('train', 'click');
    await until('done');
    await read('accuracy', ({ value }) => value === '1');
    const loss = await values('loss');

    await open('digits?tab=files');
    await until('ready');
    await act('photo', 'give', await tab.evaluate(photograph));
    await read('photo-summary', ({ text }) => text.startsWith('Traced'));
    await read('prediction', ({ text }) => text === '7');
    // Each engine shrinks a photo in its own way, so the numbers are compared on the first one's drawing.
    numbers.drawing ??= (await tab.evaluate(() => location.hash)).slice(2);
    await open(numbers.drawing);
    await tab.reload();
    await read('prediction', ({ text }) => text === '7');
    const probabilities = await values('probability');

    await open(`words?vectors=skipgram&q=${encodeURIComponent('king - man + woman')}`);
    const neighbours = (await read('result', ({ word }) => word === 'queen')).map(({ word, value }) => [word, value]);

    await open('context');
    await act('load-model', 'click');
    const similarity = await values('similarity');

    const found = { loss, probabilities, neighbours, similarity };
    assert([loss[0], probabilities[7], neighbours[0][1], similarity[0]].every((number) => number > 0), JSON.stringify(found));
    assert.deepEqual(found, (numbers.first ??= found));

    await loadPets(visit);
    await open('work');
    await act('name', 'type', 'My pets');
    await eventually(async () => assert.deepEqual(await tab.evaluate(storedNames), ['My pets']));
    await tab.reload();
    await read('name', ({ text }) => text === 'My pets');
    await act('open', 'click');
    await read('result', ({ word }) => word === 'kitten');
  });
}

test('Firefox with site data blocked: the labs work, and say that nothing is stored', async (context) => {
  const visit = await arrive(context, () => launchFirefox({ 'network.cookie.cookieBehavior': 2 }));
  await loadPets(visit);
  await visit.read('notice', ({ text }) => text.includes('not letting Chalknet store'));
});
