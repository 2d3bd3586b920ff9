import assert from 'node:assert/strict';

import { PHONE, assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { file, give } from '../../tests/e2e/support/files.mjs';
import { arc, draw, locatePad } from '../../tests/e2e/support/pad.mjs';
import { Student, TIMEOUT_MS } from '../../tests/e2e/support/student.mjs';

const THREE = [[...arc([0.5, 0.32], [0.17, 0.16], -150, 95), ...arc([0.49, 0.66], [0.2, 0.18], -90, 150)]];
const SEVEN = [[[0.25, 0.2], [0.72, 0.2], [0.45, 0.85]]];
const CROSSED_SEVEN = [...SEVEN, [[0.38, 0.54], [0.78, 0.52]]];
const HOOKED_NINE = [[...arc([0.48, 0.32], [0.18, 0.16], -20, -380), ...arc([0.47, 0.66], [0.2, 0.18], 0, 150)]];
const FLAGGED_ONE = [[[0.27, 0.52], [0.6, 0.15], [0.59, 0.85]]];

const read = (student) => student.get('prediction').textContent();
const probabilities = async (student) => (await student.all('probability')).map(({ value }) => Number(value));
const values = async (student, id) => (await student.all(id)).map(({ value }) => Number(value));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

scenario('digits: the ready-trained network answers without the training images', async (student) => {
  const fetched = [];
  student.context.on('request', (request) => fetched.push(request.url()));
  await student.open('digits');
  assert.equal(await student.state(), 'ready');
  assert.equal(await read(student), '');
  assert.equal(await student.value('parameters'), 118_282);
  assert.deepEqual(await values(student, 'layer-parameters'), [100_480, 16_512, 1_290]);
  assert((await student.value('test-accuracy')) >= 0.98);

  const tiny = THREE.map((stroke) => stroke.map(([x, y]) => [0.7 + x / 4, y / 4]));
  for (const [digit, strokes] of [['3', THREE], ['3', tiny], ['7', CROSSED_SEVEN], ['9', HOOKED_NINE], ['1', FLAGGED_ONE]]) {
    await draw(student, strokes);
    assert.equal(await read(student), digit);
    assertNear(sum(await probabilities(student)), 1, 1e-4);
    await student.click('clear');
    assert.equal(await read(student), '');
  }
  assert(fetched.some((url) => url.includes('/mnist-test.bin')));
  assert(!fetched.some((url) => url.includes('/mnist.bin')));
});

scenario('digits: the answer changes during a stroke, and the link keeps the drawing', async (student) => {
  await student.open('digits');
  const [{ mouse }, onPage] = [student.page, await locatePad(student)];
  await mouse.move(...onPage([0.45, 0.85]));
  await mouse.down();
  await mouse.move(...onPage([0.62, 0.2]));
  await eventually(async () => assert.equal(await read(student), '1'));
  await mouse.move(...onPage([0.15, 0.2]));
  await eventually(async () => assert.equal(await read(student), '7'));
  await mouse.up();
  await student.settle();
  const drawn = await probabilities(student);
  await student.page.reload();
  await eventually(async () => assert.deepEqual(await probabilities(student), drawn));
  await student.click('undo');
  assert.equal(await read(student), '');
});

scenario('digits: a finger and a keyboard can draw', async (student) => {
  await student.open('digits');
  const [touch, onPage] = [await student.context.newCDPSession(student.page), await locatePad(student)];
  for (const [index, [x, y]] of SEVEN[0].map(onPage).entries()) {
    await touch.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [{ x, y }] });
    await student.settle();
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await eventually(async () => assert.match(student.page.url(), /drawing=/));
  assert.equal(await read(student), '7');

  await student.get('pad').focus();
  const press = async (key, times = 1) => {
    for (let time = 0; time < times; time++) await student.page.keyboard.press(key);
    await student.settle();
  };
  await press('Delete');
  await press('Space');
  await press('ArrowUp', 6);
  await press('Space');
  assert.equal(await read(student), '1');
  await press('Delete');
  assert.equal(await read(student), '');
  await press('4');
  assert.notEqual(await read(student), '');
}, { viewport: PHONE, hasTouch: true });

