// What the student feels: frames while a lab trains, the wait for its first picture, and leaks.
import { setTimeout as sleep } from 'node:timers/promises';

import { LABS } from '../../tests/e2e/support/pages.mjs';
import { gzippedSize } from '../../tests/e2e/support/server.mjs';
import { Student, launch } from '../../tests/e2e/support/student.mjs';
import { isChosen, line } from './line.mjs';

/** Runs that outlast the measurement. */
const RUNS = {
  xor: 'xor?data=spirals&layers=8,8&epochs=1000000',
  'xor-flat-out': 'xor?data=spirals&layers=8,8&epochs=1000000&speed=max',
  features: 'features',
  digits: 'digits?epochs=20',
  word2vec: 'word2vec?corpus=general',
  brown: 'brown?corpus=general',
  reviews: 'reviews?model=embedding&epochs=30',
};
const WATCH_MS = 3000;
const CHANGES = 50;

async function throttle(student, rate) {
  const session = await student.context.newCDPSession(student.page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

async function frames(student, address, slowdown) {
  await student.open(address);
  await throttle(student, slowdown);
  await student.page.evaluate(() => {
    window.longest = 0;
    const note = (list) => (window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration)));
    new PerformanceObserver(note).observe({ type: 'longtask' });
  });
  await student.click('train');
  await student.until('running');
  return student.page.evaluate(async (span) => {
    const status = document.querySelector('[data-testid=status]').dataset;
    // Each snapshot brings a new reading of the worker's clock.
    const snapshots = new Set();
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < span && status.state === 'running'; count++) {
      await new Promise(requestAnimationFrame);
      snapshots.add(status.seconds);
    }
    const seconds = (performance.now() - start) / 1000;
    // The browser reports only tasks of 50 ms or more, so 0 means that there was none.
    return { value: count / seconds, quality: { snapshotsASecond: snapshots.size / seconds, longTaskMs: window.longest } };
  }, WATCH_MS);
}

async function firstPicture(student, lab, slowdown) {
  await throttle(student, slowdown);
  await student.open(lab);
  const value = await student.page.evaluate(() => performance.now());
  return { value, quality: { gzippedKb: Math.round(gzippedSize(student.server.served) / 1000) } };
}

async function leak(student) {
  await student.page.addInitScript(() => {
    window.memories = [];
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  const session = await student.context.newCDPSession(student.page);
  const tour = async (changes) => {
    for (let change = 0; change < changes; change++) await student.open(LABS[change % LABS.length]);
    await student.open('');
    await sleep(500);
    await session.send('HeapProfiler.collectGarbage');
    const wasm = await student.page.evaluate(() => window.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0));
    const [{ usedSize }, { nodes }] = [await session.send('Runtime.getHeapUsage'), await session.send('Memory.getDOMCounters')];
    return { megabytes: (wasm + usedSize) / 1e6, nodes, workers: student.page.workers().length };
  };
  // The first rounds load the code and the data, which stay.
  const before = await tour(2 * LABS.length);
  const after = await tour(CHANGES);
  return { value: after.megabytes - before.megabytes, quality: { before, after } };
}

function* cases() {
  for (const slowdown of [1, 4]) {
    const cpu = slowdown === 1 ? 'full-speed' : 'throttled';
    for (const [name, address] of Object.entries(RUNS)) {
      yield [`page/frames/${cpu}/${name}`, 'frames/s', (student) => frames(student, address, slowdown)];
    }
    for (const lab of LABS) yield [`page/first-picture/${cpu}/${lab}`, 'ms', (student) => firstPicture(student, lab, slowdown)];
  }
  yield ['page/growth', `MB in ${CHANGES} changes of lab`, leak];
}

export async function* measurePage(names) {
  const browser = await launch();
  try {
    for (const [workload, unit, measure] of cases()) {
      if (!isChosen(workload, names)) continue;
      const student = await Student.arrive(browser);
      yield await line({ workload, unit }, () => measure(student).finally(() => student.leave()));
    }
  } finally {
    await browser.close();
  }
}
