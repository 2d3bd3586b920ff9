// Which peers exist and which of them run each workload.
import { readFileSync } from 'node:fs';

const TRANSFORMERS = { package: '@huggingface/transformers', adapter: 'transformers-js' };

// `adapter` names a file in page/peers. `isolated` serves the page with
// cross-origin isolation, which lets a peer use threads.
const PEERS = {
  chalknet: { adapter: 'chalknet' },
  'chalknet-tsne': { adapter: 'chalknet', options: { method: 'tsne' } },
  'chalknet-umap': { adapter: 'chalknet', options: { method: 'umap' } },
  'chalknet-unshared': { adapter: 'chalknet', options: { method: 'unshared' } },
  'tfjs-wasm': { package: '@tensorflow/tfjs-backend-wasm', adapter: 'tfjs', options: { backend: 'wasm' } },
  'tfjs-wasm-threads': { package: '@tensorflow/tfjs-backend-wasm', adapter: 'tfjs', options: { backend: 'wasm' }, isolated: true },
  'tfjs-cpu': { package: '@tensorflow/tfjs', adapter: 'tfjs', options: { backend: 'cpu' } },
  'jax-js-wasm': { package: '@jax-js/jax', adapter: 'jax-js' },
  'jax-js-wasm-threads': { package: '@jax-js/jax', adapter: 'jax-js', isolated: true },
  convnetjs: { package: 'convnetjs', adapter: 'convnetjs' },
  'plain-js': { adapter: 'plain-js' },
  'tsne-js': { package: 'tsne-js', adapter: 'tsne-js' },
  'druidjs-tsne': { package: '@saehrimnir/druidjs', adapter: 'druidjs', options: { method: 'tsne' } },
  'druidjs-umap': { package: '@saehrimnir/druidjs', adapter: 'druidjs', options: { method: 'umap' } },
  'umap-js': { package: 'umap-js', adapter: 'umap-js' },
  'transformers-js-float': { ...TRANSFORMERS, options: { dtype: 'fp32' } },
  'transformers-js-quantised': { ...TRANSFORMERS, options: { dtype: 'q8' } },
  'transformers-js-float-threads': { ...TRANSFORMERS, options: { dtype: 'fp32' }, isolated: true },
  'transformers-js-quantised-threads': { ...TRANSFORMERS, options: { dtype: 'q8' }, isolated: true },
  gensim: { native: true },
};

const MNIST_PEERS = ['chalknet', 'tfjs-wasm', 'tfjs-wasm-threads', 'tfjs-cpu', 'jax-js-wasm', 'jax-js-wasm-threads', 'convnetjs'];
const SENTENCE_PEERS = ['chalknet', ...Object.keys(PEERS).filter((peer) => peer.startsWith('transformers-js'))];
const PLANE_PEERS = ['chalknet', 'tfjs-wasm', 'tfjs-cpu', 'jax-js-wasm', 'convnetjs'];

// "group/part" is the export `part` of page/workloads/group.js; a plain name is its default export.
const WORKLOADS = {
  'mnist-train': { unit: 'images/s', peers: MNIST_PEERS },
  'mnist-infer/one': { unit: 'ms', peers: MNIST_PEERS },
  'mnist-infer/batch': { unit: 'images/s', peers: MNIST_PEERS },
  'plane-train/epochs': { unit: 'epochs/s', peers: PLANE_PEERS },
  'plane-train/grid': { unit: 'grids/s', peers: PLANE_PEERS },
  neighbours: { unit: 'queries/s', peers: ['chalknet', 'plain-js', 'tfjs-wasm', 'tfjs-wasm-threads'] },
  project: { unit: 's', peers: ['chalknet-tsne', 'tsne-js', 'druidjs-tsne', 'chalknet-umap', 'umap-js', 'druidjs-umap'] },
  skipgram: { unit: 'words/s', peers: ['chalknet', 'chalknet-unshared', 'gensim'] },
  'sentences/one': { unit: 'ms', peers: SENTENCE_PEERS },
  'sentences/batch': { unit: 'sentences/s', peers: SENTENCE_PEERS },
  products: { unit: 'share of peak', peers: ['chalknet'] },
};

export const WORKLOAD_NAMES = Object.keys(WORKLOADS);

function installedVersion(name) {
  return JSON.parse(readFileSync(new URL(`../node_modules/${name}/package.json`, import.meta.url))).version;
}

/** The jobs for the named workloads or groups; every job when no name is given. */
export function selectJobs(names) {
  const all = WORKLOAD_NAMES;
  const chosen = names.flatMap((name) => {
    const matches = all.filter((workload) => workload === name || workload.startsWith(`${name}/`));
    if (matches.length === 0) throw new Error(`Unknown workload "${name}". Choose from: ${all.join(', ')}, page, labs`);
    return matches;
  });
  return [...new Set(names.length ? chosen : all)].flatMap((workload) => {
    const { unit, peers } = WORKLOADS[workload];
    return peers.map((peer) => {
      const { package: name, ...settings } = PEERS[peer];
      return { workload, unit, peer, version: name ? installedVersion(name) : null, ...settings };
    });
  });
}
