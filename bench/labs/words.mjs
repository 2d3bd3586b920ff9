// The whole map in the real page, at 1,000 words and at ten times that, and the evaluate lab's table.

async function cost(student) {
  const [{ seconds, memory }] = await student.all('status');
  return { seconds: Number(seconds), megabytes: Number(memory) / 1e6 };
}

function map(projection, count, budget) {
  return {
    name: `words: ${projection}, ${count} words`,
    budget,
    async run(student) {
      await student.open(`words?tab=map&hurry=on&projection=${projection}&count=${count}`);
      if (projection !== 'pca') await student.train();
      return { ...(await cost(student)), quality: { neighboursKept: await student.value('kept') } };
    },
  };
}

export default [
  map('pca', 10_000, { seconds: 2, megabytes: 200 }),
  map('tsne', 1000, { seconds: 1.5, megabytes: 100 }),
  map('tsne', 10_000, { seconds: 15, megabytes: 200 }),
  map('umap', 1000, { seconds: 1.2, megabytes: 100 }),
  map('umap', 10_000, { seconds: 12, megabytes: 200 }),
  {
    name: 'evaluate: every shipped set',
    budget: { seconds: 10, megabytes: 300 },
    async run(student) {
      await student.open('evaluate');
      return { ...(await cost(student)), quality: { sets: (await student.all('set')).length } };
    },
  },
];
