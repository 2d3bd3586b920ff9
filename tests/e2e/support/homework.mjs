// Setting, doing and marking homework. The benchmark uses this too.

import { file, give } from './files.mjs';
import { assertGoalsAreMet, step } from './learn.mjs';
import { TIMEOUT_MS } from './student.mjs';

/** The lecturer's copy and the students' copy of an example, from the editor. */
export async function saveCopies(lecturer, example) {
  await lecturer.open('learn/write');
  await lecturer.choose('start-from', `homework/${example}`);
  await lecturer.page.getByRole('heading', { name: 'Before you start' }).waitFor();
  const save = (id) => lecturer.download(() => lecturer.get(id).click());
  return [await save('save-lesson'), await save('save-students')].map(({ name, bytes }) => file(name, bytes));
}

export async function next(student) {
  const index = Number((await step(student)).index) + 1;
  await student.get('learn-next').click();
  await student.page.locator(`[data-testid=learn-step][data-index="${index}"]`).waitFor();
  await student.settle();
}

async function type(student, numbers) {
  for (const [place, number] of numbers.entries()) await student.get('learn-answer').nth(place).fill(number);
}

/** Presses a slider's arrow key until the address has this setting. */
async function slide(student, id, key, setting) {
  for (let presses = 0; presses < 12 && !setting.test(decodeURIComponent(student.page.url())); presses += 1) {
    await student.get(id).press(key);
    await student.page.waitForTimeout(450);
  }
}

/** From the first step of the example on networks to its last. `worked` are the five numbers of its exercises. */
export async function doNetworks(student, { id, worked, written }) {
  await student.fill('student-id', id);
  await next(student);
  for (const weight of ['weights-w1', 'weights-w2']) await student.get(weight).fill('-1');
  await assertGoalsAreMet(student, 'NOR');
  await student.get('learn-choice').nth(1).click();
  await next(student);
  await type(student, worked.slice(0, 2));
  await next(student);
  await type(student, worked.slice(2, 5));
  await next(student);
  await type(student, ['28']);
  await student.enter('layers', '4');
  await student.click('train');
  await assertGoalsAreMet(student, 'XOR');
  await next(student);
  await student.click('feature-x1x1');
  await student.click('feature-x2x2');
  await student.click('train');
  await assertGoalsAreMet(student, 'circles');
  await student.get('learn-written').fill(written);
  await next(student);
  await student.get('learn-choice').first().click();
  // The rate changes during the run, so the link alone would not repeat it.
  await student.click('train');
  await student.until('running');
  await student.click('train');
  await student.until('paused');
  await slide(student, 'rate', 'ArrowRight', /rate=0\.1\b/);
  await student.get('rate').press('ArrowRight');
  await student.click('train');
  await assertGoalsAreMet(student, 'moons');
  await next(student);
}

export const handIn = (student) => student.download(() => student.get('hand-in').click());

/** Gives each student's share of the points, by id. */
export async function mark(lecturer, lesson, handIns, timeout = TIMEOUT_MS) {
  await lecturer.open('mark');
  await give(lecturer, lesson, 'lesson-file');
  await lecturer.get('lesson-points').waitFor();
  await lecturer.get('hand-ins').setInputFiles(handIns);
  await lecturer.get('save-marks').waitFor({ timeout });
  return shares(lecturer);
}

export async function shares(lecturer) {
  return Object.fromEntries((await lecturer.all('mark')).map(({ student, value }) => [student, Number(value)]));
}
