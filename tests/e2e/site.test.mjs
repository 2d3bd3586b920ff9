// What holds for the site as a whole: links, framing, size, and failing well.

import assert from 'node:assert/strict';

import { eventually, scenario } from './support/index.mjs';
import { LABS, OTHERS } from './support/pages.mjs';
import { gzippedSize } from './support/server.mjs';

const hash = (student) => decodeURIComponent(new URL(student.page.url()).hash);
const failing = (pattern, status) => (path, response) => pattern.test(path) && response.writeHead(status).end();
const NETWORK = { expected: /Failed to load resource|Failed to fetch/ };

scenario('the home page lists the labs in order, and “next” walks through them', async (student) => {
  await student.open('');
  assert.deepEqual((await student.all('lab')).map(({ lab }) => lab), LABS);
  const listed = await student.page.locator('footer a').evaluateAll((links) => links.map((link) => link.hash.slice(2)));
  assert.deepEqual(['', ...listed].sort(), [...OTHERS].sort());
  await student.click('lab');
  for (const lab of LABS) {
    await student.page.locator(`main.lab-${lab}`).waitFor();
    await student.settle();
    assert.equal(await student.get('status').count(), 1);
    assert.equal(await student.state(), 'ready', lab);
    assert.equal((await student.get('error').count()) + (await student.get('notice').count()), 0, lab);
    assert.match(await student.get('lesson').innerText(), /crates\//, `${lab} names its source`);
    await student.page.locator('a[rel=next]').click();
  }
  await student.get('export-progress').waitFor();
  await eventually(() => assert.equal(student.page.workers().length, 0));
});

// The aim is 1.3 MB, and one page module does not meet it: see docs/performance.md. This stops growth.
scenario('at most 2.15 MB, gzipped, comes before XOR can train', async (student) => {
  await student.open('xor?speed=max');
  await student.train();
  const size = gzippedSize(student.server.served);
  assert(size <= 2_150_000, `${size} bytes`);
});

scenario('controls write the link, and back and forward undo and redo them', async (student) => {
  await student.open('xor');
  await student.click('data-circles');
  await student.choose('activation', 'relu');
  assert.match(hash(student), /^#\/xor\?.*data=circles.*activation=relu/);
  await student.page.goBack();
  await eventually(async () => assert.equal(await student.get('activation').inputValue(), 'tanh'));
  assert.equal(await student.get('data-circles').getAttribute('aria-pressed'), 'true');
  await student.page.goForward();
  await eventually(async () => assert.equal(await student.get('activation').inputValue(), 'relu'));
});

scenario('a bad value opens with the default, and a notice that names its key as text', async (student) => {
  await student.open(`xor?data=moons&rate=${encodeURIComponent('<img src=x>')}`);
  assert.match(await student.get('notice').innerText(), /“rate” cannot be “<img src=x>”/);
  assert.equal(await student.get('data-moons').getAttribute('aria-pressed'), 'true');
  assert.equal(await student.state(), 'ready');
  await student.open('no-such-lab');
  assert.match(await student.page.locator('h1').innerText(), /no such page/);
});

scenario('a link can present, embed and hide controls, and keeps doing so', async (student) => {
  await student.open('xor?embed=on&hide=rate,data');
  assert.equal((await student.page.locator('header').count()) + (await student.get('lesson').count()), 0);
  assert.equal((await student.get('rate').count()) + (await student.get('data-moons').count()), 0);
  await student.choose('activation', 'elu');
  assert.match(hash(student), /activation=elu.*embed=on&hide=rate,data/);

  await student.open('xor');
  const size = () => student.page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
  const usual = await size();
  await student.click('present');
  await student.page.locator('a[rel=next]').click();
  await student.settle();
  assert.equal(hash(student), '#/activations?present=on');
  assert((await size()) > 1.3 * usual);
  await student.open('xor?data=moons');
  assert.equal(hash(student), '#/xor?data=moons&present=on');
  await student.open('xor?present=off');
  assert.equal(await size(), usual);

  const width = async () => (await student.page.locator('.stage').first().boundingBox()).width;
  const narrow = await width();
  const names = await student.page.locator('.controls [data-control]').evaluateAll((all) => all.map((it) => it.dataset.control));
  await student.open(`xor?hide=${names}`);
  assert((await width()) > narrow + 200, 'the picture takes the width of the hidden controls');
});

scenario(
  '“Copy link” copies the settings',
  async (student) => {
    await student.open('xor');
    await student.click('data-moons');
    await student.click('copy-link');
    await eventually(async () => assert.equal(await student.page.evaluate(() => navigator.clipboard.readText()), student.page.url()));
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);

scenario('a plot is a table, and saves as SVG, PNG and CSV', async (student) => {
  await student.open('xor');
  const pick = async (item) => {
    await student.page.locator('figure:has([data-testid=boundary]) .plot-menu > button').click();
    await student.page.locator('.menu-panel').getByTestId(item).click();
  };
  const svg = (await student.download(() => pick('save-svg'))).bytes.toString();
  const parse = (text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement.textContent;
  assert.match(await student.page.evaluate(parse, svg), /Class 1/);
  assert.equal((await student.download(() => pick('save-png'))).bytes.toString('latin1', 1, 4), 'PNG');
  assert.match((await student.download(() => pick('save-csv'))).bytes.toString(), /Class 1.*,0,1/);
  await pick('show-table');
  assert((await student.page.locator('dialog tbody tr').count()) >= 4);
});

scenario(
  'a failed download offers a retry',
  async (student) => {
    student.server.intercept = failing(/skipgram\.bin$/, 503);
    await student.open('words?vectors=skipgram&q=king');
    assert.match(await student.get('error').innerText(), /Could not download.*503/);
    student.server.intercept = () => false;
    await student.click('retry');
    await student.get('result').first().waitFor();
    assert.equal(await student.get('error').count(), 0);
  },
  NETWORK,
);

scenario(
  'a worker that never starts is reported, with a retry',
  async (student) => {
    student.server.intercept = failing(/worker_bg\.wasm$/, 404);
    await student.open('xor');
    assert.match(await student.get('error').innerText(), /worker stopped/);
    student.server.intercept = () => false;
    await student.click('retry');
    assert.equal(await student.state(), 'ready');
  },
  NETWORK,
);

scenario(
  'without the data, labs that need none work and the others name the command',
  async (student) => {
    student.server.intercept = failing(/\/data\//, 404);
    for (const lab of ['perceptron', 'xor', 'activations', 'features', 'text', 'counts?matrix=textbook']) {
      await student.open(lab);
      assert.equal(await student.state(), 'ready', lab);
    }
    for (const lab of ['digits', 'words']) {
      await student.open(lab);
      assert.match(await student.get('error').innerText(), /cargo xtask serve/, lab);
    }
  },
  NETWORK,
);

scenario('a browser without wasm SIMD gets a plain message', async (student) => {
  await student.page.addInitScript(() => (WebAssembly.validate = () => false));
  await student.page.goto(student.server.url);
  assert.match(await student.get('error').innerText(), /needs WebAssembly with SIMD/);
});

scenario(
  'the policy refuses inline scripts',
  async (student) => {
    await student.open('');
    const inject = () => {
      document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      return window.ran;
    };
    assert.equal(await student.page.evaluate(inject), undefined);
  },
  { expected: /Content Security Policy/ },
);
