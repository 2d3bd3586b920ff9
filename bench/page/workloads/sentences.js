// From text to sentence vectors with all-MiniLM-L6-v2: tokenising, the forward pass and the mean.
import { bestRate } from '../timing.js';

const TOKENS = 16;
const WHO = ['The old man', 'A young woman', 'Our new teacher', 'The tired farmer'];
const WHERE = ['sat on the bank of the river', 'stood at the door of the shop', 'waited at the end of the road', 'lay in the shade of a tree'];
const WHAT = ['and watched boats.', 'and read books.', 'and ate bread.', 'and sang songs.'];
/** They are equally long, so a peer that pads a batch wastes nothing. */
const SENTENCES = WHO.flatMap((who) => WHERE.flatMap((where) => WHAT.map((what) => `${who} ${where} ${what}`)));

/** With float weights their cosine is 0.672. */
const CHECK = ['Who has watched Tenet?', 'Tenet was shown here last week.'];

/** @type {(a: Float32Array, b: Float32Array) => number} */
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

async function warmEncoder(peer) {
  const encoder = await peer.createEncoder();
  if (SENTENCES.some((text) => encoder.countTokens(text) !== TOKENS)) throw new Error(`a sentence does not have ${TOKENS} tokens`);
  // One batch is too slow for the early rounds to warm the code up.
  await encoder.encode(SENTENCES);
  return encoder;
}

async function quality(encoder) {
  const [a, b] = await encoder.encode(CHECK);
  return { cosine: dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)), ...encoder.details() };
}

export async function one(peer) {
  const encoder = await warmEncoder(peer);
  const rate = await bestRate((i) => encoder.encode([SENTENCES[i % SENTENCES.length]]));
  return { value: 1000 / rate, quality: await quality(encoder) };
}

export async function batch(peer) {
  const encoder = await warmEncoder(peer);
  const rate = await bestRate(() => encoder.encode(SENTENCES));
  return { value: SENTENCES.length * rate, quality: await quality(encoder) };
}
