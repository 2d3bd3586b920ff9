// The page's side of working offline. The service worker keeps the code. The page keeps each data
// file, after it has checked it. Without HTTPS, or under `trunk serve`, nothing is kept.

import { asset, hashOf, home, isComplete } from './release.js';

/** The rest of the code is fetched once the first lab has had the network to itself. */
const DELAY_MS = 1500;

/** `service-worker.js` uses this name too. */
const DATA_CACHE = `chalknet:${home.pathname}:data`;

/** Reading `serviceWorker` throws in a sandboxed frame. */
function isPossible() {
  try {
    return Boolean(isComplete && navigator.serviceWorker && caches);
  } catch {
    return false;
  }
}

/** Resolves once the service worker has all the code. */
async function keepCode() {
  const registration = await navigator.serviceWorker.register(new URL('service-worker.js', home));
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== 'activated') {
    if (!worker || worker.state === 'redundant') throw new Error('The service worker failed.');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** @param {string} id */
const address = (id) => asset(`static/data/${id}.bin`);

/** @param {string} id */
const find = async (id) => caches.match(address(id), { cacheName: DATA_CACHE });

/** @param {string} id */
const has = async (id) => Boolean(await find(id));

/** @param {string} id */
const read = async (id) => (await find(id))?.blob();

/**
 * @param {string} id
 * @param {Blob} blob
 */
async function keep(id, blob) {
  if (hashOf(id)) await (await caches.open(DATA_CACHE)).put(address(id), new Response(blob));
}

/** @type {Promise<unknown> | undefined} */
let asked;

/** Firefox shows a question for this, so it is asked once, and only when there is work to keep. */
function askToPersist() {
  asked ??= navigator.storage?.persist().catch(() => false);
}

export function workOffline() {
  // If it fails, the site still works with a network, and the next visit tries again.
  if (isPossible()) setTimeout(() => keepCode().catch(() => {}), DELAY_MS);
}

Object.assign(globalThis, { chalknetOffline: { isPossible, keepCode, has, read, keep, askToPersist } });
