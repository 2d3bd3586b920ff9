// Chalknet's own crates, built as the site's workers are. bench/peer is the Rust side.
import start, * as chalknet from '../chalknet/peer.js';

/** The labs, too, predict a long list a few hundred rows at a time, so that it stays in the cache. */
const ROWS_AT_ONCE = 256;

let memory;
let method;
let view = new Float32Array();

/** The view is made anew only when the memory has grown. */
const heap = () => (view.length ? view : (view = new Float32Array(memory.buffer)));

export async function setUp(options) {
  method = options?.method;
  ({ memory } = await start());
}

export function createMlp({ layers, activation, head, optimizer }) {
  const [width, classes] = [layers[0].inputs, layers.at(-1).outputs];
  const weights = Float32Array.from(layers.flatMap((layer) => [...layer.weights]));
  const widths = [width, ...layers.map((layer) => layer.outputs)];
  const mlp = new chalknet.Mlp(widths, weights, activation, head === 'softmax', optimizer.name, optimizer.rate);
  const write = (values, address) => heap().set(values, address >>> 2);
  return {
    train(inputs, targets) {
      const rows = inputs.length / width;
      write(inputs, mlp.inputs(rows, width));
      write(targets, mlp.targets(rows, classes));
      mlp.train();
    },
    predict(inputs) {
      const count = inputs.length / width;
      const outputs = new Float32Array(count * classes);
      for (let first = 0; first < count; first += ROWS_AT_ONCE) {
        const rows = Math.min(ROWS_AT_ONCE, count - first);
        write(inputs.subarray(first * width, (first + rows) * width), mlp.inputs(rows, width));
        const at = mlp.predict() >>> 2;
        outputs.set(heap().subarray(at, at + rows * classes), first * classes);
      }
      return outputs;
    },
  };
}

export function createIndex(vectors, dim) {
  const index = new chalknet.Index(vectors, dim);
  return (query, k) => index.search(query, k);
}

export function project(rows, { iterations, perplexity, neighbours, keepGoing }) {
  const points = Float32Array.from(rows.flat());
  const layout = new chalknet.Layout(points, rows[0].length, iterations, neighbours, method === 'tsne' ? perplexity : undefined);
  for (let iteration = 0; iteration < iterations; iteration++) {
    layout.step();
    if (!keepGoing()) break;
  }
  const map = layout.map();
  return rows.map((_, i) => [map[2 * i], map[2 * i + 1]]);
}

export function createSkipGram(sentences, { dimensions, window, negatives, sample, minCount, epochs }) {
  const text = sentences.map((words) => words.join(' ')).join('\n');
  const model = new chalknet.SkipGram(text, dimensions, window, negatives, sample, minCount, epochs);
  return { train: () => (method === 'unshared' ? model.train_unshared() : model.train()) };
}

async function shipped(id) {
  const { body } = await fetch(`/data/${id}.bin`);
  return new Response(body.pipeThrough(new DecompressionStream('gzip'))).bytes();
}

export async function createEncoder() {
  const encoder = new chalknet.Encoder(await shipped('wordpiece'), await shipped('minilm'));
  return {
    countTokens: (text) => encoder.count_tokens(text),
    encode: (texts) => texts.map((text) => encoder.encode(text)),
    details: () => ({ wasmMegabytes: memory.buffer.byteLength / 1e6 }),
  };
}

export function createProduct(rows, inner, columns) {
  const product = new chalknet.Product(rows, inner, columns);
  return () => product.multiply();
}

export const peak = chalknet.peak;
