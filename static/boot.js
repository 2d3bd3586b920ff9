// Checks the browser, then loads whichever page module the address needs.

import './focus.js';
import './inflate.js';
import { workOffline } from './offline.js';
import { ready as shelf } from './shelf.js';
import './theme.js';

/** Any other page is in `networks`. `src/course/outline.rs` has the same split. */
const PAGES = {
  start: ['', 'xor'],
  language: ['text', 'counts', 'word2vec', 'words', 'brown', 'evaluate', 'reviews'],
};

/** A module with one function, which returns a vector of zeros. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
]);

/** The typeface and the student's work should be there for the first drawing, but not at any price. */
const PATIENCE_MS = 1500;

const banner = /** @type {HTMLElement} */ (document.getElementById('boot'));

/** @type {Map<string, Promise<unknown>>} */
const modules = new Map();

/** @param {string} path */
const asset = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} text */
function fail(text) {
  banner.hidden = false;
  banner.textContent = text;
  banner.role = 'alert';
  banner.dataset.testid = 'error';
}

/** @param {string} name */
async function load(name) {
  const font = document.fonts.load('1em Inter').catch(() => []);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const [glue, wasm] = await Promise.all([
    import(asset(`${name}.js`)),
    fetch(asset(`${name}_bg.wasm`)),
    Promise.race([Promise.all([font, shelf]), patience]),
  ]);
  await glue.default({ module_or_path: wasm });
}

async function follow() {
  const page = location.hash.replace(/^[#/]+/, '').split(/[/?]/)[0];
  const name = Object.entries(PAGES).find(([, pages]) => pages.includes(page))?.[0] ?? 'networks';
  if (!modules.has(name)) {
    banner.hidden = false;
    modules.set(name, load(name));
  }
  try {
    await modules.get(name);
    banner.hidden = true;
    delete banner.dataset.testid;
  } catch {
    fail('Chalknet could not be downloaded. Check the connection. ');
    const retry = Object.assign(document.createElement('button'), { textContent: 'Retry' });
    retry.dataset.testid = 'retry';
    retry.addEventListener('click', () => location.reload());
    banner.append(retry);
  }
}

if (typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_PROBE)) {
  Object.assign(globalThis, { chalknetAsset: asset });
  addEventListener('hashchange', follow);
  follow().then(workOffline);
} else {
  fail(
    'Chalknet needs WebAssembly with SIMD, which this browser lacks or has turned off. ' +
      'A current Chrome, Edge, Firefox or Safari has it.',
  );
}
