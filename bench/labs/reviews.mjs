// The three classifiers, each from the tokenised reviews to its test accuracy.

/** `epochs` shares the whole run, with its counting and testing, among that many. */
function training(name, query, seconds, epochs = 1) {
  return {
    name: `reviews: ${name}`,
    budget: { seconds, megabytes: 400 },
    async run(student) {
      await student.open(`reviews?${query}`);
      await student.train();
      const [status] = await student.all('status');
      return {
        seconds: Number(status.seconds) / epochs,
        megabytes: Number(status.memory) / 1e6,
        quality: { accuracy: await student.value('test-accuracy') },
      };
    },
  };
}

export default [
  training('naive Bayes', 'model=bayes', 1),
  training('naive Bayes, a tenth of the reviews', 'model=bayes&size=2000', 1),
  training('logistic regression', 'model=logistic', 5),
  training('logistic regression, a tenth of the reviews', 'model=logistic&size=2000', 5),
  training('logistic regression with bigrams', 'model=logistic&ngrams=2', 5),
  training('an epoch of the embedding classifier', 'model=embedding&epochs=12', 1, 12),
  training('an epoch of the embedding classifier, a tenth of the reviews', 'model=embedding&epochs=12&size=2000', 1, 12),
];
