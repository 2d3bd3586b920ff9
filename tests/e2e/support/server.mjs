// A plain file server on loopback: no compression, no special headers, and the site under a sub-path.

import { createReadStream, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SITE = process.env.CHALKNET_SITE ?? join(ROOT, 'dist');

const PREFIX = '/courses/ml/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** `served` lists the files sent so far. `intercept(path, response)` may answer a request itself. */
export async function serve(site = SITE) {
  const handle = { served: [], intercept: () => false };
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    if (handle.intercept(path, response)) return;
    const file = join(site, path.slice(PREFIX.length) || 'index.html');
    const stats = path.startsWith(PREFIX) && statSync(file, { throwIfNoEntry: false });
    if (!stats || !stats.isFile()) return void response.writeHead(404).end();
    handle.served.push(file);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': stats.size });
    createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return Object.assign(handle, {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}

/** What these files would weigh from a server that compresses. */
export function gzippedSize(files) {
  return [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}
