// The main paths of the three main labs, in Firefox. Playwright needs a Firefox of its own making,
// so these use Puppeteer, which drives an ordinary one.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import puppeteer from 'puppeteer-core';

import { serve } from './support/server.mjs';
import { LAPTOP } from './support/student.mjs';

const TIMEOUT_MS = 180_000;

function scenario(name, address, run) {
  test(`Firefox: ${name}`, async (context) => {
    assert(process.env.FIREFOX, 'Set FIREFOX to the path of a Firefox, or run `cargo xtask test e2e`.');
    const server = await serve();
    context.after(() => server.close());
    const options = { executablePath: process.env.FIREFOX, defaultViewport: LAPTOP, timeout: TIMEOUT_MS };
    const browser = await puppeteer.launch({ browser: 'firefox', ...options });
    context.after(() => browser.close());
    const [page, errors] = [await browser.newPage(), []];
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    page.on('pageerror', (error) => errors.push(String(error)));
    const find = (id, condition = '') => page.waitForSelector(`[data-testid=${id}]${condition}`);
    const read = async (id, condition) => (await find(id, condition)).evaluate((element) => ({ ...element.dataset, text: element.textContent }));
    await page.goto(`${server.url}#/${address}`);
    await find('status', '[data-state=ready]');
    await run({ page, find, read });
    assert.deepEqual(errors, []);
  });
}

scenario('XOR trains', 'xor?speed=max', async ({ find, read }) => {
  await (await find('train')).click();
  await find('status', '[data-state=done]');
  assert.equal((await read('accuracy')).value, '1');
});

scenario('a drawn digit is read', 'digits', async ({ page, find, read }) => {
  const { x, y, width, height } = await (await find('pad')).boundingBox();
  const move = (across, down) => page.mouse.move(x + across * width, y + down * height, { steps: 6 });
  await move(0.25, 0.2);
  await page.mouse.down();
  await move(0.75, 0.2);
  await move(0.45, 0.85);
  await page.mouse.up();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal((await read('prediction', ':not(:empty)')).text, '7');
});

scenario('king − man + woman is queen', 'words?vectors=skipgram', async ({ page, find, read }) => {
  await (await find('query')).evaluate((input) => (input.focus(), input.select()));
  await page.keyboard.type('king - man + woman');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => location.hash.includes('%2B'));
  await find('status', '[data-state=ready]');
  assert.equal((await read('result', '[data-word=queen]')).word, 'queen');
});
