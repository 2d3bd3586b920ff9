// WCAG 2.2 AA on every page and tab, in both themes, and no sideways scroll on a narrow phone.

import assert from 'node:assert/strict';

import axe from 'axe-core';

import { LAPTOP, scenario } from './support/index.mjs';
import { LABS, OTHERS } from './support/pages.mjs';

const NARROW = { width: 360, height: 740 };
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function faults(student) {
  await student.page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
  const found = [];
  for (const [colorScheme, viewport] of [['light', LAPTOP], ['dark', NARROW]]) {
    await student.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await student.page.setViewportSize(viewport);
    await student.settle();
    const { violations } = await student.page.evaluate((runOnly) => window.axe.run({ runOnly, resultTypes: ['violations'] }), RULES);
    found.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id}, ${nodes.length} times, as in ${nodes[0].html.slice(0, 140)}`));
    const excess = await student.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    if (excess > 0) found.push(`${excess} px of sideways scroll at ${viewport.width} px`);
  }
  const unnamed = await student.page.locator('canvas:not([aria-label]):not([aria-hidden] *, [aria-hidden])').count();
  return unnamed ? [...found, `${unnamed} canvases have no text`] : found;
}

for (const page of [...OTHERS, ...LABS]) {
  scenario(`access: ${page || 'home'}`, async (student) => {
    await student.open(page);
    await student.page.evaluate(axe.source);
    const found = await faults(student);
    const tabs = student.page.getByRole('tablist').first().getByRole('tab');
    for (let index = 1; index < (await tabs.count()); index++) {
      // By keyboard, as the tabs must allow.
      await tabs.nth(index - 1).press('ArrowRight');
      await student.settle();
      assert.equal(await tabs.nth(index).getAttribute('aria-selected'), 'true');
      const name = await tabs.nth(index).innerText();
      found.push(...(await faults(student)).map((fault) => `${name}, ${fault}`));
    }
    assert.deepEqual(found, []);
  });
}
