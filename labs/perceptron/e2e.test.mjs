import assert from 'node:assert/strict';

import { challenges, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';

const outputs = async (student) => (await student.all('row')).map(({ output }) => output).join('');
const verdict = (student) => student.get('verdict').innerText();

/** The rule at its fastest setting, so that a test does not wait for the animation. */
async function runRule(student) {
  await student.click('more');
  await student.get('speed').press('End');
  await student.train();
}

/** Drags between two places on the plot, given as shares of its width and height. */
async function drag(student, from, to) {
  const { x, y, width, height } = await student.get('plane').boundingBox();
  await student.page.mouse.move(x + from[0] * width, y + from[1] * height);
  await student.page.mouse.down();
  await student.page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 4 });
  await student.page.mouse.up();
  await student.settle();
}

scenario('perceptron: dragging the line solves AND, and the link keeps it', async (student) => {
  await student.open('perceptron?weights=1,1,0.3');
  assert.equal(await student.state(), 'ready');
  assert.equal(await student.value('accuracy'), 0.25);
  await drag(student, [0.5, 0.5], [0.62, 0.36]);
  assert.equal(await student.value('accuracy'), 1);
  await student.page.waitForURL((url) => /weights=1,1,-1\.[1-9]/.test(url.hash));
  await student.page.reload();
  assert.equal(await student.value('accuracy'), 1);
  await student.click('next');
  assert.equal(await student.get('gate').getAttribute('data-gate'), 'OR');
});

scenario('perceptron: the keyboard moves the line too', async (student) => {
  await student.open('perceptron?weights=1,1,-1');
  assert.equal(await outputs(student), '0111');
  await student.get('weights-b').press('ArrowLeft');
  await student.settle();
  assert.equal(await outputs(student), '0001');
});

scenario('perceptron: a step corrects a mistake, and reset undoes it', async (student) => {
  await student.open('perceptron?weights=0,0,0&rate=0.5');
  assert.match(await verdict(student), /no line/);
  await student.click('step');
  assert.equal(await student.state(), 'paused');
  assert.equal(await student.value('working'), -0.5);
  await student.click('reset');
  assert.deepEqual([await student.state(), await student.value('working')], ['ready', 0]);
});

scenario('perceptron: a solution is one click away', async (student) => {
  await student.open('perceptron?tab=hidden');
  assert((await student.value('accuracy')) < 1);
  await student.click('solution');
  assert.equal((await student.all('working')).map(({ value }) => value).join(''), '00010111');
  assert.equal(await outputs(student), '0110');
});

scenario('perceptron: hidden units that confuse two points are told so', async (student) => {
  await student.open('perceptron?tab=hidden&h1=1,1,-0.5&h2=1,1,-0.5');
  assert.match(await verdict(student), /\(0, 1\) and \(1, 1\) land on one spot/);
});

scenario('perceptron: weights out of range are refused with the limit', async (student) => {
  await student.open('perceptron?weights=1,99,0');
  assert.match(await student.get('notice').innerText(), /“weights”.*from -10 to 10/);
  assert.equal(await student.value('accuracy'), 0.5);
});

scenario('perceptron: the rule’s result survives, and a nudge does not make it the student’s', async (student) => {
  await student.open('perceptron?gate=nand&speed=max');
  await student.train();
  await student.click('tab-hidden');
  await student.click('tab-line');
  await student.page.reload();
  await student.until('done');
  assert.equal(await outputs(student), '1110');
  await student.get('weights-w1').press('ArrowLeft');
  await student.get('weights-w1').press('ArrowRight');
  await student.settle();
  assert.match(await verdict(student), /with the rule’s help/);
  assert(!(await student.isSolved('nand')));
});

scenario('perceptron: the rule separates one’s own points, and a file without classes leaves them alone', async (student) => {
  const choose = (name, label) => {
    const rows = Array.from({ length: 40 }, (_, i) => `${900 + 2.5 * i},${((i * 7) % 11) / 10},${label(i)}`);
    return student.get('file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(['x,y,label', ...rows].join('\n')) });
  };
  await student.open('perceptron?tab=own&speed=max');
  await choose('groups.csv', (i) => (i < 20 ? 'low' : 'high'));
  await student.get('verdict').waitFor();
  await student.train();
  assert.match(await verdict(student), /a line separates all 40 points/);
  await choose('prices.csv', (i) => 1.37 * i);
  assert.match(await student.get('error').innerText(), /class/);
  assert.equal(await student.value('accuracy'), 1);
});

lesson('perceptron', {
  'separate-four-points-with-a-line': (student) => student.fill('weights-b', '-1.3'),
  'the-bias-slides-the-line': (student) => student.fill('weights-b', '-0.7'),
  'the-weights-turn-the-line': async (student) => {
    for (const [key, value] of Object.entries({ w1: '-1', w2: '-1', b: '1.2' })) await student.fill(`weights-${key}`, value);
  },
  'the-perceptron-can-learn': (student) => student.train(),
  'a-harder-task': (student) => student.train(),
  'the-hidden-layer-moves-the-points': (student) => student.fill('y-b', '-0.3'),
});

experiments('perceptron', {
  'A line for AND': async (student) => {
    assert.deepEqual([await outputs(student), await student.value('accuracy')], ['0001', 1]);
    await student.fill('weights-b', '-0.5');
    assert.equal(await outputs(student), '0111');
  },
  'Learn OR from a bad start': async (student) => {
    assert((await student.value('accuracy')) < 1);
    await runRule(student);
    assert.equal(await outputs(student), '0111');
    assert.match(await verdict(student), /converged/);
  },
  'Ask it for XOR': async (student) => {
    await runRule(student);
    assert((await student.value('accuracy')) <= 0.75);
    assert.match(await verdict(student), /cycle for ever/);
  },
  'Wire it this way': async (student) => {
    const h = (await student.all('working')).map(({ value }) => value);
    assert.deepEqual(h.slice(2, 4), h.slice(4, 6));
    assert.equal(await student.value('accuracy'), 1);
  },
});

challenges('perceptron', {
  nand: async (student) => {
    for (const row of [0, 1, 2, 3]) await student.click(`target-${row}`);
    for (const [key, value] of Object.entries({ w1: '-1', w2: '-1', b: '1.5' })) await student.fill(`weights-${key}`, value);
  },
  'rule-on-xor': async (student) => {
    await student.click('gate-xor');
    await runRule(student);
  },
  'other-gate': async (student) => {
    await student.click('target-0');
    await runRule(student);
  },
  'another-xor': (student) => student.open('perceptron?tab=hidden&h1=1,1,-0.5&h2=-1,-1,1.5&y=1,1,-1.5'),
});
