// A lecturer's own lesson: writing it, and opening it from the site, a file or a zip.

import assert from 'node:assert/strict';

import { file, give } from './support/files.mjs';
import { eventually, scenario } from './support/index.mjs';
import { assertGoalsAreMet, step } from './support/learn.mjs';
import { zip } from './support/zip.mjs';

// With “Passed” as the label one line separates the classes. With “Group”, the last column, none does.
const MARKS = 'Hours,Passed,Sleep,Group\n1,0,1,a\n1,0,9,b\n9,1,1,b\n9,1,9,a\n2,0,2,a\n8,1,2,b\n';
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><script>alert(1)</script></svg>';
const LESSON = `# Café week

## Our data

[Marks](#/xor?data=data/marks.csv&read=Passed:label,Group:ignored&layers=&speed=max&show=train,boundary "experiment")
![A sketch](pictures/a%20sketch.svg)

[Get all right](?accuracy=1 "goal")

## By hand

[A weight](?name=tf-idf "exercise")

## The same table

[A cosine](?name=cosine "exercise")
`;
const FILES = { 'week3/homework.md': LESSON, 'week3/data/marks.csv': MARKS, 'week3/pictures/a sketch.svg': PICTURE };

function host(student, files) {
  student.server.intercept = (path, response) => {
    const name = Object.keys(files).find((name) => decodeURIComponent(path) === `/courses/ml/${name}`);
    return name && response.writeHead(200, name.endsWith('.svg') ? { 'Content-Type': 'image/svg+xml' } : {}).end(files[name]);
  };
}

