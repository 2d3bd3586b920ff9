// WebKit, the engine of every browser on an iPhone. Debian's WebKitWebDriver drives it, on a virtual screen.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

import { eventually } from './student.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit, and gives its tab. The methods are named as in Playwright and Puppeteer. */
export async function launchWebKit() {
  assert(process.env.WEBKIT_DRIVER, 'Set WEBKIT_DRIVER to the path of WebKitWebDriver, or run `cargo xtask test e2e`.');
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', process.env.WEBKIT_DRIVER, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  // The minus sign names the driver's process group, which has the screen and the browser too.
  const stop = () => process.kill(-driver.pid);
  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `WebKit: ${value?.error}: ${value?.message}`);
    return value;
  }
  try {
    await eventually(() => send('status', undefined, 'GET'));
    const { sessionId } = await send('session', { capabilities: { alwaysMatch: { timeouts: { script: 180_000 } } } });
    const tab = `session/${sessionId}`;
    return {
      goto: (url) => send(`${tab}/url`, { url }),
      reload: () => send(`${tab}/refresh`, {}),
      evaluate: (run, ...args) => send(`${tab}/execute/sync`, { script: `return (${run})(...arguments)`, args }),
      close: () => send(tab, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
