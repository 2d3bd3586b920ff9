// 100 classes over the general corpus's commonest words.

const clustering = (words) => ({
  name: `brown: ${words} words`,
  budget: { seconds: 30, megabytes: 600 },
  async run(student) {
    await student.open(`brown?corpus=general&classes=100&words=${words}`);
    await student.train();
    const [{ seconds, memory }] = await student.all('status');
    return { seconds: Number(seconds), megabytes: memory / 1e6, quality: { bits: await student.value('information') } };
  },
});

export default [clustering(10_000), clustering(1000)];