scenario('digits: a trained network takes over the pad, and is kept, saved and read back', async (student) => {
  await student.open('digits?layers=32&activation=tanh&optimiser=momentum&epochs=1&images=10000');
  const shipped = await student.value('test-accuracy');
  await student.train();
  const [trained, id] = [await student.value('test-accuracy'), await student.get('model').inputValue()];
  assert(trained > 0.85 && trained < shipped);
  assert.equal(await student.value('parameters'), 25_450);
  await student.click('tab-files');
  const { name, bytes } = await student.download(() => student.click('save-network'));
  await student.click('close-snippet');

  await student.choose('model', 'digits');
  assert.equal(await student.value('test-accuracy'), shipped);
  await student.page.reload();
  await student.choose('model', id);
  assert.equal(await student.value('test-accuracy'), trained);
  await student.choose('model', 'digits');
  await student.get('network-file').setInputFiles({ name, mimeType: 'application/octet-stream', buffer: bytes });
  await eventually(async () => assert.equal(await student.value('test-accuracy'), trained));
});

scenario('digits: the confusion matrix adds up, and its cells open their images', async (student) => {
  await student.open('digits?tab=mistakes');
  const cells = await student.all('confusion');
  const count = (chosen) => sum(chosen.map(({ value }) => Number(value)));
  assert.equal(count(cells), 10_000);
  assert.equal(count(cells.filter(({ label, guess }) => label === guess)) / 10_000, await student.value('test-accuracy'));

  const index = cells.findIndex(({ label, guess }) => label !== guess);
  const { label, guess, value } = cells[index];
  await student.get('confusion').nth(index).click();
  await student.settle();
  assert.deepEqual(await student.all('test-image'), Array(Number(value)).fill({ testid: 'test-image', label, guess }));
  await student.click('test-image');
  assert.equal(await read(student), guess);
  await student.click('tab-training');
  await student.click('see-examples');
  // The first labels of MNIST's test set.
  const captions = student.page.locator('[data-name=examples] figcaption');
  await eventually(async () => assert.match((await captions.allInnerTexts()).join(''), /^7210414959\d{20}$/));
  await student.click('tab-inside');
  assert((await values(student, 'activations')).filter((active) => active > 0 && active < 128).length === 2);
});

scenario('digits: limits are named, and a runaway run says why it stopped', async (student) => {
  await student.open('digits?layers=9999&drawing=%3Cb%3E');
  assert.match(await student.get('notice').innerText(), /from 1 to 512.*a drawing from the pad/s);
  await student.open('digits?optimiser=sgd&rate=1000');
  await student.enter('units-1', 0);
  assert.match(await student.get('notice').innerText(), /from 1 to 512/);
  await student.click('train');
  await student.until('failed');
  assert.match(await student.get('error').innerText(), /diverged.*Lower the learning rate/s);
  assert((await student.value('test-accuracy')) >= 0.98);
});

/** IDX files of twelve classes: class k is a bar along row 2k. */
function bars(count) {
  const idx = (name, shape, body) => {
    const header = Buffer.alloc(4 + 4 * shape.length);
    [0x800 + shape.length, ...shape].forEach((word, index) => header.writeUInt32BE(word, 4 * index));
    return file(name, Buffer.concat([header, body]));
  };
  const labels = Buffer.from(Array.from({ length: count }, (_, index) => Math.floor((12 * index) / count)));
  const pixels = Buffer.alloc(count * 784);
  labels.forEach((label, index) => pixels.fill(255, index * 784 + 56 * label, index * 784 + 56 * label + 28));
  return [idx('bars-images-idx3-ubyte', [count, 28, 28], pixels), idx('bars-labels-idx1-ubyte', [count], labels)];
}

