// A zip archive, as a lecturer or a course platform would give it.

import { crc32, deflateRawSync } from 'node:zlib';

/** Little-endian numbers, each as `[bytes, value]`. */
function fields(...numbers) {
  return Buffer.concat(numbers.map(([bytes, value]) => Buffer.from(new Uint32Array([value]).buffer, 0, bytes)));
}

/** `files` has the text or the bytes of each path. */
export function zip(files) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    // The version, the flag for UTF-8 names, deflate, a date, then the sizes.
    const shared = fields([2, 20], [2, 0x800], [2, 8], [4, 0x210000], [4, crc32(bytes)], [4, packed.length], [4, bytes.length], [2, name.length], [2, 0]);
    bodies.push(Buffer.concat([fields([4, 0x04034b50]), shared, name, packed]));
    directory.push(Buffer.concat([fields([4, 0x02014b50], [2, 20]), shared, Buffer.alloc(10), fields([4, offset]), name]));
    offset += bodies.at(-1).length;
  }
  const [list, count] = [Buffer.concat(directory), directory.length];
  return Buffer.concat([...bodies, list, fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, list.length], [4, offset], [2, 0])]);
}
