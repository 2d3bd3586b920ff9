// The rules that hold in every lab: no number is lost, swapped or undefined, and a link repeats a result.
// Each lab gets a short random sequence of actions. CHALKNET_SEED=7 tries other sequences.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { eventually, scenario } from './support/index.mjs';
import { LABS } from './support/pages.mjs';

const SEED = Number(process.env.CHALKNET_SEED ?? 1);
const ACTIONS = 4;

/** Settings that make each lab quick, whether it has a run, and the quick tabs to look at. */
const QUICK = {
  perceptron: { query: 'speed=max', runs: true, tabs: ['hidden', 'own'] },
  xor: { query: 'data=moons&points=60&epochs=40&speed=max', runs: true, tabs: ['hidden', 'gradient', 'step', 'seeds'] },
  activations: { query: 'epochs=40&speed=max', runs: true, tabs: ['functions', 'depth'] },
  features: { query: 'restaurants=40&rounds=10&speed=max', runs: true, tabs: ['build', 'units', 'data', 'own'] },
  digits: { query: 'layers=&epochs=1&batch=512', runs: true, tabs: ['mistakes', 'files'] },
  text: { query: '', tabs: ['tokens', 'vectors', 'arrows'] },
  counts: { query: '', tabs: ['idf', 'svd', 'neighbours', 'map', 'search'] },
  word2vec: { query: 'tab=slowly&slow-epochs=2&speed=max', runs: true, tabs: ['cost'] },
  words: { query: 'vectors=skipgram', tabs: ['axes', 'odd'] },
  brown: { query: 'corpus=shakespeare&words=60&classes=8', runs: true, tabs: ['merges'] },
  evaluate: { query: 'without=pretrained', tabs: [] },
  reviews: { query: 'size=60&features=200', runs: true, tabs: ['hand'] },
  context: { query: '', tabs: ['senses'] },
};

/** These choose other data, a slow model or a slow pace. Each lab's own tests cover them. */
const SLOW_CONTROLS = /^(corpus|matrix|vectors|versus|model|size|speed|timeline|distort|strokes|shared)$/;
/** These figures are measured by the clock. */
const TIMED_FIGURES = /seconds|speed|time/;

/** Picks from lists by the Lehmer generator. */
function picker(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48_271) % 2_147_483_647;
    return list[Math.floor(state / 256) % list.length];
  };
}

/** The lab's figures, as `id=value`. */
async function figures(student) {
  const all = await student.page
    .locator('main [data-testid][data-value]')
    .evaluateAll((shown) => shown.map(({ dataset }) => [dataset.testid, dataset.value]));
  return all.filter(([id]) => !TIMED_FIGURES.test(id)).map((pair) => pair.join('='));
}

async function assertSound(student, story) {
  assert.deepEqual((await figures(student)).filter((figure) => /=-?(NaN|inf)$/.test(figure)), [], story.join(', '));
  assert.doesNotMatch(await student.page.locator('main').innerText(), /\bNaN\b|\bmy-[0-9a-f]{6}/, story.join(', '));
  assert.deepEqual(await student.get('error').allInnerTexts(), [], story.join(', '));
}

/** Changes one visible control by a little, and says which. */
async function changeControl(student, pick) {
  const kinds = 'input[type=range], input[role=switch], select, .segmented';
  const ids = await student.page
    .locator(`main [data-testid]:is(${kinds}):enabled, main .segmented[data-testid]`)
    .evaluateAll((all) => all.filter((it) => it.checkVisibility()).map((it) => it.dataset.testid));
  const id = pick(ids.filter((name) => !SLOW_CONTROLS.test(name)));
  if (!id) return 'no control';
  const control = student.get(id).first();
  const { kind, value, min, options } = await control.evaluate((it) => ({
    kind: it.type ?? 'segmented',
    value: it.value,
    min: it.min,
    options: [...(it.options ?? [])].map((option) => option.value),
  }));
  if (kind === 'range') await control.press(value === min ? 'ArrowRight' : 'ArrowLeft');
  else if (kind === 'checkbox') await control.click();
  else if (kind === 'segmented') await control.locator('[aria-pressed=false]').first().click();
  else await control.selectOption(pick(options.filter((option) => option !== value)) ?? value);
  await student.settle();
  return `change ${id}`;
}

async function train(student) {
  await student.train();
  return 'train';
}

async function reset(student) {
  await student.click('reset');
  return 'reset';
}

async function visitTab(student, key) {
  const current = await student.page.locator('[role=tab][aria-selected=true]').first().getAttribute('data-testid');
  await student.click(`tab-${key}`);
  await assertSound(student, [`tab ${key}`]);
  await student.click(current);
}