scenario('digits: a student’s own IDX images train a network with their classes', async (student) => {
  await student.open('digits?layers=&epochs=5&names=letters');
  await student.get('file').setInputFiles(bars(720));
  await student.get('file-summary').waitFor();
  assert.equal((await student.all('file-summary'))[0].rows, '720');
  await student.train();
  assert.equal(await student.value('test-accuracy'), 1);
  assert.equal(await student.value('parameters'), 785 * 12);
  await student.click('tab-mistakes');
  assert.deepEqual(await values(student, 'confusion'), Array(12).fill(10));
  await draw(student, SEVEN);
  assert.match(await read(student), /^[?A-K]$/);
  assert.equal((await probabilities(student)).length, 10);
});

scenario('digits: images as CSV rows train, and too few are refused without a change', async (student) => {
  const row = (_, n) => [n % 3, ...Array.from({ length: 784 }, (_, i) => (Math.floor(i / 262) === n % 3 ? 200 + (n % 50) : 0))];
  const header = ['label', ...Array.from({ length: 784 }, (_, i) => `pixel${i}`)];
  // Sorted by label, so that every sixth row takes from each class.
  const table = (count) => file('bands.csv', [header, ...Array.from({ length: count }, row).sort(([a], [b]) => a - b)].join('\n'));
  await student.open('digits?layers=&epochs=5');
  await give(student, table(90));
  await student.page.waitForURL(/data=my-/);
  await student.train();
  const figures = () => Promise.all(['test-accuracy', 'parameters'].map((id) => student.value(id)));
  assert.deepEqual(await figures(), [1, 785 * 3]);
  await give(student, table(5));
  assert.match(await student.get('error').innerText(), /at least 6 images, and the file has 5/);
  assert.deepEqual(await figures(), [1, 785 * 3]);
});

/** A picture of some strokes, off-centre on paper that darkens to one side. */
async function photo(student, { strokes, ink, paper, pen = 14, type = 'image/jpeg' }) {
  const url = await student.page.evaluate(({ strokes, ink, paper, pen, type }) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 1200 });
    const context = canvas.getContext('2d');
    const light = context.createLinearGradient(0, 0, 1600, 300);
    paper.forEach((colour, end) => light.addColorStop(end, colour));
    Object.assign(context, { fillStyle: light, strokeStyle: ink, lineWidth: pen, lineJoin: 'round' });
    context.fillRect(0, 0, 1600, 1200);
    for (const stroke of strokes) context.stroke(new Path2D(`M${stroke.map(([x, y]) => [600 + 900 * x, 100 + 900 * y]).join(' ')}`));
    return canvas.toDataURL(type);
  }, { strokes, ink, paper, pen, type });
  return { name: 'photo', mimeType: type, buffer: Buffer.from(url.split(',')[1], 'base64') };
}

scenario('digits: a photo is traced, and a bad one leaves the pad alone', async (student) => {
  await student.open('digits?tab=files');
  for (const [digit, picture] of [
    ['3', { strokes: THREE, ink: '#236', paper: ['#eee', '#887'], pen: 6 }],
    ['9', { strokes: HOOKED_NINE, ink: '#fff', paper: ['#121', '#454'], pen: 60 }],
    ['7', { strokes: CROSSED_SEVEN, ink: '#000', paper: ['#0000', '#0000'], type: 'image/png' }],
  ]) {
    await student.get('photo').setInputFiles(await photo(student, picture));
    await eventually(async () => assert.equal(await read(student), digit));
  }
  for (const [message, picture] of [
    [/No digit was found/, await photo(student, { strokes: [], ink: '#000', paper: ['#eee', '#ddd'] })],
    [/cannot open it as a picture/, { name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('<html>') }],
  ]) {
    await student.get('photo').setInputFiles(picture);
    await eventually(async () => assert.match(await student.get('error').innerText(), message));
    assert.equal(await read(student), '7');
  }
});

