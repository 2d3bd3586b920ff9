// Shipped data is gzipped. The browser's own decompressor is quick, and adds nothing to a download.

/**
 * @param {Blob} blob
 * @returns {Promise<ArrayBuffer>}
 */
async function inflate(blob) {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return blob.arrayBuffer();
  return new Response(blob.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

Object.assign(globalThis, { chalknetInflate: inflate });
