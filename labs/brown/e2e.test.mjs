import assert from 'node:assert/strict';

import { PHONE, assertNear, challenges, eventually, experiments, lesson, scenario } from '../../tests/e2e/support/index.mjs';
import { layoutFaults } from '../../tests/e2e/support/learn.mjs';

const words = async (student) => (await student.all('result')).map(({ word }) => word);

async function pathOf(student, word) {
  await student.fill('query', word);
  return student.get('path').getAttribute('data-path');
}

scenario('brown: a link waits, a step is one merge, and a search gives one class', async (student) => {
  await student.open('brown?corpus=shakespeare&classes=40&words=2000');
  assert.deepEqual([await student.state(), await student.value('active')], ['ready', 40]);
  await student.click('step');
  await eventually(async () => assert.match(await student.get('merge-story').innerText(), /came in.*merged with/));
  await student.train();
  assert.equal(await student.value('merges'), 1999);

  const path = await pathOf(student, 'Father');
  const results = await student.all('result');
  assert(/^[01]+$/.test(path) && results.every((result) => result.path === path));
  assert((await words(student)).includes('mother'));
  assert.equal(await student.value('class-count'), 40);
  await student.fill('query', 'fathre');
  assert.match(await student.get('unknown').innerText(), /not among[^]*father/);

  await student.click('branch-0');
  assert.match(student.page.url(), /branch=0/);
  await student.click('whole-tree');
  assert.doesNotMatch(student.page.url(), /branch=/);
});

scenario('brown: a student’s own text is clustered, or told why not', async (student) => {
  await student.open('brown?q=cat');
  const buffer = Buffer.from('the cat runs\nthe dog runs\na cat sits\na dog sits\n');
  await student.get('file').setInputFiles({ name: 'own.txt', mimeType: 'text/plain', buffer });
  await student.until('failed');
  assert.match(await student.get('error').innerText(), /100 classes need at least as many different words, and there are 6/);
  await student.enter('classes', 3);
  await student.train();
  assert.deepEqual(await words(student), ['cat', 'dog']);

  const [typed, found] = await Promise.all(['query', 'path'].map((id) => student.get(id).boundingBox()));
  assert(found.y > typed.y && found.y < typed.y + 200, 'on a phone the class is just below the word');
  const { bytes } = await student.download(() => student.page.getByLabel('Save as CSV: Every word’s path').click());
  assert.match(String(bytes), /^the,'0[01]*,2\r$/m);
}, { viewport: PHONE });

/** The finished run is still there, and its picture fits. */
const showsTheRun = (id) => async (student) => {
  await student.get(id).first().waitFor();
  await eventually(async () => assert.deepEqual(await layoutFaults(student), []));
  await student.savePicture(`brown-acted/${id}`);
};

lesson('brown', {
  'merge-two-classes': async (student) => {
    for (let merge = 0; merge < 3; merge += 1) await student.click('step');
  },
  'let-it-run': (student) => student.train(),
  'a-word-is-a-path': showsTheRun('path'),
  'larger-classes': showsTheRun('prefix'),
  'what-the-merges-cost': showsTheRun('play-back'),
});

experiments('brown', {
  'Cluster the words': async (student) => {
    await student.train();
    const found = await words(student);
    assert(found.includes('germany') && found.includes('italy'), `${found.slice(0, 30)}`);
  },
  'Cut the paths short': async (student) => {
    await student.train();
    assert((await student.value('class-count')) <= 4);
    const results = await student.all('result');
    assert(results.length > 1000 && new Set(results.map(({ path }) => path.slice(0, 2))).size === 1);
  },
  'Play the merges back': async (student) => {
    await student.train();
    const lost = [];
    for (let merge = 1; merge < 100; merge++) {
      await student.get('next-merge').dispatchEvent('click');
      await student.page.locator(`[data-testid=active][data-value="${100 - merge}"]`).waitFor();
      lost.push(await student.value('merge-story'));
    }
    const sum = (losses) => losses.reduce((total, loss) => total + loss);
    assert(lost.every((loss) => loss > 0) && sum(lost.slice(-10)) > sum(lost.slice(0, 50)));
    assertNear(sum(lost), await student.value('information'), 1e-4);
    await student.click('play-back');
    await eventually(async () => assert.match(student.page.url(), /merge=[1-9]\d?(&|$)/));
  },
});

challenges('brown', {
  opposites: async (student) => {
    await student.train();
    assert(!(await student.isSolved('opposites')));
    await student.fill('query', 'north');
  },
  fork: async (student) => {
    await student.train();
    const [october, france] = [await pathOf(student, 'october'), await pathOf(student, 'france')];
    await student.fill('prefix', String([...france].findIndex((bit, at) => bit !== october[at])));
  },
  'few-classes': async (student) => {
    await student.enter('classes', 50);
    await student.train();
    await student.fill('query', 'october');
  },
});