async function goOffCentre(student) {
  await student.click('tab-preparation');
  await student.click('centre');
  // A scribble drags the centre of mass to one end of a line.
  const scribble = Array.from({ length: 9 }, (_, turn) => [0.3 + 0.3 * (turn % 2), 0.1 + 0.03 * turn]);
  const lopsided = [scribble, scribble.map(([x, y]) => [x, 0.94 - y]), scribble.map(([x, y]) => [y, x])];
  for (const stroke of lopsided) {
    for (const line of [[[0.45, 0.1], [0.45, 0.84]], [[0.1, 0.3], [0.9, 0.84]]]) {
      await student.click('clear');
      await draw(student, [stroke, line]);
      if (await student.isSolved('off-centre')) return;
    }
  }
}

const QUICK = 'layers=40&epochs=4&images=20000';

scenario('digits: my network stays through Back and a reload, and my drawings are the ones that I see', async (student) => {
  await student.open(`digits?${QUICK}`);
  await student.train();
  const figures = () => Promise.all(['test-accuracy', 'training-accuracy', 'parameters'].map((id) => student.value(id)));
  const mine = await figures();
  await student.click('tab-mistakes');
  await student.click('tab-inside');
  for (const move of ['goBack', 'reload']) {
    await student.page[move]();
    await eventually(async () => {
      assert.deepEqual(await figures(), mine);
      const right = (await student.all('confusion')).filter(({ label, guess }) => label === guess);
      assert.equal(sum(right.map(({ value }) => Number(value))) / 10_000, mine[0]);
    });
  }

  await draw(student, SEVEN);
  await student.click('test-image');
  await student.click('tab-teach');
  assert(await student.get('label-3').isDisabled());
  assert.match(await student.get('label-advice').innerText(), /test image/);
  await student.click('undo');
  await student.click('label-7');
  await student.open('');
  await student.open('digits?tab=teach');
  await student.page.reload();
  await eventually(async () => assert.deepEqual(await student.all('taught'), [{ testid: 'taught', label: '7', guess: '7' }]));
  assert.equal(await student.get('training-accuracy').count(), 0);
});

scenario('digits: challenges that were solved with my own network replay in another browser', async (student) => {
  const solution = async (id) => (await student.challenge(id).getByRole('link').getAttribute('href')).slice(2);
  await student.open('digits?layers=37&epochs=6');
  await student.click('train');
  await student.enter('epochs', 1);
  await student.until('done');
  await student.click('more');
  await student.enter('seed', 5);
  await goOffCentre(student);
  await student.click('centre');
  await student.click('clear');
  await student.click('tab-teach');
  await draw(student, FLAGGED_ONE);
  await student.click((await read(student)) === '4' ? 'label-7' : 'label-4');
  await student.click('rehearse');
  await student.train('tune');

  // It has the run's epochs, and not the control's. The challenge's own test replays this link.
  assert.equal(await solution('small'), 'digits?layers=37&epochs=6');
  for (const id of ['off-centre', 'without-forgetting']) {
    const link = await solution(id);
    const marker = await Student.arrive(student.context.browser());
    try {
      await marker.open(link);
      await marker.click('train');
      await eventually(async () => assert(await marker.isSolved(id), link), TIMEOUT_MS);
    } finally {
      await marker.leave();
    }
  }
});

scenario('digits: on a phone, a result appears on the screen', async (student) => {
  const assertOnScreen = async (id) => {
    const { y, height } = await student.get(id).first().boundingBox();
    assert(y >= 0 && y + height <= PHONE.height, `${id} is at ${y}`);
  };
  await student.open('digits?tab=mistakes');
  await student.click('confusion');
  await eventually(() => assertOnScreen('test-image'));
  await student.click('test-image');
  await assertOnScreen('prediction');
  await student.click('tab-teach');
  await draw(student, SEVEN);
  await student.click('label-1');
  for (const id of ['prediction', 'label-1', 'taught']) await assertOnScreen(id);
}, { viewport: PHONE, hasTouch: true });

const loss = async (student) => (await student.value('tune-before')) - (await student.value('tune-after'));

