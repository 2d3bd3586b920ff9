// Every page and tab by keyboard alone, and without motion for those who ask for none.

import assert from 'node:assert/strict';

import { eventually, scenario } from './support/index.mjs';
import { LABS, OTHERS } from './support/pages.mjs';

/** The plots that are dragged or drawn on, and a control that does the same. */
const IN_PLACE_OF_DRAGGING = {
  'perceptron plane': '[data-testid=weights-w1], [data-testid=h1-w1]',
  'perceptron hidden-plane': '[data-testid=y-w1]',
  'activations values': '[data-testid=a]',
  'activations slopes': '[data-testid=a]',
};

/** Runs in the page. Notes each control that gets the focus, and whether that shows. */
function watchFocus() {
  // Beyond the last control the focus would leave the page, where it cannot be followed.
  window.end ??= Object.assign(document.createElement('button'), { textContent: 'End' });
  document.body.append(window.end);
  window.reached = new Set();
  window.unmarked = new Set();
  const isMarked = (element) => element && getComputedStyle(element).outlineStyle !== 'none';
  document.body.onkeyup = () => {
    const control = document.activeElement;
    window.reached.add(control);
    const holder = control.closest('label');
    if (!isMarked(control) && !isMarked(holder)) window.unmarked.add(control.outerHTML.slice(0, 140));
  };
}

/** Runs in the page. What a mouse can work, and the Tab key has not reached. */
function missed() {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  // Within these the arrow keys take over, and a label stands for its input.
  const group = (element) => element.closest('[role=tablist], .sheet') ?? element.closest('label, button, [role=button], a, summary') ?? element;
  const isReached = (element) => [...window.reached].some((stop) => group(element).contains(stop));
  return [...document.querySelectorAll('.app *')]
    .filter((element) => element.matches('a[href], button, input, select, textarea, summary') || ['pointer', 'grab', 'help'].includes(getComputedStyle(element).cursor))
    .filter((element) => isShown(element) && !element.matches(':disabled, option') && !isReached(element))
    .map((element) => element.outerHTML.slice(0, 140));
}

/** Tabs from the top of the page to its end. */
async function faults(student, name) {
  const { page } = student;
  await page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
  await student.settle();
  await page.evaluate(watchFocus);
  await page.locator('.brand').focus();
  await page.keyboard.press('Shift');
  const stops = await page.locator('a[href], button, input, select, textarea, summary, [tabindex], .scroll').count();
  const isAtEnd = () => page.evaluate(() => document.activeElement === window.end);
  let presses = 0;
  for (; presses <= 2 * stops && !(await isAtEnd()); presses++) await page.keyboard.press('Tab');

  const found = presses > 2 * stops ? ['the focus is trapped'] : [];
  found.push(...(await page.evaluate(missed)).map((html) => `out of reach: ${html}`));
  found.push(...(await page.evaluate(() => [...window.unmarked])).map((html) => `no focus ring: ${html}`));
  for (const { testid } of await page.locator('canvas.draws').evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })))) {
    const control = IN_PLACE_OF_DRAGGING[`${name} ${testid}`];
    if (!control || !(await page.locator(control).count())) found.push(`only a pointer can drag ${testid}`);
  }
  const moving = await page.evaluate(() => {
    const moves = ({ transitionDuration, animationName }) => transitionDuration !== '0s' || animationName !== 'none';
    return [...document.querySelectorAll('.app *')].filter((element) => moves(getComputedStyle(element))).length;
  });
  return moving ? [...found, `${moving} elements move`] : found;
}

for (const name of [...OTHERS, ...LABS]) {
  const walk = async (student) => {
    await student.open(name);
    const found = await faults(student, name);
    const tabs = student.page.getByRole('tablist').first().getByRole('tab');
    for (let index = 1; index < (await tabs.count()); index++) {
      await tabs.nth(index - 1).press('ArrowRight');
      await student.settle();
      const tab = await tabs.nth(index).innerText();
      found.push(...(await faults(student, name)).map((fault) => `${tab}, ${fault}`));
    }
    assert.deepEqual(found, []);
  };
  scenario(`keyboard: ${name || 'home'}`, walk, { reducedMotion: 'reduce' });
}

const focused = (student) => student.page.evaluate(() => document.activeElement.dataset.testid ?? document.activeElement.ariaLabel);

scenario('keyboard: the focus moves on from a control that is disabled or removed', async (student) => {
  await student.open('xor?tab=step&stage=2');
  await student.get('stage-back').press('Enter');
  await eventually(async () => assert.equal(await focused(student), 'stage-next'));

  await student.open('words');
  await student.get('result').first().press('Enter');
  await student.page.getByRole('heading', { name: 'Nearest to queen' }).waitFor();
  assert.equal(await student.page.locator('.words-results :focus').count(), 1);
});

scenario('keyboard: a plot opens as a table, and gives the focus back', async (student) => {
  await student.open('perceptron');
  const menu = student.page.locator('.plot-menu > button').first();
  for (const close of [() => student.page.keyboard.press('Escape'), () => student.page.getByRole('button', { name: 'Close' }).press('Enter')]) {
    await menu.press('Enter');
    await student.get('show-table').press('Enter');
    await student.page.locator('dialog[open] td').first().waitFor();
    await close();
    await eventually(async () => assert.match((await focused(student)) ?? '', /^Table and exports/));
  }
});

scenario('keyboard: a menu closes when the focus leaves it', async (student) => {
  await student.open('');
  await student.page.getByRole('button', { name: 'Labs' }).press('Enter');
  await student.page.locator('.menu-panel a').last().press('Tab');
  await student.page.locator('.menu-panel').waitFor({ state: 'detached' });
});

scenario('keyboard: N and P go through a plot’s dots, and Enter picks one', async (student) => {
  await student.open('xor?tab=step');
  const picked = new Set();
  for (let dot = 0; dot < 4; dot++) {
    await student.get('pick').press('n');
    await student.get('pick').press('Enter');
    await student.settle();
    picked.add(await student.get('point').inputValue());
  }
  assert.equal(picked.size, 4);

  await student.open('words');
  await student.get('map').press('p');
  const word = await student.page.locator('.tooltip strong').innerText();
  await student.get('map').press('Enter');
  await student.page.getByRole('heading', { name: `Nearest to ${word}` }).waitFor();
});

scenario('keyboard: points are drawn and words are selected without a pointer', async (student) => {
  await student.open('xor');
  await student.get('draw').press('Enter');
  await student.enter('brush-at', '0.5, 0.5');
  assert.match(student.page.url(), /add=0\.5/);

  await student.open('words?tab=map&count=1000&q=music');
  await student.get('pick-neighbours').press('Enter');
  await student.get('selection').waitFor();
});

scenario('keyboard: an experiment brings its advice to the lab, and leads back to its place', async (student) => {
  await student.open('activations');
  await student.get('to-lesson').press('Enter');
  assert.equal(await focused(student), 'lesson');
  const button = student.get('experiment').getByText('Saturate a tanh');
  await button.press('Enter');
  await eventually(async () => assert.equal(await focused(student), 'guide'));
  assert.match(await student.get('guide').innerText(), /Saturate a tanh.*the slope is\s+already below/s);
  assert((await student.value('slope')) < 0.01);
  await student.get('back-to-lesson').press('Enter');
  await student.get('guide').waitFor({ state: 'detached' });
  assert(await button.evaluate((link) => link === document.activeElement));
});
