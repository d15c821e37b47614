// Runs the engine's WebAssembly off the page's thread. See wasm/src/lib.rs for the exports.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} call
 * @property {() => number} length
 */

/** @type {Engine | undefined} */
let engine;

self.onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, request: string}>} */ { data }) => {
  engine ??= /** @type {Engine} */ (new WebAssembly.Instance(data.module).exports);
  const request = new TextEncoder().encode(data.request);
  // Memory may grow during a call, so each view of it is made afterwards.
  const into = engine.reserve(request.length) >>> 0;
  new Uint8Array(engine.memory.buffer, into, request.length).set(request);
  const from = engine.call() >>> 0;
  self.postMessage(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, from, engine.length())));
};