experiments('digits', {
  'Train the network': async (student) => {
    assert((await student.value('test-accuracy')) < 0.2);
    await student.train();
    assert((await student.value('test-accuracy')) > 0.97);
    assert.match(await student.get('model').inputValue(), /^my-/);
  },
  'Take the hidden layers out': async (student) => {
    await student.train();
    assert.equal(await student.value('parameters'), 7_850);
    assert(1 - (await student.value('test-accuracy')) > 2 * 0.03);
    assert.equal(await student.get('weights').getByRole('img').count(), 10);
  },
  'Give it only 300 images': async (student) => {
    await student.train();
    assert.equal(await student.value('training-accuracy'), 1);
    assert((await student.value('test-accuracy')) < 0.9);
  },
  'Feed it the drawing as it is': async (student) => {
    assert.notEqual(await read(student), '3');
    assert((await student.value('pad-accuracy')) < 0.6);
    for (const step of ['pen', 'fit', 'centre']) await student.click(step);
    assert.equal(await read(student), '3');
    assert((await student.value('pad-accuracy')) > 0.95);
  },
  'Train without augmentation': async (student) => {
    assert.equal(await read(student), '1');
    await student.train();
    assert((await student.value('test-accuracy')) > 0.97);
    assert.notEqual(await read(student), '1');
    assert((await student.value('pad-accuracy')) < 0.9);
  },
  'Ask why this 3 is not an 8': async (student) => {
    assert.equal(await read(student), '3');
    const [blank, plus, minus, total] = await Promise.all(['blank-odds', 'for', 'against', 'log-odds'].map((id) => student.value(id)));
    assertNear(blank + plus + minus, total, 1);
    await draw(student, [arc([0.5, 0.32], [0.17, 0.16], 210, 95), arc([0.49, 0.66], [0.2, 0.18], 150, 270)]);
    assert.equal(await read(student), '8');
  },
  'Teach it one drawing': async (student) => {
    await student.train('tune');
    assert.equal(await student.value('tune-examples'), 1);
    assert((await loss(student)) > 0.02, `${await loss(student)}`);
    await student.click('rehearse');
    await student.train('tune');
    assert((await loss(student)) < 0.01, `${await loss(student)}`);
  },
});

challenges('digits', {
  'no-hidden-layer': async (student) => {
    await student.train('compare');
    assert.match(await student.get('runs').innerText(), /softmax regression.*7,850\s+9[12]/s);
  },
  small: async (student) => {
    await student.click('remove-layer');
    await student.enter('units-1', 37);
    await student.enter('epochs', 6);
    await student.train();
  },
  'off-centre': goOffCentre,
  'without-forgetting': async (student) => {
    await student.click('tab-teach');
    await draw(student, FLAGGED_ONE);
    await student.click('label-7');
    await student.click('rehearse');
    await student.train('tune');
  },
}, {
  'without-forgetting': (student) => student.train('tune'),
});

lesson('digits', {
  'a-picture-is-made-of-numbers': (student) => draw(student, THREE),
  'from-a-square-to-a-list': (student) => student.fill('pixel', '379'),
  'train-it': async (student) => {
    assertNear(await student.value('test-accuracy'), 0.1, 0.05);
    await student.train();
  },
  'let-it-read-your-writing': (student) => draw(student, SEVEN),
  'look-at-its-mistakes': async (student) => {
    await student.click('next-image');
    assert.notEqual(await student.value('prediction'), await student.value('right-answer'));
    assert(Math.max(...(await probabilities(student))) > 0.99);
  },
  'without-hidden-layers': (student) => student.train(),
  'too-few-images': (student) => student.train(),
  overfitting: async (student) => {
    await student.fill('images', '3');
    await student.train();
  },
  'it-knows-only-what-it-has-seen': async (student) => {
    for (const step of ['pen', 'fit', 'centre']) await student.click(step);
  },
  'other-ways-to-write': (student) => student.train(),
  'which-pixels-matter': (student) => draw(student, [arc([0.5, 0.32], [0.17, 0.16], 210, 95), arc([0.49, 0.66], [0.2, 0.18], 150, 270)]),
  'teach-it-your-own-style': (student) => student.train('tune'),
  'learn-without-forgetting': async (student) => {
    await student.click('rehearse');
    await student.train('tune');
  },
});
