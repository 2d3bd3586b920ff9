// Following a lesson in Learn.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { ROOT } from './server.mjs';
import { TIMEOUT_MS, eventually } from './student.mjs';

/** The open step: its `id`, `index`, `total` and `done`, as text. */
export const step = async (student) => (await student.all('learn-step'))[0];

export const openGoals = (student) => student.page.locator('[data-testid=learn-goal][data-done=false]');

/** Calls `visit` on each step of a lab's lesson, going by the Next button. */
export async function eachStep(student, lab, visit) {
  await student.open(`learn/${lab}?step=1`);
  for (;;) {
    const here = await step(student);
    await visit(here);
    if (here.index === here.total) return;
    await student.get('learn-next').click();
    await student.page.locator(`[data-testid=learn-step][data-index="${Number(here.index) + 1}"]`).waitFor();
    await student.settle();
  }
}

/** A click on nothing counts as using the lab, after which a goal that already holds is ticked. */
export async function assertNoGoalIsMet(student, id) {
  if (!(await student.get('learn-goal').count())) return;
  await student.page.locator('.learn-lab').dispatchEvent('click');
  await student.page.waitForTimeout(150);
  const met = await student.page.locator('[data-testid=learn-goal][data-done=true]').allInnerTexts();
  assert.deepEqual(met, [], `${id}: a goal is met before the student acts`);
}

export async function assertGoalsAreMet(student, id, timeout = TIMEOUT_MS) {
  await eventually(async () => {
    assert.deepEqual(await openGoals(student).allInnerTexts(), [], `${id}: a goal is not met`);
  }, timeout);
}

/** Presses Hint, then "Show me". */
export async function showMe(student) {
  if (await student.get('learn-hint').count()) await student.click('learn-hint');
  await student.click('learn-show');
}

/** Tries each option until one is right, and types each blank's number from the lesson's file. */
export async function answer(student, lab) {
  for (const choice of await student.page.locator('.lesson-choice').all()) {
    for (const option of await choice.getByTestId('learn-choice').all()) {
      await option.click();
      await option.and(student.page.locator('[data-verdict]')).waitFor();
      if ((await option.getAttribute('data-verdict')) === 'right') break;
    }
  }
  const text = (await readFile(`${ROOT}/labs/${lab}/lesson.md`, 'utf8')).split(/^## /m)[(await step(student)).index];
  for (const [place, [, number]] of [...text.matchAll(/\[([^\]]*)\]\([^)]*"answer"\)/g)].entries()) {
    await student.get('learn-answer').nth(place).fill(number);
    await student.get('learn-answer').nth(place).press('Enter');
  }
}

/**
 * What is wrong with the layout of the open step. A row of segments, chips or tabs is one control,
 * and so is a choice. Words of the text that open a definition are not controls.
 */
export function layoutFaults(student) {
  return student.page.evaluate(() => {
    const count = (within) => {
      const all = [...document.querySelectorAll(`${within} :is(a[href], button, input, select, textarea, summary)`)];
      const seen = all.filter((it) => it.checkVisibility() && !it.closest('.plot-menu, .status'));
      const rows = '.segmented, .chips, .tabs, .lesson-options, [role=group], table, svg, ol, ul';
      return new Set(seen.map((it) => it.closest(rows) ?? it)).size;
    };
    const excess = (selector, side) => {
      const box = document.querySelector(selector);
      return box ? box[`scroll${side}`] - box[`client${side}`] : 0;
    };
    const isPhone = innerWidth < 832;
    const paneEnd = document.querySelector('.learn-lab')?.getBoundingClientRect().bottom;
    const controls = [...document.querySelectorAll('.learn-lab :is(.transport button, input, select, textarea)')];
    const hidden = controls.filter((it) => it.checkVisibility() && it.getBoundingClientRect().bottom > paneEnd + 1);
    const limits = [
      ['controls below the end of the pane', hidden.length, 0],
      ['controls in the lab', count('.learn-lab'), 6],
      ['controls in all', count('body'), 15],
      ['px of scroll in the page', Math.max(excess('html', 'Height'), excess('html', 'Width')), 0],
      ['px of sideways scroll in the lab', excess('.learn-lab', 'Width'), 1],
      ['px of scroll in the lab', isPhone ? 0 : excess('.learn-lab', 'Height'), 1],
      ['px of scroll in the text', isPhone ? 0 : excess('.learn-text', 'Height'), 1],
    ];
    const messages = [...document.querySelectorAll('[data-testid=error]')].map((it) => it.textContent);
    const unlit = [...document.querySelectorAll('[data-points]')].map((it) => it.dataset.points).filter((name) => {
      const parts = ['testid', 'control', 'name'].map((key) => `.learn-lab [data-${key}="${name}"]`).join();
      return ![...document.querySelectorAll(parts)].some((part) => part.getClientRects().length);
    });
    return [
      ...limits.filter(([, found, most]) => found > most).map(([what, found]) => `${found} ${what}`),
      ...unlit.map((name) => `“${name}” is pointed at, but not shown`),
      ...messages,
    ];
  });
}
