import assert from 'node:assert/strict';

import { assertNear, scenario } from './support/index.mjs';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const verdict = (student, part) => student.get(`mark-${part}`).getAttribute('data-verdict');

/** Works the exercises as a student would: from nothing but the words and tables on the page. */
async function solve(student) {
  const texts = await student.get('problem').evaluateAll((all) => all.map((one) => one.querySelector('p').textContent.replaceAll('−', '-')));
  const tables = await student.get('counts').evaluateAll((all) => all.map((table) => [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent))));
  const row = (table, name) => table.find(([first]) => first === name).slice(1).map(Number);
  const column = (table, name) => table.slice(1).map((cells) => Number(cells[table[0].indexOf(name)]));
  const cell = (table, word, name) => row(table, word)[table[0].indexOf(name) - 1];
  const dot = (u, v) => sum(u.map((value, i) => value * v[i]));

  const [x1, x2, w11, w12, b1, w21, w22, b2, v1, v2, b] = texts[0].match(/-?\d+(\.\d+)?/g).map(Number);
  const [x, w, v] = [[x1, x2], [[w11, w12], [w21, w22]], [v1, v2]];
  const z = [b1, b2].map((bias, j) => Math.max(0, bias + dot(w[j], x)));
  const score = b + dot(v, z);
  const probability = 1 / (1 + Math.exp(-score));
  const [, y, input, unit, rate] = texts[1].match(/y = (\d).*from x(.) to z(.).*η = (0\.\d)/);
  const [i, j] = [input, unit].map((subscript) => '₁₂'.indexOf(subscript));
  const gradient = (probability - Number(y)) * v[j] * x[i];

  const [, term, document] = texts[2].match(/“(\w+)”.*document (\w)\./);
  const idf = Math.log(5 / row(tables[0], term).filter(Boolean).length);
  const [first, second] = texts[3].match(/documents (\w) and (\w)/).slice(1).map((name) => column(tables[0], name));
  const [, word, context] = texts[4].match(/“(\w+)” and “(\w+)”/);
  const total = sum(tables[1].slice(1).flatMap((cells) => cells.slice(1).map(Number)));
  const pmi = Math.log2((cell(tables[1], word, context) * total) / sum(row(tables[1], word)) / sum(column(tables[1], context)));
  return {
    score,
    probability,
    'output-gradient': (probability - Number(y)) * z[j],
    'hidden-gradient': gradient,
    updated: w[j][i] - Number(rate) * gradient,
    idf,
    'tf-idf': cell(tables[0], term, document) * idf,
    dot: dot(first, second),
    cosine: dot(first, second) / Math.hypot(...first) / Math.hypot(...second),
    pmi,
    ppmi: Math.max(0, pmi),
  };
}

const pages = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

scenario('exercises: answers worked from the page are marked right, and match the class’s key', async (student) => {
  await student.open('exercises?seed=20260001');
  const answers = await solve(student);
  for (const [part, answer] of Object.entries(answers)) await student.enter(`answer-${part}`, answer.toFixed(3));
  assert.equal(await student.value('right'), 11);

  await student.open('exercises?tab=class&seed=20260000&students=30');
  assert.equal(await student.get('key-row').count(), 30);
  for (const [part, answer] of Object.entries(answers)) {
    const shown = await student.get('key-row').nth(1).locator(`[data-part=${part}]`).innerText();
    assertNear(Number(shown.replace('−', '-')), answer, 6e-4);
  }
  const { bytes } = await student.download(() => student.get('save-csv').click());
  assert.match(bytes.toString().split('\r\n')[2], /^20260001,/);
});

scenario('exercises: a wrong answer is told what is wrong, and a new seed starts afresh', async (student) => {
  await student.open('exercises?seed=7');
  const before = await solve(student);
  const marks = { wrong: '9', sign: -before.idf, unreadable: 'ln 5', right: before.idf.toFixed(3).replace('.', ',') };
  for (const [mark, typed] of Object.entries(marks)) {
    await student.enter('answer-idf', typed);
    assert.equal(await verdict(student, 'idf'), mark);
  }
  await student.enter('seed', 8);
  assert.equal(await verdict(student, 'idf'), 'blank');
  assert.notDeepEqual(await solve(student), before);
});

scenario('exercises: a worked answer has the numbers filled in, unless the link hides it', async (student) => {
  await student.open('exercises?seed=3');
  await student.click('worked');
  const { probability } = await solve(student);
  await student.get('problem').first().locator('math', { hasText: String(Number(probability.toFixed(4))) }).waitFor();
  await student.open('exercises?seed=3&hide=worked,tab');
  assert.deepEqual([await student.get('worked').count(), await student.get('tab-key').count()], [0, 0]);
});

scenario('exercises: a sheet prints on one page for each seed, and its key on two', async (student) => {
  for (const [tab, each] of Object.entries({ sheet: 1, key: 2 })) {
    await student.open(`exercises?tab=${tab}&seed=5&students=3`);
    await student.get('print').waitFor();
    assert.deepEqual((await student.all('sheet')).map(({ seed }) => seed), ['5', '6', '7']);
    assert.equal((await student.page.locator('.blank strong:not(:empty)').count()) > 0, tab === 'key');
    for (const format of ['A4', 'Letter']) assert.equal(pages(await student.page.pdf({ format })), 3 * each, `${tab} on ${format}`);
  }
});

scenario('exercises: too large a class is refused with the limit', async (student) => {
  await student.open('exercises?tab=class&students=5000');
  assert.match(await student.get('notice').innerText(), /“students”.*from 1 to 200/);
});

scenario('exercises: the seed and an answer without Enter survive, and the keys are not offered', async (student) => {
  await student.open('exercises');
  assert.deepEqual([await student.get('tab-key').count(), await student.get('tab-class').count()], [0, 0]);
  await student.enter('seed', 1042);
  const { dot } = await solve(student);
  await student.fill('answer-dot', String(dot - 1));
  assert.equal(await verdict(student, 'dot'), 'blank');
  await student.page.reload();
  await student.open('');
  await student.open('exercises');
  assert.deepEqual([await student.get('seed').inputValue(), await student.get('answer-dot').inputValue()], ['1042', String(dot - 1)]);
  assert.equal(await verdict(student, 'dot'), 'wrong');

  await student.open('exercises?tab=class');
  await student.click('class-list');
  await student.fill('list', 'Name,Number\nAna <b>Li</b>,1042\nBo Roy,77');
  assert.deepEqual((await student.all('key-row')).map(({ seed }) => seed), ['1042', '77']);
  assert.match(await student.get('key-row').first().innerText(), /Ana <b>Li<\/b>/);
  assert.equal(Number(await student.get('key-row').first().locator('[data-part=dot]').innerText()), dot);
  assert.match(await student.get('list-warning').innerText(), /“Name,Number” is left out/);
});
