// docs/teaching.md from "Set" to "Mark", with a lecturer and a student in browser profiles of their own.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';

import { accessFaults } from './support/access.mjs';
import { file, give } from './support/files.mjs';
import { doNetworks, handIn, mark, next, saveCopies, shares } from './support/homework.mjs';
import { ROOT, eventually, scenario } from './support/index.mjs';
import { assertGoalsAreMet, openGoals, showMe, step } from './support/learn.mjs';
import { Student, TIMEOUT_MS } from './support/student.mjs';
import { zip } from './support/zip.mjs';

const ID = 's20260417';
const WRITTEN = '=1+1 <img src=x onerror=alert(1)> A circle is a line in x₁² and x₂².';

/** Gives what `work` gives. */
async function asStudent(lecturer, work) {
  const student = await Student.arrive(lecturer.context.browser());
  try {
    const result = await work(student);
    assert.deepEqual(student.errors, []);
    return result;
  } finally {
    await student.leave();
  }
}

function edited(bytes, edit) {
  const content = JSON.parse(bytes);
  edit(content, (id) => content.steps[id].goals[0]);
  return JSON.stringify(content);
}

const lines = async (lecturer, id) =>
  (await lecturer.download(() => lecturer.get(id).click())).bytes.toString().slice(1).trimEnd().split('\r\n');

async function findings(lecturer, id) {
  await lecturer.get('mark').getByRole('button', { name: id, exact: true }).click();
  await lecturer.get('student-work').getByRole('heading', { name: id }).waitFor();
  return Object.fromEntries((await lecturer.all('answer')).map(({ number, finding }) => [number, finding]));
}

scenario('marking: a homework is set, done without answers, and marked with no tick trusted', async (lecturer) => {
  const [own, students] = await saveCopies(lecturer, 'networks');
  await lecturer.open(`exercises?tab=class&list=${ID}`);
  const worked = await lecturer.get('key-row').locator('[data-part]').allInnerTexts();

  const { bytes } = await asStudent(lecturer, async (student) => {
    student.server.intercept = (path, response) => path.endsWith('/week3/homework.md') && response.end(students.buffer);
    await student.open('learn?src=week3/homework.md');
    await doNetworks(student, { id: ID, worked, written: WRITTEN });
    await student.page.close();
    student.page = await student.context.newPage();
    await student.open('learn?src=week3/homework.md');
    assert.deepEqual([await student.get('student-id').inputValue(), await student.value('answered')], [ID, 13]);
    await student.get('check-goals').click();
    await student.get('goals-checked').waitFor({ timeout: TIMEOUT_MS });
    assert.equal(await student.value('goals-checked'), 0, await student.get('goals-checked').innerText());
    return handIn(student);
  });
  assert(bytes.length < 5000, `${bytes.length} bytes`);

  const forged = edited(bytes, (content, goal) => {
    content.student = '=forger';
    goal('one-unit').settings = 'gate=nor';
    goal('a-small-network-for-xor').settings = 'layers=&epochs=500';
    goal('better-inputs').runs = [];
    // Its runs are the friend's, with the good rate in them. Its settings have the bad one.
    goal('the-learning-rate').settings = 'data=moons&layers=8&rate=0.001&epochs=200';
  });
  const pile = zip({
    'liana_4821_901_homework.json': bytes,
    'liana_4821_900_homework.json': edited(bytes, (content) => (content.saved = '2020')),
    'roybo_LATE_4822_902_homework.json': edited(bytes, (content) => (content.student = 's20260418')),
    'eve_4823_903_homework.json': forged,
    'cut_4824_904_homework.json': bytes.subarray(0, 300),
    'old_4825_905_homework.json': edited(bytes, (content) => Object.assign(content, { edition: '0', student: 'old' })),
  });
  const marks = await mark(lecturer, own, file('submissions.zip', pile));
  assert.deepEqual(Object.keys(marks), ['=forger', ID, 's20260418']);
  // Of 14 points, the student has one number wrong, and 2 wait for the lecturer.
  assert.equal(marks[ID], 0.7857);
  const listed = await lecturer.get('not-marked').allInnerTexts();
  assert.match(listed.join('\n'), /^cut_4824.*damaged.*\nold_4825.*out of date.*\nliana_4821_900.*duplicate/);

  const forger = await findings(lecturer, '=forger');
  assert.deepEqual([forger['2a'], forger['5b'], forger['6a'], forger['7b']], Array(4).fill('wrong'));
  const borrower = await findings(lecturer, 's20260418');
  assert.deepEqual([borrower['3a'], borrower['6a']], ['wrong', 'right'], 'other numbers, and settings that still work');
  assert.match(await lecturer.get('mark').last().innerText(), /another seed/);
  assert.match(await lecturer.get('question').first().innerText(), /parameters.*3 answered “28”/s);

  await findings(lecturer, ID);
  const written = lecturer.page.locator('[data-testid=answer][data-number="6b"]');
  assert.equal(await written.locator('blockquote').innerText(), WRITTEN);
  await written.getByTestId('points').fill('3');
  await written.getByText('from 0 to 2').waitFor();
  await written.getByTestId('points').fill('1,5');
  await eventually(async () => assert.equal((await shares(lecturer))[ID], 0.8929));

  const canvas = await lines(lecturer, 'save-canvas');
  assert.deepEqual(canvas.slice(0, 2), [
    'Student,ID,SIS User ID,SIS Login ID,Section,Homework 1: neural networks',
    'Points Possible,,,,,14',
  ]);
  assert.equal(canvas[3], `liana,4821,${ID},${ID},,12.5`);
  assert.equal((await lines(lecturer, 'save-moodle'))[2], `${ID},liana,12.5`);
  assert.match((await lines(lecturer, 'save-marks'))[1], /^'=forger,eve,/);

  // Marking again can take only a moment, so the page itself presses Stop as soon as it appears.
  await lecturer.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const stop = document.querySelector('[data-testid=stop-marking]');
      if (stop) watcher.disconnect();
      stop?.click();
    });
    watcher.observe(document.body, { childList: true, subtree: true, attributes: true });
  });
  await lecturer.get('mark-instead').click();
  assert.match(await lecturer.get('error').innerText(), /stopped before its end/);
  assert.match((await lecturer.get('not-marked').allInnerTexts()).join(), /liana_4821_901.*duplicate/);
  assert.equal(await lecturer.get('save-marks').count(), 0, 'half a class cannot be saved');
  await lecturer.get('other-editions').check();
  await lecturer.get('save-marks').waitFor({ timeout: TIMEOUT_MS });
  assert.deepEqual(Object.keys(await shares(lecturer)), ['=forger', 'old', ID, 's20260418']);

  await lecturer.page.reload();
  const moodle = zip({ 'Ana Li_77_assignsubmission_file_/homework.json': bytes });
  assert.deepEqual(await mark(lecturer, own, file('moodle.zip', moodle)), { [ID]: 0.8929 });
  assert.match(await lecturer.get('mark').innerText(), /Ana Li/);
  await findings(lecturer, ID);
  assert.deepEqual(await accessFaults(lecturer), []);

  // The workers of the marking's frames now get no work, so it goes on for long enough to ask about.
  await lecturer.page.addInitScript(() => window !== window.top && (Worker.prototype.postMessage = () => {}));
  await lecturer.page.reload();
  await lecturer.get('lesson-file').setInputFiles(own);
  await lecturer.get('hand-ins').setInputFiles(file('moodle.zip', moodle));
  await eventually(async () => assert(Number((await lecturer.all('status'))[0].seconds) >= 10));
  const questions = [];
  lecturer.page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await lecturer.page.locator('header a').first().click();
  await eventually(() => assert.match(questions.join(), /still working/));
  await eventually(() => assert.match(lecturer.page.url(), /#\/mark/));
  assert(await lecturer.get('stop-marking').isVisible());
});

