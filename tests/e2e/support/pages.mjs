// Every page of the site. site.test.mjs checks these lists against the home page.

export const LABS = [
  'perceptron',
  'xor',
  'activations',
  'features',
  'digits',
  'text',
  'counts',
  'word2vec',
  'words',
  'brown',
  'evaluate',
  'reviews',
  'context',
];

export const OTHERS = ['', 'exercises', 'glossary', 'work', 'credits'];
