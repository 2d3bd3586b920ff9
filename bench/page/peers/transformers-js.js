// Transformers.js, on ONNX Runtime's wasm back end.
import { env, pipeline } from '/node_modules/@huggingface/transformers/dist/transformers.min.js';

/** The build without WebGPU. The default one is slower, because it can pause in the middle of a call. */
const RUNTIME = `${location.origin}/node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded`;

let dtype;

/** @param {{ dtype: 'fp32' | 'q8' }} options */
export function setUp(options) {
  ({ dtype } = options);
  Object.assign(env, { allowRemoteModels: false, allowLocalModels: true, localModelPath: '/', useBrowserCache: false, useWasmCache: false });
  env.backends.onnx.wasm.wasmPaths = { mjs: `${RUNTIME}.mjs`, wasm: `${RUNTIME}.wasm` };
  env.backends.onnx.wasm.numThreads = crossOriginIsolated ? navigator.hardwareConcurrency : 1;
}

export async function createEncoder() {
  const extract = await pipeline('feature-extraction', 'reference', { device: 'wasm', dtype });
  return {
    /** @param {string} text */
    countTokens: (text) => extract.tokenizer.encode(text).length,
    /** @param {string[]} texts */
    encode: async (texts) => [...(await extract(texts, { pooling: 'mean' }))].map((row) => row.data),
    details: () => ({ threads: env.backends.onnx.wasm.numThreads }),
  };
}