/** The first step that sets this lab up and has a goal with a solution, from the example on words or else the lab's lesson. */
function goalStep(lab) {
  const paths = ['static/homework/words.md', `labs/${lab}/lesson.md`];
  const steps = paths.flatMap((path) => readFileSync(`${ROOT}/${path}`, 'utf8').split(/^## /m));
  const wanted = [new RegExp(`\\(#/${lab}(\\?\\S*)? "(scene|experiment)"\\)`), /"goal"\)/, /"solution"\)/];
  const parts = steps.find((text) => wanted.every((it) => it.test(text))).split('\n');
  return `## ${lab}\n\n${parts.filter((line) => /"(scene|experiment|goal|solution)"\)/.test(line)).join('\n\n')}\n`;
}

scenario('marking: a goal in each lab, and one on the lecturer’s data, holds in another browser', async (lecturer) => {
  const ownData = `## Own data\n\n[Points](#/xor?data=points.csv&speed=max&epochs=50 "scene") [Train](?status=done "goal")
    \n[Show me](#/xor?data=points.csv&speed=max&epochs=50&press=train "solution")\n`;
  const training = `## Training\n\n[Digits](#/digits?model=untrained&images=3000 "scene") [Train](?test-accuracy=0.8.. "goal")
    \n[Show me](#/digits?model=untrained&images=3000&press=train "solution")\n`;
  const text = ['# Every lab\n\n## Start\n', ownData, training, ...readdirSync(`${ROOT}/labs`).map(goalStep), '## End\n'].join('\n');
  const files = [file('every-lab.md', text), file('points.csv', readFileSync(`${ROOT}/tests/inputs/points.csv`))];
  const { name, bytes } = await asStudent(lecturer, async (student) => {
    await student.open('learn');
    await give(student, files, 'lesson-file');
    await student.fill('student-id', 'ana');
    while ((await step(student)).id !== 'end') {
      await next(student);
      if (await openGoals(student).count()) await showMe(student);
      // A goal that is not met is named below, with all the others.
      await assertGoalsAreMet(student, '', TIMEOUT_MS / 2).catch(() => {});
    }
    return handIn(student);
  });
  await mark(lecturer, files, file(name, bytes), 2 * TIMEOUT_MS);
  await findings(lecturer, 'ana');
  assert.deepEqual(await lecturer.page.locator('[data-testid=answer]:not([data-finding=right])').allInnerTexts(), []);
  assert.deepEqual(await shares(lecturer), { ana: 1 });
});
