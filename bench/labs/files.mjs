// Large files in the real page, from choosing one until the lab has drawn it. They are made at run time.

import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let state = 1;
function random() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

const pick = (options) => options[Math.floor(random() * options.length)];
const some = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Spelled as in GloVe's files, which take 8.7 bytes a value. */
const VALUES = some(10_000, () => (2 * random() - 1).toFixed(random() < 0.8 ? 5 : 6));

const vector = (row) => `word${row} ${some(100, () => pick(VALUES)).join(' ')}`;
const point = (row) => `${pick(VALUES)},${pick(VALUES)},${row % 2 ? 'a' : 'b'}`;
const sentence = () => some(20, () => `w${Math.floor(50_000 ** random())}`).join(' ');
const review = (row) => `"${some(10, sentence).join(', ')}",${row % 2 ? 'pos' : 'neg'}`;
const purchase = (row) => `${Math.floor(row / 10)},item ${Math.floor(5000 ** random())}`;

/** The memory is the larger of the two workers': the reader's ends before the lab's starts. */
function load(name, lab, rows, line, { budget = {}, count = rows } = {}) {
  return {
    name: `files: ${name}`,
    budget,
    async run(student) {
      const folder = mkdtempSync(join(tmpdir(), 'chalknet-'));
      const path = join(folder, 'large.txt');
      try {
        for (let row = 0; row < rows; row += 1000) {
          appendFileSync(path, some(1000, (index) => `${line(row + index)}\n`).join(''));
        }
        await student.open(lab);
        const started = performance.now();
        await student.get('file').setInputFiles(path);
        await student.get('file-summary').waitFor({ state: 'attached', timeout: 240_000 });
        await student.settle();
        const seconds = (performance.now() - started) / 1000;
        const [[read], [status]] = [await student.all('file-summary'), await student.all('status')];
        if (Number(read.rows) !== count || status.state === 'failed') throw new Error('The file did not load.');
        const [readerMegabytes, labMegabytes] = [read.memory / 1e6, status.memory / 1e6];
        const quality = { fileMegabytes: statSync(path).size / 1e6, readingSeconds: Number(read.seconds), readerMegabytes, labMegabytes };
        return { seconds, megabytes: Math.max(readerMegabytes, labMegabytes), quality };
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}

export default [
  load('400,000 × 100 vectors as text', 'words', 400_000, vector, { budget: { seconds: 15, megabytes: 500 } }),
  load('40,000 × 100 vectors as text', 'words', 40_000, vector),
  load('100,000 points', 'xor', 100_000, point),
  load('10,000 points', 'xor', 10_000, point),
  load('50,000 labelled texts', 'reviews', 50_000, review),
  load('5,000 labelled texts', 'reviews', 5000, review),
  load('1,000,000 purchases', 'counts?matrix=baskets', 1_000_000, purchase, { count: 100_000 }),
  load('100,000 purchases', 'counts?matrix=baskets', 100_000, purchase, { count: 10_000 }),
  load('100,000 documents', 'counts', 100_000, sentence),
  load('10,000 documents', 'counts', 10_000, sentence),
  load('10 million words of text', 'word2vec', 500_000, sentence),
  load('1 million words of text', 'word2vec', 50_000, sentence),
];
