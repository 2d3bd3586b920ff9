// The main paths of the three main labs, in Firefox.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { firefox } from 'playwright-core';

import { Student, eventually } from './support/student.mjs';

assert(process.env.FIREFOX, 'Set FIREFOX to the path of a Firefox, or run `cargo xtask test e2e`.');
// This channel drives an ordinary Firefox, over WebDriver BiDi.
const browser = await firefox.launch({ channel: 'moz-firefox', executablePath: process.env.FIREFOX });
after(() => browser.close());

function scenario(name, run) {
  test(`Firefox: ${name}`, async () => {
    const student = await Student.arrive(browser);
    await run(student).finally(() => student.leave());
    assert.deepEqual(student.errors, []);
  });
}

scenario('XOR trains', async (student) => {
  await student.open('xor?speed=max');
  await student.train();
  assert.equal(await student.value('accuracy'), 1);
});

scenario('a drawn digit is read', async (student) => {
  await student.open('digits');
  const { x, y, width, height } = await student.get('pad').boundingBox();
  const move = (across, down) => student.page.mouse.move(x + across * width, y + down * height, { steps: 6 });
  await move(0.25, 0.2);
  await student.page.mouse.down();
  await move(0.75, 0.2);
  await move(0.45, 0.85);
  await student.page.mouse.up();
  await eventually(async () => assert.equal(await student.get('prediction').innerText(), '7'));
});

scenario('king − man + woman is queen', async (student) => {
  await student.open('words?vectors=skipgram');
  await student.enter('query', 'king - man + woman');
  await eventually(async () => assert.equal((await student.all('result'))[0].word, 'queen'));
});
