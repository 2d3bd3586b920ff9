import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { ROOT, scenario } from './support/index.mjs';
import { LABS } from './support/pages.mjs';

scenario('glossary: it has the notation, the conventions and the credits', async (student) => {
  await student.open('glossary');
  assert.deepEqual(await student.page.locator('main h2').allTextContents(), ['Notation', 'Glossary', 'Where conventions differ', 'Credit']);
  assert((await student.page.locator('main table math').count()) > 30);
  const text = await student.page.locator('main').innerText();
  for (const name of ['He He', 'Eisenstein', 'Jurafsky']) assert(text.includes(name), name);
});

scenario('glossary: every entry links to a lab, and every lab has an entry', async (student) => {
  await student.open('glossary');
  const links = await student.page.locator('main li').evaluateAll((all) => all.map((entry) => entry.querySelector('a')?.hash ?? ''));
  assert.deepEqual([...new Set(links.map((link) => link.slice(2).split('?')[0]))].sort(), LABS.toSorted());
});

scenario('glossary: a link opens its lab at the thing that it defines', async (student) => {
  await student.open('glossary');
  await student.page.locator('main li', { hasText: 'Saturation.' }).getByRole('link').click();
  assert((await student.value('slope')) < 0.01);
});

scenario('every link in the glossary and the lecture plans opens without a complaint', async (student) => {
  await student.open('glossary');
  const entries = await student.page.locator('main li a').evaluateAll((all) => all.map(({ hash }) => hash.slice(2)));
  const plans = [...(await readFile(`${ROOT}/docs/teaching.md`, 'utf8')).matchAll(/\| `#\/(.*?)` \|/g)].map(([, link]) => link);
  assert(plans.length > 20);
  for (const link of new Set([...entries, ...plans].sort())) {
    await student.open(link);
    assert.deepEqual([...(await student.get('notice').allInnerTexts()), ...(await student.get('error').allInnerTexts())], [], link);
  }
});
