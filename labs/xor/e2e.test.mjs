import assert from 'node:assert/strict';

import { LAPTOP, PHONE, assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';

async function trainAtTopSpeed(student) {
  await student.choose('speed', 'max');
  await student.train();
}

async function diagnoses(student) {
  return (await student.all('diagnosis')).map(({ kind }) => kind);
}

/** Opens the address bar's link in a page that has just been loaded. */
async function reopen(student) {
  await student.page.reload();
  await student.get('status').waitFor();
  await student.settle();
}

async function load(student, id, name, content) {
  await student.get(id).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  await student.get(`${id}-summary`).waitFor();
  await eventually(() => assert.match(student.page.url(), /=my-/));
  await student.settle();
}

scenario('xor: all that matters is on the first screen, and Train solves the four points', async (student) => {
  await student.open('xor');
  assert.equal(await student.state(), 'ready');
  for (const id of ['boundary', 'diagram', 'curve', 'data-spirals', 'layers', 'activation', 'rate', 'speed', 'train']) {
    const { y, height } = await student.get(id).boundingBox();
    assert(y + height <= LAPTOP.height, id);
  }
  await student.train();
  assert.deepEqual([await student.value('accuracy'), await student.value('epoch')], [1, 1000]);
});

scenario('xor: pause, step, reset and the timeline', async (student) => {
  await student.open('xor?speed=10&epochs=200');
  const start = await student.value('loss');
  await student.click('train');
  await student.click('train');
  await student.until('paused');
  await student.click('reset');
  await student.click('step');
  await eventually(async () => assert.equal(await student.value('epoch'), 1));
  await trainAtTopSpeed(student);
  const end = await student.value('loss');
  await student.click('pin');
  await student.fill('timeline', '0');
  await eventually(async () => assert.deepEqual([await student.value('loss'), await student.state()], [start, 'paused']));
  await student.train();
  assert.equal(await student.value('loss'), end);
  await student.click('add-unit');
  await student.page.getByText('2-4-1 Tanh, SGD 0.3, seed 1').waitFor();
});

scenario('xor: the layer editor, and limits that name themselves', async (student) => {
  await student.open('xor?layers=65&points=20000');
  assert.match(await student.get('notice').innerText(), /10000.*64 units/s);
  await student.click('add-layer');
  await student.click('remove-unit');
  assert.match(student.page.url(), /layers=3,4/);
  await eventually(async () => assert.equal(await student.value('parameters'), 30));
  await student.enter('layers', '1,1,1,1,1,1,1,1,1');
  assert.match(await student.get('notice').innerText(), /at most 8 layers/);
  await student.open('xor?layers=');
  assert.equal(await student.value('parameters'), 3);
});

scenario('xor: the largest network trains on the most points', async (student) => {
  await student.open(`xor?data=spirals&points=10000&classes=6&layers=${Array(8).fill(64)}&activation=relu,elu&rate=0.01&dropout=0.1&optimiser=momentum&loss=squared&epochs=1`);
  await student.train();
  assert.equal(await student.value('parameters'), 29_702);
  for (const tab of ['hidden', 'step']) await student.click(`tab-${tab}`);
  await student.get('working').waitFor();
});

scenario('xor: divergence stops the run and says why', async (student) => {
  await student.open('xor?data=slope&activation=linear&rate=3');
  await student.click('train');
  await student.until('failed');
  assert.match(await student.get('error').innerText(), /diverged.*learning rate/s);
  assert(Number.isFinite(await student.value('loss')));
});

scenario('xor: weights that are set by hand travel in the link', async (student) => {
  await student.open('xor?layers=2&activation=step');
  await student.click('edit-weights');
  for (const [unit, values] of Object.entries({ '1-1': [1, 1, -1.5], '1-2': [1, 1, -0.5], '2-1': [-1, 1, -0.5] })) {
    await student.choose('unit', unit);
    for (const [i, id] of ['weight-1', 'weight-2', 'bias'].entries()) await student.enter(id, values[i]);
  }
  await eventually(async () => assert.equal(await student.value('accuracy'), 1));
  await eventually(() => assert.match(student.page.url(), /0,2,1,0,-0.5$/));
  await reopen(student);
  assert.deepEqual([await student.value('accuracy'), await student.state()], [1, 'ready']);
});

scenario('xor: points are drawn and erased by pointer or keyboard, and travel in the link', async (student) => {
  await student.open('xor?data=blank&speed=max&epochs=200');
  await student.get('boundary').click({ position: { x: 300, y: 80 } });
  await student.click('brush-0');
  for (const place of ['-1, -1', '0, -1']) await student.enter('brush-at', place);
  await student.click('brush-erase');
  await student.enter('brush-at', '0, -1');
  await eventually(() => assert.match(student.page.url(), /add=0\.\d+,0\.\d+,1_-1,-1,0$/));
  await reopen(student);
  await student.train();
  await student.page.getByText('All 2 training points').waitFor();
});

scenario('xor: a file of unscaled points in three classes trains', async (student) => {
  const rows = Array.from({ length: 90 }, (_, i) => `${20_000 + 500 * i},${((i * 37) % 90) / 1e5},${['<b>low</b>', 'mid', 'top'][Math.floor(i / 30)]}`);
  await student.open('xor?speed=max&epochs=200');
  await load(student, 'file', 'pay.csv', ['income,dose,band', ...rows].join('\n'));
  const [{ rows: count, columns }] = await student.all('file-summary');
  assert.deepEqual([count, columns], ['90', '2']);
  await student.train();
  assert((await student.value('accuracy')) > 0.95);
  assert.equal(await student.value('parameters'), 27);
  await student.page.locator('.legend').getByText('<b>low</b>').waitFor();
});

scenario('xor: a file with a number to predict is a regression', async (student) => {
  const rows = Array.from({ length: 80 }, (_, i) => `${30 + i},${(i * 7) % 11},${2500.5 * (30 + i) + 9000 * ((i * 7) % 11)}`);
  await student.open('xor?speed=max&epochs=200&rate=0.1');
  await load(student, 'file', 'flats.csv', ['area,floor,price', ...rows].join('\n'));
  await student.train();
  assert((await student.value('test-r2')) > 0.95);
});

scenario('xor: timestamps train, gaps are counted, and a refused file leaves the run alone', async (student) => {
  const table = (count, row) => ['time,load,kind', ...Array.from({ length: count }, (_, i) => row(i))].join('\n');
  await student.open('xor?speed=max&epochs=200');
  await load(student, 'file', 'log.csv', table(62, (i) => `${1_700_000_000 + i},${i < 60 ? (i * 7) % 11 : ''},${i < 30 ? 'early' : 'late'}`));
  assert.equal((await student.all('file-summary'))[0].rows, '60');
  await student.train();
  assert((await student.value('accuracy')) > 0.95);

  const shown = async () => [student.page.url(), await student.state(), await student.value('loss')];
  const before = await shown();
  const buffer = Buffer.from(table(130, (i) => `${i * 0.37},${(i * 7) % 11},kind ${'abcdefghijklm'[i % 13]}`));
  await student.get('file').setInputFiles({ name: 'thirteen.csv', mimeType: 'text/csv', buffer });
  assert.match(await student.get('error').innerText(), /13.*12|12.*13/s);
  await student.settle();
  assert.deepEqual(await shown(), before);
});

scenario('xor: a trained network is kept, exported and opened again', async (student) => {
  await student.open('xor?layers=3,2&speed=max');
  await student.train();
  const loss = await student.value('loss');
  const file = await student.download(() => student.click('save-network'));
  await student.click('close-snippet');
  await student.click('keep-network');
  await student.get('kept').getByText('2-3-2-1').waitFor();
  await student.open('xor');
  await student.choose('network', { index: 1 });
  await eventually(async () => assert.equal(await student.value('loss'), loss));
  await student.open('xor');
  await student.click('more-files');
  await load(student, 'network-file', file.name, file.bytes);
  assert.deepEqual([await student.value('loss'), await student.value('parameters')], [loss, 20]);
});

scenario('xor: a seed that fails in a sweep fails when it is watched', async (student) => {
  await student.open('xor?layers=2&tab=seeds&speed=max');
  await student.train('sweep');
  await student.page.locator('[data-testid=outcome][data-success=false]').first().click();
  await student.settle();
  assert.equal(await student.state(), 'ready');
  await student.train();
  assert((await student.value('accuracy')) < 1);
  await student.click('tab-seeds');
  assert.equal(await student.value('seeds-done'), 100);
});

scenario('xor: edits, drawn points and a finished run stay with the run that they belong to', async (student) => {
  await student.open('xor?speed=max&epochs=300&add=0.5,1.2,1');
  await student.train();
  const unedited = await student.value('loss');
  assert(await student.get('step').isDisabled());
  assert.match(await student.get('link-note').innerText(), /opens at epoch 0, not at epoch 300/);
  await student.click('edit-weights');
  await student.choose('unit', '2-1');
  await student.enter('bias', 8);
  await student.get('edited').waitFor();
  assert(!(await diagnoses(student)).includes('diverging'));
  await student.click('train');
  await eventually(async () => assert.deepEqual([await student.value('loss'), await student.state()], [unedited, 'done']));
  await student.enter('bias', 8);
  await student.get('edited').waitFor();
  await student.click('reset');
  await eventually(() => assert.doesNotMatch(student.page.url(), /edits=/));
  await student.click('data-circles');
  await student.train();
  assert.equal(await student.value('accuracy'), 1);
  await student.click('data-xor');
  assert.match(student.page.url(), /add=0.5,1.2,1/);
});

scenario(
  'xor: on a phone, the slopes agree with their tests and no formula is cut off',
  async (student) => {
    await student.open('xor?tab=gradient&w=2&nudge=on');
    assertNear(await student.value('measured-change'), 0.01 * (await student.value('slope')), 2e-5);
    assertNear(await student.value('chain-change'), 0.01 * (await student.value('chain-product')), 3e-5);
    for (const stage of [3, 11]) {
      await student.open(`xor?tab=step&layers=8,8&stage=${stage}`);
      const edges = await student.get('working').locator('math').evaluateAll((all) => all.map((math) => math.getBoundingClientRect().right));
      assert(edges.length > 8 && Math.max(...edges) < PHONE.width, `stage ${stage}`);
    }
    assert.match(await student.get('working').innerText(), /Backward to layer 1/);
  },
  { viewport: PHONE },
);

const train = (student) => student.train();
const trainUntil = (id, least) => async (student) => {
  await student.click('train');
  await eventually(async () => assert((await student.value(id)) >= least));
};
const press = (id, times) => async (student) => {
  for (let time = 0; time < times; time += 1) await student.click(id);
};

lesson('xor', {
  'watch-a-network-learn': trainUntil('accuracy', 1),
  'a-smooth-step': (student) => student.fill('a', '1.5'),
  'one-number-for-how-wrong-it-is': (student) => student.fill('w', '1.5'),
  'the-slope-of-the-loss': (student) => student.fill('w', '1.9'),
  'test-the-derivative': async (student) => {
    await student.click('nudge');
    assertNear(await student.value('measured-change'), -0.0027, 5e-5);
  },
  'step-downhill': press('downhill', 5),
  'a-good-learning-rate': (student) => student.fill('eta', '4'),
  'a-learning-rate-that-is-too-large': async (student) => {
    const start = await student.value('descent-loss');
    await press('downhill', 6)(student);
    assert((await student.value('descent-loss')) > start);
  },
  'two-weights-at-once': press('downhill', 9),
  'the-slope-of-the-activation': async (student) => {
    assertNear(await student.value('activation-slope'), 0.42, 0.001);
    await student.fill('u', '3.5');
  },
  'forward-to-the-loss': press('stage-next', 5),
  'backward-to-every-weight': press('stage-next', 4),
  'one-step-downhill': async (student) => {
    await press('stage-next', 3)(student);
    const [{ before, after }] = await student.all('working');
    assert(0 < Number(after) && Number(after) < Number(before));
  },
  'many-points-many-steps': trainUntil('accuracy', 0.99),
  'what-the-hidden-layers-learn': trainUntil('separated', 1),
  'training-can-get-stuck': train,
  'how-often-does-it-work': async (student) => {
    await student.click('preset-4');
    await student.train('sweep');
  },
  'why-not-a-step': train,
  'steps-that-are-too-long': train,
  'more-than-two-answers': trainUntil('test-accuracy', 0.951),
  'when-the-answer-is-a-number': trainUntil('r2', 0.9),
  'learning-too-much': train,
  'keep-the-weights-small': train,
});

experiments('xor', {
  'Learn XOR': async (student) => {
    await trainAtTopSpeed(student);
    assert.equal(await student.value('accuracy'), 1);
  },
  'A 2-3-2-1 network': async (student) => {
    await trainAtTopSpeed(student);
    assert.deepEqual([await student.value('parameters'), await student.value('separated')], [20, 1]);
  },
  'Three classes': async (student) => {
    await trainAtTopSpeed(student);
    assert((await student.value('test-accuracy')) > 0.95);
  },
  'Predict a number': async (student) => {
    await trainAtTopSpeed(student);
    assert((await student.value('r2')) > 0.9 && (await student.value('test-r2')) > 0.9);
  },
  'Follow one point': async (student) => {
    for (let stage = 1; stage < 16; stage += 1) await student.click('stage-next');
    assert.match(await student.get('working').innerText(), /16 of 16/);
    const [{ before, after }] = await student.all('working');
    assert(Number(after) < Number(before));
  },
  'Take the bends out': async (student) => {
    await trainAtTopSpeed(student);
    assertNear(await student.value('loss'), Math.LN2, 1e-3);
  },
  'Use step units': async (student) => {
    const weight = async () => {
      await student.click('edit-weights');
      const value = await student.get('weight-1').inputValue();
      await student.click('edit-weights');
      return value;
    };
    const before = await weight();
    await trainAtTopSpeed(student);
    assert.equal(await weight(), before);
    assert((await student.value('accuracy')) < 1);
  },
  'An unlucky seed': async (student) => {
    await trainAtTopSpeed(student);
    assertNear(await student.value('loss'), Math.LN2 / 2, 0.005);
    assert.deepEqual(await diagnoses(student), ['plateau']);
  },
  'Count the lucky ones': async (student) => {
    await student.train('sweep');
    assert.equal(await student.value('success'), 0.81);
    await student.click('preset-4');
    await student.train('sweep');
    assert.equal(await student.value('success'), 1);
  },
  Overshoot: async (student) => {
    await trainAtTopSpeed(student);
    assert.deepEqual(await diagnoses(student), ['diverging', 'saturated']);
    assert.match(await student.get('diagnosis').last().innerText(), /4 of the 4/);
  },
  'Learn the noise': async (student) => {
    await trainAtTopSpeed(student);
    assert.deepEqual(await diagnoses(student), ['overfitting']);
  },
  'Penalise large weights': async (student) => {
    const accuracies = async () => [await student.value('accuracy'), await student.value('test-accuracy')];
    await trainAtTopSpeed(student);
    const penalised = await accuracies();
    await student.click('more-regularisation');
    await student.fill('l2', '0');
    await student.train();
    const free = await accuracies();
    assert(penalised[0] < free[0] && penalised[1] > free[1], `${penalised} against ${free}`);
  },
});

const solvedBy = (query, button) => async (student) => {
  await student.open(`xor?speed=max&${query}`);
  await student.train(button);
};

challenges('xor', {
  'nine-parameters': solvedBy('layers=2'),
  'no-hidden-layer': solvedBy('data=circles&layers=&features=x1x1,x2x2&epochs=200'),
  'dead-relus': solvedBy('data=circles&activation=relu&rate=30&epochs=20'),
  'unlucky-seeds': async (student) => {
    await solvedBy('layers=3,2&activation=relu&tab=seeds', 'sweep')(student);
    assert((await student.value('success')) < 0.5);
  },
  spirals: solvedBy('data=spirals&layers=7,7&optimiser=adam&rate=0.01'),
});

scenario('xor: hand-made points save as a file that loads again', async (student) => {
  await student.open('xor?add=0.5,0.5,1');
  const { name, bytes } = await student.download(() => student.page.getByLabel('Save as CSV: These points').click());
  await student.get('file').setInputFiles({ name, mimeType: 'text/csv', buffer: bytes });
  await student.page.locator('[data-testid=file-summary][data-rows="5"][data-columns="2"]').waitFor();
});

scenario('xor: a device that is always late draws in turns, and ends on the same pictures', async (student) => {
  const pictures = () =>
    Promise.all(['boundary', 'diagram', 'curve'].map((id) => student.get(id).evaluate((canvas) => canvas.toDataURL())));
  await student.open('xor?data=moons&epochs=200&speed=max');
  await student.train();
  const finished = await pictures();

  await student.page.evaluate(() => {
    let clock = Date.now();
    Date.now = () => (clock += 100);
  });
  await student.click('reset');
  await student.train();
  await eventually(async () => assert((await pictures()).every((picture, i) => picture === finished[i])));

  await student.open('xor?data=spirals&layers=8,8&epochs=1000000');
  await student.click('train');
  await student.until('running');
  const earlier = await pictures();
  await eventually(async () => assert((await pictures()).every((picture, i) => picture !== earlier[i])));
});
