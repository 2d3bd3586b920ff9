// Working without a network, and moving from one release to the next.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

import { SITE, eventually, scenario } from './support/index.mjs';
import { LABS } from './support/pages.mjs';

const WITH_WORKER = { serviceWorkers: 'allow', expected: /Failed to load resource|Failed to fetch/ };

const isKept = (student, file) =>
  eventually(async () => {
    assert(await student.page.evaluate(async (path) => Boolean(await caches.match(window.chalknetAsset(path))), file));
    assert(await student.page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'));
  });

const unplug = (student) => (student.server.intercept = (_, response) => response.destroy());

scenario(
  'after one visit, the code and the data that was used work offline',
  async (student) => {
    await student.open('words?vectors=skipgram&q=king');
    await isKept(student, 'static/data/skipgram.bin');
    unplug(student);
    await student.page.reload();
    await student.get('result').first().waitFor();
    await student.open('xor?speed=max');
    await student.train();
    assert.equal(await student.value('accuracy'), 1);
  },
  WITH_WORKER,
);

scenario(
  '“Download everything” prepares every lab',
  async (student) => {
    await student.open('work');
    await student.click('download-everything');
    await student.page.locator('[data-testid=offline][data-complete=true]').waitFor();
    unplug(student);
    await student.page.reload();
    for (const lab of LABS) {
      await student.open(lab);
      assert.equal(await student.state(), 'ready', lab);
    }
  },
  WITH_WORKER,
);

const copy = mkdtempSync(join(tmpdir(), 'chalknet-release-'));
after(() => rmSync(copy, { recursive: true }));

scenario(
  'an open tab stays on its release, and a reload moves it whole to the next',
  async (student) => {
    cpSync(SITE, copy, { recursive: true });
    await student.open('');
    await isKept(student, 'networks-worker_bg.wasm');

    const old = readdirSync(copy).find((name) => name.startsWith('app-'));
    renameSync(join(copy, old), join(copy, 'app-next'));
    for (const file of ['index.html', 'service-worker.js'].map((name) => join(copy, name))) {
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll(old, 'app-next'));
    }
    student.server.served.length = 0;
    await student.open('xor?speed=max');
    await student.train();
    assert.deepEqual(student.server.served.filter((file) => file.includes('app-next')), []);

    await student.page.reload();
    await student.train();
    const loaded = await student.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert(loaded.length > 5 && loaded.every((name) => name.includes('/app-next/')));
  },
  { ...WITH_WORKER, site: copy },
);
