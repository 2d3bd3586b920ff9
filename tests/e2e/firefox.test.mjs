// The main paths of the three main labs, with a real mouse and keys in Firefox. Playwright needs a Firefox
// of its own making, so this uses Puppeteer, which drives an ordinary one.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import puppeteer from 'puppeteer-core';

import { serve } from './support/server.mjs';
import { LAPTOP, TIMEOUT_MS, eventually } from './support/student.mjs';

test('Firefox: XOR trains, a drawn digit is read, and king − man + woman is queen', async (context) => {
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
  async function open(address) {
    await page.goto('about:blank');
    await page.goto(`${server.url}#/${address}`);
    await find('status', '[data-state=ready]');
  }

  await open('xor?speed=max');
  await (await find('train')).click();
  await find('status', '[data-state=done]');
  assert.equal((await read('accuracy')).value, '1');

  await open('digits');
  const { x, y, width, height } = await (await find('pad')).boundingBox();
  const move = (across, down) => page.mouse.move(x + across * width, y + down * height, { steps: 6 });
  await move(0.25, 0.2);
  await page.mouse.down();
  await move(0.75, 0.2);
  await move(0.45, 0.85);
  await page.mouse.up();
  await eventually(async () => assert.equal((await read('prediction')).text, '7'));

  await open('words?vectors=skipgram');
  await (await find('query')).evaluate((input) => (input.focus(), input.select()));
  await page.keyboard.type('king - man + woman');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => location.hash.includes('%2B'));
  await eventually(async () => assert.equal((await read('result')).word, 'queen'));
  assert.deepEqual(errors, []);
});
