// What a test file needs. Each test gets a new tab and server, and fails on any console error.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { answer, assertGoalsAreMet, assertNoGoalIsMet, eachStep, openGoals, step } from './learn.mjs';
import { TIMEOUT_MS, Student, eventually, launch } from './student.mjs';

export { LAPTOP, PHONE, assertNear, eventually } from './student.mjs';
export { ROOT, SITE } from './server.mjs';

let browser;
after(async () => (await browser)?.close());

/** `options` go to `Student.arrive`; `expected` matches the console errors that the test provokes. */
export function scenario(name, run, { expected = /^$/, ...options } = {}) {
  test(name, async () => {
    const student = await Student.arrive(await (browser ??= launch()), options);
    try {
      await run(student);
      assert.deepEqual(student.errors.filter((error) => !expected.test(error)), []);
    } catch (error) {
      await student.savePicture(`failed/${name}`);
      throw error;
    } finally {
      await student.leave();
    }
  });
}

/** Checks the claim that a lesson makes of each experiment. `claims` are keyed by the buttons' texts. */
export function experiments(lab, claims) {
  scenario(`${lab}: every experiment in the lesson has a checked claim`, async (student) => {
    await student.open(lab);
    assert.deepEqual((await student.get('experiment').allTextContents()).sort(), Object.keys(claims).sort());
  });
  for (const [button, claim] of Object.entries(claims)) {
    scenario(`${lab}, experiment: ${button}`, async (student) => {
      await student.open(lab);
      await student.get('experiment').getByText(button, { exact: true }).click();
      await student.settle();
      await claim(student);
    });
  }
}

async function predict(student, id) {
  const options = student.challenge(id).getByTestId('predict').getByRole('button');
  if (await options.count()) await options.first().click();
  await student.settle();
}

/** The link for a solved challenge, from the file that a student hands in. */
async function exportedLink(student, id) {
  const goal = await student.challenge(id).locator('p').first().innerText();
  await student.open('');
  const { bytes } = await student.download(() => student.click('export-progress'));
  const row = bytes.toString().split(/\r?\n/).find((line) => line.includes(goal));
  return row.match(/http[^#]*#\/([^"]*)"?$/)[1];
}

/** A marker opens the link in a browser of their own, and presses the first play button if there is one. */
async function replay(link, { lab, id, press }) {
  const marker = await Student.arrive(await browser);
  try {
    await marker.open(lab);
    await predict(marker, id);
    await marker.open(link);
    const play = marker.page.locator('.transport .primary').first();
    if (press) await press(marker);
    else if (!(await marker.isSolved(id)) && (await play.count())) await play.click();
    await eventually(async () => assert(await marker.isSolved(id), `${link} does not replay`), TIMEOUT_MS);
    assert.deepEqual(marker.errors, []);
  } finally {
    await marker.leave();
  }
}

/**
 * Shows that each challenge starts unsolved, can be solved, and is replayed by its exported link.
 * `solutions` are keyed by their ids, as are `replays`, for those that this button does not replay.
 */
export function challenges(lab, solutions, replays = {}) {
  scenario(`${lab}: every challenge has a solution, and none starts solved`, async (student) => {
    await student.open(lab);
    const listed = await student.all('challenge');
    assert(listed.length >= 3);
    assert.deepEqual(listed.map(({ id }) => id).sort(), Object.keys(solutions).sort());
    assert.deepEqual(listed.filter(({ solved }) => solved !== 'false'), []);
  });
  for (const [id, solve] of Object.entries(solutions)) {
    scenario(`${lab}, challenge: ${id}`, async (student) => {
      await student.open(lab);
      await predict(student, id);
      assert(!(await student.isSolved(id)));
      await solve(student);
      await eventually(async () => assert(await student.isSolved(id)));
      await replay(await exportedLink(student, id), { lab, id, press: replays[id] });
    });
  }
}

/**
 * Completes a lab's lesson through the visible controls alone. `actions` are keyed by the ids of the
 * steps that have goals. Each starts from the lab as the steps before left it.
 */
export function lesson(lab, actions) {
  scenario(`${lab}: a student completes the lesson`, async (student) => {
    const unused = new Set(Object.keys(actions));
    await eachStep(student, lab, async ({ id }) => {
      await assertNoGoalIsMet(student, id);
      if (unused.delete(id)) await actions[id](student);
      else assert.equal(await openGoals(student).count(), 0, `${id} has a goal, and no action`);
      await assertGoalsAreMet(student, id);
      await answer(student, lab);
      await eventually(async () => assert.equal((await step(student)).done, 'true', `${id} is not done`));
    });
    assert.deepEqual([...unused], [], 'no step has these ids');
  });
}
