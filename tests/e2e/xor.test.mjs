import assert from 'node:assert/strict';

import { assertNear, experiments, scenario } from './support/index.mjs';

scenario('xor: the defaults learn the four points', async (student) => {
  await student.open('xor?speed=max');
  assert.equal(await student.state(), 'ready');
  await student.train();
  assert.equal(await student.value('accuracy'), 1);
});

experiments('xor', {
  'Take the bends out': async (student) => {
    await student.train();
    assertNear(await student.value('loss'), Math.LN2, 1e-3);
  },
});
