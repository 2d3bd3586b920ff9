// Runs the scripts in tests/peers/, with the packages that `cargo xtask test` installs.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const PYTHON = process.env.CHALKNET_PYTHON ?? 'python3';
const PACKAGES = process.env.CHALKNET_PYTHON_PACKAGES ?? join(homedir(), '.cache/chalknet/python');
const SEARCH_PATH = [PACKAGES, process.env.CHALKNET_PYTORCH].filter(Boolean).join(delimiter);

/** Gives the JSON that the script prints. An argument that is a Buffer is passed as a file. */
export async function python(script, ...args) {
  assert(existsSync(join(PACKAGES, 'gensim')), 'Run `cargo xtask test e2e`, which installs the Python packages.');
  const folder = await mkdtemp(join(tmpdir(), 'chalknet-'));
  try {
    const words = [fileURLToPath(new URL(`../../peers/${script}`, import.meta.url))];
    for (const [index, arg] of args.entries()) {
      const path = join(folder, `argument-${index}`);
      if (Buffer.isBuffer(arg)) await writeFile(path, arg);
      words.push(Buffer.isBuffer(arg) ? path : String(arg));
    }
    const env = { ...process.env, PYTHONPATH: SEARCH_PATH, PYTHONUTF8: '1', OPENBLAS_NUM_THREADS: '1' };
    return JSON.parse((await promisify(execFile)(PYTHON, words, { env, maxBuffer: 1 << 26 })).stdout);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** `{ words, dimensions, neighbours: { [query]: [[word, cosine], …] } }`, by gensim. `layout` is `text` or `binary`. */
export function gensim(bytes, layout, ...queries) {
  return python('neighbours.py', bytes, layout, ...queries);
}

/** `{ outputs, parameters }` of a safetensors network on some rows of inputs, by NumPy. */
export function numpy(bytes, rows) {
  return python('forward.py', bytes, Buffer.from(JSON.stringify(rows)));
}

/** `{ probabilities, classes }` of a safetensors text classifier on some texts, by NumPy. */
export function classify(bytes, ...texts) {
  return python('classify.py', bytes, ...texts);
}
