// The page's side of working offline. Without HTTPS, or under `trunk serve`, it does nothing.

/** The rest of the site is fetched only once the first lab has had the network to itself. */
const DELAY_MS = 3000;

const folder = new URL('..', import.meta.url);
const release = folder.pathname.match(/\/(app-\w+)\/$/)?.[1];

/** Reading `serviceWorker` throws in a sandboxed frame. */
function isPossible() {
  try {
    return Boolean(release && navigator.serviceWorker && caches);
  } catch {
    return false;
  }
}

const openCache = () => caches.open(`chalknet:${new URL('..', folder).pathname}:${release}`);

/** @type {Promise<unknown> | undefined} */
let installed;

/** Resolves once the service worker has all the code. */
function install() {
  installed ??= navigator.serviceWorker.register(new URL('../service-worker.js', folder)).then(
    (registration) =>
      new Promise((resolve, reject) => {
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        const check = () => {
          if (worker?.state === 'activated') resolve(undefined);
          else if (!worker || worker.state === 'redundant') reject(new Error('The service worker failed.'));
        };
        worker?.addEventListener('statechange', check);
        check();
      }),
  );
  installed.catch(() => (installed = undefined));
  return installed;
}

/** @param {string} address */
async function has(address) {
  return Boolean(await (await openCache()).match(address, { ignoreVary: true }));
}

/** @param {string} address */
async function keep(address) {
  await install();
  if (!(await has(address))) await (await openCache()).add(address);
}

export function workOffline() {
  if (!isPossible()) return;
  // Data that came before the service worker was there would otherwise be missing offline.
  const observer = new PerformanceObserver((list) => {
    for (const { name, workerStart } of /** @type {PerformanceResourceTiming[]} */ (list.getEntries())) {
      if (workerStart === 0 && name.endsWith('.bin') && navigator.onLine) keep(name).catch(() => {});
    }
  });
  setTimeout(() => install().then(() => observer.observe({ type: 'resource', buffered: true }), () => {}), DELAY_MS);
}

Object.assign(globalThis, { chalknetOffline: { isPossible, has, keep } });
