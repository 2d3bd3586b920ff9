import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', 'dist/', 'bench/page/chalknet/', '**/node_modules/'] },
  js.configs.recommended,
  { files: ['static/**'], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and hand functions to the page.
  { files: ['tests/**', 'labs/**', 'bench/**', 'xtask/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // These peers are loaded as plain scripts.
  {
    files: ['bench/page/peers/**'],
    languageOptions: { globals: { convnetjs: 'readonly', tf: 'readonly', TSNE: 'readonly', UMAP: 'readonly' } },
  },
];
