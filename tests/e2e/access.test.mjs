// WCAG 2.2 AA on every page and tab, in both themes, and no sideways scroll on a narrow phone.

import assert from 'node:assert/strict';

import { accessFaults } from './support/access.mjs';
import { scenario } from './support/index.mjs';
import { LABS, OTHERS } from './support/pages.mjs';

for (const page of [...OTHERS, 'learn', 'learn/write', ...LABS]) {
  scenario(`access: ${page || 'home'}`, async (student) => {
    await student.open(page);
    const found = await accessFaults(student);
    const tabs = student.page.getByRole('tablist').first().getByRole('tab');
    for (let index = 1; index < (await tabs.count()); index++) {
      // By keyboard, as the tabs must allow.
      await tabs.nth(index - 1).press('ArrowRight');
      await student.settle();
      assert.equal(await tabs.nth(index).getAttribute('aria-selected'), 'true');
      const name = await tabs.nth(index).innerText();
      found.push(...(await accessFaults(student)).map((fault) => `${name}, ${fault}`));
    }
    assert.deepEqual(found, []);
  });
}

// A picture that a step shows is checked above, in its lab. These steps have each thing that a text can hold.
scenario('access: a step, with its definition, feedback, hint, menu and code open, and as a slide', async (student) => {
  const found = [];
  const look = async (name) => found.push(...(await accessFaults(student)).map((fault) => `${name}, ${fault}`));
  await student.open('learn/xor?step=step-downhill');
  for (const id of ['learn-choice', 'learn-hint', 'term']) await student.click(id);
  await look('a choice');
  await student.page.getByRole('button', { name: 'Steps and options' }).click();
  await look('the menu');
  await student.open('learn/xor?step=test-the-derivative');
  await student.enter('learn-answer', '7');
  await look('a blank');
  await student.open('learn/xor?step=backward-to-every-weight');
  await student.click('code');
  await student.get('listing').waitFor();
  await look('the code');
  await student.open('learn/xor?step=1&present=on');
  await look('a slide');
  assert.deepEqual(found, []);
});
