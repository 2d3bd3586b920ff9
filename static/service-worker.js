// Keeps the site for use without a network. `cargo xtask dist` moves this beside index.html.
//
// All of a release's files are in a folder of its own and never change, so they come from the cache.
// Only the entry page is asked of the network first, which is how a new release arrives.

/** Filled in by `cargo xtask dist`. */
const { release, code } = { release: '', code: [''] };

/** A lecture hall's network may be up and yet answer nobody. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const family = `chalknet:${new URL(home).pathname}:`;
const folder = `${home}${release}/`;

async function install() {
  const page = await fetch(home, { cache: 'no-cache' });
  if (!(await page.clone().text()).includes(release)) throw new Error('The site is being replaced.');
  const cache = await caches.open(family + release);
  await cache.addAll(code.map((path) => folder + path));
  await cache.put(home, page);
  await worker.skipWaiting();
}

/** The release before this one stays, for tabs that are still on it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + release);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function entryPage(request) {
  const kept = await caches.match(home, { cacheName: family + release });
  if (!kept) return fetch(request);
  const fresh = await fetch(home, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  return fresh?.ok && !fresh.redirected ? fresh : kept;
}

/** @param {FetchEvent} event */
async function file(event) {
  const { request } = event;
  // The page asks for a reload when the copy that it got was damaged.
  const kept = request.cache === 'reload' ? undefined : await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.status === 200 && request.url.startsWith(folder)) {
    const copy = response.clone();
    // A full cache must not fail the download.
    event.waitUntil(caches.open(family + release).then((cache) => cache.put(request, copy)).catch(() => {}));
  }
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.mode === 'navigate' && [home, `${home}index.html`].includes(address)) {
    event.respondWith(entryPage(event.request));
  } else if (address.startsWith(`${home}app-`)) {
    event.respondWith(file(event));
  }
});
