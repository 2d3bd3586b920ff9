// The player, with the course's own lessons. Each lab's test completes its lesson.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { LAPTOP, PHONE, ROOT, eventually, scenario } from './support/index.mjs';
import { assertGoalsAreMet, eachStep, layoutFaults, showMe, step } from './support/learn.mjs';
import { LABS } from './support/pages.mjs';

const PROJECTOR = { width: 1280, height: 720 };

/** Runs in the page. What a room could not read or see. */
function slideFaults() {
  const sizes = [...document.querySelectorAll('.learn-text :is(h2, p, li, .lesson-options button)')]
    .filter((it) => it.checkVisibility() && !it.matches('.visually-hidden'))
    .map((it) => parseFloat(getComputedStyle(it).fontSize));
  const excess = (box) => (box ? box.scrollHeight - box.clientHeight : 0);
  return [
    Math.min(...sizes) < 32 && `text of ${Math.min(...sizes)} px`,
    ...['html', '.learn-text', '.learn-lab'].map((part) => excess(document.querySelector(part)) > 1 && `${part} scrolls by ${excess(document.querySelector(part))} px`),
    document.querySelector('.learn-nav').getBoundingClientRect().bottom > innerHeight && 'Next is off the screen',
  ].filter(Boolean);
}

async function present(student, value) {
  await student.page.evaluate((value) => (location.hash += `&present=${value}`), value);
  await student.page.locator(value === 'on' ? '.slides' : '.learn-page:not(.slides)').waitFor();
  await student.settle();
}

for (const lab of LABS) {
  scenario(`layout: each step of ${lab} fits a laptop, a phone and a slide`, async (student) => {
    const found = [];
    await eachStep(student, lab, async ({ id, index }) => {
      if (await student.get('load-model').first().isVisible()) await student.click('load-model');
      for (const screen of [PHONE, LAPTOP]) {
        await student.page.setViewportSize(screen);
        await student.settle();
        // A picture takes a moment to find its size.
        const fits = async () => assert.deepEqual(await layoutFaults(student), []);
        await eventually(fits, 5000).catch(({ actual }) => found.push(`${id}, ${screen.width} px: ${actual}`));
        await student.savePicture(`${lab}/${screen === PHONE ? 'phone' : 'laptop'}-${index.padStart(2, '0')}`);
      }
      await student.page.setViewportSize(PROJECTOR);
      await present(student, 'on');
      const fits = async () => assert.deepEqual(await student.page.evaluate(slideFaults), []);
      await eventually(fits, 5000).catch(({ actual }) => found.push(`${id}, slide: ${actual}`));
      await student.savePicture(`slides/${lab}-${index.padStart(2, '0')}`);
      await present(student, 'off');
    });
    assert.deepEqual(found, []);
  });
}

scenario('learn: Start, skip, get help, visit Explore, and continue after a reload', async (student) => {
  await student.open('');
  assert.equal(await student.get('start').innerText(), 'Start');
  await student.click('start');
  assert.match(student.page.url(), /#\/learn\/perceptron/);

  await student.open('learn/xor?step=the-slope-of-the-loss');
  const { index } = await step(student);
  await showMe(student);
  await assertGoalsAreMet(student, 'Show me');
  const slope = await student.value('slope');
  await student.click('learn-explore');
  assert.equal(await student.value('slope'), slope);
  await student.click('to-learn');
  assert.deepEqual([(await step(student)).index, await student.value('slope')], [index, slope]);

  await student.click('learn-next');
  await student.enter('learn-answer', '0.0027');
  assert.match(await student.get('learn-feedback').innerText(), /derivative is negative/);
  await student.click('learn-next');
  await student.page.goBack();
  await eventually(async () => assert.equal(await student.get('learn-answer').inputValue(), '0.0027'));
  const left = await step(student);
  assert.equal(left.done, 'false');

  await student.page.getByRole('link', { name: 'Chalknet' }).click();
  await student.page.waitForTimeout(500);
  await student.page.reload();
  assert.equal(await student.get('start').innerText(), 'Continue');
  assert.equal((await student.all('steps-done')).find(({ lab }) => lab === 'xor').value, '1');
  await student.click('start');
  assert.equal((await step(student)).id, left.id);
});

scenario(
  'learn: by keyboard a term opens in place, a pointer lights the picture, and the code opens',
  async (student) => {
    const focused = () => student.page.evaluate(() => document.activeElement.dataset.testid ?? document.activeElement.id);
    await student.open('learn/xor?step=the-slope-of-the-loss');
    await student.get('term').getByText('derivative', { exact: true }).press('Enter');
    assert.match(await student.get('definition').innerText(), /slope of a curve/);
    await student.page.keyboard.press('Escape');
    await student.get('definition').waitFor({ state: 'detached' });
    assert.equal(await focused(), 'term');

    const outline = () => student.get('loss-curve').evaluate((part) => getComputedStyle(part).outlineStyle);
    assert.equal(await outline(), 'none');
    await student.get('pointer').focus();
    await eventually(async () => assert.equal(await outline(), 'solid'));
    assert(await student.page.locator('.learn-lab [data-control=w] .control-help').isVisible());

    await student.get('learn-next').press('Enter');
    await eventually(async () => assert.equal(await focused(), 'learn-title'));
    const fonts = () => student.page.evaluate(() => [...document.fonts].filter((it) => it.status === 'loaded').map((it) => it.family));
    await eventually(async () => assert((await fonts()).includes('Maths')));

    await student.open('learn/xor?step=backward-to-every-weight');
    await student.get('code').press('Enter');
    const listing = await student.get('listing').innerText();
    assert.match(listing, /fn backpropagate/);
    assert((await readFile(`${ROOT}/crates/nn/src/plain_backprop.rs`, 'utf8')).includes(listing.trim()));
    await student.page.keyboard.press('Escape');
    await eventually(async () => assert.equal(await focused(), 'code'));
  },
  { reducedMotion: 'reduce' },
);

scenario(
  'slides: a clicker turns the pages, a link keeps the slides, and a panel fills the screen',
  async (student) => {
    await student.open('learn/xor?step=1&present=on');
    const place = () => student.page.evaluate(() => `${location.hash} ${document.querySelector('.learn-text').scrollLeft}`);
    for (let presses = 0; (await step(student)).index !== '9'; presses++) {
      const before = await place();
      await student.page.keyboard.press(['PageDown', 'ArrowRight'][presses % 2]);
      await student.settle();
      assert.notEqual(await place(), before);
    }

    await student.open('learn/xor?step=2');
    await student.page.keyboard.press('PageUp');
    await eventually(async () => assert.equal((await step(student)).index, '1'));
    await student.get('boundary').hover();
    await student.page.keyboard.press('f');
    await eventually(async () => assert((await student.get('boundary').boundingBox()).width > 0.9 * PROJECTOR.width));
  },
  { viewport: PROJECTOR },
);
