// The counts lab's budgets, measured in the real page.

/** The leading job's worker time and memory. */
async function cost(student) {
  const [{ seconds, memory }] = await student.all('status');
  return { seconds: Number(seconds), megabytes: Number(memory) / 1e6 };
}

/** From a keystroke to the redrawn ranking, so it includes the trip to the worker and back. */
function timeQuery(text) {
  const [field, heading] = ['[data-testid=query]', '[data-testid=inspector] h2'].map((css) => document.querySelector(css));
  return new Promise((done) => {
    const started = performance.now();
    new MutationObserver((_, observer) => {
      if (!heading.textContent.startsWith(`“${text}”`)) return;
      observer.disconnect();
      done((performance.now() - started) / 1000);
    }).observe(heading, { subtree: true, childList: true, characterData: true });
    field.value = text;
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  });
}

export default [
  {
    name: 'PPMI and a rank-100 SVD of the general corpus',
    budget: { seconds: 30, megabytes: 1000 },
    async run(student) {
      await student.open('counts?matrix=words&corpus=general');
      await student.train();
      const spent = await cost(student);
      await student.click('open-rows');
      await student.page.waitForURL(/vectors=my-/);
      const [id] = student.page.url().match(/my-\w+/);
      await student.open('evaluate');
      const score = student.page.locator(`[data-testid=score][data-vectors=${id}][data-test=wordsim][data-value]`);
      return { ...spent, quality: { wordsim: Number(await score.getAttribute('data-value', { timeout: 240_000 })) } };
    },
  },
  {
    name: 'The same for Shakespeare, a twelfth of the size',
    budget: { seconds: 5, megabytes: 200 },
    async run(student) {
      await student.open('counts?matrix=words&corpus=shakespeare');
      return cost(student);
    },
  },
  {
    name: 'LSI of the 10,033 summaries',
    budget: { seconds: 5 },
    async run(student) {
      await student.open('counts?matrix=summaries&tab=search');
      return cost(student);
    },
  },
  {
    name: 'A query of the summaries, median of 7',
    budget: { seconds: 0.02 },
    async run(student) {
      await student.open('counts?matrix=summaries&tab=search');
      const times = [];
      for (const text of ['river', 'king of france', 'prime number', 'jazz', 'the largest city', 'virus', 'painter']) {
        times.push(await student.page.evaluate(timeQuery, text));
      }
      return { ...(await cost(student)), seconds: times.sort((a, b) => a - b)[3] };
    },
  },
];
