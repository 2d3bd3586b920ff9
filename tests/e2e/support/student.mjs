// One student's tab: the page interface of docs/links.md, as methods.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

import { chromium } from 'playwright-core';

import { serve } from './server.mjs';

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 844 };

/** Generous, so that a busy machine fails nothing. Speed is the benchmarks' business. */
export const TIMEOUT_MS = Number(process.env.CHALKNET_TIMEOUT_MS ?? 240_000);

export function launch() {
  assert(process.env.CHROMIUM, 'Set CHROMIUM to the path of a Chromium, or run `cargo xtask test e2e`.');
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
}

export class Student {
  /** Console errors, uncaught exceptions and requests to other origins. */
  errors = [];

  /** `options` are Playwright's for a context, and `site`, a folder to serve in place of dist/. */
  static async arrive(browser, { site, ...options } = {}) {
    const student = new Student();
    student.server = await serve(site);
    student.context = await browser.newContext({ viewport: LAPTOP, serviceWorkers: 'block', ...options });
    student.context.setDefaultTimeout(TIMEOUT_MS / 4);
    student.context.on('console', (line) => line.type() === 'error' && student.errors.push(line.text()));
    student.context.on('weberror', (failure) => student.errors.push(String(failure.error())));
    student.context.on('request', (request) => {
      const own = new URL(request.url()).origin === new URL(student.server.url).origin;
      if (!own && !request.url().startsWith('data:')) student.errors.push(`Contacted ${request.url()}`);
    });
    student.page = await student.context.newPage();
    return student;
  }

  async leave() {
    await this.context.close();
    this.server.close();
  }

  /** Opens `xor?layers=3,2`, say, and waits until it has loaded. */
  async open(address) {
    await this.page.goto(`${this.server.url}#/${address}`);
    await this.page.locator('main').waitFor();
    await this.settle();
  }

  /** Waits until nothing is loading, and what was loaded has been drawn. */
  async settle() {
    const drawn = () => this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const loading = this.page.locator('[data-testid=status][data-state=loading], #boot:not([hidden]):not([data-testid])');
    await drawn();
    while (await loading.count()) {
      await loading.first().waitFor({ state: 'detached', timeout: TIMEOUT_MS });
      await drawn();
    }
  }

  get(id) {
    return this.page.getByTestId(id);
  }

  async click(id) {
    await this.get(id).first().click();
    await this.settle();
  }

  async fill(id, text) {
    await this.get(id).fill(text);
    await this.settle();
  }

  /** Types into a field and presses Enter. */
  async enter(id, text) {
    await this.get(id).fill(String(text));
    await this.get(id).press('Enter');
    await this.settle();
  }

  async choose(id, key) {
    await this.get(id).selectOption(key);
    await this.settle();
  }

  /** The number in an element's `data-value`. */
  async value(id) {
    return Number(await this.page.locator(`[data-testid="${id}"][data-value]`).first().getAttribute('data-value'));
  }

  /** The `data-*` attributes of every element with this test id. */
  all(id) {
    return this.get(id).evaluateAll((elements) => elements.map((element) => ({ ...element.dataset })));
  }

  state() {
    return this.get('status').getAttribute('data-state');
  }

  /** Waits for a state. A failure on the way is reported at once, with its message. */
  async until(state) {
    const reached = `[data-testid=status]:is([data-state=${state}], [data-state=failed])`;
    await this.page.locator(reached).waitFor({ state: 'attached', timeout: TIMEOUT_MS });
    if (state !== 'failed' && (await this.state()) === 'failed') assert.fail(await this.get('error').innerText());
  }

  /** Presses play, and waits for the run to end. */
  async train(button = 'train') {
    await this.click(button);
    await this.until('done');
    await this.settle();
  }

  /** Does something that saves a file, and gives the file's name and bytes. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Saves a screenshot, if CHALKNET_PICTURES names a folder for them. */
  async savePicture(name) {
    const folder = process.env.CHALKNET_PICTURES;
    const path = `${folder}/${name.replace(/[^\w/]+/g, '-').slice(0, 80)}.png`;
    if (folder) await this.page.screenshot({ path, timeout: 5000 }).catch(() => {});
  }

  async isSolved(challenge) {
    return (await this.challenge(challenge).getAttribute('data-solved')) === 'true';
  }

  challenge(id) {
    return this.page.locator(`[data-testid=challenge][data-id="${id}"]`);
  }
}

/** Retries an assertion until it holds. */
export async function eventually(check, timeout = TIMEOUT_MS / 4) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export function assertNear(actual, expected, tolerance) {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}
