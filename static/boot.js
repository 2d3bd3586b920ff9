// Checks the browser, then loads the page module.

import './focus.js';
import './inflate.js';
import { workOffline } from './offline.js';
import { asset } from './release.js';
import './theme.js';
import './translation.js';

/** A module with one function, which returns a vector of zeros. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
]);

/** The typeface should be there for the first drawing, but not at any price. */
const FONT_WAIT_MS = 1500;

const SCRIPT = asset('chalknet.js');
const MODULE = asset('chalknet_bg.wasm');

const banner = /** @type {HTMLElement} */ (document.getElementById('boot'));

/** @param {string} text */
function fail(text) {
  banner.hidden = false;
  banner.textContent = text;
  banner.role = 'alert';
  banner.dataset.testid = 'error';
}

async function load() {
  const font = document.fonts.load('1em Inter').catch(() => []);
  const deadline = new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS));
  const [glue, wasm] = await Promise.all([import(SCRIPT), fetch(MODULE), Promise.race([font, deadline])]);
  await glue.default({ module_or_path: wasm });
}

/**
 * The browser's error rarely names the cause, so this asks for the files again and looks at the answers.
 * That also replaces a damaged copy in the browser's cache.
 * @param {unknown} error
 */
async function explain(error) {
  for (const address of [SCRIPT, MODULE]) {
    const response = await fetch(address, { cache: 'reload' }).catch(() => null);
    const type = response?.headers.get('Content-Type') ?? '';
    if (!response || !(await response.blob().catch(() => null))) {
      return 'Chalknet could not be downloaded. Check the connection.';
    }
    if (!response.ok) return `Chalknet could not be downloaded: the server answered ${response.status}.`;
    if (type.includes('html')) return 'The server sent a web page in place of Chalknet. You may need to sign in.';
    if (address === SCRIPT && !type.includes('script')) {
      return 'The server does not send .js files as JavaScript. Tell the person who hosts this site.';
    }
  }
  if (error instanceof WebAssembly.CompileError) return 'Chalknet arrived damaged, or this browser is too old for it.';
  return `Chalknet could not start. The browser says: ${error}`;
}

async function start() {
  try {
    await load();
    banner.hidden = true;
    workOffline();
  } catch (error) {
    fail(`${await explain(error)} `);
    const retry = Object.assign(document.createElement('button'), { textContent: 'Retry' });
    retry.dataset.testid = 'retry';
    retry.addEventListener('click', () => location.reload());
    banner.append(retry);
  }
}

if (typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_PROBE)) {
  start();
} else {
  fail(
    'Chalknet needs WebAssembly with SIMD, which this browser lacks or has turned off. ' +
      'A current Chrome, Edge, Firefox or Safari has it.',
  );
}