/** A slider's address follows it a moment later, and a change within a second would join its entry in the history. */
const endGesture = (student) => student.page.waitForTimeout(450);

test('rules: every lab is in the list', () => assert.deepEqual(Object.keys(QUICK).sort(), [...LABS].sort()));

for (const [index, [lab, { query, runs, tabs }]] of Object.entries(QUICK).entries()) {
  scenario(`rules, ${lab}: a result survives a tab, Back and a reload, and its link repeats it`, async (student) => {
    const pick = picker(1000 * SEED + index);
    const story = [`seed ${SEED}`];
    await student.open(`${lab}?${query}`);
    for (let count = 0; count < ACTIONS; count += 1) {
      const act = runs ? pick([changeControl, changeControl, changeControl, train, reset]) : changeControl;
      story.push(await act(student, pick));
      await assertSound(student, story);
    }
    if (runs) story.push(await train(student));
    await endGesture(student);
    const [link, result] = [student.page.url(), await figures(student)];
    assert(result.length > 0, 'the lab shows no figure');
    const assertSame = async (after) => {
      story.push(after);
      await student.settle();
      await eventually(async () => assert.deepEqual(await figures(student), result, `${story.join(', ')}: ${link}`));
      await assertSound(student, story);
    };

    if (tabs.length) await visitTab(student, pick(tabs));
    await assertSame('another tab');

    const entries = () => student.page.evaluate(() => history.length);
    const before = await entries();
    story.push(await changeControl(student, pick));
    if ((await entries()) > before) await student.page.goBack();
    await assertSame('Back');

    await student.page.reload();
    await student.get('status').waitFor();
    await assertSame('reload');

    // A new tab has no history, so it has only the link to go by.
    await student.page.close();
    student.page = await student.context.newPage();
    await student.open(link.split('#/')[1]);
    if (runs && (await student.state()) !== 'done') await student.train();
    await assertSame('its link');
  });
}

scenario('rules: a link is followed, even if the page changes a setting in the same instant', async (student) => {
  for (const from of ['xor', 'learn/xor']) {
    await student.open(from);
    await student.get('data-moons').waitFor({ state: 'attached' });
    await student.page.evaluate(() => {
      location.hash = '#/perceptron';
      document.querySelector('[data-testid="data-moons"]').click();
    });
    await eventually(async () => assert.match(await student.page.title(), /perceptron/i));
    assert.match(student.page.url(), /#\/perceptron$/);
  }
});

scenario('rules: a paused run comes back after another page and in Learn, and leaving a long run asks first', async (student) => {
  const place = async () => [await student.state(), await student.value('epoch'), await student.value('loss')];
  await student.open('xor?speed=10');
  await student.click('train');
  await eventually(async () => assert((await student.value('epoch')) > 3));
  await student.fill('rate', '8');
  await student.click('tab-gradient');
  await student.click('tab-network');
  assert.equal(await student.state(), 'running');

  await eventually(async () => assert(Number((await student.all('status'))[0].seconds) > 10));
  const questions = [];
  student.page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await student.page.locator('header a').first().click();
  await eventually(() => assert.match(questions.join(), /still working/));
  await eventually(() => assert.match(student.page.url(), /#\/xor\?/));
  assert.equal(await student.state(), 'running');

  await student.click('train');
  await student.get('link-note').waitFor();
  await endGesture(student);
  const paused = await place();
  await student.open('glossary');
  await student.page.goBack();
  await eventually(async () => assert.deepEqual(await place(), paused));
  assert.equal(questions.length, 1);
  await student.get('altered').waitFor();

  await student.open('learn/xor?step=training-can-get-stuck');
  await student.click('train');
  await eventually(async () => assert((await student.value('epoch')) > 3));
  await student.click('train');
  await endGesture(student);
  const inLesson = await place();
  await student.click('learn-explore');
  await eventually(async () => assert.deepEqual(await place(), inLesson));
});

scenario('rules: a mistyped id is named, in every lab that takes one', async (student) => {
  const links = ['perceptron?tab=own&points', 'xor?data', 'features?tab=own&table', 'digits?model', 'text?file'];
  links.push('counts?matrix=words&corpus', 'word2vec?tab=scale&corpus', 'words?vectors', 'brown?corpus', 'reviews?data');
  const unnamed = [];
  for (const link of links) {
    await student.open(`${link}=pretrianed`);
    const messages = async () => (await student.page.locator('.message').allInnerTexts()).join(' ');
    // Some labs fetch nothing until they are started.
    if (!(await messages()) && (await student.get('train').count())) await student.click('train');
    const said = await messages();
    if (/cargo|xtask/.test(said) || !/pretrianed|“data”/.test(said)) unnamed.push(`${link}: ${said}`);
  }
  assert.deepEqual(unnamed, []);
});
