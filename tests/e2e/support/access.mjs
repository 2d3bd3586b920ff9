// WCAG 2.2 AA, as far as axe-core can see it.

import axe from 'axe-core';

import { LAPTOP } from './student.mjs';

const NARROW = { width: 360, height: 740 };
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** What is wrong with the page as it stands: light on a laptop, and dark on a narrow phone. */
export async function accessFaults(student) {
  if (!(await student.page.evaluate(() => 'axe' in window))) await student.page.evaluate(axe.source);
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
