import { bestRate } from '../timing.js';

const PEAK_ROUNDS = 100_000;

/** Rows, inner size and columns: the two hidden layers of MNIST, and the first one's gradient. */
const SHAPES = [
  [64, 784, 128],
  [64, 128, 128],
  [784, 64, 128],
];

export default async function (peer) {
  const peak = peer.peak(PEAK_ROUNDS) * (await bestRate(() => peer.peak(PEAK_ROUNDS)));
  const shares = {};
  for (const [rows, inner, columns] of SHAPES) {
    const rate = await bestRate(peer.createProduct(rows, inner, columns));
    shares[`${rows}x${inner}x${columns}`] = (2 * rows * inner * columns * rate) / peak;
  }
  return { value: Math.min(...Object.values(shares)), quality: { peakGflops: peak / 1e9, ...shares } };
}