async function drop(student, name, bytes) {
  const dataTransfer = await student.page.evaluateHandle(([name, bytes]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, [name, [...bytes]]);
  await student.page.locator('h1').dispatchEvent('drop', { dataTransfer });
}

async function assertItsFilesCame(student) {
  await student.get('learn-step').waitFor();
  await student.settle();
  assert.equal(await student.page.locator('h1').innerText(), 'Café week');
  await eventually(async () => assert.equal(await student.page.getByAltText('A sketch').evaluate((it) => it.naturalWidth), 40));
  assert.deepEqual(await student.get('error').allInnerTexts(), []);
  assert.match(await student.page.locator('figure:has([data-testid=boundary]) .legend').innerText(), /p\(1\)/, 'the classes are those of “Passed”');
}

scenario('own lesson: from the site, with a picture, a table with fixed roles, and an exercise', async (student) => {
  host(student, { ...FILES, 'week3/homework.md': Buffer.from(`\ufeff${LESSON.replaceAll('\n', '\r\n')}`, 'utf16le') });
  await student.open('learn?src=week3/homework.md');
  await assertItsFilesCame(student);
  await student.fill('student-id', '1042');
  await student.train();
  await assertGoalsAreMet(student, 'our-data');

  await student.click('learn-next');
  const [{ seed }] = await student.all('problem');
  const table = await student.get('counts').textContent();
  await student.open(`exercises?seed=${seed}`);
  const problem = student.get('problem').filter({ hasText: 'A TF-IDF weight' });
  assert.deepEqual([seed, await problem.getByTestId('counts').textContent()], ['1042', table]);
  await problem.getByTestId('worked').click();
  const weight = (await problem.locator('.fold mn').last().textContent()).trim();
  await student.page.goBack();
  await student.get('learn-answer').last().fill(weight);
  await eventually(async () => assert.deepEqual((await student.all('learn-answer')).map(({ done }) => done), ['false', 'true']));
  await student.click('learn-next');
  assert.equal(await student.get('counts').textContent(), table);
});

scenario('own lesson: from a dropped zip or from loose files, and still there after a reload', async (student) => {
  await student.open('');
  await drop(student, 'week3.zip', zip({ ...FILES, 'README.md': 'Hello', '__MACOSX/week3/._homework.md': '\0' }));
  await assertItsFilesCame(student);
  await student.page.waitForTimeout(500);
  await student.page.reload();
  await assertItsFilesCame(student);

  await give(student, file('homework.md', Buffer.from(LESSON, 'latin1')), 'lesson-file');
  await eventually(async () => assert.match(await student.get('error').innerText(), /Line 5: the file “data\/marks.csv” did not come/));
  assert.match(await student.get('missing-picture').innerText(), /A sketch/);
  await give(student, Object.entries(FILES).map(([path, content]) => file(path.split('/').at(-1), content)), 'lesson-file');
  await student.get('missing-picture').waitFor({ state: 'detached' });
  await assertItsFilesCame(student);

  const refusals = [
    [file('long.md', 'a'.repeat(200_001)), /long\.md is larger than 200 KB/],
    [file('big.zip', Buffer.alloc(5_000_001)), /may have 5 MB together/],
    [file('packed.zip', zip({ 'a.md': LESSON, 'zeros.csv': Buffer.alloc(9_000_000) })), /zeros\.csv.*5 MB/],
    [file('two.zip', zip({ 'a.md': LESSON, 'b.md': LESSON })), /more than one lesson: a\.md and b\.md/],
    [file('marks.csv', MARKS), /No lesson is among these files/],
  ];
  for (const [bad, message] of refusals) {
    await give(student, bad, 'lesson-file');
    await eventually(async () => assert.match(await student.get('error').innerText(), message));
    assert.equal((await step(student)).id, 'our-data');
  }
});

const HOSTILE = `# <img src=x onerror=alert(1)>

## One

<script>window.ran = true</script>

[Run](javascript:window.ran=true) [Also](JaVaScRiPt:alert(1)) ![Far](https://example.invalid/a.png)

[Far data](#/xor?data=https://example.invalid/a.csv&colour=red&show=boundary "experiment")

[Win](?acuracy=1 "goal") $\\frakt{1}$

## Two

[Lost](#/nolab "experiment")

## Three

[Fine](#/xor?show=train,boundary&speed=max "experiment") [Win](?accuracy=1 "goal")
`;

scenario(
  'own lesson: markup is inert, nothing comes from another site, and a mistake spoils only its line',
  async (student) => {
    host(student, { 'bad.md': HOSTILE, 'long.md': 'a'.repeat(300_000) });
    await student.open('learn?src=bad.md');
    assert.match(await student.page.locator('h1').innerText(), /<img src=x/);
    assert.match(await student.get('learn-step').innerText(), /<script>window\.ran/);
    assert.equal(await student.page.locator('.learn-text :is(a, img, script)').count(), 0);
    const lines = async () => [...(await student.get('error').innerText()).matchAll(/Line (\d+)/g)].map(([, line]) => Number(line));
    assert.deepEqual(await lines(), [7, 9, 9, 11, 11]);
    await student.click('learn-next');
    assert.deepEqual(await lines(), [15]);
    await student.click('learn-next');
    await student.train();
    await assertGoalsAreMet(student, 'three');

    for (const [src, message] of [
      ['https://example.invalid/a.md', /not a path on this site/],
      ['//example.invalid/a.md', /not a path on this site/],
      ['long.md', /larger than 200 KB/],
      ['lost.md', /lost\.md: the server answered 404/],
    ]) {
      await student.open(`learn?src=${encodeURIComponent(src)}`);
      assert.match(await student.get('error').innerText(), message);
    }
  },
  { expected: /404/ },
);

scenario(
  'editor: a copied step runs beside the text, mistakes go by line, and both copies are saved',
  async (student) => {
    await student.open('xor?data=moons&rate=0.3');
    await student.click('copy-step');
    await student.get('notice').waitFor();
    const copied = await student.page.evaluate(() => navigator.clipboard.readText());

    await student.open('learn/write');
    const [text, questions] = [student.get('lesson-text'), '\n- [ ] Two. Count again.\n- [x] Three.\n\n[0.693](?within=0.01 "answer")\n'];
    await text.fill(`# Moons\n\n${copied}\n[Win](?acuracy=1 "goal")\n`);
    assert.match(await student.get('lesson-mistake').innerText(), /^Line 8: .*acuracy/);
    await student.click('lesson-mistake');
    assert.match(await text.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), /^\[Win\].*\)$/);
    await student.click('lesson-names');
    await eventually(async () => assert.match(await student.get('goal-names').innerText(), /\baccuracy=.*\brate=0\.3\b.*boundary/s));

    const written = `# Moons\n\n${copied}\n## Ask\n${questions}`;
    await text.fill(written);
    await eventually(async () => assert.equal((await step(student)).id, 'ask'));
    assert.equal(await student.get('lesson-mistake').count(), 0);
    assert.equal(await student.get('data-moons').getAttribute('aria-pressed'), 'true');
    await eventually(async () => assert(await student.get('train').isVisible()));
    assert(!(await student.get('activation').isVisible()));
    assert(await text.evaluate((it) => it === document.activeElement));

    const own = await student.download(() => student.click('save-lesson'));
    assert.deepEqual([own.name, own.bytes.toString()], ['moons-with-answers.md', written]);
    const students = await student.download(() => student.click('save-students'));
    assert.doesNotMatch(students.bytes.toString(), /\[x\]|Count again|0\.693/);

    await student.choose('start-from', 'perceptron');
    await eventually(async () => assert.match(await text.inputValue(), /## What you learned/));
    await student.choose('start-from', 'earlier');
    await student.page.waitForTimeout(500);
    await student.page.reload();
    assert.equal(await text.inputValue(), written);

    await student.open('learn');
    await give(student, file(students.name, students.bytes), 'lesson-file');
    await student.click('learn-next');
    await student.click('learn-choice');
    await student.enter('learn-answer', '5');
    assert.deepEqual((await student.all('learn-feedback')).map(({ verdict }) => verdict), ['noted', 'noted']);
    assert(await student.get('boundary').isVisible());
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);
