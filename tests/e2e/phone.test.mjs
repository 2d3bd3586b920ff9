// A finger on the screen, and a browser that translates the page.

import assert from 'node:assert/strict';

import { PHONE, eventually, scenario } from './support/index.mjs';

/** Moves a finger through points of an element, given as shares of its width and height. */
async function touch(student, id, corners) {
  await student.get(id).evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await student.settle();
  const [box, device] = [await student.get(id).boundingBox(), await student.context.newCDPSession(student.page)];
  const before = await student.page.evaluate(() => scrollY);
  const send = (type, ...points) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height })) });
  await send('touchStart', corners[0]);
  for (const [place, to] of corners.slice(1).entries()) {
    for (let step = 1; step <= 8; step++) await send('touchMove', corners[place].map((from, axis) => from + ((to[axis] - from) * step) / 8));
  }
  await send('touchEnd');
  await student.settle();
  return { hasScrolled: (await student.page.evaluate(() => scrollY)) !== before };
}

scenario(
  'a finger draws on the pad, and a swipe on a plot scrolls the page',
  async (student) => {
    await student.open('digits');
    assert(!(await touch(student, 'pad', [[0.25, 0.2], [0.75, 0.2], [0.45, 0.85]])).hasScrolled);
    await eventually(async () => assert.equal(await student.get('prediction').innerText(), '7'));

    const [upwards, sideways] = [[[0.7, 0.7], [0.7, 0.2]], [[0.4, 0.5], [0.8, 0.5]]];
    await student.open('xor');
    await student.click('draw');
    assert(!(await touch(student, 'boundary', upwards)).hasScrolled);

    await student.open('activations?tab=functions');
    const untouched = student.page.url();
    assert((await touch(student, 'values', upwards)).hasScrolled);
    assert.equal(student.page.url(), untouched);
    await eventually(async () => {
      await touch(student, 'values', sideways);
      assert.notEqual(student.page.url(), untouched);
    });
  },
  { viewport: PHONE, hasTouch: true, isMobile: true },
);

/** As Chrome's translator does, this swaps each text for <font> elements, now and whenever one is added. */
function translate() {
  function sweep() {
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest('font, style, option, textarea')) continue;
      const font = document.createElement('font');
      font.append(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
      text.replaceWith(font);
    }
  }
  sweep();
  setInterval(sweep, 50);
}

scenario('a translated page stays live, and words that are data stay as they are', async (student) => {
  await student.open('xor?speed=max');
  await student.page.evaluate(translate);
  await student.train();
  await eventually(async () => assert.match(await student.get('status').textContent(), /^«done»/));
  await eventually(async () => assert.match(await student.get('accuracy').textContent(), /«100/));
  await student.click('data-circles');
  await eventually(async () => assert.match(await student.get('status').textContent(), /^«ready»/));

  await student.open('words?q=king');
  await student.page.locator('h1 font').first().waitFor();
  const [{ word }] = await student.all('result');
  assert(await student.get('result').first().getByText(word, { exact: true }).isVisible());
});
