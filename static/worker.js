// Starts the wasm worker that the page named. A plain string tells the page why it has stopped.

import './inflate.js';

addEventListener('unhandledrejection', (event) => postMessage(String(event.reason)));
addEventListener('error', (event) => postMessage(event.message));

import(`../${self.name}-worker.js`)
  .then((glue) => glue.default())
  .catch(() => postMessage('it could not be downloaded'));
