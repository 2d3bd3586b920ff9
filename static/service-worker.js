// Keeps the site's code for use without a network. `cargo xtask dist` moves this beside index.html.
//
// A release's files are in a folder of its own and never change, so they come from the cache. Only
// index.html is asked of the network first, which is how a new release arrives. `offline.js` keeps the data.

/**
 * `cargo xtask dist` defines this, and puts Workbox, above this file's text.
 * @type {{ folder: string, code: { url: string, integrity: string }[], data: string[] }}
 */
const release = Reflect.get(self, 'release');

/**
 * @type {{
 *   precaching: typeof import('workbox-precaching'),
 *   routing: typeof import('workbox-routing'),
 *   strategies: typeof import('workbox-strategies'),
 * }}
 */
const { precaching, routing, strategies } = Reflect.get(self, 'workbox');

/** A lecture hall's network may be up and yet answer nobody. */
const LONGEST_WAIT_SECONDS = 3;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const entryPage = `${home}index.html`;
const cachePrefix = `chalknet:${new URL(home).pathname}:`;

/**
 * A host may add to index.html, so it has no hash. This tells it from a sign-in page or another release's.
 * @type {import('workbox-core').WorkboxPlugin}
 */
const onlyThisRelease = {
  async cacheWillUpdate({ request, response }) {
    const isRight = request.url !== entryPage || (await response.clone().text()).includes(release.folder);
    return response.ok && isRight ? response : null;
  },
};

const code = new precaching.PrecacheController({ cacheName: cachePrefix + release.folder, plugins: [onlyThisRelease] });
code.precache([...release.code.map((file) => ({ ...file, revision: null })), { url: entryPage, revision: release.folder }]);

/** The release before this one stays, for tabs that are still on it. */
async function deleteOldCode() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${cachePrefix}app-`));
  const older = names.filter((name) => name !== cachePrefix + release.folder);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function deleteOldData() {
  const cache = await caches.open(`${cachePrefix}data`);
  const old = (await cache.keys()).filter(({ url }) => !release.data.includes(url.slice(home.length)));
  await Promise.all(old.map((request) => cache.delete(request)));
}

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([deleteOldCode(), deleteOldData(), worker.clients.claim()])),
);

const network = new strategies.NetworkOnly({
  networkTimeoutSeconds: LONGEST_WAIT_SECONDS,
  // The browser must see a redirect and follow it itself, as to a sign-in page.
  plugins: [{ requestWillFetch: async ({ request }) => new Request(request.url, { cache: 'no-cache', redirect: 'manual' }) }],
});

routing.registerRoute(
  ({ request, url }) => request.mode === 'navigate' && [home, entryPage].includes(url.origin + url.pathname),
  async (options) => {
    const fresh = await network.handle(options).catch(() => undefined);
    const isHostDown = !fresh || fresh.status === 404 || fresh.status >= 500;
    return (isHostDown ? await code.matchPrecache(entryPage) : fresh) ?? fetch(options.request);
  },
);

routing.registerRoute(
  ({ url }) => url.href.startsWith(`${home}app-`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
