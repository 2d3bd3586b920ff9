// Checks the browser, then loads the page module.

import './focus.js';
import './inflate.js';
import { workOffline } from './offline.js';
import { ready as shelf } from './shelf.js';
import './theme.js';

/** A module with one function, which returns a vector of zeros. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
]);

/** The typeface and the student's work should be there for the first drawing, but not at any price. */
const PATIENCE_MS = 1500;

const banner = /** @type {HTMLElement} */ (document.getElementById('boot'));

/** @param {string} path */
const asset = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} text */
function fail(text) {
  banner.hidden = false;
  banner.textContent = text;
  banner.role = 'alert';
  banner.dataset.testid = 'error';
}

async function load() {
  const font = document.fonts.load('1em Inter').catch(() => []);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const [glue, wasm] = await Promise.all([
    import(asset('chalknet.js')),
    fetch(asset('chalknet_bg.wasm')),
    Promise.race([Promise.all([font, shelf]), patience]),
  ]);
  await glue.default({ module_or_path: wasm });
}

async function start() {
  try {
    await load();
    banner.hidden = true;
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
  start().then(workOffline);
} else {
  fail(
    'Chalknet needs WebAssembly with SIMD, which this browser lacks or has turned off. ' +
      'A current Chrome, Edge, Firefox or Safari has it.',
  );
}
