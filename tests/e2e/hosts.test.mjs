// Servers as they are: they damage files, stall, redirect, ask for a sign-in, and stop.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { test } from 'node:test';

import { chromium } from 'playwright-core';

import { file } from './support/files.mjs';
import { SITE, eventually, scenario } from './support/index.mjs';
import { serve } from './support/server.mjs';

const NETWORK = { expected: /Failed to load resource|Failed to fetch|MIME type/ };
const SIGN_IN = '<h1>Campus sign-in</h1>';

/** The bytes of the site's file that has the same name as this path. */
function bytesOf(path) {
  const found = readdirSync(SITE, { recursive: true }).find((other) => basename(other) === basename(path));
  return readFileSync(join(SITE, found));
}

/** Answers the requests that end in `name` with `answer(response, the right bytes)`. */
const spoil = (name, answer) => (path, response) => path.endsWith(name) && (answer(response, bytesOf(path)), true);
const sendSignIn = (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(SIGN_IN);
const says = (student, words) => eventually(async () => assert.match(await student.get('error').innerText(), words));
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

scenario(
  'a bad download names its cause, and is never kept',
  async (student) => {
    student.server.intercept = spoil('catalogue.bin', (response, bytes) => response.end(bytes.subarray(0, 99)));
    await student.open('words?vectors=skipgram&q=king');
    await says(student, /list of data.*damaged/);
    const faults = [
      [(response, bytes) => response.end(bytes.fill(7, 5000, 5001)), /Skip-gram.*damaged/i],
      [sendSignIn, /sign in/],
    ];
    for (const [fault, cause] of faults) {
      student.server.intercept = spoil('skipgram.bin', fault);
      await student.click('retry');
      await says(student, cause);
    }

    student.server.intercept = spoil('skipgram.bin', (response, bytes) => response.write(bytes.subarray(0, 1e6)));
    await student.get('retry').click();
    await student.page.waitForFunction(() => document.querySelector('[data-testid=status] progress')?.value > 0.1);
    await student.get('cancel').click();
    student.server.intercept = () => false;
    await student.click('retry');
    await student.get('result').first().waitFor();

    await student.open('words?vectors=pretrianed');
    await says(student, /no data called “pretrianed”.*Did you mean “pretrained”/);
  },
  NETWORK,
);

scenario(
  'a page that cannot start says why',
  async (student) => {
    const faults = [
      ['chalknet_bg.wasm', (response) => response.destroy(), /Check the connection/],
      ['chalknet_bg.wasm', (response) => response.writeHead(503).end(), /answered 503/],
      ['chalknet_bg.wasm', sendSignIn, /sign in/],
      ['chalknet_bg.wasm', (response, bytes) => response.writeHead(200, { 'Content-Type': 'application/wasm' }).end(bytes.subarray(0, 999)), /damaged/],
      ['chalknet.js', (response, bytes) => response.writeHead(200, { 'Content-Type': 'text/plain' }).end(bytes), /as JavaScript/],
    ];
    for (const [name, fault, cause] of faults) {
      student.server.intercept = spoil(name, fault);
      await student.page.goto(student.server.url);
      await says(student, cause);
    }
    student.server.intercept = () => false;
    await student.get('retry').click();
    await student.page.locator('main').waitFor();
  },
  NETWORK,
);

scenario(
  'a lab whose data is being baked says so, and opens by itself',
  async (student) => {
    const page = bytesOf('index.html').toString().replace(/(id="release">)[^<]*/, '$1{"mayBeBaking":true}');
    let isBaked = false;
    student.server.intercept = (path, response) => {
      if (path.endsWith('/')) return response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
      if (path.endsWith('/baking')) return response.end();
      return path.endsWith('.bin') && (isBaked ? response.end(bytesOf(path)) : response.writeHead(404).end());
    };
    await student.page.goto(`${student.server.url}#/words?q=king`);
    await student.get('status').getByText('still being prepared').waitFor();
    assert.equal((await student.get('error').count()) + (await student.get('notice').count()), 0);
    isBaked = true;
    await student.get('result').first().waitFor();
  },
  NETWORK,
);

scenario(
  'a returning visitor follows the host’s redirects',
  async (student) => {
    await student.open('');
    await isControlled(student.page);
    const redirect = (from, Location) => (path, response) => {
      if (path === '/sign-in') return sendSignIn(response);
      return path.endsWith(from) && response.writeHead(302, { Location }).end();
    };
    student.server.intercept = redirect('/', 'index.html');
    await student.page.reload();
    await student.page.locator('main').waitFor();
    assert.match(student.page.url(), /index\.html/);

    student.server.intercept = redirect('/index.html', '/sign-in');
    await student.page.reload();
    assert.equal(await student.page.locator('h1').innerText(), 'Campus sign-in');

    student.server.intercept = (_, response) => response.destroy();
    await student.page.goto(student.server.url);
    await student.page.locator('main').waitFor();
  },
  { ...NETWORK, serviceWorkers: 'allow' },
);

test('after a restart of the browser, with the server stopped, the first lab and the work are there', async (context) => {
  const [server, profile] = [await serve(), mkdtempSync(join(tmpdir(), 'chalknet-profile-'))];
  let browser;
  context.after(async () => {
    await browser?.close();
    server.close();
    rmSync(profile, { recursive: true });
  });
  // This host has no directory index.
  server.intercept = (path, response) => path.endsWith('/') && response.writeHead(403).end();
  async function visitWords() {
    browser = await chromium.launchPersistentContext(profile, { executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(`${server.url}index.html#/words?q=king`);
    await page.getByTestId('result').first().waitFor();
    return page;
  }

  let page = await visitWords();
  await page.getByTestId('file').setInputFiles(file('pets.txt', 'cat 1 0\nkitten 0.8 0.6\ncar 0 1\n'));
  await page.waitForURL(/vectors=my-/);
  await page.goto(`${server.url}index.html#/work`);
  await page.getByTestId('kept').waitFor();
  await isControlled(page);
  await browser.close();
  server.close();

  page = await visitWords();
  await page.goto(`${server.url}index.html#/work`);
  assert.equal(await page.getByTestId('name').inputValue(), 'pets.txt');
});
