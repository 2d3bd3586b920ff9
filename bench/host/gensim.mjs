// The one peer outside the browser, and the text that it and Chalknet both train on.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';

import { corpus_text as corpusText, initSync } from '../page/chalknet/peer.js';

const TOKENS = 1_900_000;

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const CORPUS = path('../page/chalknet/corpus.txt');

export function writeCorpus() {
  initSync({ module: readFileSync(path('../page/chalknet/peer_bg.wasm')) });
  writeFileSync(CORPUS, corpusText(gunzipSync(readFileSync(path('../../static/data/general.bin'))), TOKENS));
}

export async function runGensim() {
  const env = { ...process.env, PYTHONPATH: process.env.CHALKNET_PYTHON_PACKAGES };
  const { stdout } = await promisify(execFile)(process.env.CHALKNET_PYTHON, [path('../skipgram.py'), CORPUS], { env });
  return JSON.parse(stdout);
}
