import assert from 'node:assert/strict';

import { assertNear, challenges, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';

const ratio = (student, activation) => student.value(`ratio-${activation}`);

function assertBetween(value, low, high) {
  assert(low <= value && value <= high, `${value} is not between ${low} and ${high}`);
}

scenario('activations: the matrices on the page multiply out to the one beside them', async (student) => {
  await student.open('activations?layers=3,2&c=1.5');
  assert.equal(await student.state(), 'ready');
  const [w3, w2, w1, whole] = await student
    .get('matrix')
    .evaluateAll((all) => all.map((m) => [...m.querySelectorAll('tr')].map((row) => [...row.cells].map((cell) => Number(cell.dataset.value)))));
  const times = (a, b) => a.map((row) => b[0].map((_, j) => row.reduce((sum, value, k) => sum + 1.5 * value * b[k][j], 0)));
  times(times(w3, w2), w1)[0].forEach((value, i) => assertNear(whole[0][i], value, 1e-5));
});

scenario('activations: a linear stack still learns AND', async (student) => {
  await student.open('activations?gate=and&speed=max');
  await student.train();
  assert.equal(await student.value('accuracy'), 1);
});

scenario('activations: each function has its value and its slope', async (student) => {
  await student.open('activations?tab=functions&a=-1');
  const [e, sigmoid] = [Math.exp(-1), 1 / (1 + Math.E)];
  const expected = {
    sigmoid: [sigmoid, sigmoid * (1 - sigmoid)],
    tanh: [Math.tanh(-1), 1 / Math.cosh(1) ** 2],
    relu: [0, 0],
    elu: [e - 1, e],
    linear: [-1, 1],
    step: [0, 0],
  };
  for (const [name, [value, slope]] of Object.entries(expected)) {
    await student.click(`function-${name}`);
    assertNear(await student.value('value'), value, 1e-5);
    assertNear(await student.value('slope'), slope, 1e-5);
  }
});

scenario('activations: too many or too wide layers are refused with the limit', async (student) => {
  await student.open('activations');
  await student.enter('layers', '7');
  assert.match(await student.get('notice').innerText(), /from 1 to 6/);
  await student.enter('layers', '2,2,2,2,2');
  assert.match(await student.get('notice').innerText(), /at most 4/);
  assert.equal(await student.get('layers').inputValue(), '3, 2');
  await student.enter('layers', '');
  assert.equal(await student.value('gap'), 0);
});

scenario('activations: the largest multiplication fits its card', async (student) => {
  await student.open('activations?layers=6,6,6,6');
  for (const width of [1366, 390]) {
    await student.page.setViewportSize({ width, height: 800 });
    await student.settle();
    const edges = await student.get('matrix').evaluateAll((all) => all.map((matrix) => matrix.getBoundingClientRect().right));
    assert(edges.length === 7 && Math.max(...edges) < width, `at ${width}`);
  }
});

lesson('activations', {
  'a-network-without-a-curve': (student) => student.train(),
  'the-weights-multiply': async (student) => {
    const numbers = await student.get('matrix').locator('td').allInnerTexts();
    assert.deepEqual([0, 3, 1, 5, 7].map((cell) => numbers[cell]), ['0.41', '1.04', '−0.35', '0.30', '0.32']);
  },
  'a-curve-changes-everything': (student) => student.train(),
  'flat-parts-stop-learning': (student) => student.fill('a', '0.1'),
  'a-slope-of-exactly-1': (student) => student.fill('a', '1'),
  'the-starting-weights-matter-too': (student) => student.fill('scale', '9'),
  'the-gradient-can-also-explode': (student) => student.fill('scale', '8'),
  'units-that-never-switch-on': (student) => student.fill('bias', '0.2'),
});

experiments('activations', {
  'Train a linear stack': async (student) => {
    await student.page.getByText('57 parameters', { exact: true }).waitFor();
    assert((await student.value('gap')) < 1e-5);
    await student.train();
    assert((await student.value('gap')) < 1e-5);
    assertNear(await student.value('loss'), Math.LN2, 1e-3);
    assert((await student.value('accuracy')) <= 0.75);
  },
  'Put a bend in': async (student) => {
    await student.train();
    assert.equal(await student.value('accuracy'), 1);
    assert((await student.value('gap')) > 0.5);
  },
  'Saturate a tanh': async (student) => assert((await student.value('slope')) < 0.01),
  'Eight layers deep': async (student) => {
    assert((await ratio(student, 'sigmoid')) < 1e-4);
    assertBetween(await ratio(student, 'relu'), 0.07, 0.14);
    assertBetween(await ratio(student, 'tanh'), 0.26, 0.42);
  },
  'Switch to He’s weights': async (student) => {
    assertBetween(await ratio(student, 'relu'), 0.7, 1.5);
    assert((await ratio(student, 'sigmoid')) < 0.01);
  },
  'Make the weights too large': async (student) => {
    for (const name of ['tanh', 'relu', 'elu']) assert((await ratio(student, name)) > 100, name);
  },
  'Push the biases down': async (student) => {
    assert((await student.value('dead-relu')) > 0.5);
    assert.deepEqual([await ratio(student, 'relu'), await student.value('dead-elu')], [0, 0]);
  },
});

challenges('activations', {
  'deep-and-linear': async (student) => {
    await student.enter('layers', '6,6,6,6');
    await student.train();
    assertNear(await student.value('loss'), Math.LN2, 1e-3);
  },
  saturate: async (student) => {
    await student.click('tab-functions');
    await student.fill('a', '5');
  },
  'steady-relu': async (student) => {
    await student.click('tab-depth');
    await student.fill('depth', '20');
    await student.get('init').getByText('He').click();
  },
  'dead-relus': async (student) => {
    await student.click('tab-depth');
    await student.fill('bias', '-1');
  },
});
