// Where this release's files are. `cargo xtask dist` lists the data files' hashes in index.html.

/** @type {{ hashes?: Record<string, string>, mayBeBaking?: boolean }} */
const { hashes = {}, mayBeBaking = false } = JSON.parse(document.getElementById('release')?.textContent ?? '{}');

const byId = new Map(Object.entries(hashes));

/** The folder of index.html. */
export const home = new URL('.', location.href);

/** Under `trunk serve`, and while the data is being baked, the files have no lasting names. */
export const isComplete = byId.size > 0;

/** @param {string} id */
export const hashOf = (id) => byId.get(id);

/**
 * The address of a file, from its path in the repository. A data file's address comes from its
 * content, so it stays the same from one release to the next.
 * @param {string} path
 */
export function asset(path) {
  const id = path.match(/^static\/data\/(.+)\.bin$/)?.[1] ?? '';
  const hash = hashOf(id);
  return (hash ? new URL(`data/${hash}/${id}.bin`, home) : new URL(`../${path}`, import.meta.url)).href;
}

Object.assign(globalThis, { chalknetAsset: asset, chalknetRelease: { hashOf, mayBeBaking: () => mayBeBaking } });
