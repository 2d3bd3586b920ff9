// Five epochs in 100 dimensions. Wikipedia is about a thirteenth of the general corpus.

const training = (model, corpus) => ({
  name: `word2vec: ${model} on ${corpus}`,
  budget: { seconds: 90, megabytes: 600 },
  async run(student) {
    await student.open(`word2vec?corpus=${corpus}&model=${model}&epochs=5`);
    await student.train();
    const [{ seconds, memory }] = await student.all('status');
    const quality = {};
    for (const score of ['wordsim', 'simlex', 'analogy']) quality[score] = await student.value(score);
    return { seconds: Number(seconds), megabytes: memory / 1e6, quality };
  },
});

export default ['skipgram', 'cbow', 'glove'].flatMap((model) => [training(model, 'general'), training(model, 'wikipedia')]);
